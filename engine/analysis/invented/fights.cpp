#include <cmath>
#include <numeric>

#include "engine/analysis/fight_replay.h"
#include "engine/analysis/invented/leagues.h"
#include "engine/analysis/invented/names.h"
#include "engine/math/random.h"

namespace rinkside {
namespace {

using Values = std::vector<std::vector<double>>;  // by level, then season

std::string labelled(std::string label, int year) {
  return label.append(1, '|').append(std::to_string(year));
}

Values drawEffect(const std::string& name, const std::string& suffix, const Spread& spread,
                  const std::vector<std::string>& labels, InventedLeague& league, Random& random) {
  const std::vector<int>& years = league.data.seasons;
  const int seasons = sizeOf(years);
  const bool varies = spread.rho < 1 && seasons > 1;
  league.truth[{"sigma_" + suffix, ""}] = spread.sigma;
  if (varies) league.truth[{"rho_" + suffix, ""}] = spread.rho;
  Values values(labels.size(), std::vector<double>(seasons));
  for (size_t level = 0; level < labels.size(); ++level) {
    std::vector<double>& own = values[level];
    random.fillNormal(own);
    const double mean = std::reduce(own.begin(), own.end()) / seasons;
    for (int season = 0; season < seasons; ++season) {
      own[season] = spread.sigma * (std::sqrt(1 - spread.rho) * (own[season] - mean) +
                                    std::sqrt(std::max(0.0, 1 + (seasons - 1) * spread.rho)) * mean);
      league.truth[{name, varies ? labelled(labels[level], years[season]) : labels[level]}] = own[season];
    }
  }
  return values;
}

struct Roster {
  std::vector<int> players;
  std::vector<int> teams;
  std::vector<double> eagerness;  // cumulative: a few players do most of the fighting
};

std::vector<Roster> drawRosters(const FightRecipe& recipe, DataSet& data, Random& random) {
  std::vector<Roster> rosters(recipe.seasons);
  const int length = std::max(1, static_cast<int>(std::lround(recipe.careerShare * recipe.seasons)));
  for (int player = 0; player < recipe.players; ++player) {
    // The first two play throughout, so that every season has a fight to be had.
    const bool always = player < 2 || length >= recipe.seasons;
    const int first = always ? 0 : random.below(recipe.seasons + length / 2) - length / 2;
    const double eagerness = std::exp(0.9 * random.normal());
    int team = player % recipe.teams;
    data.facts.push_back(
        {openingDay(data.seasons.front() + first) - static_cast<int>(365.25 * (19 + 13 * random.uniform())),
         std::round(187 + 5 * random.normal()), std::round(94 + 7 * random.normal())});
    for (int season = std::max(first, 0);
         season < (always ? recipe.seasons : std::min(first + length, recipe.seasons)); ++season) {
      if (player >= 2 && random.uniform() < 0.25) team = random.below(recipe.teams);
      Roster& roster = rosters[season];
      roster.players.push_back(player);
      roster.teams.push_back(team);
      roster.eagerness.push_back(eagerness + (roster.eagerness.empty() ? 0 : roster.eagerness.back()));
    }
  }
  return rosters;
}

Meeting drawMeeting(const Roster& roster, int season, Day day, Random& random) {
  const auto pick = [&] {
    return std::ranges::lower_bound(roster.eagerness, random.uniform() * roster.eagerness.back()) -
           roster.eagerness.begin();
  };
  while (true) {
    const auto away = pick();
    const auto home = pick();
    if (roster.teams[away] != roster.teams[home])
      return {
          day, season, roster.teams[away], roster.teams[home], roster.players[away], roster.players[home]};
  }
}

}  // namespace

std::optional<InventedLeague> inventFights(const FightRecipe& recipe, Random& random) {
  InventedLeague league;
  DataSet& data = league.data;
  data.seasons = inventedSeasons(recipe.seasons);
  data.teams = inventedTeams(recipe.teams);
  data.people = inventedPeople(recipe.players);
  league.truth = {{{"mu_cut", "away_draw"}, recipe.awayCut},
                  {{"mu_cut", "draw_home"}, recipe.homeCut},
                  {{"sigma_cut", ""}, recipe.sigmaCut}};
  if (recipe.concentration > 0) league.truth[{"concentration", ""}] = recipe.concentration;

  std::vector<Interval> cuts;
  for (const int year : data.seasons) {
    const double low = league.truth[{"season_cut", labelled("away_draw", year)}] =
        recipe.awayCut + recipe.sigmaCut * random.normal();
    const double high = league.truth[{"season_cut", labelled("draw_home", year)}] =
        recipe.homeCut + recipe.sigmaCut * random.normal();
    if (low >= high || recipe.awayCut >= recipe.homeCut) return std::nullopt;
    cuts.push_back({low, high});
  }
  const Values team = drawEffect("team_skill", "team", recipe.team, data.teams, league, random);
  const Values teamHome = drawEffect("team_home", "team_home", recipe.teamHome, data.teams, league, random);
  const Values player = drawEffect("player_skill", "player", recipe.player, data.people, league, random);
  const std::vector<Roster> rosters = drawRosters(recipe, data, random);

  for (int index = 0; index < recipe.fights; ++index) {
    const double time = (index + 0.5) * recipe.seasons / recipe.fights;
    const int season = static_cast<int>(time);
    Fight fight{drawMeeting(rosters[season], season,
                            openingDay(data.seasons[season]) + static_cast<int>(180 * (time - season)),
                            random)};
    const auto skill = [&](int person, int club) {
      return player[person][season] + team[club][season] -
             recipe.ageing * square(((fight.day - data.facts[person].born) / 365.25 - 27) / 5);
    };
    const double eta = skill(fight.homePerson, fight.homeTeam) + teamHome[fight.homeTeam][season] -
                       skill(fight.awayPerson, fight.awayTeam);
    const double away = logistic(cuts[season].low - eta);
    const double home = logistic(eta - cuts[season].high);
    const int voters = 1 + static_cast<int>(recipe.typicalVotes * std::exp(0.6 * random.normal()));
    fight.votes =
        drawVotes(voters, {away, std::max(0.0, 1 - away - home), home}, recipe.concentration, random);
    data.fights.push_back(fight);
  }
  return league;
}

}  // namespace rinkside
