#pragma once

#include "app/charts/views/parts.h"

// What the standings of fights and of games have in common.
namespace rinkside {

// A count's chances as bars, with the real count picked out.
Chart countHistogram(std::span<const double> chances, const QString& axisTitle, std::optional<int> actual);

// One row for each, with cells for first place, second place and so on.
void addPlaceMap(const QStringList& labels, const std::vector<std::vector<double>>& chances,
                 const std::vector<int>& order, Chart& chart);

// Wins in a replayed season, beside the real ones.
struct ReplayedWins {
  QString team;
  int actual = 0;
  std::vector<double> chances;
};
Chart replayChart(const Scene& scene, const std::vector<ReplayedWins>& teams);
Chart replayHistogram(const ReplayedWins& team);
Table winsTable(const std::vector<ReplayedWins>& teams);

// Of the chosen season, or the last.
std::vector<ReplayedWins> replayedFightWins(const Scene& scene);

}  // namespace rinkside
