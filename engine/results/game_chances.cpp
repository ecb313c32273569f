#include "engine/results/game_chances.h"

#include <cmath>

#include "engine/diagnostics/intervals.h"

namespace rinkside {

GameMatchup gameBetween(const Posterior& posterior, Game game, const std::vector<Adjustment>& adjustments) {
  const DataSet& data = posterior.data();
  game.day = noDay + 1;
  game.season = sizeOf(data.seasons) - 1;
  for (const Game& other : data.games()) {
    if (other.played() && other.season == game.season && other.day != noDay)
      game.day = std::max(game.day, other.day + 1);
  }
  ResultPredictor predict(posterior);
  const Day day = game.day == noDay + 1 ? noDay : game.day;
  GameMatchup matchup{.results = predict.mean(game, inForceOn(day, adjustments)), .day = day};

  const GameDraws& draws = predict.scores();
  const auto [lower, higher] = std::minmax({std::exp(std::min(meanOf(draws.awayLogRates), largestLogRate)),
                                            std::exp(std::min(meanOf(draws.homeLogRates), largestLogRate))});
  matchup.fewest = std::max(0, static_cast<int>(lower - 2.5 * std::sqrt(lower)));
  matchup.size = 2 + static_cast<int>(higher + 2.5 * std::sqrt(higher));
  matchup.scores = meanScoreGrid(draws, matchup.size);
  return matchup;
}

std::vector<FixtureChances> nextFixtures(const Posterior& posterior, int most,
                                         const std::vector<Adjustment>& adjustments) {
  const DataSet& data = posterior.data();
  std::vector<Game> games = data.games().where([&](const Game& game) {
    return !game.played() && !game.imagined && game.season + 1 == sizeOf(data.seasons);
  });
  std::ranges::stable_sort(games, {}, &Game::day);
  games.resize(std::min(sizeOf(games), most));
  ResultPredictor predict(posterior);
  std::vector<FixtureChances> fixtures;
  for (const Game& game : games)
    fixtures.push_back({game, predict.mean(game, inForceOn(game.day, adjustments))});
  return fixtures;
}

}  // namespace rinkside
