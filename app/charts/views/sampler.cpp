#include <numeric>

#include "app/charts/views/parameters.h"
#include "app/project/fit_tables.h"
#include "app/text/fit_words.h"
#include "engine/diagnostics/chain_checks.h"
#include "engine/diagnostics/density.h"

namespace rinkside {
namespace {

std::vector<Key> chainKeys(const Draws& draws) {
  std::vector<Key> keys;
  for (int chain = 0; chain < std::min(draws.chains(), static_cast<int>(Ink::Strong)); ++chain)
    keys.push_back({Tr::tr("Chain %1").arg(chain + 1), inkOf(chain), Key::Stripe});
  return keys;
}

Panel trace(const Fit& fit, const Parameter& parameter, int mostPoints) {
  const std::vector<double> values = fit.draws.column(parameter.column);
  const int length = fit.draws.perChain();
  Panel panel{parameterTitle(parameter),
              {fit.stage == FitStage::WarmingUp ? Tr::tr("Warm-up iteration")
                                                : Tr::tr("Draw", "a sample from the posterior"),
               Scale::Count, 0}};
  for (int chain = 0; chain < fit.draws.chains(); ++chain) {
    Line& line =
        panel.lines.emplace_back(Line{{}, inkOf(chain), length <= 60 ? Stroke::Normal : Stroke::Hair});
    for (int draw = 0; draw < length; draw += 1 + length * fit.draws.chains() / mostPoints)
      line.points.append({draw + 1.0, values[chain * length + draw]});
  }
  return panel;
}

Panel ranks(std::span<const double> values, int chains) {
  const std::vector<RankShares> shares = rankSharesOf(values, chains);
  const int bins = sizeOf(shares.front());
  Panel panel{.title = Tr::tr("Ranks"),
              .x = {Tr::tr("Rank among all draws"), Scale::Percent},
              .y = {Tr::tr("Share of the chain"), Scale::Percent, 0},
              .rules = {{Qt::Horizontal, 1.0 / bins}}};
  for (int chain = 0; chain < chains; ++chain) {
    Line& line = panel.lines.emplace_back(Line{{}, inkOf(chain)});
    for (int bin = 0; bin < bins; ++bin) line.points.append({(bin + 0.5) / bins, shares[chain][bin]});
  }
  return panel;
}

Panel energy(const Draws& draws) {
  std::vector<double> all;
  for (const Transition& transition : draws.transitions()) all.push_back(transition.energy);
  const Energies energies = energiesOf(all, draws.chains());
  Panel panel{
      Tr::tr("Energy: levels (blue) and steps (orange)"), {Tr::tr("Energy, from its mean")}, densityAxis()};
  for (const std::vector<double>* values : {&energies.levels, &energies.steps}) {
    const auto [at, height] = densityOf(*values);
    Band& band = panel.bands.emplace_back(Band{inkOf(sizeOf(panel.bands))});
    for (size_t point = 0; point < at.size(); ++point) band.add(at[point], {0, height[point]});
    panel.lines.push_back({band.upper, band.ink});
  }
  return panel;
}

// The league's parameters, and whichever mixed worst.
std::vector<Parameter> watched(const Fit& fit) {
  std::vector<Parameter> parameters = mainParameters(*fit.model);
  for (const int worst : {fit.convergence.worstRhat, fit.convergence.worstEss}) {
    const Parameter& parameter = fit.model->parameters[worst];
    if (!std::ranges::contains(parameters, parameter.column, &Parameter::column))
      parameters.push_back(parameter);
  }
  return parameters;
}

Chart oneParameter(const Scene& scene) {
  const Fit& fit = *scene.fit;
  const std::vector<Parameter> choices = watched(fit);
  const Parameter parameter = *std::ranges::find(choices, scene.text("parameter"),
                                                 [](const Parameter& own) { return parameterTitle(own); });
  const std::vector<double> values = fit.draws.column(parameter.column);
  const int length = fit.draws.perChain();
  Panel density{Tr::tr("Density"), {parameterTitle(parameter)}, densityAxis()};
  for (int chain = 0; chain < fit.draws.chains(); ++chain) {
    std::vector<double> own(values.begin() + 1LL * chain * length, values.begin() + (chain + 1LL) * length);
    addDensity(parameter, *fit.model, own, inkOf(chain), density);
  }
  density.bands.clear();
  Chart chart{
      .title = Tr::tr("Do the chains agree? %1").arg(parameterTitle(parameter)),
      .subtitle = Tr::tr("Chains that have mixed overlap in all three of their plots"),
      .caption = verdictOn(fit),
      .legend = chainKeys(fit.draws),
      .panels = {trace(fit, parameter, 1600), density, ranks(values, fit.draws.chains()), energy(fit.draws)},
      .panelsAcross = 2};
  chart.panels[0].title = Tr::tr("Trace");
  chart.table = {{{"chain", Tr::tr("Chain"), Format::Count},
                  {"draw", Tr::tr("Draw", "a sample from the posterior"), Format::Count},
                  {"value", parameterTitle(parameter), Format::Number, 4}},
                 sizeOf(values),
                 [values, length](int row, int column) {
                   return column == 2 ? QVariant(values[row])
                                      : QVariant(1 + (column == 0 ? row / length : row % length));
                 }};
  return chart;
}

Controls parameterControls(const Scene& scene) {
  Control control{"parameter", Tr::tr("Parameter")};
  for (const Parameter& parameter : scene.fit ? watched(*scene.fit) : std::vector<Parameter>())
    control.choices.push_back({parameterTitle(parameter), parameterTitle(parameter)});
  if (scene.fit && !scene.fit->provisional() && !scene.fit->convergence.mixed()) {
    const Convergence& worst = scene.fit->convergence;
    control.standard = parameterTitle(
        scene.model().parameters[worst.maxRhat > worst.standard.rhat ? worst.worstRhat : worst.worstEss]);
  }
  return {control};
}

Chart allTraces(const Scene& scene) {
  const std::vector<Parameter> parameters = mainParameters(scene.model());
  Chart chart{.title = Tr::tr("Trace plots"),
              .subtitle = Tr::tr("Chains that have mixed look like one fuzzy band"),
              .caption = verdictOn(*scene.fit),
              .legend = chainKeys(scene.fit->draws),
              .panelsAcross = parameters.size() > 9 ? 4 : 3,
              .table = summaryTable(scene.fit)};
  for (const Parameter& parameter : parameters) {
    chart.panels.push_back(trace(*scene.fit, parameter, scene.fit->running() ? 300 : 600));
    for (Line& line : chart.panels.back().lines) line.stroke = Stroke::Hair;
    if (parameters.size() > 6) chart.panels.back().x.title.clear();
  }
  return chart;
}

Chart diagnostics(const Scene& scene) {
  if (scene.fit->provisional()) throw InputError(Tr::tr("The diagnostics come when a fit has finished."));
  // The summary's last three columns are what this view is for, so they come straight after the names.
  const Table summary = summaryTable(scene.fit);
  std::vector<int> order(summary.columns.size());
  std::ranges::iota(order, 0);
  std::rotate(order.begin() + 2, order.end() - 3, order.end());
  Table table{
      {}, summary.rows, [summary, order](int row, int column) { return summary.cell(row, order[column]); }};
  for (const int column : order) table.columns.push_back(summary.columns[column]);
  return {.title = Tr::tr("Diagnostics"), .caption = verdictOn(*scene.fit), .table = table};
}

}  // namespace

Views samplerViews() {
  Views views{{"chains", Page::Sampler, Tr::tr("One parameter"), oneParameter, parameterControls},
              {"traces", Page::Sampler, Tr::tr("All traces"), allTraces},
              {"diagnostics", Page::Sampler, Tr::tr("Diagnostics table"), diagnostics}};
  for (View& view : views) view.showsHeld = false;
  return views;
}

}  // namespace rinkside
