#include "engine/results/parameter_checks.h"

#include <cmath>

#include "engine/results/skills.h"

namespace rinkside {

std::vector<Parameter> mainParameters(const Model& model) {
  std::vector<Parameter> parameters = model.parameters;
  std::erase_if(parameters, [&](const Parameter& parameter) {
    const Unknown* unknown = model.description->unknown(parameter.name);
    const bool few = unknown != nullptr &&
                     (unknown->structure == Structure::Fixed || unknown->structure == Structure::Cutpoints);
    return !parameter.label.empty() && !few;
  });
  return parameters;
}

std::optional<Prior> priorOf(const Parameter& parameter, const Model& model) {
  for (Prior prior : model.description->priors()) {
    if (prior.id != parameter.name) continue;
    if (const Unknown* unknown = model.description->unknown(parameter.name)) {
      prior.centre /= unknown->unit;
      prior.scale /= unknown->unit;
    }
    return prior;
  }
  return std::nullopt;
}

double densityAt(const Prior& prior, double value) {
  // The log density lacks its constant, which the middle of the distribution supplies.
  const double low = prior.quantile(0.499);
  const double high = prior.quantile(0.501);
  const double inside = prior.shape == Prior::LogNormal ? std::max(value, 1e-9) : value;
  return 0.002 / (high - low) *
         std::exp(prior.logDensity(inside).value - prior.logDensity((low + high) / 2).value);
}

// Box's (1980) check. On a scale where the prior is N(0, 1) and the posterior N(m, v), the data's own
// estimate lies m / √(1 − v) prior predictive sds from the prior's centre.
PriorVerdict verdictOnPrior(const Parameter& parameter, const Fit& fit) {
  constexpr double farOut = 3;
  constexpr double nearlyAsWide = 0.85;
  const std::optional<Prior> prior = priorOf(parameter, *fit.model);
  if (!prior || prior->isUniform()) return PriorVerdict::Agrees;
  std::vector<double> scores = fit.draws.thinned(2000).column(parameter.column);
  for (double& value : scores)
    value = Prior().quantile(std::clamp(prior->chanceBelow(value), 1e-12, 1 - 1e-12));
  const double variance = varianceOf(scores);
  const double distance = meanOf(scores) / std::sqrt(std::max(1 - variance, 1 - nearlyAsWide));
  // A prior that peaks at zero is content with any small value.
  const bool peaksAtZero =
      (prior->shape == Prior::HalfNormal || prior->shape == Prior::HalfCauchy) && prior->centre == 0;
  if (distance > farOut || (distance < -farOut && !peaksAtZero)) return PriorVerdict::Conflicts;
  return variance > nearlyAsWide ? PriorVerdict::Decides : PriorVerdict::Agrees;
}

std::optional<Estimate> homeIceBoost(const Fit& fit) {
  const int column = fit.model->column("home_ice");
  if (column == noColumn) return std::nullopt;
  std::vector<double> boost = fit.draws.column(column);
  for (double& value : boost) value = std::expm1(value);
  return estimateFrom(boost);
}

std::vector<Recovery> recoveriesOf(const Posterior& posterior, const Truth& truth) {
  std::vector<Recovery> all;
  for (const Parameter& parameter : posterior.model->parameters) {
    if (const auto found = truth.find({parameter.name, parameter.label}); found != truth.end())
      all.push_back({parameter, found->second});
  }
  const std::vector<Estimate> estimates = estimatesOf(
      posterior, sizeOf(all), [&](int index) { return posterior.draws.column(all[index].parameter.column); });
  for (size_t index = 0; index < all.size(); ++index) all[index].estimate = estimates[index];
  return all;
}

std::vector<double> trueEffects(const Truth& truth, const std::string& effect,
                                const std::vector<std::string>& labels, std::span<const int> levels,
                                const std::string& period) {
  std::map<std::string, std::vector<double>> byLevel;
  for (auto entry = truth.lower_bound({effect, ""}); entry != truth.end() && entry->first.first == effect;
       ++entry) {
    const std::string& label = entry->first.second;
    const size_t bar = label.rfind('|');
    if (period.empty() || bar == std::string::npos || label.substr(bar + 1) == period)
      byLevel[label.substr(0, bar)].push_back(entry->second);
  }
  double centre = 0;
  for (const auto& [label, own] : byLevel) centre += meanOf(own) / sizeOf(byLevel);
  std::vector<double> values;
  for (const int level : levels) {
    if (!byLevel.contains(labels[level])) return {};
    values.push_back(meanOf(byLevel[labels[level]]) - centre);
  }
  return values;
}

}  // namespace rinkside
