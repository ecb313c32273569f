// A fight's three chances and the multinomial likelihood of its votes, for vector kernels. Included once
// per instruction set; see simd-inl.h.
#if defined(RINKSIDE_ORDERED_LOGIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RINKSIDE_ORDERED_LOGIT_INL_H
#undef RINKSIDE_ORDERED_LOGIT_INL_H
#else
#define RINKSIDE_ORDERED_LOGIT_INL_H
#endif

#include "engine/data/meeting.h"
#include "engine/math/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

// Within this many logits, no product below overflows.
constexpr double logitLimit = 150;

HWY_INLINE Vector limited(Vector logits) {
  return hn::Min(hn::Max(logits, splat(-logitLimit)), splat(logitLimit));
}

// What the half gap g contributes: e^g, and e^2g − 1.
struct Gap {
  static HWY_INLINE Vector excessOf(Vector halfGap) {
    return hn::Expm1(Doubles(), limited(hn::Max(halfGap, splat(1e-100))));
  }
  static HWY_INLINE Gap withExcess(Vector excess) {
    return {excess + splat(1), excess * (excess + splat(2))};
  }

  HWY_INLINE Gap(Vector ofOdds, Vector ofWidth) : odds(ofOdds), width(ofWidth) {}
  HWY_INLINE explicit Gap(Vector halfGap) : Gap(withExcess(excessOf(halfGap))) {}

  Vector odds;
  Vector width;
};

struct Chances {
  static HWY_INLINE Vector oddsOf(Vector rawEdge) { return hn::Exp(Doubles(), limited(rawEdge)); }

  HWY_INLINE Chances(Vector rawEdge, const Gap& gap) : Chances(rawEdge, oddsOf(rawEdge), gap) {}
  HWY_INLINE Chances(Vector rawEdge, Vector odds, const Gap& gap) : edge(limited(rawEdge)) {
    homeDivisor = odds + gap.odds;
    awayDivisor = hn::MulAdd(odds, gap.odds, splat(1));
    const Vector scale = splat(1) / (homeDivisor * awayDivisor);
    away = homeDivisor * scale;
    draw = odds * gap.width * scale;
    home = odds * awayDivisor * scale;
  }

  HWY_INLINE Vector of(Outcome outcome) const {
    return outcome == Away ? away : (outcome == Home ? home : draw);
  }

  Vector edge;
  Vector homeDivisor;
  Vector awayDivisor;
  Vector away;
  Vector draw;
  Vector home;
};

struct Counts {
  Vector away;
  Vector draw;
  Vector home;
};

struct FightValue {
  Vector logLikelihood;
  Vector byEdge;
  Vector byHalfGap;
  Vector byConcentration;
};

// The slopes of Σ weight × log chance.
HWY_INLINE void setSlopes(const Counts& weights, const Chances& p, Vector logWidthSlope, FightValue& value) {
  const Vector towardHome = (weights.home + weights.draw) * (p.away + p.draw);
  const Vector towardAway = (weights.away + weights.draw) * (p.home + p.draw);
  value.byEdge = towardHome - towardAway;
  value.byHalfGap = weights.draw * logWidthSlope - towardHome - towardAway;
}

// The two functions of the gap that every fight in a batch shares.
struct GapLogs {
  HWY_INLINE explicit GapLogs(const Gap& gap)
      : logWidth(vectorLog(gap.width)), slope(splat(2) + splat(2) / gap.width) {}

  Vector logWidth;
  Vector slope;
};

HWY_INLINE FightValue multinomial(const Counts& votes, const Chances& p, const GapLogs& logs) {
  FightValue value{};
  value.logLikelihood = (votes.home + votes.draw) * (p.edge - vectorLog(p.homeDivisor)) -
                        (votes.away + votes.draw) * vectorLog(p.awayDivisor) + votes.draw * logs.logWidth;
  value.byConcentration = splat(0);
  setSlopes(votes, p, logs.slope, value);
  return value;
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
