#include "app/charts/drawing/painter.h"

#include <QPainter>
#include <cmath>

#include "app/charts/drawing/plot.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

struct Layout {
  double scale = 1;
  int arrangement = 0;
};

// The words above and below the panels.
class Frame {
 public:
  Frame(Canvas& canvas, Layout layout)
      : canvas_(canvas),
        chart_(canvas.chart),
        theme_(canvas.theme),
        layout_(layout),
        free_(QRectF({}, canvas.viewport.size / theme_.zoom / layout.scale)
                  .adjusted(pageMargin, pageMargin - 4, -pageMargin, -pageMargin + 8)) {}

  void paint() {
    paragraph(chart_.title, {18, true}, theme_.text(), Qt::TopEdge);
    paragraph(chart_.subtitle, {13}, theme_.muted(), Qt::TopEdge);
    paragraph(chart_.whatIf, {13, true}, theme_.colour(Ink::Orange), Qt::TopEdge);
    legend();
    const bool onPage = canvas_.viewport.medium == Viewport::Page;
    const QRectF lastLine(free_.left(), free_.bottom() - 16, free_.width(), 16);
    // The right of the last line is kept for a warning.
    const double kept = chart_.provisional || sizeOf(chart_.rows) > manyRows ? 200 : 0;
    if (canvas_.viewport.medium != Viewport::Projector || chart_.provisional)
      paragraph(chart_.byline.isEmpty() ? chart_.source : chart_.byline + " · " + chart_.source, {11},
                theme_.muted(), Qt::BottomEdge, kept);
    if (onPage) paragraph(notes(), {11}, theme_.muted(), Qt::BottomEdge);
    free_.adjust(0, 6, 0, -2);
    (chart_.rows.empty() ? layOutGrid : layOutRows)(canvas_, free_, layout_.arrangement);

    QStringList warnings;
    if (chart_.provisional) warnings << Tr::tr("Provisional");
    if (const int shown = canvas_.painted.visibleRows; onPage && shown < sizeOf(chart_.rows))
      warnings << Tr::tr("First %1 of %2 rows").arg(countText(shown), countText(sizeOf(chart_.rows)));
    canvas_.text(lastLine, Qt::AlignRight, warnings.join(u' '), {12, true}, theme_.colour(Ink::Orange));
  }

 private:
  static constexpr int manyRows = 40;

  QString notes() const {
    QStringList all;
    for (const Column& column : chart_.columns) {
      if (!column.tip.isEmpty())
        all << Tr::tr("%1: %2").arg(column.title, column.tip.endsWith(u'.') ? column.tip : column.tip + u'.');
    }
    return all.join(u' ');
  }

  // Takes its room from one edge of what is free.
  void paragraph(const QString& words, Type type, const QColor& colour, Qt::Edge edge, double keptClear = 0) {
    const QStringList lines = canvas_.wrapped(words, type, free_.width() - keptClear);
    if (lines.isEmpty()) return;
    const double spacing = 1.28 * type.pixels;
    const double height = spacing * sizeOf(lines) + 3;
    const double top = edge == Qt::TopEdge ? free_.top() : free_.bottom() - height + 3;
    for (int line = 0; line < lines.size(); ++line)
      canvas_.text({free_.left(), top + line * spacing, free_.width(), spacing}, Qt::AlignLeft, lines[line],
                   type, colour);
    free_.adjust(0, edge == Qt::TopEdge ? height : 0, 0, edge == Qt::TopEdge ? 0 : -height);
  }

  void swatch(const Key& key, QPointF centre) const {
    QPainter& painter = *canvas_.painter;
    const QColor colour = theme_.colour(key.ink);
    if (key.kind == Key::Patch) {
      painter.fillRect(QRectF(centre - QPointF(8, 5), QSizeF(16, 10)), colour);
    } else if (key.kind == Key::Stripe || key.kind == Key::Dashes) {
      painter.setPen(key.kind == Key::Stripe ? QPen(colour, 2.2) : QPen(colour, 1.4, Qt::DashLine));
      painter.drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0));
    } else {
      paintShape(painter, centre, std::array{Shape::Circle, Shape::Ring, Shape::Diamond}[key.kind], colour,
                 theme_);
    }
  }

  void legend() {
    constexpr double swatchWidth = 24;
    if (chart_.legend.empty()) return;
    QPointF next = free_.topLeft() + QPointF(0, 4);
    for (const Key& key : chart_.legend) {
      const double width = std::min(free_.width() - swatchWidth, canvas_.widthOf(key.text, {}));
      if (next.x() + swatchWidth + width > free_.right()) next = {free_.left(), next.y() + lineHeight};
      if (canvas_.painter != nullptr) swatch(key, next + QPointF(9, lineHeight / 2));
      canvas_.fittedText({next + QPointF(swatchWidth, 0), QSizeF(width, lineHeight)}, Qt::AlignLeft, key.text,
                         {});
      next.rx() += swatchWidth + width + 16;
    }
    free_.setTop(next.y() + lineHeight + 2);
  }

  Canvas& canvas_;
  const Chart& chart_;
  const Theme& theme_;
  Layout layout_;
  QRectF free_;
};

// The largest type at which everything fits, where another arrangement must gain enough to be worth it.
Layout layoutFor(const Chart& chart, const Viewport& viewport, const Theme& theme) {
  if (viewport.medium == Viewport::Screen && !chart.rows.empty()) return {};
  constexpr double step = 0.95;
  constexpr int stepsPerArrangement = 3;
  const double smallest = viewport.medium == Viewport::Page ? 0.5 : 0.75 / theme.zoom;
  // A few rows on a large page are set in larger type, as long as they keep a roomy width.
  const double largest = viewport.medium != Viewport::Page || chart.rows.empty()
                             ? 1
                             : std::clamp(std::min(viewport.size.height() / naturalSize(chart).height(),
                                                   viewport.size.width() / 600),
                                          1.0, 1.35);
  for (int cost = static_cast<int>(std::log(largest) / std::log(step));
       std::pow(step, cost - 2 * stepsPerArrangement) >= smallest; ++cost) {
    for (int arrangement = 0; arrangement < 3 && arrangement * stepsPerArrangement <= std::max(cost, 0);
         ++arrangement) {
      const Layout layout{std::pow(step, cost - arrangement * stepsPerArrangement), arrangement};
      if (layout.scale < smallest) continue;
      Canvas trial(nullptr, chart, theme, viewport);
      Frame(trial, layout).paint();
      if (trial.fits) return layout;
    }
  }
  return {};
}

}  // namespace

Painted paintChart(QPainter& painter, const Chart& chart, const Viewport& viewport, const Theme& theme) {
  const Layout layout = layoutFor(chart, viewport, theme);
  const QTransform scaled = QTransform::fromScale(theme.zoom * layout.scale, theme.zoom * layout.scale);
  painter.save();
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.fillRect(QRectF({}, viewport.size), theme.background());
  painter.setTransform(scaled, true);
  Canvas canvas(&painter, chart, theme, viewport);
  Frame(canvas, layout).paint();
  painter.restore();

  Painted painted = std::move(canvas.painted);
  painted.scale = layout.scale;
  std::erase_if(painted.hotspots, [](const Hotspot& hotspot) { return hotspot.tip.isEmpty(); });
  for (Hotspot& hotspot : painted.hotspots) hotspot.area = scaled.mapRect(hotspot.area);
  return painted;
}

QSize naturalSize(const Chart& chart) {
  const int width = chart.columns.size() > 5 && !chart.panels.empty() ? 1100 : 920;
  const int rows = sizeOf(chart.rows);
  if (rows > 0) return {width, 200 + rows * (rows < 10 ? 34 : 20)};
  const int lines = (sizeOf(chart.panels) + chart.panelsAcross - 1) / chart.panelsAcross;
  return {width,
          chart.panels.size() == 1 ? 600 : std::max(470, 120 + (chart.panelsAcross > 4 ? 130 : 210) * lines)};
}

}  // namespace rinkside
