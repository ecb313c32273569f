#pragma once

#include <cmath>
#include <iterator>

namespace rinkside {

template <class Container>
constexpr int sizeOf(const Container& container) {
  return static_cast<int>(std::size(container));
}

constexpr double square(double x) {
  return x * x;
}

inline double logistic(double x) {
  return 1 / (1 + std::exp(-x));
}

inline double softplus(double x) {
  return x > 0 ? x + std::log1p(std::exp(-x)) : std::log1p(std::exp(x));
}

inline double inverseSoftplus(double y) {
  return y + std::log(-std::expm1(-y));
}

}  // namespace rinkside
