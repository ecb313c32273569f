#pragma once

#include <cstdint>

namespace rinkside {

// Projects store these numbers.
enum class TrajectoryEnd : std::uint8_t {
  Completed,
  Divergent,     // no refinement kept the energy; the draws may be biased
  Irreversible,  // it was refined and could not be retraced, so the chain stayed; the draw is exact
  Unrecorded     // any but a divergence, in a fit saved by release 0.1.0
};

// How the sampler reached one draw.
struct Transition {
  bool divergent() const { return end == TrajectoryEnd::Divergent; }

  double logDensity = 0;
  double energy = 0;
  double acceptance = 0;  // the chance of moving; 0 for a trajectory that had to be refined
  double stepSize = 0;
  int halvings = 0;  // of its steps
  int gradients = 0;
  TrajectoryEnd end = TrajectoryEnd::Completed;
};

}  // namespace rinkside
