#pragma once

#include "app/charts/views/scene.h"
#include "app/ui/widgets.h"

class QCheckBox;
class QLineEdit;
class QListWidget;

namespace rinkside {

// Asks whose report it is, and which charts go in it.
class ReportChoicesDialog : public FormDialog {
  Q_OBJECT

 public:
  ReportChoicesDialog(const Scene& scene, QWidget* parent);  // the scene's fit must have finished

  QString author() const;
  QStringList views() const;
  bool withStepCharts() const;

 private:
  QLineEdit* author_;
  QCheckBox* stepCharts_;
  QListWidget* views_;
};

}  // namespace rinkside
