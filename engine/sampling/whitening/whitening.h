#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "engine/sampling/draws.h"
#include "engine/sampling/whitening/whitened_density.h"

namespace rinkside {

class Random;

// A first whitening, from Newton steps on the effects and the hyperparameters in turn. Nothing if stopped.
// If the search is not over after one round, `glimpse` is shown how far it has got.
std::optional<Whitening> initialWhitening(const Layout& layout, Random& random, const std::stop_token& stop,
                                          const std::function<void(const Whitening&)>& glimpse = {});

// A better one, from warm-up draws. Nothing if stopped.
std::optional<Whitening> whiteningFrom(const Layout& layout, const Draws& draws, const std::stop_token& stop);

}  // namespace rinkside
