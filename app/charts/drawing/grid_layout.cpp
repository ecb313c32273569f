#include <QFontMetricsF>
#include <numeric>

#include "app/charts/drawing/plot.h"
#include "app/charts/drawing/ticks.h"
#include "engine/math/scalar.h"

namespace rinkside {

void layOutGrid(Canvas& canvas, const QRectF& area, int arrangement) {
  const Chart& chart = canvas.chart;
  const int count = sizeOf(chart.panels);
  if (count == 0) return;
  const int most =
      std::max(1, std::min(count, chart.panelsAcross) - arrangement * (1 + chart.panelsAcross / 6));
  const int lines = (count + most - 1) / most;
  const int across = (count + lines - 1) / lines;
  // Panels that share an axis have its labels only along the edge.
  const double between = chart.sharedX ? 4 : roomBelow(chart) + 6;
  const double height = (area.height() - roomBelow(chart) + between) / lines;
  const double plotHeight = height - between - roomAbove(chart);
  const QFontMetricsF metrics(canvas.font({tickPixels}));
  const auto labelsY = [&](int index) { return !chart.sharedY || index % across == 0; };

  std::vector<std::vector<Tick>> ticks;
  std::vector<double> gutters(across);
  for (int index = 0; index < count; ++index) {
    const Axis& axis = chart.panels[index].y;
    double widest = 0;
    for (const Tick& tick : ticks.emplace_back(ticksFor(axis, Qt::Vertical, plotHeight, metrics)))
      widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    if (labelsY(index))
      gutters[index % across] =
          std::max(gutters[index % across], widest + 10 + (axis.title.isEmpty() ? 0 : lineHeight + 2));
  }
  const double width =
      (area.width() - std::reduce(gutters.begin(), gutters.end()) - (across - 1) * pageMargin) / across;
  if (width < 70 || plotHeight < 40) canvas.fits = false;

  int level = 0;
  for (const Panel& panel : chart.panels) {
    const auto titleAt = [&](int own) { return canvas.shortened(panel.title, own); };
    while (level < 2 && titleAt(level) != titleAt(2) &&
           canvas.widthOf(titleAt(level), {level == 0 ? 13 : 11, true}) > width + 6)
      ++level;
  }

  double left = 0;
  for (int index = 0; index < count; ++index) {
    const Panel& panel = chart.panels[index];
    const int line = index / across;
    if (index % across == 0) left = area.left();
    const QRectF place(left + gutters[index % across], area.top() + line * height + roomAbove(chart), width,
                       plotHeight);
    paintPanel(canvas, panel,
               {.area = place,
                .across = *panel.x.range,
                .up = *panel.y.range,
                .yTicks = ticks[index],
                .labelsX = !chart.sharedX || line == lines - 1,
                .labelsY = labelsY(index),
                .titleLevel = level});
    // One title serves every line of panels that share it.
    const bool common = chart.sharedY && lines > 1;
    if (labelsY(index) && (!common || index == 0)) {
      canvas.fittedText(common ? QRectF(left, area.top(), lineHeight, area.height() - roomBelow(chart))
                               : QRectF(left, place.top() - roomAbove(chart), lineHeight,
                                        plotHeight + 2 * roomAbove(chart)),
                        Qt::AlignHCenter, panel.y.title, {}, true);
    }
    left = place.right() + pageMargin;
  }
}

}  // namespace rinkside
