#include "engine/model/families/vote_quadrature.h"

#include <numbers>
#include <optional>

#include "engine/diagnostics/intervals.h"
#include "engine/math/scalar.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

// The log of the likelihood's mean over a normal edge, on a grid that closes in on the peak. It looks first
// in `lastPeak`, if there is one, and leaves its own there.
double logMeanOverEdge(const Votes& votes, double mean, double sd, double halfGap,
                       std::optional<Interval>& lastPeak) {
  constexpr int points = 64;
  std::array<double, points> edges{};
  std::array<double, points> gaps{};
  std::array<double, points> heights{};
  gaps.fill(halfGap);
  const Interval everywhere{std::min(mean - 8 * sd, -15.0), std::max(mean + 8 * sd, 15.0)};
  Interval range = lastPeak.value_or(everywhere);
  for (int pass = 0;; ++pass) {
    const double step = (range.high - range.low) / (points - 1);
    for (int point = 0; point < points; ++point) edges[point] = range.low + point * step;
    plainLogLikelihoods(votes, {edges, gaps}, heights);
    for (int point = 0; point < points; ++point) heights[point] -= square((edges[point] - mean) / sd) / 2;
    const auto matters = [floor = std::ranges::max(heights) - 20](double height) { return height > floor; };
    const auto first = std::find_if(heights.begin(), heights.end(), matters) - heights.begin();
    const auto end = heights.rend() - std::find_if(heights.rbegin(), heights.rend(), matters);
    if (pass == 0 && lastPeak && (first == 0 || end == points || end <= first)) {
      range = everywhere;  // it has moved
    } else if (end - first >= points / 2 || pass == 8 || end <= first) {
      constexpr int margin = 6;
      if (end > first) lastPeak = {edges[first] - margin * step, edges[end - 1] + margin * step};
      return logSumExp(heights) + std::log(step / (sd * std::sqrt(2 * std::numbers::pi)));
    } else {
      range = {edges[first] - step, edges[end - 1] + step};
    }
  }
}

}  // namespace

double logMeanByQuadrature(const Votes& votes, const FightDraws& draws) {
  constexpr int gapCount = 16;
  const int count = sizeOf(draws.edges);
  const double edgeMean = meanOf(draws.edges);
  const double gapMean = meanOf(draws.halfGaps);
  const double covariance = (dot(draws.edges, draws.halfGaps) - count * edgeMean * gapMean) / (count - 1);
  const double slope = covariance / varianceOf(draws.halfGaps);
  const double sd = std::sqrt(std::max(1e-12, varianceOf(draws.edges) - slope * covariance));
  std::vector<double> gaps(draws.halfGaps.begin(), draws.halfGaps.end());
  sortAscending(gaps);
  std::array<double, gapCount> parts{};
  std::optional<Interval> peak;
  for (int part = 0; part < gapCount; ++part) {
    const double gap = quantile(gaps, (part + 0.5) / gapCount);
    parts[part] = logMeanOverEdge(votes, edgeMean + slope * (gap - gapMean), sd, gap, peak);
  }
  return logSumExp(parts) - std::log(gapCount);
}

}  // namespace rinkside
