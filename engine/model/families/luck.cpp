#include "engine/model/families/luck.h"

#include <algorithm>
#include <vector>

#include "engine/math/scalar.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/families/vote_kernels.h"

namespace rinkside {
namespace {

// A Gaussian in (e, w).
struct Moments {
  double edge = 0;
  double width = 0;
  double edgeVariance = 0;
  double covariance = 0;
  double widthVariance = 0;
  double edgeSkew = 0;
  double widthSkew = 0;  // given the edge
};

LuckGuess withPrior(LuckGuess guess, double sign, double edge, double halfGap, const Luck& luck) {
  const double edgePrecision = sign / square(luck.edgeSd);
  const double widthPrecision = sign / square(luck.widthSd);
  guess.edgePrecision += edgePrecision;
  guess.widthPrecision += widthPrecision;
  guess.edgePull += edgePrecision * edge;
  guess.widthPull += widthPrecision * (std::log(halfGap) - luck.narrowing * guess.lopsided);
  return guess;
}

Moments momentsOf(const LuckGuess& gaussian) {
  const double determinant =
      gaussian.edgePrecision * gaussian.widthPrecision - square(gaussian.mixedPrecision);
  Moments moments{.edgeVariance = gaussian.widthPrecision / determinant,
                  .covariance = -gaussian.mixedPrecision / determinant,
                  .widthVariance = gaussian.edgePrecision / determinant};
  moments.edge = moments.edgeVariance * gaussian.edgePull + moments.covariance * gaussian.widthPull;
  moments.width = moments.covariance * gaussian.edgePull + moments.widthVariance * gaussian.widthPull;
  return moments;
}

// A bent normal's skew is about 1.15 times its bend, which must stay below 1.
double bendFor(double skew) {
  return std::clamp(skew / 1.15, -0.7, 0.7);
}

void centre(LuckGuess& gaussian, double edge, double width) {
  gaussian.edgePull = gaussian.edgePrecision * edge + gaussian.mixedPrecision * width;
  gaussian.widthPull = gaussian.mixedPrecision * edge + gaussian.widthPrecision * width;
}

// Around the luck that would give these shares, with half a vote more for each outcome.
LuckGuess firstGuess(const Votes& votes, double narrowing) {
  const Shares counts{votes[Away] + 0.5, votes[Draw] + 0.5, votes[Home] + 0.5};
  const double awayLogit = std::log(counts[Away] / (counts[Draw] + counts[Home]));
  const double homeLogit = std::log(counts[Home] / (counts[Draw] + counts[Away]));
  const double voted = (homeLogit - awayLogit) / 2;
  double edge = 0;  // Newton's steps approach it from one side
  for (int step = 0; step < 6; ++step) edge += (voted - swayOf(edge).voted) / swayOf(edge).votedSlope;
  const Sway sway = swayOf(edge);
  const double halfGap = -(homeLogit + awayLogit) / 2;
  const FightCurvature curvature = multinomialCurvature(counts, chancesAt(voted, halfGap), halfGap);
  const double gapByEdge = -halfGap * narrowing * sway.lopsidedSlope;
  const double mixed = curvature.mixed * sway.votedSlope;
  LuckGuess guess{.edgePrecision = curvature.edge * square(sway.votedSlope) +
                                   gapByEdge * (2 * mixed + gapByEdge * curvature.gap),
                  .mixedPrecision = halfGap * (mixed + gapByEdge * curvature.gap),
                  .widthPrecision = square(halfGap) * curvature.gap,
                  .lopsided = sway.lopsided};
  centre(guess, edge, std::log(halfGap));
  return guess;
}

// Of the true posterior, by quadrature over the one that the guess gives.
Moments trueMoments(const Votes& votes, const LuckGuess& guess, const Moments& around, double narrowing) {
  const std::span<const NormalNode> nodes = nodesForVotes();
  std::vector<double> scratch(5 * nodes.size());
  const auto part = [&](size_t index) {
    return std::span(scratch).subspan(index * nodes.size(), nodes.size());
  };
  const auto [edges, widths, voted, gaps, weights] = std::array{part(0), part(1), part(2), part(3), part(4)};
  const double edgeSd = std::sqrt(around.edgeVariance);
  const double lean = around.covariance / edgeSd;
  const double widthSd = std::sqrt(around.widthVariance - square(lean));
  for (size_t node = 0; node < nodes.size(); ++node) {
    edges[node] = around.edge + edgeSd * nodes[node].first;
    widths[node] = around.width + lean * nodes[node].first + widthSd * nodes[node].second;
    const Sway sway = swayOf(edges[node]);
    voted[node] = sway.voted;
    gaps[node] = widths[node] - narrowing * (sway.lopsided - guess.lopsided);
  }
  exponentiate(gaps);
  plainLogLikelihoods(votes, {voted, gaps}, weights);
  for (size_t node = 0; node < nodes.size(); ++node) {
    weights[node] -= edges[node] * (guess.edgePull - guess.edgePrecision * edges[node] / 2 -
                                    guess.mixedPrecision * widths[node]) +
                     widths[node] * (guess.widthPull - guess.widthPrecision * widths[node] / 2);
  }
  const double largest = std::ranges::max(weights);
  for (double& weight : weights) weight -= largest;
  exponentiate(weights);
  for (size_t node = 0; node < nodes.size(); ++node) weights[node] *= nodes[node].weight;

  const double total = sum(weights);
  Moments moments{dot(weights, edges) / total, dot(weights, widths) / total};
  for (size_t node = 0; node < nodes.size(); ++node) {
    const double edge = edges[node] - moments.edge;
    const double width = widths[node] - moments.width;
    moments.edgeVariance += weights[node] / total * edge * edge;
    moments.covariance += weights[node] / total * edge * width;
    moments.widthVariance += weights[node] / total * width * width;
  }
  const double perEdge = moments.covariance / moments.edgeVariance;
  const double edgeScale = 1 / std::sqrt(moments.edgeVariance);
  const double widthScale = 1 / std::sqrt(moments.widthVariance - perEdge * moments.covariance);
  const auto cube = [](double value) { return value * value * value; };
  for (size_t node = 0; node < nodes.size(); ++node) {
    const double edge = edges[node] - moments.edge;
    moments.edgeSkew += weights[node] / total * cube(edge * edgeScale);
    moments.widthSkew +=
        weights[node] / total * cube((widths[node] - moments.width - perEdge * edge) * widthScale);
  }
  return moments;
}

}  // namespace

// One step of expectation propagation (Minka, 2001), repeated while it moves the nodes to where they count.
LuckGuess guessLuck(const Votes& votes, double edge, double halfGap, const Luck& luck) {
  constexpr int rounds = 2;
  LuckGuess guess = firstGuess(votes, luck.narrowing);
  for (int round = 0; round < rounds; ++round) {
    const Moments around = momentsOf(withPrior(guess, 1, edge, halfGap, luck));
    const Moments found = trueMoments(votes, guess, around, luck.narrowing);
    const double determinant = found.edgeVariance * found.widthVariance - square(found.covariance);
    const double before = around.edgeVariance * around.widthVariance - square(around.covariance);
    if (!(determinant > before / 20)) break;  // a few nodes took all the weight

    LuckGuess better{
        .edgePrecision = std::max(0.0, found.widthVariance / determinant - 1 / square(luck.edgeSd)),
        .widthPrecision = std::max(0.0, found.edgeVariance / determinant - 1 / square(luck.widthSd)),
        .lopsided = guess.lopsided,
        .edgeBend = bendFor(found.edgeSkew),
        .widthBend = bendFor(found.widthSkew)};
    const double mostMixed = std::sqrt(better.edgePrecision * better.widthPrecision);
    better.mixedPrecision = std::clamp(-found.covariance / determinant, -mostMixed, mostMixed);
    better = withPrior(better, 1, edge, halfGap, luck);
    centre(better, found.edge, found.width);
    guess = withPrior(better, -1, edge, halfGap, luck);
  }
  return guess;
}

std::span<const NormalNode> nodesForVotes() {
  static const std::vector<NormalNode> nodes = [] {
    constexpr std::array places{0.0, 1.3556261799742659, 2.8569700138728056};
    constexpr std::array weights{8.0 / 15, 0.2220759220056126, 0.0112574113277207};
    std::vector<NormalNode> all;
    for (int first = -2; first <= 2; ++first) {
      for (int second = -2; second <= 2; ++second) {
        all.push_back({std::copysign(places[std::abs(first)], first),
                       std::copysign(places[std::abs(second)], second),
                       weights[std::abs(first)] * weights[std::abs(second)]});
      }
    }
    return all;
  }();
  return nodes;
}

std::span<const NormalNode> nodesForChances() {
  static const std::vector<NormalNode> nodes = [] {
    constexpr int reach = 12;
    constexpr double step = 0.375;
    std::vector<NormalNode> all;
    double total = 0;
    for (int first = -reach; first <= reach; ++first) {
      for (const int second : {-1, 0, 1}) {
        all.push_back({step * first, std::sqrt(3.0) * second,
                       std::exp(-square(step * first) / 2) * (second == 0 ? 4 : 1)});
        total += all.back().weight;
      }
    }
    for (NormalNode& node : all) node.weight /= total;
    return all;
  }();
  return nodes;
}

}  // namespace rinkside
