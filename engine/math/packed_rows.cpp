#include "engine/math/packed_rows.h"

#include <algorithm>

namespace rinkside {
namespace {

// In units of the time one scattered term takes.
constexpr double costPerDenseValue = 0.15;
constexpr double costPerRun = 3;

struct Stretch {
  int first = 0;
  int end = 0;
};

// The maximum-subarray scan, over the time saved by storing terms densely.
Stretch bestStretch(std::span<const Term> row) {
  Stretch best;
  double bestSaving = costPerRun;
  double saving = 0;
  for (int first = 0, index = 0; index < sizeOf(row); ++index) {
    if (index > 0) saving -= costPerDenseValue * (row[index].column - row[index - 1].column);
    if (saving <= 0) {
      first = index;
      saving = 0;
    }
    saving += 1;
    if (saving > bestSaving) {
      bestSaving = saving;
      best = {first, index + 1};
    }
  }
  return best;
}

}  // namespace

void PackedRows::append(std::span<const Term> row) {
  Run run{.offset = sizeOf(runValues_)};
  if (const Stretch stretch = bestStretch(row); stretch.end > 0) {
    run.firstColumn = row[stretch.first].column / alignment * alignment;
    run.length = (row[stretch.end - 1].column / alignment + 1) * alignment - run.firstColumn;
  }
  runValues_.resize(runValues_.size() + run.length);
  Terms rest;
  for (const Term& term : row) {
    const int inRun = term.column - run.firstColumn;
    if (inRun >= 0 && inRun < run.length) {
      runValues_[run.offset + inRun] = term.weight;
    } else {
      rest.push_back(term);
    }
  }
  while (rest.size() % termsAtOnce != 0) rest.push_back({rest.back().column, 0});
  scattered_.append(rest);
  runs_.push_back(run);
}

PackedRows PackedRows::reversed() const {
  PackedRows result;
  result.runValues_.reserve(runValues_.size());
  for (int row = sizeOf(runs_) - 1; row >= 0; --row) {
    const Run& run = runs_[row];
    result.scattered_.append(scattered_[row]);
    result.runs_.push_back({run.firstColumn, run.length, sizeOf(result.runValues_)});
    result.runValues_.insert(result.runValues_.end(), runValues(run), runValues(run) + run.length);
  }
  return result;
}

double PackedRows::dot(int row, std::span<const double> values) const {
  double total = 0;
  for (const Term& term : scattered_[row]) total += term.weight * values[term.column];
  const Run& dense = runs_[row];
  for (int i = 0; i < std::min(dense.length, sizeOf(values) - dense.firstColumn); ++i) {
    total += runValues(dense)[i] * values[dense.firstColumn + i];
  }
  return total;
}

}  // namespace rinkside
