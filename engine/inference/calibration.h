#pragma once

#include <string>

#include "engine/inference/held_out.h"

namespace rinkside {

enum class Likelihood { Multinomial, DirichletMultinomial, Luck, Poisson, LateGame, Chances, Market };
inline constexpr std::array likelihoodNames{
    "multinomial", "dirichlet-multinomial", "luck", "poisson", "late-game", "chances", "market"};

// Where one parameter's true value ranked among its posterior draws, over many simulated leagues.
struct RankHistogram {
  static constexpr int bins = 10;

  // The chance of counts at least this uneven, if the ranks are uniform.
  double pValue() const;

  std::string parameter;
  std::array<int, bins> counts{};
};

// Simulation-based calibration (Talts and others, 2018): draws parameters from the prior, a small
// league from those, and then the posterior. If the sampler and the density are right, the ranks are uniform.
std::vector<RankHistogram> calibrate(Likelihood likelihood, int leagues, std::uint64_t seed, int threads = 0,
                                     const Progress& progress = {});

}  // namespace rinkside
