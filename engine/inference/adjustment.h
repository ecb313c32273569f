#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/data/meeting.h"

namespace rinkside {

// What the results cannot know, such as an injury or a trade: so many goals a game more, or fewer, for a
// while.
struct Adjustment {
  bool operator==(const Adjustment&) const = default;

  int team = 0;  // in the data set
  Day first = noDay;
  Day last = noDay;
  double scored = 0;
  double conceded = 0;
};

// All of them, for a game with no date.
inline std::vector<Adjustment> inForceOn(Day day, std::vector<Adjustment> adjustments) {
  std::erase_if(adjustments,
                [&](const Adjustment& own) { return day != noDay && (day < own.first || day > own.last); });
  return adjustments;
}

}  // namespace rinkside
