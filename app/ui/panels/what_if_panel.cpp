#include "app/ui/panels/what_if_panel.h"

#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

#include "app/charts/views/outlook.h"
#include "app/ui/dialogs/change_dialog.h"
#include "app/ui/pages/chart_page.h"
#include "app/ui/pages/control_bar.h"
#include "engine/league/settled.h"

namespace rinkside {
namespace {

// The schedule's columns after the first, as the chosen team sees them if it is at home.
constexpr std::array columnResults{HomeRegulation, HomeOvertime, HomeShootout,  Tie,
                                   AwayShootout,   AwayOvertime, AwayRegulation};

}  // namespace

WhatIfPanel::WhatIfPanel(Document& document)
    : document_(document),
      team_(new ControlBar),
      schedule_(named(new QTableWidget(0, 1 + sizeOf(columnResults)), "schedule", tr("Games to come"))),
      suppositions_(named(new QListWidget, "suppositions", tr("What is supposed"))),
      remove_(named(new QPushButton(tr("Remove")), "remove-pin")),
      clear_(named(new QPushButton(tr("Clear All")), "clear-pins")) {
  schedule_->setHorizontalHeaderLabels(
      {tr("Game"), tr("W"), tr("OTW"), tr("SOW"), tr("T"), tr("SOL"), tr("OTL"), tr("L")});
  schedule_->horizontalHeader()->setMinimumSectionSize(28);
  schedule_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  schedule_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  schedule_->verticalHeader()->hide();
  schedule_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
  schedule_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  schedule_->setSelectionMode(QAbstractItemView::NoSelection);
  schedule_->setTabKeyNavigation(false);
  schedule_->setWordWrap(false);
  suppositions_->setWordWrap(true);
  suppositions_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* change = named(new QPushButton(tr("Injury or Trade…")), "add-change");

  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {change, remove_, clear_}) buttons->addWidget(button);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(4, 4, 4, 4);
  layout->addWidget(team_);
  layout->addWidget(plainLabel(tr("Click a result to pin it, and again to free it."), true));
  layout->addWidget(schedule_, 5);
  layout->addWidget(suppositions_, 2);
  layout->addLayout(buttons);
  for (QWidget* list : std::initializer_list<QWidget*>{schedule_, suppositions_})
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

  const auto toggle = [this](int row, int column) {
    if (row >= 0 && column > 0 && toggles_[row][column - 1])
      edit(tr("Pin a Result"), Edit(toggles_[row][column - 1]));
  };
  connect(schedule_, &QTableWidget::cellClicked, this, toggle);
  new QShortcut(
      Qt::Key_Space, schedule_,
      [this, toggle] { toggle(schedule_->currentRow(), schedule_->currentColumn()); }, Qt::WidgetShortcut);
  connect(remove_, &QPushButton::clicked, this,
          [this] { edit(tr("Remove"), Edit(removals_.at(suppositions_->currentRow()))); });
  connect(clear_, &QPushButton::clicked, this,
          [this] { edit(tr("Clear All"), [](WhatIf& whatIf) { whatIf = {}; }); });
  connect(change, &QPushButton::clicked, this, [this] {
    if (document_.prepared()) (new ChangeDialog(document_, this))->open();
  });
  connect(team_, &ControlBar::chosen, this,
          [this](const QString& id, const QVariant& value) { document_.setView({{id, value}}); });
  connect(&document, &Document::changed, this, &WhatIfPanel::display);
  connect(&document, &Document::viewChanged, this, &WhatIfPanel::display);
}

void WhatIfPanel::showEvent(QShowEvent* /*event*/) {
  display();
}

void WhatIfPanel::edit(const QString& name, const Edit& change) {
  document_.edit(name, [&](Project& project) { change(project.whatIf); });
}

void WhatIfPanel::display() {
  if (!isVisible() || !document_.prepared() || document_.prepared()->forModel->games().empty()) return;
  const Control control = seasonTeamControl(sceneOf(document_, nullptr));
  const QString name = control.valueIn(document_.view()).toString();
  const std::tuple wanted(document_.prepared(), name, document_.project().whatIf);
  if (std::exchange(listed_, wanted) == wanted) return;
  team_->show({control}, document_.view());

  const DataSet& data = *document_.prepared()->forTable;
  toggles_.clear();
  listSeriesGames(data, indexOfName(name, data.teams));
  if (toggles_.empty()) listGames(data, indexOfName(name, data.teams));
  schedule_->setRowCount(sizeOf(toggles_));
  for (int result = 0; result < sizeOf(columnResults); ++result)
    schedule_->setColumnHidden(result + 1, !toggles_.empty() && !toggles_.front()[result]);
  listSuppositions();
}

// Rows are filled in again, not made again, so that the list stays where it was scrolled to.
void WhatIfPanel::addGame(const QString& label, const QString& tip, int pinned, std::vector<Edit> toggles) {
  const int row = sizeOf(toggles_);
  schedule_->setRowCount(std::max(schedule_->rowCount(), row + 1));
  for (int column = 0; column <= sizeOf(toggles); ++column) {
    if (schedule_->item(row, column) == nullptr) schedule_->setItem(row, column, new QTableWidgetItem);
    QTableWidgetItem* item = schedule_->item(row, column);
    item->setToolTip(plainTip(tip));
    item->setText(column == 0 ? label : (column - 1 == pinned ? QStringLiteral("●") : QStringLiteral("○")));
    if (column == 0) continue;
    item->setTextAlignment(Qt::AlignCenter);
    item->setBackground(column - 1 == pinned ? palette().highlight() : QBrush());
    item->setForeground(column - 1 == pinned ? palette().highlightedText() : palette().placeholderText());
  }
  toggles_.push_back(std::move(toggles));
}

void WhatIfPanel::listGames(const DataSet& data, int team) {
  const Project& project = document_.project();
  const std::vector<TeamStyle> styles = stylesOf(data.teams, project.data.league, project.teamStyles);
  const Season season(document_.prepared()->competition, data, seasonFor(data, SimulatedGames::Remaining));
  const bool ties = std::ranges::any_of(data.games(), [&](const Game& game) {
    return game.played() && game.season + 1 >= season.index && resultOf(game) == Tie;
  });
  for (const Season::Fixture& fixture : season.fixtures) {
    const Game game = data.games()[fixture.game];
    if (game.played() || game.imagined || (game.homeTeam != team && game.awayTeam != team)) continue;
    const GameKey key = keyOf(data, game.row);
    const auto pin = project.whatIf.pins.find(key);
    int pinned = -1;
    std::vector<Edit> toggles;
    for (const Result seen : columnResults) {
      const Result result = game.homeTeam == team ? seen : mirrored(seen);
      if (pin != project.whatIf.pins.end() && pin->second == result) pinned = sizeOf(toggles);
      toggles.emplace_back([key, result, frees = pinned == sizeOf(toggles)](WhatIf& whatIf) {
        whatIf.pins[key] = result;
        if (frees) whatIf.pins.erase(key);
      });
      if (result == Tie ? !ties : !data.overtimeKnown && result != AwayRegulation && result != HomeRegulation)
        toggles.back() = nullptr;
    }
    addGame((game.homeTeam == team ? tr("%1 v. %2").arg(dayText(game.day), styles[game.awayTeam].code)
                                   : tr("%1 at %2").arg(dayText(game.day), styles[game.homeTeam].code))
                .trimmed(),
            gameText(data, game), pinned, std::move(toggles));
  }
}

void WhatIfPanel::listSeriesGames(const DataSet& data, int team) {
  const Season season(document_.prepared()->competition, data, seasonFor(data, SimulatedGames::Remaining));
  const PlayoffSchedule schedule = playoffScheduleOf(sceneOf(document_, nullptr));
  const PlayoffsSoFar soFar = schedule.knownOn(schedule.until, season, data);
  if (!soFar.begun() && !std::ranges::all_of(season.fixtures, [&](const Season::Fixture& own) {
        return data.hasResult(own.game);
      }))
    return;
  const std::vector<WhatIf::SeriesGame>& pins = document_.project().whatIf.seriesPins;
  for (const Pairing& pairing :
       certainPairings(season, data, soFar,
                       seriesPinsIn(season, soFar, document_.project().whatIf.of(data).seriesPins))) {
    const auto [host, visitor] = std::pair(season.teams[pairing.host], season.teams[pairing.visitor]);
    if ((host != team && visitor != team) || pairing.state.decided()) continue;
    const std::string& opponent = data.teams[host == team ? visitor : host];
    for (int game = pairing.state.wins + pairing.state.losses; game < pairing.state.length; ++game) {
      int pinned = -1;
      std::vector<Edit> toggles(columnResults.size());
      for (const int column : {0, sizeOf(toggles) - 1}) {
        WhatIf::SeriesGame pin{data.seasons[season.index], data.teams[team], opponent, game};
        if (column > 0) std::swap(pin.winner, pin.loser);
        if (std::ranges::contains(pins, pin)) pinned = column;
        toggles[column] = [pin, frees = pinned == column](WhatIf& whatIf) {
          std::erase_if(whatIf.seriesPins,
                        [&](const WhatIf::SeriesGame& other) { return other.isSameGame(pin); });
          if (!frees) whatIf.seriesPins.push_back(pin);
        };
      }
      addGame(tr("Game %1 v. %2").arg(countText(game + 1), toText(opponent)), {}, pinned, std::move(toggles));
    }
  }
}

void WhatIfPanel::listSuppositions() {
  const WhatIf& all = document_.project().whatIf;
  const DataSet& data = *document_.prepared()->forTable;
  const int current = suppositions_->currentRow();
  suppositions_->clear();
  removals_.clear();
  for (const auto& pin : all.pins) {
    const std::optional<int> row = rowOf(data, pin.first);
    const QString text = (dayText(pin.first.day) + "  " + pinText(pin.first, pin.second)).trimmed();
    suppositions_->addItem(row && !data.hasResult(*row) ? text : tr("%1 (lapsed)").arg(text));
    removals_.emplace_back([pin](WhatIf& whatIf) { whatIf.pins.erase(pin.first); });
  }
  for (const WhatIf::SeriesGame& pin : all.seriesPins) {
    suppositions_->addItem(pinText(pin));
    removals_.emplace_back([pin](WhatIf& whatIf) { std::erase(whatIf.seriesPins, pin); });
  }
  for (int index = 0; index < sizeOf(all.changes); ++index) {
    suppositions_->addItem(changeText(all.changes[index]));
    removals_.emplace_back([index](WhatIf& whatIf) { whatIf.changes.erase(whatIf.changes.begin() + index); });
  }
  suppositions_->setCurrentRow(std::min(std::max(current, 0), suppositions_->count() - 1));
  for (QPushButton* button : {remove_, clear_}) button->setEnabled(!removals_.empty());
}

}  // namespace rinkside
