#include "engine/results/strengths.h"

#include <cmath>

#include "engine/results/skills.h"

namespace rinkside {
namespace {

// Of a function of each draw.
std::vector<Estimate> teamEstimates(const Posterior& posterior, const Strengths& strengths,
                                    const std::string& effect,
                                    const std::function<double(double)>& transform = std::identity()) {
  return estimatesOf(posterior, sizeOf(strengths.teams), [&](int index) {
    std::vector<double> draws = wholeEffect(
        posterior, effect, posterior.model->levelOf(effect, strengths.teams[index]), strengths.period);
    std::ranges::transform(draws, draws.begin(), transform);
    return draws;
  });
}

}  // namespace

Strengths strengthsIn(const Posterior& posterior, int season) {
  Strengths strengths{.varies = posterior.model->effect("attack")->varies()};
  strengths.season = strengths.varies ? season : 0;
  std::set<int> playing;
  for (const Game& game : posterior.data().games()) {
    if (strengths.varies && game.season != season) continue;
    playing.insert({game.awayTeam, game.homeTeam});
    if (game.played()) strengths.lastResult = std::max(strengths.lastResult, game.day);
  }
  strengths.teams.assign(playing.begin(), playing.end());
  // With no result yet, it is before the season's first game.
  strengths.period = posterior.model->description->timeline.periodOf(
      {std::max(strengths.lastResult, noDay + 1), strengths.season});
  strengths.attack = teamEstimates(posterior, strengths, "attack");
  strengths.defence = teamEstimates(posterior, strengths, "defence");
  return strengths;
}

ScoringRates scoringRatesOf(const Posterior& posterior, const Strengths& strengths) {
  std::vector<double> goals(posterior.data().teams.size());
  std::vector<double> games(goals.size());
  for (const Game& game : posterior.data().games()) {
    if (!game.played() || (strengths.varies && game.season != strengths.season)) continue;
    goals[game.awayTeam] += game.awayInRegulation();
    goals[game.homeTeam] += game.homeInRegulation();
    ++games[game.awayTeam];
    ++games[game.homeTeam];
  }
  if (std::ranges::max(games) == 0) return {};

  ScoringRates rates{meanOf(goals) / meanOf(games), meanOf(games) * sizeOf(games) / sizeOf(strengths.teams)};
  for (const int team : strengths.teams)
    rates.raw.push_back(games[team] == 0 ? rates.league : goals[team] / games[team]);
  rates.estimated = teamEstimates(posterior, strengths, "attack",
                                  [&](double logRate) { return rates.league * std::exp(logRate); });
  rates.rawSd = std::sqrt(varianceOf(rates.raw));
  rates.estimatedSd = std::sqrt(varianceOf(meansOf(rates.estimated)));
  return rates;
}

}  // namespace rinkside
