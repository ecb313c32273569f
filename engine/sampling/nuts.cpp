#include "engine/sampling/nuts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/math/random.h"
#include "engine/math/scalar.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

constexpr int maxDepth = 9;
constexpr int maxHalvings = 8;
constexpr double energyTolerance = 2;

bool keepsEnergy(const PhasePoint& from, const PhasePoint& to) {
  return std::abs(to.energy - from.energy) <= energyTolerance;  // false for NaN too
}

}  // namespace

struct Nuts::Walk {
  Random& random;
  const std::stop_token& stop;
  double startEnergy = 0;
  double signedStep = 0;
  int steps = 0;
  Transition result{};
};

Nuts::Nuts(LogDensity density, std::span<const double> start)
    : density_(std::move(density)), dimension_(start.size()), current_(freshPoint()) {
  std::ranges::copy(start, current_->position.begin());
  current_->logDensity = density_(current_->position, current_->gradient);
}

Nuts::Point Nuts::freshPoint() {
  for (const Point& point : pool_) {
    if (point.use_count() == 1) return point;
  }
  return pool_.emplace_back(std::make_shared<PhasePoint>(dimension_));
}

void Nuts::integrate(const PhasePoint& from, PhasePoint& to, int halvings, Walk& walk) {
  const int count = 1 << halvings;
  const double step = walk.signedStep / count;
  for (int taken = 0; taken < count; ++taken) {
    beginStep(taken == 0 ? from : to, step, to);
    to.logDensity = density_(to.position, to.gradient);
    endStep(step, to);
    ++walk.result.gradients;
    if (!std::isfinite(to.energy) || walk.stop.stop_requested()) return;
  }
}

// Returns nothing where the trajectory must end.
Nuts::Point Nuts::step(const PhasePoint& from, Walk& walk) {
  Point to = freshPoint();
  ++walk.steps;
  int halvings = 0;
  for (; halvings <= maxHalvings; ++halvings) {
    integrate(from, *to, halvings, walk);
    if (walk.stop.stop_requested()) return nullptr;
    if (keepsEnergy(from, *to)) break;
  }
  if (halvings == 0) {
    walk.result.acceptance += std::min(1.0, std::exp(walk.startEnergy - to->energy));
    return to;
  }
  if (halvings > maxHalvings) {
    walk.result.divergent = true;
    return nullptr;
  }
  // The way back must choose the same refinement, or detailed balance fails.
  const Point back = freshPoint();
  bool reversible = true;
  walk.signedStep = -walk.signedStep;
  for (int coarser = 0; coarser < halvings && reversible; ++coarser) {
    integrate(*to, *back, coarser, walk);
    reversible = !keepsEnergy(*to, *back);
  }
  walk.signedStep = -walk.signedStep;
  return reversible ? to : nullptr;
}

// Appends `next` to the tree; false if the result has turned back on itself.
bool Nuts::join(Tree& tree, const Tree& next, bool favourNext, Walk& walk) {
  const bool forward = walk.signedStep > 0;
  // The two checks across the seam catch orbits whose ends have come full circle.
  const bool turned = turnsBack(*tree.first, *next.last, forward) ||
                      (tree.first != tree.last && (turnsBack(*tree.first, *next.first, forward) ||
                                                   turnsBack(*tree.last, *next.last, forward)));
  const double logTotal = tree.logWeight + softplus(next.logWeight - tree.logWeight);
  if (std::log(walk.random.uniform()) < next.logWeight - (favourNext ? tree.logWeight : logTotal)) {
    tree.sample = next.sample;
  }
  tree.logWeight = logTotal;
  tree.last = next.last;
  return !turned;
}

bool Nuts::grow(const PhasePoint& from, int depth, Tree& tree, Walk& walk) {
  if (depth == 0) {
    const Point point = step(from, walk);
    if (point) tree = {point, point, point, walk.startEnergy - point->energy};
    return point != nullptr;
  }
  Tree next;
  return grow(from, depth - 1, tree, walk) && grow(*tree.last, depth - 1, next, walk) &&
         join(tree, next, false, walk);
}

Transition Nuts::transition(double stepSize, Random& random, const std::stop_token& stop) {
  random.fillNormal(current_->momentum);
  current_->energy = dot(current_->momentum, current_->momentum) / 2 - current_->logDensity;
  Walk walk{.random = random, .stop = stop, .startEnergy = current_->energy, .signedStep = stepSize};
  Tree tree{current_, current_, current_, 0};
  current_.reset();
  for (bool open = true; open && walk.result.depth < maxDepth;) {
    if (random.uniform() < 0.5) {
      walk.signedStep = -walk.signedStep;
      std::swap(tree.first, tree.last);
    }
    Tree next;
    if (!grow(*tree.last, walk.result.depth, next, walk)) break;
    ++walk.result.depth;
    open = join(tree, next, true, walk);
  }
  current_ = tree.sample;
  walk.result.logDensity = current_->logDensity;
  walk.result.energy = current_->energy;
  walk.result.acceptance /= walk.steps;
  walk.result.stepSize = stepSize;
  return walk.result;
}

}  // namespace rinkside
