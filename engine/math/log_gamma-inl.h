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

// From Stirling's series at x + 6 and the product x (x + 1) … (x + 5), with an error below 1e-11:
//     log Γ(x) = (shifted − ½) log shifted − log product + gammaRest + a constant
//     ψ(x) = log shifted + digammaRest
struct ShiftedGamma {
  HWY_INLINE explicit ShiftedGamma(Vector x) {
    shifted = x + splat(6);
    const Vector paired = x * (x + splat(5));
    product = paired * (paired + splat(4)) * (paired + splat(6));
    const Vector productSlope =
        hn::MulAdd(hn::MulAdd(splat(3), paired, splat(20)), paired, splat(24)) * (x + x + splat(5));
    const Vector both = splat(1) / (shifted * product);
    const Vector r = inverseShifted = both * product;
    const Vector r2 = r * r;

    inverseProduct = both * shifted;
    gammaRest = r * series(r2, 1. / 12, -1. / 360, 1. / 1260, -1. / 1680, 1. / 1188) - x;
    digammaRest = splat(-0.5) * r - r2 * series(r2, 1. / 12, -1. / 120, 1. / 252, -1. / 240, 1. / 132) -
                  productSlope * inverseProduct;
  }

  static HWY_INLINE Vector series(Vector x, double c0, double c1, double c2, double c3, double c4) {
    const Vector high = hn::MulAdd(hn::MulAdd(splat(c4), x, splat(c3)), x, splat(c2));
    return hn::MulAdd(hn::MulAdd(high, x, splat(c1)), x, splat(c0));
  }

  Vector product;
  Vector inverseProduct;
  Vector shifted;
  Vector inverseShifted;
  Vector gammaRest;
  Vector digammaRest;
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
  const Vector logRatio = hn::Log1p(Doubles(), count * low.inverseShifted);
  const Vector value = (high.shifted - splat(0.5)) * logRatio + count * vectorLog(low.shifted) +
                       high.gammaRest - low.gammaRest + vectorLog(low.product * high.inverseProduct);
  return {hn::IfThenZeroElse(none, value),
          hn::IfThenZeroElse(none, safeStart * (logRatio + high.digammaRest - low.digammaRest))};
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
