#include "app/charts/views/outlook.h"
#include "engine/league/settled.h"

namespace rinkside {
namespace {

struct RaceColumn {
  Column column;
  std::function<QVariant(int team)> valueOf;
};

std::vector<RaceColumn> raceColumns(const Scene& scene, const Outlook& outlook) {
  const Season& season = outlook.season;
  const std::vector<SeasonForecast::Team>& teams = outlook.forecast->teams;
  std::vector<RaceColumn> all{{{"games", Tr::tr("GP"), Format::Count, 0, Tr::tr("Games played")},
                               [&](int team) { return outlook.now[team].record.games; }},
                              {{"points", Tr::tr("PTS"), Format::Count, 0, Tr::tr("Points so far")},
                               [&](int team) { return outlook.now[team].record.points; }}};
  const auto addChance = [&](const char* key, const QString& title, const QString& tip,
                             double SeasonForecast::Team::* chance) {
    all.push_back(
        {{key, title, Format::Odds, 0, tip}, [&teams, chance](int team) { return teams[team].*chance; }});
  };
  const auto addPlaces = [&](const QByteArray& key, const QString& title, const QString& tip, int first,
                             int last) {
    all.push_back({{key, title, Format::Odds, 0, tip}, [&teams, first, last](int team) {
                     return chanceOfPlaces(teams[team], first - 1, last - 1);
                   }});
  };
  if (outlook.hasPlayoffs())
    addChance("p_playoffs", Tr::tr("Playoffs"), Tr::tr("The chance of reaching the playoffs"),
              &SeasonForecast::Team::playoffs);
  if (season.divisions.size() > 1)
    addChance("p_division", Tr::tr("Division"), Tr::tr("The chance of finishing first in the division"),
              &SeasonForecast::Team::division);
  if (season.era.playoffs == PlayoffFormat::WildCard)
    addChance("p_wild_card", Tr::tr("Wild card"), Tr::tr("The chance of getting in as a wild card"),
              &SeasonForecast::Team::wildCard);
  addPlaces("p_first", Tr::tr("First"), Tr::tr("The chance of finishing first in the league"), 1, 1);
  for (const auto& [name, first, last] : season.era.zones) {
    addPlaces("p_places_" + QByteArray::number(first) + '_' + QByteArray::number(last), toText(name),
              Tr::tr("The chance of finishing from place %1 to place %2").arg(first).arg(last), first, last);
  }
  addPlaces("p_last", Tr::tr("Last"), Tr::tr("The chance of finishing last in the league"),
            season.teamCount(), season.teamCount());
  if (outlook.remaining > 0) {
    all.push_back(
        {{"schedule", Tr::tr("Schedule"), Format::Percent, 1,
          Tr::tr("The share of its remaining games that an average team would win, so lower is harder")},
         [ease = easeOfSchedules(outlook, scene.posterior(200))](int team) {
           return ease[team] ? *ease[team] : QVariant();
         }});
  }
  return all;
}

Chart race(const Scene& scene) {
  const Outlook outlook(scene);
  const std::vector<RaceColumn> columns = raceColumns(scene, outlook);
  Chart chart{
      .title = Tr::tr("The race"),
      .subtitle = Tr::tr("A chance is 100% or 0% only when no results can change it.") + u' ' + outlook.basis,
      .whatIf = outlook.whatIf};
  std::vector<Column> all{{"team", Tr::tr("Team")}};
  for (const RaceColumn& own : columns) chart.columns.push_back(all.emplace_back(own.column));
  std::vector<Table::Row> rows;
  QStringList in;
  QStringList out;
  for (const int team : outlook.ordered(scene)) {
    Row& row = outlook.addRow(scene, team, chart);
    rows.push_back({row.label});
    for (const auto& [column, valueOf] : columns)
      row.cells << formatted(rows.back().emplace_back(valueOf(team)), column.format, column.decimals);
    const double playoffs = outlook.forecast->teams[team].playoffs;
    if (outlook.hasPlayoffs() && (playoffs == 0 || playoffs == 1)) (playoffs == 1 ? in : out) << row.label;
  }
  QStringList sentences;
  if (!in.isEmpty()) sentences << Tr::tr("Clinched: %1.").arg(shortList(in));
  if (!out.isEmpty()) sentences << Tr::tr("Eliminated: %1.").arg(shortList(out));
  if (sentences.isEmpty() && outlook.hasPlayoffs())
    sentences << Tr::tr("Nobody has clinched a place or been eliminated.");
  chart.caption = sentences.join(u' ');
  chart.table = Table::of(std::move(all), std::move(rows));
  return chart;
}

// One row for each game, with a bar that the two sides share.
class GameBars {
 public:
  GameBars(const Outlook& outlook, Chart& chart) : outlook_(outlook), chart_(chart) {
    chart.panels = {{.x = {.title = Tr::tr("Chance of winning: visitors on the left, hosts on the right"),
                           .scale = Scale::Percent,
                           .range = Interval{0, 1}}}};
    chart.whatIf = outlook.whatIf;
  }

  Row& add(int away, int home, double awayWin, double homeWin) {
    const double top = sizeOf(chart_.rows) - 0.38;
    for (const auto& [team, left, chance] : {std::tuple(away, 0.0, awayWin), {home, 1 - homeWin, homeWin}}) {
      const Ink ink = team == away && outlook_.inks[team] == Ink::Blue ? Ink::Orange : outlook_.inks[team];
      const QString text = outlook_.names[team] + u' ' + oddsText(chance, 0);
      // The visitors are paler, so that two teams of one colour stay apart.
      chart_.panels[0].boxes.push_back({{left, top, chance, 0.76},
                                        ink,
                                        team == away ? 0.45 : 1,
                                        text,
                                        text,
                                        chance > 0.15 ? oddsText(chance, 0) : QString()});
    }
    return chart_.rows.emplace_back(Row{Tr::tr("%1 at %2").arg(outlook_.names[away], outlook_.names[home])});
  }

 private:
  const Outlook& outlook_;
  Chart& chart_;
};

Chart nextPlayoffGames(const Outlook& outlook) {
  Chart chart{.title = Tr::tr("The next game of each series"),
              .subtitle = Tr::tr("Overtime included"),
              .columns = {{"game", Tr::tr("Game"), Format::Count},
                          {"series", Tr::tr("Series"), Format::Text, 0,
                           Tr::tr("Wins so far, with the visitors' first")}}};
  GameBars bars(outlook, chart);
  std::vector<Table::Row> rows;
  for (const Pairing& pairing : outlook.forecast->pairings) {
    const SeriesState& state = pairing.state;
    if (state.decided()) continue;
    const int game = state.wins + state.losses;
    const bool atHome = hostIsAtHome(game, state.length);
    const auto [away, home] =
        atHome ? std::pair(pairing.visitor, pairing.host) : std::pair(pairing.host, pairing.visitor);
    const double homeWin = atHome ? outlook.nextGameChance(pairing) : 1 - outlook.nextGameChance(pairing);
    bars.add(away, home, 1 - homeWin, homeWin).cells = {countText(game + 1),
                                                        QStringLiteral("%1–%2")
                                                            .arg(atHome ? state.losses : state.wins)
                                                            .arg(atHome ? state.wins : state.losses)};
    rows.push_back({outlook.names[away], outlook.names[home], game + 1, homeWin});
  }
  if (rows.empty()) throw InputError(Tr::tr("No games remain."));
  chart.table = Table::of({{"away_team", Tr::tr("Away team")},
                           {"home_team", Tr::tr("Home team")},
                           chart.columns[0],
                           {"p_home_win", Tr::tr("Home win"), Format::Odds}},
                          std::move(rows));
  return chart;
}

Chart nextGames(const Scene& scene) {
  const Outlook outlook(scene);
  if (outlook.remaining == 0) return nextPlayoffGames(outlook);
  const int team = outlook.teamNamed(scene.text("team"));
  const auto dayOfGame = [&](const SeasonForecast::Stakes& stakes) {
    return scene.data().meetings[outlook.season.fixtures[stakes.fixture].game].day;
  };
  std::vector<SeasonForecast::Stakes> games =
      stakesOf(outlook, scene.posterior(), scene.project.publishedOvertime);
  // A postponed game may still be listed under its old date.
  const Day last = lastResultIn(scene.data());
  if (!games.empty() && dayOfGame(games.back()) >= last)
    std::erase_if(games, [&](const auto& stakes) { return dayOfGame(stakes) < last; });
  if (games.empty()) throw InputError(Tr::tr("The schedule lists no games to come."));
  const Day day = dayOfGame(games.front());
  const bool oneDay = scene.text("days") == u"one" && day != noDay;
  if (oneDay) std::erase_if(games, [&](const auto& stakes) { return dayOfGame(stakes) != day; });

  const std::vector<Column> columns{
      {"date", Tr::tr("Date")},
      {"p_overtime", Tr::tr("Level"), Format::Percent, 0,
       Tr::tr("The chance of a level score after regulation")},
      {"swing", Tr::tr("Matters"), Format::SignedPoints, 1,
       Tr::tr("The playoff chance of %1 after a home win less after an away win, in percentage points. It is "
              "blank where simulation noise could explain it")
           .arg(outlook.names[team])},
      {"p_home_win", Tr::tr("Home win"), Format::Percent},
      {"away_team", Tr::tr("Away team")},
      {"home_team", Tr::tr("Home team")}};
  const int firstShown = oneDay ? 1 : 0;
  Chart chart{.title = oneDay ? Tr::tr("The games of %1").arg(QLocale().toString(dateOf(day), u"dddd d MMMM"))
                              : Tr::tr("The next games"),
              .subtitle = Tr::tr("Each side's chance of winning, overtime and shoot-outs included."),
              .columns = {columns.begin() + firstShown, columns.begin() + (outlook.hasPlayoffs() ? 3 : 2)}};
  GameBars bars(outlook, chart);
  std::vector<Table::Row> rows;
  const double noise = outlook.swingNoise(team);
  double largest = noise;
  if (outlook.hasPlayoffs())
    chart.caption =
        Tr::tr("None of these games moves the playoff chance of %1 by more than simulation noise.")
            .arg(outlook.names[team]);
  for (const SeasonForecast::Stakes& stakes : games) {
    const Season::Fixture& fixture = outlook.season.fixtures[stakes.fixture];
    const double swing = stakes.playoffsIfHome[team] - stakes.playoffsIfAway[team];
    rows.push_back({isoDate(dayOfGame(stakes)), stakes.pastRegulation, swing, stakes.homeWin,
                    outlook.names[fixture.away], outlook.names[fixture.home]});
    Row& row = bars.add(fixture.away, fixture.home, stakes.awayWin, stakes.homeWin);
    if (fixture.away == team || fixture.home == team) row.style = Row::Marked;
    row.cells = QStringList{dayText(dayOfGame(stakes)), percentText(stakes.pastRegulation),
                            std::abs(swing) > noise ? formatted(swing, Format::SignedPoints, 1) : QString()}
                    .mid(firstShown, sizeOf(chart.columns));
    if (!(std::abs(swing) > largest)) continue;
    largest = std::abs(swing);
    chart.caption = Tr::tr(
                        "The game that matters most to %1 is %2: their playoff chance is %3 after a home win "
                        "and %4 after an away win.")
                        .arg(outlook.names[team], row.label, chanceText(stakes.playoffsIfHome[team]),
                             chanceText(stakes.playoffsIfAway[team]));
  }
  chart.table = Table::of(columns, std::move(rows));
  return chart;
}

Controls nextGamesControls(const Scene& scene) {
  return {seasonTeamControl(scene),
          {"days",
           {},
           Control::List,
           {{QStringLiteral("one"), Tr::tr("The next day")},
            {QStringLiteral("several"), Tr::tr("The next few days")}}}};
}

}  // namespace

Views raceViews() {
  return {{"race", Page::Standings, Tr::tr("The race"), race, teamAndGroupingControls},
          {"next-games", Page::Standings, Tr::tr("Tonight's games"), nextGames, nextGamesControls}};
}

}  // namespace rinkside
