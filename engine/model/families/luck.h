#pragma once

#include <cmath>
#include <span>

#include "engine/data/fight.h"

// A fight's own luck. Its edge e is normal around the model's η, and the log of its half gap c is normal
// around that of the model's half gap, less narrowing × lopsidedness(e). Given both, votes are multinomial,
// with the edge that Sway gives them.
namespace rinkside {

struct Luck {
  double edgeSd = 0;
  double widthSd = 0;
  double narrowing = 0;
};

// What follows from a fight's own edge. Votes follow a slight edge more steeply than a large one, since some
// voters side with their man whatever happens.
struct Sway {
  static constexpr double bendsAt = 3;
  static constexpr double steepness = 2.7;

  double lopsided;  // smoothly, how far the fight is from even
  double lopsidedSlope;
  double voted;
  double votedSlope;
};

inline Sway swayOf(double edge) {
  const double root = std::sqrt(Sway::bendsAt * Sway::bendsAt + edge * edge);
  return {2 * (root - Sway::bendsAt), 2 * edge / root, edge / Sway::bendsAt + Sway::steepness * edge / root,
          1 / Sway::bendsAt + Sway::steepness * Sway::bendsAt * Sway::bendsAt / (root * root * root)};
}

// A Gaussian stand-in for the likelihood of one fight's votes, exp(pull·x − x·precision·x / 2). Here x is
// (e, w), with w = log c + narrowing × (lopsidedness(e) − `lopsided`), whose prior is independent of e's. It
// only chooses the coordinates in which the luck is sampled or integrated.
struct LuckGuess {
  double edgePrecision = 0;
  double mixedPrecision = 0;
  double widthPrecision = 0;
  double edgePull = 0;
  double widthPull = 0;
  double lopsided = 0;
  // Few votes for an outcome bound the luck on one side only. These bend its two normals to match.
  double edgeBend = 0;
  double widthBend = 0;
};

// The guess that gives the luck its true mean, covariance and skew, in a fight like this one.
LuckGuess guessLuck(const Votes& votes, double edge, double halfGap, const Luck& luck);

// Gauss-Hermite rules for the mean of a function of standard normals.
struct NormalNode {
  double first = 0;
  double second = 0;
  double weight = 0;
};
constexpr int votesNodeCount = 25;
std::span<const NormalNode> nodesForVotes();    // for a likelihood, in the guess's coordinates
std::span<const NormalNode> nodesForChances();  // for a chance, which is steep in the first

}  // namespace rinkside
