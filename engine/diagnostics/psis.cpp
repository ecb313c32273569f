#include "engine/diagnostics/psis.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "engine/diagnostics/intervals.h"
#include "engine/math/scalar.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

struct Pareto {
  double k = 0;
  double sigma = 0;
};

// Zhang and Stephens's (2009) estimate from sorted excesses, with k drawn a little toward one half.
Pareto fitPareto(std::span<const double> excesses) {
  const int count = sizeOf(excesses);
  const int points = 30 + static_cast<int>(std::sqrt(count));
  std::vector<double> thetas(points);
  std::vector<double> heights(points);
  for (int point = 0; point < points; ++point) {
    thetas[point] =
        1 / excesses.back() + (1 - std::sqrt(points / (point + 0.5))) / (3 * excesses[(count + 2) / 4 - 1]);
    const double k = sumOfLogs(excesses, -thetas[point]) / count;
    heights[point] = count * (std::log(-thetas[point] / k) - k - 1);
  }
  const double total = logSumExp(heights);
  double theta = 0;
  for (int point = 0; point < points; ++point) theta += thetas[point] * std::exp(heights[point] - total);
  const double k = sumOfLogs(excesses, -theta) / count;
  return {(count * k + 5) / (count + 10), -k / theta};
}

double smoothTail(std::span<double> logRatios) {
  const int draws = sizeOf(logRatios);
  const auto wanted = static_cast<int>(std::ceil(std::min(0.2 * draws, 3 * std::sqrt(draws))));
  std::vector<double> sorted(logRatios.begin(), logRatios.end());
  sortAscending(sorted);
  if (sorted.front() > -1e-9) return 0;  // equal weights need no smoothing
  const double cutoff = std::max(sorted[draws - wanted - 1], std::log(std::numeric_limits<double>::min()));
  std::vector<int> tail;
  for (int draw = 0; draw < draws; ++draw) {
    if (logRatios[draw] > cutoff) tail.push_back(draw);
  }
  if (tail.size() < 5) return std::numeric_limits<double>::infinity();
  std::ranges::sort(tail, {}, [&](int draw) { return logRatios[draw]; });
  std::vector<double> excesses;
  for (const int draw : tail) excesses.push_back(std::exp(logRatios[draw]) - std::exp(cutoff));

  const auto [k, sigma] = fitPareto(excesses);
  if (!std::isfinite(k) || !(sigma > 0)) return std::numeric_limits<double>::infinity();
  for (int rank = 0; rank < sizeOf(tail); ++rank) {
    const double excess = sigma * std::expm1(-k * std::log1p(-(rank + 0.5) / sizeOf(tail))) / k;
    logRatios[tail[rank]] = std::min(0.0, std::log(excess + std::exp(cutoff)));
  }
  return k;
}

}  // namespace

double smoothLogWeights(std::span<double> logRatios) {
  const double largest = std::ranges::max(logRatios);
  for (double& value : logRatios) value -= largest;
  const double k = smoothTail(logRatios);
  const double total = logSumExp(logRatios);
  for (double& value : logRatios) value -= total;
  return k;
}

double paretoLimit(int draws) {
  return std::min(0.7, 1 - 1 / std::log10(draws));
}

}  // namespace rinkside
