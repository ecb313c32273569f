#include "engine/sampling/hmc/hmc.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

constexpr double timeSpread = 0.2;  // either way, which keeps any direction from resonating

// Past this, a trajectory would seldom be accepted, so it is worth refining.
constexpr double energyTolerance = 2;

}  // namespace

// A quarter of a period, π/2, forgets a draw's distance from the centre along with its side. More than that
// sends a draw to the other side, which makes means more precise, and suits the directions that the whitening
// has left slow. But the more unknowns there are, the more it is their largest R-hat that holds a fit up, and
// that is least at the quarter.
double Hmc::meanTime(size_t dimension) {
  constexpr double few = 100;
  constexpr double many = 100000;
  return std::lerp(2.15, 1.6, std::clamp(std::log(dimension / few) / std::log(many / few), 0.0, 1.0));
}

struct Hmc::Trajectory {
  const std::stop_token& stop;
  double time = 0;  // negative on the way back
  int steps = 0;
  int gradients = 0;
};

Hmc::Hmc(LogDensity density, std::span<const double> start)
    : density_(std::move(density)), current_(start.size()), proposed_(start.size()), retraced_(start.size()) {
  std::ranges::copy(start, current_.position.begin());
  current_.logDensity = density_(current_.position, current_.gradient, Wanted::Both);
}

bool Hmc::canMove() const {
  return std::isfinite(current_.logDensity) && std::isfinite(dot(current_.gradient, current_.gradient));
}

bool Hmc::follow(const PhasePoint& from, int halvings, Trajectory& trajectory, PhasePoint& to) {
  const int steps = trajectory.steps << halvings;
  for (int index = 0; index < steps; ++index) {
    const Step step = stepAt(index, steps, trajectory.time);
    kickAndRotate(index == 0 ? from : to, step.kick, step.angle, to);
    to.logDensity = density_(to.position, to.gradient, index + 1 < steps ? Wanted::Gradient : Wanted::Both);
    ++trajectory.gradients;
    if (trajectory.stop.stop_requested()) return false;
  }
  finishWithKick(stepAt(steps, steps, trajectory.time).kick, to);
  return std::abs(to.energy - from.energy) <= energyTolerance;
}

Transition Hmc::transition(double stepSize, Random& random, const std::stop_token& stop) {
  random.fillManyNormals(current_.momentum);
  current_.energy = dot(current_.momentum, current_.momentum) / 2 - current_.logDensity;
  Trajectory trajectory{stop, meanTime(current_.position.size()) + timeSpread * (2 * random.uniform() - 1)};
  trajectory.steps = std::max(2, static_cast<int>(std::ceil(trajectory.time / stepSize)));

  Transition result{.stepSize = stepSize};
  while (!follow(current_, result.halvings, trajectory, proposed_)) {
    if (result.halvings == mostHalvings || stop.stop_requested()) {
      result.end = TrajectoryEnd::Divergent;
      break;
    }
    ++result.halvings;
  }
  // The way back must choose the same refinement, or detailed balance fails.
  trajectory.time = -trajectory.time;
  for (int coarser = 0; coarser < result.halvings && result.end == TrajectoryEnd::Completed; ++coarser) {
    if (follow(proposed_, coarser, trajectory, retraced_)) result.end = TrajectoryEnd::Irreversible;
  }

  const double chance = result.end == TrajectoryEnd::Completed
                            ? std::min(1.0, std::exp(current_.energy - proposed_.energy))
                            : 0;
  const bool accepted = random.uniform() < chance;
  if (accepted) std::swap(current_, proposed_);
  evaluatedLast_ = accepted && result.halvings == 0;
  result.logDensity = current_.logDensity;
  result.energy = current_.energy;
  result.acceptance = result.halvings == 0 ? chance : 0;
  result.gradients = trajectory.gradients;
  return result;
}

}  // namespace rinkside
