#pragma once

#include <span>
#include <vector>

namespace rinkside {

// The mixture of models that best predicts held-out rows, given each model's log score of each row.
std::vector<double> stackingWeights(const std::vector<std::span<const double>>& logScores);

}  // namespace rinkside
