#include "engine/model/invention.h"

#include "engine/model/families/family.h"

namespace rinkside {

InventedLeague invent(const Model& model, const Truth& asked, Random& random) {
  constexpr int attempts = 1000;
  const Description& description = *model.description;
  std::vector<double> draw(model.latent.columns);
  const auto drawAll = [&] {
    for (size_t index = 0; index < description.unknowns.size(); ++index) {
      const Unknown& unknown = description.unknowns[index];
      if (!codeFor(unknown.structure).invent(unknown, model.placements[index], {model, asked, random, draw}))
        return false;
    }
    return true;
  };
  for (int attempt = 1; !drawAll(); ++attempt) {
    if (attempt == attempts) throw ImpossibleTruth();
  }
  for (const auto& derive : model.latent.derivations) derive(draw, random);

  InventedLeague league{*model.data, {}};
  for (const Parameter& parameter : model.parameters)
    league.truth[{parameter.name, parameter.label}] = draw[parameter.column];
  // A mean that is integrated out has just been drawn again, given its seasons.
  for (const auto& [key, value] : asked) {
    if (key.first == "mu_cut" && league.truth.contains(key)) league.truth[key] = value;
  }
  for (const FamilyId family : description.families)
    familyOf(family).simulate(model, draw, random, league.data);
  return league;
}

}  // namespace rinkside
