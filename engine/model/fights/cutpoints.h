#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Every fights model has cutpoints; these two components say how free they are.
void addCutpoints(Model& model);
PriorScale halfWidthPrior();
Component fightHomeIce();
Component seasonCutpoints();

}  // namespace rinkside
