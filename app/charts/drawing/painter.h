#pragma once

#include "app/charts/drawing/plot.h"

namespace rinkside {

struct Painted {
  std::vector<Hotspot> hotspots;  // later ones are on top
  int visibleRows = 0;
};

struct Viewport {
  QSizeF size;
  int firstRow = 0;
  bool scrolls = false;  // if not, a chart that cannot show all its rows says so
};

// The one way a chart is drawn: on screen, in an export, or from the command line. It needs the
// GUI thread, and a chart whose axes have been fitted.
Painted paintChart(QPainter& painter, const Chart& chart, const Viewport& viewport, const Theme& theme);

// A size at which everything shows, in pixels at 96 to the inch.
QSize naturalSize(const Chart& chart);

}  // namespace rinkside
