#include "app/charts/views/outlook.h"
#include "app/text/league_words.h"

namespace rinkside {
namespace {

struct Tally {
  Column column;
  int Record::* count;
};

std::vector<Tally> tallies() {
  const auto tally = [](const char* key, const QString& title, const QString& tip, int Record::* count) {
    return Tally{{key, title, Format::Count, 0, tip}, count};
  };
  return {
      tally("games", Tr::tr("GP"), Tr::tr("Games played"), &Record::games),
      tally("wins", Tr::tr("W"), Tr::tr("Wins"), &Record::wins),
      tally("losses", Tr::tr("L"), Tr::tr("Losses"), &Record::losses),
      tally("ot_losses", Tr::tr("OTL"), Tr::tr("Losses in overtime or a shoot-out"), &Record::overtimeLosses),
      tally("ties", Tr::tr("T"), Tr::tr("Ties"), &Record::ties),
      tally("points", Tr::tr("PTS"), Tr::tr("Points"), &Record::points),
      tally("regulation_wins", Tr::tr("RW"), Tr::tr("Regulation wins"), &Record::regulationWins),
      tally("regulation_ot_wins", Tr::tr("ROW"), Tr::tr("Regulation and overtime wins"),
            &Record::regulationOvertimeWins),
      tally("goals_for", Tr::tr("GF"), Tr::tr("Goals for"), &Record::goalsFor),
      tally("goals_against", Tr::tr("GA"), Tr::tr("Goals against"), &Record::goalsAgainst)};
}

QString tieText(const std::vector<TieBreak>& ties, const Season& season, const DataSet& data) {
  QStringList lines;
  for (const auto& [rival, ahead, by] : ties) {
    const QString name = toText(data.teams[season.teams[rival]]);
    lines << (!by ? Tr::tr("Level with %1 on every tie-break").arg(name)
                  : (ahead ? Tr::tr("Ahead of %1 on %2") : Tr::tr("Behind %1 on %2"))
                        .arg(name, criterionText(*by)));
  }
  return lines.join(u'\n');
}

Table fullTable(const Season& season, const DataSet& data, const std::vector<StandingsRow>& standings,
                std::span<const int> order) {
  std::vector<Column> columns{{"season", Tr::tr("Season"), Format::Year},
                              {"team", Tr::tr("Team")},
                              {"conference", Tr::tr("Conference")},
                              {"division", Tr::tr("Division")}};
  const std::vector<Tally> all = tallies();
  for (const Tally& tally : all) columns.push_back(tally.column);
  columns.insert(columns.end(), {{"division_rank", Tr::tr("In division"), Format::Count},
                                 {"league_rank", Tr::tr("In league"), Format::Count},
                                 {"playoffs", Tr::tr("Playoffs"), Format::Count}});
  std::vector<Table::Row> rows;
  for (const int team : order) {
    const Season::Group& division = season.divisions[season.divisionOf[team]];
    Table::Row& row =
        rows.emplace_back(Table::Row{data.seasons[season.index], toText(data.teams[season.teams[team]]),
                                     toText(division.conference), toText(division.name)});
    for (const Tally& tally : all) row << standings[team].record.*tally.count;
    row << standings[team].divisionRank << standings[team].leagueRank << (standings[team].inPlayoffs ? 1 : 0);
  }
  return Table::of(std::move(columns), std::move(rows));
}

Chart leagueTable(const Scene& scene) {
  const DataSet& data = *scene.prepared->forTable;
  const Season season(scene.prepared->competition, data, chosenPeriod(scene));
  if (season.fixtures.empty()) throw InputError(Tr::tr("There are no regular-season games."));
  const std::vector<StandingsRow> standings = standingsOf(season, data);
  std::vector<int> order = season.allTeams();
  std::ranges::sort(order, {}, [&](int team) { return standings[team].leagueRank; });
  Chart chart{.title = Tr::tr("Standings, %1").arg(seasonName(data.seasons[season.index])),
              .subtitle = Tr::tr("Rules: %1, with %2. An asterisk marks a place decided by a tie-break.")
                              .arg(leagueTitle(scene.project.data.league),
                                   pointsText(season.era.points, data.overtimeKnown)),
              .caption = (scheduleWarning(season) + u' ' + doubtsText(scene, season)).trimmed(),
              .table = fullTable(season, data, standings, order)};

  if (!season.era.order.empty() && season.era.order.front() != Criterion::Points)
    chart.subtitle += u' ' + Tr::tr("Teams are ranked by %1.").arg(criterionText(season.era.order.front()));
  // Columns that a league never uses are left out.
  std::vector<Tally> shown = tallies();
  std::erase_if(shown, [&](const Tally& tally) {
    const bool overtime = tally.count == &Record::overtimeLosses || tally.count == &Record::regulationWins ||
                          tally.count == &Record::regulationOvertimeWins;
    return (overtime && !data.overtimeKnown) ||
           (tally.count == &Record::ties &&
            std::ranges::none_of(standings, [](const StandingsRow& row) { return row.record.ties > 0; }));
  });
  for (const Tally& tally : shown) chart.columns.push_back(tally.column);
  if (season.era.playoffs != PlayoffFormat::None)
    chart.columns.push_back(
        {"playoffs", Tr::tr("Playoffs"), Format::Text, 0, Tr::tr("If the season ended now")});

  const bool grouped = season.divisions.size() > 1 && scene.text("table-grouping") == u"division";
  if (grouped)
    std::ranges::sort(order, {}, [&](int team) {
      return std::pair(season.divisionOf[team], standings[team].divisionRank);
    });
  for (const int team : order) {
    const StandingsRow& own = standings[team];
    if (grouped && own.divisionRank == 1)
      chart.rows.push_back({divisionTitle(season.divisions[season.divisionOf[team]]), Row::Heading});
    Row& row = chart.rows.emplace_back(Row{
        .label = QStringLiteral("%1  %2")
                     .arg(grouped ? own.divisionRank : own.leagueRank)
                     .arg(toText(data.teams[season.teams[team]])),
        .tip = own.record.games == 0 ? QString()
                                     : tieText(grouped ? own.divisionTies : own.leagueTies, season, data)});
    row.name = toText(data.teams[season.teams[team]]);
    if (!row.tip.isEmpty()) row.label += " *";
    for (const Tally& tally : shown) row.cells << countText(own.record.*tally.count);
    if (own.inPlayoffs && own.record.games > 0)
      row.cells << (own.wildCard ? Tr::tr("Wild card") : Tr::tr("In"));
  }
  return chart;
}

}  // namespace

Views leagueTableViews() {
  return {
      {.id = "table",
       .page = Page::Standings,
       .title = Tr::tr("League table"),
       .build = leagueTable,
       .controls = [](const Scene& scene) { return Controls{seasonControl(scene), groupingControl(true)}; },
       .usesFit = false}};
}

}  // namespace rinkside
