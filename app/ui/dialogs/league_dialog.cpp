#include "app/ui/dialogs/league_dialog.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QTableWidget>

#include "app/import/leagues.h"
#include "app/text/model_words.h"
#include "app/text/words.h"

namespace rinkside {

LeagueDialog::LeagueDialog(Document& document, QWidget* parent)
    : FormDialog(tr("League Rules"), parent),
      data_(document.prepared()->forModel),
      leagues_(comboBox("league", tr("League"))),
      format_(comboBox("playoff-format", tr("Playoffs"))),
      places_(spinBox("playoff-places", tr("Playoff places"), 0, 64)),
      series_(comboBox("series-length", tr("Series"))),
      length_(spinBox("games-per-team", tr("Games per team"), 0, 1000)),
      firstRounds_(named(new QLineEdit, "round-lengths", tr("Shorter first rounds"))),
      zones_(named(new QTableWidget(0, 3), "zones", tr("Named places"))),
      groups_(named(new QTableWidget(0, 3), "groups", tr("Groups"))) {
  for (const League& league : builtInLeagues()) leagues_->addItem(leagueTitle(league), toText(league.id));
  leagues_->addItem(tr("Custom rules"), QStringLiteral("custom"));
  format_->addItems({tr("None"), tr("Best of each conference"),
                     tr("Best of each conference, division winners first"),
                     tr("Three per division, with wild cards"), tr("Best of each division")});
  for (const int games : {1, 3, 5, 7, 9})
    series_->addItem(games == 1 ? tr("One game") : tr("Best of %1").arg(games));
  length_->setSpecialValueText(tr("As in the file"));
  places_->setToolTip(tr("Per conference, or per division where each division plays it out"));
  groups_->setHorizontalHeaderLabels({tr("Team"), tr("Division"), tr("Conference")});
  zones_->setHorizontalHeaderLabels({tr("Name, such as Relegation"), tr("From place"), tr("To place")});
  zones_->setMaximumHeight(120);
  for (QTableWidget* table : {zones_, groups_}) {
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setTabKeyNavigation(false);
  }
  firstRounds_->setPlaceholderText(tr("Games in each, such as 3 5"));
  firstRounds_->setValidator(
      new QRegularExpressionValidator(QRegularExpression(QStringLiteral("([13579] ?)*")), this));
  auto* fitPlayoffs = named(new QCheckBox(tr("Fit playoff and pre-season games too")), "fit-playoffs");
  fitPlayoffs->setChecked(!document.project().data.selection.regularOnly);

  auto* pointsRow = new QHBoxLayout;
  for (const auto& [field, name, title] :
       {std::tuple(&PointsRule::win, "win", tr("Win")),
        std::tuple(&PointsRule::overtimeWin, "overtime-win", tr("OT win")),
        std::tuple(&PointsRule::overtimeLoss, "overtime-loss", tr("OT loss")),
        std::tuple(&PointsRule::tie, "tie", tr("Tie")), std::tuple(&PointsRule::loss, "loss", tr("Loss"))}) {
    pointsRow->addWidget(new QLabel(title));
    pointsRow->addWidget(points_.emplace_back(field, spinBox(name, title, 0, 10)).second, 1);
  }
  form->addRow(tr("League"), leagues_);
  form->addRow(tr("Points"), pointsRow);
  form->addRow(tr("Playoffs"), format_);
  form->addRow(tr("Playoff places"), places_);
  form->addRow(tr("Series"), series_);
  form->addRow(firstRounds_->accessibleName(), firstRounds_);
  form->addRow(tr("Games per team"), length_);
  form->addRow(zones_->accessibleName(), zones_);
  form->addRow(groups_);
  form->addRow(fitPlayoffs);
  form->addRow(plainLabel(tr("Changing anything above the checkbox makes custom rules, which apply to every "
                             "season. Leave the groups blank for one table."),
                          true));
  display(document.project().data.league);
  resize(640, 680);

  connect(leagues_, &QComboBox::currentIndexChanged, this, [this] {
    if (const League* known = builtInLeague(leagues_->currentData().toString().toStdString()))
      display(*known);
  });
  const auto makeCustom = [this] {
    if (!displaying_) leagues_->setCurrentIndex(leagues_->count() - 1);
  };
  for (const QSpinBox* box : findChildren<QSpinBox*>())
    connect(box, &QSpinBox::valueChanged, this, makeCustom);
  for (const QComboBox* box : {format_, series_})
    connect(box, &QComboBox::currentIndexChanged, this, makeCustom);
  for (const QTableWidget* table : {zones_, groups_})
    connect(table, &QTableWidget::cellChanged, this, makeCustom);
  connect(firstRounds_, &QLineEdit::textEdited, this, makeCustom);
  connect(this, &QDialog::accepted, this, [this, &document, fitPlayoffs] {
    document.edit(windowTitle(), [&](Project& project) {
      project.data.league = chosen();
      project.data.rulesConfirmed = true;
      project.data.selection.regularOnly = !fitPlayoffs->isChecked();
    });
  });
}

void LeagueDialog::display(const League& league) {
  const QScopedValueRollback guard(displaying_, true);
  base_ = league;
  const QSignalBlocker blocker(leagues_);
  const int index = leagues_->findData(toText(league.id));
  leagues_->setCurrentIndex(index < 0 ? leagues_->count() - 1 : index);
  const Season season(competitionFor(league, *data_), *data_, sizeOf(data_->seasons) - 1);
  for (const auto& [field, box] : points_) box->setValue(season.era.points.*field);
  format_->setCurrentIndex(static_cast<int>(season.era.playoffs));
  places_->setValue(season.era.places);
  series_->setCurrentIndex(season.era.seriesLength / 2);
  length_->setValue(season.era.gamesPerTeam);
  QStringList lengths;
  for (const int games : season.era.roundLengths) lengths << QString::number(games);
  firstRounds_->setText(lengths.join(u' '));
  constexpr int blankZones = 4;
  zones_->setRowCount(sizeOf(season.era.zones) + blankZones);
  for (int row = 0; row < zones_->rowCount(); ++row) {
    const Zone zone = row < sizeOf(season.era.zones) ? season.era.zones[row] : Zone();
    const QVariantList cells{toText(zone.name), zone.first, zone.last};
    for (int column = 0; column < cells.size(); ++column) {
      zones_->setItem(row, column, new QTableWidgetItem);
      zones_->item(row, column)->setData(Qt::EditRole, cells[column]);
    }
  }
  groups_->setRowCount(season.teamCount());
  for (int team = 0; team < season.teamCount(); ++team) {
    const Season::Group& division = season.divisions[season.divisionOf[team]];
    int column = 0;
    for (const std::string& text : {data_->teams[season.teams[team]], division.name, division.conference})
      groups_->setItem(team, column++, new QTableWidgetItem(toText(text)));
    groups_->item(team, 0)->setFlags(Qt::ItemIsEnabled);
  }
}

League LeagueDialog::chosen() const {
  if (leagues_->currentIndex() + 1 < leagues_->count()) return base_;
  Era era{.order = base_.eraOf(data_->seasons.back()).order,
          .playoffs = static_cast<PlayoffFormat>(format_->currentIndex()),
          .places = places_->value(),
          .seriesLength = 2 * series_->currentIndex() + 1,

          .gamesPerTeam = length_->value()};
  for (const auto& [field, box] : points_) era.points.*field = box->value();
  const QString lengths = firstRounds_->text().remove(u' ');
  for (const QChar digit : lengths) era.roundLengths.push_back(digit.digitValue());
  for (int row = 0; row < zones_->rowCount(); ++row) {
    const auto place = [&](int column) {
      return std::clamp(zones_->item(row, column)->text().toInt(), 1, groups_->rowCount());
    };
    if (const QString name = zones_->item(row, 0)->text().simplified(); !name.isEmpty())
      era.zones.push_back({name.toStdString(), place(1), std::max(place(1), place(2))});
  }
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> members;
  for (int row = 0; row < groups_->rowCount(); ++row) {
    const auto cell = [&](int column) { return groups_->item(row, column)->text().trimmed().toStdString(); };
    members[{cell(2), cell(1).empty() ? cell(2) : cell(1)}].push_back(cell(0));
  }
  for (const auto& [group, teams] : members) {
    if (members.size() > 1) era.divisions.push_back({group.second, group.first, teams});
  }
  return {"custom", "Custom", {era}, base_.clubs};
}

}  // namespace rinkside
