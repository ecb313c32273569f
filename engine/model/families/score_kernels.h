#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>
#include "engine/math/wanted.h"

// The chance of a regulation score is a product of two Poissons, times a weight if its margin is at most 4,
// normalised.
namespace rinkside {

constexpr int weightedMargins = 5;
using MarginWeights = std::array<double, weightedMargins>;
constexpr double largestLogRate = 5;  // 148 goals a game; the kernels take any higher rate as this

// With all of it zero, scores are plain Poisson.
struct ScoreShape {
  // Poisson scores already favour the side whose log rate is higher by `gap`, by a factor of exp(gap / 2)
  // for each goal of margin. This is how many goals more a margin counts for, per unit of `lead`.
  static constexpr double extraGoals(int margin) {
    return margin > 0 && margin < weightedMargins ? (weightedMargins - margin) / (weightedMargins - 1.0) : 0;
  }

  // The margin and the gap are both home less away.
  double logWeight(int margin, double gap) const {
    const int size = std::abs(margin);
    return size < weightedMargins ? weights[size] + lead * extraGoals(size) * (margin > 0 ? gap : -gap) / 2
                                  : 0;
  }
  double largestLogWeight(double gap) const {
    double largest = 0;
    for (int margin = 1 - weightedMargins; margin < weightedMargins; ++margin)
      largest = std::max(largest, logWeight(margin, gap));
    return largest;
  }

  MarginWeights weights{};
  double lead = 0;
};

// Games that share their shape; each span is by game.
struct ScoreBatch {
  std::span<const double> awayLogRates;
  std::span<const double> homeLogRates;
  ScoreShape shape{};
  Wanted wanted = Wanted::Both;
};

// The sum of the logs of the normalisers of exp(goals × log rate + weight) / goals!, with its slopes.
struct NormaliserTotals {
  double value = 0;
  MarginWeights byWeight{};
  double byLead = 0;
};
NormaliserTotals sumLogNormalisers(const ScoreBatch& batch, std::span<double> byAway,
                                   std::span<double> byHome);

// One game under many draws; each span is by draw. The weights and the leads may be left empty.
struct GameDraws {
  ScoreShape shapeOf(size_t draw) const;

  std::span<const double> awayLogRates;
  std::span<const double> homeLogRates;
  std::array<std::span<const double>, weightedMargins> weights{};
  std::span<const double> leads{};
};

void logScoreChances(int awayGoals, int homeGoals, const GameDraws& draws, std::span<double> result);
void regulationChances(const GameDraws& draws, std::span<double> level, std::span<double> homeAhead);

// Mean chances of the scores below `size`, as [away goals × size + home goals].
std::vector<double> meanScoreGrid(const GameDraws& draws, int size);

// Adds the mean chances of one side's goals, for each side, and of the absolute margin. The last
// entry of each is for that many or more.
void addScoreChances(const GameDraws& draws, std::span<double> goals, std::span<double> margins);

}  // namespace rinkside
