#pragma once

#include "engine/inference/fit.h"
#include "engine/inference/residuals.h"

namespace rinkside {

using Progress = std::function<void(double shareDone)>;

// How rows are held out. Ten folds hide a tenth of the data from every row, which costs a model with
// many sparse parameters more than others, so only scores of one kind can be ranked together.
enum class HoldOut {
  OneRow,   // PSIS-LOO, with refits for the few rows where it fails
  TenFolds  // the same folds for every model
};

// Both lists follow HeldOutScores::rows.
struct RowScores {
  std::vector<double> elpd;
  std::vector<Shares> chances;  // of each outcome
  int refits = 0;
  int failedRefits = 0;  // that did not converge
};

// How well a model predicts each row that has a result, when that row is left out of the fit.
struct HeldOutScores {
  // When PSIS fails this often, its own warning cannot be trusted for the other rows either.
  bool spoiled() const { return 4 * badRows > sizeOf(rows); }
  // Null until the refits that it needs have been made.
  const RowScores* by(HoldOut holdOut) const;

  std::vector<int> rows;  // in the data set
  RowScores psis;
  std::vector<double> paretoK;
  double psisEffectiveParameters = 0;
  double kLimit = 0.7;
  int badRows = 0;
  std::optional<RowScores> repaired;
  std::optional<RowScores> tenFolds;
};

// These throw Stopped.

// The model's fit with every result left out: its prior.
FitPointer priorFor(const std::shared_ptr<const Model>& model, std::uint64_t seed,
                    const std::stop_token& stop = {});

HeldOutScores psisScores(const Fit& fit, const std::stop_token& stop = {}, int mostDraws = 4000);
// Of only some of the rows with results.
HeldOutScores psisScores(const Posterior& posterior, std::vector<int> rows);

// Makes whatever refits `scores.by(holdOut)` lacks.
HeldOutScores withRefits(HeldOutScores scores, HoldOut holdOut, const Fit& fit,
                         const std::stop_token& stop = {}, const Progress& progress = {});

std::vector<Prediction> heldOutPredictions(const RowScores& scores, const DataSet& data);

// For binning, PSIS weights will do unless they have failed widely, when the model is refitted. `known`
// may be null. Throws Stopped.
struct HeldOutChances {
  std::vector<Prediction> predictions;
  int failedRefits = 0;
};
HeldOutChances heldOutChances(const Fit& fit, const HeldOutScores* known, const std::stop_token& stop,
                              const Progress& progress);

// −Σ observed share × log predicted chance, of one row and as the mean over many.
double shareLogLoss(const Shares& observed, const Shares& predicted);
double shareLogLoss(std::span<const Prediction> predictions);
// Each fight predicted by the average shares of the others.
std::vector<Prediction> leagueAveragePredictions(const DataSet& data);

}  // namespace rinkside
