#include "app/charts/views/parts.h"
#include "engine/results/parameter_checks.h"

namespace rinkside {
namespace {

// By effect, with the league's parameters under no name.
using Groups = std::map<std::string, std::vector<Recovery>>;

Groups groupsOf(const Scene& scene) {
  Groups groups;
  for (const Recovery& own : recoveriesOf(scene.posterior(scene.fit->draws.total()), *scene.project.truth)) {
    const Unknown* unknown = scene.model().description->unknown(own.parameter.name);
    groups[unknown != nullptr && unknown->isPooled() ? unknown->name : ""].push_back(own);
  }
  if (groups.empty())
    throw InputError(Tr::tr("This model has none of the parameters that the league was simulated from."));
  return groups;
}

Dot dotOf(const Recovery& own) {
  return {
      .at = {},
      .ink = own.holds() ? Ink::Blue : Ink::Orange,
      .shape = own.holds() ? Shape::Circle : Shape::Diamond,
      .tip = Tr::tr("%1\nTruth: %2\nEstimate: %3")
                 .arg(parameterTitle(own.parameter), numberText(own.truth, 2), estimateText(own.estimate))};
}

Chart chartAbout(const Groups& groups) {
  std::vector<Table::Row> rows;
  double held = 0;
  for (const auto& [name, own] : groups) {
    held += static_cast<double>(std::ranges::count_if(own, &Recovery::holds));
    for (const auto& [parameter, truth, estimate] : own)
      rows.push_back(
          {parameterTitle(parameter), truth, estimate.mean, estimate.outer.low, estimate.outer.high});
  }
  return {.title = Tr::tr("Does the model find the truth?"),
          .subtitle =
              Tr::tr("Estimates with 95% intervals, against the values that the league was simulated from"),
          .caption = Tr::tr("Of %1 intervals, %2 hold the true value. If the model matches the simulation, "
                            "about 95% should.")
                         .arg(countText(sizeOf(rows)), percentText(held / sizeOf(rows), 1)),
          .legend = {{Tr::tr("Holds the truth")}, {Tr::tr("Misses it"), Ink::Orange, Key::Diamond}},
          .table = Table::of({{"parameter", Tr::tr("Parameter")},
                              {"truth", Tr::tr("Truth"), Format::Parameter, 3},
                              {"mean", Tr::tr("Mean"), Format::Parameter, 3},
                              {"low", Tr::tr("95% from"), Format::Parameter, 3},
                              {"high", Tr::tr("95% to"), Format::Parameter, 3}},
                             rows)};
}

// They differ so much in size that each is measured by its own interval.
Chart leagueTruth(const Scene& scene) {
  std::vector<Recovery> all = groupsOf(scene)[""];
  const std::vector<Parameter> main = mainParameters(scene.model());
  std::erase_if(all, [&](const Recovery& own) {
    return !std::ranges::contains(main, own.parameter.column, &Parameter::column);
  });
  if (all.empty())
    throw InputError(Tr::tr("This model has none of the parameters that the league was simulated from."));
  Chart chart = chartAbout({{"", all}});
  chart.columns = {{"truth", Tr::tr("Truth"), Format::Parameter},
                   {"mean", Tr::tr("Estimate"), Format::Parameter}};
  chart.panels = {
      {.x = {Tr::tr("Estimate less truth, in half-widths of its interval")}, .rules = {{Qt::Vertical, 0}}}};
  for (const Recovery& own : all) {
    const Interval outer = own.estimate.outer;
    const auto scaled = [&](double value) {
      return 2 * (value - own.truth) / std::max(1e-12, outer.high - outer.low);
    };
    Dot& dot = chart.panels[0].dots.emplace_back(dotOf(own));
    dot.at = {scaled(own.estimate.mean), 1.0 * sizeOf(chart.rows)};
    dot.outer = {scaled(outer.low), scaled(outer.high)};
    chart.rows.push_back({parameterTitle(own.parameter),
                          Row::Plain,
                          {numberText(own.truth, 2), numberText(own.estimate.mean, 2)}});
  }
  return chart;
}

Chart pooledTruth(const Scene& scene) {
  constexpr int mostDrawn = 120;
  Groups groups = groupsOf(scene);
  groups.erase("");
  if (groups.empty()) return leagueTruth(scene);
  Chart chart = chartAbout(groups);
  chart.panelsAcross = groups.size() == 4 ? 2 : 3;
  for (const auto& [name, own] : groups) {
    const double share = static_cast<double>(std::ranges::count_if(own, &Recovery::holds)) / sizeOf(own);
    Panel& panel =
        chart.panels.emplace_back(Panel{Tr::tr("%1: %2").arg(parameterTitle(name), percentText(share)),
                                        {Tr::tr("Truth")},
                                        {Tr::tr("Estimate")}});
    for (int index = 0; index < sizeOf(own); index += 1 + sizeOf(own) / mostDrawn) {
      Dot& dot = panel.dots.emplace_back(dotOf(own[index]));
      dot.at = {own[index].truth, own[index].estimate.mean};
      dot.outer = own[index].estimate.outer;
      dot.upright = true;
    }
    std::ranges::stable_sort(panel.dots, {}, &Dot::shape);  // misses on top
    const auto [low, high] = std::ranges::minmax(own, {}, &Recovery::truth);
    panel.lines.push_back({{{low.truth, low.truth}, {high.truth, high.truth}}, Ink::Strong, Stroke::Dashed});
  }
  chart.subtitle +=
      u'.' + (u' ' + Tr::tr("Each panel says how many hold it, and draws up to %1.").arg(mostDrawn));
  return chart;
}

}  // namespace

Views truthViews() {
  return {{.id = "truth",
           .page = Page::Skills,
           .title = Tr::tr("Truth against estimate"),
           .build = pooledTruth,
           .showsHeld = false},
          {.id = "league-truth",
           .page = Page::Skills,
           .title = Tr::tr("Truth of the league parameters"),
           .build = leagueTruth,
           .showsHeld = false}};
}

}  // namespace rinkside
