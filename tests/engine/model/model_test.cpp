#include <numeric>

#include "engine/data/selection.h"
#include "engine/math/random.h"
#include "engine/model/components.h"
#include "engine/model/families/goals.h"
#include "engine/model/families/score_kernels.h"
#include "engine/model/families/vote_kernels.h"
#include "engine/model/families/votes.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

double plainVoteLikelihood(const Votes& votes, double edge, double halfGap, double concentration) {
  const Shares p{logistic(-halfGap - edge), logistic(halfGap - edge) - logistic(-halfGap - edge),
                 logistic(edge - halfGap)};
  double total = concentration == 0
                     ? 0
                     : logGamma(concentration) - logGamma(concentration + votes[0] + votes[1] + votes[2]);
  for (const Outcome outcome : outcomes) {
    total += concentration == 0 ? votes[outcome] * std::log(p[outcome])
                                : logGamma(concentration * p[outcome] + votes[outcome]) -
                                      logGamma(concentration * p[outcome]);
  }
  return total;
}

// Every score's chance, by brute force.
std::vector<std::vector<double>> plainScores(double awayLog, double homeLog, const MarginWeights& weights,
                                             double lead) {
  std::vector<std::vector<double>> grid(120, std::vector<double>(120));
  double total = 0;
  for (int away = 0; away < sizeOf(grid); ++away) {
    for (int home = 0; home < sizeOf(grid); ++home) {
      const int margin = std::abs(home - away);
      const double extra = margin == 0 || margin > 4 ? 0 : (home > away ? 1 : -1) * (5 - margin) / 4.0;
      total += grid[away][home] =
          std::exp(away * awayLog + home * homeLog - logGamma(away + 1) - logGamma(home + 1) +
                   (margin < weightedMargins ? weights[margin] : 0) + lead * extra * (homeLog - awayLog) / 2);
    }
  }
  for (std::vector<double>& row : grid) {
    for (double& chance : row) chance /= total;
  }
  return grid;
}

}  // namespace

class ModelTest : public QObject {
  Q_OBJECT

 private slots:
  void voteLikelihoodsMatchTheirFormulas() {
    test::onEveryInstructionSet([] {
      Random random(1);
      for (int trial = 0; trial < 500; ++trial) {
        const Votes votes{random.below(3) * random.below(600), random.below(20),
                          random.below(2) * random.below(90)};
        const double edge = 3 * random.normal();
        const double halfGap = std::exp(random.normal() - 1);
        const double concentration = trial % 2 == 0 ? 0 : std::exp(2 + 2 * random.normal());
        double value = 0;
        logLikelihoods(votes, {{&edge, 1}, {&halfGap, 1}, {&concentration, concentration > 0 ? 1U : 0U}},
                       {&value, 1});
        COMPARE_NEAR(value, plainVoteLikelihood(votes, edge, halfGap, concentration), 1e-7);
      }
    });
  }

  void scoreChancesMatchABruteForceSum() {
    test::onEveryInstructionSet([] {
      const MarginWeights weights{0.4, -0.5, -0.1, 0.3, 0.2};
      for (const auto& [awayLog, homeLog, lead] : {std::array{1.0, 1.2, 0.0},
                                                   {1.0, 1.2, 0.8},
                                                   {-2.0, 0.3, -0.4},
                                                   {3.0, 2.7, 1.5},
                                                   {3.7, 3.9, 0.0}}) {
        const auto grid = plainScores(awayLog, homeLog, weights, lead);
        const GameDraws draws{
            {&awayLog, 1},
            {&homeLog, 1},
            {{{weights.data(), 1}, {&weights[1], 1}, {&weights[2], 1}, {&weights[3], 1}, {&weights[4], 1}}},
            {&lead, lead == 0 ? 0U : 1U}};
        double level = 0;
        double homeAhead = 0;
        regulationChances(draws, {&level, 1}, {&homeAhead, 1});
        for (int away = 0; away < sizeOf(grid); ++away) {
          level -= grid[away][away];
          homeAhead -= std::reduce(grid[away].begin() + away + 1, grid[away].end());
        }
        COMPARE_NEAR(level, 0, 1e-9);
        COMPARE_NEAR(homeAhead, 0, 1e-9);
        double logChance = 0;
        logScoreChances(2, 5, draws, {&logChance, 1});
        COMPARE_NEAR(logChance, std::log(grid[2][5]), 1e-9);
        COMPARE_NEAR(meanScoreGrid(draws, 8)[3 * 8 + 2], grid[3][2], 1e-10);
        COMPARE_NEAR(meanScoreGrid(draws, 70)[44 * 70 + 47], grid[44][47], 1e-10);

        auto [awayGoals, homeGoals] = expectedGoals(awayLog, homeLog, draws.shapeOf(0));
        std::vector<double> goals(60);
        std::vector<double> margins(20);
        addScoreChances(draws, goals, margins);
        for (int away = 0; away < sizeOf(grid); ++away) {
          for (int home = 0; home < sizeOf(grid); ++home) {
            for (const int own : {away, home}) goals[std::min(own, 59)] -= grid[away][home];
            margins[std::min(std::abs(home - away), 19)] -= grid[away][home];
            awayGoals -= away * grid[away][home];
            homeGoals -= home * grid[away][home];
          }
        }
        for (const double gap : goals) COMPARE_NEAR(gap, 0, 1e-9);
        COMPARE_NEAR(std::hypot(awayGoals, homeGoals), 0, 1e-8);
        for (const double gap : margins) COMPARE_NEAR(gap, 0, 1e-9);
      }
    });
  }

  void drawnScoresFollowTheShapedChances() {
    const ScoreShape shape{{0.4, -0.5, -0.1, 0.3, 0.2}, 1.2};
    const auto grid = plainScores(0.6, 1.3, shape.weights, shape.lead);
    Random random(1);
    constexpr int games = 200000;
    std::array<double, 3> shares{};
    for (int index = 0; index < games; ++index) {
      Game game;
      drawScore(0.6, 1.3, shape, random, game);
      shares[resultOf(game.awayGoals, game.homeGoals)] += 1.0 / games;
    }
    for (int away = 0; away < sizeOf(grid); ++away) {
      for (int home = 0; home < sizeOf(grid); ++home) shares[resultOf(away, home)] -= grid[away][home];
    }
    for (const double gap : shares) COMPARE_NEAR(gap, 0, 0.004);
  }

  void regulationScoreOfAnOvertimeGameIsTheLosers() {
    const Game game{{}, 4, 3, Ending::Shootout};
    QCOMPARE(game.awayInRegulation(), 3);
    QCOMPARE(game.homeInRegulation(), 3);
  }

  void aComponentThatCannotApplySaysWhy() {
    const DataSet all = test::invent(test::smallFights).data;
    const DataSet one = select(all, {all.seasons[0], all.seasons[0]});
    const ModelSpec full = test::preset(DataKind::Fights, "full");
    QCOMPARE(obstacleTo("exchangeable", full, all), Obstacle::None);
    QCOMPARE(obstacleTo("exchangeable", full, one), Obstacle::OneSeason);
    QCOMPARE(obstacleTo("exchangeable", {{"home-ice"}}, all), Obstacle::NeedsSkill);
    QCOMPARE(obstacleTo("age", full, one), Obstacle::NoBirthDates);
    QCOMPARE(applicable(full, one).components, (std::set<std::string>{"home-ice", "player", "team"}));
  }

  void aNeutralSiteGetsNoHomeIce() {
    const auto model = test::modelOf(test::invent(test::smallGames).data, {{"home-ice"}});
    Game game = model->data->games().front();
    QVERIFY(model->termsOf(Predictor::HomeRate, game) != model->termsOf(Predictor::AwayRate, game));
    game.neutral = true;
    QVERIFY(model->termsOf(Predictor::HomeRate, game) == model->termsOf(Predictor::AwayRate, game));
  }

  void neutralGamesSayNothingOfHomeIceInOvertime() {
    DataSet data = test::invent(test::smallGames).data;
    int count = 0;
    test::changeRows<Game>(data, [&](Game& game) {
      game.neutral = true;
      game.homeGoals = game.awayGoals + 1;
      game.ending = ++count % 2 == 0 ? Ending::Overtime : Ending::Shootout;
    });
    const FitPointer fit = test::fitOf(data, {{"overtime"}});
    for (const char* name : {"overtime_home", "shootout_home"}) {
      COMPARE_NEAR(test::summaryOf(*fit, name).mean, 0, 0.04);
      COMPARE_NEAR(test::summaryOf(*fit, name).sd, 0.2, 0.03);
    }
  }

  void strengthFollowsAFranchiseOnlyWhereItVaries() {
    DataSet data = test::invent(test::smallGames).data;
    const int renamed = sizeOf(data.teams);
    data.teams.emplace_back("Renamed");
    for (Meeting& game : data.meetings) {
      for (int* team : {&game.awayTeam, &game.homeTeam})
        *team = *team == 0 && game.season == 1 ? renamed : *team;
    }
    data.franchises.resize(data.teams.size());
    std::iota(data.franchises.begin(), data.franchises.end(), 0);
    data.franchises[0] = renamed;
    const auto sharesStrength = [&](const ModelSpec& spec) {
      const auto model = test::modelOf(data, spec);
      return model->termsOf(Predictor::AwayRate, Game{{.awayTeam = 0, .homeTeam = 1}}) ==
             model->termsOf(Predictor::AwayRate, Game{{.awayTeam = renamed, .homeTeam = 1}});
    };
    QVERIFY(sharesStrength({{"team", "drift"}}));
    QVERIFY(sharesStrength({{"team", "exchangeable"}}));
    QVERIFY(!sharesStrength({{"team"}}));
  }

  void selectingKeepsOnlyTheNamesInUse() {
    DataSet data;
    data.seasons = {2020, 2021};
    data.people = {"Zed", "Abe", "Max"};
    data.add(Fight{{1, 0, nobody, nobody, 2, 1}});
    data.add(Fight{{400, 1, nobody, nobody, 0, 1}});
    data = select(data, {2021});
    QCOMPARE(data.seasons, std::vector{2021});
    QCOMPARE(data.people, (std::vector<std::string>{"Abe", "Zed"}));
    QCOMPARE(data.meetings.at(0).awayPerson, 1);
  }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
