#pragma once

#include "engine/inference/walk_forward.h"
#include "engine/results/outlook.h"

namespace rinkside {

// The forecast on the evening of one day, by the season's team numbers.
struct OddsThen {
  struct Team {
    double points = 0;
    double playoffs = 0;
    double division = 0;
    double cup = 0;
  };

  static OddsThen of(Day day, const SeasonForecast& forecast);

  Day day = noDay;
  std::vector<Team> teams;
  bool converged = true;
};

// Weekly from the eve of the season, as long as there was any result to go on, to just before the last
// result.
std::vector<Day> weeksOf(const Season& season, const OutlookRequest& request);

// What the request's model would have said on each of the days, with nothing supposed. `onEach` gets those
// known so far, in order, from any one thread at a time. Throws Stopped.
std::vector<OddsThen> oddsOverTime(const Competition& competition, const OutlookRequest& request,
                                   std::span<const Day> days,
                                   const std::function<void(const std::vector<OddsThen>&)>& onEach = {});

}  // namespace rinkside
