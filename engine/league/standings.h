#pragma once

#include <optional>

#include "engine/league/season.h"

namespace rinkside {

// How a team that is level with a neighbour came to be above or below it.
struct TieBreak {
  int rival = nobody;
  bool ahead = false;
  std::optional<Criterion> by;  // none if every rule leaves them level
};

struct StandingsRow {
  Record record;
  int divisionRank = 0;  // from 1
  int leagueRank = 0;
  bool inPlayoffs = false;  // if the season ended now
  bool wildCard = false;
  std::vector<TieBreak> divisionTies;
  std::vector<TieBreak> leagueTies;
};

// By the season's team numbers.
std::vector<Record> recordsSoFar(const Season& season, const DataSet& data);
std::vector<StandingsRow> standingsOf(const Season& season, const DataSet& data);

class Bracket;
void seedAsTheyStand(const Season& season, const DataSet& data, Bracket& bracket);

// How many games the schedule lacks, if the rules give its length.
int missingGames(const Season& season);

}  // namespace rinkside
