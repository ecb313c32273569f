#pragma once

namespace rinkside {

struct Model;

// Poisson regulation goals. Comes last, once every component has added its terms.
void addGoalLikelihood(Model& model);

}  // namespace rinkside
