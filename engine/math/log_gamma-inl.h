// Included once per instruction set; see simd-inl.h.
#if defined(RINKSIDE_LOG_GAMMA_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RINKSIDE_LOG_GAMMA_INL_H
#undef RINKSIDE_LOG_GAMMA_INL_H
#else
#define RINKSIDE_LOG_GAMMA_INL_H
#endif

#include "engine/math/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

// log Γ(x) = stirling − log product and ψ(x) = digamma, from Stirling's series at x + 6 and the
// product x (x + 1) … (x + 5). The error is below 1e-11, apart from a constant in log Γ.
struct ShiftedGamma {
  HWY_INLINE explicit ShiftedGamma(Vector x) {
    const Vector shifted = x + splat(6);
    const Vector paired = x * (x + splat(5));
    product = paired * (paired + splat(4)) * (paired + splat(6));
    const Vector productSlope =
        hn::MulAdd(hn::MulAdd(splat(3), paired, splat(20)), paired, splat(24)) * (x + x + splat(5));
    const Vector both = splat(1) / (shifted * product);
    const Vector r = both * product;
    const Vector r2 = r * r;
    const Vector logShifted = vectorLog(shifted);
    inverseProduct = both * shifted;
    stirling = hn::MulAdd(shifted - splat(0.5), logShifted,
                          r * series(r2, 1. / 12, -1. / 360, 1. / 1260, -1. / 1680, 1. / 1188) - x);
    digamma = logShifted - splat(0.5) * r -
              r2 * series(r2, 1. / 12, -1. / 120, 1. / 252, -1. / 240, 1. / 132) -
              productSlope * inverseProduct;
  }

  static HWY_INLINE Vector series(Vector x, double c0, double c1, double c2, double c3, double c4) {
    const Vector high = hn::MulAdd(hn::MulAdd(splat(c4), x, splat(c3)), x, splat(c2));
    return hn::MulAdd(hn::MulAdd(high, x, splat(c1)), x, splat(c0));
  }

  Vector product;
  Vector inverseProduct;
  Vector stirling;
  Vector digamma;
};

struct Rising {
  Vector value;
  Vector byLog;  // the slope in log start
};

// log Γ(start + count) − log Γ(start), which is exactly zero for a count of zero.
HWY_INLINE Rising logRising(Vector start, Vector count) {
  const Vector safeStart = hn::Min(hn::Max(start, splat(1e-200)), splat(1e12));
  const ShiftedGamma low(safeStart);
  const ShiftedGamma high(safeStart + count);
  const auto none = count == splat(0);
  return {
      hn::IfThenZeroElse(none, high.stirling - low.stirling + vectorLog(low.product * high.inverseProduct)),
      hn::IfThenZeroElse(none, safeStart * (high.digamma - low.digamma))};
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
