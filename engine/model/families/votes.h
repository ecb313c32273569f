#pragma once

#include "engine/model/families/family.h"
#include "engine/model/families/vote_kernels.h"

// Votes for away, draw and home: ordered-logit chances, and counts that are multinomial, multinomial given
// the fight's luck or, if the model has a concentration, Dirichlet-multinomial.
namespace rinkside {

const Family& votesFamily();

// All of these integrate over any luck. Log likelihoods leave out the multinomial coefficient.
void logLikelihoods(const Votes& votes, const FightDraws& draws, std::span<double> result);
void chancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result);
Shares meanChances(const FightDraws& draws, std::span<const double> weights = {});  // weights add to 1

// Under one of the draws: each voter's chances, once the fight has had its luck, and then the votes.
Shares drawChances(const FightDraws& draws, int draw, Random& random);
Votes drawVotes(int total, const FightDraws& draws, int draw, Random& random);

// Each call's result lasts until the next.
class FightPredictor {
 public:
  explicit FightPredictor(const Posterior& posterior);

  FightDraws operator()(const Occasion& fight);
  FightDraws with(std::span<const double> edges, std::span<const double> halfGaps) const;

 private:
  const Posterior& posterior_;
  Terms halfGapTerms_;
  std::vector<double> edges_;
  std::vector<double> halfGaps_;
  std::vector<double> pacedGaps_;
  std::array<std::vector<double>, 4>
      noise_;  // the concentration and the luck, of which a model has at most one
};

}  // namespace rinkside
