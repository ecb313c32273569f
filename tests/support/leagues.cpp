#include "tests/support/leagues.h"

#include <hwy/targets.h>

#include "engine/data/selection.h"
#include "engine/math/random.h"
#include "engine/model/components.h"

namespace rinkside::test {

InventedLeague invent(const FightRecipe& recipe, std::uint64_t seed) {
  Random random(seed);
  InventedLeague league = inventFights(recipe, random);
  const DataSet all = std::exchange(league.data, select(league.data, {}));
  for (const std::string& name : league.data.people)
    league.data.facts.push_back(all.facts[std::ranges::find(all.people, name) - all.people.begin()]);
  return league;
}

InventedLeague invent(const GameRecipe& recipe, std::uint64_t seed) {
  Random random(seed);
  return inventGames(recipe, random);
}

DataSet withGoalies(DataSet games) {
  for (const std::string& team : games.teams)
    games.people.insert(games.people.end(), {team + " backup", team + " starter"});
  Random random(1);
  for (const int row : games.rowsWithResults()) {
    Meeting& game = games.meetings[row];
    game.awayPerson = 2 * game.awayTeam + random.below(2);
    game.homePerson = 2 * game.homeTeam + random.below(2);
  }
  return games;
}

DataSet withColumns(DataSet data) {
  DataColumn travel{.name = "travel", .sided = true};
  DataColumn referee{.name = "referee", .type = DataColumn::Text, .levels = {"Ash", "Birch", "Cedar", "Elm"}};
  Random random(2);
  for (int row = 0; row < data.rows(); ++row) {
    for (std::vector<double>& side : travel.values) side.push_back(random.below(3000));
    referee.values[0].push_back(random.below(4));
  }
  data.columns.insert(data.columns.end(), {travel, referee});
  return data;
}

ModelSpec preset(DataKind kind, const std::string& id) {
  return {findPreset(kind, id)->components};
}

std::shared_ptr<const Model> modelOf(const DataSet& data, const ModelSpec& spec) {
  return std::make_shared<const Model>(buildModel(std::make_shared<const DataSet>(data), spec));
}

FitPointer fitOf(const DataSet& data, const ModelSpec& spec, const FitSettings& settings) {
  return fitModel(modelOf(data, spec), settings);
}

Summary summaryOf(const Fit& fit, const std::string& name, const std::string& label) {
  const std::vector<Parameter>& parameters = fit.model->parameters;
  return fit.summaries.at(std::ranges::find(parameters, fit.model->column(name, label), &Parameter::column) -
                          parameters.begin());
}

std::vector<ModelSpec> everySpec(const DataSet& data) {
  ModelSpec terms;
  for (const DataColumn& column : data.ownColumns()) {
    if (column.known == DataColumn::Before)
      terms.components.insert({"edge:" + column.name, "pace:" + column.name});
  }
  const std::vector<Component> components = componentsFor(data.kind, terms);
  std::vector<ModelSpec> specs(1);
  for (const Component& component : components) {
    for (ModelSpec spec : std::vector(specs)) {
      if (component.obstacle && component.obstacle(data, spec) != Obstacle::None) continue;
      spec.components.insert(component.id);
      specs.push_back(spec);
    }
  }
  if (qEnvironmentVariableIsSet("RINKSIDE_SLOW")) return specs;

  // Greedily, the model that shows the most pairs not yet seen.
  std::set<int> seen;
  const auto newPairsOf = [&](const ModelSpec& spec) {
    std::vector<int> states;
    for (const Component& component : components)
      states.push_back(2 * sizeOf(states) + (spec.has(component.id) ? 1 : 0));
    std::vector<int> pairs;
    for (const int first : states) {
      for (const int second : states) {
        if (first < second && !seen.contains(100 * first + second)) pairs.push_back(100 * first + second);
      }
    }
    return pairs;
  };
  std::vector<ModelSpec> chosen{specs.back()};
  for (std::vector<int> pairs = newPairsOf(chosen.back()); !pairs.empty();
       pairs = newPairsOf(chosen.back())) {
    seen.insert(pairs.begin(), pairs.end());
    chosen.push_back(
        std::ranges::max(specs, {}, [&](const ModelSpec& spec) { return newPairsOf(spec).size(); }));
  }
  chosen.back() = {};
  for (const Preset& own : presetsFor(data.kind)) chosen.push_back(applicable({own.components}, data));
  return chosen;
}

QByteArray describe(const ModelSpec& spec) {
  QByteArray text = "components:";
  for (const std::string& id : spec.components) text += ' ' + QByteArray::fromStdString(id);
  return text;
}

void onEveryInstructionSet(const std::function<void()>& check) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace rinkside::test
