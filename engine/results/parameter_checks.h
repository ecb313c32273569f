#pragma once

#include <optional>

#include "engine/inference/fit.h"
#include "engine/model/structures/structure.h"

namespace rinkside {

// Single parameters against their priors, and against the truth where it is known.

// Those that describe the league, not one team, player or season.
std::vector<Parameter> mainParameters(const Model& model);

// In the units that the parameter is reported in. A cutpoint's is before the two are put in order.
std::optional<Prior> priorOf(const Parameter& parameter, const Model& model);
double densityAt(const Prior& prior, double value);

enum class PriorVerdict {
  Agrees,
  Conflicts,  // the data alone would put the parameter where the prior says that it cannot be
  Decides     // the posterior is the prior again
};
PriorVerdict verdictOnPrior(const Parameter& parameter, const Fit& fit);

// By how much home ice changes a team's scoring; nothing if the model has none.
std::optional<Estimate> homeIceBoost(const Fit& fit);

struct Recovery {
  bool holds() const { return estimate.outer.low <= truth && truth <= estimate.outer.high; }

  Parameter parameter;
  double truth = 0;
  Estimate estimate{};
};
// Of every parameter that has a true value.
std::vector<Recovery> recoveriesOf(const Posterior& posterior, const Truth& truth);

// For the chosen levels, an effect's true distance from its mean over all: in the period with this label or,
// with none or where it does not vary, on average. Empty unless all are known.
std::vector<double> trueEffects(const Truth& truth, const std::string& effect,
                                const std::vector<std::string>& labels, std::span<const int> levels,
                                const std::string& period);

}  // namespace rinkside
