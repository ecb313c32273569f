#pragma once

#include "engine/inference/game_odds.h"

namespace rinkside {

// Two rested teams, as strong as they were at the last result.
struct GameMatchup {
  ResultChances results{};
  // Regulation scores, of which those with `fewest` goals a side up to `size` are worth showing.
  int fewest = 0;
  int size = 0;
  std::vector<double> scores{};  // [away goals × size + home goals]
  Day day = noDay;
};
// Of the game, only its teams, its site and any goalies are used.
GameMatchup gameBetween(const Posterior& posterior, Game game,
                        const std::vector<Adjustment>& adjustments = {});

struct FixtureChances {
  Game game;
  ResultChances results;
};
// The last season's first games to come, of those on the real schedule.
std::vector<FixtureChances> nextFixtures(const Posterior& posterior, int most,
                                         const std::vector<Adjustment>& adjustments = {});

}  // namespace rinkside
