#include "app/charts/views/checks.h"

#include "app/charts/views/catalogue.h"
#include "app/charts/views/parts.h"
#include "app/text/check_words.h"

namespace rinkside {
namespace {

Chart checks(const Scene& scene) {
  const auto all = scene.memo->get(Whole<PredictiveCheck>(), {scene.fit},
                                   [&] { return predictiveChecks(*scene.fit, scene.stop); });
  Chart chart{
      .title = Tr::tr("Does the model fit?"),
      .subtitle = Tr::tr(
          "The real results beside whole data sets simulated from the posterior. A check fails if it is more "
          "than three standard deviations off, and by more than 1.5 points or, for the slope, 0.1."),
      .legend = {{Tr::tr("Passes")}, {Tr::tr("Fails"), Ink::Orange, Key::Diamond}},
      .columns = {{"observed", Tr::tr("Observed"), Format::Percent},
                  {"simulated", Tr::tr("Simulated"), Format::Percent},
                  {"interval", Tr::tr("95% interval"), Format::Percent}}};
  Panel panel{.x = {Tr::tr("Observed less simulated, in standard deviations")},
              .rules = {{Qt::Vertical, -3}, {Qt::Vertical, 0}, {Qt::Vertical, 3}}};
  std::vector<Table::Row> rows;
  for (const PredictiveCheck& check : *all) {
    constexpr double farthestShown = 30;
    const auto text = [&](double value) { return checkValueText(check.statistic, value); };
    const auto [low, high] = check.interval();
    panel.dots.push_back(
        {.at = {std::clamp(check.sdsApart(), -farthestShown, farthestShown), 1.0 * sizeOf(rows)},
         .ink = check.fails() ? Ink::Orange : Ink::Blue,
         .shape = check.fails() ? Shape::Diamond : Shape::Circle,
         .tip = checkText(check)});
    chart.rows.push_back(
        {checkTitle(check.statistic),
         Row::Plain,
         {text(check.observed), text(check.simulated), Tr::tr("%1 to %2").arg(text(low), text(high))}});
    rows.push_back({QString::fromLatin1(PredictiveCheck::names[check.statistic]), check.observed,
                    check.simulated, low, high, check.fails() ? 1 : 0});
  }
  QStringList failures;
  for (const PredictiveCheck& check : failuresAmong(*all)) failures << checkText(check);
  chart.caption = failures.isEmpty() ? Tr::tr("The model passes every predictive check.")
                                     : Tr::tr("The model does not fit. %1.").arg(failures.join(u". "));
  if (all->empty()) chart.caption = Tr::tr("No row has a result to check.");
  chart.panels = {panel};
  chart.table = Table::of({{"statistic", Tr::tr("Check")},
                           {"observed", Tr::tr("Observed"), Format::Number, 3},
                           {"simulated", Tr::tr("Simulated"), Format::Number, 3},
                           {"low", Tr::tr("95% from"), Format::Number, 3},
                           {"high", Tr::tr("95% to"), Format::Number, 3},
                           {"fails", Tr::tr("Fails"), Format::Count}},
                          std::move(rows));
  return chart;
}

}  // namespace

const char* viewShowing(PredictiveCheck::Statistic statistic) {
  if (statistic == PredictiveCheck::OneSided) return "vote-spread";
  return statistic >= PredictiveCheck::Level && statistic <= PredictiveCheck::MoreGoals ? "predicted-margins"
                                                                                        : "checks";
}

Views checkViews() {
  return {{"checks", Page::Residuals, Tr::tr("All predictive checks"), checks}};
}

}  // namespace rinkside
