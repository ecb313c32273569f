#include "app/charts/views/parts.h"
#include "engine/results/fight_chances.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

Chart homeIceBySeason(const Scene& scene) {
  const Posterior posterior = scene.posterior();
  const std::vector<int>& years = scene.data().seasons;
  std::vector<Estimate> estimates;
  for (int season = 0; season < sizeOf(years); ++season)
    estimates.push_back(homeAdvantage(posterior, season));
  Panel panel{.x = seasonAxis(),
              .y = {Tr::tr("P(home) − P(away), in percentage points"), Scale::Points},
              .lines = {{{}, Ink::Blue, Stroke::Hair}},
              .rules = {{Qt::Horizontal, 0}}};
  std::vector<Table::Row> rows;
  for (int season = 0; season < sizeOf(years); ++season) {
    const Estimate& estimate = estimates[season];
    panel.dots.push_back(intervalDot(
        estimate, years[season], true,
        Tr::tr("%1: %2").arg(seasonName(years[season]), estimateText(estimate, Format::SignedPoints, 1))));
    panel.lines[0].points.append(panel.dots.back().at);
    rows.push_back({years[season], estimate.mean, estimate.outer.low, estimate.outer.high});
  }
  return {
      .title = Tr::tr("How much does home ice help in a fight?"),
      .subtitle = Tr::tr("Home-ice advantage between equal fighters: mean, 50% and 95% intervals"),
      .caption = Tr::tr("In points of vote share, the advantage was %1 in %2 and %3 in %4.")
                     .arg(estimateText(estimates.front(), Format::SignedPoints, 1), seasonName(years.front()),
                          estimateText(estimates.back(), Format::SignedPoints, 1), seasonName(years.back())),
      .panels = {panel},
      .table = Table::of({{"season", Tr::tr("Season"), Format::Year},
                          {"advantage", Tr::tr("Mean"), Format::SignedPoints, 1},
                          {"advantage_low", Tr::tr("95% from"), Format::SignedPoints, 1},
                          {"advantage_high", Tr::tr("95% to"), Format::SignedPoints, 1}},
                         rows)};
}

Chart cutpointPair(const Scene& scene) {
  Chart chart{.title = Tr::tr("The two cutpoints, draw by draw"),
              .subtitle = Tr::tr("On the dashed line they mirror each other, and home ice is worth nothing")};
  Panel panel{.x = {Tr::tr("Between an away win and a draw (c₁)")},
              .y = {Tr::tr("Between a draw and a home win (c₂)")}};
  std::vector<Table::Row> rows;
  std::vector<double> gaps;
  for (const auto& [low, high] : cutpointDraws(scene.posterior(1000))) {
    panel.dots.push_back({.at = {low, high}, .shape = Shape::Speck});
    rows.push_back({low, high});
    gaps.push_back((high - low) / 2);
  }
  const auto [narrowest, widest] = std::ranges::minmax(gaps);
  panel.lines.push_back({{{-narrowest, narrowest}, {-widest, widest}}, Ink::Strong, Stroke::Dashed});

  chart.caption =
      scene.model().spec.has("home-ice")
          ? Tr::tr("In an average season, home ice is worth %1 points of vote share.")
                .arg(estimateText(homeAdvantage(scene.posterior(), averageSeason), Format::SignedPoints, 1))
          : Tr::tr("Without home ice, every draw lies on the line.");
  chart.panels = {panel};
  chart.table = Table::of(
      {{"c1", QStringLiteral("c₁"), Format::Number, 3}, {"c2", QStringLiteral("c₂"), Format::Number, 3}},
      std::move(rows));
  return chart;
}

}  // namespace

Views cutpointViews() {
  return {{"home-ice",
           Page::Skills,
           Tr::tr("Home ice by season"),
           homeIceBySeason,
           nullptr,
           {"home-ice", "season-cutpoints"}},
          {"cutpoints", Page::Skills, Tr::tr("Cutpoints"), cutpointPair}};
}

}  // namespace rinkside
