#pragma once

#include "app/ui/pages/chart_page.h"

class QCheckBox;
class QLabel;

namespace rinkside {

// Adds, for games, the question of the league's points and the panel of what-ifs.
class StandingsPage : public ChartPage {
  Q_OBJECT

 public:
  StandingsPage(Document& shown, std::shared_ptr<Memo> memo);

 private:
  void addRulesBar();
  void updateBars();

  QWidget* assumedRules_;
  QLabel* assumedPoints_;
  QPushButton* whatIfButton_;
  QWidget* whatIfs_;
  QCheckBox* publishedRule_;
};

}  // namespace rinkside
