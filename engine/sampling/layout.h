#pragma once

#include <span>
#include <vector>

#include "engine/math/latent_model.h"

namespace rinkside {

// Cells that share a prior covariance, at consecutive positions.
struct Unit {
  int first = 0;
  int size = 0;
  int priorClass = 0;

  int end() const { return first + size; }
};

// The units of one block that have one size, and so one prior.
struct PriorClass {
  int block = 0;
  int size = 0;
  int units = 0;
};

// The two eigenvalues of a unit's prior precision.
struct Precision {
  double contrast = 0;
  double mean = 0;
};

// The order in which the sampler draws a model's effects, each unit given those before it. Small
// blocks come first, and a block's units are ordered to keep the conditionals sparse.
struct Layout {
  explicit Layout(const LatentModel& model);

  int size() const { return sizeOf(columns); }
  const Block& blockOf(const Unit& unit) const { return model->blocks[priorClasses[unit.priorClass].block]; }

  void precisions(std::span<const double> hypers, std::span<Precision> result) const;
  // Turns slopes in the precisions into slopes in the hyperparameters, and adds them.
  void addHyperGradient(std::span<const double> hypers, std::span<const Precision> precisions,
                        std::span<const Precision> slopes, std::span<double> gradient) const;

  const LatentModel* model;
  std::vector<int> columns;  // each position's column in a draw
  std::vector<Unit> units;
  std::vector<PriorClass> priorClasses;
  SparseRows predictors;  // the model's, in terms of positions
};

}  // namespace rinkside
