#include <algorithm>
#include <cmath>

#include "engine/model/component.h"

// Shots or expected goals as a second observation. Creation and suppression then describe chances, and two
// more effects of the same shape turn chances into goals.
namespace rinkside {
namespace {

// `ofChances` is creation or suppression.
void splitStrength(Describer& model, const std::string& ofChances, const std::string& ofGoals) {
  Unknown unknown = *model.description.unknown(ofChances);
  unknown.name = ofGoals;
  unknown.prior = model.prior("sigma_" + ofGoals);
  unknown.typical = 0.05;
  unknown.absorbedSign = std::copysign(1.0F, unknown.absorbedSign);
  if (unknown.structure == Structure::Exchangeable) {
    const double lowest = unknown.second.lowest;
    unknown.second = model.prior("rho_" + ofGoals);
    unknown.second.lowest = lowest;
  }
  const int conversion = model.add(std::move(unknown));
  for (const ModelTerm& term : std::vector(model.description.terms)) {
    if (model.description.unknowns[term.unknown].name != ofChances) continue;
    ModelTerm inGoals = term;
    inGoals.unknown = conversion;
    // Finishing and goaltending share nothing with each other.
    if (std::abs(term.sign) == 1) model.add(std::move(inGoals));
    ModelTerm inChances = term;
    inChances.predictor = chancesFor(term.predictor == Predictor::HomeRate ? Home : Away);
    model.add(std::move(inChances));
  }
}

void describeChances(Describer& model) {
  if (model.spec.has("home-ice"))
    model.add({.predictor = Predictor::HomeChances,
               .unknown = model.addCoefficient("chance_home"),
               .otherwise = {{0, 1}},
               .needsHomeIce = true});
  splitStrength(model, "attack", "finishing");
  splitStrength(model, "defence", "goaltending");
  const int level = model.add({.name = "chance_level",
                               .structure = Structure::Intercept,
                               .seasons = model.description.unknown("attack")->seasons,
                               .prior = model.prior("chance_level"),
                               .typical = 2.5});
  for (const Outcome side : sides)
    model.add({.predictor = chancesFor(side), .unknown = level, .otherwise = {{0, 1}}});
  model.add(
      {.name = "chance_extra", .labels = {"overtime", "shootout"}, .prior = model.prior("chance_extra")});
  model.addCoefficient("chance_per_goal");
  model.addPositive("chance_noise", 0.25);
  model.description.families.push_back(FamilyId::Chances);
}

Obstacle obstacleOf(const DataSet& data, const ModelSpec& earlier) {
  const bool any = std::ranges::any_of(data.rowsWithResults(), [&](int row) {
    return data.chancesOf(row, Away) || data.chancesOf(row, Home);
  });
  if (!any) return Obstacle::NoChances;
  return earlier.has("team") ? Obstacle::None : Obstacle::NeedsTeam;
}

}  // namespace

Component chances() {
  return {.id = "chances",
          .priors = {{"sigma_finishing", Prior::HalfNormal, 0.1},
                     correlationPrior("finishing"),
                     {"sigma_goaltending", Prior::HalfNormal, 0.1},
                     correlationPrior("goaltending"),
                     // Only one intercept may have a tight prior; see LatentModel::Anchor.
                     {.id = "chance_level", .scale = 2, .centre = 2, .narrowest = 1},
                     {.id = "chance_home", .scale = 0.2, .onlyWith = "home-ice"},
                     {"chance_extra", Prior::Normal, 0.1},
                     {"chance_per_goal", Prior::Normal, 0.1},
                     {"chance_noise", Prior::LogNormal, 0.6, -1.4}},
          .obstacle = obstacleOf,
          .describe = describeChances,
          .seesNoChange = [](const DataSet& a, const DataSet& b) {
            return a.chanceColumn == noChances || b.chanceColumn == noChances
                       ? a.chanceColumn == b.chanceColumn
                       : a.columns[a.chanceColumn] == b.columns[b.chanceColumn];
          }};
}

}  // namespace rinkside
