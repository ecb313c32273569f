#pragma once

#include "app/charts/views/parts.h"

namespace rinkside {

// The players who pass the chosen season and fewest fights.
struct Fighters {
  std::vector<int> players;
  std::vector<int> fights;
  QStringList names;
};
Fighters fightersOf(const Scene& scene);

std::vector<int> fightCounts(const DataSet& data, int period);
int busiestFighter(const DataSet& data, int apartFrom = nobody);

}  // namespace rinkside
