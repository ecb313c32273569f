#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Comes last, once every component has added its terms.
void addVoteLikelihood(Model& model);

Component overdispersion();

}  // namespace rinkside
