#pragma once

#include "engine/data/data_set.h"

// Which rows count, and what was known on a given day.
namespace rinkside {

struct Selection {
  int firstSeason = 0;
  int lastSeason = std::numeric_limits<int>::max();
  std::optional<Day> until{};  // later games count as unplayed, and later fights are left out
  bool regularOnly = false;

  bool operator==(const Selection&) const = default;
};

// The selected rows, with sorted lists of only the seasons and names that they use.
DataSet select(const DataSet& data, const Selection& selection);

// The rows of the seasons with these indices, in the same order and with every name still in its place.
DataSet seasonsOf(DataSet data, int first, int last);

// What was known on the morning of a day: earlier results, and every meeting to come with its people.
DataSet knownOn(Day day, DataSet data);

// noDay if no result has a date.
Day lastResultIn(const DataSet& data);

}  // namespace rinkside
