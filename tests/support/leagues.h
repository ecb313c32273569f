#pragma once

#include <QByteArray>

#include "engine/analysis/fit.h"
#include "engine/analysis/invented/leagues.h"

namespace rinkside::test {

constexpr FightRecipe smallFights{.teams = 6, .players = 30, .seasons = 3, .fights = 180, .typicalVotes = 25};
constexpr GameRecipe smallGames{.teams = 8,
                                .seasons = 2,
                                .meetings = 4,
                                .driftSeason = 0.4,
                                .driftSummer = 0.5,
                                .marginWeights = {0.3, -0.4, 0, 0.3}};

InventedLeague invent(const FightRecipe& recipe, std::uint64_t seed = 1);
InventedLeague invent(const GameRecipe& recipe, std::uint64_t seed = 1);

// The games with two goalies for each team, named only once a game has been played.
DataSet withGoalies(DataSet games);

ModelSpec preset(DataKind kind, const std::string& id);
std::shared_ptr<const Model> modelOf(const DataSet& data, const ModelSpec& spec);
FitPointer fitOf(const DataSet& data, const ModelSpec& spec, const FitSettings& settings = {});
const Summary& summaryOf(const Fit& fit, const std::string& name, const std::string& label = {});

// Every distinct model that the checkboxes can make of these data.
std::vector<ModelSpec> everySpec(const DataSet& data);
QByteArray describe(const ModelSpec& spec);

// Runs the check once for each instruction set that this processor has.
void onEveryInstructionSet(const std::function<void()>& check);

}  // namespace rinkside::test
