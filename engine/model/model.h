#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/math/latent_model.h"
#include "engine/model/data_set.h"
#include "engine/model/model_spec.h"
#include "engine/model/scale_prior.h"

namespace rinkside {

constexpr int noColumn = -1;
constexpr int averageSeason = -1;  // for an imagined fight between nobody and nobody

// A column of the draws that is reported.
struct Parameter {
  std::string name;
  std::string label;
  int column = 0;
};

// One value for each team or person, or one for each season in which they appear.
struct Effect {
  int column(int level, int season) const {
    return level == nobody ? noColumn : columns[bySeason ? level * seasons + season : level];
  }
  int levels() const { return sizeOf(columns) / (bySeason ? seasons : 1); }
  void addTerm(int level, int season, float weight, Terms& terms) const {
    if (const int found = column(level, season); found != noColumn) terms.push_back({found, weight});
  }

  bool bySeason = false;
  int seasons = 1;
  std::vector<int> columns;
  int sigmaColumn = noColumn;
  int rhoColumn = noColumn;
};

// A fight's cutpoints are centre ± halfGap. The centre is folded into the edge: η − centre.
struct FightTerms {
  Terms edge;
  Terms halfGap;
};

// The logs of the two sides' expected goals in regulation.
struct GameTerms {
  Terms away;
  Terms home;
};

// A model of one data set: its density, and what the columns of its draws mean.
struct Model {
  FightTerms termsOf(const Fight& fight) const;
  GameTerms termsOf(const Game& game) const;
  int column(const std::string& name, const std::string& label = {}) const;  // or noColumn
  const Effect* effect(const std::string& name) const;                       // or null

  std::shared_ptr<const DataSet> data;
  ModelSpec spec;  // without the components that cannot apply
  LatentModel latent;
  std::vector<Parameter> parameters;
  std::map<std::string, Effect> effects;
  std::vector<std::function<void(const Fight&, FightTerms&)>> fightParts;
  std::vector<std::function<void(const Game&, GameTerms&)>> gameParts;
  std::optional<int> concentration;  // the hyperparameter, when votes are overdispersed
  Terms absorbedByIntercept;  // what the reported intercept has over the sampled one
};

// Components that cannot apply to these data are left out.
Model buildModel(std::shared_ptr<const DataSet> data, const ModelSpec& spec);

}  // namespace rinkside
