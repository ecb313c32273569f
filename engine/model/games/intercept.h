#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Every games model has one. It comes after the components, whose means it absorbs.
void addIntercept(Model& model);
PriorScale interceptPrior();

}  // namespace rinkside
