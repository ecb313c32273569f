#pragma once

#include <array>
#include <span>

#include "engine/data/data_set.h"
#include "engine/math/wanted.h"

// The ordered-logit arithmetic, in vector form. Log likelihoods leave out the multinomial coefficient.
namespace rinkside {

// Fights that share their cutpoints.
struct VoteBatch {
  std::array<const double*, 3> votes;  // by Outcome
  std::span<const double> edges;
  double halfGap = 0;
  double concentration = 0;         // 0 for multinomial votes
  std::span<const double> paces{};  // if any, each fight's half gap is multiplied by exp(pace)
  Wanted wanted = Wanted::Both;
};

struct VoteTotals {
  double logLikelihood = 0;
  double byHalfGap = 0;
  double byConcentration = 0;
};

VoteTotals sumOverFights(const VoteBatch& batch, std::span<double> byEdge, std::span<double> byPace);

// One fight under many draws.
struct FightDraws {
  struct LuckDraws {
    std::span<const double> edgeSds;
    std::span<const double> widthSds;
    std::span<const double> narrowings;
  };

  bool hasLuck() const { return !luck.edgeSds.empty(); }

  std::span<const double> edges;
  std::span<const double> halfGaps;
  std::span<const double> concentrations{};  // none for multinomial votes
  LuckDraws luck{};                          // see luck.h
};

// These three leave any luck out; those of votes.h integrate over it.

void plainLogLikelihoods(const Votes& votes, const FightDraws& draws, std::span<double> result);
Shares plainMeanChances(const FightDraws& draws, std::span<const double> weights = {});  // weights add to 1
void plainChancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result);
Shares chancesAt(double edge, double halfGap);

// Minus the Hessian of one fight's log likelihood in its edge and half gap.
struct FightCurvature {
  double edge = 0;
  double mixed = 0;
  double gap = 0;
};
FightCurvature multinomialCurvature(const Shares& votes, const Shares& p, double halfGap);

}  // namespace rinkside
