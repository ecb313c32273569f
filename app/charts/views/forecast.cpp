#include "app/charts/views/outlook.h"
#include "app/text/league_words.h"
#include "engine/league/settled.h"

namespace rinkside {
namespace {

QString projectionCaption(const Scene& scene, const Outlook& outlook) {
  const int team = outlook.teamNamed(scene.text("team"));
  const SeasonForecast::Team& own = outlook.forecast->teams[team];
  const QString points = numberText(meanOfCount(own.points), 0);
  QStringList sentences{
      outlook.hasPlayoffs()
          ? Tr::tr("%1: %2 points projected, with a %3 chance of the playoffs and %4 of the cup.")
                .arg(outlook.names[team], points, oddsText(own.playoffs), oddsText(own.cup()))
          : Tr::tr("%1: %2 points projected, with a %3 chance of finishing first.")
                .arg(outlook.names[team], points, oddsText(own.division))};
  if (outlook.withoutWhatIf)
    sentences << Tr::tr("Without the what-if, the %1 would be %2.")
                     .arg(oddsText(outlook.mainChance(own)),
                          oddsText(outlook.mainChance(outlook.withoutWhatIf->teams[team])));
  sentences << scheduleWarning(outlook.season) << doubtsText(scene, outlook.season);
  return sentences.join(u' ').simplified();
}

Chart projection(const Scene& scene) {
  const Outlook outlook(scene);
  const Season& season = outlook.season;
  const bool playoffs = outlook.hasPlayoffs();
  const int year = scene.data().seasons[season.index];
  const bool divisions = season.divisions.size() > 1;
  Chart chart{.title = year == 0 ? Tr::tr("How will the season end?")
                                 : Tr::tr("How will %1 end?").arg(seasonName(year)),
              .subtitle = Tr::tr("Projected points: mean, 50% and 95% intervals, counting %1.")
                              .arg(pointsText(season.era.points, scene.data().overtimeKnown)) +
                          u' ' + outlook.basis,
              .caption = projectionCaption(scene, outlook),
              .columns = {{"now", Tr::tr("Now"), Format::Count, 0, Tr::tr("Points so far")},
                          {"final", Tr::tr("Final"), Format::Count, 0, Tr::tr("Projected points")}},
              .table = outlook.table(),
              .whatIf = outlook.whatIf};
  if (playoffs)
    chart.columns.push_back(
        {"playoffs", Tr::tr("Playoffs"), Format::Odds, 0, Tr::tr("The chance of reaching the playoffs")});
  chart.columns.push_back({"first", divisions ? Tr::tr("Division") : Tr::tr("First"), Format::Odds, 0,
                           Tr::tr("The chance of finishing first")});
  if (playoffs)
    chart.columns.push_back(
        {"cup", Tr::tr("Cup"), Format::Odds, 0, Tr::tr("The chance of winning the playoffs")});
  // It follows the chance that it is about.
  const int changeAt = playoffs && outlook.forecast->tableIsFinal ? 5 : 3;
  if (outlook.withoutWhatIf)
    chart.columns.insert(chart.columns.begin() + changeAt,
                         {"change", Tr::tr("Change"), Format::SignedPoints, 0,
                          Tr::tr("What the what-if does to the chance on its left, in percentage points")});

  Panel panel{.x = {Tr::tr("Points"), Scale::Count}};
  for (const int team : outlook.ordered(scene)) {
    const SeasonForecast::Team& own = outlook.forecast->teams[team];
    const Estimate points = outlook.pointsOf(team);
    Row& row = outlook.addRow(scene, team, chart);
    panel.dots.push_back(
        intervalDot(points, sizeOf(chart.rows) - 1, false,
                    Tr::tr("%1: %2").arg(outlook.names[team], estimateText(points, Format::Number, 0)),
                    outlook.inks[team]));
    row.cells << countText(outlook.now[team].record.points) << numberText(points.mean, 0);
    if (playoffs) row.cells << oddsText(own.playoffs);
    row.cells << oddsText(own.division);
    if (playoffs) row.cells << oddsText(own.cup());
    if (outlook.withoutWhatIf)
      row.cells.insert(changeAt, formatted(outlook.mainChance(own) -
                                               outlook.mainChance(outlook.withoutWhatIf->teams[team]),
                                           Format::SignedPoints, 1));
  }
  chart.panels = {panel};
  return chart;
}

Chart places(const Scene& scene) {
  const Outlook outlook(scene);
  std::vector<std::vector<double>> chances;
  for (const SeasonForecast::Team& team : outlook.forecast->teams) chances.push_back(team.leaguePlace);
  const auto best =
      std::ranges::max_element(chances, {}, [](const std::vector<double>& own) { return own.front(); }) -
      chances.begin();
  Chart chart{
      .title = Tr::tr("Where will each team finish?"),
      .subtitle = Tr::tr("Percent chance of each place in the league.") + u' ' + outlook.basis,
      .caption = Tr::tr("The likeliest to finish first: %1, at %2.")
                     .arg(outlook.names[best], oddsText(chanceOfPlaces(outlook.forecast->teams[best], 0, 0))),
      .whatIf = outlook.whatIf};
  addPlaceMap(outlook.names, chances, orderedBy(scene, outlook.merit(), outlook.names), chart);
  return chart;
}

// Splits each bar by whether the team gets in, and adds the chance of that below.
void addCutLine(const Outlook& outlook, int team, Chart& chart) {
  const SeasonForecast::Team& own = outlook.forecast->teams[team];
  Panel cut{
      .x = chart.panels[0].x,
      .y = {.title = Tr::tr("Chance of getting in"), .scale = Scale::Percent, .range = Interval{0, 1.04}},
      .lines = {{{}, Ink::Strong}}};
  std::vector<Table::Row> rows;
  for (Box& all : std::exchange(chart.panels[0].boxes, {})) {
    const int points = qRound(all.area.center().x());
    const double in = points < sizeOf(own.pointsAndPlayoffs) ? own.pointsAndPlayoffs[points] : 0;
    rows.push_back({points, all.area.height()});
    if (all.area.height() * outlook.forecast->seasons >= Outlook::leastSeasonsPerTotal) {
      const double chance = in / all.area.height();
      cut.lines[0].points.append({1.0 * points, chance});
      cut.dots.push_back({.at = cut.lines[0].points.back(),
                          .ink = Ink::Strong,
                          .shape = Shape::Speck,
                          .tip = Tr::tr("With %1 points: %2").arg(countText(points), chanceText(chance))});
      rows.back() << chance;
    }
    all.ink = Ink::Faint;
    chart.panels[0].boxes.insert(chart.panels[0].boxes.end(), {all, bar(all.area.left(), all.area.right(), in,
                                                                        all.tip, outlook.inks[team])});
  }
  chart.legend = {{Tr::tr("In the playoffs"), outlook.inks[team], Key::Patch},
                  {Tr::tr("Out"), Ink::Faint, Key::Patch}};
  const std::optional<int> even = outlook.pointsToGetIn(team, 0.5);
  const std::optional<int> safe = outlook.pointsToGetIn(team, 0.95);
  if (even && !cut.dots.empty() && *even > cut.dots.front().at.x()) {
    for (Panel* panel : {chart.panels.data(), &cut}) panel->rules.push_back({Qt::Vertical, *even - 0.5});
    chart.subtitle.prepend(
        Tr::tr("The line is the cut: from %1 points, they are likelier in than out.").arg(countText(*even)) +
        u' ');
    if (safe)
      chart.caption += u' ' + Tr::tr("With %1 they get in at least 95% of the time.").arg(countText(*safe));
  }
  chart.panels.push_back(std::move(cut));
  chart.panelsAcross = 1;
  chart.sharedX = true;
  std::vector<Column> columns = chart.table.columns;
  columns.push_back({"p_playoffs", Tr::tr("Chance of getting in"), Format::Chance});
  chart.table = Table::of(std::move(columns), std::move(rows));
}

Chart onePoints(const Scene& scene) {
  const Outlook outlook(scene);
  const int team = outlook.teamNamed(scene.text("team"));
  const SeasonForecast::Team& own = outlook.forecast->teams[team];
  Chart chart = countHistogram(own.points, Tr::tr("Final points"), std::nullopt);
  chart.title = Tr::tr("%1: points at the end of the season").arg(outlook.names[team]);
  chart.subtitle = outlook.basis;
  chart.whatIf = outlook.whatIf;
  chart.caption =
      Tr::tr("They have %1 points now. The median season ends on %2, and 95% end on %3.")
          .arg(countText(outlook.now[team].record.points), numberText(outlook.pointsOf(team).median, 0),
               rangeText(outlook.pointsOf(team).outer, Format::Count, 0));
  if (!outlook.hasPlayoffs() || outlook.remaining == 0) return chart;
  addCutLine(outlook, team, chart);
  QString chance = Tr::tr("Playoff chance: %1.").arg(oddsText(own.playoffs));
  if (outlook.withoutWhatIf)
    chance = Tr::tr("Playoff chance: %1, against %2 without the what-if.")
                 .arg(oddsText(own.playoffs), oddsText(outlook.withoutWhatIf->teams[team].playoffs));
  chart.subtitle.prepend(chance + u' ');
  return chart;
}

Chart replayed(const Scene& scene) {
  const Outlook outlook(scene, SimulatedGames::Played);
  Chart chart = replayChart(scene, outlook.wins());
  chart.title = Tr::tr("Hot start or luck? The games of %1, played again")
                    .arg(seasonName(scene.data().seasons[outlook.season.index]));
  return chart;
}

Chart oneReplayed(const Scene& scene) {
  const Outlook outlook(scene, SimulatedGames::Played);
  return replayHistogram(outlook.wins()[outlook.teamNamed(scene.text("team"))]);
}

}  // namespace

Views forecastViews() {
  return {{"forecast", Page::Standings, Tr::tr("Forecast"), projection, teamAndGroupingControls},
          {"places", Page::Standings, Tr::tr("Finishing places"), places},
          {"forecast-team", Page::Standings, Tr::tr("One team's points"), onePoints, seasonTeamControls}};
}

Views replayViews() {
  return {{"replay", Page::Standings, Tr::tr("Season replayed"), replayed},
          {"replay-team", Page::Standings, Tr::tr("One team replayed"), oneReplayed, seasonTeamControls}};
}

}  // namespace rinkside
