#include "engine/model/fights/skills.h"

#include "engine/model/effects.h"

namespace rinkside {
namespace {

// Adds the home side's value to η and, unless `away` is null, subtracts the away side's.
void addSkill(Model& model, const std::string& name, const std::string& suffix,
              const std::vector<std::string>& labels, int Meeting::*home, int Meeting::*away) {
  const Effect effect =
      addEffect(model, {.suffix = suffix,
                        .typicalSigma = 0.6,
                        .levels = sizeOf(labels),
                        .appearances = appearancesOf(*model.data, {home, away ? away : home})});
  reportEffect(model, name, effect, labels);
  model.fightParts.emplace_back([=](const Fight& fight, FightTerms& terms) {
    effect.addTerm(fight.*home, fight.season, 1, terms.edge);
    if (away != nullptr) effect.addTerm(fight.*away, fight.season, -1, terms.edge);
  });
}

void addTeams(Model& model) {
  const std::vector<std::string>& teams = model.data->teams;
  addSkill(model, "team_skill", "team", teams, &Fight::homeTeam, &Fight::awayTeam);
  if (model.spec.has("home-ice")) addSkill(model, "team_home", "team_home", teams, &Fight::homeTeam, nullptr);
}

void addPlayers(Model& model) {
  addSkill(model, "player_skill", "player", model.data->people, &Fight::homePerson, &Fight::awayPerson);
}

}  // namespace

Component teamSkill() {
  return {
      .id = "team",
      .priors = {{"sigma_team", standardSigmaScale}, {"sigma_team_home", standardSigmaScale, "home-ice"}},
      .obstacle = [](const DataSet& data,
                     const ModelSpec&) { return data.teams.empty() ? Obstacle::NoTeams : Obstacle::None; },
      .add = addTeams};
}

Component playerSkill() {
  return {.id = "player", .priors = {{"sigma_player", standardSigmaScale}}, .add = addPlayers};
}

}  // namespace rinkside
