#include <QPainter>
#include <numeric>

#include "app/charts/drawing/plot.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr double cellGap = 14;
constexpr double blockGap = 30;
constexpr double leastRowHeight = 15;
constexpr double leastPanelWidth = 120;
constexpr double roomyPanelWidth = 230;
constexpr Type headingType{12, true};

// The widths of a block of rows: labels, then panels, then columns of text.
class RowLayout {
 public:
  RowLayout(Canvas& canvas, double width, double rowHeight)
      : canvas_(canvas), chart_(canvas.chart), rowHeight_(rowHeight), pixels_(rowHeight < 17 ? 12 : 13) {
    for (int column = 0; column < sizeOf(chart_.columns); ++column) {
      widths_.push_back(std::max(canvas.widthOf(chart_.columns[column].title, headingType),
                                 widest([&](const Row& row) { return row.cells.value(column); })));
    }
    const int panels = sizeOf(chart_.panels);
    const double cells = std::reduce(widths_.begin(), widths_.end());
    gap_ = panels == 0 ? 8 : cellGap;
    const double room = width - cells - gap_ * sizeOf(widths_) - panels * pageMargin;
    labelWidth_ = widestLabel();
    const double roomy = panels > 2 ? leastPanelWidth : roomyPanelWidth;
    if (labelWidth_ > room - panels * roomy) shorten();
    if (labelWidth_ > room - panels * leastPanelWidth) shorten();
    if (labelWidth_ > room - panels * leastPanelWidth) {
      canvas.fits = false;
      labelWidth_ = std::min(labelWidth_, std::max(0.25 * width, room - panels * leastPanelWidth));
    }
    if (panels == 0)
      gap_ = std::clamp((width - labelWidth_ - cells) / std::max(1, sizeOf(widths_)), gap_, 70.0);
    textWidth_ = cells + gap_ * sizeOf(widths_);
    width_ = panels == 0 ? labelWidth_ + textWidth_ : width;
  }

  void paint(QPointF corner, int first, int end) {
    const double right = corner.x() + width_;
    forEachCell(right, corner.y() - lineHeight - 3, lineHeight, [&](int column, const QRectF& area) {
      canvas_.text(area, alignmentOf(column), chart_.columns[column].title, headingType,
                   canvas_.theme.muted());
      canvas_.painted.hotspots.push_back({area, chart_.columns[column].tip});
    });
    for (int index = first; index < end && canvas_.painter != nullptr; ++index)
      paintRow(index, {corner.x(), corner.y() + (index - first) * rowHeight_, width_, rowHeight_});

    const int panels = sizeOf(chart_.panels);
    const double each = (width_ - labelWidth_ - textWidth_) / std::max(panels, 1);
    for (int index = 0; index < panels; ++index) {
      paintPanel(canvas_, chart_.panels[index],
                 {.area = {corner.x() + labelWidth_ + index * each + pageMargin, corner.y(),
                           each - pageMargin, (end - first) * rowHeight_},
                  .across = *chart_.panels[index].x.range,
                  .up = {end - 0.5, first - 0.5},
                  .spareLeft = index == 0 ? labelWidth_ : 0});
    }
  }

 private:
  Type typeOf(const Row& row) const { return {pixels_, row.style != Row::Plain}; }
  Qt::Alignment alignmentOf(int column) const {
    return chart_.columns[column].format == Format::Text ? Qt::AlignLeft : Qt::AlignRight;
  }

  // Measuring thousands of rows would stall each scroll, so only those with the most letters are.
  double widest(const std::function<QString(const Row&)>& textOf) const {
    constexpr int mostMeasured = 300;
    std::vector<std::pair<QString, Type>> texts;
    for (const Row& row : chart_.rows) texts.emplace_back(textOf(row), typeOf(row));
    const auto end = texts.begin() + std::min(sizeOf(texts), mostMeasured);
    std::ranges::nth_element(texts, end, std::greater(), [](const auto& text) { return text.first.size(); });
    double most = 0;
    for (const auto& [text, type] : std::span(texts.begin(), end))
      most = std::max(most, canvas_.widthOf(text, type));
    return most;
  }

  double widestLabel() const {
    return widest([&](const Row& row) { return canvas_.shortened(row.label, level_); });
  }

  void shorten() {
    ++level_;
    labelWidth_ = widestLabel();
  }

  void forEachCell(double right, double top, double height,
                   const std::function<void(int, const QRectF&)>& visit) const {
    double left = right - textWidth_;
    for (int column = 0; column < sizeOf(widths_); ++column) {
      visit(column, {left + gap_, top, widths_[column], height});
      left += gap_ + widths_[column];
    }
  }

  void paintRow(int index, const QRectF& area) {
    const Row& row = chart_.rows[index];
    const Theme& theme = canvas_.theme;
    QPainter& painter = *canvas_.painter;
    const QRectF stripe = area.adjusted(-5, 0, 5, 0);
    if (row.style == Row::Marked) painter.fillRect(stripe, theme.blend(theme.colour(Ink::Gold), 0.2));
    if (row.style == Row::Plain && index % 2 == 1) painter.fillRect(stripe, theme.blend(theme.grid(), 0.35));
    painter.setPen(QPen(theme.muted(), 1, Qt::DashLine));
    if (row.ruledBelow) painter.drawLine(stripe.bottomLeft(), stripe.bottomRight());
    canvas_.text({area.topLeft(), QSizeF(labelWidth_, rowHeight_)}, Qt::AlignLeft,
                 canvas_.shortened(row.label, level_), typeOf(row),
                 row.style == Row::Heading ? theme.colour(Ink::Blue) : theme.text());
    forEachCell(area.right(), area.top(), rowHeight_, [&](int column, const QRectF& cell) {
      canvas_.text(cell, alignmentOf(column), row.cells.value(column), typeOf(row), theme.text());
    });
    canvas_.painted.hotspots.push_back({area, row.tip});
  }

  Canvas& canvas_;
  const Chart& chart_;
  double rowHeight_;
  int pixels_;
  int level_ = 0;  // to which names are shortened
  std::vector<double> widths_;
  double gap_ = 0;
  double labelWidth_ = 0;
  double textWidth_ = 0;
  double width_ = 0;
};

}  // namespace

void layOutRows(Canvas& canvas, const QRectF& area, int arrangement) {
  const Chart& chart = canvas.chart;
  const int count = sizeOf(chart.rows);
  const int blocks = arrangement + 1;
  const double top = area.top() + (chart.columns.empty() ? roomAbove(chart) : lineHeight + 5);
  const double space = area.bottom() - top - roomBelow(chart);
  const int tallest = std::clamp(static_cast<int>(space / leastRowHeight), 1, (count + blocks - 1) / blocks);
  const int shown = canvas.painted.visibleRows = std::min(count, tallest * blocks);
  if (shown < count || space < leastRowHeight) canvas.fits = false;
  if (!canvas.fits && canvas.painter == nullptr) return;

  const double tallestRow = canvas.viewport.medium == Viewport::Page ? 110 : 56;
  const double width = (area.width() + blockGap) / blocks;
  RowLayout layout(canvas, width - blockGap,
                   std::min(chart.panels.empty() ? 30.0 : tallestRow, space / tallest));
  const int first = std::clamp(canvas.viewport.firstRow, 0, count - shown);
  for (int block = 0; block * tallest < shown; ++block)
    layout.paint({area.left() + block * width, top}, first + block * tallest,
                 first + std::min(shown, (block + 1) * tallest));
}

}  // namespace rinkside
