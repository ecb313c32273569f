#include "engine/diagnostics/stacking.h"

#include <algorithm>
#include <cmath>

#include "engine/math/scalar.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {

// Expectation-maximisation. The objective is concave, and its largest slope bounds what is left to gain.
std::vector<double> stackingWeights(const std::vector<std::span<const double>>& logScores) {
  const int models = sizeOf(logScores);
  const int rows = sizeOf(logScores.front());
  std::vector<std::vector<double>> scores(models, std::vector<double>(rows));
  for (int row = 0; row < rows; ++row) {
    const double best =
        std::ranges::max(logScores, {}, [&](std::span<const double> own) { return own[row]; })[row];
    for (int model = 0; model < models; ++model)
      scores[model][row] = std::exp(std::max(-200.0, logScores[model][row] - best));
  }
  std::vector<double> weights(models, 1.0 / models);
  std::vector<double> inverseMixture(rows);
  double steepest = rows + 1.0;
  for (int iteration = 0; iteration < 5000 && rows > 0 && steepest > rows + 0.01; ++iteration) {
    std::ranges::fill(inverseMixture, 0.0);
    for (int model = 0; model < models; ++model) {
      for (int row = 0; row < rows; ++row) inverseMixture[row] += weights[model] * scores[model][row];
    }
    for (double& value : inverseMixture) value = 1 / value;
    steepest = 0;
    for (int model = 0; model < models; ++model) {
      const double slope = dot(scores[model], inverseMixture);
      weights[model] = std::max(1e-30, weights[model] * slope / rows);
      steepest = std::max(steepest, slope);
    }
  }
  return weights;
}

}  // namespace rinkside
