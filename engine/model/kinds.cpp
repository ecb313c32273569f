#include "engine/model/kinds.h"

namespace rinkside {

// Each is defined in components/, in a file of its own or of its close relatives.
Component cutpoints(), fightHomeIce(), seasonCutpoints(), teamSkill(), playerSkill(), exchangeable(), luck(),
    overdispersion(), fightCount(), ageing(), height(), weight();
Component gameHomeIce(), teamStrength(), drift(), lateGame(), scoreEffects(), overtime(), rest(), goalie(),
    chances(), market(), intercept();

namespace {

Kind fights() {
  return {
      .id = "fights",
      .components = {cutpoints(), fightHomeIce(), seasonCutpoints(), teamSkill(), playerSkill(),
                     exchangeable(), luck(), overdispersion(), fightCount(), ageing(), height(), weight()},
      .presets = {{"no-home", {}},
                  {"home", {"home-ice"}},
                  {"season-home", {"home-ice", "season-cutpoints"}},
                  {"team", {"home-ice", "season-cutpoints", "team"}},
                  {"player", {"home-ice", "season-cutpoints", "team", "player"}},
                  {"full", {"home-ice", "season-cutpoints", "team", "player", "exchangeable"}},
                  {"calibrated",
                   {"home-ice", "season-cutpoints", "team", "player", "exchangeable", "luck",
                    "fight-count"}}},
      .families = {FamilyId::Votes},
      .edge = {{Predictor::Edge, 1}},
      .pace = {{Predictor::Pace, 1}},
      .termScale = 1};
}

Kind games() {
  return {.id = "games",
          .components = {gameHomeIce(), teamStrength(), drift(), exchangeable(), lateGame(), scoreEffects(),
                         overtime(), rest(), goalie(), chances(), market(), intercept()},
          .presets = {{"goals", {"home-ice", "team"}},
                      {"forecast",
                       {"home-ice", "team", "drift", "late-game", "score-effects", "overtime", "rest",
                        "goalie", "chances", "market"}}},
          .families = {FamilyId::Goals, FamilyId::Overtime},
          .edge = {{Predictor::HomeRate, 0.5F}, {Predictor::AwayRate, -0.5F}},
          .pace = {{Predictor::HomeRate, 1}, {Predictor::AwayRate, 1}},
          .termScale = 0.2};
}

}  // namespace

const Kind& kindOf(DataKind kind) {
  static const std::array kinds{fights(), games()};
  return kinds[static_cast<int>(kind)];
}

}  // namespace rinkside
