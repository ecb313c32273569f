#include "app/charts/views/outlook.h"

#include "app/charts/views/parts.h"

namespace rinkside {
namespace {

bool isGrouped(const Scene& scene, const Season& season) {
  return season.divisions.size() > 1 && scene.text("grouping") == u"division";
}

// One by one or, where a team is in many, as its record in them.
QStringList pinTexts(const DataSet& data, std::map<int, Result> pins) {
  constexpr int mostSingly = 3;
  QStringList texts;
  while (sizeOf(pins) > mostSingly || (!texts.isEmpty() && pins.size() > 1)) {
    std::vector<int> counts(data.teams.size());
    for (const auto& [row, result] : pins) {
      for (const Outcome side : sides) ++counts[data.meetings[row].team(side)];
    }
    const auto team = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    if (counts[team] < 2) break;
    Record record;
    std::vector<Day> days;
    std::erase_if(pins, [&](const auto& pin) {
      const Meeting& game = data.meetings[pin.first];
      if (game.awayTeam != team && game.homeTeam != team) return false;
      record += homeRecord(game.homeTeam == team ? pin.second : mirrored(pin.second), {});
      days.push_back(game.day);
      return true;
    });
    QString text = Tr::tr("%1 go %2-%3-%4 in %5 games")
                       .arg(toText(data.teams[team]))
                       .arg(record.wins)
                       .arg(record.losses)
                       .arg(record.overtimeLosses + record.ties)
                       .arg(record.games);
    if (const auto [first, last] = std::ranges::minmax(days); first != noDay)
      text = Tr::tr("%1 from %2 to %3").arg(text, dayText(first), dayText(last));
    texts << text;
  }
  for (const auto& [row, result] : pins) {
    const QString text = pinText(keyOf(data, row), result);
    texts << (data.meetings[row].day == noDay
                  ? text
                  : Tr::tr("%1 on %2").arg(text, dayText(data.meetings[row].day)));
  }
  return texts;
}

}  // namespace

PlayoffSchedule playoffScheduleOf(const Scene& scene) {
  return {scene.prepared->playoffs, scene.project.data.selection.until.value_or(PlayoffSchedule().until)};
}

OutlookRequest outlookRequestOf(const Scene& scene, SimulatedGames which) {
  const DataSet& data = scene.data();
  if (!std::ranges::contains(data.games(), Stage::Regular, &Game::stage))
    throw InputError(Tr::tr("There are no regular-season games."));
  if (which == SimulatedGames::Remaining) requireWholeSchedule(scene);
  return {scene.fit,
          scene.prepared->forTable,
          which,
          scene.project.publishedOvertime,
          playoffScheduleOf(scene),
          scene.project.whatIf.of(data),
          scene.stop,
          scene.rough};
}

QString whatIfText(const Scene& scene, const std::vector<Adjustment>& adjustments, QStringList pins) {
  for (const auto& [team, first, last, scored, conceded] : adjustments)
    pins << changeText({scene.data().teams[team], first, last, scored, conceded});
  constexpr int most = 12;
  if (pins.size() > most) pins = pins.first(most) << Tr::tr("and %1 more").arg(countText(pins.size() - most));
  return pins.isEmpty() ? QString() : Tr::tr("What if: %1.").arg(pins.join(u"; "));
}

void requireWholeSchedule(const Scene& scene) {
  const ScheduleCheck& schedule = scene.prepared->schedule;
  if (schedule.verdict == ScheduleCheck::Whole) return;
  const DataSet& data = scene.data();
  const Season season(scene.prepared->competition, data, seasonFor(data, SimulatedGames::Remaining));
  const QString name = seasonName(data.seasons[season.index]);
  const QString games =
      schedule.fewestGames == schedule.mostGames
          ? countText(schedule.mostGames)
          : rangeText({1.0 * schedule.fewestGames, 1.0 * schedule.mostGames}, Format::Count, 0);
  const QString remedy =
      u' ' + Tr::tr("Open the file together with the season's schedule, or give the season's length.");
  if (schedule.verdict == ScheduleCheck::FewTeams) {
    throw InputError(Tr::tr("%1 has games for only %2 teams, starting with %3. If that year is mistyped, "
                            "correct it; otherwise open the file together with the season's schedule.")
                         .arg(name, countText(season.teamCount()),
                              gameText(data, data.games()[season.fixtures.front().game])));
  }
  if (schedule.verdict == ScheduleCheck::Short) {
    throw ScheduleQuestion(Tr::tr("The schedule of %1 gives each team %2 games, where %3 are expected.")
                               .arg(name, games, countText(schedule.likelyLength)) +
                           remedy);
  }
  throw ScheduleQuestion(Tr::tr("Teams have played %2 games in %1 and none is listed as to come, but nothing "
                                "says that the season is over.")
                             .arg(name, games) +
                         remedy);
}

Outlook::Outlook(const Scene& scene, SimulatedGames which)
    : SeasonOutlook(scene.prepared->competition, outlookRequestOf(scene, which), *scene.memo) {
  const DataSet& data = scene.data();
  const std::vector<Ink> allInks = teamInks(scene);
  for (const int team : season.teams) {
    names << toText(data.teams[team]);
    inks.push_back(allInks[team]);
  }
  basis =
      (forecast->tableIsFinal ? Tr::tr("From %1 simulated playoffs") : Tr::tr("From %1 simulated seasons"))
          .arg(countText(forecast->seasons));
  if (forecast->tableIsFinal && !hasPlayoffs()) basis = Tr::tr("The season is over");
  if (const int filled = scene.prepared->filledFixtures; filled > 0)
    basis = Tr::tr("%1, with %2 made-up fixtures spread evenly in place of a schedule")
                .arg(basis, countText(filled));
  basis += u'.';
  QStringList pins = pinTexts(data, supposed.pins);
  for (const auto& [winner, loser, game] : supposed.seriesPins)
    pins << pinText({0, names[winner].toStdString(), names[loser].toStdString(), game});
  whatIf = whatIfText(scene, supposed.adjustments, pins);
}

std::vector<int> Outlook::ordered(const Scene& scene) const {
  std::vector<int> order = orderedBy(scene, merit(), names);
  // Head-to-head can order a division's teams otherwise than the whole league's.
  if (isGrouped(scene, season))
    std::ranges::stable_sort(order, {}, [&](int team) {
      return std::pair(season.divisionOf[team], remaining == 0 ? now[team].divisionRank : 0);
    });
  return order;
}

Row& Outlook::addRow(const Scene& scene, int team, Chart& chart) const {
  const QString heading = divisionTitle(season.divisions[season.divisionOf[team]]);
  if (isGrouped(scene, season) && !std::ranges::contains(chart.rows, heading, &Row::label))
    chart.rows.push_back({heading, Row::Heading});
  return chart.rows.emplace_back(
      Row{names[team], names[team] == scene.text("team") ? Row::Marked : Row::Plain});
}

int Outlook::teamNamed(const QString& name) const {
  if (!names.contains(name)) throw InputError(Tr::tr("%1 did not play in that season.").arg(name));
  return static_cast<int>(names.indexOf(name));
}

Table Outlook::table() const {
  std::vector<int> order = season.allTeams();
  std::ranges::stable_sort(order, std::greater(), [values = merit()](int team) { return values[team]; });
  std::vector<Table::Row> rows;
  for (const int team : order) {
    const SeasonForecast::Team& own = forecast->teams[team];
    const Estimate points = pointsOf(team);
    const QString status =
        !hasPlayoffs() ? "" : (own.playoffs == 1 ? "clinched" : (own.playoffs == 0 ? "eliminated" : ""));
    Table::Row& row = rows.emplace_back(Table::Row{
        names[team], meanOfCount(own.wins), points.mean, points.outer.low, points.outer.high, own.playoffs,
        own.cup(), own.division, now[team].record.games, now[team].record.points, status});
    for (const double chance : own.rounds) row << chance;
  }

  std::vector<Column> columns{{"team", Tr::tr("Team")},
                              {"mean_wins", Tr::tr("Wins"), Format::Number, 1},
                              {"mean_points", Tr::tr("Points"), Format::Number, 1},
                              {"points_low", Tr::tr("95% from"), Format::Count},
                              {"points_high", Tr::tr("95% to"), Format::Count},
                              {"p_playoffs", Tr::tr("Playoffs"), Format::Odds},
                              {"p_cup", Tr::tr("Cup"), Format::Odds},
                              {"p_division", Tr::tr("Division"), Format::Odds},
                              {"games_so_far", Tr::tr("Games so far"), Format::Count},
                              {"points_so_far", Tr::tr("Points so far"), Format::Count},
                              {"status", Tr::tr("Status")}};
  for (int round = 0; round < rounds(); ++round)
    columns.push_back(
        {"p_round_" + QByteArray::number(round + 1), roundTitle(round, rounds()), Format::Odds});
  return Table::of(std::move(columns), std::move(rows));
}

Table Outlook::seriesTable() const {
  std::vector<Table::Row> rows;
  for (const Pairing& pairing : forecast->pairings) {
    const double host = hostChance(pairing);
    rows.push_back({pairing.round + 1, names[pairing.host], names[pairing.visitor], pairing.state.wins,
                    pairing.state.losses, host});
    rows.push_back({pairing.round + 1, names[pairing.visitor], names[pairing.host], pairing.state.losses,
                    pairing.state.wins, 1 - host});
  }
  return Table::of({{"round", Tr::tr("Round"), Format::Count},
                    {"team", Tr::tr("Team")},
                    {"opponent", Tr::tr("Opponent")},
                    {"wins", Tr::tr("Wins"), Format::Count},
                    {"losses", Tr::tr("Losses"), Format::Count},
                    {"p_series", Tr::tr("Series"), Format::Odds}},
                   std::move(rows));
}

std::vector<ReplayedWins> Outlook::wins() const {
  std::vector<ReplayedWins> teams;
  for (int team = 0; team < season.teamCount(); ++team)
    teams.push_back({names[team], now[team].record.wins, forecast->teams[team].wins});
  return teams;
}

Control seasonTeamControl(const Scene& scene) {
  const DataSet& data = scene.data();
  if (data.games().empty()) return nameControl("team", Tr::tr("Team"), {});
  const Season season(scene.prepared->competition, data, seasonFor(data, SimulatedGames::Remaining));
  const std::vector<StandingsRow> rows = standingsOf(season, data);
  std::vector<std::string> names;
  for (const int team : season.teams) names.push_back(data.teams[team]);
  return nameControl("team", Tr::tr("Team"), names,
                     static_cast<int>(std::ranges::find(rows, 1, &StandingsRow::leagueRank) - rows.begin()));
}

Controls seasonTeamControls(const Scene& scene) {
  return {seasonTeamControl(scene)};
}

Controls teamAndGroupingControls(const Scene& scene) {
  Controls controls{seasonTeamControl(scene)};
  if (scene.project.data.league.eras.back().divisions.size() > 1) controls.push_back(groupingControl(false));
  return controls;
}

Control groupingControl(bool byDivisionAtFirst) {
  return {byDivisionAtFirst ? "table-grouping" : "grouping",
          {},
          Control::List,
          {{QStringLiteral("league"), Tr::tr("Whole league")},
           {QStringLiteral("division"), Tr::tr("By division")}},
          byDivisionAtFirst ? QStringLiteral("division") : QStringLiteral("league")};
}

QString divisionTitle(const Season::Group& division) {
  return division.name.empty() ? Tr::tr("Other teams") : toText(division.name);
}

QString gameText(const DataSet& data, const Game& game) {
  QString text = isoDate(game.day) + "  " +
                 Tr::tr("%1 at %2").arg(toText(data.teams[game.awayTeam]), toText(data.teams[game.homeTeam]));
  if (game.played()) text += QStringLiteral("  %1-%2").arg(game.awayGoals).arg(game.homeGoals);
  if (game.pastRegulation()) text += u' ' + (game.ending == Ending::Overtime ? Tr::tr("OT") : Tr::tr("SO"));
  return text.trimmed();
}

QString roundTitle(int round, int rounds) {
  return round + 1 == rounds ? Tr::tr("Final", "the last round of the playoffs")
                             : Tr::tr("Round %1").arg(round + 1);
}

QString doubtsText(const Scene& scene, const Season& season) {
  constexpr int most = 3;
  QStringList doubts = scene.prepared->doubts;
  doubts.removeIf([&](const QString& doubt) {
    const auto isAbout = [&](int year) {
      return year != scene.data().seasons[season.index] &&
             doubt.startsWith(Tr::tr("%1: %2").arg(seasonName(year), QString()));
    };
    return std::ranges::any_of(scene.data().seasons, isAbout);
  });
  if (doubts.size() > most) doubts = doubts.first(most) << Tr::tr("The notes on the import have more.");
  return doubts.join(u' ');
}

QString scheduleWarning(const Season& season) {
  const int missing = missingGames(season);
  return missing == 0 ? QString()
                      : Tr::tr("The schedule is short of games (missing: %1), so some teams' totals are low.")
                            .arg(countText(missing));
}

}  // namespace rinkside
