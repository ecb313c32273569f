#pragma once

#include "engine/math/latent_model.h"
#include "engine/model/description.h"
#include "engine/model/model_spec.h"

namespace rinkside {

constexpr int noColumn = -1;

// A column of the draws that is reported.
struct Parameter {
  std::string name;
  std::string label;
  int column = 0;
};

// The columns of an unknown's values: one for each level, or for each period in which the level
// appears. A period is a season or, for a walk, part of one.
struct Effect {
  bool varies() const { return periods > 1; }
  int levels() const { return sizeOf(columns) / periods; }
  int column(int level, int period) const {
    return level == nobody ? noColumn : columns[varies() ? level * periods + period : level];
  }
  void addTerm(int level, int period, float weight, Terms& terms) const {
    if (const int found = column(level, period); found != noColumn) terms.push_back({found, weight});
  }

  int periods = 1;
  std::vector<int> columns{};
  int sigmaColumn = noColumn;
  int rhoColumn = noColumn;
};

// Where an unknown is in a draw.
struct Placement {
  Effect sampled;                    // as the predictors use it
  Effect reported;                   // the same, unless it is centred or in other units
  std::vector<int> inAverageSeason;  // by level; empty if an average season adds nothing
  std::vector<int> hypers;           // its positive parameters, among the latent model's
  std::vector<Terms> means;          // by season: what the intercept absorbs
};

// A meeting as a model sees it: a row of its table, or one that is only imagined.
struct Occasion {
  Occasion(const Fight& fight) : meeting(fight), row(fight.row) {}
  Occasion(const Game& game) : meeting(game), row(game.row), neutral(game.neutral) {}
  Occasion(const DataSet& data, int ofRow, bool asForecast = false);

  Meeting meeting;
  int row = noRow;
  bool neutral = false;
  bool forecast = false;  // so that what is known only afterwards is left out
};

// A description compiled for one data set: its density, and what the columns of its draws mean.
struct Model {
  Terms termsOf(Predictor predictor, const Occasion& occasion) const;
  Terms rateGapOf(const Occasion& game) const;  // the home side's log rate less the visitors'
  void addTermsOf(const ModelTerm& term, const Occasion& occasion, Terms& terms) const;
  int column(const std::string& name, const std::string& label = {}) const;  // or noColumn
  const Placement* placement(const std::string& unknown) const;              // these two may be null
  const Effect* effect(const std::string& unknown) const;                    // as reported
  // The level of an unknown that a team or person has, which for a renamed team is its franchise's.
  int levelOf(const std::string& unknown, int keyValue) const;

  DataPointer data;
  ModelSpec spec;  // without the components that cannot apply
  std::shared_ptr<const Description> description;
  LatentModel latent;
  std::vector<Parameter> parameters;
  std::vector<Placement> placements;  // by unknown
};

// Components that cannot apply to these data are left out.
Model buildModel(DataPointer data, const ModelSpec& spec);
// The same columns, with the results of these rows unseen.
Model withoutResults(const Model& model, std::span<const int> rows);

}  // namespace rinkside
