#include "engine/model/model.h"

#include <algorithm>
#include <utility>

#include "engine/model/components.h"
#include "engine/model/fights/cutpoints.h"
#include "engine/model/fights/vote_likelihood.h"
#include "engine/model/games/goal_likelihood.h"
#include "engine/model/games/intercept.h"
#include "engine/model/games/overtime.h"

namespace rinkside {

FightTerms Model::termsOf(const Fight& fight) const {
  FightTerms terms;
  for (const auto& addPart : fightParts) addPart(fight, terms);
  return terms;
}

GameTerms Model::termsOf(const Game& game) const {
  GameTerms terms;
  for (const auto& addPart : gameParts) addPart(game, terms);
  return terms;
}

int Model::column(const std::string& name, const std::string& label) const {
  const auto found = std::ranges::find_if(parameters, [&](const Parameter& parameter) {
    return parameter.name == name && parameter.label == label;
  });
  return found == parameters.end() ? noColumn : found->column;
}

const Effect* Model::effect(const std::string& name) const {
  const auto found = effects.find(name);
  return found == effects.end() ? nullptr : &found->second;
}

Model buildModel(DataPointer data, const ModelSpec& spec) {
  Model model;
  model.spec = applicable(spec, *data);
  model.data = std::move(data);
  const DataKind kind = model.data->kind;
  if (kind == DataKind::Fights) addCutpoints(model);
  for (const Component& component : componentsFor(kind)) {
    if (component.add != nullptr && model.spec.has(component.id)) component.add(model);
  }
  if (kind == DataKind::Fights) {
    addVoteLikelihood(model);
  } else {
    addIntercept(model);
    addGoalLikelihood(model);
    if (model.spec.has("overtime")) addOvertimeLikelihood(model);
  }
  // Single numbers first, as a reader of the summary wants them.
  std::ranges::stable_sort(model.parameters, {},
                           [](const Parameter& parameter) { return !parameter.label.empty(); });
  return model;
}

}  // namespace rinkside
