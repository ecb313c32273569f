#include "app/charts/drawing/plot.h"

#include <QPainter>
#include <cmath>

#include "app/charts/drawing/ticks.h"

namespace rinkside {
namespace {

constexpr Type tickType{tickPixels};

QPolygonF polygonOf(const QList<QPointF>& points, const Plot& plot) {
  QPolygonF polygon;
  for (const QPointF point : points) {
    if (std::isfinite(point.x() + point.y())) polygon << plot.at(point);
  }
  return polygon;
}

void paintLine(QPainter& painter, const Line& line, const Plot& plot, const Theme& theme) {
  const QPolygonF points = polygonOf(line.points, plot);
  QPen pen(theme.colour(line.ink), std::array{1.0, 2.2, 1.4, 1.4}[static_cast<int>(line.stroke)]);
  if (line.stroke == Stroke::Dashed) pen.setDashPattern({4, 3});
  pen.setJoinStyle(line.stroke == Stroke::Hair ? Qt::BevelJoin : Qt::RoundJoin);
  painter.setPen(pen);
  // Stroking a long zigzag as one path takes time that grows with the square of its crossings.
  if (line.stroke == Stroke::Hair) {
    for (int index = 1; index < points.size(); ++index) painter.drawLine(points[index - 1], points[index]);
  } else {
    painter.drawPolyline(points);
  }
  if (line.stroke != Stroke::Arrow || points.size() < 2) return;
  constexpr double clearOfDot = 4;
  QLineF back(points.back(), points[points.size() - 2]);
  if (back.length() < 3 * clearOfDot) return;
  const QPointF tip = back.pointAt(clearOfDot / back.length());
  for (const int turn : {-28, 28})
    painter.drawLine(QLineF::fromPolar(6, back.angle() + turn).translated(tip));
}

void paintSeries(QPainter& painter, const Panel& panel, const Plot& plot, const Theme& theme) {
  painter.save();
  painter.setClipRect(plot.area.adjusted(-1, -1, 1, 1), Qt::IntersectClip);
  for (const Band& band : panel.bands) {
    QPolygonF outline = polygonOf(band.lower, plot);
    std::ranges::reverse(outline);
    QColor fill = theme.colour(band.ink);
    fill.setAlphaF(band.ink == Ink::Faint ? 0.4F : 0.2F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(outline + polygonOf(band.upper, plot));
  }
  for (const Line& line : panel.lines) paintLine(painter, line, plot, theme);
  painter.restore();
}

void paintAxes(Canvas& canvas, const Panel& panel, const Plot& plot) {
  const QRectF& area = plot.area;
  const auto gridLine = [&](QPointF from, QPointF to) {
    canvas.painter->setPen(QPen(canvas.theme.grid(), 1));
    canvas.painter->drawLine(from, to);
  };
  double lastRight = -1;
  for (const auto& [at, label] :
       ticksFor(panel.x, Qt::Horizontal, area.width(), QFontMetricsF(canvas.font(tickType)))) {
    gridLine({plot.x(at), area.top()}, {plot.x(at), area.bottom()});
    // A label may reach nearly halfway to the next panel, and is moved in if it would go further.
    constexpr double reach = pageMargin / 2 - 2;
    const double width = canvas.widthOf(label, tickType);
    const double left =
        std::max(area.left() - reach, std::min(plot.x(at) - width / 2, area.right() + reach - width));
    if (!plot.labelsX || left < lastRight + 3) continue;
    canvas.text({left, area.bottom() + 3, width, lineHeight}, Qt::AlignLeft, label, tickType,
                canvas.theme.muted());
    lastRight = left + width;
  }
  for (const auto& [at, label] : plot.yTicks) {
    gridLine({area.left(), plot.y(at)}, {area.right(), plot.y(at)});
    const double width = canvas.widthOf(label, tickType);
    if (plot.labelsY)
      canvas.text({area.left() - width - 6, plot.y(at) - lineHeight / 2, width, lineHeight}, Qt::AlignRight,
                  label, tickType, canvas.theme.muted());
  }
}

}  // namespace

double roomAbove(const Chart& chart) {
  return std::ranges::all_of(chart.panels, &QString::isEmpty, &Panel::title) ? 4 : lineHeight + 5;
}

double roomBelow(const Chart& chart) {
  const auto any = [&](const auto& test) { return std::ranges::any_of(chart.panels, test, &Panel::x); };
  if (any([](const Axis& axis) { return !axis.title.isEmpty(); })) return tickRoom + lineHeight;
  return any([](const Axis& axis) { return axis.scale != Scale::Unmarked; }) ? tickRoom : 0;
}

void paintPanel(Canvas& canvas, const Panel& panel, const Plot& plot) {
  const QRectF& area = plot.area;
  if (area.width() < 10 || area.height() < 10) {
    canvas.fits = false;
    return;
  }
  if (canvas.painter != nullptr) paintAxes(canvas, panel, plot);
  paintBoxes(canvas, panel, plot);
  if (canvas.painter != nullptr) {
    paintSeries(*canvas.painter, panel, plot, canvas.theme);
    paintRulesAndDots(canvas, panel, plot);
  }
  canvas.fittedText({area.left(), area.top() - lineHeight - 3, area.width() + 6, lineHeight}, Qt::AlignLeft,
                    canvas.shortened(panel.title, plot.titleLevel), {plot.titleLevel == 0 ? 13 : 12, true});
  const double borrowed = std::clamp(canvas.widthOf(panel.x.title, {}) - area.width(), 0.0, plot.spareLeft);
  if (plot.labelsX)
    canvas.fittedText(
        {area.left() - 6 - borrowed, area.bottom() + tickRoom, area.width() + 12 + borrowed, lineHeight},
        Qt::AlignHCenter, panel.x.title, {});
}

}  // namespace rinkside
