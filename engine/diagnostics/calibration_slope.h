#pragma once

#include <optional>
#include <span>

namespace rinkside {

struct Wager {
  double logOdds = 0;  // forecast
  double won = 0;      // how much went that way, and how much the other
  double lost = 0;
};

struct CalibrationSlope {
  double value = 1;  // above 1 the forecasts are too timid, and below it too bold
  double error = 0;  // standard
};

// Of a logistic regression of what happened on the forecasts (Cox, 1958). Nothing if the forecasts hardly
// differ, or sort the results perfectly.
std::optional<CalibrationSlope> calibrationSlope(std::span<const Wager> wagers);

}  // namespace rinkside
