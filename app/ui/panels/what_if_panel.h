#pragma once

#include <QWidget>

#include "app/document/document.h"

class QListWidget;
class QPushButton;
class QTableWidget;

namespace rinkside {

class ControlBar;

// A team's games to come, in which a click pins a result, and all that is supposed so far.
class WhatIfPanel : public QWidget {
  Q_OBJECT

 public:
  explicit WhatIfPanel(Document& document);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  using Edit = std::function<void(WhatIf&)>;

  void display();
  void listGames(const DataSet& data, int team);
  void listSeriesGames(const DataSet& data, int team);
  // A row of the schedule, with a cell for each result that has a toggle.
  void addGame(const QString& label, const QString& tip, int pinned, std::vector<Edit> toggles);
  void listSuppositions();
  void edit(const QString& name, const Edit& change);

  Document& document_;
  ControlBar* team_;
  QTableWidget* schedule_;
  QListWidget* suppositions_;
  QPushButton* remove_;
  QPushButton* clear_;
  std::vector<std::vector<Edit>> toggles_;  // by row and result
  std::vector<Edit> removals_;
  std::tuple<std::shared_ptr<const PreparedData>, QString, WhatIf> listed_;
};

}  // namespace rinkside
