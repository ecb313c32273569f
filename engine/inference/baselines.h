#pragma once

#include "engine/data/data_set.h"

namespace rinkside {

// Two simple chances of a home win, from the results of earlier days.
struct BaselineForecast {
  int row = 0;
  double homeRate = 0;
  double elo = 0;
};

// For every played game, by date.
std::vector<BaselineForecast> baselineForecasts(const DataSet& data);

// For every fight with votes, by date: its row, and the average shares in the fights of earlier days.
std::vector<std::pair<int, Shares>> averageShareForecasts(const DataSet& data);

}  // namespace rinkside
