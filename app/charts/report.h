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

// Whether the view is about a team, player or parameter that the user has not chosen.
bool isArbitrary(const View& view, const Scene& scene);

// The author, the data and the verdict; any answers, each with its step's chart; the model sheet and the
// parameters; then the chosen views. Nothing provisional goes in.
struct Report {
  // A piece that is kept on one page.
  struct Part {
    QString html;
    std::optional<Chart> chart{};
  };

  // The scene's fit must have finished. A step's model is fitted if it has not been. Throws Stopped.
  Report(const Scene& scene, const QStringList& views, bool withStepCharts = true);

  QString title;
  QString author;
  std::vector<Part> parts;
};

// A page that needs no other file, given a chart's PNG.
QByteArray reportHtml(const Report& report, const std::function<QByteArray(const Chart&)>& pngOf);

}  // namespace rinkside
