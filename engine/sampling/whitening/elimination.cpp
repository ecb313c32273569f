#include "engine/sampling/whitening/elimination.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

using Row = std::vector<MatrixEntry>;  // by slot

// A row this long begins a dense triangle that takes minutes to factorise, and 10 ms for each gradient.
constexpr size_t longestRow = 5000;

// How much a row's weak entries may add up to. See `strongFrom`.
constexpr double weakBudget = 1;
constexpr int fewestCellsToThin = 100;
// Hubs are the cells of the small blocks. Up to this, tying every two adds under a tenth to a gradient.
constexpr int hubPairsPerCell = 10;

// A dense row that remembers which of its entries are in use.
class Accumulator {
 public:
  explicit Accumulator(int size) : values_(size + PackedRows::alignment), listed_(size) {}

  void add(int slot, double value) {
    if (std::exchange(listed_[slot], 1) == 0) slots_.push_back(slot);
    values_[slot] += value;
  }

  // Only the part of the row before `end`.
  void add(double weight, const PackedRows& rows, int row, int end) {
    for (const Term& term : rows.scattered()[row]) {
      if (term.column < end) add(term.column, weight * term.weight);
    }
    const PackedRows::Run& run = rows.run(row);
    const int length = std::min(run.length, end - run.firstColumn);
    if (length <= 0) return;
    addScaled(weight, {rows.runValues(run), static_cast<size_t>(length)},
              std::span(values_).subspan(run.firstColumn));
    denseFirst_ = std::min(denseFirst_, run.firstColumn);
    denseEnd_ = std::max(denseEnd_, run.firstColumn + length);
  }

  Row take() {
    for (int slot = denseFirst_; slot < denseEnd_; ++slot) {
      if (values_[slot] != 0) add(slot, 0);
    }
    std::ranges::sort(slots_);
    Row row;
    for (const int slot : slots_) {
      row.push_back({slot, std::exchange(values_[slot], 0)});
      listed_[slot] = 0;
    }
    slots_.clear();
    denseFirst_ = sizeOf(values_);
    denseEnd_ = 0;
    return row;
  }

 private:
  std::vector<double> values_;
  std::vector<int> listed_;
  std::vector<int> slots_;
  int denseFirst_ = sizeOf(values_);
  int denseEnd_ = 0;
};

// The covariance of an exchangeable unit is diag(own) + gain × shared sharedᵀ.
struct Covariance {
  Covariance(std::span<const double> curvature, const double* ones, Precision prior) {
    double total = 0;
    for (int cell = 0; cell < sizeOf(curvature); ++cell) {
      own.push_back(1 / (curvature[cell] + prior.contrast));
      shared.push_back(own.back() * ones[cell]);
      total += ones[cell] * shared.back() * (curvature[cell] + prior.mean);
    }
    gain = (prior.contrast - prior.mean) / total;
  }

  std::vector<double> diagonal() const {
    std::vector<double> variances;
    for (int cell = 0; cell < sizeOf(own); ++cell)
      variances.push_back(own[cell] + gain * square(shared[cell]));
    return variances;
  }

  std::vector<double> own;
  std::vector<double> shared;
  double gain = 0;
};

// A walk's cells move together, so the diagonal of their covariance would much understate how far they give
// way to a lasting pull. These are exact for a pull that is the same throughout: the walk's response to it,
// for each unit of curvature.
std::vector<double> walkVariances(std::span<const double> curvature, std::span<const Precision> steps) {
  std::vector<double> gains(curvature.size());
  std::vector<double> responses(curvature.size());
  double laterPrecision = 0;
  double laterPull = 0;
  for (int cell = sizeOf(curvature) - 1; cell >= 0; --cell) {
    const double known = curvature[cell] + laterPrecision;
    const double variance = 1 / (steps[cell].contrast + known);
    gains[cell] = steps[cell].carry * steps[cell].contrast * variance;
    responses[cell] = variance * (curvature[cell] + laterPull);
    laterPull = gains[cell] * (curvature[cell] + laterPull);
    laterPrecision = steps[cell].carry * gains[cell] * known;
  }
  for (int cell = 1; cell < sizeOf(curvature); ++cell) responses[cell] += gains[cell] * responses[cell - 1];
  // A cell with next to no data must not blow rounding errors up, nor leave its neighbours no curvature at
  // all.
  constexpr double fullestResponse = 0.99;
  const double widest = sizeOf(curvature) / steps.front().contrast;
  for (int cell = 0; cell < sizeOf(curvature); ++cell)
    responses[cell] = std::min(std::min(responses[cell], fullestResponse) / curvature[cell], widest);
  return responses;
}

// By slot. It is infinite for a flat prior, and taken as that for a small block, whose fill costs little.
std::vector<double> priorSdsOf(const Layout& layout, std::span<const Precision> precisions) {
  std::vector<int> blockSizes;
  for (const Block& block : layout.model->blocks) blockSizes.push_back(block.cells());
  const int leastLarge = std::max(fewestCellsToThin, std::ranges::max(blockSizes) / 3);
  std::vector<double> sds(layout.size(), HUGE_VAL);
  for (const Unit& unit : layout.units) {
    if (blockSizes[layout.priorClasses[unit.priorClass].block] < leastLarge) continue;
    const Precision prior = precisions[unit.priorClass];
    double variance = 1 / prior.contrast;
    if (!unit.isWalk && unit.size > 1) variance = ((unit.size - 1) * variance + 1 / prior.mean) / unit.size;
    for (int cell = unit.first; cell < unit.end(); ++cell) sds[layout.slotOf[cell]] = std::sqrt(variance);
  }
  return sds;
}

// Eliminating a cell ties every two of its neighbours together. Between two weak ones that is left out, which
// keeps the rest positive definite (Tismenetsky, 1991). Entries are weak, smallest first, while all that they
// would pass on is slight beside their neighbours' priors. Returns the size from which they are strong.
double strongFrom(std::vector<double> sizes) {
  std::erase_if(sizes, [](double size) { return !(square(size) <= weakBudget); });
  std::ranges::sort(sizes);
  double total = 0;
  for (const double size : sizes) {
    total += size;
    if (square(total) > weakBudget) return size;
  }
  return std::sqrt(weakBudget);
}

class Elimination {
 public:
  Elimination(const Layout& layout, const MatrixRows& curvature, std::span<const Precision> precisions)
      : layout_(layout),
        curvature_(curvature),
        priorSds_(priorSdsOf(layout, precisions)),
        cellIn_(layout.size()),
        accumulator_(layout.size()),
        updates_(layout.size()) {
    for (int cell = 0; cell < layout.size(); ++cell) cellIn_[layout.slotOf[cell]] = cell;
    int hubs = 0;
    while (hubs < layout.size() && std::isinf(priorSds_[layout.slotOf[hubs]])) ++hubs;
    if (square(hubs) <= hubPairsPerCell * layout.size()) amongHubs_.setZero(hubs, hubs);
    result_.curvature.resize(layout.size());
    result_.pull.resize(layout.size());
    result_.ones.resize(layout.size(), 1);
    result_.shapes.resize(layout.units.size());
  }

  void eliminate(const Unit& unit, int unitIndex, std::span<const Precision> prior) {
    const Eigen::MatrixXd own = gather(unit);
    const std::span<double> curvature(&result_.curvature[unit.first], unit.size);
    if (unit.isWalk || own.isDiagonal(1e-12)) {
      std::copy_n(own.diagonal().begin(), unit.size, curvature.begin());
    } else {
      rotate(unit, own, result_.shapes[unitIndex]);
    }
    for (double& value : curvature) value = std::max(value, 1e-12);
    // No variance is above 1 / curvature, which keeps the complement positive semi-definite.
    std::vector<double> variances;
    if (unit.isWalk) {
      variances = walkVariances(curvature, prior);
    } else {
      const Covariance covariance(curvature, &result_.ones[unit.first], prior[0]);
      variances = covariance.diagonal();
      if (unit.size > 1 && !isHub(unit.first)) tieHubs(covariance);
    }
    for (int index = unit.size - 1; index >= 0; --index) keep(rows_[index], variances[index]);
  }

  Conditionals finish() {
    result_.coupling = eliminated_.reversed();
    return std::move(result_);
  }

 private:
  struct Update {
    int row = 0;
    float value = 0;
    bool strong = false;
  };

  bool isHub(int cell) const { return cell < amongHubs_.rows(); }

  void keep(const Row& row, double variance) {
    if (row.size() > longestRow) throw TooEntangled();
    std::vector<double> sizes;
    for (const auto& [slot, value] : row)
      sizes.push_back(value == 0 ? 0 : std::abs(value) * priorSds_[slot] * std::sqrt(std::abs(variance)));
    const double least = strongFrom(sizes);
    Terms all;
    Terms strong;
    for (size_t index = 0; index < row.size(); ++index) {
      const Term& term = all.emplace_back(Term{row[index].column, static_cast<float>(row[index].value)});
      if (sizes[index] >= least) strong.push_back(term);
      updates_[term.column].push_back({sizeOf(weights_), term.weight, sizes[index] >= least});
    }
    eliminated_.append(all);
    strongParts_.append(strong);
    weights_.push_back(-variance);
  }

  // The fill that the diagonal of the unit's covariance leaves out. A team's players give way to it in all
  // their seasons at once, so without this a team of hundreds would seem far better known than it is.
  void tieHubs(const Covariance& covariance) {
    const auto addOuter = [&](Row row, double weight) {
      for (MatrixEntry& entry : row) entry.column = cellIn_[entry.column];
      std::erase_if(row, [&](const MatrixEntry& entry) { return !isHub(entry.column); });
      for (const MatrixEntry& first : row) {
        for (const MatrixEntry& second : row)
          amongHubs_(second.column, first.column) += weight * first.value * second.value;
      }
    };
    for (int cell = 0; cell < sizeOf(rows_); ++cell) {
      addOuter(rows_[cell], covariance.gain * square(covariance.shared[cell]));
      for (const auto& [slot, value] : rows_[cell]) {
        if (isHub(cellIn_[slot])) accumulator_.add(slot, covariance.shared[cell] * value);
      }
    }
    addOuter(accumulator_.take(), -covariance.gain);
  }

  // Forms the unit's rows of the Schur complement, and returns the part inside the unit. Among the
  // cells that one row reaches, slots and positions are in the same order, unless it is a hub's.
  Eigen::MatrixXd gather(const Unit& unit) {
    Eigen::MatrixXd own = Eigen::MatrixXd::Zero(unit.size, unit.size);
    rows_.clear();
    for (int cell = unit.first; cell < unit.end(); ++cell) {
      const int slot = layout_.slotOf[cell];
      for (const auto& [other, value] : curvature_[cell]) {
        if (other <= cell) accumulator_.add(layout_.slotOf[other], value);
      }
      for (int other = 0; isHub(cell) && other <= cell; ++other) {
        if (amongHubs_(other, cell) != 0) accumulator_.add(layout_.slotOf[other], amongHubs_(other, cell));
      }
      const int end = isHub(cell) ? layout_.size() : slot + 1;
      for (const auto& [row, value, strong] : std::exchange(updates_[slot], {}))
        accumulator_.add(weights_[row] * value, strong ? eliminated_ : strongParts_, row, end);
      std::erase_if(rows_.emplace_back(accumulator_.take()), [&](const MatrixEntry& entry) {
        const int other = cellIn_[entry.column];
        if (other >= unit.first && other <= cell) own(cell - unit.first, other - unit.first) = entry.value;
        return other >= unit.first;
      });
    }
    return own.selfadjointView<Eigen::Lower>();
  }

  void rotate(const Unit& unit, const Eigen::MatrixXd& own, Conditionals::UnitShape& shape) {
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(own);
    const Eigen::MatrixXd& basis = solver.eigenvectors();
    shape.rotation = sizeOf(result_.rotations);
    for (const double value : basis.reshaped()) result_.rotations.push_back(value);
    for (const double value : basis.transpose().reshaped()) result_.rotations.push_back(value);
    std::vector<Row> rotated;
    for (int axis = 0; axis < unit.size; ++axis) {
      result_.curvature[unit.first + axis] = solver.eigenvalues()[axis];
      result_.ones[unit.first + axis] = basis.col(axis).sum();
      for (int cell = 0; cell < unit.size; ++cell) {
        for (const auto& [slot, value] : rows_[cell]) accumulator_.add(slot, basis(cell, axis) * value);
      }
      rotated.push_back(accumulator_.take());
    }
    rows_ = std::move(rotated);
  }

  const Layout& layout_;
  const MatrixRows& curvature_;
  std::vector<double> priorSds_;
  std::vector<int> cellIn_;    // by slot
  Eigen::MatrixXd amongHubs_;  // the first cells; empty if there are too many
  Accumulator accumulator_;
  std::vector<Row> rows_;  // of the unit in hand
  PackedRows eliminated_;  // last cell first, as are the weights of their outer products
  PackedRows strongParts_;
  std::vector<double> weights_;
  std::vector<std::vector<Update>>
      updates_;  // by slot: the eliminated rows that reach it, and their values there
  Conditionals result_;
};

}  // namespace

Conditionals eliminate(const Layout& layout, const MatrixRows& curvature,
                       std::span<const Precision> precisions, const std::stop_token& stop) {
  Elimination elimination(layout, curvature, precisions);
  for (int index = sizeOf(layout.units) - 1; index >= 0 && !stop.stop_requested(); --index) {
    const Unit& unit = layout.units[index];
    elimination.eliminate(unit, index, precisions.subspan(unit.priorClass));
  }
  return elimination.finish();
}

}  // namespace rinkside
