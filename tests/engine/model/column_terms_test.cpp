#include "engine/model/column_terms.h"

#include <QtTest>

#include "engine/inference/backtest.h"
#include "engine/inference/game_odds.h"
#include "engine/math/random.h"
#include "engine/model/components.h"
#include "engine/model/stan_export.h"
#include "engine/results/term_effects.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

template <class Value>
void addColumn(DataSet& data, const std::string& name, const Value& valueOf) {
  DataColumn column{name};
  for (int row = 0; row < data.rows(); ++row) column.values[0].push_back(valueOf(row));
  data.columns.push_back(column);
}

// Scores written out by hand, so that they share nothing with the model: travel costs 0.0001 a kilometre,
// and Ash's games have 30% more goals.
DataSet gamesWithEffects() {
  DataSet data = test::withColumns(
      test::invent(GameRecipe{.teams = 20, .seasons = 1, .meetings = 10, .playedShare = 0.9}).data);
  Random random(3);
  test::changeRows<Game>(data, [&](Game& game) {
    if (!game.played()) return;
    const double edge =
        -0.0001 * (data.ownColumns()[0].at(game.row, Home) - data.ownColumns()[0].at(game.row, Away));
    const double rate = data.ownColumns()[1].at(game.row) == 0 ? 3.9 : 3;
    game = {game, random.poisson(rate * std::exp(-edge / 2)), random.poisson(rate * std::exp(edge / 2)),
            Ending::Regulation};
  });
  data.overtimeKnown = false;
  return data;
}

ScoredFit scoredFit(const DataSet& data, const ModelSpec& spec) {
  const FitPointer fit = test::fitOf(data, spec);
  return {fit, std::make_shared<const HeldOutScores>(psisScores(*fit))};
}

}  // namespace

class ColumnTermsTest : public QObject {
  Q_OBJECT

 private slots:
  void effectsAreRecoveredInTheFilesUnits() {
    const FitPointer fit = test::fitOf(gamesWithEffects(), {{"edge:travel", "pace:referee"}});
    const Summary travel = test::summaryOf(*fit, "edge:travel");
    COMPARE_NEAR(travel.mean, -0.0001, 3.5 * travel.sd);
    QVERIFY(travel.sd < 0.00002);

    const Posterior posterior = posteriorOf(*fit, 2000);
    const TermEffects referees = effectsOf({ColumnTerm::Pace, "referee"}, posterior);
    QCOMPARE(referees.settings.at(referees.to).level, "Ash");
    COMPARE_NEAR(referees.settings[0].measures[0].mean, 7.8, 0.4);
    const TermEffects trips = effectsOf({ColumnTerm::Edge, "travel"}, posterior);
    const double span = trips.settings.back().x - trips.settings.front().x;
    COMPARE_NEAR(trips.change[0].mean, 3.2 * travel.mean * span, 0.06);
  }

  void aFightsPaceWidensTheDraw() {
    DataSet data = test::invent(FightRecipe{.seasons = 1, .fights = 40}).data;
    addColumn(data, "late", [](int row) { return row % 2; });
    test::changeRows<Fight>(data, [](Fight& fight) {
      fight.votes = fight.row % 2 == 0 ? Votes{400, 200, 400} : Votes{250, 500, 250};
    });
    const FitPointer fit = test::fitOf(data, {{"pace:late"}});
    COMPARE_NEAR(test::summaryOf(*fit, "pace:late").mean, std::log(std::log(3) / std::log(1.5)), 0.005);
    COMPARE_NEAR(effectsOf({ColumnTerm::Pace, "late"}, posteriorOf(*fit, 1000)).change[0].mean, 0.3, 0.002);
  }

  void onlyARealEffectImprovesHeldOutScores() {
    const DataSet data = gamesWithEffects();
    const std::array fits{scoredFit(data, {{"edge:travel", "pace:travel"}}),
                          scoredFit(data, {{"edge:travel"}}), scoredFit(data, {{"pace:travel"}})};
    const WithError real = heldOutGain("edge:travel", *fits[0].fit->model, fits).value();
    QVERIFY(real.value > 0 && !real.negligible());
    QVERIFY(heldOutGain("pace:travel", *fits[0].fit->model, fits).value().value < 3);
    QVERIFY(!heldOutGain("edge:travel", *fits[1].fit->model, fits));
  }

  void aColumnKnownAfterwardsNeverEntersAForecast() {
    DataSet data = test::invent(test::smallGames).data;
    addColumn(data, "margin",
              [&](int row) { return data.games()[row].homeGoals - data.games()[row].awayGoals; });
    QVERIFY(followsTheResult(data.columns.back(), data));
    const ModelSpec spec{{"edge:margin"}};
    const auto elpdOf = [&](const ModelSpec& own) {
      return totalOf(scoredFit(data, own).scores->psis.elpd).value;
    };
    const double without = elpdOf({});
    QVERIFY(elpdOf(spec) > without + 50);

    data.columns.back().known = DataColumn::After;
    QVERIFY(elpdOf(spec) < without + 5);
    const Posterior posterior = posteriorOf(*test::fitOf(data, spec), 400);
    ResultPredictor predict(posterior);
    for (const Game& game : data.games()) QCOMPARE(predict.mean(game), predict.mean(data.games().back()));
    for (const BacktestRow& game : backtest(data, spec, {.from = data.meetings[150].day}))
      COMPARE_NEAR(game.by(Forecaster::Model).value()[Home], 0.5, 0.05);
  }

  void badTermsSayWhy() {
    DataSet data = test::withColumns(test::invent(test::smallGames).data);
    addColumn(data, "seven", [](int) { return 7; });
    addColumn(data, "blank", [](int) { return noValue; });
    addColumn(data, "miles", [&](int row) { return 5 + data.ownColumns()[0].at(row, Home) / 1.609; });
    addColumn(data, "id", std::identity());
    data.columns.back().makeText();
    const auto obstacle = [&](const char* id, const ModelSpec& spec = {}) {
      return obstacleTo(id, spec, data);
    };
    QCOMPARE(obstacle("edge:seven"), Obstacle::Constant);
    QCOMPARE(obstacle("edge:blank"), Obstacle::NoValues);
    QCOMPARE(obstacle("pace:id"), Obstacle::LevelForEveryRow);
    QCOMPARE(obstacle("edge:nothing"), Obstacle::NoSuchColumn);
    QCOMPARE(obstacle("edge:home_goals"), Obstacle::IsTheResult);
    QCOMPARE(obstacle("edge:miles"), Obstacle::None);
    QCOMPARE(obstacle("edge:miles", {{"edge:home_travel"}}), Obstacle::RepeatsAnother);
    QCOMPARE(obstacle("pace:season", {{"team", "drift"}}), Obstacle::RepeatsAnother);
  }

  void aMissingValueIsTheTypicalOne() {
    DataSet data = test::invent(test::smallGames).data;
    addColumn(data, "crowd",
              [](int row) { return row < 2 || row >= 202 ? noValue : 1000 + 200 * (row % 2); });
    const TermValues values(data, {ColumnTerm::Edge, "crowd"});
    QCOMPARE((std::array{values.missingResults, values.missingFixtures}), (std::array{2, 22}));
    QCOMPARE(values.x.front(), 1100);
  }

  void aColumnsNameCannotBreakOutOfTheStanProgram() {
    DataSet data = test::invent(test::smallGames).data;
    const std::string name = "a\n}; reject(\"*/";
    addColumn(data, name, std::identity());
    const StanExport exported = exportToStan(*test::modelOf(data, {{"edge:" + name}}));
    QVERIFY(exported.program.find("reject(") == std::string::npos);
    QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(exported.data))["N"], data.playedRows());
  }
};

QTEST_GUILESS_MAIN(ColumnTermsTest)
#include "column_terms_test.moc"
