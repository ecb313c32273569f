#pragma once

#include "app/document/document.h"
#include "app/ui/widgets.h"

class QLineEdit;
class QTableWidget;

namespace rinkside {

// Chooses a built-in league, or sets points, groups and playoff places for any other.
class LeagueDialog : public FormDialog {
  Q_OBJECT

 public:
  LeagueDialog(Document& document, QWidget* parent);  // the document must have prepared data

 private:
  void display(const League& league);
  League chosen() const;

  DataPointer data_;
  League base_;
  bool displaying_ = false;
  QComboBox* leagues_;
  std::vector<std::pair<int PointsRule::*, QSpinBox*>> points_;
  QComboBox* format_;
  QSpinBox* places_;
  QComboBox* series_;
  QSpinBox* length_;
  QLineEdit* firstRounds_;
  QTableWidget* zones_;
  QTableWidget* groups_;
};

}  // namespace rinkside
