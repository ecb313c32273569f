#include "app/charts/drawing/ticks.h"

#include <QFontMetricsF>
#include <QLocale>
#include <cmath>

#include "app/text/words.h"

namespace rinkside {
namespace {

// 1, 2, 5, 10, 20… for 0, 1, 2, 3, 4…
double roundValue(int rung) {
  const int decade = static_cast<int>(std::floor(rung / 3.0));
  return std::array{1, 2, 5}[rung - 3 * decade] * std::pow(10.0, decade);
}

std::vector<Tick> evenTicks(const Axis& axis, int coarseness) {
  const auto [low, high] = *axis.range;
  int rung = static_cast<int>(std::ceil(3 * std::log10((high - low) / 12)));
  if (axis.scale == Scale::Season || axis.scale == Scale::Count) rung = std::max(rung, 0);
  const double step = roundValue(rung + coarseness);
  const int decimals = static_cast<int>(-std::floor(std::log10(step) + 1e-9));
  std::vector<Tick> ticks;
  for (auto index = static_cast<qint64>(std::ceil(low / step - 1e-9));
       static_cast<double>(index) <= high / step + 1e-9; ++index) {
    const double at = static_cast<double>(index) * step;
    QString label = numberText(at, std::max(0, decimals));
    if (axis.scale == Scale::Percent) label = percentText(at, std::max(0, decimals - 2));
    if (axis.scale == Scale::Points) label = formatted(at, Format::SignedPoints, std::max(0, decimals - 2));
    if (axis.scale == Scale::Season) label = seasonName(static_cast<int>(std::lround(at)));
    ticks.push_back({at, label});
  }
  return ticks;
}

std::vector<Tick> logTicks(Interval range, int coarseness) {
  const int stride = coarseness == 0 ? 1 : 3 * coarseness;
  std::vector<Tick> ticks;
  for (int rung = 0; std::log10(roundValue(rung)) <= range.high; rung += stride) {
    if (const double at = std::log10(roundValue(rung)); at >= range.low)
      ticks.push_back({at, numberText(roundValue(rung), 0)});
  }
  return ticks;
}

std::vector<Tick> dateTicks(Interval range, int coarseness) {
  const int months =
      coarseness < 4 ? std::array{1, 2, 3, 6}[coarseness] : 12 * static_cast<int>(roundValue(coarseness - 4));
  const QDate first = dateOf(static_cast<Day>(range.low));
  std::vector<Tick> ticks;
  if (range.high - range.low < 70) {
    for (QDate date = first.addDays(1); dayOf(date) <= range.high;
         date = date.addDays(7LL * (coarseness + 1)))
      ticks.push_back({1.0 * dayOf(date), QLocale().toString(date, u"d MMM")});
    return ticks;
  }
  const QStringView pattern = months >= 12 ? u"yyyy" : (range.high - range.low < 340 ? u"MMM" : u"MMM yyyy");
  for (QDate date(first.year(), first.month(), 1); dayOf(date) <= range.high; date = date.addMonths(1)) {
    if (dayOf(date) < range.low || (12 * date.year() + date.month() - 1) % months != 0) continue;
    ticks.push_back({1.0 * dayOf(date), QLocale().toString(date, pattern)});
  }
  return ticks;
}

std::vector<Tick> candidate(const Axis& axis, int coarseness) {
  if (!axis.ticks.empty()) {
    std::vector<Tick> ticks;
    for (size_t index = 0; index < axis.ticks.size(); index += coarseness + 1) {
      if (axis.ticks[index].at >= axis.range->low) ticks.push_back(axis.ticks[index]);
    }
    return ticks;
  }
  if (axis.scale == Scale::Log10) return logTicks(*axis.range, coarseness);
  return axis.scale == Scale::Date ? dateTicks(*axis.range, coarseness) : evenTicks(axis, coarseness);
}

}  // namespace

std::vector<Tick> ticksFor(const Axis& axis, Qt::Orientation direction, double length,
                           const QFontMetricsF& metrics) {
  if (axis.scale == Scale::Unmarked) return {};
  const double pixelsPerUnit = length / (axis.range->high - axis.range->low);
  const double gap = axis.ticks.empty() ? 18 : 4;
  const auto apart = [&](const Tick& a, const Tick& b) {
    const double size = direction == Qt::Vertical
                            ? metrics.height()
                            : (metrics.horizontalAdvance(a.label) + metrics.horizontalAdvance(b.label)) / 2;
    return (b.at - a.at) * pixelsPerUnit - size;
  };
  std::vector<Tick> finer;
  for (int coarseness = 0;; ++coarseness) {
    std::vector<Tick> ticks = candidate(axis, coarseness);
    // One tick gives no scale, so the ends of the last set serve instead.
    if (ticks.size() < 2 && finer.size() >= 2 && apart(finer.front(), finer.back()) > 4)
      return {finer.front(), finer.back()};
    const auto crowded = [&](const Tick& a, const Tick& b) { return apart(a, b) < gap; };
    if (coarseness == 12 || std::ranges::adjacent_find(ticks, crowded) == ticks.end()) return ticks;
    finer = std::move(ticks);
  }
}

}  // namespace rinkside
