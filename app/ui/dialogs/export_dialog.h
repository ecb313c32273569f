#pragma once

#include "app/charts/export.h"
#include "app/ui/widgets.h"

class QLineEdit;
class QListWidget;

namespace rinkside {

// Sets a chart up for publishing, beside a preview. With no chart, it asks only for a format and a DPI, for
// all charts at their natural sizes.
class ExportDialog : public FormDialog {
  Q_OBJECT

 public:
  ExportDialog(std::shared_ptr<const Chart> chart, QWidget* parent);

  // Starts from a chart that was kept.
  void display(const ChartSetup& setup, const QString& keptAs);
  ChartSetup setup() const;
  QString keptAs() const;  // empty if it is not to be kept

 private:
  void addWords();
  void addRowsAndColumns();
  void addPreview();

  void update();

  std::shared_ptr<const Chart> chart_;
  QComboBox* format_;
  QComboBox* sizes_;
  QDoubleSpinBox* width_;
  QDoubleSpinBox* height_;
  QSpinBox* dpi_;
  QLineEdit* headline_;
  QLineEdit* subtitle_;
  QLineEdit* byline_;
  QComboBox* group_;
  QListWidget* rows_;
  QListWidget* columns_;
  QLineEdit* keptAs_;
  QLabel* preview_;
  QLabel* result_;
};

}  // namespace rinkside
