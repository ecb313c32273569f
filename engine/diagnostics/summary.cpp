#include "engine/diagnostics/summary.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/diagnostics/mixing.h"
#include "engine/math/scalar.h"
#include "engine/math/special.h"

namespace rinkside {
namespace {

// An integer that sorts as the value does in single precision, in which draws are stored.
std::uint32_t orderedBits(double value) {
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
  return bits ^ ((bits >> 31U) * 0x7fffffffU | 0x80000000U);
}

}  // namespace

Summariser::Summariser(int chains, int perChain)
    : chains_(chains),
      perChain_(perChain),
      halves_(static_cast<size_t>(perChain / 2) * 2 * chains),
      keys_(halves_.size()),
      sorted_(halves_.size()),
      places_(halves_.size()),
      firstTied_(halves_.size()),
      scratch_(halves_.size()) {
  std::vector<double> scores(2 * halves_.size() - 1);
  for (int doubled = 0; doubled < sizeOf(scores); ++doubled) {
    scores[doubled] = normalQuantile((doubled / 2.0 + 0.625) / (sizeOf(halves_) + 0.25));
  }
  normalScores_ = std::make_shared<const std::vector<double>>(std::move(scores));
}

void Summariser::sortHalves() {
  for (size_t place = 0; place < halves_.size(); ++place) {
    keys_[place] = (std::uint64_t{orderedBits(halves_[place])} << 32U) | place;
  }
  thread_local const hwy::Sorter sorter;
  sorter(keys_.data(), keys_.size(), hwy::SortAscending());
  for (size_t rank = 0; rank < keys_.size(); ++rank) {
    places_[rank] = static_cast<std::uint32_t>(keys_[rank]);
    sorted_[rank] = halves_[places_[rank]];
  }
}

// Distances from the median are two sorted runs already, so they are merged from the outside in.
void Summariser::foldAroundMedian() {
  const double median = quantile(sorted_, 0.5);
  int low = 0;
  int high = sizeOf(sorted_) - 1;
  for (int rank = high; rank >= 0; --rank) {
    const double below = median - sorted_[low];
    const double above = sorted_[high] - median;
    const int takeLow = below > above ? 1 : 0;
    scratch_[rank] = std::max(below, above);
    places_[rank] = static_cast<std::uint32_t>(keys_[high + takeLow * (low - high)]);
    low += takeLow;
    high -= 1 - takeLow;
  }
  sorted_.swap(scratch_);
}

void Summariser::scoreRanks() {
  // A chain that stays put repeats a value, so ties are too common and too irregular to branch on.
  const int count = sizeOf(sorted_);
  for (int rank = 1, first = 0; rank < count; ++rank) {
    first = std::max(first, rank * static_cast<int>(sorted_[rank] != sorted_[rank - 1]));
    firstTied_[rank] = first;
  }
  for (int rank = count - 1, last = rank; rank >= 0; --rank) {
    scratch_[places_[rank]] = (*normalScores_)[firstTied_[rank] + last];
    last = std::min(last, rank - 1 + count * (rank - firstTied_[rank] > 0 ? 1 : 0));
  }
}

double Summariser::essBelow(double threshold) {
  std::ranges::transform(halves_, scratch_.begin(),
                         [=](double value) { return value <= threshold ? 1.0 : 0.0; });
  return mixingOf(scratch_, 2 * chains_).ess;
}

Summary Summariser::operator()(std::span<const double> draws) {
  const int half = perChain_ / 2;
  auto next = halves_.begin();
  for (auto chain = draws.begin(); chain != draws.end(); chain += perChain_) {
    next = std::copy_n(chain + perChain_ - half, half, std::copy_n(chain, half, next));
  }
  sortHalves();

  // Splitting chains of odd length leaves out their middle draws, but intervals use them.
  std::vector<double> withMiddles;
  if (perChain_ % 2 == 1) {
    withMiddles.assign(draws.begin(), draws.end());
    sortAscending(withMiddles);
  }
  const std::span<const double> all = withMiddles.empty() ? sorted_ : withMiddles;

  Summary summary;
  summary.mean = meanOf(draws);
  summary.sd = std::sqrt(varianceOf(draws));
  summary.hdi = highestDensity(all, outerMass);
  summary.essTail = std::min(essBelow(quantile(all, 0.05)), essBelow(quantile(all, 0.95)));
  scoreRanks();
  const Mixing bulk = mixingOf(scratch_, 2 * chains_);
  summary.essBulk = bulk.ess;
  foldAroundMedian();
  scoreRanks();
  summary.rhat = std::max(bulk.rhat, rhatOf(scratch_, 2 * chains_));
  summary.mcse = summary.sd / std::sqrt(mixingOf(halves_, 2 * chains_).ess);
  return summary;
}

}  // namespace rinkside
