#pragma once

namespace rinkside {

double logGamma(double x);
double normalQuantile(double probability);
double chiSquaredTail(double statistic, int freedom);

struct ValueAndSlope {
  double value = 0;
  double slope = 0;
};

// log Φ(x), accurate in both tails.
ValueAndSlope logNormalCdf(double x);

}  // namespace rinkside
