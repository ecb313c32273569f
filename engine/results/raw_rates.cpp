#include "engine/results/raw_rates.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

// The mean of value(row) in each season, over the rows with results.
template <class Row, class Value>
BySeason seasonMeans(const DataSet& data, const Rows<Row>& rows,
                     Interval (*intervalOf)(std::span<const double>), const Value& value) {
  std::vector<std::vector<double>> values(data.seasons.size());
  for (const Row& row : rows) {
    if (data.hasResult(row.row)) values[row.season].push_back(static_cast<double>(value(row)));
  }
  BySeason means;
  for (const std::vector<double>& own : values) {
    means.values.push_back(own.empty() ? std::nullopt : std::optional(meanOf(own)));
    means.intervals.push_back(own.empty() ? std::nullopt : std::optional(intervalOf(own)));
  }
  return means;
}

// Its fights so far would be divided by a whole season's games.
bool lastSeasonIsInProgress(const DataSet& data, const League& league) {
  const Day last = std::ranges::max(data.meetings, {}, &Meeting::day).day;
  const std::chrono::sys_days spring = std::chrono::year(data.seasons.back() + 1) / 4 / 1;
  return last != noDay && last < spring.time_since_epoch().count() &&
         league.eraOf(data.seasons.back()).leagueGames == 0;
}

}  // namespace

FightVolume fightVolumeOf(const DataSet& data, const League& league, int statedGames) {
  std::vector<int> counts(data.seasons.size());
  for (const Meeting& fight : data.meetings) ++counts[fight.season];
  FightVolume volume;
  double total = 0;
  for (int season = 0; season < sizeOf(counts); ++season) {
    const int byRules = league.gamesIn(data.seasons[season]);
    const double games = byRules > 0 ? byRules : statedGames;
    const bool known = games > 0 && (season + 1 < sizeOf(counts) || !lastSeasonIsInProgress(data, league));
    const auto [fewest, most] = intervalOfRate(counts[season]);
    volume.fights.values.emplace_back(counts[season]);
    volume.perGame.values.push_back(known ? std::optional(counts[season] / games) : std::nullopt);
    volume.perGame.intervals.push_back(known ? std::optional(Interval{fewest / games, most / games})
                                             : std::nullopt);
    volume.games.values.push_back(known ? std::optional(games) : std::nullopt);
    total += counts[season];
    volume.cumulativeShare.values.emplace_back(total / data.rows());
  }
  return volume;
}

VerdictShares verdictSharesOf(const DataSet& data) {
  VerdictShares shares;
  const std::vector<int> voted = data.rowsWithResults();
  for (const int row : voted) shares.overall[resultOf(data.fights()[row].votes)] += 1.0 / sizeOf(voted);
  for (const Outcome outcome : outcomes)
    shares.bySeason[outcome] = seasonMeans(data, data.fights(), intervalOfChance, [&](const Fight& fight) {
      return resultOf(fight.votes) == outcome;
    });
  return shares;
}

Turnout turnoutOf(const DataSet& data) {
  Turnout turnout;
  std::vector<double> totals;
  for (const int row : data.rowsWithResults()) {
    totals.push_back(data.fights()[row].totalVotes());
    ++turnout.fightsByBin[static_cast<int>(Turnout::binsPerDecade * std::log10(totals.back()) + 1e-9)];
  }
  if (totals.empty()) return turnout;
  sortAscending(totals);
  turnout.median = quantile(totals, 0.5);
  turnout.middleEightTenths = {quantile(totals, 0.1), quantile(totals, 0.9)};
  return turnout;
}

std::vector<int> fightCounts(const DataSet& data, int season) {
  std::vector<int> counts(data.people.size());
  for (const Meeting& fight : data.meetings) {
    for (const Outcome side : sides)
      counts[fight.person(side)] += season < 0 || fight.season == season ? 1 : 0;
  }
  return counts;
}

std::vector<int> activeFighters(const DataSet& data) {
  const std::vector<int> lately = fightCounts(data, sizeOf(data.seasons) - 1);
  const std::vector<int> ever = fightCounts(data, -1);
  std::vector<int> players(std::max<size_t>(1, ever.size()));
  std::ranges::iota(players, 0);
  std::ranges::stable_sort(players, std::greater(),
                           [&](int player) { return std::pair(lately[player] > 0, ever[player]); });
  return players;
}

GameRates gameRatesOf(const DataSet& data) {
  return {seasonMeans(data, data.games(), intervalOfMean,
                      [](const Game& game) { return game.awayInRegulation() + game.homeInRegulation(); }),
          seasonMeans(data, data.games(), intervalOfChance,
                      [](const Game& game) { return game.homeGoals > game.awayGoals; }),
          seasonMeans(data, data.games(), intervalOfChance,
                      [](const Game& game) { return game.homeInRegulation() == game.awayInRegulation(); })};
}

std::map<int, double> marginSharesOf(const DataSet& data) {
  std::map<int, double> shares;
  const std::vector<Game> played = data.games().where(&Game::played);
  for (const Game& game : played)
    shares[game.homeInRegulation() - game.awayInRegulation()] += 1.0 / sizeOf(played);
  return shares;
}

}  // namespace rinkside
