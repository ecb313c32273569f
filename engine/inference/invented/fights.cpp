#include <cmath>
#include <numeric>

#include "engine/inference/invented/leagues.h"
#include "engine/inference/invented/names.h"
#include "engine/math/random.h"
#include "engine/model/components/ageing.h"
#include "engine/results/fight_replay.h"

namespace rinkside {
namespace {

// The waves of the ageing curve that come nearest to a parabola with its peak at 27.
void askForAgeing(double lossAtFiveYears, Truth& asked) {
  constexpr int points = 360;
  AgeWaves products{};
  AgeWaves squares{};
  for (int point = 0; point < points; ++point) {
    const double age = std::lerp(believableAges.low, believableAges.high, (point + 0.5) / points);
    const AgeWaves waves = wavesAt(age);
    for (size_t wave = 0; wave < waves.size(); ++wave) {
      products[wave] -= lossAtFiveYears * square(std::min(age - 27, 15.0) / 5) * waves[wave];
      squares[wave] += square(waves[wave]);
    }
  }
  for (size_t wave = 0; wave < products.size(); ++wave)
    asked[{"age_wave", std::to_string(wave + 1)}] = products[wave] / squares[wave];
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

DataSet inventSchedule(const FightRecipe& recipe, Random& random) {
  DataSet data(DataKind::Fights);
  data.seasons = inventedSeasons(recipe.seasons);
  data.teams = inventedTeams(recipe.teams);
  data.people = inventedPeople(recipe.players);
  const std::vector<Roster> rosters = drawRosters(recipe, data, random);

  for (int index = 0; index < recipe.fights; ++index) {
    const double time = (index + 0.5) * recipe.seasons / recipe.fights;
    const int season = static_cast<int>(time);
    Fight fight{drawMeeting(rosters[season], season,
                            openingDay(data.seasons[season]) + static_cast<int>(180 * (time - season)),
                            random)};
    fight.votes[Draw] = 1 + static_cast<int>(recipe.typicalVotes * std::exp(0.6 * random.normal()));
    data.add(fight);
  }
  return data;
}

InventedLeague inventFights(const FightRecipe& recipe, Random& random) {
  ModelSpec spec{{"home-ice", "season-cutpoints", "team", "player"}};
  Truth asked{{{"mu_cut", "away_draw"}, recipe.awayCut},      {{"mu_cut", "draw_home"}, recipe.homeCut},
              {{"sigma_cut", ""}, recipe.sigmaCut},           {{"concentration", ""}, recipe.concentration},
              {{"luck_edge", ""}, recipe.luck.edgeSd},        {{"luck_width", ""}, recipe.luck.widthSd},
              {{"luck_narrowing", ""}, recipe.luck.narrowing}};
  for (const auto& [suffix, spread] : {std::pair<std::string, Spread>("team", recipe.team),
                                       {"team_home", recipe.teamHome},
                                       {"player", recipe.player}}) {
    asked[{"sigma_" + suffix, ""}] = spread.sigma;
    asked[{"rho_" + suffix, ""}] = spread.rho;
    if (spread.rho < 1) spec.components.insert("exchangeable");
  }
  if (recipe.concentration > 0) spec.components.insert("overdispersion");
  if (recipe.luck.edgeSd > 0 || recipe.luck.widthSd > 0) spec.components.insert("luck");
  if (recipe.ageing != 0) spec.components.insert("age");
  askForAgeing(recipe.ageing, asked);

  InventedLeague league = invent(
      buildModel(std::make_shared<const DataSet>(inventSchedule(recipe, random)), spec), asked, random);
  // The curve was not drawn from its prior.
  std::erase_if(league.truth, [](const auto& entry) {
    return entry.first.first == "sigma_age" || entry.first.first == "age_wave";
  });
  return league;
}

}  // namespace rinkside
