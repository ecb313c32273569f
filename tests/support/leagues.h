#pragma once

#include <QByteArray>

#include "engine/inference/fit.h"
#include "engine/inference/invented/leagues.h"

namespace rinkside::test {

constexpr FightRecipe smallFights{.teams = 6, .players = 30, .seasons = 3, .fights = 180, .typicalVotes = 25};
constexpr GameRecipe smallGames{.teams = 8,
                                .seasons = 2,
                                .meetings = 4,
                                .driftSeason = 0.4,
                                .driftSummer = 0.5,
                                .marginWeights = {0.3, -0.4, 0, 0.3}};

// With everything that the default models look for.
constexpr FightRecipe luckyFights{
    .teams = 6, .players = 30, .seasons = 3, .fights = 180, .typicalVotes = 25, .luck = {1.4, 0.5, 0.3}};
constexpr GameRecipe richGames = [] {
  GameRecipe recipe = smallGames;
  recipe.leadEvidence = 0.7;
  recipe.sigmaConversion = 0.07;
  recipe.oddsNoise = 0.15;
  return recipe;
}();

InventedLeague invent(const FightRecipe& recipe, std::uint64_t seed = 1);
InventedLeague invent(const GameRecipe& recipe, std::uint64_t seed = 1);

// The games with two goalies for each team, named only once a game has been played.
DataSet withGoalies(DataSet games);

ModelSpec preset(DataKind kind, const std::string& id);
std::shared_ptr<const Model> modelOf(const DataSet& data, const ModelSpec& spec);
FitPointer fitOf(const DataSet& data, const ModelSpec& spec, const FitSettings& settings = {});
Summary summaryOf(const Fit& fit, const std::string& name, const std::string& label = {});

// The rows with two columns that say nothing of their results: a pair of numbers, and text.
DataSet withColumns(DataSet data);
// Changes every row, which is a Fight or a Game.
template <class Row, class Change>
void changeRows(DataSet& data, const Change& change) {
  for (int index = 0; index < data.rows(); ++index) {
    Row row = Row::read(data.meetings[index], data.columns, index);
    change(row);
    data.set(index, row);
  }
}

// Distinct models that the checkboxes, and terms for the table's own columns, can make of these data:
// enough that any two are seen on and off in every way that they can be or, with RINKSIDE_SLOW, all.
std::vector<ModelSpec> everySpec(const DataSet& data);
QByteArray describe(const ModelSpec& spec);

// Runs the check once for each instruction set that this processor has.
void onEveryInstructionSet(const std::function<void()>& check);

}  // namespace rinkside::test
