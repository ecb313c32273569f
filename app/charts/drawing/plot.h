#pragma once

#include "app/charts/drawing/canvas.h"

namespace rinkside {

constexpr double tickRoom = 24;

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
  std::vector<Tick> yTicks{};
  // A neighbour with the same axis may have the labels.
  bool labelsX = true;
  bool labelsY = true;
  int titleLevel = 0;    // to which names are shortened
  double spareLeft = 0;  // which a long title of the x axis may take
};

// What the chart's panels need for their titles, and for their x axes.
double roomAbove(const Chart& chart);
double roomBelow(const Chart& chart);

// With its title, its grid and its x axis.
void paintPanel(Canvas& canvas, const Panel& panel, const Plot& plot);

void paintBoxes(Canvas& canvas, const Panel& panel, const Plot& plot);
// These need a painter.
void paintRulesAndDots(Canvas& canvas, const Panel& panel, const Plot& plot);
void paintShape(QPainter& painter, QPointF centre, Shape shape, const QColor& colour, const Theme& theme);

}  // namespace rinkside
