#pragma once

#include <span>

namespace rinkside {

// Both take chains of equal length, one after another, and follow Vehtari, Gelman, Simpson,
// Carpenter and Bürkner (2021). They subtract each chain's mean from the values.
struct Mixing {
  double rhat = 1;
  double ess = 0;
};

double rhatOf(std::span<double> values, int chains);
Mixing mixingOf(std::span<double> values, int chains);

}  // namespace rinkside
