#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Regulation goals. Comes last, once every component has added its terms.
void addGoalLikelihood(Model& model);

// Weights each score by its margin, since teams play for overtime and pull their goalies.
Component lateGame();

}  // namespace rinkside
