#include <QtTest>
#include <numbers>

#include "engine/inference/backtest.h"
#include "engine/math/random.h"
#include "engine/model/components.h"
#include "engine/model/families/votes.h"
#include "engine/results/career.h"
#include "engine/results/skills.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

struct OneFight {
  FightDraws draws() const {
    return {{&edge, 1}, {&halfGap, 1}, {}, {{&luck.edgeSd, 1}, {&luck.widthSd, 1}, {&luck.narrowing, 1}}};
  }

  // By brute force, over a fine grid of both normals.
  double meanOf(const std::function<double(const Shares&)>& valueOf) const {
    constexpr double step = 0.04;
    double total = 0;
    for (int first = -200; first <= 200; ++first) {
      for (int second = -200; second <= 200; ++second) {
        const double own = edge + luck.edgeSd * step * first;
        const double gap =
            halfGap * std::exp(luck.widthSd * step * second - luck.narrowing * 2 * (std::hypot(3, own) - 3));
        const double seen = own / 3 + 2.7 * own / std::hypot(3, own);
        const Shares chances{logistic(-gap - seen), logistic(gap - seen) - logistic(-gap - seen),
                             logistic(seen - gap)};
        total += valueOf(chances) * std::exp(-square(step) * (first * first + second * second) / 2);
      }
    }
    return total * square(step) / (2 * std::numbers::pi);
  }

  double edge = 0;
  double halfGap = 0;
  Luck luck;
};

constexpr std::array someFights{OneFight{0.3, 0.9, {1.6, 0.55, 0.33}}, OneFight{-2, 0.5, {2.2, 0.3, 0}},
                                OneFight{1, 0.7, {0.01, 0.01, 0.2}}};

}  // namespace

class LuckTest : public QObject {
  Q_OBJECT

 private slots:
  void likelihoodsIntegrateOverTheLuck() {
    for (const OneFight& fight : someFights) {
      for (const Votes& votes : {Votes{12, 20, 31}, Votes{0, 0, 85}, Votes{0, 9, 0}, Votes{40, 0, 3},
                                 Votes{1, 0, 0}, Votes{2, 5, 300}}) {
        const double expected = std::log(fight.meanOf([&](const Shares& p) {
          return std::pow(p[Away], votes[Away]) * std::pow(p[Draw], votes[Draw]) *
                 std::pow(p[Home], votes[Home]);
        }));
        test::onEveryInstructionSet([&] {
          double value = 0;
          logLikelihoods(votes, fight.draws(), {&value, 1});
          COMPARE_NEAR(value, expected, 0.01);
        });
      }
    }
  }

  void chancesAndDrawnVotesIntegrateOverTheLuck() {
    Random random(1);
    for (const OneFight& fight : someFights) {
      Shares drawn{};
      constexpr int replays = 100000;
      for (int replay = 0; replay < replays; ++replay) {
        const Votes votes = drawVotes(10, fight.draws(), 0, random);
        for (const Outcome outcome : outcomes) drawn[outcome] += votes[outcome] / 10.0 / replays;
      }
      for (const Outcome outcome : outcomes) {
        const double expected = fight.meanOf([&](const Shares& p) { return p[outcome]; });
        double ofDraw = 0;
        chancesOf(outcome, fight.draws(), {&ofDraw, 1});
        COMPARE_NEAR(ofDraw, expected, 3e-4);
        COMPARE_NEAR(meanChances(fight.draws())[outcome], expected, 3e-4);
        COMPARE_NEAR(drawn[outcome], expected, 0.004);
      }
    }
  }

  void pooledChancesAreTheMeanOfEachDraws() {
    const FitPointer fit =
        test::fitOf(test::invent(test::luckyFights).data, test::preset(DataKind::Fights, "calibrated"));
    const Posterior posterior = posteriorOf(*fit, 2000);
    FightPredictor predict(posterior);
    std::vector<double> each(posterior.draws.total());
    for (const Fight& fight : posterior.data().fights()) {
      chancesOf(Home, predict(fight), each);
      COMPARE_NEAR(meanChances(predict(fight))[Home], meanOf(each), 0.001);
    }
  }

  void theLuckIsRecoveredAndNoDrawKeepsIt() {
    const DataSet data =
        test::invent(FightRecipe{.players = 60, .fights = 2000, .luck = {1.5, 0.5, 0.3}}).data;
    const FitPointer fit = test::fitOf(data, {{"home-ice", "player", "exchangeable", "luck"}});
    QVERIFY(fit->convergence.converged());
    for (const auto& [name, truth] :
         {std::pair("luck_edge", 1.5), {"luck_width", 0.5}, {"luck_narrowing", 0.3}}) {
      QVERIFY(test::summaryOf(*fit, name).sd < 0.05);
      COMPARE_NEAR(test::summaryOf(*fit, name).mean, truth, 3.5 * test::summaryOf(*fit, name).sd);
    }
    QVERIFY(sizeOf(fit->draws.row(0)) < data.rows() / 4);
  }

  void votesWithNoLuckSayThatThereIsNone() {
    const FitPointer fit = test::fitOf(test::invent(FightRecipe{.players = 40,
                                                                .seasons = 1,
                                                                .fights = 600,
                                                                .team = {},
                                                                .teamHome = {},
                                                                .player = {0.8},
                                                                .concentration = 0})
                                           .data,
                                       {{"home-ice", "player", "luck"}});
    QVERIFY(fit->convergence.converged());
    QVERIFY(test::summaryOf(*fit, "luck_edge").mean < 0.12 &&
            test::summaryOf(*fit, "luck_width").mean < 0.12);
  }

  void luckAndOverdispersionTakeEachOthersPlace() {
    ModelSpec spec = test::preset(DataKind::Fights, "calibrated");
    setComponent(DataKind::Fights, spec, "overdispersion", true);
    QVERIFY(!spec.has("luck"));
    QCOMPARE(applicable({{"luck", "overdispersion"}}, test::invent(test::luckyFights).data).components,
             std::set<std::string>{"luck"});
  }

  void theFightCountIsOfEarlierDaysWhateverTheOrderOfTheRows() {
    DataSet data;
    data.seasons = {2020, 2021};
    data.people = {"Abe", "Max", "Zed"};
    for (const auto& [day, away, home] : {std::array{400, 1, 0}, {10, 1, 0}, {20, 2, 0}, {20, 2, 0}})
      data.add(Fight{{day, day / 365, nobody, nobody, away, home}, {1, 2, 3}});
    const auto model = test::modelOf(data, {{"player", "fight-count"}});
    const auto weightIn = [&](const Terms& terms) {
      return std::ranges::find(terms, model->column("fight_count"), &Term::column)->weight;
    };
    for (const auto& [row, doublings] : {std::pair(0, 1.0), {1, 0.0}, {2, 1.0}, {3, 1.0}})
      COMPARE_NEAR(weightIn(model->termsOf(Predictor::Edge, data.fights()[row])), doublings, 1e-6);
    COMPARE_NEAR(weightIn(traitsOf(*model, 0, 0)), 2, 1e-6);
    COMPARE_NEAR(weightIn(traitsOf(*model, 0)), std::log2(5), 1e-6);
  }

  void aBacktestOfFightsBeatsTheAverageAndSeesNoLaterVotes() {
    const DataSet data =
        test::invent(
            FightRecipe{
                .players = 40, .seasons = 3, .fights = 600, .player = {1.2, 0.9}, .luck = {1, 0.4, 0.3}})
            .data;
    const ModelSpec spec = test::preset(data.kind, "calibrated");
    const Day from = data.meetings[400].day;
    const std::vector<BacktestRow> rows = backtest(data, spec, {.from = from});
    const std::vector<ForecasterScore> scores = scoreForecasters(rows);
    QCOMPARE(scores.at(1).forecaster, Forecaster::Average);
    QVERIFY(scores[1].logLossOverModel.value > 3 * scores[1].logLossOverModel.error);
    COMPARE_NEAR(scores[0].slope.value().value, 1, 3 * scores[0].slope.value().error);

    const Day turn = data.meetings[500].day;
    DataSet changed = data;
    test::changeRows<Fight>(
        changed, [&](Fight& fight) { fight.votes = fight.day >= turn ? Votes{9, 0, 1} : fight.votes; });
    const std::vector<BacktestRow> after = backtest(changed, spec, {.from = from});
    for (size_t index = 0; index < rows.size() && data.meetings[rows[index].row].day <= turn; ++index)
      QVERIFY(rows[index].forecasts == after[index].forecasts);
    QVERIFY(rows.back().by(Forecaster::Model) != after.back().by(Forecaster::Model));
  }

  void aCareerIsSeenFromThePlayersOwnSide() {
    const DataSet data = test::invent(test::luckyFights).data;
    const FitPointer fit = test::fitOf(data, test::preset(data.kind, "calibrated"));
    const Fight fight = data.fights().back();
    const Career::Bout away = careerOf(posteriorOf(*fit, 2000), fight.awayPerson).bouts.back();
    const Career::Bout home = careerOf(posteriorOf(*fit, 2000), fight.homePerson).bouts.back();
    QCOMPARE(home.votes, fight.votes);
    QCOMPARE(away.votes[Home], fight.votes[Away]);
    QCOMPARE(away.opponent, fight.homePerson);
    COMPARE_NEAR(away.expected[Home], home.expected[Away], 1e-9);
    DataSet without = data;
    without.hideResult(fight.row);
    const Posterior refitted = posteriorOf(*test::fitOf(without, fit->model->spec), 2000);
    QVERIFY(home.heldOut);
    COMPARE_NEAR(home.expected[Home], meanChances(FightPredictor(refitted)(fight))[Home], 0.015);
  }
};

QTEST_GUILESS_MAIN(LuckTest)
#include "luck_test.moc"
