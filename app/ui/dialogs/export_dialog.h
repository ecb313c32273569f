#pragma once

#include "app/charts/export.h"
#include "app/ui/widgets.h"

namespace rinkside {

// Asks for a format, a size and a DPI. With no chart, the choice is for all charts at their natural sizes.
class ExportDialog : public FormDialog {
  Q_OBJECT

 public:
  ExportDialog(const Chart* chart, QWidget* parent);

  QString format() const { return format_->currentText().toLower(); }  // png, svg, pdf or csv
  ExportSize size() const;

 private:
  QComboBox* format_;
  QDoubleSpinBox* width_;
  QDoubleSpinBox* height_;
  QSpinBox* dpi_;
};

}  // namespace rinkside
