#include "engine/model/data_set.h"

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

// Drops the entries that no index points to, sorts the rest, and rewrites the indices.
template <class Entry>
std::vector<Entry> compact(const std::vector<Entry>& entries, const std::vector<int*>& indices) {
  std::vector<int> newIndex(entries.size(), nobody);
  std::vector<int> used;
  for (const int* index : indices) {
    if (*index == nobody || newIndex[*index] != nobody) continue;
    newIndex[*index] = 0;
    used.push_back(*index);
  }
  std::ranges::sort(used, [&](int a, int b) { return entries[a] < entries[b]; });
  std::vector<Entry> kept;
  for (const int index : used) {
    newIndex[index] = sizeOf(kept);
    kept.push_back(entries[index]);
  }
  for (int* index : indices) {
    if (*index != nobody) *index = newIndex[*index];
  }
  return kept;
}

}  // namespace

int DataSet::playedRows() const {
  return sizeOf(fights) + static_cast<int>(std::ranges::count_if(games, &Game::played));
}

Game unplayed(Game game) {
  game.awayGoals = game.homeGoals = 0;
  game.ending = Ending::Unplayed;
  game.awayPoints.reset();
  game.homePoints.reset();
  return game;
}

DataSet select(const DataSet& data, const Selection& selection) {
  const auto inSeasons = [&](const Meeting& row) {
    const int year = data.seasons[row.season];
    return year >= selection.firstSeason && year <= selection.lastSeason;
  };
  const auto tooLate = [&](const Meeting& row) { return selection.until && row.day > *selection.until; };

  DataSet result;
  result.kind = data.kind;
  for (const Fight& fight : data.fights) {
    if (inSeasons(fight) && !tooLate(fight)) result.fights.push_back(fight);
  }
  for (const Game& game : data.games) {
    if (!inSeasons(game) || (game.stage != Stage::Regular && (selection.regularOnly || tooLate(game))))
      continue;
    result.games.push_back(tooLate(game) ? unplayed(game) : game);
    if (tooLate(game)) result.games.back().awayPerson = result.games.back().homePerson = nobody;
  }

  result.overtimeKnown = std::ranges::any_of(result.games, &Game::pastRegulation);

  std::vector<int*> seasons;
  std::vector<int*> teams;
  std::vector<int*> people;
  result.forEachRow([&](Meeting& row) {
    seasons.push_back(&row.season);
    teams.insert(teams.end(), {&row.awayTeam, &row.homeTeam});
    people.insert(people.end(), {&row.awayPerson, &row.homePerson});
  });
  result.seasons = compact(data.seasons, seasons);
  result.teams = compact(data.teams, teams);
  result.people = compact(data.people, people);
  return result;
}

Outcome resultOf(const Votes& votes) {
  if (votes[Home] > std::max(votes[Away], votes[Draw])) return Home;
  return votes[Away] > std::max(votes[Home], votes[Draw]) ? Away : Draw;
}

Outcome resultOf(int awayGoals, int homeGoals) {
  if (awayGoals == homeGoals) return Draw;
  return homeGoals > awayGoals ? Home : Away;
}

}  // namespace rinkside
