#include "engine/diagnostics/chain_checks.h"

#include <algorithm>
#include <numeric>

#include "engine/diagnostics/intervals.h"
#include "engine/math/scalar.h"

namespace rinkside {

std::vector<RankShares> rankSharesOf(std::span<const double> values, int chains) {
  std::vector<int> order(values.size());
  std::ranges::iota(order, 0);
  std::ranges::sort(order, {}, [&](int draw) { return values[draw]; });
  const int length = sizeOf(values) / chains;
  std::vector<RankShares> shares(chains);
  for (size_t rank = 0; rank < order.size(); ++rank)
    shares[order[rank] / length][rank * RankShares().size() / order.size()] += 1.0 / length;
  return shares;
}

Energies energiesOf(std::span<const double> values, int chains) {
  const double mean = meanOf(values);
  Energies energies;
  for (int draw = 0; draw < sizeOf(values); ++draw) {
    energies.levels.push_back(values[draw] - mean);
    if (draw % (sizeOf(values) / chains) > 0) energies.steps.push_back(values[draw] - values[draw - 1]);
  }
  sortAscending(energies.levels);
  sortAscending(energies.steps);
  return energies;
}

}  // namespace rinkside
