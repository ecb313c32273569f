#include "engine/sampling/whitening/whitened_density.h"

#include <algorithm>

namespace rinkside {

FactorSum::FactorSum(const Layout& layout)
    : layout_(layout),
      predictors_(layout.predictors.rows()),
      slopes_(predictors_.size() + 1),
      scratch_(layout.design) {}

double FactorSum::operator()(std::span<const double> effects, std::span<const double> hypers,
                             std::span<double> effectGradient, std::span<double> hyperGradient, OwnNoise own,
                             Wanted wanted) {
  layout_.design.multiply(effects, predictors_, scratch_);
  std::ranges::fill(hyperGradient, 0.0);
  const double logDensity = layout_.model->logDensity({predictors_, hypers, own.values, wanted},
                                                      {slopes_, hyperGradient, own.gradient});
  layout_.design.multiplyTransposed(slopes_, effectGradient, scratch_);
  return logDensity;
}

WhitenedDensity::WhitenedDensity(const Layout& layout, const Whitening& whitening)
    : layout_(layout),
      whitening_(whitening),
      factors_(layout),
      sweep_(layout),
      hypers_(layout.model->hypers.size()),
      hyperGradient_(hypers_.size()),
      precisions_(layout.priorClasses.size()),
      precisionGradient_(precisions_.size()) {}

double WhitenedDensity::givenHypers(std::span<const double> noise, std::span<const double> hypers,
                                    std::span<double> noiseGradient, std::span<double> hyperGradient,
                                    OwnNoise own, Wanted wanted) {
  layout_.precisions(hypers, precisions_);
  const EffectMap map{layout_, whitening_.conditionals, precisions_};
  double logDensity = map.forward(noise, sweep_, wanted);
  logDensity += factors_(sweep_.effects, hypers, sweep_.slopes, hyperGradient, own, wanted);
  map.backward(noise, sweep_, noiseGradient, precisionGradient_);
  layout_.addHyperGradient(hypers, precisions_, precisionGradient_, hyperGradient);
  return logDensity;
}

double WhitenedDensity::operator()(std::span<const double> position, std::span<double> gradient,
                                   Wanted wanted) {
  position = whitening_.stretch.apply(position, stretched_);
  const int effects = layout_.size();
  const int own = layout_.model->noiseCount;
  double logDensity = whitening_.hypers.forward(position.subspan(effects), hypers_);
  logDensity += givenHypers(position.first(effects), hypers_, gradient.first(effects), hyperGradient_,
                            {position.last(own), gradient.last(own)}, wanted);
  whitening_.hypers.backward(hypers_, hyperGradient_, gradient.subspan(effects, hypers_.size()));
  whitening_.stretch.applyToGradient(gradient);
  return logDensity;
}

void WhitenedDensity::moveTo(std::span<const double> position) {
  position = whitening_.stretch.apply(position, stretched_);
  std::vector<double> hypers(hypers_.size());
  whitening_.hypers.forward(position.subspan(layout_.size()), hypers);
  moveTo(position.first(layout_.size()), hypers);
}

void WhitenedDensity::moveTo(std::span<const double> noise, std::span<const double> hypers) {
  std::ranges::copy(hypers, hypers_.begin());
  layout_.precisions(hypers, precisions_);
  EffectMap{layout_, whitening_.conditionals, precisions_}.forward(noise, sweep_, Wanted::Gradient);
}

void WhitenedDensity::writeDraw(std::span<double> draw) const {
  for (int cell = 0; cell < layout_.size(); ++cell) draw[layout_.columns[cell]] = sweep_.effects[cell];
  for (int hyper = 0; hyper < sizeOf(hypers_); ++hyper) {
    draw[layout_.model->hypers[hyper].column] = hypers_[hyper];
  }
}

}  // namespace rinkside
