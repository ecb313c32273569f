#pragma once

#include "app/document/document.h"
#include "app/ui/widgets.h"

namespace rinkside {

// Lists the project's kept charts, to change or remove one.
class KeptChartsDialog : public FormDialog {
  Q_OBJECT

 public:
  KeptChartsDialog(Document& document, QWidget* parent);

 signals:
  void changeRequested(const rinkside::KeptChart& chart);
};

}  // namespace rinkside
