#include <QtTest>

#include "engine/inference/backtest.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/components.h"
#include "engine/model/families/readings.h"
#include "engine/results/chance_parts.h"
#include "engine/results/parameter_checks.h"
#include "engine/results/predictive_checks.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

ModelSpec forecastWithout(std::initializer_list<const char*> ids) {
  ModelSpec spec = test::preset(DataKind::Games, "forecast");
  for (const char* id : ids) spec.components.erase(id);
  return spec;
}

std::vector<PredictiveCheck::Statistic> failuresOf(const DataSet& data, const ModelSpec& spec) {
  std::vector<PredictiveCheck::Statistic> statistics;
  for (const PredictiveCheck& check :
       failuresAmong(predictiveChecks(*test::fitOf(data, spec, {.draws = 200}))))
    statistics.push_back(check.statistic);
  return statistics;
}

}  // namespace

class EvidenceTest : public QObject {
  Q_OBJECT

 private slots:
  void chancesAndOddsRecoverTheTruthAndNarrowIt() {
    GameRecipe recipe = test::richGames;
    recipe.teams = 16;
    const auto [data, truth] = test::invent(recipe);
    const auto spreadOfGap = [&, &rows = data](const ModelSpec& spec) {
      const FitPointer fit = test::fitOf(rows, spec);
      return std::sqrt(varianceOf(posteriorOf(*fit, 2000).of(fit->model->rateGapOf(rows.games()[300]))));
    };
    const double fromGoals = spreadOfGap(forecastWithout({"chances", "market"}));
    QVERIFY(spreadOfGap(forecastWithout({"market"})) < 0.9 * fromGoals);
    QVERIFY(spreadOfGap(forecastWithout({"chances"})) < 0.5 * fromGoals);

    const FitPointer fit = test::fitOf(data, forecastWithout({}));
    QVERIFY(fit->convergence.converged());
    const std::vector<Recovery> recoveries = recoveriesOf(posteriorOf(*fit, 2000), truth);
    COMPARE_NEAR(1.0 * std::ranges::count_if(recoveries, &Recovery::holds) / sizeOf(recoveries), 0.95, 0.04);
    for (const char* name : {"chance_noise", "market_noise", "chance_per_goal"})
      COMPARE_NEAR(test::summaryOf(*fit, name).mean, truth.at({name, ""}),
                   3.5 * test::summaryOf(*fit, name).sd);
  }

  void gamesWithNoFiguresStillCountAndZerosAreNoFigures() {
    DataSet data = test::invent(test::richGames).data;
    DataColumn& shots = data.columns[data.chanceColumn];
    for (const int row : data.rowsWithResults()) {
      if (row >= 20) shots.at(row, Away) = shots.at(row, Home) = row % 2 == 0 ? 0 : noValue;
    }
    shots.at(0, Away) = 0;
    QVERIFY(!data.chancesOf(20, Home) && !data.chancesOf(21, Home) && data.chancesOf(0, Away) > 0);
    const FitPointer fit = test::fitOf(data, forecastWithout({"market"}));
    QVERIFY(fit->convergence.converged());
    const FitPointer plain = test::fitOf(data, forecastWithout({"market", "chances"}));
    COMPARE_NEAR(test::summaryOf(*fit, "home_ice").sd / test::summaryOf(*plain, "home_ice").sd, 1, 0.1);
  }

  void oneMistypedCellHardlyMovesATeam() {
    DataSet data = test::invent(test::richGames).data;
    const auto gap = [&] {
      const FitPointer fit = test::fitOf(data, forecastWithout({}));
      return meanOf(posteriorOf(*fit, 2000).of(fit->model->rateGapOf(data.games()[50])));
    };
    const double before = gap();
    data.columns[data.chanceColumn].at(50, Home) *= 100;
    data.columns[Game::QuotedWin].at(50, Home) = 0.999;
    COMPARE_NEAR(gap(), before, 0.04);
  }

  void theOddsSlopeIsTheMeanMargin() {
    DataSet data = test::invent(GameRecipe{.teams = 30, .playedShare = 1}).data;
    test::changeRows<Game>(data, [](Game& game) {
      std::tie(game.awayGoals, game.homeGoals, game.ending) =
          game.row % 2 == 0 ? std::tuple(7, 1, Ending::Regulation) : std::tuple(2, 3, Ending::Overtime);
    });
    COMPARE_NEAR(marketSlopeOf(data), 3, 0.01);
  }

  void aHeldOutScoreIsOfTheResultAlone() {
    const DataSet data = test::invent(test::richGames).data;
    const auto elpd = [&](const ModelSpec& spec) {
      return sum(psisScores(*test::fitOf(data, spec)).psis.elpd) / data.playedRows();
    };
    COMPARE_NEAR(elpd(forecastWithout({})), elpd(forecastWithout({"chances", "market"})), 0.06);
  }

  void aBacktestSeesNothingFromAGamesDayOrLater() {
    const DataSet data = test::invent(test::richGames).data;
    const BacktestSettings settings{.from = data.meetings[90].day};
    const Day turn = data.meetings[140].day;
    DataSet changed = data;
    test::changeRows<Game>(changed, [&](Game& game) {
      if (game.day < turn || !game.played()) return;
      std::tie(game.awayGoals, game.homeGoals, game.ending) = std::tuple(9, 0, Ending::Regulation);
      game.quotedHomeWin = 0.1;
      changed.columns[changed.chanceColumn].at(game.row, Away) = 70;
    });
    const std::vector<BacktestRow> rows = backtest(data, forecastWithout({}), settings);
    const std::vector<BacktestRow> after = backtest(changed, forecastWithout({}), settings);
    QVERIFY(data.meetings[rows.front().row].season < data.meetings[rows.back().row].season);
    for (size_t index = 0; index < rows.size(); ++index)
      QCOMPARE(rows[index].by(Forecaster::Model) == after.at(index).by(Forecaster::Model),
               data.meetings[rows[index].row].day <= turn);
  }

  void slopesAndGapsAreThoseOfKnownForecasters() {
    Random random(1);
    std::vector<BacktestRow> rows(60000);
    for (BacktestRow& row : rows) {
      const double logOdds = random.normal();
      const auto shares = [](double home) { return Shares{1 - home, 0, home}; };
      row.observed = shares(random.uniform() < logistic(logOdds) ? 1 : 0);
      row.by(Forecaster::Model) = shares(logistic(logOdds / 2));
      row.by(Forecaster::Rival) = row.by(Forecaster::Quoted) = shares(logistic(logOdds));
      row.by(Forecaster::Elo) = shares(0.5);
    }
    const std::vector<ForecasterScore> scores = scoreForecasters(rows);
    COMPARE_NEAR(scores[0].slope.value().value, 2, 0.06);
    COMPARE_NEAR(scores[1].slope.value().error, 0.0107, 0.001);
    COMPARE_NEAR(scores[0].gapClosed.value().value,
                 (scores[2].logLoss.value - scores[0].logLoss.value) /
                     (scores[2].logLoss.value - scores[3].logLoss.value),
                 1e-9);
    COMPARE_NEAR(scores[1].gapClosed.value().value, 1, 1e-9);
    QVERIFY(!scores[2].slope);
  }

  void formSetsGoalsAgainstChancesAtTheLeaguesRate() {
    DataSet data = test::invent(test::richGames).data;
    test::changeRows<Game>(data, [](Game& game) {
      if (game.played() && game.homeTeam == 0)
        std::tie(game.awayGoals, game.homeGoals, game.ending) = std::tuple(0, 7, Ending::Regulation);
    });
    const Posterior posterior = posteriorOf(*test::fitOf(data, forecastWithout({"market"})), 1000);
    const std::vector<Form> forms = formOf(posterior, strengthsIn(posterior, 0), 0);
    double total = 0;
    for (const Form& form : forms) total += form.games * (form.goalsFor - form.expectedFor);
    COMPARE_NEAR(total, 0, 1e-6);
    QCOMPARE(std::ranges::max_element(forms, {}, &Form::beyondChances), forms.begin());
    QVERIFY(forms[0].skill.mean > 0 && forms[0].skill.mean < forms[0].beyondChances());
  }

  void checksPassTheTrueModelAndNameWhatAWrongOneMisses() {
    const DataSet fights =
        test::invent(FightRecipe{.players = 60, .fights = 2500, .luck = {1.7, 0.5, 0.33}}).data;
    QVERIFY(failuresOf(fights, {{"home-ice", "player", "luck"}}).empty());
    QCOMPARE(failuresOf(fights, {{"home-ice", "player"}}).at(0), PredictiveCheck::OneSided);

    GameRecipe recipe{
        .teams = 24, .seasons = 1, .meetings = 16, .playedShare = 1, .marginWeights = {0.6, 0, 0.2, 0.6}};
    const DataSet games = test::invent(recipe).data;
    QVERIFY(failuresOf(games, {{"home-ice", "team", "late-game", "overtime"}}).empty());
    QVERIFY(std::ranges::count(failuresOf(games, {{"home-ice", "team"}}), PredictiveCheck::Level) == 1);

    recipe.leadEvidence = 4;
    const DataSet easing = test::invent(recipe).data;
    QVERIFY(std::ranges::count(failuresOf(easing, {{"home-ice", "team", "late-game", "overtime"}}),
                               PredictiveCheck::Calibration) == 1);
    QVERIFY(failuresOf(easing, {{"home-ice", "team", "late-game", "score-effects", "overtime"},
                                {{"lead_evidence", 2}}})
                .empty());
  }
};

QTEST_GUILESS_MAIN(EvidenceTest)
#include "evidence_test.moc"
