#include "engine/data/selection.h"
#include "engine/inference/backtest.h"
#include "engine/inference/game_odds.h"
#include "engine/inference/residuals.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/families/family.h"
#include "engine/model/families/votes.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

// Leaves one fight out, refits at length, and averages its likelihood over the draws.
double bruteForceScore(DataSet data, const ModelSpec& spec, int row) {
  const Votes votes = data.fights()[row].votes;
  data.hideResult(row);
  const Posterior posterior = posteriorOf(*test::fitOf(data, spec, {.draws = 5000}), 20000);
  std::vector<double> values(posterior.draws.total());
  logLikelihoods(votes, FightPredictor(posterior)(data.fights()[row]), values);
  return logSumExp(values) - std::log(sizeOf(values)) + logGamma(votes[0] + votes[1] + votes[2] + 1) -
         logGamma(votes[0] + 1) - logGamma(votes[1] + 1) - logGamma(votes[2] + 1);
}

}  // namespace

class ScoringTest : public QObject {
  Q_OBJECT

 private slots:
  void repairedScoresMatchBruteForceRefitsWherePsisDoesNot() {
    const DataSet data = test::invent(FightRecipe{.players = 150,
                                                  .seasons = 1,
                                                  .fights = 70,
                                                  .typicalVotes = 60,
                                                  .player = {1.2, 1},
                                                  .concentration = 0})
                             .data;
    const ModelSpec spec{{"home-ice", "player"}};
    const FitPointer fit = test::fitOf(data, spec);
    const HeldOutScores plain = psisScores(*fit);
    QVERIFY(plain.spoiled() && plain.by(HoldOut::OneRow) == nullptr);
    const RowScores repaired = *withRefits(plain, HoldOut::TenFolds, *fit).tenFolds;
    QCOMPARE(repaired.failedRefits, 0);

    std::vector<double> exact;
    for (const int row : plain.rows) exact.push_back(bruteForceScore(data, spec, row));
    COMPARE_NEAR(meanOf(repaired.elpd), meanOf(exact), 0.12);
    QVERIFY(meanOf(plain.psis.elpd) > meanOf(exact) + 0.4);
  }

  void psisMatchesBruteForceRefitsWhereItHolds() {
    const DataSet data = test::invent(FightRecipe{.players = 8, .seasons = 1, .fights = 60}).data;
    const ModelSpec spec{{"home-ice", "player", "overdispersion"}};
    const FitPointer fit = test::fitOf(data, spec, {.draws = 1000});
    const HeldOutScores scores = withRefits(psisScores(*fit), HoldOut::OneRow, *fit);
    QVERIFY(scores.badRows < 4);
    for (int row = 0; row < 12; ++row)
      COMPARE_NEAR(scores.by(HoldOut::OneRow)->elpd[row], bruteForceScore(data, spec, row), 0.1);
  }

  void overdispersedVotesFavourTheOverdispersedModel() {
    const DataSet data = test::invent(test::smallFights).data;
    std::vector<RowScores> scores;
    for (const ModelSpec& spec : {ModelSpec{{"player"}}, ModelSpec{{"player", "overdispersion"}}}) {
      const FitPointer fit = test::fitOf(data, spec);
      scores.push_back(*withRefits(psisScores(*fit), HoldOut::TenFolds, *fit).tenFolds);
    }
    const std::vector<RankedModel> ranks = rankModels({scores[0].elpd, scores[1].elpd});
    QCOMPARE(ranks[0].model, 1);
    QVERIFY(!ranks[1].behindBest.negligible() && ranks[0].weight > 0.7);
    QVERIFY(shareLogLoss(heldOutPredictions(scores[1], data)) < shareLogLoss(leagueAveragePredictions(data)));
  }

  void oneSpoiledModelPutsAllInTenFolds() {
    const auto scored = [](int badRows) {
      return ScoredFit{nullptr, std::make_shared<const HeldOutScores>(
                                    HeldOutScores{std::vector<int>(100), {}, {}, 0, 0.7, badRows, {}, {}})};
    };
    QCOMPARE(holdOutFor(std::array{scored(0), scored(25)}), HoldOut::OneRow);
    QCOMPARE(holdOutFor(std::array{scored(0), scored(26)}), HoldOut::TenFolds);
    QVERIFY(scored(0).scores->by(HoldOut::OneRow) != nullptr &&
            scored(0).scores->by(HoldOut::TenFolds) == nullptr);
  }

  // All the ways to settle a level score share out its chance.
  void aGamesScoreIncludesHowItWasSettled() {
    const DataSet data = test::invent(test::smallGames).data;
    for (const ModelSpec& spec : {ModelSpec{{"team"}}, ModelSpec{{"team", "overtime"}}}) {
      const Posterior posterior = posteriorOf(*test::fitOf(data, spec, {.draws = 50}), 200);
      ResultPredictor predict(posterior);
      std::vector<double> values(posterior.draws.total());
      const auto chanceOf = [&](int away, int home, Ending ending) {
        DataSet results = data;
        results.set(0, Game{data.meetings[0], away, home, ending});
        return std::exp(ResultScorer(posterior).logLikelihoods(results, 0, false)[0]);
      };
      const double homeInOvertime = chanceOf(2, 3, Ending::Overtime);
      const double settled = homeInOvertime + chanceOf(3, 2, Ending::Overtime) +
                             chanceOf(2, 3, Ending::Shootout) + chanceOf(3, 2, Ending::Shootout);
      const ResultChances chances = predict(data.games()[0])[0];
      logScoreChances(2, 2, predict.scores(), values);
      COMPARE_NEAR(settled, std::exp(values[0]), 1e-12);
      COMPARE_NEAR(homeInOvertime / settled, chances[HomeOvertime] / pastRegulationChance(chances), 1e-9);
    }
  }

  void aRefitThatCannotMixSaysSo() {
    struct TwoPeaks : Factor {
      double logDensity(const Point& at, const Gradient& gradient) const override {
        double total = 0;
        for (size_t index = 0; index < at.predictors.size(); ++index) {
          const double x = at.predictors[index];
          gradient.predictors[index] = -160 * x * (x * x - 1);
          total -= 40 * square(x * x - 1);
        }
        return total;
      }
    };
    Model model;
    std::vector<Terms> predictors;
    for (int index = 0; index < 12; ++index) {
      predictors.push_back({{model.latent.addBlock({.unitSizes = {1}, .variance = {{}}}), 1}});
      model.parameters.push_back({"x", std::to_string(index), index});
    }
    model.latent.addFactor(std::make_shared<TwoPeaks>(), predictors);
    QVERIFY(!refit(std::make_shared<const Model>(model), 1, 400, {})->convergence.converged());
  }

  void aGapWithinItsNoiseIsATie() {
    const std::vector<double> first{-1, -2, -1, -2};
    const std::vector<double> second{-2, -1, -2, -1.1};
    QVERIFY(rankModels({first, second})[1].behindBest.negligible());
  }

  void otherRowsAreNotTheSameResults() {
    const DataSet data = test::invent(test::smallFights).data;
    QVERIFY(sameResults(data, select(data, {})));
    QVERIFY(!sameResults(data, select(data, {data.seasons[1]})));
  }

  void equalPredictionsShareABin() {
    std::vector<Prediction> predictions;
    for (int row = 0; row < 300; ++row)
      predictions.push_back(
          {.observed = {0, 0, row % 4 == 0 ? 1.0 : 0.0}, .predicted = {0, 0, row < 100 ? 0.2 : 0.5}});
    const std::vector<ResidualBin> bins = binsByPrediction(predictions, Home);
    QCOMPARE(bins.size(), 2U);
    COMPARE_NEAR(bins[1].residual(), -0.25, 1e-12);
    COMPARE_NEAR(bins[1].binaryError, std::sqrt(0.25 * 0.75 / 200), 1e-12);
    COMPARE_NEAR(bins[1].standardError, std::sqrt(0.25 * 0.75 / 199), 1e-12);
  }

  // Each row is predicted by the average of the others, so that sorting by it sorts by the row's own result.
  void heldOutRowsAreNotBinnedByTheirOwnResults() {
    std::vector<Prediction> predictions;
    for (int row = 0; row < 300; ++row) {
      const double won = row % 3 == 0 ? 1 : 0;
      predictions.push_back({.observed = {0, 0, won}, .predicted = {0, 0, (100 - won) / 299}});
    }
    const std::vector<ResidualBin> bins = binsByPrediction(predictions, Home, 50, leastHeldOutWidth(300));
    QCOMPARE(bins.size(), 1U);
    COMPARE_NEAR(bins[0].residual(), 0, 1e-12);
  }

  void aLaterResultCannotChangeAnEarlierForecast() {
    DataSet data = test::withGoalies(test::invent(test::smallGames).data);
    const ModelSpec spec = test::preset(data.kind, "forecast");
    const BacktestSettings settings{.from = data.games()[112].day};
    const std::vector<BacktestRow> before = backtest(data, spec, settings);
    const Day cutoff = data.games()[before[before.size() / 2].row].day;
    test::changeRows<Game>(data, [&](Game& game) {
      if (game.played() && game.day >= cutoff) game = {game, 9, 0, Ending::Regulation};
    });
    const std::vector<BacktestRow> after = backtest(data, spec, settings);
    for (size_t index = 0; index < before.size(); ++index) {
      const bool same = before[index].forecasts == after[index].forecasts;
      QCOMPARE(same, data.games()[before[index].row].day <= cutoff);
    }
  }

  void tiesThatStandAreForecastAndLeftOutOfABacktest() {
    DataSet data = test::invent(test::smallGames).data;
    int ties = 0;
    test::changeRows<Game>(data, [&](Game& game) {
      if (game.ending != Ending::Shootout) return;
      game.awayGoals = game.homeGoals = game.homeInRegulation();
      game.ending = Ending::Regulation;
      ++ties;
    });
    const ModelSpec spec{{"team", "overtime"}};
    const double decided = static_cast<double>(std::ranges::count_if(data.games(), &Game::pastRegulation));
    COMPARE_NEAR(test::summaryOf(*test::fitOf(data, spec), "overtime_decided").mean, std::log(decided / ties),
                 0.2);
    const int from = data.playedRows() / 4;
    const std::vector<BacktestRow> games = backtest(data, spec, {.from = data.games()[from].day});
    double homeWins = 0;
    for (const BacktestRow& game : games) {
      QVERIFY(data.games()[game.row].awayGoals != data.games()[game.row].homeGoals);
      homeWins += game.by(Forecaster::Model).value()[Home] / sizeOf(games);
    }
    COMPARE_NEAR(homeWins, 0.5, 0.02);  // the model has no home ice
  }

  void dailyUpdatesAgreeWithDailyRefits() {
    GameRecipe recipe = test::smallGames;
    recipe.teams = 16;
    recipe.playedShare = 0.33;
    const DataSet data = test::invent(recipe).data;
    const ModelSpec spec = test::preset(data.kind, "forecast");
    const Day from = data.games()[data.games().size() / 2].day;
    const std::vector<BacktestRow> quick = backtest(data, spec, {.from = from});
    const std::vector<BacktestRow> exact =
        backtest(data, spec, {.from = from, .walk = {.refitsDaily = true}});
    QVERIFY(quick.size() > 100);
    std::vector<double> gaps;
    for (size_t index = 0; index < quick.size(); ++index)
      gaps.push_back(std::abs(quick[index].by(Forecaster::Model).value()[Home] -
                              exact[index].by(Forecaster::Model).value()[Home]));
    QVERIFY2(meanOf(gaps) < 0.012, QByteArray::number(meanOf(gaps)));
    // Scored against the refits' chances, since the luck of a hundred results would swamp the difference.
    double extraLoss = 0;
    double products = 0;
    double squares = 0;
    for (size_t index = 0; index < quick.size(); ++index) {
      const double p = exact[index].by(Forecaster::Model).value()[Home];
      const double q = quick[index].by(Forecaster::Model).value()[Home];
      extraLoss += (p * std::log(p / q) + (1 - p) * std::log((1 - p) / (1 - q))) / sizeOf(quick);
      products += (p - 0.5) * (q - 0.5);
      squares += square(p - 0.5);
    }
    COMPARE_NEAR(extraLoss, 0, 0.001);
    COMPARE_NEAR(products / squares, 1, 0.1);  // neither bolder nor more timid
  }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
