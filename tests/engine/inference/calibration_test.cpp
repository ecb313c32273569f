#include <QtTest>

#include "engine/inference/calibration.h"

using namespace rinkside;

class CalibrationTest : public QObject {
  Q_OBJECT

 private slots:
  void ranksOfSimulatedTruthsAreUniform_data() {
    QTest::addColumn<Likelihood>("likelihood");
    QTest::addColumn<int>("leagues");
    QTest::newRow("multinomial") << Likelihood::Multinomial << 2400;
    QTest::newRow("Dirichlet-multinomial") << Likelihood::DirichletMultinomial << 600;
    QTest::newRow("luck") << Likelihood::Luck << 400;
    QTest::newRow("chances") << Likelihood::Chances << 200;
    QTest::newRow("market") << Likelihood::Market << 300;
    QTest::newRow("Poisson") << Likelihood::Poisson << 600;
    QTest::newRow("late game") << Likelihood::LateGame << 200;
  }

  void ranksOfSimulatedTruthsAreUniform() {
    QFETCH(Likelihood, likelihood);
    QFETCH(int, leagues);
    const std::vector<RankHistogram> histograms = calibrate(likelihood, leagues, 1);
    QVERIFY(histograms.size() >= 6);
    for (const RankHistogram& ranks : histograms) QVERIFY2(ranks.pValue() > 0.0005, ranks.parameter.c_str());
  }

  void lopsidedRanksAreCaught() {
    QVERIFY((RankHistogram{"", {45, 20, 15, 15, 15, 15, 15, 15, 20, 25}}.pValue() < 0.0005));
  }
};

QTEST_GUILESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
