#include <algorithm>

#include "engine/model/component.h"

namespace rinkside {
namespace {

void describeMarket(Describer& model) {
  model.add({.predictor = Predictor::Quote,
             .unknown = model.addCoefficient("market_home"),
             .otherwise = {{0, 1}},
             .needsHomeIce = true});

  model.addPositive("market_noise", 0.15);
  model.description.families.push_back(FamilyId::Market);
}

// Odds that never differ are placeholders.
Obstacle obstacleOf(const DataSet& data, const ModelSpec& earlier) {
  const std::vector<Game> quoted =
      data.games().where([](const Game& game) { return game.played() && game.quotedHomeWin; });
  if (std::ranges::adjacent_find(quoted, std::not_equal_to(), &Game::quotedHomeWin) == quoted.end())
    return Obstacle::NoOdds;
  return earlier.has("team") ? Obstacle::None : Obstacle::NeedsTeam;
}

}  // namespace

// The odds of games already played, as evidence of strength.
Component market() {
  return {.id = "market",
          .priors = {{"market_home", Prior::Normal, 0.2},

                     {"market_noise", Prior::LogNormal, 0.6, -2}},
          .obstacle = obstacleOf,
          .describe = describeMarket};
}

}  // namespace rinkside
