#include "app/charts/views/over_time.h"
#include "app/charts/views/parameters.h"
#include "app/charts/views/players.h"
#include "engine/results/fight_chances.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

Chart teamForest(const Scene& scene) {
  const Posterior posterior = scene.posterior();
  const int period = chosenPeriod(scene);
  const Effect& skill = *scene.model().effect("team_skill");
  std::vector<int> teams;
  Forest forest{Tr::tr("Team")};
  for (int team = 0; team < skill.levels(); ++team) {
    if (period >= 0 && skill.column(team, period) == noColumn) continue;
    teams.push_back(team);
    forest.labels << toText(scene.data().teams[team]);
  }
  const auto ofThoseShown = [&](const std::vector<Estimate>& byTeam) {
    std::vector<Estimate> estimates;
    for (const int team : teams) estimates.push_back(byTeam[team]);
    return estimates;
  };
  const bool chances = scene.text("measure") == u"chances";

  for (const Outcome side : {Home, Away}) {
    const std::string effect = side == Home ? "team_skill" : "team_home";
    if (chances) {
      const TeamShares shares = teamSharesOf(posterior, period, side);
      forest.measures.push_back({side == Home ? "win_at_home" : "win_away",
                                 side == Home ? Tr::tr("At home") : Tr::tr("Away"),
                                 {Tr::tr("Share of the votes"), Scale::Percent},
                                 shares.averageTeam,
                                 ofThoseShown(shares.byTeam)});
    } else if (scene.model().effect(effect) != nullptr) {
      forest.measures.push_back({side == Home ? "team_skill" : "team_home",
                                 parameterTitle(effect),
                                 {Tr::tr("Log odds; 0 is the average team")},
                                 0,
                                 ofThoseShown(centredEstimates(posterior, effect, period))});
      if (scene.project.truth)
        forest.measures.back().truths =
            trueEffects(*scene.project.truth, effect, scene.data().teams, teams,
                        period < 0 ? "" : std::to_string(scene.data().seasons[period]));
    }
  }
  std::vector<double> scores = meansOf(forest.measures.front().estimates);
  if (chances)
    std::ranges::transform(scores, meansOf(forest.measures.back().estimates), scores.begin(), std::plus());
  const std::vector<int> order = orderedBy(scene, scores, forest.labels);
  Chart chart{.title = Tr::tr("Which teams win fights?"),
              .subtitle = (chances ? Tr::tr("Votes won against an average opponent, %1: mean, 50% and 95% "
                                            "intervals. The line is an average team.")
                                   : Tr::tr("Team effects, %1: mean, 50% and 95% intervals"))
                              .arg(periodText(scene))};
  addForest(forest, order, chart);
  const Forest::Measure& first = forest.measures.front();
  const auto clear = std::ranges::count_if(first.estimates, [&](const Estimate& own) {
    return own.outer.low > *first.reference || own.outer.high < *first.reference;
  });
  chart.caption = Tr::tr(
                      "The highest estimate is for %1. In the first panel, the 95% interval excludes the "
                      "average for %2 of %3 teams.")
                      .arg(forest.labels[order.front()], countText(clear), countText(sizeOf(teams)));
  return chart;
}

Controls teamControls(const Scene& scene) {
  Controls controls = periodControls(scene);
  controls.push_back({"measure",
                      {},
                      Control::List,
                      {{QStringLiteral("chances"), Tr::tr("Vote shares")},
                       {QStringLiteral("effects"), Tr::tr("Effects (β)")}}});
  return controls;
}

Chart bySeason(const Scene& scene, const std::vector<std::string>& effects,
               const std::vector<std::string>& names, const QString& name) {
  const std::vector<int>& years = scene.data().seasons;
  Chart chart{.title = Tr::tr("%1, season by season").arg(name), .sharedY = true};
  std::vector<Table::Row> rows;
  for (const std::string& effect : effects) {
    if (scene.model().effect(effect) == nullptr) continue;

    addCourse(scene,
              {effect, effect == "player_skill" ? skillTitle(scene) : parameterTitle(effect),
               indexOfName(name, names), names, [&](int period) { return years[period]; },
               [&](int period) { return seasonName(years[period]); }},
              seasonAxis(), {Tr::tr("Log odds; 0 is that season's average")}, chart, rows);
  }
  const int rho = scene.model().effect(effects.front())->rhoColumn;
  chart.caption = Tr::tr("Over the whole league: %1")
                      .arg(correlationFinding(
                          *std::ranges::find(scene.model().parameters, rho, &Parameter::column), *scene.fit));
  chart.table = Table::of(courseColumns(), std::move(rows));
  return chart;
}

// Small multiples, which share their axes.
Chart everyTeamBySeason(const Scene& scene) {
  constexpr int mostTeams = 48;
  const DataSet& data = scene.data();
  if (sizeOf(data.teams) > mostTeams)
    throw InputError(Tr::tr("There are too many teams to show them all. Choose one, or use the table."));
  const std::string effect = scene.text("team-effect").toStdString();
  const Posterior posterior = scene.posterior(1000);
  Chart chart{.title = Tr::tr("Every team, season by season"),
              .subtitle = Tr::tr("%1: mean and 95% band").arg(parameterTitle(effect)),
              .sharedY = true,
              .panelsAcross = data.teams.size() > 16 ? 7 : 4,
              .sharedX = true};
  for (const std::string& team : data.teams)
    chart.panels.push_back({toText(team),
                            {.scale = Scale::Season},
                            {Tr::tr("Log odds; 0 is that season's average")},
                            {{}},
                            {{}},
                            {},
                            {},
                            {{Qt::Horizontal, 0}}});
  std::vector<Table::Row> rows;
  int clear = 0;
  for (int season = 0; season < sizeOf(data.seasons); ++season) {
    const std::vector<Estimate> estimates = centredEstimates(posterior, effect, season);
    for (int team = 0; team < sizeOf(data.teams); ++team) {
      if (scene.model().effect(effect)->column(team, season) == noColumn) continue;
      const Estimate& own = estimates[team];
      Panel& panel = chart.panels[team];
      panel.bands[0].add(data.seasons[season], own.outer);
      panel.lines[0].points.append({1.0 * data.seasons[season], own.mean});
      panel.dots.push_back(
          {.at = panel.lines[0].points.back(),
           .shape = Shape::Speck,
           .tip = Tr::tr("%1: %2").arg(seasonName(data.seasons[season]), estimateText(own))});
      rows.push_back(
          {panel.title, seasonName(data.seasons[season]), own.mean, own.outer.low, own.outer.high});
      clear += own.outer.low > 0 || own.outer.high < 0 ? 1 : 0;
    }
  }
  chart.caption = Tr::tr("The 95% interval excludes the average in %1 of %2 seasons of a team.")
                      .arg(countText(clear), countText(sizeOf(rows)));
  std::vector<Column> columns = courseColumns();
  columns.front() = {"team", Tr::tr("Team")};
  chart.table = Table::of(std::move(columns), std::move(rows));
  return chart;
}

Controls effectControls(const Scene& scene) {
  Control control{
      "team-effect", {}, Control::List, {{QStringLiteral("team_skill"), parameterTitle("team_skill")}}};
  if (scene.fit && scene.model().effect("team_home") != nullptr)
    control.choices.push_back({QStringLiteral("team_home"), parameterTitle("team_home")});
  return {control};
}

}  // namespace

Views fightTeamViews() {
  return {
      {"teams", Page::Skills, Tr::tr("Teams"), teamForest, teamControls, {"team"}},
      {"player-by-season",
       Page::Skills,
       Tr::tr("A player by season"),
       [](const Scene& scene) {
         return bySeason(scene, {"player_skill"}, scene.data().people, scene.text("player"));
       },
       [](const Scene& scene) {
         return Controls{nameControl("player", Tr::tr("Player"), scene.data().people,
                                     activeFighters(scene.data()).front())};
       },
       {"player", "exchangeable"}},
      {"team-by-season",
       Page::Skills,
       Tr::tr("A team by season"),
       [](const Scene& scene) {
         return bySeason(scene, {"team_skill", "team_home"}, scene.data().teams, scene.text("team"));
       },
       [](const Scene& scene) { return Controls{nameControl("team", Tr::tr("Team"), scene.data().teams)}; },
       {"team", "exchangeable"}},
      {"teams-by-season",
       Page::Skills,
       Tr::tr("Every team by season"),
       everyTeamBySeason,
       effectControls,
       {"team", "exchangeable"}}};
}

}  // namespace rinkside
