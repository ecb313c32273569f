// Helpers for vector kernels. Highway compiles a kernel's file once per instruction set, and
// this guard lets the header in each time.
#if defined(RINKSIDE_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RINKSIDE_SIMD_INL_H
#undef RINKSIDE_SIMD_INL_H
#else
#define RINKSIDE_SIMD_INL_H
#endif

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>
#include <type_traits>

#include "engine/math/wanted.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;
using Vector = hn::Vec<Doubles>;

constexpr int maxLanes = static_cast<int>(hn::MaxLanes(Doubles()));

HWY_INLINE int lanes() {
  return static_cast<int>(hn::Lanes(Doubles()));
}

HWY_INLINE Vector splat(double value) {
  return hn::Set(Doubles(), value);
}

HWY_INLINE double sumOf(Vector values) {
  return hn::GetLane(hn::SumOfLanes(Doubles(), values));
}

HWY_INLINE Vector vectorLog(Vector values) {
  return hn::Log(Doubles(), values);
}

// Highway's Exp is valid only up to 706.
HWY_INLINE Vector vectorExp(Vector values) {
  return hn::Exp(Doubles(), hn::Min(hn::Max(values, splat(-700)), splat(700)));
}

HWY_INLINE Vector loadFloats(const float* values) {
  return hn::PromoteTo(Doubles(), hn::LoadU(hn::Rebind<float, Doubles>(), values));
}

// A full vector's worth of consecutive elements.
struct WholeSlice {
  int offset;

  HWY_INLINE Vector load(const double* values, double /*padding*/ = 0) const {
    return hn::LoadU(Doubles(), values + offset);
  }
  HWY_INLINE Vector load(const float* values) const { return loadFloats(values + offset); }
  HWY_INLINE void store(Vector result, double* values) const {
    hn::StoreU(result, Doubles(), values + offset);
  }
  static HWY_INLINE Vector keep(Vector values) { return values; }
};

// The few elements left at the end; the missing lanes read as the padding, and `keep` zeroes them.
struct LastSlice {
  int offset;
  int count;

  template <class Number>
  HWY_INLINE Vector load(const Number* values, double padding = 0) const {
    HWY_ALIGN double padded[maxLanes];
    for (int lane = 0; lane < maxLanes; ++lane) padded[lane] = lane < count ? values[offset + lane] : padding;
    return hn::Load(Doubles(), padded);
  }
  HWY_INLINE void store(Vector result, double* values) const {
    HWY_ALIGN double padded[maxLanes];
    hn::Store(result, Doubles(), padded);
    for (int lane = 0; lane < maxLanes && lane < count; ++lane) values[offset + lane] = padded[lane];
  }
  HWY_INLINE Vector keep(Vector values) const {
    return hn::IfThenElseZero(hn::FirstN(Doubles(), count), values);
  }
};

template <class Body>
HWY_INLINE void forEachSlice(int count, const Body& body) {
  int offset = 0;
  for (; offset + lanes() <= count; offset += lanes()) body(WholeSlice{offset});
  if (offset < count) body(LastSlice{offset, count - offset});
}

// The same for a density. The body is told whether to add up its value, at compile time, so that a loop for
// the gradient alone has no logarithms in it.
template <class Body>
HWY_INLINE void forEachSlice(int count, Wanted wanted, const Body& body) {
  int offset = 0;
  for (; wanted == Wanted::Gradient && offset + lanes() <= count; offset += lanes())
    body(WholeSlice{offset}, std::false_type());
  for (; offset + lanes() <= count; offset += lanes()) body(WholeSlice{offset}, std::true_type());
  if (offset < count) body(LastSlice{offset, count - offset}, std::true_type());
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
