#include <cmath>
#include <numeric>

#include "engine/data/timeline.h"
#include "engine/inference/invented/leagues.h"
#include "engine/inference/invented/names.h"
#include "engine/math/random.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr double usualShots = 29;

// Round robins by the circle method, spread over 180 days.
void addSchedule(const GameRecipe& recipe, int season, int year, std::vector<Game>& games, Random& random) {
  const int slots = recipe.teams + recipe.teams % 2;
  const int rounds = recipe.meetings * (slots - 1);
  const int spacing = std::max(1, 180 / rounds);
  for (int round = 0; round < rounds; ++round) {
    for (int pair = 0; pair < slots / 2; ++pair) {
      int away = pair == 0 ? slots - 1 : (round + pair) % (slots - 1);
      int home = (round + slots - 1 - pair) % (slots - 1);
      if (std::max(away, home) >= recipe.teams) continue;
      if ((round / (slots - 1) + (pair == 0 ? round % (slots - 1) : pair)) % 2 == 0) std::swap(away, home);
      const Day day = openingDay(year) + round * 180 / rounds + random.below(spacing);
      games.push_back({{day, season, away, home}});
    }
  }
}

// All that a team adds to its own rate of goals and takes from its opponent's, which is what charts show.
void addWholeStrengths(const Description& description, Truth& truth) {
  for (const auto& [key, value] : Truth(truth)) {
    for (const ModelTerm& term : description.terms) {
      const Unknown& unknown = description.unknowns[term.unknown];
      if (unknown.name != key.first || unknown.absorbedSign == 0 || term.key != MeetingKey::HomeTeam)
        continue;
      if (term.predictor == Predictor::HomeRate) truth[{"whole_attack", key.second}] += term.sign * value;
      if (term.predictor == Predictor::AwayRate) truth[{"whole_defence", key.second}] -= term.sign * value;
    }
  }
}

}  // namespace

DataSet inventSchedule(const GameRecipe& recipe, Random& random) {
  DataSet data(DataKind::Games);
  data.overtimeKnown = true;
  data.seasons = inventedSeasons(recipe.seasons);
  data.teams = inventedTeams(recipe.teams);
  std::vector<Game> games;
  for (int season = 0; season < recipe.seasons; ++season)
    addSchedule(recipe, season, data.seasons[season], games, random);
  std::ranges::stable_sort(games, {}, &Game::day);

  const double today =
      openingDay(data.seasons.back()) + (recipe.playedShare < 1 ? 180 * recipe.playedShare : 365);
  for (Game& game : games) {
    if (game.day < today) game.ending = Ending::Regulation;
    if (game.played() && recipe.oddsNoise > 0) game.quotedHomeWin = 0.25 + random.uniform() / 2;
    data.add(game);
  }
  if (recipe.sigmaConversion > 0) {
    data.chanceColumn = sizeOf(data.columns);
    DataColumn& shots =
        data.columns.emplace_back(DataColumn{.name = "shots", .sided = true, .known = DataColumn::After});
    shots.resize(data.rows());
    for (const int row : data.rowsWithResults()) shots.at(row, Away) = shots.at(row, Home) = usualShots;
  }
  return data;
}

InventedLeague inventGames(const GameRecipe& recipe, Random& random) {
  ModelSpec spec{{"home-ice", "team", "late-game", "overtime", "rest", "chances", "market"}};
  if (recipe.leadEvidence != 0) spec.components.insert("score-effects");
  if (recipe.driftSeason > 0 || recipe.driftSummer > 0) spec.components.insert("drift");
  Truth asked{{{"intercept", ""}, recipe.intercept},
              {{"home_ice", ""}, recipe.homeIce},
              {{"sigma_attack", ""}, recipe.sigmaAttack},
              {{"sigma_defence", ""}, recipe.sigmaDefence},
              {{"drift_season", ""}, recipe.driftSeason},
              {{"drift_summer", ""}, recipe.driftSummer},
              {{"overtime_decided", ""}, recipe.overtimeDecided},
              {{"overtime_edge", ""}, recipe.overtimeEdge},
              {{"overtime_home", ""}, recipe.overtimeHome},
              {{"shootout_home", ""}, recipe.shootoutHome},
              {{"tired_attack", ""}, recipe.tiredAttack},
              {{"tired_defence", ""}, recipe.tiredDefence},
              {{"lead_evidence", ""}, recipe.leadEvidence},
              {{"sigma_finishing", ""}, recipe.sigmaConversion},
              {{"sigma_goaltending", ""}, recipe.sigmaConversion},
              {{"chance_level", ""}, std::log(usualShots)},
              {{"chance_home", ""}, 0.04},
              {{"chance_extra", "overtime"}, 0.05},
              {{"chance_extra", "shootout"}, 0.09},
              {{"chance_per_goal", ""}, 0.01},
              {{"chance_noise", ""}, 0.17},
              {{"market_home", ""}, 0.03},

              {{"market_noise", ""}, recipe.oddsNoise}};

  for (int margin = 0; margin < weightedMargins; ++margin)
    asked[{"margin_weight", std::to_string(margin)}] = recipe.marginWeights[margin];
  const Model model = buildModel(std::make_shared<const DataSet>(inventSchedule(recipe, random)), spec);
  InventedLeague league = invent(model, asked, random);
  addWholeStrengths(*model.description, league.truth);
  return league;
}

}  // namespace rinkside
