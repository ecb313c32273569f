#include "app/project/samples.h"

#include <algorithm>
#include <cmath>

#include "app/import/leagues.h"
#include "app/text/words.h"
#include "engine/math/random.h"

namespace rinkside {
namespace {

Project projectOf(InventedLeague league, const QString& title) {
  std::vector<PlayerEntry> players;
  for (size_t person = 0; person < league.data.facts.size(); ++person)
    players.push_back({league.data.people[person], league.data.facts[person]});
  Project project = Project::from({select(league.data, {}), {}}, title);
  project.truth = std::make_shared<const Truth>(std::move(league.truth));
  if (!players.empty())
    project.data.players = std::make_shared<const std::vector<PlayerEntry>>(std::move(players));
  return project;
}

}  // namespace

Project simulatedProject(const FightRecipe& recipe, std::uint64_t seed) {
  Random random(seed);
  // Not in the nouns of whatever project is open now.
  return projectOf(inventFights(recipe, random),
                   QCoreApplication::translate("rinkside::Tr", "Simulated fights"));
}

Project simulatedProject(const GameRecipe& recipe, std::uint64_t seed) {
  Random random(seed);
  InventedLeague invented = inventGames(recipe, random);
  for (DataColumn& shots : invented.data.ownColumns()) {
    for (std::vector<double>& side : shots.values)
      std::ranges::transform(side, side.begin(), [](double count) { return std::round(count); });
  }
  Project project = projectOf(std::move(invented), Tr::tr("Simulated games"));
  League& league = project.data.league = *builtInLeague("2-1-0");
  league.id = "custom";
  project.data.rulesConfirmed = true;
  Era& era = league.eras.front();
  era.gamesPerTeam = recipe.meetings * (recipe.teams - 1);
  era.places = recipe.teams / 4;
  era.playoffs = PlayoffFormat::ByDivision;
  era.divisions = {{Tr::tr("Lakes").toStdString()}, {Tr::tr("Peaks").toStdString()}};
  const std::vector<std::string>& teams = project.data.import->data.teams;
  for (size_t team = 0; team < teams.size(); ++team) era.divisions[team % 2].members.push_back(teams[team]);
  return project;
}

FightRecipe sampleFightRecipe() {
  return {.concentration = 0, .luck = {1.4, 0.45, 0.3}, .ageing = 0.15};
}

GameRecipe sampleGameRecipe() {
  return {.sigmaAttack = 0.14,
          .sigmaDefence = 0.14,
          .driftSeason = 0.35,
          .driftSummer = 0.5,
          .marginWeights = {0.35, -0.4, -0.1, 0.35},
          .leadEvidence = 0.7,
          .tiredAttack = -0.05,
          .tiredDefence = -0.05,
          .sigmaConversion = 0.07};
}

Project sampleProject(DataKind kind) {
  return kind == DataKind::Fights ? simulatedProject(sampleFightRecipe(), 1)
                                  : simulatedProject(sampleGameRecipe(), 1);
}

}  // namespace rinkside
