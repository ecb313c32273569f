#include "engine/inference/game_odds.h"

#include <cmath>

#include "engine/math/vector_kernels.h"
#include "engine/model/families/overtime.h"

namespace rinkside {

double homeWinChance(const ResultChances& chances) {
  return chances[HomeRegulation] + chances[HomeOvertime] + chances[HomeShootout];
}

double pastRegulationChance(const ResultChances& chances) {
  return 1 - chances[HomeRegulation] - chances[AwayRegulation];
}

ResultPredictor::ResultPredictor(const Posterior& posterior)
    : predictor_(posterior),
      overtime_(posterior),
      level_(posterior.draws.total()),
      homeAhead_(level_.size()),
      awayOdds_(level_.size()),
      chances_(level_.size()) {}

std::span<const ResultChances> ResultPredictor::operator()(const Game& game,
                                                           std::span<const Adjustment> inForce) {
  Occasion occasion = game;
  occasion.forecast = true;
  const GameDraws scores = predictor_(occasion);
  const auto ratesOf = [&](Outcome side) {
    double goals = 0;
    for (const Adjustment& own : inForce)
      goals += (own.team == game.team(side) ? own.scored : 0) +
               (own.team == game.team(opposite(side)) ? own.conceded : 0);
    return adjusted(scores, side, goals);
  };
  return given(predictor_.with(ratesOf(Away), ratesOf(Home)), game);
}

// No change takes away more than nine tenths of a side's goals.
std::span<const double> ResultPredictor::adjusted(const GameDraws& scores, Outcome side, double goals) {
  const std::span<const double> logRates = side == Home ? scores.homeLogRates : scores.awayLogRates;
  if (goals == 0) return logRates;
  // Margins' weights make a side's goals answer to its rate otherwise than one for one, so the step is solved
  // for.
  const double away = meanOf(scores.awayLogRates);
  const double home = meanOf(scores.homeLogRates);
  const auto goalsAfter = [&](double step) {
    const auto [ofAway, ofHome] =
        expectedGoals(away + (side == Away ? step : 0), home + (side == Home ? step : 0), scores.shapeOf(0));
    return side == Home ? ofHome : ofAway;
  };
  const double wanted = std::max(goalsAfter(0) + goals, goalsAfter(0) / 10);
  double step = 0;
  for (int round = 0; round < 4; ++round) step += std::log(wanted / goalsAfter(step));
  std::vector<double>& result = adjusted_[side == Home ? 1 : 0];
  result.assign(logRates.begin(), logRates.end());
  for (double& value : result) value += step;
  return result;
}

std::span<const ResultChances> ResultPredictor::given(const GameDraws& scores, const Game& game) {
  scores_ = scores;
  regulationChances(scores_, level_, homeAhead_);
  for (size_t draw = 0; draw < chances_.size(); ++draw)
    awayOdds_[draw] = -overtime_.rules[draw].homeLogOdds(
        scores.homeLogRates[draw] - scores.awayLogRates[draw], game.neutral);
  exponentiate(awayOdds_);
  for (size_t draw = 0; draw < chances_.size(); ++draw) {
    const double decided = level_[draw] * overtime_.rules[draw].decidedChance(game.stage);
    const double shootout = overtime_.tiesStand ? 0 : level_[draw] - decided;
    const double homeInOvertime = decided / (1 + awayOdds_[draw]);
    const double homeInShootout = shootout * overtime_.rules[draw].shootoutChance(game.neutral);
    chances_[draw] = {std::max(0.0, 1 - level_[draw] - homeAhead_[draw]),
                      decided - homeInOvertime,
                      shootout - homeInShootout,
                      overtime_.tiesStand ? level_[draw] - decided : 0,
                      homeInShootout,
                      homeInOvertime,
                      homeAhead_[draw]};
  }
  return chances_;
}

ResultChances ResultPredictor::mean(const Game& game, std::span<const Adjustment> inForce) {
  ResultChances total{};
  for (const ResultChances& chances : (*this)(game, inForce)) {
    for (int result = 0; result < resultKinds; ++result) total[result] += chances[result] / sizeOf(chances_);
  }
  return total;
}

ScoreCheck checkScores(const Posterior& posterior) {
  const std::vector<Game> games = posterior.data().games().where(&Game::played);
  ScoreCheck check{.margins = {}, .goals = {}, .games = sizeOf(games)};
  double meanGoals = 0;
  for (const Game& game : games)
    meanGoals += (game.awayInRegulation() + game.homeInRegulation()) / (2.0 * check.games);
  check.margins.resize(std::max(6, static_cast<int>(2 + 3 * std::sqrt(meanGoals))));
  check.goals.resize(static_cast<int>(3 + meanGoals + 2.5 * std::sqrt(meanGoals)));

  std::vector<std::vector<double>> goals(games.size());  // each range's totals are kept at its first game
  std::vector<std::vector<double>> margins(games.size());
  posterior.inRanges(check.games, [&](int first, int last) {
    GamePredictor predict(posterior);
    goals[first].resize(check.goals.size());
    margins[first].resize(check.margins.size());
    for (int row = first; row < last; ++row)
      addScoreChances(predict(games[row]), goals[first], margins[first]);
  });

  const auto shareOf = [](std::vector<ScoreCheck::Share>& shares, int value) -> ScoreCheck::Share& {
    return shares[std::min(value, sizeOf(shares) - 1)];
  };
  for (int row = 0; row < check.games; ++row) {
    const int away = games[row].awayInRegulation();
    const int home = games[row].homeInRegulation();
    shareOf(check.margins, std::abs(home - away)).observed += 1.0 / check.games;
    for (const int own : {away, home}) shareOf(check.goals, own).observed += 0.5 / check.games;
    for (int value = 0; value < sizeOf(goals[row]); ++value)
      check.goals[value].predicted += goals[row][value] / (2 * check.games);
    for (int value = 0; value < sizeOf(margins[row]); ++value)
      check.margins[value].predicted += margins[row][value] / check.games;
  }
  return check;
}

}  // namespace rinkside
