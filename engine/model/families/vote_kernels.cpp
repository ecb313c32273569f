#include "engine/model/families/vote_kernels.h"

#include <cmath>
#include <limits>

#include "engine/math/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/model/families/vote_kernels.cpp"
#include <hwy/foreach_target.h>

#include "engine/math/log_gamma-inl.h"
#include "engine/model/families/ordered_logit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

HWY_INLINE FightValue dirichletMultinomial(const Counts& votes, const Chances& p, const GapLogs& logs,
                                           Vector concentration) {
  const Rising away = logRising(concentration * p.away, votes.away);
  const Rising draw = logRising(concentration * p.draw, votes.draw);
  const Rising home = logRising(concentration * p.home, votes.home);
  const Rising all = logRising(concentration, votes.away + votes.draw + votes.home);
  FightValue value{};
  value.logLikelihood = away.value + draw.value + home.value - all.value;
  value.byConcentration = (away.byLog + draw.byLog + home.byLog - all.byLog) / concentration;
  setSlopes({away.byLog, draw.byLog, home.byLog}, p, logs.slope, value);
  return value;
}

VoteTotals sumOverFights(const VoteBatch& batch, std::span<double> byEdge, std::span<double> byPace) {
  const Gap sharedGap(splat(batch.halfGap));
  const GapLogs sharedLogs(sharedGap);
  const bool paced = !batch.paces.empty();
  FightValue total{splat(0), splat(0), splat(0), splat(0)};
  // Two short loops overlap their rounds better than one long one. The odds wait where their slopes will go.
  forEachSlice(sizeOf(batch.edges), [&](auto slice) HWY_ATTR {
    slice.store(Chances::oddsOf(slice.load(batch.edges.data())), byEdge.data());
  });
  forEachSlice(sizeOf(batch.edges), batch.wanted, [&](auto slice, auto withValue) HWY_ATTR {
    const Counts votes{slice.load(batch.votes[Away]), slice.load(batch.votes[Draw]),
                       slice.load(batch.votes[Home])};
    const Vector stretch = paced ? vectorExp(slice.load(batch.paces.data())) : splat(1);
    const Gap gap = paced ? Gap(splat(batch.halfGap) * stretch) : sharedGap;
    const GapLogs logs = paced ? GapLogs(gap) : sharedLogs;
    const Chances p(slice.load(batch.edges.data()), slice.load(byEdge.data(), 1), gap);
    const FightValue value = batch.concentration > 0
                                 ? dirichletMultinomial(votes, p, logs, splat(batch.concentration))
                                 : multinomial(votes, p, logs);
    slice.store(value.byEdge, byEdge.data());
    if (withValue) total.logLikelihood += value.logLikelihood;
    total.byHalfGap += value.byHalfGap * stretch;
    if (paced) slice.store(value.byHalfGap * stretch * splat(batch.halfGap), byPace.data());
    total.byConcentration += value.byConcentration;
  });
  return {sumOf(total.logLikelihood), sumOf(total.byHalfGap), sumOf(total.byConcentration)};
}

void plainLogLikelihoods(const Votes& counts, const FightDraws& draws, std::span<double> result) {
  const Counts votes{splat(counts[Away]), splat(counts[Draw]), splat(counts[Home])};
  forEachSlice(sizeOf(result), [&](auto slice) HWY_ATTR {
    const Gap gap(slice.load(draws.halfGaps.data(), 1));
    const Chances p(slice.load(draws.edges.data()), gap);
    const FightValue value =
        draws.concentrations.empty()
            ? multinomial(votes, p, GapLogs(gap))
            : dirichletMultinomial(votes, p, GapLogs(gap), slice.load(draws.concentrations.data(), 1));
    slice.store(value.logLikelihood, result.data());
  });
}

void plainChancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result) {
  forEachSlice(sizeOf(result), [&](auto slice) HWY_ATTR {
    const Chances p(slice.load(draws.edges.data()), Gap(slice.load(draws.halfGaps.data(), 1)));
    slice.store(p.of(outcome), result.data());
  });
}

Shares plainMeanChances(const FightDraws& draws, std::span<const double> weights) {
  const Vector even = splat(1.0 / sizeOf(draws.edges));
  Counts total{splat(0), splat(0), splat(0)};
  forEachSlice(sizeOf(draws.edges), [&](auto slice) HWY_ATTR {
    const Chances p(slice.load(draws.edges.data()), Gap(slice.load(draws.halfGaps.data(), 1)));
    const Vector weight = weights.empty() ? slice.keep(even) : slice.load(weights.data());
    total.away += weight * p.away;
    total.draw += weight * p.draw;
    total.home += weight * p.home;
  });
  return {sumOf(total.away), sumOf(total.draw), sumOf(total.home)};
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rinkside {

HWY_EXPORT(sumOverFights);
HWY_EXPORT(plainLogLikelihoods);
HWY_EXPORT(plainChancesOf);
HWY_EXPORT(plainMeanChances);

VoteTotals sumOverFights(const VoteBatch& batch, std::span<double> byEdge, std::span<double> byPace) {
  return HWY_DYNAMIC_DISPATCH(sumOverFights)(batch, byEdge, byPace);
}

void plainLogLikelihoods(const Votes& votes, const FightDraws& draws, std::span<double> result) {
  HWY_DYNAMIC_DISPATCH(plainLogLikelihoods)(votes, draws, result);
}

void plainChancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result) {
  HWY_DYNAMIC_DISPATCH(plainChancesOf)(outcome, draws, result);
}

Shares plainMeanChances(const FightDraws& draws, std::span<const double> weights) {
  return HWY_DYNAMIC_DISPATCH(plainMeanChances)(draws, weights);
}

Shares chancesAt(double edge, double halfGap) {
  const double away = logistic(-halfGap - edge);
  const double home = logistic(edge - halfGap);
  // The rest, in a form that does not cancel however narrow the gap or large the edge.
  constexpr double widestGap = 100;  // past which the product overflows, and nearly every vote is a draw
  return {away, halfGap < widestGap ? away * home * std::expm1(2 * halfGap) : std::max(0.0, 1 - away - home),
          home};
}

FightCurvature multinomialCurvature(const Shares& votes, const Shares& p, double halfGap) {
  const double atHome = (votes[Home] + votes[Draw]) * p[Home] * (1 - p[Home]);
  const double atAway = (votes[Away] + votes[Draw]) * p[Away] * (1 - p[Away]);
  return {atHome + atAway, atAway - atHome, atHome + atAway + votes[Draw] / square(std::sinh(halfGap))};
}

}  // namespace rinkside
#endif
