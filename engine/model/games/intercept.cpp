#include "engine/model/games/intercept.h"

#include "engine/model/effects.h"

namespace rinkside {

void addIntercept(Model& model) {
  const int sampled = model.latent.addBlock({.unitSizes = {1}, .start = 1});
  Terms intercept = model.absorbedByIntercept;
  intercept.push_back({sampled, 1});
  model.latent.addFactor(normalFactor(priorScale(model, "intercept")), {&intercept, 1});

  const int reported = model.latent.addColumns(1);
  model.parameters.insert(model.parameters.begin(), {"intercept", "", reported});
  model.latent.derivations.emplace_back([=](std::span<double> draw, Random&) {
    draw[reported] = 0;
    for (const Term& term : intercept) draw[reported] += term.weight * draw[term.column];
  });
  model.gameParts.emplace_back([=](const Game&, GameTerms& terms) {
    terms.away.push_back({sampled, 1});
    terms.home.push_back({sampled, 1});
  });
}

PriorScale interceptPrior() {
  return {"intercept", 2};
}

}  // namespace rinkside
