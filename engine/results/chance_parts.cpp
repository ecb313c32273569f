#include "engine/results/chance_parts.h"

#include <cmath>
#include <map>

#include "engine/results/skills.h"

namespace rinkside {
namespace {

int goalsInPlay(const Game& game, Outcome side) {
  if (game.ending == Ending::Shootout) return game.homeInRegulation();
  return side == Home ? game.homeGoals : game.awayGoals;
}

}  // namespace

std::array<std::vector<Estimate>, strengthParts.size()> partsOf(const Posterior& posterior,
                                                                const Strengths& strengths) {
  std::array<std::vector<Estimate>, strengthParts.size()> parts;
  for (size_t part = 0; part < parts.size(); ++part) {
    parts[part] = estimatesOf(posterior, sizeOf(strengths.teams), [&](int index) {
      return effectDraws(posterior, strengthParts[part],
                         posterior.model->levelOf("attack", strengths.teams[index]), strengths.period);
    });
  }
  return parts;
}

std::vector<Form> formOf(const Posterior& posterior, const Strengths& strengths, int season) {
  const DataSet& data = posterior.data();
  const std::vector<Game> games = data.games().where([&](const Game& game) {
    return game.season == season && game.played() && data.chancesOf(game.row, Away) &&
           data.chancesOf(game.row, Home);
  });
  double goals = 0;
  double chances = 0;
  for (const Game& game : games) {
    for (const Outcome side : sides) {
      goals += goalsInPlay(game, side);
      chances += data.chancesOf(game.row, side).value();
    }
  }

  std::vector<Form> forms(strengths.teams.size());
  const std::vector<Estimate> skills = estimatesOf(posterior, sizeOf(forms), [&](int index) {
    const int team = strengths.teams[index];
    Form& form = forms[index];
    std::map<int, std::pair<double, double>> expectedByPeriod;  // for and against
    for (const Game& game : games) {
      if (game.homeTeam != team && game.awayTeam != team) continue;
      const Outcome side = game.homeTeam == team ? Home : Away;
      auto& [own, theirs] = expectedByPeriod[posterior.model->description->timeline.periodOf(
          {game.day, strengths.varies ? season : 0})];
      own += goals / chances * data.chancesOf(game.row, side).value();
      theirs += goals / chances * data.chancesOf(game.row, opposite(side)).value();
      form.goalsFor += goalsInPlay(game, side);
      form.goalsAgainst += goalsInPlay(game, opposite(side));
      ++form.games;
    }
    std::vector<double> skill(posterior.draws.total());
    const int level = posterior.model->levelOf("attack", team);
    for (const auto& [period, expected] : expectedByPeriod) {
      form.expectedFor += expected.first;
      form.expectedAgainst += expected.second;
      const std::vector<double> finishing = effectDraws(posterior, "finishing", level, period);
      const std::vector<double> goaltending = effectDraws(posterior, "goaltending", level, period);
      for (size_t draw = 0; draw < skill.size(); ++draw)
        skill[draw] += (expected.first * std::expm1(finishing[draw]) -
                        expected.second * std::expm1(-goaltending[draw])) /
                       form.games;
    }
    for (double* total : {&form.goalsFor, &form.expectedFor, &form.goalsAgainst, &form.expectedAgainst})
      *total /= std::max(1, form.games);
    return skill;
  });
  for (size_t index = 0; index < forms.size(); ++index) forms[index].skill = skills[index];
  return forms;
}

}  // namespace rinkside
