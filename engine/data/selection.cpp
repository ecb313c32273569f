#include "engine/data/selection.h"

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

// Drops the entries that no index points to, sorts the rest, and rewrites the indices.
template <class Entry>
void compact(std::vector<Entry>& entries, std::vector<Meeting>& meetings,
             std::initializer_list<int Meeting::*> members) {
  std::vector<int> newIndex(entries.size(), nobody);
  std::vector<int> used;
  for (const Meeting& meeting : meetings) {
    for (const auto member : members) {
      if (meeting.*member == nobody || newIndex[meeting.*member] != nobody) continue;
      newIndex[meeting.*member] = 0;
      used.push_back(meeting.*member);
    }
  }
  std::ranges::sort(used, [&](int a, int b) { return entries[a] < entries[b]; });
  std::vector<Entry> kept;
  for (const int index : used) {
    newIndex[index] = sizeOf(kept);
    kept.push_back(entries[index]);
  }
  entries = std::move(kept);
  for (Meeting& meeting : meetings) {
    for (const auto member : members)
      meeting.*member = meeting.*member == nobody ? nobody : newIndex[meeting.*member];
  }
}

}  // namespace

DataSet select(const DataSet& data, const Selection& selection) {
  DataSet result = data;
  result.franchises.clear();
  result.facts.clear();
  result.chanceColumn = noChances;
  const Rows<Game> games = data.games();
  std::vector<int> kept;
  for (int row = 0; row < data.rows(); ++row) {
    Meeting& meeting = result.meetings[row];
    const int year = data.seasons[meeting.season];
    if (year < selection.firstSeason || year > selection.lastSeason) continue;
    // Only regular-season games are scheduled ahead.
    const bool scheduled = !games.empty() && games[row].stage == Stage::Regular;
    const bool tooLate = selection.until && meeting.day > *selection.until;
    if (!scheduled && (tooLate || (selection.regularOnly && !games.empty()))) continue;
    kept.push_back(row);
    if (!tooLate) continue;
    result.hideResult(row);
    meeting.awayPerson = meeting.homePerson = nobody;
  }
  if (sizeOf(kept) < data.rows()) result.keepRows(kept);
  result.overtimeKnown = std::ranges::any_of(result.games(), &Game::pastRegulation);

  compact(result.seasons, result.meetings, {&Meeting::season});
  compact(result.teams, result.meetings, {&Meeting::awayTeam, &Meeting::homeTeam});
  compact(result.people, result.meetings, {&Meeting::awayPerson, &Meeting::homePerson});
  for (DataColumn& column : result.columns) column.dropUnusedLevels();
  return result;
}

DataSet seasonsOf(DataSet data, int first, int last) {
  std::vector<int> kept;
  for (int row = 0; row < data.rows(); ++row) {
    int& season = data.meetings[row].season;
    if (season >= first && season <= last) kept.push_back(row);
    season -= first;
  }
  data.keepRows(kept);
  data.seasons = {data.seasons.begin() + first, data.seasons.begin() + last + 1};
  return data;
}

Day lastResultIn(const DataSet& data) {
  Day last = noDay;
  for (const int row : data.rowsWithResults()) last = std::max(last, data.meetings[row].day);
  return last;
}

DataSet knownOn(Day day, DataSet data) {
  for (int row = 0; row < data.rows(); ++row) {
    if (data.meetings[row].day >= day) data.hideResult(row);
  }
  data.overtimeKnown = std::ranges::any_of(data.games(), &Game::pastRegulation);
  return data;
}

}  // namespace rinkside
