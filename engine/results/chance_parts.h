#pragma once

#include "engine/results/strengths.h"

// What a model with `chances` says of the teams of a Strengths. The lists follow its teams.
namespace rinkside {

inline constexpr std::array strengthParts{"attack", "finishing", "defence", "goaltending"};

// In the order of strengthParts. Here creation and suppression are of chances alone.
std::array<std::vector<Estimate>, strengthParts.size()> partsOf(const Posterior& posterior,
                                                                const Strengths& strengths);

// A team's goals against what its chances would bring at the league's rate of scoring from them. All are per
// game, over those of the season that have both sides' chances, and a shoot-out's winner gets no goal.
struct Form {
  double beyondChances() const { return goalsFor - expectedFor - goalsAgainst + expectedAgainst; }

  int games = 0;
  double goalsFor = 0;
  double expectedFor = 0;
  double goalsAgainst = 0;
  double expectedAgainst = 0;
  Estimate skill{};  // the part of beyondChances() that its finishing and goaltending account for
};
std::vector<Form> formOf(const Posterior& posterior, const Strengths& strengths, int season);

}  // namespace rinkside
