#pragma once

#include <span>

namespace rinkside {

// Pareto-smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry, 2024).
// Turns log importance ratios into smoothed log weights that add to one, and returns the Pareto k.
double smoothLogWeights(std::span<double> logRatios);

// Above this k, an estimate from so many draws cannot be trusted.
double paretoLimit(int draws);

}  // namespace rinkside
