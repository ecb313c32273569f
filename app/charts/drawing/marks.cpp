#include <QPainter>
#include <cmath>
#include <numbers>

#include "app/charts/drawing/plot.h"

namespace rinkside {
namespace {

constexpr double dotRadius = 4;
constexpr Type markType{11};

QRectF around(QPointF centre, double reach) {
  return {centre - QPointF(reach, reach), centre + QPointF(reach, reach)};
}

Type typeFor(const QRectF& box) {
  return box.height() > 22 && box.width() > 60 ? Type{13} : markType;
}

QRectF areaOf(const Box& box, const Plot& plot) {
  return QRectF(plot.at(box.area.topLeft()), plot.at(box.area.bottomRight())).normalized() & plot.area;
}

void paintBox(Canvas& canvas, const Box& box, const QRectF& area, int level) {
  const QColor fill = canvas.theme.blend(canvas.theme.colour(box.ink), box.strength);
  const double gap = std::min({0.5, area.width() / 6, area.height() / 6});
  if (canvas.painter != nullptr && box.ink == Ink::Held) {
    canvas.painter->setPen(QPen(canvas.theme.muted(), 1.2));
    canvas.painter->setBrush(Qt::NoBrush);
    canvas.painter->drawRect(area);
  } else if (canvas.painter != nullptr) {
    canvas.painter->fillRect(area.adjusted(gap, gap, -gap, -gap), fill);
  }
  const Type type = typeFor(area);
  const auto hasRoom = [&](const QString& words, Type size) {
    return canvas.widthOf(words, size) + 3 <= area.width() && area.height() >= size.pixels;
  };
  const QColor colour = qGray(fill.rgb()) > 135 ? Theme().text() : QColor(Qt::white);
  const QString words = level == 0 ? box.text : canvas.shortened(box.text, level);
  for (const Type size : {type, markType}) {
    if (hasRoom(words, size)) return canvas.text(area, Qt::AlignHCenter, words, size, colour);
  }
  if (hasRoom(box.brief, markType)) return canvas.text(area, Qt::AlignHCenter, box.brief, markType, colour);
  if (!box.brief.isEmpty()) canvas.fits = false;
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
void paintLabels(Canvas& canvas, const Panel& panel, const Plot& plot) {
  QPainter& painter = *canvas.painter;
  const Theme& theme = canvas.theme;
  std::vector<QRectF> taken;
  for (const Dot& dot : panel.dots) {
    if (!dot.label.isEmpty()) taken.push_back(around(plot.at(dot.at), dotRadius));
  }
  const QFontMetricsF metrics(canvas.font(markType));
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
      canvas.text(spot, Qt::AlignHCenter, dot.label, markType, theme.text());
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

void paintBoxes(Canvas& canvas, const Panel& panel, const Plot& plot) {
  // Names are shortened alike in all of them.
  int level = 0;
  for (const Box& box : panel.boxes) {
    const QRectF area = areaOf(box, plot);
    while (level < 2 && !box.brief.isEmpty() && !area.isEmpty() &&
           canvas.widthOf(canvas.shortened(box.text, level), typeFor(area)) + 8 > area.width())
      ++level;
  }
  for (const Box& box : panel.boxes) {
    if (canvas.painter == nullptr && box.brief.isEmpty()) continue;
    const QRectF area = areaOf(box, plot);
    if (area.width() < 0.01 || area.height() < 0.01) continue;
    paintBox(canvas, box, area, level);
    canvas.painted.hotspots.push_back({area, box.tip});
  }
}

void paintRulesAndDots(Canvas& canvas, const Panel& panel, const Plot& plot) {
  std::vector<Hotspot>& hotspots = canvas.painted.hotspots;
  QPainter& painter = *canvas.painter;
  const Theme& theme = canvas.theme;
  painter.save();
  painter.setClipRect(plot.area.adjusted(-2 * dotRadius, -2 * dotRadius, 2 * dotRadius, 2 * dotRadius),
                      Qt::IntersectClip);
  for (const Line& line : panel.lines) {
    for (int index = 0; !line.tip.isEmpty() && index < line.points.size(); ++index)
      hotspots.push_back({around(plot.at(line.points[index]), 5), line.tip});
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
  paintLabels(canvas, panel, plot);
  painter.restore();
}

}  // namespace rinkside
