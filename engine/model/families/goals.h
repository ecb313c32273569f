#pragma once

#include "engine/model/families/family.h"
#include "engine/model/families/score_kernels.h"

// Goals in regulation: two Poisson counts, reshaped if the model has margin weights or score effects.
namespace rinkside {

const Family& goalsFamily();

// Of away ahead, level and home ahead. The weights, if any, add to 1.
Shares meanChances(const GameDraws& draws, std::span<const double> weights = {});

// The away side's and the home side's, in regulation.
std::pair<double, double> expectedGoals(double awayLogRate, double homeLogRate, const ScoreShape& shape);

// Draws a score, and makes it the game's result in regulation.
void drawScore(double awayLogRate, double homeLogRate, const ScoreShape& shape, Random& random, Game& game);

// Each call's result lasts until the next.
class GamePredictor {
 public:
  explicit GamePredictor(const Posterior& posterior);

  GameDraws operator()(const Occasion& game);
  GameDraws with(std::span<const double> awayLogRates, std::span<const double> homeLogRates) const;

 private:
  const Posterior& posterior_;
  std::vector<double> away_;
  std::vector<double> home_;
  std::array<std::vector<double>, weightedMargins> weights_;
  std::vector<double> leads_;
};

}  // namespace rinkside
