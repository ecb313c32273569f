#include "app/charts/views/parts.h"

#include <QColor>
#include <numeric>

#include "engine/results/skills.h"

namespace rinkside {
namespace {

std::pair<Format, int> formatOf(const Axis& axis) {
  if (axis.scale == Scale::Percent) return {Format::Percent, 1};
  return axis.scale == Scale::Points ? std::pair(Format::SignedPoints, 1) : std::pair(Format::Number, 2);
}

}  // namespace

Ink inkOf(int series) {
  return static_cast<Ink::Name>(series % Ink::Strong);
}

Ink inkOf(Outcome outcome) {
  return std::array{Ink::Orange, Ink::Green, Ink::Blue}[outcome];
}

QString outcomeTitle(DataKind kind, Outcome outcome) {
  if (outcome == Draw) return kind == DataKind::Fights ? Tr::tr("Draw") : Tr::tr("Level after regulation");
  if (kind == DataKind::Fights) return outcome == Away ? Tr::tr("Away win") : Tr::tr("Home win");
  return outcome == Away ? Tr::tr("Away win in regulation") : Tr::tr("Home win in regulation");
}

QString rangeText(Interval interval, Format format, int decimals) {
  return Tr::tr("%1 to %2")
      .arg(formatted(interval.low, format, decimals), formatted(interval.high, format, decimals));
}

QString marginText(const WithError& figure, Format format, int decimals) {
  return QStringLiteral("%1 ± %2").arg(
      formatted(figure.value, format, decimals),
      formatted(2 * figure.error, format == Format::Signed ? Format::Number : format, decimals));
}

QString estimateText(const Estimate& estimate, Format format, int decimals) {
  return Tr::tr("%1 (95% interval %2)")
      .arg(formatted(estimate.mean, format, decimals), rangeText(estimate.outer, format, decimals));
}

Dot intervalDot(const Estimate& estimate, double position, bool upright, const QString& tip, Ink ink) {
  return {.at = upright ? QPointF(position, estimate.mean) : QPointF(estimate.mean, position),
          .ink = ink,
          .inner = estimate.inner,
          .outer = estimate.outer,
          .upright = upright,
          .tip = tip};
}

Box bar(double from, double to, double height, const QString& tip, Ink ink) {
  return {.area = {from, 0, to - from, height}, .ink = ink, .tip = tip};
}

Axis seasonAxis() {
  return {Tr::tr("Season"), Scale::Season};
}

Axis openEndedAxis(const QString& title, int count) {
  Axis axis{title};
  for (int value = 0; value < count; ++value)
    axis.ticks.push_back(
        {1.0 * value, countText(value) + (value + 1 == count ? QStringLiteral("+") : QString())});
  return axis;
}

Control nameControl(const char* id, const QString& label, const std::vector<std::string>& names,
                    int standard) {
  Control control{id, label};
  for (const std::string& name : names) control.choices.push_back({toText(name), toText(name)});
  if (standard < sizeOf(names)) control.standard = toText(names[standard]);
  return control;
}

int indexOfName(const QString& name, const std::vector<std::string>& names) {
  return static_cast<int>(std::ranges::find(names, name.toStdString()) - names.begin());
}

Control seasonControl(const Scene& scene, std::vector<Choice> first) {
  const std::vector<int>& seasons = scene.data().seasons;
  for (const int year : std::vector(seasons.rbegin(), seasons.rend()))
    first.push_back({QString::number(year), seasonName(year)});
  return {"season", Tr::tr("Season"), Control::List, std::move(first)};
}

Controls periodControls(const Scene& scene) {
  if (!scene.fit || !scene.model().spec.has("exchangeable")) return {};
  return {seasonControl(scene, {{QStringLiteral("career"), Tr::tr("Average of all")},
                                {QStringLiteral("pooled"), Tr::tr("All, pooled")}})};
}

int chosenPeriod(const Scene& scene) {
  if (scene.text("season") == u"pooled") return pooledSeasons;
  const std::vector<int>& seasons = scene.data().seasons;
  const auto found =
      std::ranges::find(seasons, scene.text("season"), [](int year) { return QString::number(year); });
  return found == seasons.end() ? wholeCareer : static_cast<int>(found - seasons.begin());
}

QString periodText(const Scene& scene) {
  if (!scene.model().spec.has("exchangeable")) return Tr::tr("all seasons");
  const int period = chosenPeriod(scene);
  if (period >= 0) return seasonName(scene.data().seasons[period]);
  return period == wholeCareer ? Tr::tr("averaged over seasons") : Tr::tr("seasons pooled");
}

std::vector<Ink> teamInks(const Scene& scene) {
  std::vector<Ink> inks;
  for (const TeamStyle& style :
       stylesOf(scene.data().teams, scene.project.data.league, scene.project.teamStyles)) {
    const QColor colour(style.colour);
    inks.push_back(colour.isValid() ? Ink(Ink::Own, colour.rgb()) : Ink::Blue);
  }
  return inks;
}

void addPull(QPointF raw, double estimate, const QString& tip, Panel& panel) {
  panel.lines.push_back({{raw, {estimate, raw.y()}}, Ink::Orange, Stroke::Arrow});
  panel.dots.push_back({.at = raw, .ink = Ink::Orange, .shape = Shape::Diamond, .tip = tip});
}

void markTruth(QPointF at, Panel& panel, Chart& chart) {
  const QString title = Tr::tr("Truth");
  panel.dots.push_back({.at = at,
                        .ink = Ink::Green,
                        .shape = Shape::Diamond,
                        .tip = Tr::tr("%1: %2").arg(title, significantText(at.x()))});
  if (!std::ranges::contains(chart.legend, title, &Key::text))
    chart.legend.push_back({title, Ink::Green, Key::Diamond});
}

std::vector<int> orderedBy(const Scene& scene, std::span<const double> values, const QStringList& labels) {
  QHash<QString, int> indices;
  for (int index = 0; index < labels.size(); ++index) indices.insert(labels[index], index);
  std::vector<int> order;
  for (const QString& label : scene.heldRows) {
    if (indices.contains(label)) order.push_back(indices.take(label));
  }
  if (!order.empty()) return order;
  order.resize(values.size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return values[index]; });
  return order;
}

void addForest(const Forest& forest, const std::vector<int>& order, Chart& chart) {
  std::vector<Column> columns{{"name", forest.rowTitle}};
  std::vector<Table::Row> rows;
  for (const int index : order) {
    chart.rows.push_back({forest.labels[index]});
    rows.push_back({forest.labels[index]});
  }
  for (const Forest::Measure& measure : forest.measures) {
    const auto [format, decimals] = formatOf(measure.axis);
    Panel& panel = chart.panels.emplace_back(
        Panel{.title = forest.measures.size() > 1 ? measure.title : QString(), .x = measure.axis});
    if (measure.reference) panel.rules.push_back({Qt::Vertical, *measure.reference});
    columns.insert(columns.end(), {{measure.key, measure.title, format, decimals},
                                   {measure.key + QByteArray("_low"), Tr::tr("95% from"), format, decimals},
                                   {measure.key + QByteArray("_high"), Tr::tr("95% to"), format, decimals}});
    for (int row = 0; row < sizeOf(order); ++row) {
      const Estimate& estimate = measure.estimates[order[row]];
      const QString tip = forest.labels[order[row]] + u'\n' +
                          Tr::tr("%1: %2").arg(measure.title, estimateText(estimate, format, decimals + 1));
      panel.dots.push_back(intervalDot(estimate, row, false, tip, inkOf(sizeOf(chart.panels) - 1)));
      rows[row] << estimate.mean << estimate.outer.low << estimate.outer.high;
    }
    for (int row = 0; row < sizeOf(order) && !measure.truths.empty(); ++row)
      markTruth({measure.truths[order[row]], 1.0 * row}, panel, chart);
  }
  chart.sharedX = std::ranges::all_of(forest.measures, [&](const Forest::Measure& own) {
    return own.axis.title == forest.measures.front().axis.title;
  });
  chart.table = Table::of(std::move(columns), std::move(rows));
}

Controls longListControls(bool withFewest) {
  Controls controls{{"rows",
                     {},
                     Control::List,
                     {{QStringLiteral("ends"), Tr::tr("Top and bottom 10")},
                      {QStringLiteral("top"), Tr::tr("Top 25")},
                      {QStringLiteral("all"), Tr::tr("Everyone")}}},
                    {"find", Tr::tr("Find"), Control::Search}};
  if (withFewest) controls.push_back({"fewest", Tr::tr("Fewest fights"), Control::Number, {}, 1});
  return controls;
}

std::pair<std::vector<int>, int> shortened(const Scene& scene, std::vector<int> order,
                                           const QStringList& labels) {
  constexpr int atEachEnd = 10;
  if (const std::string wanted = folded(scene.text("find").toStdString()); !wanted.empty()) {
    std::erase_if(order, [&](int index) {
      return folded(labels[index].toStdString()).find(wanted) == std::string::npos;
    });
    if (order.empty()) throw InputError(Tr::tr("No name contains “%1”.").arg(scene.text("find")));
  } else if (scene.text("rows") == u"top") {
    order.resize(std::min(sizeOf(order), 25));
  } else if (scene.text("rows") == u"ends" && sizeOf(order) >= 2 * atEachEnd) {
    order.erase(order.begin() + atEachEnd, order.end() - atEachEnd);
    return {order, labels.size() > 2LL * atEachEnd ? atEachEnd : 0};
  }
  return {order, 0};
}

}  // namespace rinkside
