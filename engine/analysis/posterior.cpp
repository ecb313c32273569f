#include "engine/analysis/posterior.h"

#include "engine/math/parallel.h"

namespace rinkside {

Posterior Posterior::of(const Fit& fit, int mostDraws, std::stop_token stop) {
  constexpr int mostLiveDraws = 400;
  return {fit.model, fit.draws.thinned(fit.running() ? std::min(mostDraws, mostLiveDraws) : mostDraws),
          fit.settings.chains.seed, fit.running() ? 1 : fit.settings.chains.threads, std::move(stop)};
}

std::vector<double> Posterior::of(const std::string& parameter, const std::string& label) const {
  return draws.column(model->column(parameter, label));
}

std::vector<double> Posterior::of(std::span<const Term> terms) const {
  std::vector<double> values;
  draws.combine(terms, values);
  return values;
}

void Posterior::inRanges(int count, const std::function<void(int, int)>& task) const {
  parallelRanges(count, 32, threads, [&](int first, int last) {
    if (!stop.stop_requested()) task(first, last);
  });
  if (stop.stop_requested()) throw Stopped();
}

FightPredictor::FightPredictor(const Posterior& posterior) : posterior_(posterior) {
  const Model& model = *posterior.model;
  if (model.concentration)
    concentrations_ = posterior.draws.column(model.latent.hypers[*model.concentration].column);
}

FightDraws FightPredictor::operator()(const Fight& fight) {
  const FightTerms terms = posterior_.model->termsOf(fight);
  posterior_.draws.combine(terms.edge, edges_);
  if (terms.halfGap != halfGapTerms_) posterior_.draws.combine(halfGapTerms_ = terms.halfGap, halfGaps_);
  return {edges_, halfGaps_, concentrations_};
}

GamePredictor::GamePredictor(const Posterior& posterior) : posterior_(posterior) {
  const int first = posterior.model->marginWeights;
  for (int margin = 0; first != noColumn && margin < weightedMargins; ++margin)
    weights_[margin] = posterior.draws.column(first + margin);
}

GameDraws GamePredictor::operator()(const Game& game) {
  const GameTerms terms = posterior_.model->termsOf(game);
  posterior_.draws.combine(terms.away, away_);
  posterior_.draws.combine(terms.home, home_);
  GameDraws draws{away_, home_};
  std::ranges::copy(weights_, draws.weights.begin());
  return draws;
}

}  // namespace rinkside
