#pragma once

#include "app/charts/views/standings_parts.h"
#include "engine/inference/game_odds.h"
#include "engine/league/standings.h"
#include "engine/results/outlook.h"

namespace rinkside {

// Thrown in place of a forecast of a season whose end is not known. Stating its length settles it.
class ScheduleQuestion : public InputError {
 public:
  using InputError::InputError;
};

// Throws it, or another InputError, unless the last season's games are all known.
void requireWholeSchedule(const Scene& scene);

PlayoffSchedule playoffScheduleOf(const Scene& scene);
OutlookRequest outlookRequestOf(const Scene& scene, SimulatedGames which);  // throws InputError

// The scene's outlook, with its teams' names and colours.
struct Outlook : SeasonOutlook {
  explicit Outlook(const Scene& scene, SimulatedGames which = SimulatedGames::Remaining);

  int teamNamed(const QString& name) const;  // throws InputError
  // Best first, and within their divisions if the scene's option says so.
  std::vector<int> ordered(const Scene& scene) const;
  // After its division's heading, if it is the first of one.
  Row& addRow(const Scene& scene, int team, Chart& chart) const;
  int rounds() const { return sizeOf(forecast->teams.front().rounds); }

  Table table() const;
  Table seriesTable() const;
  std::vector<ReplayedWins> wins() const;

  QStringList names;
  std::vector<Ink> inks;
  QString basis;   // the simulations behind it
  QString whatIf;  // spelled out; empty if nothing is supposed
};

// A sentence; empty if there are none.
QString whatIfText(const Scene& scene, const std::vector<Adjustment>& adjustments, QStringList pins = {});

// The last season's teams; the leader is chosen at first.
Control seasonTeamControl(const Scene& scene);
Controls seasonTeamControls(const Scene& scene);
// With a choice of grouping, if there are divisions.
Controls teamAndGroupingControls(const Scene& scene);

Control groupingControl(bool byDivisionAtFirst);
QString divisionTitle(const Season::Group& division);
QString gameText(const DataSet& data, const Game& game);
QString roundTitle(int round, int rounds);

// What is in doubt about the files, and about this season's rows.
QString doubtsText(const Scene& scene, const Season& season);
// A sentence if the schedule is short of games; otherwise empty.
QString scheduleWarning(const Season& season);

}  // namespace rinkside
