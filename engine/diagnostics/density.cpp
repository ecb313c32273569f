#include "engine/diagnostics/density.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/math/scalar.h"

namespace rinkside {

Density densityOf(std::span<const double> sorted, Interval limits) {
  constexpr int points = 160;
  const double spread =
      std::min(std::sqrt(varianceOf(sorted)), (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 1.34);
  const double width = std::max(1e-9, 1.06 * spread * std::pow(sizeOf(sorted), -0.2));
  const double low = std::max(limits.low, quantile(sorted, 0.001) - 2 * width);
  const double high = std::min(limits.high, quantile(sorted, 0.999) + 2 * width);
  const auto kernelSum = [&](double at) {
    double total = 0;
    for (auto draw = std::ranges::lower_bound(sorted, at - 4 * width);
         draw != sorted.end() && *draw < at + 4 * width; ++draw) {
      total += std::exp(-square((*draw - at) / width) / 2);
    }
    return total / (sizeOf(sorted) * width * std::sqrt(2 * std::numbers::pi));
  };
  Density density;
  for (int point = 0; point < points; ++point) {
    const double at = density.at.emplace_back(std::lerp(low, high, point / (points - 1.0)));
    density.height.push_back(kernelSum(at) + kernelSum(2 * limits.low - at) +
                             kernelSum(2 * limits.high - at));
  }
  return density;
}

}  // namespace rinkside
