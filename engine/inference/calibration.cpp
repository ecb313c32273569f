#include "engine/inference/calibration.h"

#include <atomic>
#include <numeric>

#include "engine/inference/invented/leagues.h"
#include "engine/math/parallel.h"
#include "engine/math/random.h"

namespace rinkside {
namespace {

constexpr int keptDraws = 39;  // 40 possible ranks
constexpr int thinning = 10;

struct Trial {
  InventedLeague league;
  ModelSpec spec;
};

Trial trialOf(DataSet schedule, const ModelSpec& spec, const Truth& asked, Random& random) {
  return {invent(buildModel(std::make_shared<const DataSet>(std::move(schedule)), spec), asked, random),
          spec};
}

// Some priors are narrower than the standard ones, whose leagues would be mostly unanimous fights
// and fifty-goal games.
Trial fightTrial(Likelihood likelihood, Random& random) {
  ModelSpec spec{{"home-ice", "season-cutpoints", "team", "player", "exchangeable"},
                 {{"mu_cut", 1},
                  {"sigma_cut", 0.4},
                  {"sigma_team", 0.5},
                  {"sigma_team_home", 0.5},
                  {"sigma_player", 1},
                  {"concentration", 1},
                  {"luck_edge", 1.5},
                  {"luck_width", 0.5},
                  {"fight_count", 0.3}}};
  if (likelihood == Likelihood::DirichletMultinomial) spec.components.insert("overdispersion");
  if (likelihood == Likelihood::Luck) spec.components.insert({"luck", "fight-count"});
  const FightRecipe recipe{
      .teams = 4, .players = 10, .seasons = 3, .fights = 45, .typicalVotes = 10, .careerShare = 1};
  return trialOf(inventSchedule(recipe, random), spec, {}, random);
}

Trial gameTrial(Likelihood likelihood, Random& random) {
  ModelSpec spec{
      {"home-ice", "team"},
      {{"intercept", 0.7}, {"sigma_attack", 0.03}, {"sigma_defence", 0.03}, {"margin_weight", 0.5}}};
  GameRecipe recipe{.teams = 5, .seasons = 1, .meetings = 10, .playedShare = 1};
  if (likelihood == Likelihood::LateGame)
    spec.components.insert({"drift", "late-game", "score-effects", "overtime", "rest"});
  if (likelihood == Likelihood::Chances) {
    spec.components.insert({"overtime", "chances"});
    recipe.sigmaConversion = 1;
  }
  if (likelihood == Likelihood::Market) {
    spec.components.insert("market");
    recipe.oddsNoise = 1;
  }
  // A half-Cauchy now and then gives a league with no end of goals; about one in fifty is redrawn.
  const auto halfCauchy = [&] {
    double value = 1;
    while (value >= 0.8) value = Prior{{}, Prior::HalfCauchy, 0.03}.draw(random);
    return value;
  };
  const Truth asked{{{"sigma_attack", ""}, halfCauchy()}, {{"sigma_defence", ""}, halfCauchy()}};
  return trialOf(inventSchedule(recipe, random), spec, asked, random);
}

// The rank of the first parameter of each name, in bins.
std::map<std::string, int> ranksIn(Trial trial, std::uint64_t seed) {
  const Model model = buildModel(std::make_shared<const DataSet>(std::move(trial.league.data)), trial.spec);
  // One unchecked chain, since its faults are what the ranks are to show.
  Chains chain(model.latent, {.seed = seed, .chains = 1, .threads = 1});
  chain.warmUp({});
  Draws draws;
  draws.append(chain.sample(keptDraws * thinning, {}).value());
  std::map<std::string, int> ranks;
  for (const Parameter& parameter : model.parameters) {
    const auto truth = trial.league.truth.find({parameter.name, parameter.label});
    if (truth == trial.league.truth.end() || ranks.contains(parameter.name)) continue;
    const std::vector<double> values = draws.column(parameter.column);
    int below = 0;
    for (size_t draw = thinning - 1; draw < values.size(); draw += thinning)
      below += values[draw] < truth->second ? 1 : 0;
    ranks[parameter.name] = below * RankHistogram::bins / (keptDraws + 1);
  }
  return ranks;
}

}  // namespace

double RankHistogram::pValue() const {
  const double expected = std::reduce(counts.begin(), counts.end()) / static_cast<double>(bins);
  double statistic = 0;
  for (const int count : counts) statistic += square(count - expected) / expected;
  return chiSquaredTail(statistic, bins - 1);
}

std::vector<RankHistogram> calibrate(Likelihood likelihood, int leagues, std::uint64_t seed, int threads,
                                     const Progress& progress) {
  std::vector<std::map<std::string, int>> ranks(leagues);
  std::atomic<int> done = 0;
  parallelFor(leagues, threads, [&](int index) {
    Random random(seed, Stream::Simulation, index);
    ranks[index] = ranksIn((likelihood < Likelihood::Poisson ? fightTrial : gameTrial)(likelihood, random),
                           randomBitsAt(seed, index));
    if (progress) progress(static_cast<double>(++done) / leagues);
  });
  std::map<std::string, RankHistogram> byName;
  for (const auto& own : ranks) {
    for (const auto& [name, bin] : own)
      ++byName.try_emplace(name, RankHistogram{name}).first->second.counts[bin];
  }
  std::vector<RankHistogram> histograms;
  for (const auto& [name, histogram] : byName) histograms.push_back(histogram);
  return histograms;
}

}  // namespace rinkside
