#pragma once

#include "app/document/document.h"
#include "app/ui/widgets.h"

namespace rinkside {

// Each team's short name, code and colour.
class TeamStylesDialog : public FormDialog {
  Q_OBJECT

 public:
  TeamStylesDialog(Document& document, QWidget* parent);  // the document must have prepared data
};

}  // namespace rinkside
