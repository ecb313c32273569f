#include "app/charts/setup.h"

#include "app/text/model_words.h"
#include "app/text/words.h"

namespace rinkside {
namespace {

void keepRows(const ChartSetup& setup, Chart& chart) {
  const auto isShown = [&](const Row& row) {
    return row.style != Row::Heading && !setup.hiddenRows.contains(row.key()) &&
           (setup.group.isEmpty() || row.groups.contains(setup.group));
  };
  if (std::ranges::none_of(chart.rows, isShown)) return;
  std::vector<int> newRows;
  std::vector<Row> kept;
  for (auto row = chart.rows.begin(); row != chart.rows.end(); ++row) {
    const bool heads =
        row->style == Row::Heading && row->label != setup.group &&
        std::any_of(row + 1, std::ranges::find(row + 1, chart.rows.end(), Row::Heading, &Row::style),
                    isShown);
    newRows.push_back(heads || isShown(*row) ? sizeOf(kept) : -1);
    if (newRows.back() >= 0) kept.push_back(*row);
  }
  if (kept.size() == chart.rows.size()) return;
  for (Panel& panel : chart.panels) {
    moveRowMarks(newRows, panel);
    if (panel.x.fitted) panel.x.range.reset();
  }
  fitAxes(chart);
  chart.rows = std::move(kept);
  if (!setup.group.isEmpty()) chart.title = Tr::tr("%1: %2").arg(setup.group, chart.title);
}

}  // namespace

Chart asSetUp(Chart chart, const ChartSetup& setup) {
  keepRows(setup, chart);
  for (int column = sizeOf(chart.columns) - 1; column >= 0; --column) {
    if (!setup.hiddenColumns.contains(QString::fromUtf8(chart.columns[column].key))) continue;
    chart.columns.erase(chart.columns.begin() + column);
    for (Row& row : chart.rows) {
      if (column < row.cells.size()) row.cells.removeAt(column);
    }
  }
  if (!setup.headline.isEmpty()) chart.title = setup.headline;
  if (!setup.subtitle.isEmpty()) chart.subtitle = setup.subtitle;
  chart.byline = setup.byline;
  return chart;
}

Chart buildKeptChart(const KeptChart& kept, Scene scene) {
  const View view = viewWithId(scene.project, kept.view);
  if (const std::optional<std::string> id = missingComponent(view, scene.model().spec))
    throw InputError(
        Tr::tr("This chart needs the %1 component.").arg(componentWording(scene.project.kind(), *id).title));
  scene.options = kept.options;
  scene.project.whatIf = kept.whatIf;
  // A headline about one team must not end up over another's chart.
  const QVariantMap used = optionsOf(view, scene);
  for (const char* name : {"team", "player", "away", "home"}) {
    if (kept.options.contains(name) && used.value(name) != kept.options[name])
      throw InputError(Tr::tr("%1 did not play in that season.").arg(kept.options[name].toString()));
  }
  return asSetUp(buildChart(view, scene), kept.setup);
}

void writeKeptCharts(const Scene& scene, const std::function<void(const KeptChart&, const Chart&)>& write) {
  QStringList problems;
  for (const KeptChart& kept : scene.project.keptCharts) {
    try {
      write(kept, buildKeptChart(kept, scene));
    } catch (const InputError& error) {
      problems << Tr::tr("“%1” was not exported. %2").arg(kept.name, error.message());
    }
  }
  if (!problems.isEmpty()) throw InputError(problems.join(u'\n'));
}

}  // namespace rinkside
