#include "app/charts/views/outlook.h"
#include "app/charts/views/parameters.h"
#include "app/charts/views/players.h"
#include "engine/model/components.h"
#include "engine/results/fight_chances.h"
#include "engine/results/game_chances.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

void requireTwo(const QString& away, const QString& home) {
  if (away == home) throw InputError(Tr::tr("Choose two different sides."));
}

Chart twoPlayers(const Scene& scene) {
  const QString away = scene.text("away");
  const QString home = scene.text("home");
  requireTwo(away, home);
  const Posterior posterior = scene.posterior(4000);
  const int period = scene.model().spec.has("exchangeable") ? chosenPeriod(scene) : wholeCareer;
  const auto [shares, verdicts, better] = fightBetween(posterior, indexOfName(away, scene.data().people),
                                                       indexOfName(home, scene.data().people), period);
  const bool homeFavoured = verdicts[Home] >= verdicts[Away];
  const auto panel = [](const QString& title) {
    return Panel{title, {.scale = Scale::Percent, .range = Interval{0, 1.08}}};
  };  // room for the last label
  Chart chart{
      .title = Tr::tr("%1 at %2").arg(away, home),
      .subtitle = Tr::tr("With average teams and ages, %1. Shares have their 50% and 95% intervals; a fight "
                         "is won by taking the most votes.")
                      .arg(periodText(scene)),
      .panels = {panel(Tr::tr("Chance of winning the vote")), panel(Tr::tr("Expected share of the votes"))}};
  const QStringList labels{away, Tr::tr("Draw"), home};
  std::vector<Table::Row> rows;
  for (const Outcome outcome : outcomes) {
    const Estimate& share = shares[outcome];
    const double row = outcome;
    chart.rows.push_back(
        {labels[outcome], Row::Plain, {percentText(verdicts[outcome]), percentText(share.mean)}});
    chart.panels[0].boxes.push_back({{0, row - 0.35, verdicts[outcome], 0.7},
                                     inkOf(outcome),
                                     1,
                                     {},
                                     Tr::tr("%1: %2").arg(labels[outcome], percentText(verdicts[outcome]))});
    chart.panels[1].dots.push_back(intervalDot(
        share, row, false, Tr::tr("%1: %2").arg(labels[outcome], estimateText(share, Format::Percent, 0)),
        inkOf(outcome)));
    rows.push_back({labels[outcome], share.mean, share.outer.low, share.outer.high, verdicts[outcome]});
  }
  const Outcome favourite = homeFavoured ? Home : Away;
  chart.columns = {{"chance", Tr::tr("Chance"), Format::Percent},
                   {"share", Tr::tr("Share"), Format::Percent}};
  chart.caption =
      Tr::tr("The chance that %1 wins the vote is %2, and his expected share of the votes is %3.")
          .arg(labels[favourite], chart.rows[favourite].cells[0], chart.rows[favourite].cells[1]) +
      u' ' +
      Tr::tr("The chance that %1 is the more skilled of the two is %2.")
          .arg(better > 0.5 ? home : away, chanceText(std::max(better, 1 - better)));
  chart.table = Table::of({{"outcome", Tr::tr("Outcome")},
                           {"share", Tr::tr("Share of the votes"), Format::Percent, 1},
                           {"share_low", Tr::tr("95% from"), Format::Percent, 1},
                           {"share_high", Tr::tr("95% to"), Format::Percent, 1},
                           {"p_wins_vote", Tr::tr("Chance of winning the vote"), Format::Percent, 1}},
                          rows);
  return chart;
}

Controls playerControls(const Scene& scene) {
  const std::vector<int> active = activeFighters(scene.data());
  Controls controls{nameControl("away", Tr::tr("Away"), scene.data().people, active[1 % active.size()]),
                    nameControl("home", Tr::tr("Home"), scene.data().people, active.front())};
  for (const Control& control : periodControls(scene)) controls.push_back(control);
  return controls;
}

Panel scoreGrid(const GameMatchup& matchup, const QString& away, const QString& home, QString& likeliest) {
  const auto& [results, fewest, size, grid, day] = matchup;
  const Interval range{fewest - 0.5, size - 0.5};
  constexpr int mostWithNumbers = 14;
  Panel panel{size - fewest > mostWithNumbers ? Tr::tr("Score after regulation; darker is likelier")
                                              : Tr::tr("Score after regulation, percent"),
              {.title = Tr::tr("Goals by %1").arg(home), .scale = Scale::Count, .range = range},
              {.title = Tr::tr("Goals by %1").arg(away), .scale = Scale::Count, .range = range}};
  const double largest = std::ranges::max(grid);
  for (int cell = 0; cell < size * size; ++cell) {
    const int awayGoals = cell / size;
    const int homeGoals = cell % size;
    if (std::min(awayGoals, homeGoals) < fewest) continue;
    const QString score =
        QStringLiteral("%1 %2, %3 %4").arg(away, countText(awayGoals), home, countText(homeGoals));
    panel.boxes.push_back({{homeGoals - 0.5, awayGoals - 0.5, 1, 1},
                           inkOf(resultOf(awayGoals, homeGoals)),
                           grid[cell] / largest,
                           grid[cell] < 0.0005 ? QString() : numberText(100 * grid[cell], 1),
                           Tr::tr("%1: %2").arg(score, chanceText(grid[cell]))});
    if (grid[cell] == largest) likeliest = score;
  }
  return panel;
}

Chart twoTeams(const Scene& scene) {
  const QString away = scene.text("away");
  const QString home = scene.text("home");
  requireTwo(away, home);
  const DataSet& data = scene.data();
  Game game{{.awayTeam = indexOfName(away, data.teams), .homeTeam = indexOfName(home, data.teams)}};
  game.neutral = scene.flag("neutral");
  QStringList goalies;
  for (const auto& [option, person] :
       {std::pair("away-goalie", &game.awayPerson), {"home-goalie", &game.homePerson}}) {
    if (scene.text(option).isEmpty() || !scene.model().spec.has("goalie")) continue;
    *person = indexOfName(scene.text(option), data.people);
    goalies << Tr::tr("%1 starts in goal").arg(scene.text(option));
  }
  std::vector<Adjustment> adjustments = scene.project.whatIf.of(data).adjustments;
  std::erase_if(adjustments, [&](const Adjustment& own) {
    return own.team != game.awayTeam && own.team != game.homeTeam;
  });
  const GameMatchup matchup = gameBetween(scene.posterior(), game, adjustments);
  const ResultChances& chances = matchup.results;

  Panel panel{Tr::tr("How it ends"), {}, {Tr::tr("Chance"), Scale::Percent, 0}};
  std::vector<Table::Row> rows;
  for (int index = 0; index < resultKinds; ++index) {
    const auto result = static_cast<Result>(index);
    if (chances[result] == 0) continue;
    const double at = sizeOf(rows);
    const QString words = pinText({noDay, away.toStdString(), home.toStdString()}, result);
    panel.x.ticks.push_back({at, std::array{Tr::tr("Reg."), Tr::tr("OT"), Tr::tr("SO"),
                                            Tr::tr("Tie")}[std::min(result, mirrored(result))]});

    panel.boxes.push_back(bar(at - 0.42, at + 0.42, chances[result],
                              Tr::tr("%1: %2").arg(words, chanceText(chances[result])),
                              inkOf(resultOf(Tie, result))));
    panel.boxes.back().text = percentText(chances[result]);
    rows.push_back({words, chances[result]});
  }
  QString likeliest;
  Chart chart{.title = Tr::tr("%1 at %2").arg(away, home),
              .subtitle = Tr::tr("If they met next, both rested"),
              .legend = {{away, Ink::Orange, Key::Patch},
                         {home, Ink::Blue, Key::Patch},
                         {Tr::tr("Level"), Ink::Green, Key::Patch}},
              .panels = {panel, scoreGrid(matchup, away, home, likeliest)},
              .table = Table::of(
                  {{"result", Tr::tr("Result")}, {"probability", Tr::tr("Chance"), Format::Chance}}, rows)};
  chart.whatIf = whatIfText(scene, inForceOn(matchup.day, adjustments), goalies);
  chart.caption = Tr::tr(
                      "The chance of a win for %1 is %2, and of a level score after regulation %3. The "
                      "likeliest regulation score is %4.")
                      .arg(home, chanceText(homeWinChance(chances)),
                           chanceText(pastRegulationChance(chances)), likeliest);
  return chart;
}

// Those who have started for the team, latest first.
Control goalieControl(const Scene& scene, const char* id, const QString& teamName) {
  const DataSet& data = scene.data();
  const int team = indexOfName(teamName, data.teams);
  std::map<int, Day> lastStarts;
  for (const Meeting& game : data.meetings) {
    for (const Outcome side : sides) {
      if (game.team(side) != team || game.person(side) == nobody) continue;
      Day& last = lastStarts.try_emplace(game.person(side), noDay).first->second;
      last = std::max(last, game.day);
    }
  }
  std::vector<std::pair<int, Day>> goalies(lastStarts.begin(), lastStarts.end());
  std::ranges::stable_sort(goalies, std::greater(), &std::pair<int, Day>::second);
  Control control{id, {}, Control::List, {{{}, Tr::tr("Usual goalies")}}};
  for (const auto& [goalie, day] : goalies)
    control.choices.push_back({toText(data.people[goalie]), toText(data.people[goalie])});
  return control;
}

Controls teamControls(const Scene& scene) {
  Control home = seasonTeamControl(scene);
  Control away = home;
  home.id = "home";
  home.label = Tr::tr("Home");
  away.id = "away";
  away.label = Tr::tr("Away");
  for (const Choice& choice : away.choices) {
    if (away.standard == home.standard) away.standard = choice.value;
  }
  Controls controls;
  for (const Control& team : {away, home}) {
    controls.push_back(team);
    if (applicable(scene.project.spec, scene.data()).has("goalie"))
      controls.push_back(goalieControl(scene, controls.size() == 1 ? "away-goalie" : "home-goalie",
                                       team.valueIn(scene.options).toString()));
  }
  controls.push_back({"neutral", Tr::tr("Neutral site"), Control::Check, {}, false});
  return controls;
}

Chart fixtures(const Scene& scene) {
  constexpr int shown = 24;
  const DataSet& data = scene.data();
  std::vector<Adjustment> adjustments = scene.project.whatIf.of(data).adjustments;
  const std::vector<FixtureChances> games = nextFixtures(scene.posterior(), shown, adjustments);
  if (games.empty()) throw InputError(Tr::tr("The schedule lists no games to come."));

  const auto column = [](const char* key, const QString& title) {
    return Column{key, title, Format::Percent};
  };
  Chart chart{
      .title = Tr::tr("How will the next games end?"),
      .subtitle = Tr::tr("Regulation wins are solid; overtime and shoot-out wins are paler"),
      .legend = {{Tr::tr("Away win"), Ink::Orange, Key::Patch}, {Tr::tr("Home win"), Ink::Blue, Key::Patch}},
      .columns = {{"date", Tr::tr("Date")},
                  column("p_away_win", Tr::tr("Away win")),
                  column("p_home_win", Tr::tr("Home win")),
                  column("p_overtime", Tr::tr("Ends in OT")),
                  column("p_shootout_or_tie", Tr::tr("SO or tie"))}};
  Panel panel{.x = {.title = Tr::tr("Chance"), .scale = Scale::Percent, .range = Interval{0, 1}},
              .rules = {{Qt::Vertical, 0.5}}};
  std::vector<Table::Row> rows;
  for (const auto& [game, chances] : games) {
    const GameKey key{game.day, data.teams[game.awayTeam], data.teams[game.homeTeam]};
    double left = 0;
    for (int index = 0; index < resultKinds; left += chances[index++]) {
      const auto result = static_cast<Result>(index);
      panel.boxes.push_back({{left, sizeOf(rows) - 0.35, chances[result], 0.7},
                             inkOf(resultOf(Tie, result)),
                             1 - 0.28 * std::min<int>({result, mirrored(result), AwayShootout}),
                             {},
                             Tr::tr("%1: %2").arg(pinText(key, result), chanceText(chances[result]))});
    }
    const Table::Row& cells = rows.emplace_back(
        Table::Row{isoDate(game.day), 1 - homeWinChance(chances) - chances[Tie], homeWinChance(chances),
                   chances[AwayOvertime] + chances[HomeOvertime],
                   chances[AwayShootout] + chances[Tie] + chances[HomeShootout], chances[AwayRegulation],
                   chances[HomeRegulation], toText(key.awayTeam), toText(key.homeTeam)});
    Row& row =
        chart.rows.emplace_back(Row{Tr::tr("%1 at %2").arg(toText(key.awayTeam), toText(key.homeTeam))});
    for (int index = 0; index < sizeOf(chart.columns); ++index)
      row.cells << formatted(cells[index], chart.columns[index].format, 0);
  }
  chart.panels = {panel};
  std::erase_if(adjustments, [&](const Adjustment& own) {
    return std::ranges::all_of(
        games, [&](const FixtureChances& next) { return inForceOn(next.game.day, {own}).empty(); });
  });
  chart.whatIf = whatIfText(scene, adjustments);
  std::vector<Column> all = chart.columns;
  all.insert(all.end(), {column("p_away_regulation", Tr::tr("Away win in regulation")),
                         column("p_home_regulation", Tr::tr("Home win in regulation")),
                         {"away_team", Tr::tr("Away team")},
                         {"home_team", Tr::tr("Home team")}});
  chart.table = Table::of(std::move(all), std::move(rows));
  return chart;
}

}  // namespace

Views matchupViews(DataKind kind) {
  if (kind == DataKind::Fights)
    return {{"matchup", Page::Matchup, Tr::tr("Two players"), twoPlayers, playerControls, {"player"}}};
  return {{"matchup", Page::Matchup, Tr::tr("Two teams"), twoTeams, teamControls, {"team"}},
          {"fixtures", Page::Matchup, Tr::tr("Next fixtures"), fixtures}};
}

}  // namespace rinkside
