#include "engine/inference/residuals.h"
#include "engine/model/components.h"
#include "engine/model/families/goals.h"
#include "engine/results/ageing_curve.h"
#include "engine/results/parameter_checks.h"
#include "engine/results/skills.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

double coverage(const Fit& fit, const Truth& truth) {
  std::vector<double> held;
  for (size_t index = 0; index < fit.summaries.size(); ++index) {
    const auto found = truth.find({fit.model->parameters[index].name, fit.model->parameters[index].label});
    if (found != truth.end())
      held.push_back(fit.summaries[index].hdi.low <= found->second &&
                             found->second <= fit.summaries[index].hdi.high
                         ? 1
                         : 0);
  }
  return held.size() > 200 ? meanOf(held) : 0;
}

}  // namespace

class FitTest : public QObject {
  Q_OBJECT

 private slots:
  // One parameter, so the posterior can be integrated on a grid.
  void theSimplestModelMatchesQuadrature() {
    DataSet data = test::invent(FightRecipe{.seasons = 1, .fights = 2}).data;
    data.set(0, Fight{data.meetings[0], {4, 1, 2}});
    data.set(1, Fight{data.meetings[1], {0, 0, 3}});
    std::array<double, 3> moments{};
    for (int step = 1; step < 5000; ++step) {
      const double c = step / 1000.0;
      const double density =
          std::pow(logistic(-c), 9) * (1 - 2 * logistic(-c)) * std::exp(-square(c / standardSigmaScale) / 2);
      moments = {moments[0] + density, moments[1] + c * density, moments[2] + c * c * density};
    }
    const Summary summary = test::summaryOf(*test::fitOf(data, {}, {.draws = 20000}), "half_width");
    COMPARE_NEAR(summary.mean, moments[1] / moments[0], 4 * summary.mcse);
    COMPARE_NEAR(summary.sd, std::sqrt(moments[2] / moments[0] - square(moments[1] / moments[0])), 0.005);
  }

  void aLargeFitIsPreviewedBeforeWarmUpAndItsDrawsStayTheSame() {
    const auto data = std::make_shared<const DataSet>(
        test::invent(FightRecipe{.players = 1500, .seasons = 1, .fights = 3000}).data);
    const auto model = std::make_shared<const Model>(buildModel(data, {{"player"}}));
    const FitSettings settings{{.chains = 2, .warmup = Chains::minimumWarmup}, 20};
    FitPointer first;
    const FitPointer watched =
        fitModel(model, settings, {}, [&](const FitPointer& soFar) { first = first ? first : soFar; });
    QCOMPARE(first->shareDone, 0.0);
    QVERIFY(first->provisional() && first->draws.total() > 0);
    QCOMPARE(watched->draws.row(39), fitModel(model, settings)->draws.row(39));
  }

  void withNoVotesThePosteriorIsThePrior() {
    DataSet data = test::invent(test::smallFights).data;
    test::changeRows<Fight>(data, [](Fight& fight) { fight.votes = {}; });
    const FitPointer fit =
        test::fitOf(data, {{"home-ice", "player", "exchangeable"}, {{"sigma_player", 2}}}, {.draws = 5000});
    const Summary rho = test::summaryOf(*fit, "rho_player");
    COMPARE_NEAR(rho.mean, 0.25, 4 * rho.mcse);
    COMPARE_NEAR(rho.sd, 1.5 / std::sqrt(12), 0.015);
    const Summary sigma = test::summaryOf(*fit, "sigma_player");
    COMPARE_NEAR(sigma.mean, 2 * std::sqrt(2 / M_PI), 4 * sigma.mcse);
    const Summary higherCut = test::summaryOf(*fit, "mu_cut", "draw_home");
    COMPARE_NEAR(higherCut.mean, 2.5 / std::sqrt(M_PI), 4 * higherCut.mcse);
  }

  void movedPriorsAreThePosteriorOfNoVotes() {
    DataSet data = test::invent(test::smallFights).data;
    test::changeRows<Fight>(data, [](Fight& fight) { fight.votes = {}; });
    const ModelSpec spec{{"home-ice", "player", "exchangeable", "fight-count"},
                         {{"sigma_player", 0.1}, {"rho_player", 0.1}, {"fight_count", 0.2}, {"mu_cut", 1}},
                         {{"sigma_player", 1.5}, {"rho_player", 0.5}, {"fight_count", -0.7}, {"mu_cut", 2}}};
    const FitPointer fit = test::fitOf(data, spec, {.draws = 5000});
    for (const char* name : {"sigma_player", "rho_player", "fight_count"}) {
      const Summary summary = test::summaryOf(*fit, name);
      COMPARE_NEAR(summary.mean, spec.centres.at(name), 4 * summary.mcse);
      COMPARE_NEAR(summary.sd, spec.priors.at(name), 0.05 * summary.sd);
    }
    const Summary higherCut = test::summaryOf(*fit, "mu_cut", "draw_home");
    COMPARE_NEAR(higherCut.mean, 2 + 1 / std::sqrt(M_PI), 4 * higherCut.mcse);
  }

  void aPriorFarFromTheDataIsAConflict() {
    const DataSet data = test::invent(test::smallGames).data;
    const auto verdictWith = [&](double centre, double scale) {
      const FitPointer fit = test::fitOf(data, {{"home-ice"}, {{"home_ice", scale}}, {{"home_ice", centre}}});
      return verdictOnPrior({"home_ice", "", fit->model->column("home_ice")}, *fit);
    };
    QCOMPARE(verdictWith(0, 0.2), PriorVerdict::Agrees);
    QCOMPARE(verdictWith(0.6, 0.05), PriorVerdict::Conflicts);
    QCOMPARE(verdictWith(0.08, 0.002), PriorVerdict::Decides);
  }

  // A season's variance is σ², and the mean of three has σ²(1 + 2ρ)/3, whichever of them were sampled.
  void unseenSeasonsAreFilledInFromThePrior() {
    DataSet data = test::invent(test::smallFights).data;
    test::changeRows<Fight>(data, [](Fight& fight) { fight.votes = {}; });
    const FitPointer fit =
        test::fitOf(data, {{"player", "exchangeable"}, {{"sigma_player", 1}}}, {.draws = 10000});
    const Effect& skill = *fit->model->effect("player_skill");
    int player = 0;
    while (skill.column(player, 0) != noColumn) ++player;
    const Posterior posterior = posteriorOf(*fit, 40000);
    COMPARE_NEAR(varianceOf(wholeEffect(posterior, "player_skill", player, 0)), 1, 0.08);
    COMPARE_NEAR(varianceOf(wholeEffect(posterior, "player_skill", player, wholeCareer)), 0.5, 0.05);
  }

  void simulatedFightsAreRecovered() {
    const InventedLeague league = test::invent(FightRecipe{.seasons = 4, .fights = 1200});
    ModelSpec spec = test::preset(DataKind::Fights, "full");
    spec.components.insert("overdispersion");
    const FitPointer fit = test::fitOf(league.data, spec);
    QVERIFY(fit->convergence.converged());
    COMPARE_NEAR(coverage(*fit, league.truth), 0.95, 0.04);
    for (const char* name : {"sigma_player", "rho_player", "concentration"}) {
      COMPARE_NEAR(test::summaryOf(*fit, name).mean, league.truth.at({name, ""}),
                   3.5 * test::summaryOf(*fit, name).sd);
    }
    const std::vector<Prediction> predictions = predictionsOf(posteriorOf(*fit, 1000));
    for (const Outcome outcome : outcomes) COMPARE_NEAR(binOf(predictions, outcome).residual(), 0, 0.015);
  }

  void aSimulatedAgeingCurveIsRecovered() {
    const FitPointer fit = test::fitOf(test::invent(FightRecipe{.player = {0.3, 1}, .ageing = 0.4}).data,
                                       {{"home-ice", "player", "overdispersion", "age"}});
    const Posterior posterior = posteriorOf(*fit, 2000);
    const auto curveAt = [points = ageingCurveOf(posterior).points](double age) {
      return std::ranges::find(points, age, &AgeingCurve::Point::age)->effect.mean;
    };
    COMPARE_NEAR(curveAt(27) - curveAt(22), 0.4, 0.2);
    COMPARE_NEAR(curveAt(27) - curveAt(34), 0.78, 0.25);
  }

  void simulatedGamesAreRecovered() {
    GameRecipe recipe = test::smallGames;
    recipe.teams = 24;
    recipe.leadEvidence = 0.5;
    // One league's estimates are so correlated that its coverage is noisy.
    constexpr int leagues = 6;
    double covered = 0;
    for (int seed = 1; seed <= leagues; ++seed) {
      const InventedLeague league = test::invent(recipe, seed);
      const FitPointer fit = test::fitOf(league.data, test::preset(DataKind::Games, "forecast"));
      QVERIFY(fit->convergence.converged());
      covered += coverage(*fit, league.truth) / leagues;
      COMPARE_NEAR(test::summaryOf(*fit, "margin_weight", "1").mean, -0.4,
                   3 * test::summaryOf(*fit, "margin_weight", "1").sd);
    }
    COMPARE_NEAR(covered, 0.95, 0.025);
  }

  // With the league's rate held at one goal, no team is forecast to stop scoring altogether.
  void aTightInterceptHoldsAndLeavesTheFutureAlone() {
    const DataSet data = test::invent(GameRecipe{.teams = 8, .seasons = 1}).data;
    const FitPointer fit = test::fitOf(data, {{"team", "drift"}, {{"intercept", 0.001}}});
    COMPARE_NEAR(test::summaryOf(*fit, "intercept").sd, 0.001, 0.0001);
    const Posterior posterior = posteriorOf(*fit, 2000);
    COMPARE_NEAR(meanOf(GamePredictor(posterior)(data.games().back()).homeLogRates), 0, 0.4);
  }

  void twentyAwkwardFightsGiveSaneResults() {
    DataSet data = test::invent(FightRecipe{.seasons = 2, .fights = 20}).data;
    data.hideResult(0);
    data.set(1, Fight{data.meetings[1], {0, 0, 400}});
    for (const char* id : {"player", "full", "calibrated"}) {
      const FitPointer fit = test::fitOf(data, test::preset(data.kind, id));
      QVERIFY2(fit->convergence.converged(), id);
      const std::vector<Shares> chances = predictFights(posteriorOf(*fit, 1000));
      for (const Shares& own : chances) COMPARE_NEAR(own[Away] + own[Draw] + own[Home], 1, 1e-9);
      QVERIFY2(chances[1][Home] > 0.55 && std::ranges::max(chances[0]) < 0.9, id);
    }
  }
};

QTEST_GUILESS_MAIN(FitTest)
#include "fit_test.moc"
