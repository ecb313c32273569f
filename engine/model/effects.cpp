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
  effect.sigmaColumn = latent.addColumns(1);
  effect.rhoColumn = latent.addColumns(1);
  model.parameters.push_back({"sigma_" + spec.suffix, "", effect.sigmaColumn});
  model.parameters.push_back({"rho_" + spec.suffix, "", effect.rhoColumn});

  const double seasons = effect.seasons;
  latent.derivations.emplace_back([meanColumn = latent.hypers[mean].column, spreadColumn = latent.hypers[spread].column,
                                   sigma = effect.sigmaColumn, rho = effect.rhoColumn,
                                   seasons](std::span<double> draw, Random&) {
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
  model.parameters.push_back({name, "", model.latent.hypers[hyper].column});
  return hyper;
}

int addCoefficient(Model& model, const std::string& name) {
  const int column = model.latent.addBlock({.unitSizes = {1}, .variance = {{.own = square(priorScale(model, name))}}});
  model.parameters.push_back({name, "", column});
  return column;
}

Effect addEffect(Model& model, const EffectSpec& spec) {
  Effect effect;
  effect.bySeason = model.spec.has("exchangeable");
  effect.seasons = sizeOf(model.data->seasons);
  const int perLevel = effect.bySeason ? effect.seasons : 1;
  std::vector<bool> appears(static_cast<size_t>(spec.levels) * perLevel);
  for (const auto& [level, season] : spec.appearances) appears[level * perLevel + season % perLevel] = true;

  Block block;
  const ScalePrior prior{spec.family, priorScale(model, "sigma_" + spec.suffix)};
  if (effect.bySeason) {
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

void reportEffect(Model& model, const std::string& name, const Effect& effect, const std::vector<std::string>& labels) {
  model.effects[name] = effect;
  for (int level = 0; level < effect.levels(); ++level) {
    for (int season = 0; season < (effect.bySeason ? effect.seasons : 1); ++season) {
      if (effect.column(level, season) == noColumn) continue;
      const std::string year = effect.bySeason ? '|' + std::to_string(model.data->seasons[season]) : "";
      model.parameters.push_back({name, labels[level] + year, effect.column(level, season)});
    }
  }
}

std::vector<std::pair<int, int>> appearancesOf(const DataSet& data, std::initializer_list<int Meeting::*> members) {
  std::vector<std::pair<int, int>> appearances;
  const auto collect = [&](const Meeting& row) {
    for (const auto member : members) {
      if (row.*member != nobody) appearances.emplace_back(row.*member, row.season);
    }
  };
  std::ranges::for_each(data.fights, collect);
  std::ranges::for_each(data.games, collect);
  return appearances;
}

Component exchangeable() {
  return {.id = "exchangeable", .obstacle = [](const DataSet& data, const ModelSpec& earlier) {
            if (data.seasons.size() < 2) return Obstacle::OneSeason;
            return earlier.has("team") || earlier.has("player") ? Obstacle::None : Obstacle::NoSkills;
          }};
}

}  // namespace rinkside
