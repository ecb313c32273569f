#include "engine/sampling/conditionals.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <utility>

namespace rinkside {
namespace {

using Row = std::vector<MatrixEntry>;

// A dense row that remembers which of its entries are in use.
class Accumulator {
 public:
  explicit Accumulator(int size) : values_(size), used_(size) {}

  void add(double weight, const Row& row, int endColumn) {
    for (const auto& [column, value] : row) {
      if (column >= endColumn) break;
      if (used_[column] == 0) columns_.push_back(column);
      used_[column] = 1;
      values_[column] += weight * value;
    }
  }

  Row take() {
    std::ranges::sort(columns_);
    Row row;
    row.reserve(columns_.size());
    for (const int column : columns_) {
      row.push_back({column, std::exchange(values_[column], 0)});
      used_[column] = 0;
    }
    columns_.clear();
    return row;
  }

 private:
  std::vector<double> values_;
  std::vector<int> used_;
  std::vector<int> columns_;
};

std::vector<double> exchangeableVariances(std::span<const double> curvature, const double* ones, Precision prior) {
  double gain = 0;
  for (int cell = 0; cell < sizeOf(curvature); ++cell) {
    gain += square(ones[cell]) * (curvature[cell] + prior.mean) / (curvature[cell] + prior.contrast);
  }
  std::vector<double> variances;
  for (int cell = 0; cell < sizeOf(curvature); ++cell) {
    const double own = 1 / (curvature[cell] + prior.contrast);
    variances.push_back(own - square(own * ones[cell]) * (prior.mean - prior.contrast) / gain);
  }
  return variances;
}

std::vector<double> walkVariances(std::span<const double> curvature, std::span<const Precision> steps) {
  std::vector<double> variances(curvature.size());
  double fromLater = 0;
  for (int cell = sizeOf(curvature) - 1; cell >= 0; --cell) {
    const double known = curvature[cell] + fromLater;
    variances[cell] = 1 / (steps[cell].contrast + known);
    fromLater = square(steps[cell].carry) * steps[cell].contrast * known * variances[cell];
  }
  for (int cell = 1; cell < sizeOf(curvature); ++cell) {
    variances[cell] += square(steps[cell].carry * steps[cell].contrast * variances[cell]) * variances[cell - 1];
  }
  return variances;
}

class Elimination {
 public:
  Elimination(const Layout& layout, const MatrixRows& curvature)
      : curvature_(curvature), accumulator_(layout.size()), rows_(layout.size()), updates_(layout.size()) {
    result_.curvature.resize(layout.size());
    result_.pull.resize(layout.size());
    result_.ones.resize(layout.size(), 1);
    result_.shapes.resize(layout.units.size());
  }

  void eliminate(const Unit& unit, int unitIndex, std::span<const Precision> prior) {
    const Eigen::MatrixXd own = gather(unit);
    if (unit.isWalk || own.isDiagonal(1e-12)) {
      std::copy_n(own.diagonal().begin(), unit.size, &result_.curvature[unit.first]);
    } else {
      rotate(unit, own, result_.shapes[unitIndex]);
    }
    const std::span<double> curvature(&result_.curvature[unit.first], unit.size);
    for (double& value : curvature) value = std::max(value, 1e-12);
    // Using only the diagonal of the unit's covariance keeps the complement positive semi-definite.
    const std::vector<double> variances = unit.isWalk ? walkVariances(curvature, prior)
                                                      : exchangeableVariances(curvature, &result_.ones[unit.first], prior[0]);
    for (int cell = unit.first; cell < unit.end(); ++cell) {
      for (const auto& [column, value] : rows_[cell]) updates_[column].push_back({cell, -variances[cell - unit.first] * value});
    }
  }

  Conditionals finish() {
    Terms terms;
    for (const Row& row : rows_) {
      terms.clear();
      for (const auto& [column, value] : row) terms.push_back({column, static_cast<float>(value)});
      result_.coupling.append(terms);
    }
    return std::move(result_);
  }

 private:
  // Forms the unit's rows of the Schur complement, and returns the part inside the unit.
  Eigen::MatrixXd gather(const Unit& unit) {
    Eigen::MatrixXd own = Eigen::MatrixXd::Zero(unit.size, unit.size);
    for (int cell = unit.first; cell < unit.end(); ++cell) {
      accumulator_.add(1, curvature_[cell], unit.end());
      for (const auto& [later, weight] : std::exchange(updates_[cell], {})) {
        accumulator_.add(weight, rows_[later], unit.end());
      }
      Row& row = rows_[cell] = accumulator_.take();
      for (; !row.empty() && row.back().column >= unit.first; row.pop_back()) {
        own(cell - unit.first, row.back().column - unit.first) = row.back().value;
      }
    }
    return own;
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
        accumulator_.add(basis(cell, axis), rows_[unit.first + cell], unit.first);
      }
      rotated.push_back(accumulator_.take());
    }
    std::ranges::move(rotated, rows_.begin() + unit.first);
  }

  const MatrixRows& curvature_;
  Accumulator accumulator_;
  MatrixRows rows_;
  MatrixRows updates_;  // for each position: the eliminated rows that reach it, and their weights
  Conditionals result_;
};

// About one posterior sd, so that the softplus bends only near zero.
double softeningFor(const Unit& unit, std::span<const double> centre, Precision prior,
                    const Conditionals& conditionals) {
  const auto first = conditionals.curvature.begin() + unit.first;
  const double widestSd = 1 / std::sqrt(*std::min_element(first, first + unit.size) + prior.mean);
  return std::min(widestSd, *std::ranges::min_element(centre.subspan(unit.first, unit.size)));
}

}  // namespace

Conditionals eliminate(const Layout& layout, const MatrixRows& curvature, std::span<const Precision> precisions) {
  Elimination elimination(layout, curvature);
  for (int index = sizeOf(layout.units) - 1; index >= 0; --index) {
    const Unit& unit = layout.units[index];
    elimination.eliminate(unit, index, precisions.subspan(unit.priorClass));
  }
  return elimination.finish();
}

void centreOn(std::span<const double> centre, const Layout& layout, std::span<const Precision> precisions,
              Conditionals& conditionals) {
  std::vector<double> values(centre.begin(), centre.end());
  for (int index = 0; index < sizeOf(layout.units); ++index) {
    const Unit& unit = layout.units[index];
    if (!layout.blockOf(unit).positive) continue;
    const double softening = softeningFor(unit, centre, precisions[unit.priorClass], conditionals);
    conditionals.shapes[index].softening = softening;
    for (int cell = unit.first; cell < unit.end(); ++cell) values[cell] = softening * inverseSoftplus(centre[cell] / softening);
  }
  conditionals.pull = layout.timesPrior(precisions, values);
  for (int index = 0; index < sizeOf(layout.units); ++index) {
    const Unit& unit = layout.units[index];
    const int rotation = conditionals.shapes[index].rotation;
    if (rotation < 0) continue;
    const Eigen::Map<const Eigen::MatrixXd> basis(&conditionals.rotations[rotation], unit.size, unit.size);
    for (double* first : {&values[unit.first], &conditionals.pull[unit.first]}) {
      Eigen::Map<Eigen::VectorXd> own(first, unit.size);
      own = basis.transpose() * own;
    }
  }
  for (int cell = 0; cell < layout.size(); ++cell) {
    conditionals.pull[cell] += conditionals.curvature[cell] * values[cell] + conditionals.coupling.dot(cell, centre);
  }
}

}  // namespace rinkside
