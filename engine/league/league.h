#pragma once

#include <string>
#include <vector>

#include "engine/data/data_set.h"

namespace rinkside {

struct PointsRule {
  int win = 2;
  int overtimeWin = 2;
  int overtimeLoss = 1;
  int tie = 1;
  int loss = 0;

  bool operator==(const PointsRule&) const = default;
};

enum class Criterion {
  Points,
  PointsShare,
  FewerGames,
  Wins,
  RegulationWins,
  RegulationOvertimeWins,
  HeadToHead,
  GoalDifference,
  GoalsFor,
  HeadToHeadEvenHosts  // the NHL's: of an odd number of meetings, the first in the city that hosted more is
                       // left out
};

enum class PlayoffFormat {
  None,
  Seeded,                // the best of each conference, reseeded after every round
  DivisionWinnersFirst,  // the same, with division winners as the top seeds
  WildCard,              // three from each division and two more per conference, in a fixed bracket
  ByDivision             // the best of each division play it out, then its winner meets the others'
};

struct Division {
  std::string name;
  std::string conference{};
  std::vector<std::string> members{};  // team names, or the codes of the league's franchises

  bool operator==(const Division&) const = default;
};

// Places in the league's table that have a name, such as relegation. They count from 1.
struct Zone {
  std::string name;
  int first = 1;
  int last = 1;

  bool operator==(const Zone&) const = default;
};

// The rules from one season until the next era begins.
struct Era {
  int firstSeason = 0;
  PointsRule points{};
  std::vector<Criterion> order{};
  std::vector<Division> divisions{};
  PlayoffFormat playoffs = PlayoffFormat::None;
  int places = 0;  // per conference, or per division where each division plays it out
  int seriesLength = 7;
  int playInLength = 0;  // of a first round that the top seeds sit out; 0 for the same as the others
  int gamesPerTeam = 0;  // 0 if not known
  int leagueGames = 0;   // only for a season that was cut short
  std::vector<int> roundLengths{};  // of the first rounds' series, where they are not seriesLength
  std::vector<Zone> zones{};

  bool operator==(const Era&) const = default;
};

// A franchise under one of its names.
struct Club {
  std::string name;
  std::string franchise;
  int firstSeason = 0;
  std::vector<std::string> aliases{};

  bool operator==(const Club&) const = default;
};

struct League {
  const Era& eraOf(int season) const;
  // The regular season's games, or 0 if the rules do not say.
  int gamesIn(int season) const;

  std::string id;
  std::string name;
  std::vector<Era> eras;  // in order; never empty
  std::vector<Club> clubs{};

  bool operator==(const League&) const = default;
};

// A league's rules applied to one data set.
struct Competition {
  League league;
  std::vector<std::string> franchises{};  // by team: its code in the league, or empty
};

// Exports may list playoff games with no flag. They are those played after both teams' full schedules.
void markPlayoffs(const Competition& competition, DataSet& data);

// Fills in which teams are one franchise under different names.
void linkFranchises(const Competition& competition, DataSet& data);

}  // namespace rinkside
