#pragma once

#include "app/charts/export.h"
#include "app/charts/views/view.h"

namespace rinkside {

struct NamedChart {
  QString id;
  Chart chart;
};

// Every chart that can be drawn without further fits. Throws Stopped.
std::vector<NamedChart> allCharts(const Scene& scene);

// The data, the model, the seed and the verdict, then the charts.
struct Report {
  explicit Report(const Scene& scene);

  QString title;
  std::vector<std::pair<QString, QString>> facts;
  std::vector<NamedChart> charts;
};

// A page that needs no other file, from one PNG for each chart.
QByteArray reportHtml(const Report& report, const std::vector<Encoder>& images);

}  // namespace rinkside
