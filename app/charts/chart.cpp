#include "app/charts/chart.h"

#include <cmath>
#include <limits>

namespace rinkside {
namespace {

struct Extent {
  void add(double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, value);
    high = std::max(high, value);
  }

  double low = std::numeric_limits<double>::infinity();
  double high = -low;
};

void addMarks(const Panel& panel, Qt::Orientation direction, Extent& extent) {
  const bool vertical = direction == Qt::Vertical;
  const auto add = [&](QPointF point) { extent.add(vertical ? point.y() : point.x()); };
  for (const Band& band : panel.bands) {
    std::ranges::for_each(band.lower, add);
    std::ranges::for_each(band.upper, add);
  }
  for (const Line& line : panel.lines) std::ranges::for_each(line.points, add);
  for (const Box& box : panel.boxes) {
    add(box.area.topLeft());
    add(box.area.bottomRight());
  }
  for (const Dot& dot : panel.dots) {
    add(dot.at);
    for (const std::optional<Interval>& interval : {dot.inner, dot.outer}) {
      if (!interval || dot.upright != vertical) continue;
      extent.add(interval->low);
      extent.add(interval->high);
    }
  }
  for (const Rule& rule : panel.rules) {
    if (rule.direction != direction) extent.add(rule.at);
  }
}

void fit(Axis& axis, Extent extent, double margin, const Axis* earlier) {
  if (axis.range) return;
  axis.fitted = true;
  if (axis.include) extent.add(*axis.include);
  if (extent.low > extent.high) extent = {0, 1};
  if (earlier != nullptr && earlier->range && earlier->range->low <= extent.low &&
      extent.high <= earlier->range->high) {
    axis.range = earlier->range;
    return;
  }
  double room = margin * (extent.high - extent.low);
  if (room < 1e-9) room = axis.scale == Scale::Count ? 1 : std::clamp(0.1 * std::abs(extent.high), 0.01, 0.9);
  if (axis.scale == Scale::Season) room = std::max(room, 0.4);
  // Bars stand on their axis.
  axis.range = {extent.low == axis.include ? extent.low : extent.low - room, extent.high + room};
  if (earlier != nullptr && earlier->range) {
    axis.range = {std::min(axis.range->low, earlier->range->low),
                  std::max(axis.range->high, earlier->range->high)};
  }
}

}  // namespace

void moveRowMarks(const std::vector<int>& newRows, Panel& panel) {
  // Gives the distance, or NaN.
  const auto shiftOf = [&](double y) {
    const auto row = static_cast<size_t>(std::lround(y));
    return row < newRows.size() && newRows[row] >= 0 ? newRows[row] - static_cast<double>(row) : std::nan("");
  };
  for (Dot& dot : panel.dots) dot.at.ry() += shiftOf(dot.at.y());
  for (Box& box : panel.boxes) box.area.translate(0, shiftOf(box.area.center().y()));
  for (Line& line : panel.lines) {
    for (QPointF& point : line.points) point.ry() += shiftOf(point.y());
  }
  std::erase_if(panel.dots, [](const Dot& dot) { return std::isnan(dot.at.y()); });
  std::erase_if(panel.boxes, [](const Box& box) { return std::isnan(box.area.y()); });
  std::erase_if(panel.lines, [](const Line& line) {
    return std::ranges::any_of(line.points, [](QPointF point) { return std::isnan(point.y()); });
  });
}

void fitAxes(Chart& chart, const Chart* earlier) {
  if (earlier != nullptr && earlier->panels.size() != chart.panels.size()) earlier = nullptr;
  const double margin = chart.provisional ? 0.12 : 0.05;
  Extent allX;
  Extent allY;
  for (const Panel& panel : chart.panels) {
    addMarks(panel, Qt::Horizontal, allX);
    addMarks(panel, Qt::Vertical, allY);
  }
  for (size_t index = 0; index < chart.panels.size(); ++index) {
    Panel& panel = chart.panels[index];
    Extent x;
    Extent y;
    addMarks(panel, Qt::Horizontal, x);
    addMarks(panel, Qt::Vertical, y);
    fit(panel.x, chart.sharedX ? allX : x, margin, earlier == nullptr ? nullptr : &earlier->panels[index].x);
    fit(panel.y, chart.sharedY ? allY : y, margin, earlier == nullptr ? nullptr : &earlier->panels[index].y);
  }
}

}  // namespace rinkside
