#include "engine/model/families/luck_kernels.h"

#include "engine/math/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/model/families/luck_kernels.cpp"
#include <hwy/foreach_target.h>

#include "engine/model/families/ordered_logit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

// Not a std::array, whose constructor is not compiled for the vectors' instruction set.
using Guess = Vector[GuessParts];

// A standard normal, stretched on one side and squeezed on the other, with its mean still zero.
struct Bent {
  HWY_INLINE Bent(Vector normal, Vector bend) {
    constexpr double meanRoot = 2.2185;
    const Vector root = hn::Sqrt(hn::MulAdd(normal, normal, splat(4)));
    const Vector inverse = splat(1) / root;
    value = normal + bend * (root - splat(meanRoot));
    slope = splat(1) + bend * normal * inverse;
    curve = splat(4) * bend * inverse * inverse * inverse;
  }

  Vector value;
  Vector slope;
  Vector curve;
};

// The luck's prior, and the Gaussian that it makes with the guess: first e, then w given e. Both are
// measured from the prior's mean, so that nothing cancels when the luck is slight.
struct LuckMap {
  HWY_INLINE LuckMap(const Guess& guess, Vector edge, Vector logGap, Vector edgePrecision,
                     Vector widthPrecision, Vector narrowing)
      : edgeMean(edge),
        widthMean(logGap - narrowing * guess[Lopsided]),
        edgePrior(edgePrecision),
        widthPrior(widthPrecision),
        mixed(guess[MixedPrecision]),
        edgeSlope(guess[EdgePull] - guess[EdgePrecision] * edgeMean - mixed * widthMean),
        widthSlope(guess[WidthPull] - mixed * edgeMean - guess[WidthPrecision] * widthMean),
        widthVariance(splat(1) / (guess[WidthPrecision] + widthPrior)),
        lean(mixed * widthVariance),
        edgeVariance(splat(1) / (hn::Max(guess[EdgePrecision] - mixed * lean, splat(0)) + edgePrior)),
        edgeSd(hn::Sqrt(edgeVariance)),
        widthSd(hn::Sqrt(widthVariance)) {}

  HWY_INLINE Vector edgeLuck(Vector noise) const {
    return edgeVariance * (edgeSlope - lean * widthSlope) + edgeSd * noise;
  }
  HWY_INLINE Vector widthLuck(Vector ofEdge, Vector noise) const {
    return widthVariance * (widthSlope - mixed * ofEdge) + widthSd * noise;
  }
  HWY_INLINE Vector logPrior(Vector ofEdge, Vector ofWidth) const {
    return (edgePrior * ofEdge * ofEdge + widthPrior * ofWidth * ofWidth) * splat(-0.5);
  }
  // With the prior's normalising constants.
  HWY_INLINE Vector squaredJacobian() const { return edgePrior * edgeVariance * widthPrior * widthVariance; }

  Vector edgeMean;
  Vector widthMean;
  Vector edgePrior;  // precisions
  Vector widthPrior;
  Vector mixed;
  Vector edgeSlope;  // of the guess, at the prior's mean
  Vector widthSlope;
  Vector widthVariance;
  Vector lean;
  Vector edgeVariance;
  Vector edgeSd;
  Vector widthSd;
};

// A log likelihood at (e, w), with its slopes.
struct Height {
  Vector value;
  Vector byEdge;
  Vector byWidth;
};

// The vector form of swayOf, with its lopsidedness measured from what was expected.
struct Swayed {
  HWY_INLINE Swayed(Vector edge, Vector expected) {
    const Vector root = hn::Sqrt(hn::MulAdd(edge, edge, splat(square(Sway::bendsAt))));
    const Vector inverse = splat(1) / root;
    excess = splat(2) * (root - splat(Sway::bendsAt)) - expected;
    excessSlope = splat(2) * edge * inverse;
    voted = edge * hn::MulAdd(splat(Sway::steepness), inverse, splat(1 / Sway::bendsAt));
    votedSlope = hn::MulAdd(splat(Sway::steepness * square(Sway::bendsAt)) * inverse, inverse * inverse,
                            splat(1 / Sway::bendsAt));
  }

  Vector excess;
  Vector excessSlope;
  Vector voted;
  Vector votedSlope;
};

HWY_INLINE Vector logHalfGapOf(const Swayed& sway, Vector width, Vector narrowing) {
  return width - narrowing * sway.excess;
}

HWY_INLINE Height heightOfVotes(const Counts& votes, const Swayed& sway, Vector width, Vector narrowing) {
  const Vector halfGap = vectorExp(logHalfGapOf(sway, width, narrowing));
  const Gap gap(halfGap);
  const FightValue fight = multinomial(votes, Chances(sway.voted, gap), GapLogs(gap));
  const Vector byWidth = fight.byHalfGap * halfGap;
  return {fight.logLikelihood, fight.byEdge * sway.votedSlope - byWidth * narrowing * sway.excessSlope,
          byWidth};
}

HWY_INLINE Height heightOfGuess(const Guess& guess, Vector edge, Vector width) {
  const Vector byEdge = guess[EdgePull] - guess[EdgePrecision] * edge - guess[MixedPrecision] * width;
  const Vector byWidth = guess[WidthPull] - guess[MixedPrecision] * edge - guess[WidthPrecision] * width;
  return {((guess[EdgePull] + byEdge) * edge + (guess[WidthPull] + byWidth) * width) * splat(0.5), byEdge,
          byWidth};
}

LuckTotals sumOverLuckyFights(const LuckBatch& batch, const LuckSlopes& slopes) {
  const bool noisy = batch.noise[0] != nullptr;
  const Vector narrowing = splat(batch.luck.narrowing);
  const Vector half = splat(0.5);
  const double edgePrior = 1 / square(batch.luck.edgeSd);
  const double widthPrior = 1 / square(batch.luck.widthSd);
  const Vector logGap = splat(std::log(batch.halfGap));
  Vector total = splat(0);
  Vector byLogGap = splat(0);
  Vector byNarrowing = splat(0);
  Vector byEdgePrior = splat(0);
  Vector byWidthPrior = splat(0);
  forEachSlice(sizeOf(batch.edges), batch.wanted, [&](auto slice, auto withValue) HWY_ATTR {
    Guess guess;
    for (int part = 0; part < GuessParts; ++part) guess[part] = slice.load(batch.guess[part]);
    const Vector pace = batch.paces.empty() ? splat(0) : slice.load(batch.paces.data());
    const LuckMap map(guess, slice.load(batch.edges.data()), logGap + pace, splat(edgePrior),
                      splat(widthPrior), narrowing);
    const Bent first = noisy ? Bent(slice.load(batch.noise[0]), guess[EdgeBend]) : Bent(splat(0), splat(0));
    const Bent second = noisy ? Bent(slice.load(batch.noise[1]), guess[WidthBend]) : first;
    const Vector edgeNoise = first.value;
    const Vector widthNoise = second.value;
    const Vector stretch = first.slope * second.slope;
    const Vector edgeLuck = map.edgeLuck(edgeNoise);
    const Vector edge = map.edgeMean + edgeLuck;
    const Swayed sway(edge, guess[Lopsided]);
    // As far as the votes pin the half gap down, w makes up for a narrowing that the guess did not expect.
    const Vector pinned = noisy ? guess[WidthPrecision] * map.widthVariance : splat(0);
    const Vector surprise = narrowing - splat(batch.guessedNarrowing);
    const Vector widthLuck = map.widthLuck(edgeLuck, widthNoise) + pinned * surprise * sway.excess;
    const Vector width = map.widthMean + widthLuck;
    const Counts votes{slice.load(batch.votes[Away]), slice.load(batch.votes[Draw]),
                       slice.load(batch.votes[Home])};
    const Height height =
        noisy ? heightOfVotes(votes, sway, width, narrowing) : heightOfGuess(guess, edge, width);
    if (withValue)
      total += slice.keep(height.value + map.logPrior(edgeLuck, widthLuck) +
                          half * vectorLog(map.squaredJacobian() * stretch * stretch));

    const Vector byWidthLuck = height.byWidth - map.widthPrior * widthLuck;
    const Vector byEdge = height.byEdge + byWidthLuck * pinned * surprise * sway.excessSlope;
    const Vector byEdgeLuck = byEdge - map.edgePrior * edgeLuck - map.lean * byWidthLuck;
    if (noisy) {
      const Vector inverse = splat(1) / stretch;
      slice.store(map.edgeSd * byEdgeLuck * first.slope + first.curve * second.slope * inverse,
                  slopes.byNoise[0]);
      slice.store(map.widthSd * byWidthLuck * second.slope + second.curve * first.slope * inverse,
                  slopes.byNoise[1]);
    }
    const Vector byEdgeSlope = map.edgeVariance * byEdgeLuck;
    const Vector byWidthSlope = map.widthVariance * byWidthLuck - map.lean * byEdgeSlope;
    const Vector byWidthMean =
        height.byWidth - map.mixed * byEdgeSlope - guess[WidthPrecision] * byWidthSlope;
    slice.store(byEdge - guess[EdgePrecision] * byEdgeSlope - map.mixed * byWidthSlope, slopes.byEdge);
    if (slopes.byPace != nullptr) slice.store(byWidthMean, slopes.byPace);
    byLogGap += slice.keep(byWidthMean);
    byNarrowing -= slice.keep(guess[Lopsided] * byWidthMean);
    if (noisy) byNarrowing += slice.keep((byWidthLuck * pinned - height.byWidth) * sway.excess);

    const Vector byEdgePrecision =
        hn::Neg(map.edgeVariance) * (byEdgeLuck * (edgeLuck - half * map.edgeSd * edgeNoise) + half);
    const Vector byWidthPrecision =
        map.lean * (map.lean * byEdgePrecision + byEdgeSlope * map.widthSlope * map.widthVariance) -
        map.widthVariance * (byWidthLuck * (widthLuck - half * map.widthSd * widthNoise) + half);
    byEdgePrior += slice.keep(byEdgePrecision + half * (splat(1 / edgePrior) - edgeLuck * edgeLuck));
    byWidthPrior += slice.keep(byWidthPrecision + half * (splat(1 / widthPrior) - widthLuck * widthLuck));
  });
  return {sumOf(total),
          sumOf(byLogGap) / batch.halfGap,
          {-2 * edgePrior / batch.luck.edgeSd * sumOf(byEdgePrior),
           -2 * widthPrior / batch.luck.widthSd * sumOf(byWidthPrior), sumOf(byNarrowing)}};
}

void luckyLogLikelihoods(const Votes& counts, const LuckGuess& guessed, const FightDraws& draws,
                         std::span<double> result) {
  const Counts votes{splat(counts[Away]), splat(counts[Draw]), splat(counts[Home])};
  Guess guess;
  for (int part = 0; part < GuessParts; ++part) guess[part] = splat(partsOf(guessed)[part]);
  // Bent, and with weights over the normal density, which the integrand has in its own way.
  std::array<NormalNode, votesNodeCount> nodes;
  for (int index = 0; index < votesNodeCount; ++index) {
    const NormalNode node = nodesForVotes()[index];
    const Bent first(splat(node.first), guess[EdgeBend]);
    const Bent second(splat(node.second), guess[WidthBend]);
    nodes[index] = {hn::GetLane(first.value), hn::GetLane(second.value),
                    hn::GetLane(first.slope * second.slope) * node.weight *
                        std::exp((square(node.first) + square(node.second)) / 2)};
  }
  forEachSlice(sizeOf(result), [&](auto slice) HWY_ATTR {
    const Vector edgeSd = slice.load(draws.luck.edgeSds.data(), 1);
    const Vector widthSd = slice.load(draws.luck.widthSds.data(), 1);
    const Vector narrowing = slice.load(draws.luck.narrowings.data());
    const LuckMap map(guess, slice.load(draws.edges.data()), vectorLog(slice.load(draws.halfGaps.data(), 1)),
                      splat(1) / (edgeSd * edgeSd), splat(1) / (widthSd * widthSd), narrowing);
    // Several short loops over the nodes, since their rounds overlap better than those of one long loop.
    Vector voted[votesNodeCount];
    Vector odds[votesNodeCount];
    Vector gaps[votesNodeCount];
    Vector heights[votesNodeCount];
    for (int index = 0; index < votesNodeCount;) {
      const double first = nodes[index].first;
      const Vector edgeLuck = map.edgeLuck(splat(first));
      const Swayed sway(map.edgeMean + edgeLuck, guess[Lopsided]);
      const Vector ownOdds = Chances::oddsOf(sway.voted);
      for (; index < votesNodeCount && nodes[index].first == first; ++index) {
        const Vector widthLuck = map.widthLuck(edgeLuck, splat(nodes[index].second));
        voted[index] = sway.voted;
        odds[index] = ownOdds;
        gaps[index] = logHalfGapOf(sway, map.widthMean + widthLuck, narrowing);
        heights[index] = map.logPrior(edgeLuck, widthLuck);
      }
    }
    for (Vector& gap : gaps) gap = vectorExp(gap);
    for (Vector& gap : gaps) gap = Gap::excessOf(gap);
    for (int index = 0; index < votesNodeCount; ++index) {
      const Gap gap = Gap::withExcess(gaps[index]);
      heights[index] +=
          multinomial(votes, Chances(voted[index], odds[index], gap), GapLogs(gap)).logLikelihood;
    }
    const Vector middle = heights[votesNodeCount / 2];
    Vector total = splat(0);
    for (int index = 0; index < votesNodeCount; ++index)
      total = hn::MulAdd(splat(nodes[index].weight), vectorExp(heights[index] - middle), total);
    slice.store(middle + vectorLog(total * hn::Sqrt(map.squaredJacobian())), result.data());
  });
}

void luckyChancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result) {
  const std::span<const NormalNode> nodes = nodesForChances();
  forEachSlice(sizeOf(result), [&](auto slice) HWY_ATTR {
    const Vector mean = slice.load(draws.edges.data());
    const Vector halfGap = slice.load(draws.halfGaps.data(), 1);
    const Vector edgeSd = slice.load(draws.luck.edgeSds.data());
    const Vector widthSd = slice.load(draws.luck.widthSds.data());
    const Vector narrowing = slice.load(draws.luck.narrowings.data());
    Vector total = splat(0);
    for (const NormalNode& node : nodes) {
      const Swayed sway(mean + edgeSd * splat(node.first), splat(0));
      const Vector stretch = vectorExp(widthSd * splat(node.second) - narrowing * sway.excess);
      total = hn::MulAdd(splat(node.weight), Chances(sway.voted, Gap(halfGap * stretch)).of(outcome), total);
    }
    slice.store(total, result.data());
  });
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rinkside {

HWY_EXPORT(sumOverLuckyFights);
HWY_EXPORT(luckyLogLikelihoods);
HWY_EXPORT(luckyChancesOf);

LuckTotals sumOverLuckyFights(const LuckBatch& batch, const LuckSlopes& slopes) {
  return HWY_DYNAMIC_DISPATCH(sumOverLuckyFights)(batch, slopes);
}

void luckyLogLikelihoods(const Votes& votes, const LuckGuess& guess, const FightDraws& draws,
                         std::span<double> result) {
  HWY_DYNAMIC_DISPATCH(luckyLogLikelihoods)(votes, guess, draws, result);
}

void luckyChancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result) {
  HWY_DYNAMIC_DISPATCH(luckyChancesOf)(outcome, draws, result);
}

}  // namespace rinkside
#endif
