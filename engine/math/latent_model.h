#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/math/sparse_rows.h"
#include "engine/math/wanted.h"

namespace rinkside {

class Random;

// One part of a unit's prior covariance: hyper² × (own·I + shared·11ᵀ).
struct VarianceTerm {
  static constexpr int fixed = -1;  // no hyperparameter multiplies the term

  int hyper = fixed;
  double own = 1;
  double shared = 0;
};

// Part of the time between two cells of a walk, whose correlation is exp(−Σ hyper² × time).
struct Decay {
  int hyper = 0;
  double time = 0;
};

// Zero-mean Gaussian effects in consecutive columns. Units are independent. The cells of one unit
// (a player's seasons, say) are exchangeable or, if the block has steps, a stationary Markov walk
// whose sd is the hyperparameter of the one variance term.
struct Block {
  bool isWalk() const { return !steps.empty(); }
  int cells() const;

  std::vector<int> unitSizes{};
  std::vector<VarianceTerm> variance{};     // none means a flat prior
  std::vector<std::vector<Decay>> steps{};  // before each cell of a unit; the first is not used
  bool positive = false;                    // truncated to values above zero
  double start = 0;
  int firstColumn = 0;
};

// A positive parameter: a scale or a concentration.
struct Hyper {
  int column = 0;
  double start = 1;
};

struct CurvatureEntry {
  int row = 0;
  int column = 0;
  double value = 0;
};

// A term of the log density other than a block's prior. It sees the effects only through its own
// linear predictors.
class Factor {
 public:
  struct Point {
    std::span<const double> predictors;
    std::span<const double> hypers;
    // Empty while the sampler is only looking for its coordinates, when an approximation of the factor
    // with its noise integrated out will do.
    std::span<const double> noise{};
    Wanted wanted = Wanted::Both;
  };
  struct Gradient {
    std::span<double> predictors;  // to be overwritten
    std::span<double> hypers;      // to be added to
    std::span<double> noise{};     // to be overwritten
  };

  virtual ~Factor() = default;

  // Unknowns that only this factor sees, and that no draw keeps. Their whole density is the factor's, which
  // should make them close to standard normal and independent of everything else.
  virtual int noiseCount() const { return 0; }

  virtual double logDensity(const Point& at, const Gradient& gradient) const = 0;

  // One triangle of minus the Hessian in the predictors, with the same entries in the same order at
  // every point. It only preconditions, so a positive semi-definite approximation will do.
  virtual std::vector<CurvatureEntry> curvature(const Point& /*at*/) const { return {}; }
};

// Everything a sampler needs to know about a model. A draw is one row of numbers, whose columns
// hold effects, hyperparameters and quantities derived from them.
struct LatentModel {
  struct PlacedFactor {
    std::shared_ptr<const Factor> factor;
    int firstPredictor = 0;
    int predictorCount = 0;
    int firstNoise = 0;
  };
  // A normal prior, of the given precision, on a sum over many effects, of which the one in `column`
  // has a flat prior and a weight of one. A sparse whitening cannot hold so dense a curvature, so the
  // prior's factor leaves it out and the whitening squeezes that one direction instead.
  struct Anchor {
    int predictor = 0;
    int column = 0;
    double precision = 0;
  };
  using Derivation = std::function<void(std::span<double> draw, Random& random)>;

  int addColumns(int count);
  int addHyper(double start);  // returns its index among the hyperparameters
  int addBlock(Block block);   // returns its first column
  void addFactor(std::shared_ptr<const Factor> factor, std::span<const Terms> ownPredictors = {});

  // The sum of the factors.
  double logDensity(const Factor::Point& at, const Factor::Gradient& gradient) const;
  std::vector<CurvatureEntry> curvature(const Factor::Point& at) const;

  int columns = 0;
  int noiseCount = 0;  // of all the factors
  std::vector<Block> blocks;
  std::vector<Hyper> hypers;
  SparseRows predictors;
  std::vector<PlacedFactor> factors;
  std::optional<Anchor> anchor;
  std::vector<Derivation> derivations;  // fill the remaining columns of each draw, in order
  std::vector<int> redundant;  // of those, in order, columns that need no randomness and are too many to save
};

}  // namespace rinkside
