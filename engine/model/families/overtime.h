#pragma once

#include "engine/model/families/family.h"

// Of the games level after regulation: which end in overtime, and who wins. A model without the
// overtime coefficients goes by the data's own rates, which are apart from its posterior.
namespace rinkside {

const Family& overtimeFamily();

// What one draw says.
struct OvertimeRule {
  // Given the home side's log rate less the visitors'.
  double homeLogOdds(double rateEdge, bool neutral) const { return (neutral ? 0 : home) + edge * rateEdge; }
  double shootoutChance(bool neutral) const { return neutral ? 0.5 : shootoutHome; }
  // Playoff overtime goes on until somebody scores.
  double decidedChance(Stage stage) const { return stage == Stage::Playoff ? 1 : decided; }
  // Gives a level game its ending and its winner.
  void settle(Game& game, double rateEdge, Random& random) const;

  double decided = 1;
  double edge = 0;
  double home = 0;  // log odds
  double shootoutHome = 0.5;
};

struct OvertimeDraws {
  explicit OvertimeDraws(const Posterior& posterior);

  std::vector<OvertimeRule> rules;  // by draw
  bool tiesStand = false;           // in place of a shoot-out
};

}  // namespace rinkside
