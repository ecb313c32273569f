#include "engine/math/special.h"

#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>

namespace rinkside {
namespace {

using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

}  // namespace

double logGamma(double x) {
  return boost::math::lgamma(x, InDoubles());
}

double normalQuantile(double probability) {
  return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, InDoubles());
}

double chiSquaredTail(double statistic, int freedom) {
  return boost::math::gamma_q(freedom / 2.0, statistic / 2, InDoubles());
}

ValueAndSlope logNormalCdf(double x) {
  const double logDensity = -x * x / 2 - std::log(2 * std::numbers::pi) / 2;
  // Below −30, erfc nears underflow and the asymptotic series is exact to rounding.
  const double r = 1 / (x * x);
  const double value = x > -30 ? std::log(std::erfc(-x / std::numbers::sqrt2) / 2)
                               : logDensity - std::log(-x) + std::log1p(-r * (1 - 3 * r * (1 - 5 * r)));
  return {value, std::exp(logDensity - value)};
}

}  // namespace rinkside
