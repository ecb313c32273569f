#include <QPainter>
#include <cmath>
#include <numbers>

#include "app/charts/drawing/plot.h"

namespace rinkside {
namespace {

constexpr double dotRadius = 4;

QRectF around(QPointF centre, double reach) {
  return {centre - QPointF(reach, reach), centre + QPointF(reach, reach)};
}

void paintBox(QPainter& painter, const Box& box, const QRectF& area, const Theme& theme) {
  const QColor fill = theme.blend(theme.colour(box.ink), box.strength);
  const double gap = std::min({0.5, area.width() / 6, area.height() / 6});
  painter.fillRect(area.adjusted(gap, gap, -gap, -gap), fill);
  const QFontMetricsF metrics(painter.font());
  if (box.text.isEmpty() || metrics.horizontalAdvance(box.text) + 3 > area.width() ||
      metrics.capHeight() + 3 > area.height())
    return;
  painter.setPen(qGray(fill.rgb()) > 135 ? Theme().text() : QColor(Qt::white));
  painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, box.text);
}

// Returns the stretch that it covers.
QRectF paintDot(QPainter& painter, const Dot& dot, const Plot& plot, const Theme& theme) {
  const QPointF centre = plot.at(dot.at);
  QRectF covered = around(centre, dotRadius + 2);
  for (const auto& [interval, width] : {std::pair(dot.outer, 1.4), std::pair(dot.inner, 4.0)}) {
    if (!interval) continue;
    const auto end = [&](double value) {
      return dot.upright ? QPointF(centre.x(), plot.y(value)) : QPointF(plot.x(value), centre.y());
    };
    painter.setPen(QPen(theme.colour(dot.ink), width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(end(interval->low), end(interval->high));
    covered |= around(end(interval->low), 2) | around(end(interval->high), 2);
  }
  paintShape(painter, centre, dot.shape, theme.colour(dot.ink), theme);
  return covered;
}

// Each label takes the nearest free spot around its dot, with a leader line if that is far.
void paintLabels(QPainter& painter, const Panel& panel, const Plot& plot, const Theme& theme) {
  std::vector<QRectF> taken;
  for (const Dot& dot : panel.dots) {
    if (!dot.label.isEmpty()) taken.push_back(around(plot.at(dot.at), dotRadius));
  }
  const QFontMetricsF metrics(painter.font());
  for (const Dot& dot : panel.dots) {
    const QPointF centre = plot.at(dot.at);
    QRectF spot(0, 0, metrics.horizontalAdvance(dot.label) + 2, metrics.ascent() + 1);
    for (int attempt = 0; !dot.label.isEmpty() && attempt < 60; ++attempt) {
      const double angle =
          std::array{0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4}[attempt % 12] * std::numbers::pi / 6;
      const int ring = attempt / 12;
      const QPointF toward(std::cos(angle), std::sin(angle));
      const QPointF anchor = centre + toward * (dotRadius + 2 + 11 * ring);
      spot.moveCenter(anchor + QPointF(toward.x() * spot.width(), toward.y() * spot.height()) / 2);
      if (!plot.area.contains(spot) ||
          std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(spot); }))
        continue;
      painter.setPen(QPen(theme.muted(), 0.6));
      if (ring > 0) painter.drawLine(centre + toward * dotRadius, anchor);
      painter.setPen(theme.text());
      painter.drawText(spot, Qt::AlignCenter | Qt::TextDontClip, dot.label);
      taken.push_back(spot);
      break;
    }
  }
}

}  // namespace

void paintShape(QPainter& painter, QPointF centre, Shape shape, const QColor& colour, const Theme& theme) {
  if (shape == Shape::Speck) {
    painter.fillRect(around(centre, 1.3), QColor(colour.red(), colour.green(), colour.blue(), 110));
    return;
  }
  painter.setPen(shape == Shape::Ring ? QPen(colour, 1.6) : QPen(theme.background(), 1));
  painter.setBrush(shape == Shape::Ring ? theme.background() : colour);
  if (shape == Shape::Diamond) {
    constexpr double reach = dotRadius + 1.8;
    painter.drawPolygon(QPolygonF({{reach, 0}, {0, reach}, {-reach, 0}, {0, -reach}}).translated(centre));
  } else {
    const double radius = shape == Shape::Ring ? dotRadius - 0.6 : dotRadius + 0.4;
    painter.drawEllipse(centre, radius, radius);
  }
}

void paintMarks(QPainter& painter, const Panel& panel, const Plot& plot, const Theme& theme,
                std::vector<Hotspot>& hotspots) {
  painter.save();
  painter.setClipRect(plot.area.adjusted(-dotRadius, -1, dotRadius, 1), Qt::IntersectClip);
  painter.setFont(Theme::font(11));
  for (const Line& line : panel.lines) {
    for (int index = 0; !line.tip.isEmpty() && index < line.points.size(); ++index)
      hotspots.push_back({around(plot.at(line.points[index]), 5), line.tip});
  }
  for (const Box& box : panel.boxes) {
    const QRectF area = QRectF(plot.at(box.area.topLeft()), plot.at(box.area.bottomRight())).normalized();
    if (!area.intersects(plot.area)) continue;
    paintBox(painter, box, area, theme);
    hotspots.push_back({area, box.tip});
  }
  painter.setPen(QPen(theme.muted(), 1));
  for (const auto& [direction, at] : panel.rules) {
    painter.drawLine(direction == Qt::Vertical
                         ? QLineF(plot.x(at), plot.area.top(), plot.x(at), plot.area.bottom())
                         : QLineF(plot.area.left(), plot.y(at), plot.area.right(), plot.y(at)));
  }
  for (const Dot& dot : panel.dots) {
    const double y = plot.y(dot.at.y());
    if (y >= plot.area.top() - 1 && y <= plot.area.bottom() + 1)
      hotspots.push_back({paintDot(painter, dot, plot, theme), dot.tip});
  }
  paintLabels(painter, panel, plot, theme);
  painter.restore();
}

}  // namespace rinkside
