#include "app/charts/views/standings_parts.h"

#include <numeric>

namespace rinkside {
namespace {

constexpr double studyMass = 0.68;

double chanceOfAtLeast(std::span<const double> chances, int count) {
  return std::reduce(chances.begin() + std::min(count, sizeOf(chances)), chances.end());
}

// As if the teams' wins were independent, which among many they nearly are.
double chanceThatSomeTeamIsAsRare(const std::vector<ReplayedWins>& teams, double rarity) {
  double none = 1;
  for (const ReplayedWins& team : teams) {
    int wins = 0;
    while (chanceOfAtLeast(team.chances, wins) > rarity) ++wins;
    none *= 1 - chanceOfAtLeast(team.chances, wins);
  }
  return 1 - none;
}

}  // namespace

Chart countHistogram(std::span<const double> chances, const QString& axisTitle, std::optional<int> actual) {
  Panel panel{.x = {axisTitle, Scale::Count}, .y = {Tr::tr("Share of simulations"), Scale::Percent, 0}};
  std::vector<Table::Row> rows;
  const int first = std::min(quantileOfCount(chances, 0.0005), actual.value_or(INT_MAX));
  const int last = std::max(quantileOfCount(chances, 0.9995), actual.value_or(0));
  for (int count = first; count <= last; ++count) {
    const double chance = count < sizeOf(chances) ? chances[count] : 0;
    panel.boxes.push_back(bar(count - 0.45, count + 0.45, chance,
                              Tr::tr("%1: %2").arg(countText(count), chanceText(chance)),
                              actual && count >= *actual ? Ink::Orange : Ink::Blue));
    rows.push_back({count, chance});
  }
  if (actual) panel.rules.push_back({Qt::Vertical, 1.0 * *actual});
  return {
      .panels = {panel},
      .table = Table::of(
          {{"count", axisTitle, Format::Count}, {"probability", Tr::tr("Chance"), Format::Chance}}, rows)};
}

void addPlaceMap(const QStringList& labels, const std::vector<std::vector<double>>& chances,
                 const std::vector<int>& order, Chart& chart) {
  const int places = sizeOf(chances.front());
  Panel panel{.x = {.title = Tr::tr("Place"), .range = Interval{0.5, places + 0.5}}};
  std::vector<Column> columns{{"name", Tr::tr("Name")}};
  for (int place = 1; place <= places; ++place) {
    panel.x.ticks.push_back({1.0 * place, countText(place)});
    columns.push_back({"place_" + QByteArray::number(place), countText(place), Format::Chance});
  }
  std::vector<Table::Row> rows;
  for (const int index : order) {
    Table::Row& cells = rows.emplace_back(Table::Row{labels[index]});
    for (int place = 1; place <= places; ++place) {
      const double chance = chances[index][place - 1];
      cells << chance;
      panel.boxes.push_back(
          {.area = {place - 0.5, sizeOf(chart.rows) - 0.5, 1, 1},
           .strength = std::sqrt(chance / 0.35),
           .text = chance < 0.005 ? QString() : numberText(100 * chance, 0),
           .tip = Tr::tr("%1, place %2: %3").arg(labels[index], countText(place), chanceText(chance))});
    }
    chart.rows.push_back({labels[index]});
  }
  chart.panels = {panel};
  chart.table = Table::of(std::move(columns), std::move(rows));
}

Chart replayChart(const Scene& scene, const std::vector<ReplayedWins>& teams) {
  QStringList labels;
  std::vector<double> means;
  for (const ReplayedWins& team : teams) {
    labels << team.team;
    means.push_back(meanOfCount(team.chances));
  }
  Chart chart{.subtitle = Tr::tr("Wins when the same schedule is replayed: median, 68% and 95% intervals"),
              .legend = {{Tr::tr("Replayed")}, {Tr::tr("Actual"), Ink::Orange, Key::Diamond}}};
  Panel panel{.x = {Tr::tr("Wins"), Scale::Count}};
  std::vector<Table::Row> rows;
  int luckiest = 0;
  for (const int index : orderedBy(scene, means, labels)) {
    const auto& [team, actual, chances] = teams[index];
    const double row = sizeOf(chart.rows);
    const double median = quantileOfCount(chances, 0.5);
    const Interval inner = highestDensityOfCount(chances, studyMass);
    const QString tip =
        Tr::tr("%1\nActual: %2\nReplayed: %3 (68% interval %4)")
            .arg(team, countText(actual), numberText(median, 0), rangeText(inner, Format::Count, 0));
    chart.rows.push_back({team});
    panel.dots.push_back({.at = {median, row},
                          .inner = inner,
                          .outer = highestDensityOfCount(chances, outerMass),
                          .tip = tip});
    panel.dots.push_back(
        {.at = {1.0 * actual, row}, .ink = Ink::Orange, .shape = Shape::Diamond, .tip = tip});
    rows.push_back(
        {team, actual, means[index], median, inner.low, inner.high, chanceOfAtLeast(chances, actual)});
    if (chanceOfAtLeast(chances, actual) < chanceOfAtLeast(teams[luckiest].chances, teams[luckiest].actual))
      luckiest = index;
  }
  const ReplayedWins& lucky = teams[luckiest];
  const double rarity = chanceOfAtLeast(lucky.chances, lucky.actual);
  chart.caption =
      Tr::tr(
          "Furthest above their replays: %1, with %2 wins against an average of %3. They won at "
          "least as many in %4 of replays.")
          .arg(lucky.team, countText(lucky.actual), numberText(means[luckiest], 1), chanceText(rarity)) +
      u' ' +
      Tr::tr(
          "But the luckiest of %1 teams is bound to stand out: in about %2 of replays, some team is that far "
          "above its own.")
          .arg(countText(sizeOf(teams)),
               oddsText(std::clamp(chanceThatSomeTeamIsAsRare(teams, rarity), 1e-9, 1 - 1e-9), 0));
  chart.panels = {panel};
  chart.table = Table::of({{"team", Tr::tr("Team")},
                           {"actual_wins", Tr::tr("Actual wins"), Format::Count},
                           {"mean_wins", Tr::tr("Mean"), Format::Number, 1},
                           {"median_wins", Tr::tr("Median"), Format::Count},
                           {"wins_low", Tr::tr("68% from"), Format::Count},
                           {"wins_high", Tr::tr("68% to"), Format::Count},
                           {"p_at_least_actual", Tr::tr("Actual or more"), Format::Chance}},
                          std::move(rows));
  return chart;
}

Chart replayHistogram(const ReplayedWins& team) {
  Chart chart = countHistogram(team.chances, Tr::tr("Wins"), team.actual);
  chart.title = Tr::tr("%1: wins if the season so far were replayed").arg(team.team);
  chart.legend = {{Tr::tr("Fewer than their actual %1").arg(countText(team.actual)), Ink::Blue, Key::Patch},
                  {Tr::tr("As many or more"), Ink::Orange, Key::Patch}};
  chart.caption =
      Tr::tr("The median replay has %1 wins. They have %2, and won at least as many in %3 of replays.")
          .arg(countText(quantileOfCount(team.chances, 0.5)), countText(team.actual),
               chanceText(chanceOfAtLeast(team.chances, team.actual)));
  return chart;
}

Table winsTable(const std::vector<ReplayedWins>& teams) {
  std::vector<Table::Row> rows;
  for (const auto& [team, actual, chances] : teams) {
    for (int wins = 0; wins < sizeOf(chances); ++wins) {
      if (chances[wins] > 0) rows.push_back({team, wins, chances[wins]});
    }
  }
  return Table::of({{"team"}, {"wins"}, {"probability"}}, std::move(rows));
}

}  // namespace rinkside
