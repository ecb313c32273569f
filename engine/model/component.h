#pragma once

#include <functional>

#include "engine/model/description.h"
#include "engine/model/model_spec.h"

// What a component is, and what it is written with.
namespace rinkside {

// Why a component cannot apply.
enum class Obstacle {
  None,
  OneSeason,
  NoTeams,
  NeedsSkill,
  NeedsTeam,
  NeedsPlayer,
  AllEqual,
  OneVoteEach,
  NoBirthDates,
  NoHeights,
  NoWeights,
  NoDates,
  NoOvertime,
  NoGoalies,
  Drifting,
  Lucky,
  NoChances,
  NoOdds,
  // Of a column.
  NoSuchColumn,
  IsTheResult,
  NoValues,
  Constant,
  LevelForEveryRow,
  RepeatsAnother
};

// A description in the making.
class Describer {
 public:
  Describer(const DataSet& rows, const ModelSpec& asked, std::vector<Prior> priors)
      : data(rows), spec(asked), priors_(std::move(priors)) {}

  Prior prior(const std::string& id) const;  // with the user's changes

  // These return the unknown's index.
  int add(Unknown unknown);
  int addCoefficient(const std::string& name) { return add({.name = name, .prior = prior(name)}); }
  int addPositive(const std::string& name, double typical);
  // N(0, sigma_SUFFIX) for each label, by season if the model is exchangeable, for the levels that
  // the keys give. Seasons in which a level does not appear integrate out exactly.
  int addPooled(Unknown unknown, const std::string& suffix, std::initializer_list<MeetingKey> keys,
                std::span<const int> levelOf = {});

  void add(ModelTerm term) { description.terms.push_back(std::move(term)); }

  const DataSet& data;
  const ModelSpec& spec;
  Description description;

 private:
  std::vector<Prior> priors_;
};

struct Component {
  std::string id;
  std::vector<Prior> priors{};  // the standard ones
  // Sees only the components before it in the list. Empty if it always applies.
  std::function<Obstacle(const DataSet& data, const ModelSpec& earlier)> obstacle{};
  // Empty for a component that only changes how others describe themselves.
  std::function<void(Describer& model)> describe{};
  std::string replaces{};  // a component that cannot be on with it
  bool always = false;     // part of every model, with no checkbox
  // Empty if it reads only the standard columns. Otherwise, whether all else that it reads is the same.
  bool (*seesNoChange)(const DataSet& a, const DataSet& b) = nullptr;
};

inline bool sameFacts(const DataSet& a, const DataSet& b) {
  return a.facts == b.facts;
}

// The value of a key, which may be nobody or the average season.
int valueOf(MeetingKey key, const Meeting& meeting);

// One weight on level 0 for each value; a zero gives no term unless `keepZeros`.
SparseRows weightsOf(std::span<const double> values, bool keepZeros = false);

}  // namespace rinkside
