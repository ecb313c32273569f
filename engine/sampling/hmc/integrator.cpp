#include "engine/sampling/hmc/integrator.h"

#include <array>
#include <cmath>
#include <numbers>

#include "engine/math/scalar.h"
#include "engine/math/special.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sampling/hmc/integrator.cpp"
#include <hwy/foreach_target.h>

#include "engine/math/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

template <class Slice>
HWY_INLINE Vector kickedMomentum(Slice slice, const PhasePoint& point, double kick) {
  const Vector force = slice.load(point.gradient.data()) + slice.load(point.position.data());
  return hn::MulAdd(splat(kick), force, slice.load(point.momentum.data()));
}

void kickAndRotate(const PhasePoint& from, double kick, double angle, PhasePoint& to) {
  const Vector cosine = splat(std::cos(angle));
  const Vector sine = splat(std::sin(angle));
  forEachSlice(sizeOf(from.position), [&](auto slice) HWY_ATTR {
    const Vector position = slice.load(from.position.data());
    const Vector momentum = kickedMomentum(slice, from, kick);
    slice.store(position * cosine + momentum * sine, to.position.data());
    slice.store(momentum * cosine - position * sine, to.momentum.data());
  });
}

void finishWithKick(double kick, PhasePoint& point) {
  Vector squares = splat(0);
  forEachSlice(sizeOf(point.position), [&](auto slice) HWY_ATTR {
    const Vector momentum = kickedMomentum(slice, point, kick);
    slice.store(momentum, point.momentum.data());
    squares = hn::MulAdd(momentum, momentum, squares);
  });
  point.energy = sumOf(squares) / 2 - point.logDensity;
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rinkside {
namespace {

// The nodes are the ends and the turning points of a Legendre polynomial, found by Newton's method.
std::vector<Kick> lobattoRule(int steps) {
  std::vector<Kick> kicks;
  for (int node = 0; node <= steps; ++node) {
    double x = -std::cos(std::numbers::pi * node / steps);
    for (int round = 0; round < 10; ++round)
      x -= (x - legendre(steps - 1, x) / legendre(steps, x)) / (steps + 1);
    kicks.push_back({(x + 1) / 2, 1 / (steps * (steps + 1) * square(legendre(steps, x)))});
  }
  return kicks;
}

}  // namespace

HWY_EXPORT(kickAndRotate);
HWY_EXPORT(finishWithKick);

std::span<const Kick> kicksOfALeg(int steps) {
  static const auto rules = [] {
    std::array<std::vector<Kick>, mostStepsInALeg> all;
    for (int index = 0; index < mostStepsInALeg; ++index) all[index] = lobattoRule(index + 1);
    return all;
  }();
  return rules.at(steps - 1);
}

void kickAndRotate(const PhasePoint& from, double kick, double angle, PhasePoint& to) {
  HWY_DYNAMIC_DISPATCH(kickAndRotate)(from, kick, angle, to);
}

void finishWithKick(double kick, PhasePoint& point) {
  HWY_DYNAMIC_DISPATCH(finishWithKick)(kick, point);
}

}  // namespace rinkside
#endif
