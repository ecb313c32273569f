#include "engine/diagnostics/density.h"
#include "engine/diagnostics/psis.h"
#include "engine/diagnostics/stacking.h"
#include "engine/diagnostics/summary.h"
#include "engine/math/random.h"
#include "engine/math/scalar.h"
#include "tests/support/checks.h"

using namespace rinkside;

// Skewed autoregressive chains that are easy to make again in another language.
struct Series {
  std::vector<double> draws() const {
    std::vector<double> values;
    for (int chain = 0; chain < chains; ++chain) {
      double state = 0;
      for (int draw = 0; draw < length; ++draw) {
        state = carry * state - std::log(uniformAt(7, values.size())) - 1;
        values.push_back(
            static_cast<float>(whole ? std::floor(state + shift * chain) : state + shift * chain));
      }
    }
    return values;
  }

  int chains;
  int length;
  double carry;
  double shift;
  bool whole;
};

class DiagnosticsTest : public QObject {
  Q_OBJECT

 private slots:
  // The expected values are those of ArviZ's hdi, mcse, ess and rhat.
  void summariesAgreeWithArviz_data() {
    QTest::addColumn<Series>("series");
    QTest::addColumn<Summary>("expected");
    const auto row = [](const char* name, const Series& series, const Summary& expected) {
      QTest::newRow(name) << series << expected;
    };
    row("independent", {4, 500, 0, 0, false},
        {0.0223234568,
         0.991294329,
         {-0.999465525, 1.98897696},
         0.0221414932,
         1920.72033,
         1858.25811,
         0.999364214});
    row("sticky, odd length", {4, 501, 0.9, 0, false},
        {0.214124649,
         2.28051504,
         {-3.89480281, 4.88823986},
         0.205338952,
         125.461347,
         226.506741,
         1.01464795});
    row("antithetic", {2, 400, -0.5, 0, false},
        {0.00607383626,
         1.13413561,
         {-1.83450949, 2.82053041},
         0.0235336747,
         2322.47199,
         853.502615,
         1.00383082});
    row("apart", {4, 200, 0.3, 0.5, false},
        {0.768133996,
         1.21233664,
         {-1.23181152, 3.06968689},
         0.300078517,
         13.0186049,
         39.9529605,
         1.24420815});
    row("tied", {3, 300, 0.5, 0, true},
        {-0.486666667, 1.1852073, {-2, 2}, 0.062305937, 351.944136, 367.24677, 1.00392683});
  }

  void summariesAgreeWithArviz() {
    QFETCH(Series, series);
    QFETCH(Summary, expected);
    const Summary summary = Summariser(series.chains, series.length)(series.draws());
    for (const auto field : {&Summary::mean, &Summary::sd, &Summary::mcse, &Summary::essBulk,
                             &Summary::essTail, &Summary::rhat}) {
      COMPARE_NEAR(summary.*field, expected.*field, 1e-7 * std::abs(expected.*field));
    }
    COMPARE_NEAR(summary.hdi.low, expected.hdi.low, 1e-7);
    COMPARE_NEAR(summary.hdi.high, expected.hdi.high, 1e-7);
  }

  void paretoSmoothingAgreesWithArviz() {
    for (const auto& [tail, k, largest] :
         {std::tuple(0.3, 0.281724533, -5.57984518), std::tuple(0.9, 0.818158287, -2.20068051)}) {
      std::vector<double> logRatios;
      for (int draw = 0; draw < 2000; ++draw) logRatios.push_back(-tail * std::log(uniformAt(3, draw)));
      COMPARE_NEAR(smoothLogWeights(logRatios), k, 1e-7);
      COMPARE_NEAR(std::ranges::max(logRatios), largest, 1e-7);
    }
  }

  void stackingMixesModelsThatEachExplainSomeRows() {
    const std::vector<double> first{0, 0, 0, -50};
    const std::vector<double> second{-50, -50, -50, 0};
    const std::vector<double> poor{-9, -9, -9, -9};
    const std::vector<double> weights = stackingWeights({first, second, poor});
    COMPARE_NEAR(weights[0], 0.75, 1e-3);
    COMPARE_NEAR(weights[1], 0.25, 1e-3);
    COMPARE_NEAR(weights[2], 0, 1e-3);
  }

  void aCountsIntervalIsTheShortestThatHoldsTheMass() {
    const std::vector<double> chances{0.05, 0.1, 0.4, 0.3, 0.15};
    QCOMPARE(highestDensityOfCount(chances, 0.68).low, 2);
    QCOMPARE(highestDensityOfCount(chances, 0.68).high, 3);
    QCOMPARE(quantileOfCount(chances, 0.5), 2);
    COMPARE_NEAR(meanOfCount(chances), 2.4, 1e-12);
  }

  void aDensityKeepsItsHeightAtALimit() {
    std::vector<double> draws;
    for (int draw = 0; draw < 1000; ++draw) draws.push_back((draw + 0.5) / 1000);
    const Density density = densityOf(draws, {0, 1});
    for (const double height : density.height) COMPARE_NEAR(height, 1, 0.01);
    QCOMPARE(density.at.front(), 0);
  }
};

QTEST_GUILESS_MAIN(DiagnosticsTest)
#include "diagnostics_test.moc"
