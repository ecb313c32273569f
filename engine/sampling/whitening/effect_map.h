#pragma once

#include <span>
#include <vector>

#include "engine/sampling/whitening/conditionals.h"

namespace rinkside {

// Scratch space of an EffectMap: what the forward sweep leaves for the backward one.
struct SweepState {
  explicit SweepState(const Layout& layout);
  SweepState(const SweepState&) = delete;
  SweepState& operator=(const SweepState&) = delete;

  std::vector<int> priorClass;  // by position, as are the next five
  std::vector<double> effects;
  std::vector<double> slopes;  // of the log density in the effects
  std::vector<double> variance;
  std::vector<double> sd;
  std::vector<double> netPull;
  std::vector<double> meanVariance;  // by unit, as are the next two
  std::vector<double> meanFactor;
  std::vector<double> meanFactorRoot;
  // The effects by slot, and then what later rows add to their slopes. It starts on a cache line of its
  // storage, so that no dense run straddles two.
  std::vector<double> slotStorage;
  std::span<double> slotted;
  std::vector<double> scratch;
  std::vector<Precision> priorSquares;  // by prior class
};

// Maps noise to effects by drawing each unit from its conditional. Because each conditional takes
// its prior from the current hyperparameters, an effect is centred where the data dominate and
// non-centred where its prior does, and no funnel forms as a scale approaches zero.
struct EffectMap {
  // Fills state.effects, and returns the effects' log prior plus the map's log Jacobian.
  double forward(std::span<const double> noise, SweepState& state, Wanted wanted = Wanted::Both) const;

  // Given state.slopes from the rest of the density, the gradient of the whole in the noise and in
  // the precisions. It follows a forward sweep with the same noise.
  void backward(std::span<const double> noise, SweepState& state, std::span<double> noiseGradient,
                std::span<Precision> precisionGradient) const;

  const Layout& layout;
  const Conditionals& conditionals;
  std::span<const Precision> precisions;
};

}  // namespace rinkside
