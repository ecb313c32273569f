#include "app/charts/views/strength.h"
#include "app/charts/views/over_time.h"
#include "engine/results/parameter_checks.h"
#include "engine/results/skills.h"
#include "engine/results/strengths.h"

namespace rinkside {
namespace {

QString titleOf(const std::string& effect) {
  return effect == "attack" ? Tr::tr("Goal creation") : Tr::tr("Goal suppression");
}

QString leadersOf(const NamedStrengths& strengths) {
  const auto best = [](const std::vector<Estimate>& all) {
    return std::ranges::max_element(all, {}, &Estimate::mean) - all.begin();
  };
  const auto attack = best(strengths.attack);
  const auto defence = best(strengths.defence);
  return Tr::tr(
             "The highest estimate of goal creation is for %1: %2. The highest of goal suppression is for "
             "%3: %4.")
      .arg(strengths.names[attack], estimateText(strengths.attack[attack]), strengths.names[defence],
           estimateText(strengths.defence[defence]));
}

Chart forestOf(const Scene& scene, const NamedStrengths& strengths) {
  std::vector<double> scores;
  for (size_t team = 0; team < strengths.teams.size(); ++team) {
    scores.push_back((scene.text("order") == u"defence" ? 0 : strengths.attack[team].mean) +
                     (scene.text("order") == u"attack" ? 0 : strengths.defence[team].mean));
  }
  Chart chart{.title = Tr::tr("Who creates goals, and who prevents them?"),
              .subtitle = Tr::tr("Team strength, %1: mean, 50% and 95% intervals. 0.1 is about 10% more "
                                 "goals, or fewer against.")
                              .arg(strengths.moment),
              .caption = leadersOf(strengths)};
  const Axis axis{Tr::tr("Log rate; 0 is the average team")};
  const auto truthsOf = [&](const std::string& effect) {
    // A model that steps by season has no moment at which to ask for a drifting truth.
    if (!scene.project.truth || scene.model().spec.has("exchangeable")) return std::vector<double>();
    const Model& model = scene.model();
    return trueEffects(*scene.project.truth, effect, scene.data().teams, strengths.teams,
                       model.spec.has("drift") ? model.description->timeline.label(strengths.period) : "");
  };
  addForest({Tr::tr("Team"),
             strengths.names,
             {{"creation", titleOf("attack"), axis, 0, strengths.attack, truthsOf("whole_attack")},
              {"suppression", titleOf("defence"), axis, 0, strengths.defence, truthsOf("whole_defence")}}},
            orderedBy(scene, scores, strengths.names), chart);
  return chart;
}

Controls forestControls(const Scene& scene) {
  Controls controls = momentControls(scene);
  controls.push_back({"order",
                      Tr::tr("Order by"),
                      Control::List,
                      {{QStringLiteral("both"), Tr::tr("Both")},
                       {QStringLiteral("attack"), titleOf("attack")},
                       {QStringLiteral("defence"), titleOf("defence")}}});
  return controls;
}

Chart plane(const Scene& scene) {
  const NamedStrengths strengths(scene);
  Chart chart = forestOf(scene, strengths);
  chart.title = Tr::tr("Goal creation against goal suppression");
  chart.subtitle = Tr::tr("Posterior means, %1. The best teams are at the top right.").arg(strengths.moment);
  chart.rows.clear();
  Panel panel{.x = {Tr::tr("Goal suppression, log rate")},
              .y = {Tr::tr("Goal creation, log rate")},
              .rules = {{Qt::Horizontal, 0}, {Qt::Vertical, 0}}};
  const std::vector<TeamStyle> styles =
      stylesOf(scene.data().teams, scene.project.data.league, scene.project.teamStyles);
  const std::vector<Ink> inks = teamInks(scene);
  chart.legend.clear();
  chart.sharedX = false;
  for (int team = 0; team < sizeOf(strengths.teams); ++team) {
    panel.dots.push_back({.at = {strengths.defence[team].mean, strengths.attack[team].mean},
                          .ink = inks[strengths.teams[team]],
                          .label = scene.project.data.league.clubs.empty()
                                       ? styles[strengths.teams[team]].shortName
                                       : styles[strengths.teams[team]].code,
                          .tip = Tr::tr("%1\nCreation: %2\nSuppression: %3")
                                     .arg(strengths.names[team], estimateText(strengths.attack[team]),
                                          estimateText(strengths.defence[team]))});
  }
  chart.panels = {panel};
  return chart;
}

Chart overTime(const Scene& scene) {
  const Model& model = scene.model();
  const DataSet& data = scene.data();
  const std::vector<Timeline::Period>& periods = model.description->timeline.periods();
  if (periods.size() < 2)
    throw InputError(Tr::tr(
        "Strength is constant in this model. Turn on Drift or Exchangeable correlation to see it change."));
  const bool drifts = model.spec.has("drift");
  const auto timeOf = [&](int period) {
    return drifts ? (periods[period].first + periods[period].last) / 2.0 : data.seasons[period];
  };
  const auto nameOf = [&](int period) {
    return drifts ? isoDate(periods[period].first) : seasonName(data.seasons[period]);
  };

  Chart chart{
      .title = Tr::tr("%1: strength over time").arg(scene.text("team")),
      .caption =
          Tr::tr("Each estimate uses the games before and after it. Past the last result, it is a forecast."),
      .sharedY = true,
      .panelsAcross = 1};
  std::vector<Table::Row> rows;
  for (const std::string effect : {"attack", "defence"}) {
    addCourse(scene,
              {effect, titleOf(effect), model.levelOf(effect, indexOfName(scene.text("team"), data.teams)),
               data.teams, timeOf, nameOf},
              {.scale = drifts ? Scale::Date : Scale::Season}, {Tr::tr("Log rate")}, chart, rows);
  }
  chart.table = Table::of(courseColumns(), std::move(rows));
  return chart;
}

Chart goalies(const Scene& scene) {
  const Posterior posterior = scene.posterior();
  Forest forest{
      Tr::tr("Goalie"),
      {},
      {{"goalie", parameterTitle("goalie"), {Tr::tr("Goals prevented, log rate; 0 is the average goalie")}}}};
  for (const std::string& name : scene.data().people) forest.labels << toText(name);
  const std::vector<Estimate>& estimates = forest.measures[0].estimates =
      centredEstimates(posterior, "goalie", wholeCareer);
  const auto [order, gap] =
      shortened(scene, orderedBy(scene, meansOf(estimates), forest.labels), forest.labels);
  Chart chart{.title = Tr::tr("Which goalies stop more than their teams explain?"),
              .subtitle = Tr::tr("Starting goalies: mean, 50% and 95% intervals"),
              .caption = Tr::tr("The highest estimate here is %1's: %2.")
                             .arg(forest.labels[order.front()], estimateText(estimates[order.front()]))};
  addForest(forest, order, chart);
  if (gap > 0) chart.rows[gap - 1].ruledBelow = true;
  return chart;
}

Chart shrinkage(const Scene& scene) {
  const NamedStrengths strengths(scene);
  const auto [league, gamesPerTeam, raw, estimated, rawSd, estimatedSd] =
      scoringRatesOf(scene.posterior(4000), strengths);
  if (raw.empty()) throw InputError(Tr::tr("No game has been played yet."));
  const Forest forest{Tr::tr("Team"),
                      strengths.names,
                      {{"goals_per_game",
                        Tr::tr("Estimated"),
                        {Tr::tr("Goals scored per game, in regulation")},
                        league,
                        estimated}}};
  Chart chart{
      .title = Tr::tr("Raw rates are pulled toward the league"),
      .subtitle = Tr::tr("Scoring, %1. The line is the league average.").arg(strengths.moment),
      .caption =
          Tr::tr("Games played per team: %1. The raw rates have an sd of %2 goals, and the estimates of %3.")
              .arg(numberText(gamesPerTeam, 0), numberText(rawSd, 2), numberText(estimatedSd, 2)),
      .legend = {{Tr::tr("Raw"), Ink::Orange, Key::Diamond}, {Tr::tr("Estimated")}}};
  const std::vector<int> order = orderedBy(scene, raw, strengths.names);
  addForest(forest, order, chart);
  for (int row = 0; row < sizeOf(order); ++row) {
    // The arrow needs the row to itself.
    chart.panels[0].dots[row].inner = chart.panels[0].dots[row].outer = std::nullopt;
    addPull({raw[order[row]], 1.0 * row}, estimated[order[row]].mean,
            Tr::tr("%1: %2").arg(strengths.names[order[row]], numberText(raw[order[row]], 2)),
            chart.panels[0]);
  }
  return chart;
}

}  // namespace

NamedStrengths::NamedStrengths(const Scene& scene)
    : Strengths(strengthsIn(scene.posterior(4000), std::max(0, chosenPeriod(scene)))) {
  for (const int team : teams) names << toText(scene.data().teams[team]);
  moment = varies ? seasonName(scene.data().seasons[season]) : Tr::tr("all games");
  if (varies && scene.model().spec.has("drift") && lastResult != noDay)
    moment = QLocale().toString(dateOf(lastResult), u"d MMM yyyy");
}

Controls momentControls(const Scene& scene) {
  const bool varies = scene.fit && scene.model().description->timeline.periods().size() > 1;
  return varies ? Controls{seasonControl(scene)} : Controls();
}

Views strengthViews() {
  return {
      {"teams",
       Page::Skills,
       Tr::tr("Teams"),
       [](const Scene& scene) { return forestOf(scene, NamedStrengths(scene)); },
       forestControls,
       {"team"}},
      {"plane", Page::Skills, Tr::tr("Creation and suppression"), plane, momentControls, {"team"}},
      {"over-time",
       Page::Skills,
       Tr::tr("A team over time"),
       overTime,
       [](const Scene& scene) { return Controls{nameControl("team", Tr::tr("Team"), scene.data().teams)}; },
       {"team"}},
      {"shrinkage", Page::Skills, Tr::tr("Shrinkage"), shrinkage, momentControls, {"team"}},
      {"goalies",
       Page::Skills,
       Tr::tr("Goalies"),
       goalies,
       [](const Scene&) { return longListControls(false); },
       {"goalie"}}};
}

}  // namespace rinkside
