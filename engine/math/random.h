#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace rinkside {

// What a random stream is for. Each purpose has its own streams, so one never disturbs another.
enum class Stream : std::uint32_t { Start, Chain, Derived, Replay, Unseen, Simulation, Refit };

// A random stream that is the same with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed, Stream purpose = Stream::Simulation, int index = 0);

  double uniform();
  int below(int count);
  double normal();
  void fillNormal(std::span<double> values);
  // Twice as quick for thousands at once, from a stream that this one seeds.
  void fillManyNormals(std::span<double> values);
  double positiveNormal(double mean, double sd);
  int poisson(double mean);
  int binomial(int trials, double chance);
  // Replaces the concentrations by one draw of shares.
  void dirichlet(std::span<double> values);

 private:
  std::mt19937_64 engine_;
};

// The index-th of a stream of random bits (SplitMix64). A simulation that looks its randomness up
// by position gives every other game the same luck when one game's result is changed.
constexpr std::uint64_t randomBitsAt(std::uint64_t key, std::uint64_t index) {
  std::uint64_t bits = key + (index + 1) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

constexpr double uniformAt(std::uint64_t key, std::uint64_t index) {
  return static_cast<double>(randomBitsAt(key, index) >> 11U) * 0x1p-53;
}

}  // namespace rinkside
