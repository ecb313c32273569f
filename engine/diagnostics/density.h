#pragma once

#include <limits>
#include <span>
#include <vector>

#include "engine/diagnostics/intervals.h"

namespace rinkside {

struct Density {
  std::vector<double> at;
  std::vector<double> height;
};

// A Gaussian kernel estimate over the draws' range, reflected at the limits of the quantity.
Density densityOf(std::span<const double> sorted,
                  Interval limits = {-std::numeric_limits<double>::infinity(),
                                     std::numeric_limits<double>::infinity()});

}  // namespace rinkside
