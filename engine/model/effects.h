#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/model/components.h"
#include "engine/model/model.h"

// What components are made from.
namespace rinkside {

double priorScale(const Model& model, const std::string& id);

// Adds a reported positive parameter and returns its index among the hyperparameters.
int addHyper(Model& model, const std::string& name, const ScalePrior& prior, double start);

// Adds a reported parameter that is N(0, its prior scale), and returns its column.
int addCoefficient(Model& model, const std::string& name);

struct EffectSpec {
  std::string suffix;  // of its sigma_ and rho_ parameters
  ScalePrior::Family family = ScalePrior::HalfNormal;
  double typicalSigma = 1;                         // where the search for the posterior starts
  int levels = 0;                                  // how many teams or people there are
  std::vector<std::pair<int, int>> appearances{};  // (level, season), in any order, with repeats
};

// Adds N(0, σ) values, by season if the model is exchangeable. Seasons in which a level does not
// appear integrate out exactly, so they get no column.
Effect addEffect(Model& model, const EffectSpec& spec);

// Lists the effect in the model's effects and each of its columns in the parameters.
void reportEffect(Model& model, const std::string& name, const Effect& effect,
                  const std::vector<std::string>& labels);

// Where two members of the rows appear, such as the away and home teams.
std::vector<std::pair<int, int>> appearancesOf(const DataSet& data,
                                               std::initializer_list<int Meeting::*> members);

bool allDated(const DataSet& data);

Component exchangeable();

}  // namespace rinkside
