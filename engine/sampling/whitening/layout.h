#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/math/latent_model.h"
#include "engine/math/sparse_product.h"

namespace rinkside {

// Cells that share a prior covariance, at consecutive positions.
struct Unit {
  int first = 0;
  int size = 0;
  int priorClass = 0;  // of a walk's first cell; each of its cells has its own
  bool isWalk = false;

  int end() const { return first + size; }
};

// The units of one block that have one size, and so one prior; or one step of a block's walks.
struct PriorClass {
  int block = 0;
  int size = 0;
  int units = 0;
  int step = 0;
};

// The two eigenvalues of a unit's prior precision. In a walk, a cell is `carry` times the one
// before it plus noise with precision `contrast`.
struct Precision {
  double contrast = 0;
  double mean = 0;
  double carry = 0;
};

// The order in which the sampler draws a model's effects, each unit given those before it. Small
// blocks come first and walks last, and a block's units are ordered to keep the conditionals sparse.
struct Layout {
  explicit Layout(const LatentModel& model);

  int size() const { return sizeOf(columns); }
  std::span<const Unit> walks() const {
    return {std::ranges::partition_point(units, std::logical_not(), &Unit::isWalk), units.end()};
  }
  const Block& blockOf(const Unit& unit) const { return model->blocks[priorClasses[unit.priorClass].block]; }

  void precisions(std::span<const double> hypers, std::span<Precision> result) const;
  // Turns slopes in the precisions into slopes in the hyperparameters, and adds them.
  void addHyperGradient(std::span<const double> hypers, std::span<const Precision> precisions,
                        std::span<const Precision> slopes, std::span<double> gradient) const;

  std::vector<double> timesPrior(std::span<const Precision> precisions, std::span<const double> values) const;

  const LatentModel* model;
  std::vector<int> columns;  // each position's column in a draw
  // Where each position stands in the conditionals' rows. Cells that the data tie together, such
  // as one season's, get neighbouring slots, so that their couplings form dense runs.
  std::vector<int> slotOf;
  std::vector<Unit> units;
  std::vector<PriorClass> priorClasses;
  SparseRows predictors;  // the model's, in terms of positions
  SparseProduct design;   // the same, for multiplying
};

}  // namespace rinkside
