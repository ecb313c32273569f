#include "engine/sampling/hmc/integrator.h"

#include <cmath>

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
HWY_EXPORT(kickAndRotate);
HWY_EXPORT(finishWithKick);

// The constants minimise the error in energy, and hardly differ from model to model. Any symmetric schedule
// leaves the sampler exact.
Step stepAt(int index, int steps, double time) {
  const double endStep = 2.0 / 3 + 0.5 / steps;  // as a share of the others
  constexpr double movedOutward = 0.03;          // from the second kick to the first
  const double angle = time / (steps - 2 + 2 * endStep);
  const auto shareAfter = [&](int kick) {
    if (kick == steps) return 0.0;
    return kick == 0 ? endStep - 0.5 + movedOutward : 0.5 - (kick == steps - 1 ? movedOutward : 0);
  };
  const bool atAnEnd = index == 0 || index == steps - 1;
  return {(shareAfter(index) + shareAfter(steps - index)) * 2 * std::tan(angle / 2),
          index == steps ? 0 : angle * (atAnEnd ? endStep : 1)};
}

void kickAndRotate(const PhasePoint& from, double kick, double angle, PhasePoint& to) {
  HWY_DYNAMIC_DISPATCH(kickAndRotate)(from, kick, angle, to);
}

void finishWithKick(double kick, PhasePoint& point) {
  HWY_DYNAMIC_DISPATCH(finishWithKick)(kick, point);
}

}  // namespace rinkside
#endif
