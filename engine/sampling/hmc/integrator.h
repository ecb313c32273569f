#pragma once

#include <cstddef>
#include <span>
#include <vector>

// A split integrator: the standard normal part of the motion is an exact rotation, and only the rest of the
// force is applied as kicks. The nearer the density is to a standard normal, the fewer kicks it takes.
namespace rinkside {

struct PhasePoint {
  explicit PhasePoint(size_t dimension) : position(dimension), momentum(dimension), gradient(dimension) {}

  std::vector<double> position;
  std::vector<double> momentum;
  std::vector<double> gradient;
  double logDensity = 0;
  double energy = 0;
};

// When a kick comes, and for how long it stands, as shares of a leg's time.
struct Kick {
  double at = 0;
  double weight = 0;
};

// The kicks add up a small force along the rotation, which is a quadrature, so they come at Gauss-Lobatto
// nodes (Laskar and Robutel, 2001). Evenly spaced ones would lose several times as much energy.
constexpr int mostStepsInALeg = 8;
std::span<const Kick> kicksOfALeg(int steps);

// `from` and `to` may be one point. The gradient must be evaluated again afterwards.
void kickAndRotate(const PhasePoint& from, double kick, double angle, PhasePoint& to);
// The last kick, which also sets the energy.
void finishWithKick(double kick, PhasePoint& point);

}  // namespace rinkside
