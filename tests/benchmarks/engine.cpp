#include <hwy/targets.h>

#include <QBuffer>

#include "app/import/leagues.h"
#include "app/project/fit_tables.h"
#include "engine/inference/game_odds.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/sampling/whitening/whitening.h"
#include "tests/benchmarks/results.h"
#include "tests/support/leagues.h"

namespace rinkside::test {
namespace {

double microsecondsPerGradient(const DataSet& data, const char* id) {
  const auto model = modelOf(data, preset(data.kind, id));
  const Layout layout(model->latent);
  Random random(1);
  const Whitening whitening = initialWhitening(layout, random, {}).value();
  WhitenedDensity density(layout, whitening);
  std::vector<double> position(density.dimension());
  std::vector<double> gradient(position.size());
  random.fillNormal(position);
  double best = std::numeric_limits<double>::infinity();
  for (int repeat = 0; repeat < 300; ++repeat) {
    QElapsedTimer clock;
    clock.start();
    density(position, gradient);
    best = std::min(best, static_cast<double>(clock.nsecsElapsed()) / 1000);
  }
  return best;
}

void timeGradients(Results& results) {
  for (const double careerShare : {0.3, 1.0}) {
    const auto league = [&](int times) {
      return invent(FightRecipe{.teams = 32,
                                .players = 1250 * times,
                                .seasons = 12,
                                .fights = 3746 * times,
                                .careerShare = careerShare},
                    7)
          .data;
    };
    const QString name = careerShare < 1 ? "short careers" : "all meet";
    for (const char* id : {"player", "full", "calibrated"}) {
      const double small = microsecondsPerGradient(league(1), id);
      results.add(name, QString("gradient of %1, %2").arg(id, instructionSet()), small, "µs");
      results.add(name, QString("gradient of %1 at ten times the size").arg(id),
                  microsecondsPerGradient(league(10), id) / small, "times");
      hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(HWY_AVX2 - 1));
      results.add(name, QString("gradient of %1, %2").arg(id, instructionSet()),
                  microsecondsPerGradient(league(1), id), "µs");
      hwy::SetSupportedTargetsForTest(0);
    }
  }
}

// An invented league under the NHL's rules and names, with 41 of 82 games played.
void timeSeasons(Results& results) {
  DataSet data = invent(GameRecipe{.teams = 32, .seasons = 1, .meetings = 3, .playedShare = 0.44}).data;
  data.resize(1312);
  const League& nhl = *builtInLeague("nhl");
  data.teams.clear();
  for (const Division& division : nhl.eras.back().divisions)
    data.teams.insert(data.teams.end(), division.members.begin(), division.members.end());
  const Season season(competitionFor(nhl, data), data, 0);
  const Posterior posterior = posteriorOf(*fitOf(data, preset(data.kind, "forecast")), 1000);
  SeasonOdds odds;
  results.time("half an NHL season", "100,000 seasons",
               [&] { simulateSeason(season, data, odds = seasonOddsOf(posterior, season), {}); });
  results.time("half an NHL season", "a what-if", [&] {
    simulateSeason(season, data, odds, {.pins = {{season.fixtures[odds.open[0]].game, HomeRegulation}}});
  });
}

void timeImport(Results& results) {
  QBuffer csv;
  csv.open(QIODevice::WriteOnly);
  writeCsv(dataTable(std::make_shared<const DataSet>(
               invent(FightRecipe{.teams = 32, .players = 20000, .seasons = 30, .fights = 1000000}).data)),
           csv);
  results.time("a million rows", "import", [&] { importData({{"million.csv", csv.data()}}); });
}

}  // namespace

void timeEngine(Results& results) {
  timeGradients(results);
  timeSeasons(results);
  timeImport(results);
}

}  // namespace rinkside::test
