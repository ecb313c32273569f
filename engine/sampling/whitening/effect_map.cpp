// An exchangeable unit of k cells has conditional precision diag(1/w) + κ·vvᵀ, where w is `variance`, v is
// `ones` and κ = (mean − contrast precision) / k. With S = Σ v²w, t = 1 + κS and r the net pull,
//
//     y = w·(r + vγ) + √w·z      γ = β Σ v√w·z − (κ/t) Σ vw·r      β = (t^−½ − 1) / S
//
// has the conditional's mean and covariance when z is standard normal. The backward sweep is this
// formula differentiated by hand.
#include "engine/sampling/whitening/effect_map.h"

#include <algorithm>
#include <cmath>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sampling/whitening/effect_map.cpp"
#include <hwy/foreach_target.h>

#include "engine/math/simd-inl.h"
#include "engine/sampling/whitening/walk-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rinkside::HWY_NAMESPACE {

HWY_INLINE double rowDot(const PackedRows& rows, int row, const double* values) {
  static_assert(PackedRows::termsAtOnce == 4);
  double total = 0;
  const std::span<const Term> terms = rows.scattered()[row];
  const auto product = [&](int i) { return terms[i].weight * values[terms[i].column]; };
  for (int i = 0; i < sizeOf(terms); i += PackedRows::termsAtOnce)
    total += (product(i) + product(i + 1)) + (product(i + 2) + product(i + 3));
  const PackedRows::Run& run = rows.run(row);
  if (run.length == 0) return total;
  const float* weights = rows.runValues(run);
  const auto products = [&](int i) HWY_ATTR {
    return loadFloats(weights + i) * WholeSlice{i}.load(values + run.firstColumn);
  };
  Vector dense = splat(0);
  for (int i = 0; i < run.length; i += PackedRows::alignment) {
    Vector block = products(i);
    for (int j = lanes(); j < PackedRows::alignment; j += lanes()) block += products(i + j);
    dense += block;
  }
  return total + sumOf(dense);
}

// Rows are taken last first. So are their entries, since memory that is read one way is fetched ahead.
HWY_INLINE void subtractRow(const PackedRows& rows, int row, double times, double* values) {
  const std::span<const Term> terms = rows.scattered()[row];
  for (int end = sizeOf(terms); end > 0; end -= PackedRows::termsAtOnce) {
    for (int back = 1; back <= PackedRows::termsAtOnce; ++back)
      values[terms[end - back].column] -= terms[end - back].weight * times;
  }
  const PackedRows::Run run = rows.run(row);
  const float* weights = rows.runValues(run);
  double* first = values + run.firstColumn;
  for (int end = run.length; end > 0; end -= PackedRows::alignment) {
    for (int back = lanes(); back <= PackedRows::alignment; back += lanes()) {
      const WholeSlice slice{end - back};
      slice.store(hn::NegMulAdd(loadFloats(weights + slice.offset), splat(times), slice.load(first)), first);
    }
  }
}

// Replaces each value by its reciprocal, and returns the sum of the logs of their square roots.
HWY_INLINE double invert(std::vector<double>& values, std::vector<double>& roots, Wanted wanted) {
  Vector logs = splat(0);
  forEachSlice(sizeOf(values), [&](auto slice) HWY_ATTR {
    const Vector reciprocal = splat(1) / slice.load(values.data(), 1);
    slice.store(reciprocal, values.data());
    slice.store(hn::Sqrt(reciprocal), roots.data());
    if (wanted == Wanted::Both) logs += vectorLog(reciprocal);
  });
  return sumOf(logs) / 2;
}

HWY_INLINE void multiplyInPlace(const double* matrix, int size, double* values,
                                double* HWY_RESTRICT scratch) {
  std::fill_n(scratch, size, 0.0);
  for (int column = 0; column < size; ++column, matrix += size) {
    const double value = values[column];
    for (int row = 0; row < size; ++row) scratch[row] += matrix[row] * value;
  }
  std::copy_n(scratch, size, values);
}

HWY_INLINE double meanOf(const double* values, int size) {
  double total = 0;
  for (int i = 0; i < size; ++i) total += values[i];
  return total * (1.0 / size);
}

// Everything that depends on the precisions alone; returns the log Jacobian.
HWY_INLINE double prepare(const EffectMap& map, SweepState& state, Wanted wanted) {
  const double* curvature = map.conditionals.curvature.data();
  const double* ones = map.conditionals.ones.data();
  for (int cell = 0; cell < map.layout.size(); ++cell) {
    state.variance[cell] = curvature[cell] + map.precisions[state.priorClass[cell]].contrast;
  }
  for (const Unit& unit : map.layout.walks()) addLaterPrecision(unit, map, state);
  const double logJacobian = invert(state.variance, state.sd, wanted);
  for (int index = 0; index < sizeOf(map.layout.units); ++index) {
    const Unit unit = map.layout.units[index];
    state.meanFactor[index] = 1;
    if (unit.size == 1 || unit.isWalk) continue;
    // t is summed in this form because 1 + κS cancels when the contrasts' scale is tiny.
    const double meanPrecision = map.precisions[unit.priorClass].mean;
    double total = 0;
    double factor = 0;
    for (int cell = unit.first; cell < unit.end(); ++cell) {
      const double share = square(ones[cell]) * state.variance[cell];
      total += share;
      factor += share * (curvature[cell] + meanPrecision);
    }
    state.meanVariance[index] = total;
    state.meanFactor[index] = factor / unit.size;
  }
  return logJacobian + invert(state.meanFactor, state.meanFactorRoot, wanted);
}

// How many of a prior class's directions have each of its two precisions.
HWY_INLINE std::pair<int, int> directionsOf(const EffectMap& map, int index) {
  const PriorClass& priorClass = map.layout.priorClasses[index];
  const Block& block = map.layout.model->blocks[priorClass.block];
  if (block.variance.empty()) return {0, 0};
  if (block.isWalk()) return {priorClass.units, 0};
  return {priorClass.units * (priorClass.size - 1), priorClass.units};
}

// The scalars of the formula above, for one unit.
struct MeanTerms {
  HWY_INLINE MeanTerms(const EffectMap& map, const SweepState& state, int index, int size)
      : prior(map.precisions[map.layout.units[index].priorClass]),
        kappa((prior.mean - prior.contrast) * (1.0 / size)),
        inverseT(state.meanFactor[index]),
        inverseS(1 / state.meanVariance[index]),
        beta((state.meanFactorRoot[index] - 1) * inverseS) {}

  HWY_INLINE double gamma() const { return beta * noiseSum - kappa * inverseT * pullSum; }

  Precision prior;
  double kappa;
  double inverseT;
  double inverseS;
  double beta;
  double noiseSum = 0;
  double pullSum = 0;
};

// One unit that is not a walk, with its arrays starting at its first cell.
struct UnitSweep {
  HWY_INLINE UnitSweep(const EffectMap& ofMap, SweepState& ofState, const double* allNoise, int unit)
      : map(ofMap),
        state(ofState),
        index(unit),
        first(map.layout.units[index].first),
        size(map.layout.units[index].size),
        priorClass(map.layout.units[index].priorClass),
        shape(map.conditionals.shapes[index]),
        noise(allNoise + first),
        ones(&map.conditionals.ones[first]),
        variance(&state.variance[first]),
        sd(&state.sd[first]),
        slotOf(&map.layout.slotOf[first]),
        netPull(&state.netPull[first]),
        effects(&state.effects[first]),
        slopes(&state.slopes[first]) {}

  // Returns what a softplus adds to the log Jacobian.
  HWY_INLINE double draw() const {
    if (size == 1) {
      *effects = *variance * *netPull + *sd * *noise;
    } else {
      const double gamma = meanTerms().gamma();
      for (int i = 0; i < size; ++i)
        effects[i] = variance[i] * (netPull[i] + ones[i] * gamma) + sd[i] * noise[i];
      if (shape.rotation >= 0)
        multiplyInPlace(&map.conditionals.rotations[shape.rotation], size, effects, state.scratch.data());
    }
    const double logJacobian = shape.softening > 0 ? soften() : 0;
    const double average = meanOf(effects, size);
    double contrasts = 0;
    for (int i = 0; i < size; ++i) {
      state.slotted[slotOf[i]] = effects[i];
      contrasts += square(effects[i] - average);
    }
    state.priorSquares[priorClass].mean += size * square(average);
    state.priorSquares[priorClass].contrast += contrasts;
    return logJacobian;
  }

  // Leaves the slopes in the net pulls in place of the unit's own.
  HWY_INLINE void differentiate(double* HWY_RESTRICT byNoise, Precision& byPrecision) const {
    const Precision prior = map.precisions[priorClass];
    const double average = meanOf(effects, size);
    for (int i = 0; i < size; ++i)
      slopes[i] += state.slotted[slotOf[i]] - prior.contrast * (effects[i] - average) - prior.mean * average;
    if (shape.softening > 0) differentiateSoftening();
    if (size == 1) {
      *byNoise = *sd * *slopes;
      *slopes *= *variance;
      byPrecision.contrast -= *variance * (*netPull * *slopes + (*noise * *byNoise + 1) / 2);
      return;
    }

    if (shape.rotation >= 0)
      multiplyInPlace(&map.conditionals.rotations[shape.rotation + size * size], size, slopes,
                      state.scratch.data());
    const MeanTerms mean = meanTerms();
    double byGamma = 0;
    for (int i = 0; i < size; ++i) byGamma += ones[i] * variance[i] * slopes[i];
    const double gamma = mean.gamma();
    const double byT =
        mean.inverseT * (byGamma * (mean.kappa * mean.pullSum * mean.inverseT -
                                    mean.noiseSum * state.meanFactorRoot[index] * mean.inverseS / 2) -
                         0.5);
    const double byS = byT * mean.kappa - byGamma * mean.beta * mean.noiseSum * mean.inverseS;
    const double byKappa = byT * state.meanVariance[index] - byGamma * mean.pullSum * mean.inverseT;
    double byContrast = 0;
    for (int i = 0; i < size; ++i) {
      const double byPull = variance[i] * (slopes[i] - ones[i] * byGamma * mean.kappa * mean.inverseT);
      byNoise[i] = sd[i] * (slopes[i] + ones[i] * byGamma * mean.beta);
      byContrast -= variance[i] * (netPull[i] * byPull + (noise[i] * byNoise[i] + 1) / 2 +
                                   variance[i] * ones[i] * (slopes[i] * gamma + ones[i] * byS));
      slopes[i] = byPull;
    }
    const double byMean = byKappa * (1.0 / size);
    byPrecision.contrast += byContrast - byMean;
    byPrecision.mean += byMean;
  }

  HWY_INLINE MeanTerms meanTerms() const {
    MeanTerms mean(map, state, index, size);
    for (int i = 0; i < size; ++i) {
      mean.noiseSum += ones[i] * sd[i] * noise[i];
      mean.pullSum += ones[i] * variance[i] * netPull[i];
    }
    return mean;
  }

  HWY_INLINE double soften() const {
    double logJacobian = 0;
    for (int i = 0; i < size; ++i) {
      logJacobian -= softplus(-effects[i] / shape.softening);
      effects[i] = shape.softening * softplus(effects[i] / shape.softening);
    }
    return logJacobian;
  }

  HWY_INLINE void differentiateSoftening() const {
    for (int i = 0; i < size; ++i) {
      const double flatness = std::exp(-effects[i] / shape.softening);
      slopes[i] = slopes[i] * (1 - flatness) + flatness / shape.softening;
    }
  }

  const EffectMap& map;
  SweepState& state;
  int index;
  int first;
  int size;
  int priorClass;
  Conditionals::UnitShape shape;
  const double* noise;
  const double* ones;
  const double* variance;
  const double* sd;
  const int* slotOf;
  const double* netPull;
  double* effects;
  double* slopes;
};

double forward(const EffectMap& map, const double* noise, SweepState& state, Wanted wanted) {
  const Conditionals& conditionals = map.conditionals;
  double logDensity = prepare(map, state, wanted);
  // Dense runs multiply later effects by zero, and a NaN left there would spread.
  std::ranges::fill(state.slotted, 0.0);
  std::ranges::fill(state.priorSquares, Precision{});

  for (int index = 0; index < sizeOf(map.layout.units); ++index) {
    const Unit unit = map.layout.units[index];
    for (int cell = unit.first; cell < unit.end(); ++cell)
      state.netPull[cell] =
          conditionals.pull[cell] - rowDot(conditionals.coupling, cell, state.slotted.data());
    if (unit.isWalk) {
      drawWalk(unit, map, noise, state);
      for (int cell = unit.first; cell < unit.end(); ++cell)
        state.slotted[map.layout.slotOf[cell]] = state.effects[cell];
    } else {
      logDensity += UnitSweep(map, state, noise, index).draw();
    }
  }

  for (int index = 0; wanted == Wanted::Both && index < sizeOf(map.precisions); ++index) {
    const auto [contrasts, means] = directionsOf(map, index);
    const Precision prior = map.precisions[index];
    const Precision squares = state.priorSquares[index];
    if (contrasts > 0)
      logDensity += (contrasts * std::log(prior.contrast) - prior.contrast * squares.contrast) / 2;
    if (means > 0) logDensity += (means * std::log(prior.mean) - prior.mean * squares.mean) / 2;
  }
  return logDensity;
}

void backward(const EffectMap& map, const double* noise, SweepState& state, double* noiseGradient,
              Precision* precisionGradient) {
  std::ranges::fill(state.slotted, 0.0);
  for (int index = 0; index < sizeOf(map.precisions); ++index) {
    const auto [contrasts, means] = directionsOf(map, index);
    const Precision prior = map.precisions[index];
    const Precision squares = state.priorSquares[index];
    precisionGradient[index] = {contrasts > 0 ? (contrasts / prior.contrast - squares.contrast) / 2 : 0,
                                means > 0 ? (means / prior.mean - squares.mean) / 2 : 0};
  }

  for (int index = sizeOf(map.layout.units) - 1; index >= 0; --index) {
    const Unit unit = map.layout.units[index];
    if (unit.isWalk) {
      for (int cell = unit.first; cell < unit.end(); ++cell)
        state.slopes[cell] += state.slotted[map.layout.slotOf[cell]];
      differentiateWalk(unit, map, noise, state, noiseGradient, precisionGradient);
    } else {
      UnitSweep(map, state, noise, index)
          .differentiate(noiseGradient + unit.first, precisionGradient[unit.priorClass]);
    }
    for (int cell = unit.end() - 1; cell >= unit.first; --cell)
      subtractRow(map.conditionals.coupling, cell, state.slopes[cell], state.slotted.data());
  }
}

}  // namespace rinkside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rinkside {

HWY_EXPORT(forward);
HWY_EXPORT(backward);

SweepState::SweepState(const Layout& layout)
    : effects(layout.size()),
      slopes(effects.size()),
      variance(layout.size()),
      sd(layout.size()),
      netPull(layout.size()),
      meanVariance(layout.units.size()),
      meanFactor(layout.units.size()),
      meanFactorRoot(layout.units.size()),
      slotStorage(layout.size() + 2 * PackedRows::alignment),
      scratch(layout.size()),
      priorSquares(layout.priorClasses.size()) {
  void* start = slotStorage.data();
  size_t room = sizeof(double) * slotStorage.size();
  std::align(sizeof(double) * PackedRows::alignment, 0, start, room);
  slotted = std::span(slotStorage).last(room / sizeof(double));
  for (const Unit& unit : layout.units) {
    for (int cell = 0; cell < unit.size; ++cell)
      priorClass.push_back(unit.priorClass + (unit.isWalk ? cell : 0));
  }
}

double EffectMap::forward(std::span<const double> noise, SweepState& state, Wanted wanted) const {
  const double logDensity = HWY_DYNAMIC_DISPATCH(forward)(*this, noise.data(), state, wanted);
  if (const Conditionals::Squeeze& squeeze = conditionals.squeeze; !squeeze.terms.empty()) {
    double total = 0;
    for (const Term& term : squeeze.terms) total += term.weight * state.effects[term.column];
    state.effects[squeeze.position] -= squeeze.share * (total - squeeze.centre);
  }
  return logDensity;
}

void EffectMap::backward(std::span<const double> noise, SweepState& state, std::span<double> noiseGradient,
                         std::span<Precision> precisionGradient) const {
  if (const Conditionals::Squeeze& squeeze = conditionals.squeeze; !squeeze.terms.empty()) {
    const double slope = squeeze.share * state.slopes[squeeze.position];
    for (const Term& term : squeeze.terms) state.slopes[term.column] -= term.weight * slope;
  }
  HWY_DYNAMIC_DISPATCH(backward)(*this, noise.data(), state, noiseGradient.data(), precisionGradient.data());
}

}  // namespace rinkside
#endif
