#include "engine/math/random.h"

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cmath>
#include <limits>

namespace rinkside {
namespace {

struct SplitMix {
  using result_type = std::uint64_t;

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
  result_type operator()() { return randomBitsAt(key, index++); }

  std::uint64_t key = 0;
  std::uint64_t index = 0;
};

std::mt19937_64 engineFor(std::uint64_t seed, Stream purpose, int index) {
  std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                      static_cast<std::uint32_t>(purpose), static_cast<std::uint32_t>(index)};
  return std::mt19937_64(words);
}

}  // namespace

Random::Random(std::uint64_t seed, Stream purpose, int index) : engine_(engineFor(seed, purpose, index)) {}

double Random::uniform() {
  return boost::random::uniform_01<double>()(engine_);
}

int Random::below(int count) {
  return boost::random::uniform_int_distribution<int>(0, count - 1)(engine_);
}

double Random::normal() {
  return boost::random::normal_distribution<double>()(engine_);
}

void Random::fillNormal(std::span<double> values) {
  for (double& value : values) value = normal();
}

void Random::fillManyNormals(std::span<double> values) {
  SplitMix bits{engine_()};
  for (double& value : values) value = boost::random::normal_distribution<double>()(bits);
}

double Random::positiveNormal(double mean, double sd) {
  const double bound = -mean / sd;
  if (!(bound > 0)) {
    double z = normal();
    while (z <= bound) z = normal();
    return mean + sd * z;
  }
  // Far in the tail plain rejection never ends; an exponential proposal does (Robert, 1995).
  const double rate = (bound + std::hypot(bound, 2.0)) / 2;
  while (true) {
    const double excess = boost::random::exponential_distribution<double>(rate)(engine_);
    const double gap = bound + excess - rate;
    if (uniform() <= std::exp(-gap * gap / 2)) return sd * excess;
  }
}

int Random::poisson(double mean) {
  return boost::random::poisson_distribution<int>(std::clamp(mean, 1e-300, 1e6))(engine_);
}

int Random::binomial(int trials, double chance) {
  if (trials == 0 || !(chance > 0)) return 0;
  if (chance >= 1) return trials;
  return boost::random::binomial_distribution<int>(trials, chance)(engine_);
}

void Random::dirichlet(std::span<double> values) {
  // On the log scale, because a gamma draw with a tiny shape underflows to zero.
  for (double& value : values) {
    const double shape = std::max(value, 1e-300);
    const double boosted = boost::random::gamma_distribution<double>(shape + 1)(engine_);
    value = std::log(boosted) + std::log1p(-uniform()) / shape;
  }
  const double largest = *std::ranges::max_element(values);
  double total = 0;
  for (double& value : values) total += value = std::exp(value - largest);
  for (double& value : values) value /= total;
}

}  // namespace rinkside
