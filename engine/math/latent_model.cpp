#include "engine/math/latent_model.h"

#include <numeric>
#include <utility>

namespace rinkside {

int Block::cells() const {
  return std::reduce(unitSizes.begin(), unitSizes.end());
}

int LatentModel::addColumns(int count) {
  return std::exchange(columns, columns + count);
}

int LatentModel::addHyper(double start) {
  hypers.push_back({addColumns(1), start});
  return sizeOf(hypers) - 1;
}

int LatentModel::addBlock(Block block) {
  block.firstColumn = addColumns(block.cells());
  return blocks.emplace_back(std::move(block)).firstColumn;
}

void LatentModel::addFactor(std::shared_ptr<const Factor> factor, std::span<const Terms> ownPredictors) {
  const int firstNoise = std::exchange(noiseCount, noiseCount + factor->noiseCount());
  factors.push_back({std::move(factor), predictors.rows(), sizeOf(ownPredictors), firstNoise});
  for (const Terms& row : ownPredictors) predictors.append(row);
}

double LatentModel::logDensity(const Factor::Point& at, const Factor::Gradient& gradient) const {
  double total = 0;
  for (const auto& [factor, first, count, firstNoise] : factors) {
    const auto own = [&, offset = firstNoise, size = factor->noiseCount()](auto noise) {
      return noise.empty() ? noise : noise.subspan(offset, size);
    };
    total +=
        factor->logDensity({at.predictors.subspan(first, count), at.hypers, own(at.noise), at.wanted},
                           {gradient.predictors.subspan(first, count), gradient.hypers, own(gradient.noise)});
  }
  return total;
}

std::vector<CurvatureEntry> LatentModel::curvature(const Factor::Point& at) const {
  std::vector<CurvatureEntry> entries;
  for (const auto& [factor, first, count, firstNoise] : factors) {
    for (const CurvatureEntry& entry : factor->curvature({at.predictors.subspan(first, count), at.hypers})) {
      entries.push_back({first + entry.row, first + entry.column, entry.value});
    }
  }
  return entries;
}

}  // namespace rinkside
