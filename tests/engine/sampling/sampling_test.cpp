#include <numeric>

#include "engine/diagnostics/summary.h"
#include "engine/math/random.h"
#include "engine/model/components.h"
#include "engine/sampling/chains.h"
#include "engine/sampling/hmc/hmc.h"
#include "engine/sampling/whitening/whitening.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

std::vector<double> sampleFirstCoordinate(const LogDensity& density, int dimension, double step, int count) {
  Hmc sampler(density, std::vector<double>(dimension, 0.1));
  Random random(1);
  std::vector<double> draws;
  while (sizeOf(draws) < count && !sampler.transition(step, random).divergent())
    draws.push_back(static_cast<float>(sampler.position()[0]));
  return draws;
}

// x₀ is standard normal, and is the log of x₁'s sd.
double funnel(std::span<const double> x, std::span<double> gradient, Wanted /*wanted*/) {
  const double precision = std::exp(-2 * x[0]);
  gradient[0] = -x[0] - 1 + square(x[1]) * precision;
  gradient[1] = -x[1] * precision;
  return -square(x[0]) / 2 - x[0] - square(x[1]) * precision / 2;
}

// The largest error of a slope along random directions, relative to its size.
double gradientError(const Model& model) {
  const Layout layout(model.latent);
  Random random(1);
  const Whitening whitening = initialWhitening(layout, random, {}).value();
  WhitenedDensity density(layout, whitening);
  std::vector<double> position(density.dimension());
  std::vector<double> gradient(position.size());
  std::vector<double> unused(position.size());
  std::vector<double> direction(position.size());
  random.fillNormal(position);
  density(position, gradient);
  density(position, unused, Wanted::Gradient);
  for (size_t axis = 0; axis < gradient.size(); ++axis) {
    if (!(std::abs(unused[axis] - gradient[axis]) <= 1e-9 * (1 + std::abs(gradient[axis])))) return HUGE_VAL;
  }
  double worst = 0;
  for (int trial = 0; trial < 3; ++trial) {
    random.fillNormal(direction);
    const auto along = [&](double distance) {
      std::vector<double> moved = position;
      for (size_t axis = 0; axis < moved.size(); ++axis) moved[axis] += distance * direction[axis];
      return density(moved, unused);
    };
    const double slope = std::inner_product(gradient.begin(), gradient.end(), direction.begin(), 0.0);
    const double error = std::abs((along(1e-5) - along(-1e-5)) / 2e-5 - slope) / (1 + std::abs(slope));
    worst = error <= worst ? worst : error;  // keeps a NaN
  }
  return worst;
}

}  // namespace

class SamplingTest : public QObject {
  Q_OBJECT

 private slots:
  void theSamplerFindsTheMomentsOfAnOffCentreNormal() {
    const LogDensity density = [](std::span<const double> x, std::span<double> gradient, Wanted /*wanted*/) {
      gradient[0] = -(x[0] - 1.5) / 4;
      gradient[1] = -9 * x[1];
      return -square(x[0] - 1.5) / 8 - 4.5 * square(x[1]);
    };
    const Summary summary = Summariser(1, 40000)(sampleFirstCoordinate(density, 2, 0.5, 40000));
    COMPARE_NEAR(summary.mean, 1.5, 4 * summary.mcse);
    COMPARE_NEAR(summary.sd, 2, 0.05);
  }

  // Plain HMC with this step size diverges in the neck, and never reaches it.
  void refinedStepsReachTheNeckOfAFunnel() {
    const std::vector<double> draws = sampleFirstCoordinate(funnel, 2, 0.7, 100000);
    QCOMPARE(sizeOf(draws), 100000);
    const Summary summary = Summariser(1, 100000)(draws);
    COMPARE_NEAR(summary.mean, 0, 4 * summary.mcse);
    COMPARE_NEAR(std::ranges::count_if(draws, [](double value) { return value < -2; }) / 1e5, 0.02275, 0.005);
  }

  // An exact transition leaves exact draws exact. Without the reversibility check, it moves them.
  void oneTransitionKeepsExactDrawsOfAFunnelExact() {
    Random random(1);
    std::vector<double> moves;
    int irreversible = 0;
    while (moves.size() < 400000) {
      const double logSd = random.normal();
      Hmc sampler(funnel, std::array{logSd, std::exp(logSd) * random.normal()});
      irreversible += sampler.transition(0.7, random).end == TrajectoryEnd::Irreversible ? 1 : 0;
      moves.push_back(sampler.position()[0] - logSd);
    }
    COMPARE_NEAR(meanOf(moves) / std::sqrt(varianceOf(moves) / sizeOf(moves)), 0, 3.5);
    QVERIFY(irreversible > 1000);
  }

  void aScheduleOfStepsIsTheSameBackwardAndFillsItsTime() {
    constexpr double time = 1.8;
    for (int steps = 2; steps <= 40; ++steps) {
      Step total;
      for (int index = 0; index <= steps; ++index) {
        const Step step = stepAt(index, steps, time);
        COMPARE_NEAR(step.kick, -stepAt(steps - index, steps, -time).kick, 1e-15);
        if (index < steps) COMPARE_NEAR(step.angle, -stepAt(steps - 1 - index, steps, -time).angle, 1e-15);
        total.kick += step.kick;
        total.angle += step.angle;
      }
      COMPARE_NEAR(total.angle, time, 1e-13);
      COMPARE_NEAR(total.kick, time, 1.0 / square(steps));
    }
  }

  void aWhiteningThatWouldBeDenseIsRefused() {
    // One effect of the later block is tied to every effect of the earlier.
    struct Star : Factor {
      double logDensity(const Point& /*at*/, const Gradient& gradient) const override {
        std::ranges::fill(gradient.predictors, 0.0);
        return 0;
      }
      std::vector<CurvatureEntry> curvature(const Point& at) const override {
        std::vector<CurvatureEntry> entries;
        for (int other = 0; other < sizeOf(at.predictors); ++other) entries.push_back({0, other, 1e-4});
        return entries;
      }
    };
    const auto warmsUp = [](int tied) {
      LatentModel model;
      const int first = model.addBlock({.unitSizes = std::vector(tied, 1), .variance = {{}}});
      std::vector<Terms> predictors{
          {{model.addBlock({.unitSizes = std::vector(tied + 1, 1), .variance = {{}}}), 1}}};
      for (int cell = 0; cell < tied; ++cell) predictors.push_back({{first + cell, 1}});
      model.addFactor(std::make_shared<Star>(), predictors);
      return Chains(model, {.chains = 1, .warmup = Chains::minimumWarmup}).warmUp({});
    };
    QVERIFY(warmsUp(200));
    QVERIFY_THROWS_EXCEPTION(TooEntangled, warmsUp(5100));
  }

  void aStandardNormalIsFollowedWithoutErrorAndWithOneValue() {
    int values = 0;
    Hmc sampler(
        [&](std::span<const double> x, std::span<double> gradient, Wanted wanted) {
          values += wanted == Wanted::Both ? 1 : 0;
          gradient[0] = -x[0];
          return wanted == Wanted::Both ? -square(x[0]) / 2 : std::nan("");
        },
        std::array{0.7});
    Random random(1);
    const Transition transition = sampler.transition(Hmc::meanTime(1) / 3.5, random);
    COMPARE_NEAR(transition.acceptance, 1, 1e-12);
    QCOMPARE((std::array{transition.gradients, values}), (std::array{4, 2}));
  }

  void theWhiteningOfManyTeamsGrowsAsTheirGames() {
    const auto entriesFor = [](int teams) {
      DataSet data =
          test::invent(GameRecipe{.teams = teams, .seasons = 1, .meetings = 1, .playedShare = 1}).data;
      data.resize(15 * teams);
      const auto model = test::modelOf(data, test::preset(data.kind, "forecast"));
      const Layout layout(model->latent);
      Random random(1);
      const PackedRows coupling = initialWhitening(layout, random, {}).value().conditionals.coupling;
      int entries = coupling.scattered().nonZeros();
      for (int cell = 0; cell < layout.size(); ++cell) entries += coupling.run(cell).length;
      return entries;
    };
    QVERIFY(entriesFor(400) < 6 * entriesFor(100));
  }

  void aDensityThatIsNowhereFiniteIsRefusedAtTheStart() {
    struct Impossible : Factor {
      double logDensity(const Point& /*at*/, const Gradient& /*gradient*/) const override {
        return -HUGE_VAL;
      }
    };
    LatentModel model;
    model.addBlock({.unitSizes = {1}, .variance = {{}}});
    model.addFactor(std::make_shared<Impossible>());
    QVERIFY_THROWS_EXCEPTION(NoStart, Chains(model, {}).warmUp({}));
  }

  void aTightInterceptKeepsItsGradient() {
    ModelSpec spec = test::preset(DataKind::Games, "forecast");
    spec.priors["intercept"] = 0.01;
    QVERIFY(gradientError(*test::modelOf(test::invent(GameRecipe{.teams = 8, .seasons = 1}).data, spec)) <
            1e-5);
  }

  void aWallIsReportedAsADivergence() {
    const LogDensity density = [](std::span<const double> x, std::span<double> gradient, Wanted /*wanted*/) {
      gradient[0] = -x[0];
      return x[0] < 0 ? -std::numeric_limits<double>::infinity() : -square(x[0]) / 2;
    };
    QVERIFY(sampleFirstCoordinate(density, 1, 0.5, 1000).size() < 1000);
  }

  void everyModelsGradientMatchesFiniteDifferences() {
    for (const DataSet& data : {test::withColumns(test::invent(test::smallFights).data),
                                test::withColumns(test::withGoalies(test::invent(test::richGames).data))}) {
      for (const ModelSpec& spec : test::everySpec(data))
        QVERIFY2(gradientError(*test::modelOf(data, spec)) < 1e-5, test::describe(spec));
    }
  }

  void movedPriorsKeepTheirGradients() {
    for (const DataSet& data : {test::invent(test::smallFights).data, test::invent(test::richGames).data}) {
      ModelSpec spec{defaultPreset(data.kind).components};
      for (const Prior& prior : priorsOf(data.kind, spec)) {
        spec.centres[prior.id] = 0.3;
        spec.priors[prior.id] = 0.4;
      }
      QVERIFY(gradientError(*test::modelOf(data, spec)) < 1e-5);
    }
  }

  void gradientsHoldOnEveryInstructionSet() {
    test::onEveryInstructionSet([] {
      const DataSet fights = test::invent(test::smallFights).data;
      QVERIFY(gradientError(*test::modelOf(fights, test::preset(fights.kind, "player"))) < 1e-5);
      QVERIFY(gradientError(*test::modelOf(fights, test::preset(fights.kind, "calibrated"))) < 1e-5);
      QVERIFY(gradientError(*test::modelOf(test::invent(test::richGames).data,
                                           test::preset(DataKind::Games, "forecast"))) < 1e-5);
    });
  }

  void drawsDependOnTheSeedButNotOnThreadsOrWatchers() {
    const auto model =
        test::modelOf(test::invent(test::smallFights).data, test::preset(DataKind::Fights, "calibrated"));
    const auto lastDraw = [&](std::uint64_t seed, int threads, const FitObserver& observe) {
      const FitPointer fit = fitModel(model, {{.seed = seed, .threads = threads}, 120}, {}, observe);
      return fit->draws.row(fit->draws.total() - 1);
    };
    int reports = 0;
    const std::vector<double> alone = lastDraw(5, 1, {});
    QCOMPARE(lastDraw(5, 4, {}), alone);
    QCOMPARE(lastDraw(5, 3, [&](const FitPointer& soFar) { reports += soFar->draws.total() > 0 ? 1 : 0; }),
             alone);
    QVERIFY(reports > 3);
    QVERIFY(lastDraw(6, 1, {}) != alone);
  }

  void aStoppedFitKeepsItsWholeRounds() {
    const auto model =
        test::modelOf(test::invent(test::smallFights).data, test::preset(DataKind::Fights, "player"));
    std::stop_source stop;
    const FitPointer fit = fitModel(model, {}, stop.get_token(), [&](const FitPointer& soFar) {
      if (soFar->stage == FitStage::Sampling && soFar->draws.perChain() == 100) stop.request_stop();
    });
    QCOMPARE(fit->stage, FitStage::Stopped);
    QCOMPARE(fit->draws.perChain(), 100);
    QCOMPARE(fitModel(model, {}, stop.get_token())->draws.total(), 0);
  }
};

QTEST_GUILESS_MAIN(SamplingTest)
#include "sampling_test.moc"
