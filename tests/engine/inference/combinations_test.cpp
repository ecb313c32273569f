#include <QtTest>

#include "app/text/fit_words.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "engine/model/components.h"
#include "tests/support/leagues.h"

using namespace rinkside;

class CombinationsTest : public QObject {
  Q_OBJECT

 private slots:
  // These leagues' team effects are tiny, so their scales sit near zero.
  void everyCombinationConvergesWithoutDivergences() {
    for (const DataSet& data : {test::withColumns(test::invent(test::smallFights).data),
                                test::withColumns(test::withGoalies(test::invent(test::richGames).data))}) {
      for (const ModelSpec& spec : test::everySpec(data))
        QVERIFY2(test::fitOf(data, spec)->convergence.converged(), test::describe(spec));
    }
  }

  void theNarrowestAndWidestPriorsSample() {
    for (const DataSet& data :
         {test::invent(test::smallFights).data,
          test::invent(GameRecipe{.teams = 8, .seasons = 1, .sigmaAttack = 0.25}).data,
          test::invent(GameRecipe{.teams = 8, .seasons = 1, .sigmaConversion = 0.07, .oddsNoise = 0.15})
              .data}) {
      const ModelSpec standard = applicable({defaultPreset(data.kind).components}, data);
      for (const Prior& prior : priorsOf(data.kind, standard)) {
        for (const double scale : {prior.narrowest, prior.widest}) {
          const FitPointer fit = test::fitOf(data, {standard.components, {{prior.id, scale}}});
          QVERIFY2(fit->convergence.converged(), qPrintable(toText(prior.id) + ": " + verdictOn(*fit)));
        }
      }
    }
  }
};

QTEST_GUILESS_MAIN(CombinationsTest)
#include "combinations_test.moc"
