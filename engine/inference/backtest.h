#pragma once

#include "engine/diagnostics/calibration_slope.h"
#include "engine/inference/comparison.h"
#include "engine/inference/walk_forward.h"

namespace rinkside {

struct BacktestSettings {
  Day from = noDay;
  WalkSettings walk{};

  bool operator==(const BacktestSettings&) const = default;
};

enum class Forecaster {
  Model,
  Rival,    // another model
  Average,  // the league's shares so far
  Elo,
  Quoted
};
inline constexpr std::array forecasters{Forecaster::Model, Forecaster::Rival, Forecaster::Average,
                                        Forecaster::Elo, Forecaster::Quoted};

// A fight's shares of the votes, or a game's winner.
struct BacktestRow {
  const std::optional<Shares>& by(Forecaster forecaster) const {
    return forecasts[static_cast<int>(forecaster)];
  }
  std::optional<Shares>& by(Forecaster forecaster) { return forecasts[static_cast<int>(forecaster)]; }

  int row = 0;  // in the data set
  Shares observed{};
  std::array<std::optional<Shares>, forecasters.size()> forecasts{};
  double pastRegulation = 0;  // the model's chance, for a game
  bool converged = true;      // whether the fits behind the forecasts passed their checks
};

// Predicts each fight with votes, or each played regular-season game, from `from` on and from the results
// of earlier days only. Tied games have no winner to pick, so they are left out and chances are given that
// there is one. Every row needs a date. Throws Stopped.
std::vector<BacktestRow> backtest(const DataSet& data, const ModelSpec& spec,
                                  const BacktestSettings& settings, const std::stop_token& stop = {},
                                  const Progress& progress = {});

// Both must be backtests of the same rows.
std::vector<BacktestRow> withRival(std::vector<BacktestRow> rows, std::span<const BacktestRow> rival);

struct ForecasterScore {
  Forecaster forecaster = Forecaster::Model;
  int rows = 0;
  WithError logLoss;
  WithError brier;
  WithError logLossOverModel;  // paired, on the rows that this forecaster has
  WithError brierOverModel;
  std::optional<CalibrationSlope> slope;  // of home against away
  // The share of the way from Elo's log loss to that of the odds, on the games that have odds. Nothing unless
  // the odds are ahead by a standard error.
  std::optional<WithError> gapClosed;
};
std::vector<ForecasterScore> scoreForecasters(std::span<const BacktestRow> rows);

}  // namespace rinkside
