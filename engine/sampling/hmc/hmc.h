#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "engine/math/wanted.h"
#include "engine/sampling/hmc/integrator.h"
#include "engine/sampling/hmc/transition.h"

namespace rinkside {

class Random;

// Writes the gradient at a position, and returns the log density if that is wanted.
using LogDensity =
    std::function<double(std::span<const double> position, std::span<double> gradient, Wanted)>;

// Hamiltonian Monte Carlo for densities close to a standard normal, in which about a quarter of a period
// gives an independent draw. A trajectory that loses too much energy is retaken in smaller steps,
// reversibly, as in WALNUTS (Bou-Rabee and others, 2025). A divergence is one that no refinement could
// follow.
class Hmc {
 public:
  static constexpr int mostHalvings = 8;

  // How long a trajectory lasts, as an angle.
  static double meanTime(size_t dimension);

  Hmc(LogDensity density, std::span<const double> start);

  // Whether the density and its gradient are finite here. If not, no transition can leave.
  bool canMove() const;

  // The step size is the longest that a trajectory's steps may be on average. A transition cut short by the
  // stop token is not a valid draw.
  Transition transition(double stepSize, Random& random, const std::stop_token& stop = {});

  std::span<const double> position() const { return current_.position; }
  std::span<const double> gradient() const { return current_.gradient; }
  // Whether the density was last evaluated there, so that its working can be used again.
  bool evaluatedLast() const { return evaluatedLast_; }

 private:
  struct Trajectory;

  // Whether it kept the energy.
  bool follow(const PhasePoint& from, int halvings, Trajectory& trajectory, PhasePoint& to);

  LogDensity density_;
  PhasePoint current_;
  PhasePoint proposed_;
  PhasePoint retraced_;
  bool evaluatedLast_ = true;
};

}  // namespace rinkside
