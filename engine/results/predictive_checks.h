#pragma once

#include "engine/diagnostics/intervals.h"
#include "engine/inference/fit.h"

namespace rinkside {

// One feature of the results, beside the same feature of results simulated from the fit.
struct PredictiveCheck {
  enum Statistic {
    OneSided,   // the share of fights in which one outcome took 90% of the votes or more
    AwayShare,  // these three are mean shares of the votes
    DrawShare,
    HomeShare,
    Level,  // the shares of games by their margin after regulation
    OneGoal,
    TwoGoals,
    ThreeGoals,
    MoreGoals,
    HomeWins,
    Calibration  // how closely winning follows the model's edge, where 1 is as it says
  };
  static constexpr std::array names{"one_sided_share", "away_vote_share",  "draw_vote_share",
                                    "home_vote_share", "overtime_rate",    "one_goal_share",
                                    "two_goal_share",  "three_goal_share", "larger_margin_share",
                                    "home_win_share",  "calibration_slope"};

  Interval interval() const { return {simulated - 1.96 * sd, simulated + 1.96 * sd}; }
  double sdsApart() const { return (observed - simulated) / std::max(sd, 1e-9); }
  // By more than chance, and by enough to matter: with many rows, any model is slightly off.
  bool fails() const {
    return std::abs(sdsApart()) > 3 &&
           std::abs(observed - simulated) > (statistic == Calibration ? 0.1 : 0.015);
  }

  Statistic statistic = OneSided;
  double observed = 0;
  double simulated = 0;  // the mean and the sd over whole simulated data sets
  double sd = 0;
};

// Empty if no row has a result. Throws Stopped.
std::vector<PredictiveCheck> predictiveChecks(const Fit& fit, const std::stop_token& stop = {});

// Those that fail, the furthest off first.
std::vector<PredictiveCheck> failuresAmong(std::vector<PredictiveCheck> checks);

}  // namespace rinkside
