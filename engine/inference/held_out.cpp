#include "engine/inference/held_out.h"

#include <atomic>
#include <cmath>

#include "engine/diagnostics/psis.h"
#include "engine/math/parallel.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/families/family.h"

namespace rinkside {
namespace {

constexpr int mostFolds = 10;
constexpr int drawsPerFold = 400;

// The rows stay, without their results, so that the model keeps the same columns.
FitPointer fitWithout(std::span<const int> rows, const std::shared_ptr<const Model>& model, int draws,
                      std::uint64_t seed, const std::stop_token& stop, const Draws& similar = {}) {
  return refit(std::make_shared<const Model>(withoutResults(*model, rows)), seed, draws, stop, similar);
}

// The fold lists places in `allRows`. Returns whether its refit converged.
bool scoreFold(std::span<const int> fold, int number, std::span<const int> allRows, const Fit& fit,
               const std::stop_token& stop, RowScores& scores) {
  const DataSet& data = *fit.model->data;
  std::vector<int> rows;
  for (const int index : fold) rows.push_back(allRows[index]);
  // Small models can afford enough draws to score a surprising row well.
  const int draws = std::clamp(200000 / fit.model->latent.columns / 50 * 50, drawsPerFold, 4000);
  // The whole fit only chooses the refit's coordinates, so nothing of the hidden rows reaches its posterior.
  const FitPointer without =
      fitWithout(rows, fit.model, draws, randomBitsAt(fit.settings.chains.seed, number), stop, fit.draws);
  if (!without) return false;
  const Posterior posterior = posteriorOf(*without, without->draws.total());
  ResultScorer scorer(posterior);
  for (const int index : fold) {
    const int row = allRows[index];
    const std::optional<double> integrated = scorer.first().integratedLogLikelihood(data, row);
    scores.elpd[index] =
        integrated ? *integrated
                   : logSumExp(scorer.logLikelihoods(data, row, true)) - std::log(posterior.draws.total());
    scores.chances[index] = scorer.first().chances(Occasion(data, row, true));
  }
  return without->convergence.converged();
}

}  // namespace

const RowScores* HeldOutScores::by(HoldOut holdOut) const {
  if (holdOut == HoldOut::OneRow && badRows == 0) return &psis;
  const std::optional<RowScores>& refitted = holdOut == HoldOut::OneRow ? repaired : tenFolds;
  return refitted ? &*refitted : nullptr;
}

FitPointer priorFor(const std::shared_ptr<const Model>& model, std::uint64_t seed,
                    const std::stop_token& stop) {
  FitPointer prior = fitWithout(model->data->rowsWithResults(), model, drawsPerFold, seed, stop);
  if (!prior) throw Stopped();
  return prior;
}

HeldOutScores psisScores(const Fit& fit, const std::stop_token& stop, int mostDraws) {
  return psisScores(posteriorOf(fit, mostDraws, stop), fit.model->data->rowsWithResults());
}

HeldOutScores psisScores(const Posterior& posterior, std::vector<int> rows) {
  const DataSet& data = posterior.data();
  HeldOutScores scores;
  scores.rows = std::move(rows);
  const int count = sizeOf(scores.rows);
  std::vector<double> inSample(count);
  scores.psis.elpd = scores.paretoK = inSample;
  scores.psis.chances.resize(count);
  posterior.inRanges(count, [&](int first, int last) {
    ResultScorer scorer(posterior);
    std::vector<double> weights(posterior.draws.total());
    std::vector<double> weighted(weights.size());
    for (int index = first; index < last; ++index) {
      const int row = scores.rows[index];
      std::span<const double> values = scorer.logLikelihoods(data, row, false);

      std::ranges::transform(values, weights.begin(), std::negate());
      scores.paretoK[index] = smoothLogWeights(weights);
      // The weights undo what the fit saw of the row; the score is of what could be known before it.
      if (posterior.model->description->seesMoreThanForecasts())
        values = scorer.logLikelihoods(data, row, true);
      inSample[index] = logSumExp(values) - std::log(sizeOf(values));
      std::ranges::transform(values, weights, weighted.begin(), std::plus());
      scores.psis.elpd[index] = logSumExp(weighted);
      exponentiate(weights);
      scores.psis.chances[index] = scorer.first().chances(Occasion(data, row, true), weights);
    }
  });

  scores.psisEffectiveParameters = sum(inSample) - sum(scores.psis.elpd);
  scores.kLimit = paretoLimit(posterior.draws.total());
  scores.badRows =
      static_cast<int>(std::ranges::count_if(scores.paretoK, [&](double k) { return k > scores.kLimit; }));
  return scores;
}

HeldOutScores withRefits(HeldOutScores scores, HoldOut holdOut, const Fit& fit, const std::stop_token& stop,
                         const Progress& progress) {
  if (scores.by(holdOut) != nullptr) return scores;
  std::vector<int> hidden;
  for (int index = 0; index < sizeOf(scores.rows); ++index) {
    if (holdOut == HoldOut::TenFolds || scores.paretoK[index] > scores.kLimit) hidden.push_back(index);
  }
  // The same shuffle for every model, so that their folds agree.
  std::ranges::sort(hidden, {}, [](int index) { return randomBitsAt(0, index); });

  RowScores refitted = scores.psis;
  const int folds = refitted.refits = std::min(mostFolds, sizeOf(hidden));
  std::atomic<int> done = 0;
  std::atomic<int> failed = 0;
  parallelFor(folds, fit.settings.chains.threads, [&](int fold) {
    if (stop.stop_requested()) return;
    const size_t first = hidden.size() * fold / folds;
    const size_t end = hidden.size() * (fold + 1) / folds;
    if (!scoreFold(std::span(hidden).subspan(first, end - first), fold, scores.rows, fit, stop, refitted))
      ++failed;
    if (progress) progress(static_cast<double>(++done) / folds);
  });
  if (stop.stop_requested()) throw Stopped();
  refitted.failedRefits = failed;
  (holdOut == HoldOut::OneRow ? scores.repaired : scores.tenFolds) = std::move(refitted);
  return scores;
}

std::vector<Prediction> heldOutPredictions(const RowScores& scores, const DataSet& data) {
  std::vector<Prediction> predictions = observationsOf(data);
  for (size_t index = 0; index < predictions.size(); ++index)
    predictions[index].predicted = scores.chances[index];
  return predictions;
}

HeldOutChances heldOutChances(const Fit& fit, const HeldOutScores* known, const std::stop_token& stop,
                              const Progress& progress) {
  HeldOutScores scores = known != nullptr ? *known : psisScores(fit, stop, fit.running() ? 200 : 1000);
  const bool refits = scores.spoiled() && !fit.provisional();
  if (refits) scores = withRefits(std::move(scores), HoldOut::TenFolds, fit, stop, progress);
  const RowScores* refitted = scores.by(refits ? HoldOut::TenFolds : HoldOut::OneRow);
  const RowScores& best = refitted != nullptr ? *refitted : scores.psis;
  return {heldOutPredictions(best, *fit.model->data), best.failedRefits};
}

double shareLogLoss(const Shares& observed, const Shares& predicted) {
  double loss = 0;
  for (const Outcome outcome : outcomes)
    loss -= observed[outcome] * std::log(std::max(predicted[outcome], 1e-300));
  return loss;
}

double shareLogLoss(std::span<const Prediction> predictions) {
  double loss = 0;
  for (const Prediction& own : predictions) loss += shareLogLoss(own.observed, own.predicted);
  return loss / sizeOf(predictions);
}

std::vector<Prediction> leagueAveragePredictions(const DataSet& data) {
  std::vector<Prediction> predictions = observationsOf(data);
  Shares totals{1.0 / 3, 1.0 / 3, 1.0 / 3};  // one imagined fight stands in for the one left out
  for (const Prediction& own : predictions)
    std::ranges::transform(totals, own.observed, totals.begin(), std::plus());
  for (Prediction& own : predictions) {
    for (const Outcome outcome : outcomes)
      own.predicted[outcome] = (totals[outcome] - own.observed[outcome]) / sizeOf(predictions);
  }
  return predictions;
}

}  // namespace rinkside
