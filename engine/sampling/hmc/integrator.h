#pragma once

#include <cstddef>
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

// A kick, and the rotation that follows it. Both are in units of time, which is an angle.
struct Step {
  double kick = 0;
  double angle = 0;
};

// Evenly spaced kicks lose nearly all their energy at a trajectory's two ends, so the end steps are shorter.
// Gives the step at `index`, from 0 to `steps`; the last is a kick alone. There are at least two steps.
Step stepAt(int index, int steps, double time);

// `from` and `to` may be one point. The gradient must be evaluated again afterwards.
void kickAndRotate(const PhasePoint& from, double kick, double angle, PhasePoint& to);
// The last kick, which also sets the energy.
void finishWithKick(double kick, PhasePoint& point);

}  // namespace rinkside
