#include "app/charts/views/catalogue.h"
#include "app/charts/views/parts.h"
#include "app/charts/views/strength.h"
#include "engine/results/chance_parts.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

QString measureOf(const DataSet& data) {
  return toText(data.columns[data.chanceColumn].name);
}

Chart fourParts(const Scene& scene) {
  const NamedStrengths strengths(scene);
  const auto parts = partsOf(scene.posterior(4000), strengths);
  const std::array titles{Tr::tr("Creating chances"), Tr::tr("Finishing"), Tr::tr("Suppressing chances"),
                          Tr::tr("Goaltending")};
  Forest forest{Tr::tr("Team"), strengths.names};
  std::vector<double> totals(strengths.teams.size());
  QStringList leaders;
  double reach = 0;
  for (size_t part = 0; part < parts.size(); ++part) {
    forest.measures.push_back({std::array{"creation", "finishing", "suppression", "goaltending"}[part],
                               titles[part],
                               {Tr::tr("Log rate")},
                               0,
                               parts[part]});
    std::ranges::transform(totals, meansOf(parts[part]), totals.begin(), std::plus());
    leaders << Tr::tr("%1: %2").arg(
        titles[part],
        strengths.names[std::ranges::max_element(parts[part], {}, &Estimate::mean) - parts[part].begin()]);
    for (const Estimate& estimate : parts[part])
      reach = std::max({reach, -estimate.outer.low, estimate.outer.high});
  }
  // One scale, which moves in steps so that it holds still while draws arrive.
  reach = std::ceil(reach / 0.05 + 0.1) * 0.05;
  for (Forest::Measure& measure : forest.measures) measure.axis.range = {-reach, reach};
  Chart chart{.title = Tr::tr("Where does each team's strength come from?"),
              .subtitle = Tr::tr("%1, with chances measured by “%2”: mean, 50% and 95% intervals. Higher is "
                                 "better, and 0.1 is worth about 10% in goals.")
                              .arg(strengths.moment, measureOf(*scene.model().data)),
              .caption = Tr::tr("The highest estimates. %1.").arg(leaders.join(u". ")),
              .panelsAcross = 4};
  chart.subtitle.front() = chart.subtitle.front().toUpper();
  addForest(forest, orderedBy(scene, totals, strengths.names), chart);
  return chart;
}

Chart hotAndCold(const Scene& scene) {
  const Posterior posterior = scene.posterior();
  const int season = std::max(0, chosenPeriod(scene));
  const Strengths strengths = strengthsIn(posterior, season);
  const std::vector<Form> forms = formOf(posterior, strengths, season);
  std::vector<int> shown;
  QStringList names;
  std::vector<double> luck;
  for (int team = 0; team < sizeOf(forms); ++team) {
    if (forms[team].games == 0) continue;
    shown.push_back(team);
    names << toText(scene.data().teams[strengths.teams[team]]);
    luck.push_back(forms[team].beyondChances() - forms[team].skill.mean);
  }
  const QString year = seasonName(scene.data().seasons[season]);
  if (shown.empty()) throw InputError(Tr::tr("No game of %1 has both teams' chances.").arg(year));

  const auto column = [](const char* key, const QString& title, const QString& tip) {
    return Column{key, title, Format::Signed, 2, tip};
  };
  Chart chart{
      .title = Tr::tr("Who is running hot or cold against their chances?"),
      .subtitle =
          Tr::tr("%1: goal difference per game, beyond what “%2” would bring at the league's rate of scoring")
              .arg(year, measureOf(*scene.model().data)),
      .legend = {{Tr::tr("So far"), Ink::Orange, Key::Diamond},
                 {Tr::tr("What finishing and goaltending explain, with 50% and 95% intervals")}},
      .columns = {{"games", Tr::tr("Games"), Format::Count},
                  column("scoring", Tr::tr("Scoring"),
                         Tr::tr("Goals scored per game, beyond those expected from the chances.")),
                  column("saving", Tr::tr("Saving"),
                         Tr::tr("Goals against per game, short of those expected from the chances.")),
                  column("luck", Tr::tr("Luck"),
                         Tr::tr("What is left once finishing and goaltending are allowed for."))}};
  Panel panel{.x = {Tr::tr("Goals per game; hot is to the right")}, .rules = {{Qt::Vertical, 0}}};
  std::vector<Table::Row> rows;
  for (const int index : orderedBy(scene, luck, names)) {
    const Form& form = forms[shown[index]];
    const double row = sizeOf(rows);
    const Table::Row& cells = rows.emplace_back(
        Table::Row{form.games, form.goalsFor - form.expectedFor, form.expectedAgainst - form.goalsAgainst,
                   luck[index], names[index], form.skill.mean, form.skill.outer.low, form.skill.outer.high});
    chart.rows.push_back({names[index]});
    for (int cell = 0; cell < sizeOf(chart.columns); ++cell)
      chart.rows.back().cells << formatted(cells[cell], chart.columns[cell].format, cell == 0 ? 0 : 2);
    panel.dots.push_back(
        intervalDot(form.skill, row, false,
                    Tr::tr("%1: %2").arg(names[index], estimateText(form.skill, Format::Signed))));
    panel.dots.push_back(
        {.at = {form.beyondChances(), row},
         .ink = Ink::Orange,
         .shape = Shape::Diamond,
         .tip = Tr::tr("%1: %2").arg(names[index], formatted(form.beyondChances(), Format::Signed, 2))});
  }
  const auto [coldest, hottest] = std::ranges::minmax_element(luck);
  chart.caption = Tr::tr(
                      "Luck is the part that the model does not expect to last. It is highest for %1, at %2 "
                      "goals a game, and lowest for %3, at %4.")
                      .arg(names[hottest - luck.begin()], formatted(*hottest, Format::Signed, 2),
                           names[coldest - luck.begin()], formatted(*coldest, Format::Signed, 2));
  chart.panels = {panel};
  std::vector<Column> columns = chart.columns;
  columns.insert(columns.end(), {{"team", Tr::tr("Team")},
                                 column("skill", Tr::tr("Skill"), {}),
                                 column("skill_low", Tr::tr("95% from"), {}),
                                 column("skill_high", Tr::tr("95% to"), {})});
  chart.table = Table::of(std::move(columns), std::move(rows));
  return chart;
}

// At first, the last season that has any chances.
Controls formControls(const Scene& scene) {
  const DataSet& data = scene.data();
  int last = 0;
  for (const int row : data.rowsWithResults())
    last = data.chancesOf(row, Home) ? std::max(last, data.meetings[row].season) : last;
  Control control = seasonControl(scene);
  if (!data.seasons.empty()) control.standard = QString::number(data.seasons[last]);
  return {control};
}

}  // namespace

Views chanceViews() {
  return {{"four-parts",
           Page::Skills,
           Tr::tr("Chances, finishing and goaltending"),
           fourParts,
           momentControls,
           {"chances"}},
          {"hot-and-cold", Page::Skills, Tr::tr("Hot and cold"), hotAndCold, formControls, {"chances"}}};
}

}  // namespace rinkside
