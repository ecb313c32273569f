#include "app/charts/views/parameters.h"

#include "engine/diagnostics/density.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

bool isCorrelation(const Parameter& parameter) {
  return parameter.name.starts_with("rho_");
}

Interval limitsOf(const Parameter& parameter, const Model& model) {
  return priorOf(parameter, model).value_or(Prior()).limits();
}

Chart densities(const Scene& scene, const std::vector<Parameter>& parameters, bool withPriors) {
  Chart chart{.subtitle = Tr::tr("Posterior densities, with the mean and the 50% and 95% intervals"),
              .panelsAcross = parameters.size() > 9 ? 4 : 3};
  if (withPriors)
    chart.legend = {{Tr::tr("Posterior"), Ink::Blue, Key::Stripe},
                    {Tr::tr("Prior"), Ink::Orange, Key::Dashes}};
  std::vector<Table::Row> rows;
  for (const Parameter& parameter : parameters) {
    Panel& panel = chart.panels.emplace_back(Panel{.title = parameterTitle(parameter), .y = densityAxis()});
    std::vector<double> draws = scene.fit->draws.column(parameter.column);
    const Estimate estimate = addDensity(parameter, scene.model(), draws, Ink::Blue, panel);
    const double top = std::ranges::max(panel.lines[0].points, {}, &QPointF::y).y();
    panel.dots.push_back(intervalDot(
        estimate, 0.06 * top, false,
        Tr::tr("%1: %2").arg(panel.title, estimateText(estimate, Format::Parameter, 3)), Ink::Strong));
    if (const Truth* truth = scene.project.truth.get();
        truth != nullptr && truth->contains({parameter.name, parameter.label}))
      markTruth({truth->at({parameter.name, parameter.label}), 0.18 * top}, panel, chart);
    const double from = panel.lines[0].points.front().x();
    const double to = panel.lines[0].points.back().x();
    if (isCorrelation(parameter) || (from > 0 ? from : -to) < to - from)
      panel.rules.push_back({Qt::Vertical, 0});
    if (const std::optional<Prior> prior = priorOf(parameter, scene.model()); prior && withPriors) {
      Line& curve = panel.lines.emplace_back(Line{{}, Ink::Orange, Stroke::Dashed});
      // Far enough to show its centre too, unless that would squeeze the posterior out of sight.
      const double width = to - from;
      const double centre = std::clamp(prior->quantile(0.5), from - 6 * width, to + 6 * width);
      const Interval limits = prior->limits();
      const Interval shown = isCorrelation(parameter)
                                 ? limits
                                 : Interval{std::max(limits.low, std::min(from - width, centre)),
                                            std::min(limits.high, std::max(to + width, centre))};
      for (int point = 0; point <= 120; ++point) {
        const double at = std::lerp(shown.low, shown.high, point / 120.0);
        curve.points.append({at, densityAt(*prior, at)});
      }
    }
    rows.push_back({panel.title, estimate.mean, estimate.outer.low, estimate.outer.high});
  }
  chart.table = Table::of({{"parameter", Tr::tr("Parameter")},
                           {"mean", Tr::tr("Mean"), Format::Parameter, 3},
                           {"low", Tr::tr("95% from"), Format::Parameter, 3},
                           {"high", Tr::tr("95% to"), Format::Parameter, 3}},
                          std::move(rows));
  return chart;
}

Chart leagueParameters(const Scene& scene) {
  Chart chart = densities(scene, mainParameters(scene.model()), false);
  chart.title = Tr::tr("What the model has learned about the league");
  if (const std::optional<Estimate> boost = homeIceBoost(*scene.fit))
    chart.caption =
        Tr::tr("Home ice changes a team's scoring by %1.").arg(estimateText(*boost, Format::Percent, 1)) +
        u' ';
  chart.caption += Tr::tr("The narrower a curve, the surer the model is.");
  return chart;
}

Chart priorsAndPosteriors(const Scene& scene) {
  const Model& model = scene.model();
  std::vector<Parameter> parameters = mainParameters(model);
  // A prior that is shared by seasons is shown beside the first.
  for (const Prior& prior : model.description->priors()) {
    if (!std::ranges::contains(parameters, prior.id, &Parameter::name))
      parameters.push_back(*std::ranges::find(model.parameters, prior.id, &Parameter::name));
  }
  Chart chart = densities(scene, parameters, true);
  chart.title = Tr::tr("What was assumed, and what was learned");
  chart.panelsAcross = parameters.size() > 4 ? 3 : 2;

  QStringList conflicts;
  QStringList decided;
  for (size_t index = 0; index < parameters.size() && !scene.fit->provisional(); ++index) {
    const PriorVerdict verdict = verdictOnPrior(parameters[index], *scene.fit);
    if (verdict != PriorVerdict::Agrees)
      (verdict == PriorVerdict::Conflicts ? conflicts : decided) << chart.panels[index].title;
    if (verdict == PriorVerdict::Conflicts) chart.panels[index].title.prepend(u"! ");
  }
  QStringList sentences{conflicts.isEmpty()
                            ? Tr::tr("The narrower a curve is beside its prior, the more the data have said.")
                            : Tr::tr("The prior and the data conflict (!) on: %1. The estimate is a "
                                     "compromise that neither supports, so widen or move the prior.")
                                  .arg(conflicts.join(u"; "))};
  if (!decided.isEmpty())
    sentences << Tr::tr("The prior decides, and the data add little, for: %1.").arg(decided.join(u"; "));
  chart.caption = sentences.join(u' ');
  return chart;
}

Chart correlations(const Scene& scene) {
  std::vector<Parameter> parameters = mainParameters(scene.model());
  std::erase_if(parameters, std::not_fn(isCorrelation));
  const bool anySilent =
      std::ranges::any_of(parameters, [&](const Parameter& rho) { return dataAreSilentOn(rho, *scene.fit); });
  Chart chart = densities(scene, parameters, anySilent);
  chart.title = scene.data().kind == DataKind::Fights ? Tr::tr("Is fighting a skill?")
                                                      : Tr::tr("Does strength last from season to season?");
  QStringList sentences;
  for (size_t index = 0; index < parameters.size(); ++index) {
    chart.panels[index].x.title = Tr::tr("Correlation between seasons");
    chart.sharedX = true;
    sentences << correlationFinding(parameters[index], *scene.fit);
  }
  chart.caption = sentences.join(u' ');
  return chart;
}

}  // namespace

QString correlationFinding(const Parameter& rho, const Fit& fit) {
  const QString title = parameterTitle(rho);
  if (dataAreSilentOn(rho, fit))
    return Tr::tr("%1: the data are silent, and leave it about as wide as its prior.").arg(title);
  const Estimate estimate = estimateOf(fit, rho.column);
  QString finding = Tr::tr("%1 is %2: it may be zero.");
  if (estimate.outer.low > 0) finding = Tr::tr("%1 is %2: it lasts.");
  if (estimate.outer.high < 0) finding = Tr::tr("%1 is %2: it does not last.");
  return finding.arg(title, estimateText(estimate));
}

Axis densityAxis() {
  return {.scale = Scale::Unmarked, .include = 0};
}

Estimate addDensity(const Parameter& parameter, const Model& model, std::vector<double>& draws, Ink ink,
                    Panel& panel) {
  return addDensity(draws, limitsOf(parameter, model), ink, panel);
}

Estimate addDensity(std::vector<double>& draws, Interval limits, Ink ink, Panel& panel) {
  const Estimate estimate = estimateFrom(draws);
  const auto [at, height] = densityOf(draws, limits);
  Band& band = panel.bands.emplace_back(Band{ink});
  for (size_t point = 0; point < at.size(); ++point) band.add(at[point], {0, height[point]});
  panel.lines.push_back({band.upper, ink});
  return estimate;
}

Views parameterViews(DataKind kind) {
  return {{"correlations",
           Page::Skills,
           kind == DataKind::Fights ? Tr::tr("Is fighting a skill?") : Tr::tr("Season correlations"),
           correlations,
           nullptr,
           {"exchangeable"}},
          {"parameters", Page::Skills, Tr::tr("League parameters"), leagueParameters},
          {"priors", Page::Model, Tr::tr("Priors and posteriors"), priorsAndPosteriors}};
}

}  // namespace rinkside
