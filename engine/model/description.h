#pragma once

#include "engine/data/timeline.h"
#include "engine/math/sparse_rows.h"
#include "engine/model/prior.h"

// A model as plain data. Its density, its equations, its Stan program, the leagues invented from it
// and a saved fit's fingerprint are all worked out from this.
namespace rinkside {

constexpr int averageSeason = -1;  // of an imagined meeting

// The sums that families of observations depend on.
enum class Predictor {
  Edge,      // a fight's η, less the centre of its cutpoints
  HalfGap,   // between its cutpoints
  Pace,      // the log of a factor on that gap
  AwayRate,  // the logs of a game's expected goals
  HomeRate,
  AwayChances,  // the logs of its expected shots, or whatever else measures chances
  HomeChances,
  Quote  // what the odds give the home side beyond its edge in goals, in log odds
};

constexpr Predictor rateOf(Outcome side) {
  return side == Home ? Predictor::HomeRate : Predictor::AwayRate;
}

constexpr Predictor chancesFor(Outcome side) {
  return side == Home ? Predictor::HomeChances : Predictor::AwayChances;
}

// How an unknown's values hang together. Each is implemented in structures/.
enum class Structure {
  Fixed,         // each has the prior itself
  Positive,      // one number above zero, which has the prior itself
  Independent,   // N(0, σ), where σ has the prior
  Exchangeable,  // the same in each season, with one correlation ρ between any two
  Walk,          // the same in each period of the timeline, with a correlation that fades
  Cutpoints,     // level 0 is the centre of an ordered pair, and level 1 half its gap
  Intercept      // one for all seasons, or one for each; it absorbs the means of centred unknowns
};

// A named set of parameters: one for each level, and for each season or period if it varies.
struct Unknown {
  int levels() const { return labels.empty() ? 1 : sizeOf(labels); }
  bool isPooled() const {
    return structure == Structure::Independent || structure == Structure::Exchangeable ||
           structure == Structure::Walk;
  }
  bool appearsIn(int level, int season) const {
    return appearances.empty() || appearances[level * seasons + (seasons > 1 ? season : 0)];
  }

  std::string name;
  Structure structure = Structure::Fixed;
  std::vector<std::string> labels{};  // none for a single number
  int seasons = 1;                    // 1 unless it varies by season or by period
  std::vector<bool> appearances{};    // by level, then season; none if all appear
  Prior prior{};
  Prior second{};         // ρ, or the spread of a cutpoint over seasons
  double typical = 1;     // where the search for a σ or a positive number starts
  bool together = false;  // the levels meet in most rows, so they are whitened as one
  float absorbedSign =
      0;            // if not 0, it is reported about its mean, which the intercept gains with this sign
  double unit = 1;  // it is reported divided by this
};

// What a term's level or weight is looked up by.
enum class MeetingKey { None, Season, AwayTeam, HomeTeam, AwayPerson, HomePerson };

constexpr MeetingKey teamKey(Outcome side) {
  return side == Home ? MeetingKey::HomeTeam : MeetingKey::AwayTeam;
}
constexpr MeetingKey personKey(Outcome side) {
  return side == Home ? MeetingKey::HomePerson : MeetingKey::AwayPerson;
}

// Adds sign × Σ weight × the unknown's value at a level to a predictor. A meeting's levels and weights
// (held in a Term's column and weight) come from the first of byRow, the key and `otherwise` that it has.
struct ModelTerm {
  // Whose level or number it is, for the equations.
  enum Whose { Neither, AwaySide, HomeSide, HomeLessAway, BothSides };
  static constexpr Whose of(Outcome side) { return side == Home ? HomeSide : AwaySide; }

  Predictor predictor = Predictor::Edge;
  int unknown = 0;
  float sign = 1;
  Whose whose = Neither;
  std::string covariate{};  // the name of what it is multiplied by, if anything
  SparseRows byRow{};
  MeetingKey key = MeetingKey::None;
  SparseRows byKey{};  // if empty, the key's value is the level
  bool keyedBySeason =
      false;  // byKey has a row for each season of each value, and the last stands for the average
  Terms otherwise{};
  MeetingKey namedBy = MeetingKey::None;  // for an imagined meeting that has it, this comes before the key
  bool needsHomeIce = false;              // it is nothing at a neutral site
  bool afterwards = false;                // byRow is known only after the meeting, so no forecast may use it
};

// Each owns one kind of observation, and is implemented in families/.
enum class FamilyId { Votes, Goals, Overtime, Chances, Market };

struct Description {
  const Unknown* unknown(const std::string& name) const;  // or null
  std::vector<Prior> priors() const;
  // Whether the fit sees anything of a row, besides its result, that a forecast of the row may not.
  bool seesMoreThanForecasts() const;

  std::vector<Unknown> unknowns;
  std::vector<ModelTerm> terms;
  std::vector<FamilyId> families;

  // For unknowns that vary with time.
  Timeline timeline;
  std::vector<float> periodShares{1};  // of the results in each period's season
  // By period: for each rate of drift, an unknown, the time since the period before.
  std::vector<std::vector<std::pair<int, double>>> driftTimes;
};

}  // namespace rinkside
