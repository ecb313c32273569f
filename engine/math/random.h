#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace rinkside {

// What a random stream is for. Each purpose has its own streams, so one never disturbs another.
enum class Stream : std::uint32_t { Start, Chain, Derived, Replay, Career, Simulation };

// A random stream that is the same with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed, Stream purpose = Stream::Simulation, int index = 0);

  double uniform();
  int below(int count);
  double normal();
  void fillNormal(std::span<double> values);
  double positiveNormal(double mean, double sd);
  int poisson(double mean);
  int binomial(int trials, double chance);
  // Replaces the concentrations by one draw of shares.
  void dirichlet(std::span<double> values);

 private:
  std::mt19937_64 engine_;
};

}  // namespace rinkside
