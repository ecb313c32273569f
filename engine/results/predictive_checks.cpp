#include "engine/results/predictive_checks.h"

#include <algorithm>

#include "engine/inference/comparison.h"
#include "engine/math/parallel.h"
#include "engine/math/random.h"
#include "engine/model/families/goals.h"
#include "engine/model/families/overtime.h"
#include "engine/model/families/votes.h"

namespace rinkside {
namespace {

using enum PredictiveCheck::Statistic;

// What one result adds to each statistic. In place of the last, it has home's share less away's.
using Features = std::array<double, PredictiveCheck::names.size()>;

Features featuresOf(const Votes& votes) {
  const Shares shares = sharesOf(votes);
  Features features{10 * std::ranges::max(votes) >= 9 * std::reduce(votes.begin(), votes.end()) ? 1.0 : 0.0,
                    shares[Away], shares[Draw], shares[Home]};
  features[Calibration] = shares[Home] - shares[Away];
  return features;
}

Features featuresOf(const Game& game) {
  Features features{};
  features[Level + std::min(std::abs(game.homeInRegulation() - game.awayInRegulation()), MoreGoals - Level)] =
      1;
  features[Calibration] = resultOf(game.awayGoals, game.homeGoals) - Draw;
  features[HomeWins] = (1 + features[Calibration]) / 2;
  return features;
}

// Sums over rows, for one simulated data set.
struct Tally {
  void add(double edge, const Features& real, const Features& replayed) {
    for (size_t index = 0; index < real.size(); ++index) {
      observed[index] += real[index];
      simulated[index] += replayed[index];
    }
    edges += edge;
    squaredEdges += square(edge);
    observedProducts += edge * real[Calibration];
    simulatedProducts += edge * replayed[Calibration];
  }

  Features observed{};
  Features simulated{};
  double edges = 0;
  double squaredEdges = 0;
  double observedProducts = 0;
  double simulatedProducts = 0;
};

// Asking a usual number of voters one by one is several times quicker than two binomial draws.
Votes replayVotes(int total, const FightDraws& draws, int draw, Random& random) {
  constexpr int mostAsked = 200;
  if (total > mostAsked) return drawVotes(total, draws, draw, random);
  const Shares chances = drawChances(draws, draw, random);
  const auto key = static_cast<std::uint64_t>(random.uniform() * 0x1p53);
  const auto awayBelow = static_cast<std::uint64_t>(chances[Away] * 0x1p32);
  const auto homeFrom = static_cast<std::uint64_t>((1 - chances[Home]) * 0x1p32);
  Votes votes{};
  const auto ask = [&](std::uint64_t bits) {
    votes[Away] += bits < awayBelow ? 1 : 0;
    votes[Home] += bits >= std::max(awayBelow, homeFrom) ? 1 : 0;
  };
  for (int pair = 0; pair < total / 2; ++pair) {
    const std::uint64_t bits = randomBitsAt(key, pair);
    ask(bits >> 32U);
    ask(bits & 0xffffffffU);
  }
  if (total % 2 == 1) ask(randomBitsAt(key, total) >> 32U);
  votes[Draw] = total - votes[Away] - votes[Home];
  return votes;
}

// These two play every row once more under each draw.
std::vector<Tally> replayFights(const Posterior& posterior, std::span<const int> rows, Random& random) {
  std::vector<Tally> tallies(posterior.draws.total());
  FightPredictor predict(posterior);
  for (const int row : rows) {
    const Fight fight = posterior.data().fights()[row];
    const FightDraws draws = predict(fight);
    const Features real = featuresOf(fight.votes);
    for (int draw = 0; draw < sizeOf(tallies); ++draw)
      tallies[draw].add(draws.edges[draw], real,
                        featuresOf(replayVotes(fight.totalVotes(), draws, draw, random)));
  }
  return tallies;
}

std::vector<Tally> replayGames(const Posterior& posterior, std::span<const int> rows, Random& random) {
  std::vector<Tally> tallies(posterior.draws.total());
  GamePredictor predict(posterior);
  const OvertimeDraws overtime(posterior);
  for (const int row : rows) {
    Game game = posterior.data().games()[row];
    const GameDraws draws = predict(game);
    const Features real = featuresOf(game);
    for (int draw = 0; draw < sizeOf(tallies); ++draw) {
      const double edge = draws.homeLogRates[draw] - draws.awayLogRates[draw];
      drawScore(draws.awayLogRates[draw], draws.homeLogRates[draw], draws.shapeOf(draw), random, game);
      if (game.homeGoals == game.awayGoals) overtime.rules[draw].settle(game, edge, random);
      if (game.ending == Ending::Shootout && overtime.tiesStand)
        game.awayGoals = game.homeGoals = game.homeInRegulation();
      tallies[draw].add(edge, real, featuresOf(game));
    }
  }
  return tallies;
}

// Nothing if the model gives every row about the same edge.
std::optional<PredictiveCheck> calibrationOf(std::span<const Tally> tallies, int rows) {
  std::vector<double> observed;
  std::vector<double> simulated;
  double variance = 0;
  for (const Tally& tally : tallies) {
    observed.push_back(tally.observedProducts - tally.edges * tally.observed[Calibration] / rows);
    simulated.push_back(tally.simulatedProducts - tally.edges * tally.simulated[Calibration] / rows);
    variance += (tally.squaredEdges - square(tally.edges) / rows) / rows / sizeOf(tallies);
  }
  const double expected = meanOf(simulated);
  const double noise = std::sqrt(varianceOf(differences(observed, simulated)));
  if (variance < 1e-6 || expected <= noise) return std::nullopt;
  return PredictiveCheck{Calibration, meanOf(observed) / expected, 1, noise / expected};
}

}  // namespace

std::vector<PredictiveCheck> predictiveChecks(const Fit& fit, const std::stop_token& stop) {
  // The more rows, the smaller the sd that has to be measured, and the fewer replays are worth making.
  constexpr int rowsToReplay = 150000;
  constexpr int groups = 2;
  const std::vector<int> rows = fit.model->data->rowsWithResults();
  if (rows.empty()) return {};
  const bool fights = fit.model->data->kind == DataKind::Fights;
  const int replays = std::clamp(rowsToReplay / sizeOf(rows), 32, 128);

  std::array<std::vector<Tally>, groups> parts;
  parallelFor(groups, fit.running() ? 1 : fit.settings.chains.threads, [&](int group) {
    if (stop.stop_requested()) return;
    std::vector<int> picked;
    for (int replay = group; replay < replays; replay += groups)
      picked.push_back(static_cast<int>(1LL * replay * fit.draws.total() / replays));
    Random random(fit.settings.chains.seed, Stream::Replay, group);
    parts[group] = (fights ? replayFights : replayGames)(
        {fit.model, fit.draws.picked(picked), fit.settings.chains.seed}, rows, random);
  });
  if (stop.stop_requested()) throw Stopped();
  std::vector<Tally> tallies;
  for (const std::vector<Tally>& part : parts) tallies.insert(tallies.end(), part.begin(), part.end());

  std::vector<PredictiveCheck> checks;
  for (int statistic = fights ? OneSided : Level; statistic <= (fights ? HomeShare : HomeWins); ++statistic) {
    std::vector<double> shares;
    for (const Tally& tally : tallies) shares.push_back(tally.simulated[statistic] / sizeOf(rows));
    checks.push_back({static_cast<PredictiveCheck::Statistic>(statistic),
                      tallies.front().observed[statistic] / sizeOf(rows), meanOf(shares),
                      std::sqrt(varianceOf(shares))});
  }
  if (const std::optional<PredictiveCheck> calibration = calibrationOf(tallies, sizeOf(rows)))
    checks.push_back(*calibration);
  return checks;
}

std::vector<PredictiveCheck> failuresAmong(std::vector<PredictiveCheck> checks) {
  std::erase_if(checks, [](const PredictiveCheck& check) { return !check.fails(); });
  std::ranges::stable_sort(checks, std::greater(),
                           [](const PredictiveCheck& check) { return std::abs(check.sdsApart()); });
  return checks;
}

}  // namespace rinkside
