#include "engine/diagnostics/mixing.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/diagnostics/intervals.h"
#include "engine/math/scalar.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

class CentredChains {
 public:
  CentredChains(std::span<double> values, int chains) : values_(values), length_(sizeOf(values) / chains) {
    std::vector<double> means(chains);
    for (int chain = 0; chain < chains; ++chain) {
      const std::span<double> own = values.subspan(static_cast<size_t>(chain) * length_, length_);
      const double mean = means[chain] = meanOf(own);
      for (double& value : own) value -= mean;
    }
    const double biased = autocovariance(0);
    within_ = biased * length_ / (length_ - 1);
    pooled_ = biased + varianceOf(means);
  }

  bool constant() const { return pooled_ < 1e-300; }
  double rhat() const { return constant() ? 1 : std::sqrt(pooled_ / within_); }

  // Geyer's initial monotone sequence. Good chains end it within a few lags, so direct sums beat an FFT.
  double ess() const {
    const double draws = sizeOf(values_);
    if (constant()) return draws;
    double even = 1;
    double pair = even + autocorrelation(1);
    double ceiling = pair;
    double time = -1;
    for (int lag = 2; lag < length_ - 2 && pair > 0; lag += 2) {
      ceiling = std::min(ceiling, pair);
      time += 2 * ceiling;
      even = autocorrelation(lag);
      pair = even + autocorrelation(lag + 1);
    }
    if (even > 0 || pair >= 0) time += even;
    return draws / std::max(time, 1 / std::log10(draws));
  }

 private:
  double autocovariance(int lag) const {
    double total = 0;
    for (int first = 0; first < sizeOf(values_); first += length_) {
      total += dot(values_.subspan(first, length_ - lag), values_.subspan(first + lag, length_ - lag));
    }
    return total / sizeOf(values_);
  }

  double autocorrelation(int lag) const { return 1 - (within_ - autocovariance(lag)) / pooled_; }

  std::span<double> values_;
  int length_;
  double within_ = 0;
  double pooled_ = 0;
};

}  // namespace

double rhatOf(std::span<double> values, int chains) {
  return CentredChains(values, chains).rhat();
}

Mixing mixingOf(std::span<double> values, int chains) {
  const CentredChains centred(values, chains);
  return {centred.rhat(), centred.ess()};
}

}  // namespace rinkside
