#include <cmath>
#include <numeric>

#include "engine/analysis/invented/leagues.h"
#include "engine/analysis/invented/names.h"
#include "engine/math/random.h"
#include "engine/math/scalar.h"
#include "engine/model/games/timeline.h"

namespace rinkside {
namespace {

using Values = std::vector<std::vector<double>>;  // by period, then team

// Round robins by the circle method, spread over 180 days.
void addSchedule(const GameRecipe& recipe, int season, DataSet& data, Random& random) {
  const int slots = recipe.teams + recipe.teams % 2;
  const int rounds = recipe.meetings * (slots - 1);
  const int spacing = std::max(1, 180 / rounds);
  for (int round = 0; round < rounds; ++round) {
    for (int pair = 0; pair < slots / 2; ++pair) {
      int away = pair == 0 ? slots - 1 : (round + pair) % (slots - 1);
      int home = (round + slots - 1 - pair) % (slots - 1);
      if (std::max(away, home) >= recipe.teams) continue;
      if ((round / (slots - 1) + (pair == 0 ? round % (slots - 1) : pair)) % 2 == 0) std::swap(away, home);
      const Day day = openingDay(data.seasons[season]) + round * 180 / rounds + random.below(spacing);
      data.games.push_back({{day, season, away, home}});
    }
  }
}

Values drawStrength(const std::string& name, double sigma, const GameRecipe& recipe, const Timeline& timeline,
                    InventedLeague& league, Random& random) {
  const std::vector<Timeline::Period>& periods = timeline.periods();
  league.truth[{"sigma_" + name, ""}] = sigma;
  Values values(periods.size(), std::vector<double>(recipe.teams));
  for (int period = 0; period < sizeOf(periods); ++period) {
    double carry = 0;
    if (period > 0) {
      const Timeline::Period& before = periods[period - 1];
      carry = std::exp(-square(recipe.driftSeason) * (before.last - before.first + 1) / 180 -
                       square(recipe.driftSummer) * (periods[period].season - before.season));
    }
    std::vector<double>& own = values[period];
    for (int team = 0; team < recipe.teams; ++team) {
      own[team] = carry * values[std::max(period - 1, 0)][team] +
                  sigma * std::sqrt(1 - square(carry)) * random.normal();
    }
    const double mean = std::reduce(own.begin(), own.end()) / recipe.teams;
    for (int team = 0; team < recipe.teams; ++team) {
      std::string label = league.data.teams[team];
      if (periods.size() > 1) label.append(1, '|').append(timeline.label(period));
      league.truth[{name, label}] = own[team] - mean;
      if (periods.size() == 1) own[team] -= mean;
    }
  }
  return values;
}

void play(Game& game, double awayLog, double homeLog, const GameRecipe& recipe, Random& random) {
  const double largest = std::max(0.0, std::ranges::max(recipe.marginWeights));
  for (bool kept = false; !kept;) {
    game.awayGoals = random.poisson(std::exp(awayLog));
    game.homeGoals = random.poisson(std::exp(homeLog));
    const int margin = std::abs(game.homeGoals - game.awayGoals);
    kept =
        random.uniform() < std::exp((margin < weightedMargins ? recipe.marginWeights[margin] : 0) - largest);
  }
  game.ending = Ending::Regulation;
  if (game.homeGoals != game.awayGoals) return;
  const bool decided = random.uniform() < logistic(recipe.overtimeDecided);
  game.ending = decided ? Ending::Overtime : Ending::Shootout;
  const double logOdds =
      decided ? recipe.overtimeHome + recipe.overtimeEdge * (homeLog - awayLog) : recipe.shootoutHome;
  ++(random.uniform() < logistic(logOdds) ? game.homeGoals : game.awayGoals);
}

}  // namespace

InventedLeague inventGames(const GameRecipe& recipe, Random& random) {
  InventedLeague league;
  DataSet& data = league.data;
  data.kind = DataKind::Games;
  data.overtimeKnown = true;
  data.seasons = inventedSeasons(recipe.seasons);
  data.teams = inventedTeams(recipe.teams);
  for (int season = 0; season < recipe.seasons; ++season) addSchedule(recipe, season, data, random);
  std::ranges::stable_sort(data.games, {}, &Game::day);

  const bool drifts = recipe.driftSeason > 0 || recipe.driftSummer > 0;
  league.truth = {
      {{"home_ice", ""}, recipe.homeIce},           {{"drift_season", ""}, recipe.driftSeason},
      {{"drift_summer", ""}, recipe.driftSummer},   {{"overtime_decided", ""}, recipe.overtimeDecided},
      {{"overtime_edge", ""}, recipe.overtimeEdge}, {{"overtime_home", ""}, recipe.overtimeHome},
      {{"shootout_home", ""}, recipe.shootoutHome}, {{"tired_attack", ""}, recipe.tiredAttack},
      {{"tired_defence", ""}, recipe.tiredDefence}};
  if (!drifts) league.truth[{"intercept", ""}] = recipe.intercept;
  for (int margin = 0; margin < weightedMargins; ++margin)
    league.truth[{"margin_weight", std::to_string(margin)}] = recipe.marginWeights[margin];
  const Timeline timeline = drifts ? Timeline::byMonth(data) : Timeline();
  const Values attack = drawStrength("attack", recipe.sigmaAttack, recipe, timeline, league, random);
  const Values defence = drawStrength("defence", recipe.sigmaDefence, recipe, timeline, league, random);

  const double today =
      openingDay(data.seasons.back()) + (recipe.playedShare < 1 ? 180 * recipe.playedShare : 365);
  std::vector<Day> lastPlayed(recipe.teams, noDay);
  for (Game& game : data.games) {
    if (game.day >= today) break;
    const int period = timeline.periodOf(game);
    const auto logRate = [&](int team, int opponent) {
      return recipe.intercept + attack[period][team] - defence[period][opponent] +
             (lastPlayed[team] == game.day - 1 ? recipe.tiredAttack : 0) -
             (lastPlayed[opponent] == game.day - 1 ? recipe.tiredDefence : 0);
    };
    play(game, logRate(game.awayTeam, game.homeTeam), logRate(game.homeTeam, game.awayTeam) + recipe.homeIce,
         recipe, random);
    lastPlayed[game.awayTeam] = lastPlayed[game.homeTeam] = game.day;
  }
  return league;
}

}  // namespace rinkside
