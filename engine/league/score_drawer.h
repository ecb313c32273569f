#pragma once

#include <array>
#include <vector>

#include "engine/league/simulation.h"

namespace rinkside {

// Regulation scores that match a game's result, under one posterior draw after another. A draw serves many
// seasons, so a game's chances of each margin are worked out once, when they are first needed.
class ScoreDrawer {
 public:
  explicit ScoreDrawer(const SeasonOdds& odds);

  // Each turns a uniform share into a number. The margin is the winner's.
  int margin(int draw, int open, Outcome winner, double share);
  int losersGoals(int draw, int open, int margin, double share) const;

 private:
  struct Margins {
    int draw = -1;
    // The chance of a margin of 1, of 1 or 2, and so on. The usual ones are kept at hand.
    std::array<float, 8> usual{};
    std::vector<float> upTo;
  };

  const SeasonOdds::Game& gameOf(int draw, int open) const {
    return odds_.games[draw * odds_.open.size() + open];
  }
  void workOut(int draw, int open, Outcome winner, Margins& margins);

  const SeasonOdds& odds_;
  std::vector<std::array<Margins, 2>> margins_;  // by open fixture; the visitors' and the home team's
  std::vector<double> winners_;
  std::vector<double> losers_;
};

}  // namespace rinkside
