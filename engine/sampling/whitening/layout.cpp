#include "engine/sampling/whitening/layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "engine/sampling/whitening/minimum_degree.h"

namespace rinkside {
namespace {

// A sum over a whole block is part of a prior, which the whitening leaves out of its couplings.
std::span<const Term> tiedTogether(std::span<const Term> predictor) {
  constexpr size_t mostTerms = 100;
  return predictor.size() <= mostTerms ? predictor : predictor.first(0);
}

// Which of a block's cells appear together in a predictor.
std::vector<std::vector<int>> neighbours(const Block& block, const SparseRows& predictors) {
  std::vector<std::vector<int>> graph(block.cells());
  std::vector<int> cells;
  for (int row = 0; row < predictors.rows(); ++row) {
    cells.clear();
    for (const Term& term : tiedTogether(predictors[row])) {
      const int cell = term.column - block.firstColumn;
      if (cell >= 0 && cell < sizeOf(graph)) cells.push_back(cell);
    }
    for (const int cell : cells) graph[cell].insert(graph[cell].end(), cells.begin(), cells.end());
  }
  return graph;
}

// Groups cells by what predictors join them to, leaving aside the first blocks, which span all seasons.
std::vector<int> slotsFor(const Layout& layout) {
  std::vector<bool> shared;
  for (const Unit& unit : layout.units) {
    const std::vector<int>& sizes = layout.blockOf(unit).unitSizes;
    const bool allSingle = unit.size == 1 && layout.priorClasses[unit.priorClass].units == sizeOf(sizes);
    shared.resize(unit.end(), (shared.empty() || shared.back()) && (sizes.size() == 1 || allSingle));
  }
  std::vector<int> leader(layout.size());
  std::ranges::iota(leader, 0);
  std::vector<int> order = leader;
  const auto groupOf = [&](int cell) {
    while (leader[cell] != cell) cell = leader[cell] = leader[leader[cell]];
    return cell;
  };
  for (int row = 0; row < layout.predictors.rows(); ++row) {
    int previous = -1;
    for (const Term& term : tiedTogether(layout.predictors[row])) {
      if (shared[term.column]) continue;
      if (previous >= 0) leader[groupOf(term.column)] = groupOf(previous);
      previous = term.column;
    }
  }
  std::ranges::stable_sort(order, {}, [&](int cell) { return shared[cell] ? -1 : groupOf(cell); });
  std::vector<int> slots(order.size());
  for (int slot = 0; slot < sizeOf(order); ++slot) slots[order[slot]] = slot;
  return slots;
}

Precision stepPrecision(const Block& walk, int step, std::span<const double> hypers) {
  const double variance = square(hypers[walk.variance.front().hyper]);
  if (step == 0) return {.contrast = 1 / variance};
  // A step any shorter, against the size of the walk, would be lost in rounding.
  constexpr double leastDecay = 1e-10;
  double decay = leastDecay;
  for (const auto& [hyper, time] : walk.steps[step]) decay += square(hypers[hyper]) * time;
  return {.contrast = -1 / (variance * std::expm1(-2 * decay)), .carry = std::exp(-decay)};
}

void addStepGradient(const Block& walk, int step, std::span<const double> hypers, Precision prior,
                     Precision slope, std::span<double> gradient) {
  const int sigma = walk.variance.front().hyper;
  gradient[sigma] -= 2 * slope.contrast * prior.contrast / hypers[sigma];
  if (step == 0) return;
  const double byDecay =
      -slope.carry * prior.carry - 2 * slope.contrast * square(prior.contrast * hypers[sigma] * prior.carry);
  for (const auto& [hyper, time] : walk.steps[step]) gradient[hyper] += 2 * byDecay * hypers[hyper] * time;
}

}  // namespace

Layout::Layout(const LatentModel& latentModel) : model(&latentModel) {
  std::vector<int> blockOrder(model->blocks.size());
  std::ranges::iota(blockOrder, 0);
  std::ranges::stable_sort(blockOrder, {}, [&](int block) {
    return std::pair(model->blocks[block].isWalk(), model->blocks[block].cells());
  });

  for (const int blockIndex : blockOrder) {
    const Block& block = model->blocks[blockIndex];
    std::vector<int> firstCells(block.unitSizes.size());
    std::exclusive_scan(block.unitSizes.begin(), block.unitSizes.end(), firstCells.begin(), 0);
    std::vector<int> order = eliminationOrder(neighbours(block, model->predictors), block.unitSizes);
    std::ranges::reverse(order);

    std::map<int, int> classOfSize;
    for (const int unit : order) {
      const int cells = block.unitSizes[unit];
      const auto [entry, isNew] = classOfSize.try_emplace(cells, sizeOf(priorClasses));
      for (int step = 0; step < (block.isWalk() ? cells : 1); ++step) {
        if (isNew) priorClasses.push_back({blockIndex, block.isWalk() ? 1 : cells, 0, step});
        ++priorClasses[entry->second + step].units;
      }
      units.push_back({size(), cells, entry->second, block.isWalk()});
      for (int cell = 0; cell < cells; ++cell) columns.push_back(block.firstColumn + firstCells[unit] + cell);
    }
  }

  std::vector<int> positions(model->columns);
  for (int position = 0; position < size(); ++position) positions[columns[position]] = position;
  Terms moved;
  for (int row = 0; row < model->predictors.rows(); ++row) {
    moved.clear();
    for (const Term& term : model->predictors[row]) moved.push_back({positions[term.column], term.weight});
    predictors.append(moved);
  }
  design = {predictors, size()};
  slotOf = slotsFor(*this);
}

void Layout::precisions(std::span<const double> hypers, std::span<Precision> result) const {
  for (int index = 0; index < sizeOf(priorClasses); ++index) {
    const auto& [block, cells, count, step] = priorClasses[index];
    if (model->blocks[block].isWalk()) {
      result[index] = stepPrecision(model->blocks[block], step, hypers);
      continue;
    }
    double ofContrast = 0;
    double ofMean = 0;
    for (const VarianceTerm& term : model->blocks[block].variance) {
      const double scale = term.hyper == VarianceTerm::fixed ? 1 : square(hypers[term.hyper]);
      ofContrast += scale * term.own;
      ofMean += scale * std::max(0.0, term.own + cells * term.shared);
    }
    if (cells == 1) ofContrast = ofMean;
    result[index] =
        model->blocks[block].variance.empty() ? Precision{} : Precision{1 / ofContrast, 1 / ofMean};
  }
}

void Layout::addHyperGradient(std::span<const double> hypers, std::span<const Precision> precisions,
                              std::span<const Precision> slopes, std::span<double> gradient) const {
  for (int index = 0; index < sizeOf(priorClasses); ++index) {
    const auto& [block, cells, count, step] = priorClasses[index];
    if (model->blocks[block].isWalk()) {
      addStepGradient(model->blocks[block], step, hypers, precisions[index], slopes[index], gradient);
      continue;
    }
    const double byContrast = -square(precisions[index].contrast) * slopes[index].contrast;
    const double byMean = -square(precisions[index].mean) * slopes[index].mean;
    for (const VarianceTerm& term : model->blocks[block].variance) {
      if (term.hyper == VarianceTerm::fixed) continue;
      const double inMean = std::max(0.0, term.own + cells * term.shared);
      const double inContrast = cells == 1 ? inMean : term.own;
      gradient[term.hyper] += 2 * hypers[term.hyper] * (byContrast * inContrast + byMean * inMean);
    }
  }
}

std::vector<double> Layout::timesPrior(std::span<const Precision> precisions,
                                       std::span<const double> values) const {
  std::vector<double> result(size());
  for (const Unit& unit : units) {
    const double mean = std::reduce(&values[unit.first], &values[unit.first] + unit.size) / unit.size;
    for (int cell = unit.first; cell < unit.end(); ++cell) {
      const Precision prior = precisions[unit.priorClass + (unit.isWalk ? cell - unit.first : 0)];
      if (!unit.isWalk) {
        result[cell] = prior.contrast * (values[cell] - mean) + prior.mean * mean;
      } else if (cell == unit.first) {
        result[cell] = prior.contrast * values[cell];
      } else {
        result[cell] = prior.contrast * (values[cell] - prior.carry * values[cell - 1]);
        result[cell - 1] -= prior.carry * result[cell];
      }
    }
  }
  return result;
}

}  // namespace rinkside
