#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <cmath>

#include "app/charts/drawing/plot.h"

namespace rinkside {
namespace {

QCategoryAxis* axisWith(const std::vector<Tick>& ticks, Interval range, const Theme& theme) {
  auto* axis = new QCategoryAxis;
  const auto [low, high] = std::minmax(range.low, range.high);
  axis->setRange(low, high);
  axis->setStartValue(low - (high - low));
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  // Labels are parsed as HTML. One exactly on an end of the axis may round to outside it.
  const double inset = 1e-6 * (high - low);
  for (const auto& [at, label] : ticks)
    axis->append(label.toHtmlEscaped(), std::clamp(at, low + inset, high - inset));
  axis->setTruncateLabels(false);
  axis->setLabelsFont(Theme::font(tickPixels));
  axis->setLabelsColor(theme.muted());
  axis->setLineVisible(false);
  axis->setGridLinePen(QPen(theme.grid(), 1));
  axis->setGridLineVisible(!ticks.empty());
  return axis;
}

QLineSeries* seriesThrough(QList<QPointF> points, QObject* parent) {
  points.removeIf(
      [](QPointF point) { return !std::isfinite(point.x() + point.y()); });  // replace() lets NaN through
  auto* series = new QLineSeries(parent);
  series->replace(points);
  return series;
}

QPen penFor(const Line& line, const Theme& theme) {
  QPen pen(theme.colour(line.ink),
           line.stroke == Stroke::Normal ? 2.2 : (line.stroke == Stroke::Hair ? 1 : 1.4));
  if (line.stroke == Stroke::Dashed) pen.setDashPattern({4, 3});
  pen.setJoinStyle(line.stroke == Stroke::Hair ? Qt::BevelJoin : Qt::RoundJoin);
  return pen;
}

}  // namespace

void paintAxesAndSeries(QPainter& painter, const Panel& panel, const Plot& plot, const Theme& theme) {
  QGraphicsScene scene;
  scene.setItemIndexMethod(QGraphicsScene::NoIndex);
  auto* chart = new QChart;
  scene.addItem(chart);
  chart->legend()->hide();
  chart->setBackgroundVisible(false);
  chart->setMargins({60, 60, 60, 60});  // without them, it squeezes the labels of a small plot
  chart->setMinimumSize(1, 1);
  chart->layout()->setContentsMargins(0, 0, 0, 0);
  QCategoryAxis* across = axisWith(plot.xTicks, plot.across, theme);
  QCategoryAxis* up = axisWith(plot.yTicks, plot.up, theme);
  up->setReverse(plot.up.low > plot.up.high);
  chart->addAxis(across, Qt::AlignBottom);
  chart->addAxis(up, Qt::AlignLeft);

  // Adding a series applies the chart's own theme, so colours are set afterwards.
  const auto add = [&](QAbstractSeries* series) {
    chart->addSeries(series);
    series->attachAxis(across);
    series->attachAxis(up);
  };
  for (const Band& band : panel.bands) {
    auto* area = new QAreaSeries;
    area->setUpperSeries(seriesThrough(band.upper, area));
    area->setLowerSeries(seriesThrough(band.lower, area));
    add(area);
    QColor fill = theme.colour(band.ink);
    fill.setAlphaF(band.ink == Ink::Faint ? 0.4F : 0.2F);
    area->setBrush(fill);
    area->setPen(Qt::NoPen);
  }
  for (const Line& line : panel.lines) {
    QLineSeries* series = seriesThrough(line.points, nullptr);
    add(series);
    series->setPen(penFor(line, theme));
  }

  // QChart::setPlotArea moves the series but not the axes. So the chart lays itself out once, to
  // show what room its labels take, and is then sized to leave the plot exactly its place.
  const auto layOut = [&](const QRectF& page) {
    chart->setGeometry(QRectF({}, page.size()));
    chart->layout()->activate();
    const QRectF inside = chart->plotArea();
    return QMarginsF(inside.left(), inside.top(), page.width() - inside.right(),
                     page.height() - inside.bottom());
  };
  const QRectF page = plot.area + layOut(plot.area + QMarginsF(200, 200, 200, 200));
  layOut(page);
  scene.render(&painter, page, chart->geometry());
}

}  // namespace rinkside
