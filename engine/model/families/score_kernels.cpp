// With x the product of the two rates, the Poisson chance that the home side wins by m is
// e^−(home + away) · homeᵐ · Fₘ(x), where Fₘ(x) = Σₖ xᵏ / (k! (k + m)!) and dFₘ/dx = Fₘ₊₁.
#include "engine/model/families/score_kernels.h"

#include <algorithm>
#include <cmath>

#include "engine/math/scalar.h"
#include "engine/math/special.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/model/families/score_kernels.cpp"
#include <hwy/foreach_target.h>

#include "engine/math/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

constexpr int mostTerms = 400;

// 1/k, so that series need no division.
constexpr auto reciprocals = [] {
  std::array<double, mostTerms + 8> values{};
  for (size_t k = 1; k < values.size(); ++k) values[k] = 1.0 / static_cast<double>(k);
  return values;
}();

constexpr int factorial(int m) {
  return m == 0 ? 1 : m * factorial(m - 1);
}

// Enough terms for double precision, when the largest term is near the given index.
HWY_INLINE int termsFor(Vector peaks) {
  const double peak = hn::GetLane(hn::MaxOfLanes(Doubles(), peaks));
  return peak < 150 ? static_cast<int>(peak + 8 * std::sqrt(peak)) + 6 : mostTerms;
}

// The same for Fₘ, whose terms fall twice as fast.
HWY_INLINE int termsForSeries(Vector away, Vector home) {
  const double peak = hn::GetLane(hn::MaxOfLanes(Doubles(), away + home)) / 2;
  return peak < 150 ? static_cast<int>(2.5 * peak) + 8 : mostTerms;
}

struct Weights {
  Vector factors[weightedMargins];  // exp(weight)
  Vector lead;
  bool leans;  // whether the lead may be other than zero
};

struct Scores {
  HWY_INLINE Scores(Vector awayLog, Vector homeLog, const Weights& weights)
      : away(vectorExp(hn::Min(awayLog, splat(largestLogRate)))),
        home(vectorExp(hn::Min(homeLog, splat(largestLogRate)))),
        scale(vectorExp(hn::Neg(away + home))) {
    const Vector x = away * home;
    Vector series[weightedMargins + 1];
    constexpr int top = weightedMargins;
    series[top - 1] = series[top] = splat(1);
    for (int k = termsForSeries(away, home); k > 0; --k) {
      for (const int m : {top - 1, top})
        series[m] = hn::MulAdd(series[m], x * splat(reciprocals[k] * reciprocals[k + m]), splat(1));
    }
    for (const int m : {top - 1, top}) series[m] *= scale * splat(1.0 / factorial(m));
    for (int m = top - 1; m > 0; --m) series[m - 1] = hn::MulAdd(splat(m), series[m], x * series[m + 1]);

    // Each goal by which a margin falls short of five tilts it once more toward the stronger side.
    const Vector logTilt = weights.lead * (homeLog - awayLog) * splat(ScoreShape::extraGoals(top - 1) / 2);
    const Vector tilt = weights.leans ? vectorExp(logTilt) : splat(1);
    const Vector inverseTilt = weights.leans ? splat(1) / tilt : splat(1);
    Vector homeTilt = tilt;
    Vector awayTilt = inverseTilt;
    for (int m = top - 1; m > 0; --m, homeTilt *= tilt, awayTilt *= inverseTilt) {
      factors[top - 1 + m] = weights.factors[m] * homeTilt;
      factors[top - 1 - m] = weights.factors[m] * awayTilt;
    }
    factors[top - 1] = weights.factors[0];

    const Vector levelExcess = factorOf(0) - splat(1);
    byMargin[0] = factorOf(0) * series[0];
    total = hn::MulAdd(levelExcess, series[0], splat(1));
    shared = levelExcess * x * series[1];
    awayExtra = homeExtra = homeAheadExcess = byLogTilt = splat(0);
    Vector awayPower = away;
    Vector homePower = home;
    for (int m = 1; m < weightedMargins; ++m, awayPower *= away, homePower *= home) {
      const Vector awayWeighted = factorOf(-m) * awayPower;
      const Vector homeWeighted = factorOf(m) * homePower;
      const Vector awayExcess = awayWeighted - awayPower;
      const Vector homeExcess = homeWeighted - homePower;
      byMargin[m] = (awayWeighted + homeWeighted) * series[m];
      byLogTilt += splat(top - m) * (homeWeighted - awayWeighted) * series[m];
      total += (awayExcess + homeExcess) * series[m];
      shared += (awayExcess + homeExcess) * x * series[m + 1];
      awayExtra += splat(m) * awayExcess * series[m];
      homeExtra += splat(m) * homeExcess * series[m];
      homeAheadExcess += homeExcess * series[m];
    }
    total = hn::Max(total, splat(1e-300));
  }

  // Of a margin, home less away.
  HWY_INLINE Vector factorOf(int margin) const {
    return std::abs(margin) < weightedMargins ? factors[weightedMargins - 1 + margin] : splat(1);
  }

  HWY_INLINE Vector logNormaliser() const { return away + home + vectorLog(total); }

  Vector away;
  Vector home;
  Vector scale;
  Vector factors[2 * weightedMargins - 1];
  Vector byMargin[weightedMargins];  // weighted chances of each absolute margin
  Vector total;                      // the weighted chances' sum
  Vector shared;                     // these four are parts of its slopes
  Vector byLogTilt;
  Vector awayExtra;
  Vector homeExtra;
  Vector homeAheadExcess;
};

template <class Slice>
HWY_INLINE Weights weightsAt(Slice slice, const GameDraws& draws) {
  Weights weights{};
  for (int m = 0; m < weightedMargins; ++m) {
    weights.factors[m] = draws.weights[m].empty() ? splat(1) : vectorExp(slice.load(draws.weights[m].data()));
  }
  weights.leans = !draws.leads.empty();
  weights.lead = weights.leans ? slice.load(draws.leads.data()) : splat(0);
  return weights;
}

template <class Slice>
HWY_INLINE Scores scoresAt(Slice slice, const GameDraws& draws) {
  return {slice.load(draws.awayLogRates.data()), slice.load(draws.homeLogRates.data()),
          weightsAt(slice, draws)};
}

NormaliserTotals sumLogNormalisers(const ScoreBatch& batch, std::span<double> byAway,
                                   std::span<double> byHome) {
  Weights weights{};
  Vector byWeight[weightedMargins];
  for (int m = 0; m < weightedMargins; ++m) {
    weights.factors[m] = splat(std::exp(batch.shape.weights[m]));
    byWeight[m] = splat(0);
  }
  weights.lead = splat(batch.shape.lead);
  weights.leans = batch.shape.lead != 0;
  Vector value = splat(0);
  Vector byLead = splat(0);
  forEachSlice(sizeOf(byAway), batch.wanted, [&](auto slice, auto withValue) HWY_ATTR {
    const Vector awayLog = slice.load(batch.awayLogRates.data());
    const Vector homeLog = slice.load(batch.homeLogRates.data());
    const Scores scores(awayLog, homeLog, weights);
    const Vector inverse = splat(1) / scores.total;
    const Vector byProduct =
        scores.byLogTilt * inverse *
        splat(ScoreShape::extraGoals(weightedMargins - 1) / 2);  // of the lead and the gap
    if (withValue) value += slice.keep(scores.logNormaliser());
    byLead += slice.keep(byProduct * (homeLog - awayLog));
    slice.store((scores.away + scores.shared + scores.awayExtra) * inverse - byProduct * weights.lead,
                byAway.data());
    slice.store((scores.home + scores.shared + scores.homeExtra) * inverse + byProduct * weights.lead,
                byHome.data());
    for (int m = 0; m < weightedMargins; ++m) byWeight[m] += slice.keep(scores.byMargin[m] * inverse);
  });
  NormaliserTotals totals{.value = sumOf(value), .byLead = sumOf(byLead)};
  for (int m = 0; m < weightedMargins; ++m) totals.byWeight[m] = sumOf(byWeight[m]);
  return totals;
}

void logScoreChances(int awayGoals, int homeGoals, const GameDraws& draws, std::span<double> result) {
  const double factorials = logGamma(awayGoals + 1) + logGamma(homeGoals + 1);
  forEachSlice(sizeOf(result), [&](auto slice) HWY_ATTR {
    const Vector value = splat(awayGoals) * slice.load(draws.awayLogRates.data()) +
                         splat(homeGoals) * slice.load(draws.homeLogRates.data()) - splat(factorials);
    const Scores scores = scoresAt(slice, draws);
    slice.store(value + vectorLog(scores.factorOf(homeGoals - awayGoals)) - scores.logNormaliser(),
                result.data());
  });
}

void regulationChances(const GameDraws& draws, std::span<double> level, std::span<double> homeAhead) {
  forEachSlice(sizeOf(level), [&](auto slice) HWY_ATTR {
    const Scores scores = scoresAt(slice, draws);
    Vector homeTerm = scores.scale;
    Vector awayTerm = splat(1);
    Vector awayBelow = splat(0);
    Vector ahead = scores.homeAheadExcess;
    for (int goals = 1, end = termsFor(scores.home); goals <= end; ++goals) {
      awayBelow += awayTerm;
      awayTerm *= scores.away * splat(reciprocals[goals]);
      homeTerm *= scores.home * splat(reciprocals[goals]);
      ahead = hn::MulAdd(homeTerm, awayBelow, ahead);
    }
    slice.store(scores.byMargin[0] / scores.total, level.data());
    slice.store(ahead / scores.total, homeAhead.data());
  });
}

// A list of vectors whose length is known only at run time.
class Vectors {
 public:
  explicit Vectors(int count) : values_(static_cast<size_t>(count) * lanes()) {}

  HWY_INLINE Vector operator[](int index) const { return WholeSlice{index * lanes()}.load(values_.data()); }
  HWY_INLINE void set(int index, Vector value) { WholeSlice{index * lanes()}.store(value, values_.data()); }
  HWY_INLINE void add(int index, Vector value) { set(index, (*this)[index] + value); }

 private:
  std::vector<double> values_;
};

// first × rateᵏ / k!, for k below `count`.
HWY_INLINE Vectors poissonTerms(Vector first, Vector rate, int count) {
  Vectors terms(count);
  for (int goals = 0; goals < count; ++goals) {
    terms.set(goals, first);
    first *= rate * splat(reciprocals[goals + 1]);
  }
  return terms;
}

// Calls visit(away goals, home goals, chance by draw) for the scores below `size` whose margins are
// below `margins`.
template <class Visit>
HWY_INLINE void forEachScore(const Scores& scores, Vector share, int size, int margins, const Visit& visit) {
  const Vectors awayTerms = poissonTerms(share, scores.away, size);
  const Vectors homeTerms = poissonTerms(scores.scale / scores.total, scores.home, size);
  for (int away = 0; away < size; ++away) {
    for (int home = std::max(0, away - margins + 1); home < std::min(size, away + margins); ++home) {
      visit(away, home, awayTerms[away] * homeTerms[home] * scores.factorOf(home - away));
    }
  }
}

std::vector<double> meanScoreGrid(const GameDraws& draws, int size) {
  Vectors sums(size * size);
  const Vector share = splat(1.0 / sizeOf(draws.awayLogRates));
  forEachSlice(sizeOf(draws.awayLogRates), [&](auto slice) HWY_ATTR {
    forEachScore(scoresAt(slice, draws), slice.keep(share), size, size,
                 [&](int away, int home, Vector chance) HWY_ATTR { sums.add(away * size + home, chance); });
  });
  std::vector<double> grid(static_cast<size_t>(size) * size);
  for (int cell = 0; cell < size * size; ++cell) grid[cell] = sumOf(sums[cell]);
  return grid;
}

// A side's chance of some goals is its Poisson chance, plus what the weights add to the few scores
// near it, so no grid of every score is needed.
void addScoreChances(const GameDraws& draws, std::span<double> goals, std::span<double> margins) {
  const int lastGoals = sizeOf(goals) - 1;
  const int lastMargin = sizeOf(margins) - 1;
  Vectors byGoals(lastGoals);
  Vectors byMargin(lastMargin);
  forEachSlice(sizeOf(draws.awayLogRates), [&](auto slice) HWY_ATTR {
    const Scores scores = scoresAt(slice, draws);
    const Vector share = slice.keep(splat(1.0 / sizeOf(draws.awayLogRates)));
    forEachScore(scores, share, termsFor(hn::Max(scores.away, scores.home)), lastMargin,
                 [&](int away, int home, Vector chance)
                     HWY_ATTR { byMargin.add(std::abs(home - away), chance); });

    const int reach = lastGoals + weightedMargins;
    const Vectors away = poissonTerms(vectorExp(hn::Neg(scores.away)), scores.away, reach);
    const Vectors home = poissonTerms(vectorExp(hn::Neg(scores.home)), scores.home, reach);
    for (int own = 0; own < lastGoals; ++own) {
      Vector chance = away[own] + home[own];
      for (int other = std::max(0, own - weightedMargins + 1); other < own + weightedMargins; ++other)
        chance += (scores.factorOf(other - own) - splat(1)) * away[own] * home[other] +
                  (scores.factorOf(own - other) - splat(1)) * home[own] * away[other];
      byGoals.add(own, chance * share / scores.total);
    }
  });
  const auto addTo = [](std::span<double> totals, const Vectors& sums, double rest) HWY_ATTR {
    for (int value = 0; value + 1 < sizeOf(totals); ++value) {
      totals[value] += sumOf(sums[value]);
      rest -= sumOf(sums[value]);
    }
    totals.back() += rest;
  };
  addTo(goals, byGoals, 2);
  addTo(margins, byMargin, 1);
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rinkside {

HWY_EXPORT(sumLogNormalisers);
HWY_EXPORT(logScoreChances);
HWY_EXPORT(regulationChances);
HWY_EXPORT(meanScoreGrid);
HWY_EXPORT(addScoreChances);

ScoreShape GameDraws::shapeOf(size_t draw) const {
  ScoreShape shape{.lead = leads.empty() ? 0 : leads[draw]};
  for (int margin = 0; margin < weightedMargins; ++margin)
    shape.weights[margin] = weights[margin].empty() ? 0 : weights[margin][draw];
  return shape;
}

NormaliserTotals sumLogNormalisers(const ScoreBatch& batch, std::span<double> byAway,
                                   std::span<double> byHome) {
  return HWY_DYNAMIC_DISPATCH(sumLogNormalisers)(batch, byAway, byHome);
}

void logScoreChances(int awayGoals, int homeGoals, const GameDraws& draws, std::span<double> result) {
  HWY_DYNAMIC_DISPATCH(logScoreChances)(awayGoals, homeGoals, draws, result);
}

void regulationChances(const GameDraws& draws, std::span<double> level, std::span<double> homeAhead) {
  HWY_DYNAMIC_DISPATCH(regulationChances)(draws, level, homeAhead);
}

std::vector<double> meanScoreGrid(const GameDraws& draws, int size) {
  return HWY_DYNAMIC_DISPATCH(meanScoreGrid)(draws, size);
}

void addScoreChances(const GameDraws& draws, std::span<double> goals, std::span<double> margins) {
  HWY_DYNAMIC_DISPATCH(addScoreChances)(draws, goals, margins);
}

}  // namespace rinkside
#endif
