#pragma once

#include "engine/inference/fit.h"
#include "engine/inference/game_odds.h"
#include "engine/league/standings.h"
#include "engine/results/memo.h"

namespace rinkside {

// The last that has regular-season games, of those that `which` would simulate.
int seasonFor(const DataSet& data, SimulatedGames which);

struct TooLargeToSimulate : std::runtime_error {
  TooLargeToSimulate() : std::runtime_error("the season has too many teams or games") {}
};

// What the user supposes. Pins of other games than the ones to come are passed over.
struct Supposition {
  bool operator==(const Supposition&) const = default;

  std::map<int, Result> pins{};         // by row
  std::vector<SeriesPin> seriesPins{};  // these and the adjustments have the data set's teams
  std::vector<Adjustment> adjustments{};
};

// A season's playoff games, with the data set's teams. Those after `until` have not been played yet.
struct PlayoffSchedule {
  // With the season's teams, as of that day or an earlier one.
  PlayoffsSoFar knownOn(Day day, const Season& season, const DataSet& data) const;
  Day lastResult(const DataSet& data) const;  // of any game

  std::vector<PlayoffGame> games{};
  Day until = std::numeric_limits<Day>::max();
};

// With the season's teams in place of the data set's, less those of games that have been played.
std::vector<SeriesPin> seriesPinsIn(const Season& season, const PlayoffsSoFar& soFar,
                                    const std::vector<SeriesPin>& pins);

struct OutlookRequest {
  FitPointer fit;
  DataPointer table;  // the fit's rows, with any points overridden
  SimulatedGames which = SimulatedGames::Remaining;
  bool publishedOvertime = false;
  PlayoffSchedule playoffs{};
  Supposition whatIf{};
  std::stop_token stop{};
  bool rough = false;  // from few seasons, for a first look
};

// The last season simulated: its remaining games, or its played games over again. Lists are by the
// season's team numbers.
struct SeasonOutlook {
  static constexpr int leastSeasonsPerTotal = 50;  // to say how often a number of points gets in

  // The season must have fixtures. Throws Stopped, or TooLargeToSimulate.
  SeasonOutlook(const Competition& competition, const OutlookRequest& request, Memo& memo);

  // Higher is better: projected points or, once no games remain, places in the league table.
  std::vector<double> merit() const;
  Estimate pointsOf(int team) const;  // with equal tails

  // The fewest points with which the team gets in at least this often, of totals that it may well reach.
  std::optional<int> pointsToGetIn(int team, double chance) const;
  // Below this, a change in the team's playoff chance between two results of one game may be chance.
  double swingNoise(int team) const;

  bool hasPlayoffs() const {
    return season.era.playoffs != PlayoffFormat::None || !forecast->teams.front().rounds.empty();
  }
  // What is most at stake: a playoff place, then the cup, or first place where there are no playoffs.
  double mainChance(const SeasonForecast::Team& team) const {
    if (!hasPlayoffs()) return team.division;
    return forecast->tableIsFinal ? team.cup() : team.playoffs;
  }
  // Of one of the forecast's pairings, free of simulation noise.
  SeriesChances chancesOf(const Pairing& pairing) const;
  double hostChance(const Pairing& pairing) const;      // 0 or 1 only if it is settled
  double nextGameChance(const Pairing& pairing) const;  // for its host

  Season season;
  std::shared_ptr<const SeasonOdds> odds;
  std::vector<StandingsRow> now;
  std::shared_ptr<const SeasonForecast> forecast;
  std::shared_ptr<const SeasonForecast> withoutWhatIf;  // null if nothing is supposed
  Supposition supposed;  // what has not lapsed; its series have the season's teams
  int remaining = 0;
};

// The outlook's next games on the real schedule. With nothing supposed and the fitted overtime, their chances
// are free of simulation noise, and so the same as a match-up's.
std::vector<SeasonForecast::Stakes> stakesOf(const SeasonOutlook& outlook, const Posterior& posterior,
                                             bool publishedOvertime);

// By team: the share of its remaining games that an average team would win, in the same rinks and with the
// same rest. Nothing if it has none left.
std::vector<std::optional<double>> easeOfSchedules(const SeasonOutlook& outlook, const Posterior& posterior);

}  // namespace rinkside
