#include "app/charts/views/players.h"

#include <bit>
#include <numeric>

#include "engine/inference/residuals.h"
#include "engine/results/ageing_curve.h"
#include "engine/results/fight_chances.h"
#include "engine/results/parameter_checks.h"
#include "engine/results/raw_rates.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

struct SkillsKey {
  int period;
  QStringList heldRows;
  bool operator==(const SkillsKey&) const = default;
};

Chart playerForest(const Scene& scene) {
  const Fighters fighters = fightersOf(scene);
  const Posterior posterior = scene.posterior(4000);
  const int period = chosenPeriod(scene);
  const auto everyone = scene.memo->get(SkillsKey{period, scene.heldRows}, {scene.fit}, [&] {
    // While draws arrive only the rows on show are needed.
    const QSet<QString> held(scene.heldRows.begin(), scene.heldRows.end());
    return centredEstimates(posterior, "player_skill", period, [&](int player) {
      return held.isEmpty() || held.contains(toText(scene.data().people[player]));
    });
  });
  Forest forest{Tr::tr("Player"),
                fighters.names,
                {{"skill",
                  skillTitle(scene),
                  {Tr::tr("%1, in log odds; 0 is the average player").arg(skillTitle(scene))}}}};
  std::vector<Estimate>& estimates = forest.measures[0].estimates;
  for (const int player : fighters.players) estimates.push_back((*everyone)[player]);
  if (scene.project.truth)
    forest.measures[0].truths =
        trueEffects(*scene.project.truth, "player_skill", scene.data().people, fighters.players,
                    period < 0 ? "" : std::to_string(scene.data().seasons[period]));
  const auto [order, gap] =
      shortened(scene, orderedBy(scene, meansOf(estimates), forest.labels), forest.labels);

  Chart chart{.title = Tr::tr("Who wins fights?"),
              .subtitle = Tr::tr("Player skill, %1: mean, 50% and 95% intervals").arg(periodText(scene)),
              .columns = {{"fights", Tr::tr("Fights"), Format::Count}}};
  addForest(forest, order, chart);
  for (int row = 0; row < sizeOf(order); ++row)
    chart.rows[row].cells << countText(fighters.fights[order[row]]);
  if (gap > 0) chart.rows[gap - 1].ruledBelow = true;
  chart.caption = Tr::tr("The highest estimate here is %1's: %2.")
                      .arg(forest.labels[order.front()], estimateText(estimates[order.front()]));
  if (!scene.fit->running()) {
    const auto above =
        std::ranges::count_if(estimates, [](const Estimate& estimate) { return estimate.outer.low > 0; });
    const auto below =
        std::ranges::count_if(estimates, [](const Estimate& estimate) { return estimate.outer.high < 0; });
    chart.caption +=
        u' ' +
        Tr::tr("Of %1 players, the 95% interval is wholly above average for %2 and wholly below for %3.")
            .arg(countText(sizeOf(estimates)), countText(above), countText(below));
  }
  return chart;
}

Controls playerControls(const Scene& scene) {
  Controls controls = periodControls(scene);
  for (const Control& control : longListControls(true)) controls.push_back(control);
  return controls;
}

// The highest and the lowest raw share among players of 1 fight, of 2 or 3, of 4 to 7, and so on.
std::vector<PlayerShare> extremesByExperience(const std::vector<PlayerShare>& all) {
  constexpr int bands = 6;
  std::map<int, std::vector<PlayerShare>> byBand;
  for (const PlayerShare& own : all)
    byBand[std::min<int>(std::bit_width(static_cast<unsigned>(own.fights)), bands)].push_back(own);
  std::vector<PlayerShare> shown;
  for (const auto& [band, players] : byBand) {
    const auto [lowest, highest] = std::ranges::minmax(players, {}, &PlayerShare::raw);
    shown.push_back(highest);
    if (players.size() > 1) shown.push_back(lowest);
  }
  return shown;
}

// Of the distance from the raw shares to the league's, by least squares.
double sharePulledIn(std::vector<PlayerShare> players, double league, bool few, int manyFights) {
  std::erase_if(players,
                [&](const PlayerShare& own) { return few ? own.fights > 2 : own.fights < manyFights; });
  double moved = 0;
  double whole = 0;
  for (const PlayerShare& own : players) {
    moved += (own.raw - own.estimated) * (own.raw - league);
    whole += square(own.raw - league);
  }
  return moved / whole;
}

Chart shrinkage(const Scene& scene) {
  constexpr int manyFights = 10;
  const DataSet& data = scene.data();
  const std::vector<PlayerShare> all = playerSharesOf(scene.posterior(400));
  if (all.empty()) throw InputError(Tr::tr("No fight has any votes."));
  std::vector<Table::Row> rows;
  double votes = 0;
  double fights = 0;
  for (const PlayerShare& own : all) {
    rows.push_back({toText(data.people[own.player]), own.fights, own.raw, own.estimated});
    votes += own.fights * own.raw;
    fights += own.fights;
  }
  const double league = votes / fights;
  const Column count{"fights", Tr::tr("Fights"), Format::Count};
  Chart chart{
      .title = Tr::tr("Raw rates are pulled toward the league"),
      .subtitle = Tr::tr("The best and worst raw records among players of few fights and of many. The line "
                         "is the league average."),
      .legend = {{Tr::tr("Raw"), Ink::Orange, Key::Diamond}, {Tr::tr("Estimated, for the same fights")}},
      .columns = {count},
      .panels = {{.x = {Tr::tr("Share of the votes"), Scale::Percent}, .rules = {{Qt::Vertical, league}}}},
      .table = Table::of({{"player", Tr::tr("Player")},
                          count,
                          {"raw", Tr::tr("Raw"), Format::Percent, 1},
                          {"estimated", Tr::tr("Estimated"), Format::Percent, 1}},
                         rows)};
  for (const PlayerShare& own : extremesByExperience(all)) {
    const double row = sizeOf(chart.rows);
    const QString name =
        chart.rows.emplace_back(Row{toText(data.people[own.player]), Row::Plain, {countText(own.fights)}})
            .label;
    const QString tip =
        Tr::tr("%1\nFights: %2\nRaw: %3\nEstimated: %4")
            .arg(name, countText(own.fights), percentText(own.raw), percentText(own.estimated));
    chart.panels[0].dots.push_back({.at = {own.estimated, row}, .tip = tip});
    addPull({own.raw, row}, own.estimated, tip, chart.panels[0]);
  }
  QStringList sentences;
  if (const double few = sharePulledIn(all, league, true, manyFights); std::isfinite(few))
    sentences << Tr::tr("Players of one or two fights are pulled %1 of the way to the league average.")
                     .arg(percentText(few));
  if (const double many = sharePulledIn(all, league, false, manyFights); std::isfinite(many))
    sentences << Tr::tr("Those of %1 or more are pulled %2 of the way.")
                     .arg(countText(manyFights), percentText(many));
  chart.caption = sentences.join(u' ');
  return chart;
}

QString shapeText(const AgeingCurve& curve) {
  const QString ages = rangeText(curve.usualAges, Format::Number, 0);
  if (curve.peak) {
    return Tr::tr("The curve peaks at about %1 (95% interval %2).")
        .arg(numberText(curve.peak->median, 0), rangeText(curve.peak->outer, Format::Number, 0));
  }
  const QString change = estimateText(curve.change, Format::Signed);
  if (curve.change.outer.low > 0)
    return Tr::tr("No peak shows from %1, where 95% of the ages lie: skill rises by %2.").arg(ages, change);
  if (curve.change.outer.high < 0)
    return Tr::tr("No peak shows from %1, where 95% of the ages lie: skill changes by %2.").arg(ages, change);
  return Tr::tr("No peak shows from %1, where 95% of the ages lie, and no clear rise or fall.").arg(ages);
}

Chart ageingCurve(const Scene& scene) {
  const AgeingCurve curve = ageingCurveOf(scene.posterior());
  const Axis ages{.title = Tr::tr("Age"),
                  .scale = Scale::Count,
                  .range = Interval{curve.points.front().age, curve.points.back().age}};
  Panel panel{.x = ages,
              .y = {Tr::tr("Effect on skill, in log odds")},
              .bands = {{}, {}},
              .lines = {{}},
              .rules = {{Qt::Horizontal, 0}}};
  Panel counts{.x = ages, .y = {Tr::tr("Appearances"), Scale::Count, 0}};
  std::vector<Table::Row> rows;
  for (const auto& [age, effect, appearances] : curve.points) {
    panel.bands[0].add(age, effect.outer);
    panel.bands[1].add(age, effect.inner);
    panel.lines[0].points.append({age, effect.mean});
    panel.dots.push_back({.at = {age, effect.mean},
                          .shape = Shape::Speck,
                          .tip = Tr::tr("%1: %2").arg(numberText(age, 1), estimateText(effect))});
    counts.boxes.push_back(bar(age - 0.25, age + 0.25, appearances,
                               Tr::tr("%1: %2").arg(numberText(age, 1), countText(appearances)), Ink::Faint));
    rows.push_back({age, effect.mean, effect.outer.low, effect.outer.high, appearances});
  }
  panel.x.title.clear();
  return {
      .title = Tr::tr("How does fighting skill change with age?"),
      .subtitle = Tr::tr("Against the average fighter: mean, 50% and 95% bands. Below, where the data are."),
      .caption = shapeText(curve) + u' ' +
                 Tr::tr("This is among players who were still fighting, and ages are known for %1 of their "
                        "appearances.")
                     .arg(percentText(curve.knownShare)),
      .panels = {panel, counts},
      .panelsAcross = 1,
      .table = Table::of({{"age", Tr::tr("Age"), Format::Number, 1},
                          {"effect", Tr::tr("Mean"), Format::Number, 2},
                          {"effect_low", Tr::tr("95% from"), Format::Number, 2},
                          {"effect_high", Tr::tr("95% to"), Format::Number, 2},
                          {"appearances", Tr::tr("Appearances"), Format::Count}},
                         rows)};
}

}  // namespace

QString skillTitle(const Scene& scene) {
  return traitsOf(scene.model(), 0).empty() ? Tr::tr("Player skill (θ)") : Tr::tr("Player skill (θ + γx)");
}

Fighters fightersOf(const Scene& scene) {
  const std::vector<int> counts =
      fightCounts(scene.data(), scene.model().spec.has("exchangeable") ? chosenPeriod(scene) : wholeCareer);
  Fighters fighters;
  for (int player = 0; player < sizeOf(counts); ++player) {
    if (counts[player] < std::max(1, scene.number("fewest"))) continue;
    fighters.players.push_back(player);
    fighters.fights.push_back(counts[player]);
    fighters.names << toText(scene.data().people[player]);
  }
  if (fighters.players.empty()) throw InputError(Tr::tr("Nobody has had that many fights."));
  return fighters;
}

Views playerViews() {
  return {{"players", Page::Skills, Tr::tr("Players"), playerForest, playerControls, {"player"}},
          {"shrinkage", Page::Skills, Tr::tr("Shrinkage"), shrinkage, nullptr, {"player"}},
          {"ageing", Page::Skills, Tr::tr("Ageing curve"), ageingCurve, nullptr, {"age"}}};
}

}  // namespace rinkside
