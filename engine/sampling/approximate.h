#pragma once

#include <optional>

#include "engine/math/latent_model.h"
#include "engine/sampling/draws.h"

namespace rinkside {

// Updates draws of a model for a little more data without running chains. The hyperparameters and the `held`
// effects keep their draws, and the rest come from a Laplace approximation given the means of those. Effects
// that multiply others must be held, since a joint mode overstates them. `earlier` must come from a model
// with the same columns. This is not the exact posterior. Nothing if the search for the mode does not settle.
std::optional<Draws> approximateUpdate(LatentModel model, const Draws& earlier, std::vector<int> held,
                                       int count, Random& random);

}  // namespace rinkside
