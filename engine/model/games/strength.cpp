#include "engine/model/games/strength.h"

#include "engine/model/effects.h"

namespace rinkside {
namespace {

// Centring in the predictors would make them dense. So the rates use the raw values, the intercept
// absorbs their mean, and the centred values are derived for reporting.
Effect addCentred(Model& model, const std::string& name, float sign) {
  const DataSet& data = *model.data;
  Effect raw = addEffect(model, {.suffix = name,
                                 .family = ScalePrior::HalfCauchy,
                                 .typicalSigma = 0.1,
                                 .levels = sizeOf(data.teams),
                                 .appearances = appearancesOf(data, {&Game::awayTeam, &Game::homeTeam})});
  const int teams = raw.levels();
  const int first = raw.columns.front();
  const int firstCentred = model.latent.addColumns(teams);
  model.latent.derivations.emplace_back([=](std::span<double> draw, Random&) {
    double mean = 0;
    for (int team = 0; team < teams; ++team) mean += draw[first + team] / teams;
    for (int team = 0; team < teams; ++team) draw[firstCentred + team] = draw[first + team] - mean;
  });
  for (const int column : raw.columns) model.absorbedByIntercept.push_back({column, sign / static_cast<float>(teams)});

  Effect centred = raw;
  for (int& column : centred.columns) column += firstCentred - first;
  reportEffect(model, name, centred, data.teams);
  return raw;
}

void addStrength(Model& model) {
  const Effect attack = addCentred(model, "attack", 1);
  const Effect defence = addCentred(model, "defence", -1);
  model.gameParts.emplace_back([=](const Game& game, GameTerms& terms) {
    attack.addTerm(game.awayTeam, game.season, 1, terms.away);
    defence.addTerm(game.homeTeam, game.season, -1, terms.away);
    attack.addTerm(game.homeTeam, game.season, 1, terms.home);
    defence.addTerm(game.awayTeam, game.season, -1, terms.home);
  });
}

}  // namespace

Component teamStrength() {
  return {.id = "team", .priors = {{"sigma_attack", 0.2}, {"sigma_defence", 0.2}}, .add = addStrength};
}

}  // namespace rinkside
