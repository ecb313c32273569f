#pragma once

#include "engine/analysis/residuals.h"

namespace rinkside {

using Progress = std::function<void(double shareDone)>;

// How well a model predicts each row that has a result, when that row is left out of the fit.
struct HeldOutScores {
  std::vector<int> rows;        // in the data set; the other lists follow this one
  std::vector<double> elpd;     // the trustworthy log score: PSIS-LOO, or from a refit where that fails
  std::vector<Shares> chances;  // of each outcome, by the same method
  std::vector<double> psisElpd;
  std::vector<double> paretoK;
  double psisEffectiveParameters = 0;
  double kLimit = 0.7;
  int badRows = 0;
  int refittedRows = 0;
  int refits = 0;

  // PSIS has failed and the refits are still to be made.
  bool unreliable() const { return badRows > 0 && refits == 0; }
  // When it fails this often, its own warning cannot be trusted for the other rows either.
  bool spoiled() const { return unreliable() && 4 * badRows > sizeOf(rows); }
};

std::vector<int> rowsWithResults(const DataSet& data);

// These throw Stopped.

// The model's draws with every result left out: its prior.
Posterior priorFor(const std::shared_ptr<const Model>& model, std::uint64_t seed,
                   const std::stop_token& stop = {});

HeldOutScores psisScores(const Fit& fit, const std::stop_token& stop = {}, int mostDraws = 4000);

// Replaces the scores of rows where PSIS failed by refitting without them, in up to ten folds.
HeldOutScores repairScores(HeldOutScores scores, const Fit& fit, const std::stop_token& stop = {},
                           const Progress& progress = {});

std::vector<Prediction> heldOutPredictions(const HeldOutScores& scores, const DataSet& data);

// The mean over fights of −Σ observed share × log predicted chance.
double shareLogLoss(std::span<const Prediction> predictions);
// Each fight predicted by the average shares of the others.
std::vector<Prediction> leagueAveragePredictions(const DataSet& data);

}  // namespace rinkside
