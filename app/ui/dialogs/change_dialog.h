#pragma once

#include "app/document/document.h"
#include "app/ui/widgets.h"

namespace rinkside {

// Changes a team's scoring or defence between two dates.
class ChangeDialog : public FormDialog {
  Q_OBJECT

 public:
  ChangeDialog(Document& document, QWidget* parent);  // the document must have prepared games
};

}  // namespace rinkside
