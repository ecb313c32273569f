// Holds the vector kernels of this processor against the scalar ones, and fits with them. It needs no Qt, so
// it can be cross-built and run under an emulator.
#include <hwy/targets.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "engine/data/selection.h"
#include "engine/inference/held_out.h"
#include "engine/inference/invented/leagues.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/components.h"
#include "engine/sampling/whitening/whitening.h"

using namespace rinkside;

namespace {

// The log density, its gradient, and each row's held-out score.
std::vector<double> numbersOf(const Fit& fit, const Layout& layout, const Whitening& whitening) {
  WhitenedDensity density(layout, whitening);
  std::vector<double> position(density.dimension());
  Random(1).fillNormal(position);
  std::vector<double> numbers(position.size());
  const double logDensity = density(position, numbers);
  numbers.push_back(logDensity);
  std::ranges::copy(psisScores(fit, {}, 200).psis.elpd, std::back_inserter(numbers));
  return numbers;
}

bool agrees(const char* name, const DataSet& data, const ModelSpec& spec) {
  const auto model =
      std::make_shared<const Model>(buildModel(std::make_shared<const DataSet>(select(data, {})), spec));
  const FitPointer fit = fitModel(model, {});
  const Layout layout(model->latent);
  Random random(1);
  const Whitening whitening = initialWhitening(layout, random, {}).value();
  const char* best = instructionSet();
  const std::vector<double> found = numbersOf(*fit, layout, whitening);
  hwy::SetSupportedTargetsForTest(HWY_SCALAR | HWY_EMU128);
  const char* plain = instructionSet();
  const std::vector<double> expected = numbersOf(*fit, layout, whitening);
  hwy::SetSupportedTargetsForTest(0);

  double worst = 0;
  for (size_t index = 0; index < found.size(); ++index) {
    const double error = std::abs(found[index] - expected[index]) / (1 + std::abs(expected[index]));
    if (std::isnan(error) || error > worst) worst = error;
  }
  std::printf("%s: %s is within %.1e of %s; R-hat %.3f\n", name, best, worst, plain,
              fit->convergence.maxRhat);
  return std::string_view(best) != plain && worst < 1e-8 && fit->convergence.converged();
}

}  // namespace

int main() try {
  Random random(1);
  const DataSet fights =
      inventFights({.teams = 6, .players = 30, .seasons = 3, .fights = 181, .luck = {1.4, 0.5, 0.3}}, random)
          .data;
  const DataSet games =
      inventGames(
          {.teams = 8, .driftSeason = 0.4, .leadEvidence = 0.7, .sigmaConversion = 0.07, .oddsNoise = 0.15},
          random)
          .data;
  const std::array results{agrees("votes", fights, {{"home-ice", "player"}}),
                           agrees("overdispersed votes", fights, {{"home-ice", "player", "overdispersion"}}),
                           agrees("calibrated", fights, {defaultPreset(DataKind::Fights).components}),
                           agrees("forecast", games, {defaultPreset(DataKind::Games).components})};
  return !std::ranges::contains(results, false) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
