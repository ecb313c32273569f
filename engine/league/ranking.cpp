#include "engine/league/ranking.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <ranges>
#include "engine/math/scalar.h"

namespace rinkside {

namespace {

// Highest first; equals are left in any order. A simulated season's order cannot be foreseen, so a comparison
// that branches is slow. Whole numbers that lie close together, as points do, are counted into place instead.
void sortByValue(std::span<int> teams, std::span<const double> values) {
  constexpr size_t fewestToCount = 8;
  constexpr int widestRange = 256;
  const auto valueOf = [&](int team) { return values[team]; };
  const auto isWhole = [&](int team) { return values[team] == static_cast<int>(values[team]); };
  if (teams.size() >= fewestToCount && std::ranges::all_of(teams, isWhole)) {
    const auto [lowest, highest] = std::ranges::minmax(teams | std::views::transform(valueOf));
    if (highest - lowest < widestRange) {
      const auto behind = [&](int team) { return static_cast<int>(highest - values[team]); };
      std::array<int, widestRange> places{};
      for (const int team : teams) ++places[behind(team)];
      std::exclusive_scan(places.begin(), places.begin() + static_cast<int>(highest - lowest) + 1,
                          places.begin(), 0);
      thread_local std::vector<int> unsorted;
      unsorted.assign_range(teams);
      for (const int team : unsorted) teams[places[behind(team)]++] = team;
      return;
    }
  }
  std::ranges::sort(teams, {}, [&](int team) { return std::pair(-values[team], team); });
}

}  // namespace

struct Ranker::Job {
  std::span<const Record> records;
  TieEvidence& evidence;
  const TieObserver& observe;
};

Ranker::Ranker(const Season& season, const std::function<bool(const Season::Fixture&)>& counts)
    : season_(season),
      meetings_(season.teams.size()),
      isLevel_(season.teams.size()),
      values_(season.teams.size()) {
  std::map<std::pair<int, int>, std::vector<int>> byPair;
  for (int index = 0; index < sizeOf(season.fixtures); ++index) {
    const Season::Fixture& fixture = season.fixtures[index];
    if (counts(fixture)) byPair[std::minmax(fixture.away, fixture.home)].push_back(index);
  }
  const bool evenHosts = std::ranges::contains(season.era.order, Criterion::HeadToHeadEvenHosts);
  for (auto& [pair, fixtures] : byPair) {
    if (evenHosts && fixtures.size() % 2 == 1) {
      const auto hostOf = [&](int index) { return season.fixtures[index].home; };
      const int host =
          2 * std::ranges::count(fixtures, pair.first, hostOf) > sizeOf(fixtures) ? pair.first : pair.second;
      fixtures.erase(std::ranges::find(fixtures, host, hostOf));
    }
    for (const int fixture : fixtures) {
      meetings_[pair.first].emplace_back(pair.second, fixture);
      meetings_[pair.second].emplace_back(pair.first, fixture);
    }
  }
}

double Ranker::valueOf(Criterion criterion, int team, const Job& job) const {
  const Record& record = job.records[team];
  switch (criterion) {
    case Criterion::Points:
      return record.points;
    case Criterion::PointsShare:
      return record.games == 0 ? 0 : static_cast<double>(record.points) / record.games;
    case Criterion::FewerGames:
      return -record.games;
    case Criterion::Wins:
      return record.wins;
    case Criterion::RegulationWins:
      return record.regulationWins;
    case Criterion::RegulationOvertimeWins:
      return record.regulationOvertimeWins;
    case Criterion::GoalDifference:
      return job.evidence.goalDifferenceOf(team);
    case Criterion::GoalsFor:
      return job.evidence.goalsFor(team);
    case Criterion::HeadToHead:
    case Criterion::HeadToHeadEvenHosts:
      break;
  }
  double points = 0;
  int games = 0;
  for (const auto& [opponent, fixture] : meetings_[team]) {
    if (isLevel_[opponent] == 0) continue;
    const auto [away, home] = job.evidence.pointsIn(fixture);
    points += season_.fixtures[fixture].home == team ? home : away;
    ++games;
  }
  return games == 0 ? 0 : points / games;
}

void Ranker::rankFrom(size_t criterion, std::span<int> teams, const Job& job) {
  const std::vector<Criterion>& order = season_.era.order;
  const std::optional<Criterion> by =
      criterion < order.size() ? std::optional(order[criterion]) : std::nullopt;
  for (const int team : teams) isLevel_[team] = 1;
  for (const int team : teams) values_[team] = by ? valueOf(*by, team, job) : job.evidence.lotOf(team);
  for (const int team : teams) isLevel_[team] = 0;
  sortByValue(teams, values_);
  for (int first = 0, end = 0; first < sizeOf(teams); first = end) {
    for (end = first + 1; by && end < sizeOf(teams) && values_[teams[end]] == values_[teams[first]];) ++end;
    if (end - first > 1) rankFrom(criterion + 1, teams.subspan(first, end - first), job);
    if (job.observe && criterion > 0 && first > 0) job.observe(teams[first - 1], teams[first], by);
  }
}

void Ranker::rank(std::span<int> teams, std::span<const Record> records, TieEvidence& evidence,
                  const TieObserver& observe) {
  rankFrom(0, teams, {records, evidence, observe});
}

}  // namespace rinkside
