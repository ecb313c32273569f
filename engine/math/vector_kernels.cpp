#include "engine/math/vector_kernels.h"

#include <algorithm>

#include "engine/math/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/math/vector_kernels.cpp"
#include <hwy/foreach_target.h>

#include "engine/math/simd-inl.h"

#include <hwy/contrib/dot/dot-inl.h>

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

double dot(std::span<const double> a, std::span<const double> b) {
  return hn::Dot::Compute<0>(Doubles(), a.data(), b.data(), a.size());
}

double sum(std::span<const double> values) {
  Vector total = splat(0);
  forEachSlice(sizeOf(values), [&](auto slice) HWY_ATTR { total += slice.load(values.data()); });
  return sumOf(total);
}

double sumOfSquares(std::span<const double> values, double around) {
  Vector total = splat(0);
  forEachSlice(sizeOf(values), [&](auto slice) HWY_ATTR {
    const Vector deviation = slice.load(values.data(), around) - splat(around);
    total = hn::MulAdd(deviation, deviation, total);
  });
  return sumOf(total);
}

void exponentiate(std::span<double> values) {
  forEachSlice(sizeOf(values), [&](auto slice) HWY_ATTR {
    slice.store(vectorExp(slice.load(values.data())), values.data());
  });
}

double sumOfLogs(std::span<const double> values, double slope) {
  Vector total = splat(0);
  forEachSlice(sizeOf(values), [&](auto slice) HWY_ATTR {
    total += vectorLog(hn::MulAdd(splat(slope), slice.load(values.data()), splat(1)));
  });
  return sumOf(total);
}

double logSumExp(std::span<const double> values) {
  const double largest = *std::ranges::max_element(values);
  Vector total = splat(0);
  forEachSlice(sizeOf(values), [&](auto slice) HWY_ATTR {
    total += slice.keep(vectorExp(slice.load(values.data()) - splat(largest)));
  });
  return largest + std::log(sumOf(total));
}

void addScaled(double weight, std::span<const float> values, std::span<double> result) {
  for (size_t i = 0; i < values.size(); ++i) result[i] += weight * values[i];
}

const char* instructionSet() {
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rinkside {

HWY_EXPORT(dot);
HWY_EXPORT(sum);
HWY_EXPORT(sumOfSquares);
HWY_EXPORT(exponentiate);
HWY_EXPORT(sumOfLogs);
HWY_EXPORT(logSumExp);
HWY_EXPORT(addScaled);
HWY_EXPORT(instructionSet);

double dot(std::span<const double> a, std::span<const double> b) {
  return HWY_DYNAMIC_DISPATCH(dot)(a, b);
}

double sum(std::span<const double> values) {
  return HWY_DYNAMIC_DISPATCH(sum)(values);
}

double sumOfSquares(std::span<const double> values, double around) {
  return HWY_DYNAMIC_DISPATCH(sumOfSquares)(values, around);
}

void exponentiate(std::span<double> values) {
  HWY_DYNAMIC_DISPATCH(exponentiate)(values);
}

double sumOfLogs(std::span<const double> values, double slope) {
  return HWY_DYNAMIC_DISPATCH(sumOfLogs)(values, slope);
}

double logSumExp(std::span<const double> values) {
  return HWY_DYNAMIC_DISPATCH(logSumExp)(values);
}

void addScaled(double weight, std::span<const float> values, std::span<double> result) {
  HWY_DYNAMIC_DISPATCH(addScaled)(weight, values, result);
}

const char* instructionSet() {
  return HWY_DYNAMIC_DISPATCH(instructionSet)();
}

}  // namespace rinkside
#endif
