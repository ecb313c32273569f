#include "engine/league/league.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "engine/math/scalar.h"

namespace rinkside {

const Era& League::eraOf(int season) const {
  // Games of no known season follow today's rules.
  if (season == 0) return eras.back();
  const auto next = std::ranges::upper_bound(eras, season, {}, &Era::firstSeason);
  return next == eras.begin() ? eras.front() : *std::prev(next);
}

int League::gamesIn(int season) const {
  const Era& era = eraOf(season);
  if (era.leagueGames > 0) return era.leagueGames;
  std::set<std::string> members;
  for (const Division& division : era.divisions)
    members.insert(division.members.begin(), division.members.end());
  return sizeOf(members) * era.gamesPerTeam / 2;
}

void markPlayoffs(const Competition& competition, DataSet& data) {
  std::vector<bool> flagged(data.seasons.size());
  for (const Game& game : data.games())
    flagged[game.season] = flagged[game.season] || game.stage == Stage::Playoff;
  std::vector<int> order(data.games().size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return data.games()[index].day; });
  std::vector<std::map<int, int>> playedByTeam(data.seasons.size());
  std::vector<int> playedByLeague(data.seasons.size());
  for (const int index : order) {
    Game game = data.games()[index];
    const int season = data.seasons[game.season];
    const Era& era = competition.league.eraOf(season);
    if (era.gamesPerTeam == 0 || season == 0 || flagged[game.season] || game.stage != Stage::Regular)
      continue;
    std::map<int, int>& played = playedByTeam[game.season];
    if (std::min(played[game.awayTeam], played[game.homeTeam]) >= era.gamesPerTeam ||
        (era.leagueGames > 0 && playedByLeague[game.season] >= era.leagueGames && game.played())) {
      game.stage = Stage::Playoff;
      data.set(index, game);
    } else if (game.played()) {
      ++played[game.awayTeam];
      ++played[game.homeTeam];
      ++playedByLeague[game.season];
    }
  }
}

void linkFranchises(const Competition& competition, DataSet& data) {
  if (competition.franchises.empty()) return;
  std::vector<int> lastSeason(data.teams.size());
  for (const Meeting& row : data.meetings) {
    for (const int team : {row.awayTeam, row.homeTeam}) {
      if (team != nobody) lastSeason[team] = std::max(lastSeason[team], row.season);
    }
  }
  std::map<std::string, int> latest;
  for (int team = 0; team < sizeOf(data.teams); ++team) {
    int& holder = latest.try_emplace(competition.franchises[team], team).first->second;
    if (lastSeason[team] > lastSeason[holder]) holder = team;
  }
  data.franchises.clear();
  for (int team = 0; team < sizeOf(data.teams); ++team) {
    data.franchises.push_back(competition.franchises[team].empty() ? team
                                                                   : latest[competition.franchises[team]]);
  }
}

}  // namespace rinkside
