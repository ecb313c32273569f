#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/diagnostics/intervals.h"

namespace rinkside {

struct Summary {
  double mean = 0;
  double sd = 0;
  Interval hdi;  // 95%
  double mcse = 0;
  double essBulk = 0;
  double essTail = 0;
  double rhat = 0;  // rank-normalised and split: the larger of the bulk and the folded
};

// Summarises one parameter after another, as ArviZ does. Each thread needs its own copy.
class Summariser {
 public:
  static constexpr int minimumDraws = 10;  // per chain

  Summariser(int chains, int perChain);

  // The draws are numbered chain by chain.
  Summary operator()(std::span<const double> draws);

 private:
  void sortHalves();
  void foldAroundMedian();
  void scoreRanks();
  double essBelow(double threshold);

  int chains_;
  int perChain_;
  std::shared_ptr<const std::vector<double>> normalScores_;  // by twice the rank, since ties share one
  std::vector<double> halves_;
  std::vector<std::uint64_t> keys_;
  std::vector<double> sorted_;  // with each value's place in `halves_`
  std::vector<std::uint32_t> places_;
  std::vector<int> firstTied_;  // by rank, the lowest rank with the same value
  std::vector<double> scratch_;
};

}  // namespace rinkside
