#include "engine/model/effects.h"

#include <algorithm>
#include <cmath>

namespace rinkside {
namespace {

// σ and ρ are sampled as two scales, because each can approach zero on its own.
std::vector<VarianceTerm> addExchangeableScales(Model& model, const EffectSpec& spec, const ScalePrior& prior,
                                                Effect& effect) {
  LatentModel& latent = model.latent;
  const int mean = latent.addHyper(0.7 * spec.typicalSigma);
  const int spread = latent.addHyper(0.7 * spec.typicalSigma);
  latent.addFactor(exchangeablePriorFactor(prior, mean, spread));
  model.scalePriors["sigma_" + spec.suffix] = prior;
  effect.sigmaColumn = latent.addColumns(1);
  effect.rhoColumn = latent.addColumns(1);
  model.parameters.push_back({"sigma_" + spec.suffix, "", effect.sigmaColumn});
  model.parameters.push_back({"rho_" + spec.suffix, "", effect.rhoColumn});

  const double seasons = effect.periods;
  latent.derivations.emplace_back([meanColumn = latent.hypers[mean].column,
                                   spreadColumn = latent.hypers[spread].column, sigma = effect.sigmaColumn,
                                   rho = effect.rhoColumn, seasons](std::span<double> draw, Random&) {
    draw[sigma] = std::hypot(draw[meanColumn], draw[spreadColumn]);
    draw[rho] = (seasons * square(draw[meanColumn] / draw[sigma]) - 1) / (seasons - 1);
  });
  return {{mean, 0, 1}, {spread, seasons / (seasons - 1), -1 / (seasons - 1)}};
}

}  // namespace

double priorScale(const Model& model, const std::string& id) {
  return priorScale(model.data->kind, model.spec, id);
}

int addHyper(Model& model, const std::string& name, const ScalePrior& prior, double start) {
  const int hyper = model.latent.addHyper(start);
  model.latent.addFactor(priorFactor(prior, hyper));
  model.scalePriors[name] = prior;
  model.parameters.push_back({name, "", model.latent.hypers[hyper].column});
  return hyper;
}

int addCoefficient(Model& model, const std::string& name) {
  const double sd = model.normalPriors[name] = priorScale(model, name);
  const int column = model.latent.addBlock({.unitSizes = {1}, .variance = {{.own = square(sd)}}});
  model.parameters.push_back({name, "", column});
  return column;
}

Effect addEffect(Model& model, const EffectSpec& spec) {
  Effect effect;
  const int perLevel = effect.periods = model.spec.has("exchangeable") ? sizeOf(model.data->seasons) : 1;
  std::vector<bool> appears(static_cast<size_t>(spec.levels) * perLevel);
  for (const auto& [level, season] : spec.appearances) appears[level * perLevel + season % perLevel] = true;

  Block block;
  const ScalePrior prior{spec.family, priorScale(model, "sigma_" + spec.suffix)};
  if (effect.varies()) {
    block.variance = addExchangeableScales(model, spec, prior, effect);
  } else {
    const int sigma = addHyper(model, "sigma_" + spec.suffix, prior, spec.typicalSigma);
    effect.sigmaColumn = model.latent.hypers[sigma].column;
    block.variance = {{.hyper = sigma}};
  }
  for (auto first = appears.begin(); first != appears.end(); first += perLevel) {
    const auto cells = static_cast<int>(std::count(first, first + perLevel, true));
    if (cells > 0) block.unitSizes.push_back(cells);
  }
  int column = model.latent.addBlock(std::move(block));
  for (const bool present : appears) effect.columns.push_back(present ? column++ : noColumn);
  return effect;
}

void reportEffect(Model& model, const std::string& name, const Effect& effect,
                  const std::vector<std::string>& labels) {
  model.effects[name] = effect;
  const bool drifts = model.spec.has("drift");
  for (int level = 0; level < effect.levels(); ++level) {
    for (int period = 0; period < effect.periods; ++period) {
      if (effect.column(level, period) == noColumn) continue;
      std::string label = labels[level];
      if (effect.varies()) {
        label += '|';
        label += drifts ? model.timeline.label(period) : std::to_string(model.data->seasons[period]);
      }
      model.parameters.push_back({name, label, effect.column(level, period)});
    }
  }
}

std::vector<std::pair<int, int>> appearancesOf(const DataSet& data,
                                               std::initializer_list<int Meeting::*> members) {
  std::vector<std::pair<int, int>> appearances;
  data.forEachRow([&](const Meeting& row) {
    for (const auto member : members) {
      if (row.*member != nobody) appearances.emplace_back(row.*member, row.season);
    }
  });
  return appearances;
}

bool allDated(const DataSet& data) {
  bool dated = true;
  data.forEachRow([&](const Meeting& row) { dated = dated && row.day != noDay; });
  return dated;
}

Component exchangeable() {
  return {.id = "exchangeable", .obstacle = [](const DataSet& data, const ModelSpec& earlier) {
            if (earlier.has("drift")) return Obstacle::Drifting;
            if (data.seasons.size() < 2) return Obstacle::OneSeason;
            return earlier.has("team") || earlier.has("player") ? Obstacle::None : Obstacle::NeedsSkill;
          }};
}

}  // namespace rinkside
