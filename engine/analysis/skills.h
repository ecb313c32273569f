#pragma once

#include "engine/analysis/posterior.h"

namespace rinkside {

// In place of a period: the average over all of them, or all their draws thrown together.
constexpr int wholeCareer = -1;
constexpr int pooledSeasons = -2;

// Periods in which the level does not appear are drawn from what the others say about them.
std::vector<double> effectDraws(const Posterior& posterior, const std::string& effect, int level, int period);

// θ, plus whatever the player's fight count, height and weight account for.
std::vector<double> playerSkill(const Posterior& posterior, int player, int period);

// The draws of a fight in which the home side has this much more skill, in a season or the average one.
struct ImaginedFight {
  ImaginedFight(const Posterior& posterior, std::span<const double> advantage, int season = averageSeason);

  std::vector<double> chances(Outcome outcome) const;

  std::vector<double> edges;
  std::vector<double> halfGaps;
};

// Against a league-average opponent, in an average season.
std::vector<double> teamWinChance(const Posterior& posterior, int team, int period, Outcome side);

// P(home) − P(away) in a fight between equals.
std::vector<double> homeAdvantage(const Posterior& posterior, int season);

// One estimate for each of `count` quantities, worked out in parallel.
std::vector<Estimate> estimatesOf(const Posterior& posterior, int count,
                                  const std::function<std::vector<double>(int)>& drawsOf);

// For each of the players, the chances of being best, second best and so on, down to `places`.
std::vector<std::vector<double>> rankChances(const Posterior& posterior, std::span<const int> players,
                                             int period, int places);

}  // namespace rinkside
