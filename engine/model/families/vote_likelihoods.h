#pragma once

#include "engine/model/model.h"

// The factors of the family of votes.
namespace rinkside {

void addVoteLikelihood(Model& model);  // multinomial or Dirichlet-multinomial
void addLuckLikelihood(Model& model);

bool isPaced(const Model& model);

}  // namespace rinkside
