#pragma once

#include "app/charts/theme.h"

class QPainter;

namespace rinkside {

// Where on the page a panel's data go.
struct Plot {
  double x(double value) const {
    return area.left() + area.width() * (value - across.low) / (across.high - across.low);
  }
  double y(double value) const {
    return area.bottom() - area.height() * (value - up.low) / (up.high - up.low);
  }
  QPointF at(QPointF point) const { return {x(point.x()), y(point.y())}; }

  QRectF area;
  Interval across;
  Interval up;  // low is at the bottom, so rows have it reversed
  std::vector<Tick> xTicks{};
  std::vector<Tick> yTicks{};
};

struct Hotspot {
  QRectF area;
  QString tip;
};

constexpr int tickPixels = 12;

// The grid, the tick labels, and the panel's bands and lines. This is the only code that uses Qt Charts.
void paintAxesAndSeries(QPainter& painter, const Panel& panel, const Plot& plot, const Theme& theme);

// Its rules, boxes and dots, for which Qt Charts would make a graphics item each.
void paintMarks(QPainter& painter, const Panel& panel, const Plot& plot, const Theme& theme,
                std::vector<Hotspot>& hotspots);

void paintShape(QPainter& painter, QPointF centre, Shape shape, const QColor& colour, const Theme& theme);

}  // namespace rinkside
