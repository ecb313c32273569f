#include "engine/inference/baselines.h"

#include <cmath>

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr double eloStep = 8;
constexpr double eloHomeIce = 30;
constexpr double eloKeptOverSummer = 0.7;
constexpr double imaginedGames = 20;  // evenly split, to steady the home rate at first

}  // namespace

std::vector<BaselineForecast> baselineForecasts(const DataSet& data) {
  std::vector<BaselineForecast> forecasts;
  for (int row = 0; row < sizeOf(data.games()); ++row) {
    if (data.games()[row].played()) forecasts.push_back({row});
  }
  const auto gameAt = [&](int index) { return data.games()[forecasts[index].row]; };
  std::ranges::stable_sort(forecasts, {},
                           [&](const BaselineForecast& forecast) { return data.games()[forecast.row].day; });

  std::vector<double> ratings(data.teams.size());
  double decided = imaginedGames;
  double homeWins = imaginedGames / 2;
  for (int first = 0, end = 0; first < sizeOf(forecasts); first = end) {
    if (first > 0 && gameAt(first).season != gameAt(first - 1).season) {
      for (double& rating : ratings) rating *= eloKeptOverSummer;
    }
    for (; end < sizeOf(forecasts) && gameAt(end).day == gameAt(first).day; ++end) {
      const Game& game = gameAt(end);
      const double gap = ratings[data.franchiseOf(game.homeTeam)] - ratings[data.franchiseOf(game.awayTeam)] +
                         (game.neutral ? 0 : eloHomeIce);
      forecasts[end].elo = 1 / (1 + std::pow(10, -gap / 400));
      forecasts[end].homeRate = homeWins / decided;
    }
    for (int index = first; index < end; ++index) {
      const Game& game = gameAt(index);
      const Outcome result = resultOf(game.awayGoals, game.homeGoals);
      const double change = eloStep * (static_cast<int>(result) / 2.0 - forecasts[index].elo);
      ratings[data.franchiseOf(game.homeTeam)] += change;
      ratings[data.franchiseOf(game.awayTeam)] -= change;
      homeWins += result == Home ? 1 : 0;
      decided += result == Draw ? 0 : 1;
    }
  }
  return forecasts;
}

std::vector<std::pair<int, Shares>> averageShareForecasts(const DataSet& data) {
  std::vector<int> rows = data.rowsWithResults();
  std::ranges::stable_sort(rows, {}, [&](int row) { return data.meetings[row].day; });
  std::vector<std::pair<int, Shares>> forecasts;
  Shares totals{1, 1, 1};
  Shares average{};
  for (const int row : rows) {
    if (forecasts.empty() || data.meetings[forecasts.back().first].day != data.meetings[row].day)
      std::ranges::transform(totals, average.begin(),
                             [&](double total) { return total / (sizeOf(forecasts) + 3); });
    forecasts.emplace_back(row, average);
    std::ranges::transform(totals, sharesOf(data.fights()[row].votes), totals.begin(), std::plus());
  }
  return forecasts;
}

}  // namespace rinkside
