#pragma once

#include <span>
#include <vector>

#include "engine/sampling/whitening/effect_map.h"
#include "engine/sampling/whitening/hyper_map.h"
#include "engine/sampling/whitening/stretch.h"

namespace rinkside {

// A change of coordinates under which a posterior is close to a standard normal. Any whitening
// leaves the posterior exact; a good one makes it quick to sample.
struct Whitening {
  Conditionals conditionals;
  HyperMap hypers;
  Stretch stretch{};
};

// The noise that factors keep to themselves, and where its gradient goes.
struct OwnNoise {
  std::span<const double> values;
  std::span<double> gradient;
};

// A model's factors as a function of its effects, with scratch space for one thread.
class FactorSum {
 public:
  explicit FactorSum(const Layout& layout);

  // Overwrites the gradients. See Factor::Point for what an empty `own` means.
  double operator()(std::span<const double> effects, std::span<const double> hypers,
                    std::span<double> effectGradient, std::span<double> hyperGradient, OwnNoise own = {},
                    Wanted wanted = Wanted::Both);

  std::span<const double> lastPredictors() const { return predictors_; }

 private:
  const Layout& layout_;
  std::vector<double> predictors_;
  std::vector<double> slopes_;  // followed by a zero
  SparseProduct::Scratch scratch_;
};

// The posterior in whitened coordinates (the noise of the effects, the hyperparameters and the factors), with
// scratch space for one thread.
class WhitenedDensity {
 public:
  WhitenedDensity(const Layout& layout, const Whitening& whitening);

  int dimension() const { return layout_.size() + sizeOf(hypers_) + layout_.model->noiseCount; }

  double operator()(std::span<const double> position, std::span<double> gradient,
                    Wanted wanted = Wanted::Both);

  // The same with the hyperparameters on their own scale.
  double givenHypers(std::span<const double> noise, std::span<const double> hypers,
                     std::span<double> noiseGradient, std::span<double> hyperGradient, OwnNoise own = {},
                     Wanted wanted = Wanted::Both);

  // Works out the effects alone.
  void moveTo(std::span<const double> position);
  void moveTo(std::span<const double> noise, std::span<const double> hypers);
  // Fills a draw's columns of effects and hyperparameters, from the last position moved to or evaluated.
  void writeDraw(std::span<double> draw) const;

 private:
  const Layout& layout_;
  const Whitening& whitening_;
  FactorSum factors_;
  SweepState sweep_;
  std::vector<double> stretched_;
  std::vector<double> hypers_;
  std::vector<double> hyperGradient_;
  std::vector<Precision> precisions_;
  std::vector<Precision> precisionGradient_;
};

}  // namespace rinkside
