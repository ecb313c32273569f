#include "app/project/lessons.h"
#include "app/project/saving/project_file.h"
#include "engine/results/fight_chances.h"
#include "engine/results/parameter_checks.h"
#include "engine/results/predictive_checks.h"
#include "engine/results/strengths.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"
#include "tests/support/plotted.h"

using namespace rinkside;

namespace {

std::vector<double> columnOf(const Chart& chart, const QByteArray& key) {
  const std::vector<Column>& columns = chart.table.columns;
  const auto column = static_cast<int>(std::ranges::find(columns, key, &Column::key) - columns.begin());
  if (column == sizeOf(columns)) throw std::out_of_range(key.toStdString());
  std::vector<double> values(chart.table.rows);
  for (int row = 0; row < sizeOf(values); ++row) values[row] = chart.table.cell(row, column).toDouble();
  return values;
}

PredictiveCheck checkOf(const Scene& scene, PredictiveCheck::Statistic statistic) {
  return predictiveChecks(*scene.fit).at(statistic);
}

// The sd of the seasons' home advantages, and the mean width of their intervals.
std::pair<double, double> swingOf(const Scene& scene) {
  std::vector<double> means;
  std::vector<double> widths;
  for (int season = 0; season < sizeOf(scene.data().seasons); ++season) {
    const Estimate estimate = homeAdvantage(scene.posterior(), season);
    means.push_back(estimate.mean);
    widths.push_back(estimate.outer.high - estimate.outer.low);
  }
  return {std::sqrt(varianceOf(means)), meanOf(widths)};
}

double heldOutShareLoss(const Scene& scene) {
  return shareLogLoss(heldOutChances(*scene.fit, nullptr, {}, {}).predictions);
}

double coverageOf(const Scene& scene) {
  const std::vector<Recovery> all = recoveriesOf(scene.posterior(), *scene.project.truth);
  return static_cast<double>(std::ranges::count_if(all, &Recovery::holds)) / sizeOf(all);
}

}  // namespace

// What the built-in lessons say, held against their own fits: on the samples and, with RINKSIDE_DATA, on real
// files.
class LessonClaimsTest : public QObject {
  Q_OBJECT

  std::map<DataKind, Project> projects_;
  bool real_ = false;
  std::vector<ScoredFit> fits_;

  // Both numbers are from 1, as a class sees them.
  Scene sceneOf(DataKind kind, int lesson, int number) {
    Project project = projects_.at(kind);
    const LessonStep step = builtInLessons(project).at(lesson - 1).steps.at(number - 1);
    apply(step, project);
    Scene scene{project, std::make_shared<const PreparedData>(prepare(project.data))};
    scene.options = step.options;
    scene.fit = finishedFitOf(fits_, scene.data(), project.spec, project.settings);
    if (!scene.fit) {
      scene.fit =
          fitModel(modelToFit(scene.prepared->forModel, project.spec, project.settings), project.settings);
      fits_.push_back({scene.fit});
    }
    return scene;
  }

 private slots:
  void initTestCase_data() {
    QTest::addColumn<bool>("real");
    QTest::newRow("samples") << false;
    QTest::newRow("real files") << true;
  }

  void init() {
    QFETCH_GLOBAL(bool, real);
    real_ = real;
    const QString folder = qEnvironmentVariable("RINKSIDE_DATA");
    if (real && folder.isEmpty()) QSKIP("RINKSIDE_DATA is not set");
    projects_[DataKind::Fights] =
        real ? openFiles({folder + "/fights/nhl-fights-2010-2025.csv.gz"}, {}).project
             : sampleProject(DataKind::Fights);
    projects_[DataKind::Games] =
        real ? openFiles({folder + "/games/nhl/2022-23.csv", folder + "/games/nhl/2023-24.csv"}, {}).project
             : sampleProject(DataKind::Games);
  }

  void homeIceSwingsOnlyUnderTheModelThatIgnoresLuck() {
    const auto [swing, width] = swingOf(sceneOf(DataKind::Fights, 1, 3));
    QVERIFY2(swing > width / 2, "the seasons lie further apart than their intervals allow");
    QVERIFY(swingOf(sceneOf(DataKind::Fights, 1, 7)).first < swing / 2);
  }

  void allowingForLuckMakesSkillLastLonger() {
    const Summary published = test::summaryOf(*sceneOf(DataKind::Fights, 1, 5).fit, "rho_player");
    QVERIFY(test::summaryOf(*sceneOf(DataKind::Fights, 1, 6).fit, "rho_player").mean > published.hdi.high);
  }

  void theHotStartIsOneSeasonOfAboutTwentyGames() {
    const Scene scene = sceneOf(DataKind::Games, 2, 3);
    QCOMPARE(sizeOf(scene.data().seasons), 1);
    const Chart replay = test::chartOf(scene, "replay");
    COMPARE_NEAR(2.0 * scene.data().playedRows() / replay.table.rows, 20, 1);
    const std::vector<double> wins = columnOf(replay, "actual_wins");
    const auto leader = std::ranges::max_element(wins) - wins.begin();
    QVERIFY2(wins[leader] > columnOf(replay, "mean_wins")[leader], "the leader has had some luck");
  }

  void playersOfMoreFightsArePulledLess() {
    std::vector<double> few;
    std::vector<double> many;
    for (const PlayerShare& own : playerSharesOf(sceneOf(DataKind::Fights, 3, 2).posterior(400))) {
      if (own.fights <= 2) few.push_back(std::abs(own.raw - own.estimated));
      if (own.fights >= 10) many.push_back(std::abs(own.raw - own.estimated));
    }
    QVERIFY(meanOf(few) > 2 * meanOf(many));
  }

  void rawScoringRatesDrawTogetherAsGamesArePlayed() {
    const auto ratesAt = [&](int step) {
      const Posterior posterior = sceneOf(DataKind::Games, 3, step).posterior();
      return scoringRatesOf(posterior, strengthsIn(posterior, 0));
    };
    const ScoringRates early = ratesAt(1);
    QVERIFY(early.estimatedSd < 0.7 * early.rawSd);
    QVERIFY(ratesAt(2).rawSd < 0.8 * early.rawSd);
  }

  void oneTickRepairsTheFailedCheckAndTheHeldOutScore() {
    const Scene published = sceneOf(DataKind::Fights, 4, 1);
    const Scene repaired = sceneOf(DataKind::Fights, 4, 4);
    QVERIFY(published.fit->convergence.converged());
    const PredictiveCheck before = checkOf(published, PredictiveCheck::OneSided);
    QVERIFY(before.fails() && before.simulated < before.observed);
    QVERIFY(!checkOf(repaired, PredictiveCheck::OneSided).fails());
    QVERIFY(psisScores(*published.fit).spoiled());
    const double average = shareLogLoss(leagueAveragePredictions(published.data()));
    QVERIFY(heldOutShareLoss(published) > average);
    QVERIFY(heldOutShareLoss(repaired) < average);
  }

  void aShortRunFailsAndAWholeOnePasses() {
    for (const DataKind kind : {DataKind::Fights, DataKind::Games}) {
      QVERIFY(sceneOf(kind, 5, 2).fit->convergence.maxRhat > 1.05);
      QVERIFY(sceneOf(kind, 5, 4).fit->convergence.converged());
    }
  }

  void onlyTheRightModelsIntervalsHoldTheTruth() {
    if (real_) QSKIP("Real data have no known truth");
    COMPARE_NEAR(coverageOf(sceneOf(DataKind::Fights, 6, 2)), 0.95, 0.02);
    const Scene wrong = sceneOf(DataKind::Fights, 6, 3);
    QVERIFY(wrong.fit->convergence.converged() && coverageOf(wrong) < 0.75);
  }
};

QTEST_GUILESS_MAIN(LessonClaimsTest)
#include "lesson_claims_test.moc"
