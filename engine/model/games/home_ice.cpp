#include "engine/model/games/home_ice.h"

#include "engine/model/effects.h"

namespace rinkside {

Component gameHomeIce() {
  return {.id = "home-ice", .priors = {{"home_ice", 0.2}}, .add = [](Model& model) {
            const int column = addCoefficient(model, "home_ice");
            model.gameParts.emplace_back([=](const Game& game, GameTerms& terms) {
              if (!game.neutral) terms.home.push_back({column, 1});
            });
          }};
}

}  // namespace rinkside
