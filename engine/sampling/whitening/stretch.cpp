#include "engine/sampling/whitening/stretch.h"

#include <algorithm>
#include <cmath>

#include "engine/math/scalar.h"
#include "engine/sampling/hmc/hmc.h"

namespace rinkside {

void Stretch::Evidence::add(std::span<const double> position, std::span<const double> gradient) {
  sums_.resize(position.size());
  ++draws_;
  for (size_t axis = 0; axis < position.size(); ++axis) {
    sums_[axis].position += position[axis];
    sums_[axis].gradient += gradient[axis];
    sums_[axis].squaredPosition += square(position[axis]);
    sums_[axis].squaredGradient += square(gradient[axis]);
  }
}

void Stretch::Evidence::add(const Evidence& other) {
  sums_.resize(other.sums_.size());
  draws_ += other.draws_;
  for (size_t axis = 0; axis < sums_.size(); ++axis) {
    sums_[axis].position += other.sums_[axis].position;
    sums_[axis].gradient += other.sums_[axis].gradient;
    sums_[axis].squaredPosition += other.sums_[axis].squaredPosition;
    sums_[axis].squaredGradient += other.sums_[axis].squaredGradient;
  }
}

// A normal's gradient is (mean − z) / variance, so these are exact for one however few the draws, and
// however little they have moved. They are the choice of nutpie (Seyboldt and others).
Stretch::Stretch(const Evidence& evidence, int firstHyper, int endHyper) {
  constexpr double leastVariance = 1e-3;
  constexpr double most = 10;  // of a change in scale, or of a shift
  const double draws = evidence.draws_;
  const double trust = draws / (draws + 10);
  for (const Evidence::Sums& sums : evidence.sums_) {
    const double position = sums.position / draws;
    const double gradient = sums.gradient / draws;
    const double variance = std::sqrt((sums.squaredPosition / draws - square(position) + leastVariance) /
                                      (sums.squaredGradient / draws - square(gradient) + leastVariance));
    const double scale = std::clamp(std::pow(variance, trust / 2), 1 / most, most);
    const double remaining = square(scale) * gradient;
    // A chain that is stuck against a wall gives no evidence of where the rest of the posterior is.
    const bool sound = std::abs(remaining) < most;
    scales_.push_back(sound ? scale : 1);
    centres_.push_back(sound ? position + remaining : 0);
  }
  // A hyperparameter drags thousands of effects with it, which slows it. A longer stride makes up for that.
  constexpr double hyperTime = 2.22;
  const double hyperStride = hyperTime / Hmc::meanTime(scales_.size());
  for (int axis = firstHyper; axis < endHyper; ++axis) scales_[axis] *= hyperStride;
}

Stretch Stretch::shifting(const Evidence& evidence, int effects) {
  constexpr double leastShift = 2;
  Stretch stretch(evidence, 0, 0);
  std::ranges::fill(stretch.scales_, 1.0);
  for (int axis = 0; axis < sizeOf(stretch.centres_); ++axis) {
    if (axis >= effects || std::abs(stretch.centres_[axis]) < leastShift) stretch.centres_[axis] = 0;
  }
  return stretch;
}

std::span<const double> Stretch::apply(std::span<const double> position, std::vector<double>& scratch) const {
  if (scales_.empty()) return position;
  scratch.resize(position.size());
  for (size_t axis = 0; axis < scales_.size(); ++axis)
    scratch[axis] = centres_[axis] + scales_[axis] * position[axis];
  return scratch;
}

void Stretch::undo(std::span<double> position) const {
  for (size_t axis = 0; axis < scales_.size(); ++axis)
    position[axis] = (position[axis] - centres_[axis]) / scales_[axis];
}

void Stretch::applyToGradient(std::span<double> gradient) const {
  for (size_t axis = 0; axis < scales_.size(); ++axis) gradient[axis] *= scales_[axis];
}

}  // namespace rinkside
