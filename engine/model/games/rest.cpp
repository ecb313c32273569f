#include "engine/model/games/rest.h"

#include "engine/model/effects.h"

namespace rinkside {
namespace {

void addRest(Model& model) {
  const int attack = addCoefficient(model, "tired_attack");
  const int defence = addCoefficient(model, "tired_defence");
  std::set<std::pair<int, Day>> playing;
  for (const Game& game : model.data->games)
    playing.insert({{game.awayTeam, game.day}, {game.homeTeam, game.day}});

  model.gameParts.emplace_back([=](const Game& game, GameTerms& terms) {
    const auto addIfTired = [&](int team, Terms& scored, Terms& conceded) {
      if (game.day == noDay || game.imagined || !playing.contains({team, game.day - 1})) return;
      scored.push_back({attack, 1});
      conceded.push_back({defence, -1});
    };
    addIfTired(game.awayTeam, terms.away, terms.home);
    addIfTired(game.homeTeam, terms.home, terms.away);
  });
}

}  // namespace

Component rest() {
  return {.id = "rest",
          .priors = {{"tired_attack", 0.1}, {"tired_defence", 0.1}},
          .obstacle = [](const DataSet& data,
                         const ModelSpec&) { return allDated(data) ? Obstacle::None : Obstacle::NoDates; },
          .add = addRest};
}

}  // namespace rinkside
