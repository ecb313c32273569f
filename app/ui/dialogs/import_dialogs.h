#pragma once

#include "app/document/document.h"
#include "app/ui/widgets.h"

namespace rinkside {

// Shows a table's first rows, and asks what its columns and dates mean.
class LayoutDialog : public FormDialog {
  Q_OBJECT

 public:
  LayoutDialog(const LayoutQuestion& question, QWidget* parent);

  LayoutAnswer answer() const;

 private:
  std::vector<QComboBox*> roles_;  // by column
  QComboBox* dates_;
  bool aboutPeople_;
};

// What was left out or assumed, row by row.
class ImportReportDialog : public FormDialog {
  Q_OBJECT

 public:
  ImportReportDialog(const Document& document, QWidget* parent);

 signals:
  void keepRepeatsChosen(bool keep);
};

}  // namespace rinkside
