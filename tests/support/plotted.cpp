#include "tests/support/plotted.h"

#include <QTest>
#include <numeric>

#include "app/text/model_words.h"

namespace rinkside::test {

Scene fittedScene(const Project& project) {
  Scene scene{project, std::make_shared<const PreparedData>(prepare(project.data))};
  scene.fit = fitModel(modelToFit(scene.prepared->forModel, project.spec, project.settings), {.draws = 250});
  scene.fits = {{scene.fit, std::make_shared<const HeldOutScores>(psisScores(*scene.fit))}};
  return scene;
}

Chart chartOf(const Scene& scene, const char* id) {
  return buildChart(viewWithId(scene.project, id), scene);
}

void holdEveryView(const Scene& scene, const PlottedChecks& checks) {
  QStringList faults;
  for (const View& view : viewsFor(scene.project)) {
    if (!checks.contains(view.id)) {
      faults << QString("%1 has no check").arg(view.id);
      continue;
    }
    const auto [found, expected, tolerance] = checks.at(view.id)(chartIfAny(view, scene).value_or(Chart()));
    if (!(std::abs(found - expected) <= tolerance))
      faults << QString("%1 plots %2, not %3").arg(view.id).arg(found).arg(expected);
  }
  QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
}

int rowNamed(const Chart& chart, const std::string& label) {
  return static_cast<int>(std::ranges::find(chart.rows, QString::fromStdString(label), &Row::label) -
                          chart.rows.begin());
}

double meanOver(int count, const std::function<double(int)>& valueOf) {
  double total = 0;
  for (int index = 0; index < count; ++index) total += valueOf(index);
  return total / count;
}

NamedDraws::NamedDraws(const Fit& fit) : count_(fit.draws.total()) {
  for (const Parameter& parameter : fit.model->parameters)
    values_[{parameter.name, parameter.label}] = fit.draws.column(parameter.column);
}

double NamedDraws::mean(const std::string& name, const std::string& label) const {
  return meanOver(count_, [&](int draw) { return (*this)(draw, name, label); });
}

PlottedChecks sharedChecks(const Scene& scene, const NamedDraws& draws) {
  const Parameter& first = scene.model().parameters.front();
  const auto firstDraw = [&](const Chart& chart) {
    return Plotted{chart.panels.at(0).lines.at(1).points.at(0).y(), draws(250, first.name, first.label)};
  };
  const HeldOutScores& scores = *scene.fits.front().scores;
  return {
      {"parameters",
       [&](const Chart& chart) {
         return Plotted{chart.panels.at(0).dots.at(0).at.x(), draws.mean(first.name)};
       }},
      {"priors",
       [&](const Chart& chart) {
         const auto isNormal = [](const Panel& panel) {
           return panel.title.startsWith("Home ice (h)") || panel.title.startsWith("Cutpoint");
         };
         const QList<QPointF>& curve = std::ranges::find_if(chart.panels, isNormal)->lines.at(1).points;
         const double sd = scene.data().kind == DataKind::Games ? 0.2 : 2.5;
         return Plotted{curve.back().y(),
                        std::exp(-square(curve.back().x() / sd) / 2) / (sd * std::sqrt(2 * M_PI)), 1e-4};
       }},
      {"chains",
       [&, firstDraw](const Chart&) {
         Scene chosen = scene;
         chosen.options["parameter"] = parameterTitle(first);
         return firstDraw(chartOf(chosen, "chains"));
       }},
      {"traces", firstDraw},
      {"diagnostics",
       [&](const Chart& chart) {
         return Plotted{chart.table.cell(0, 5).toDouble(), draws.mean(first.name)};
       }},
      {"truth",
       [&](const Chart& chart) {
         double truths = 0;
         double plotted = 0;
         const Dot& dot = chart.panels.at(0).dots.at(0);
         for (const Parameter& own : scene.model().parameters) {
           const auto truth = scene.project.truth->find({own.name, own.label});
           if (truth == scene.project.truth->end() || truth->second != dot.at.x()) continue;
           ++truths;
           plotted = draws.mean(own.name, own.label);
         }
         return Plotted{dot.at.y(), plotted / truths};
       }},
      {"league-truth",
       [&](const Chart& chart) {
         const auto known = std::ranges::find_if(scene.model().parameters, [&](const Parameter& own) {
           return scene.project.truth->contains({own.name, own.label});
         });
         const double width = chart.table.cell(0, 4).toDouble() - chart.table.cell(0, 3).toDouble();
         return Plotted{
             chart.panels.at(0).dots.at(0).at.x() * width / 2,
             draws.mean(known->name, known->label) - scene.project.truth->at({known->name, known->label})};
       }},
      {"pareto-k",
       [&](const Chart& chart) {
         const auto inBin = [&](int row) { return scores.paretoK[row] >= 0.1 && scores.paretoK[row] < 0.2; };
         return Plotted{chart.panels.at(0).boxes.at(6).area.height(), meanOver(sizeOf(scores.rows), inBin)};
       }},
      {"ranking", [&](const Chart&) {
         // Against a copy that scores half a point less on every row.
         Scene two = scene;
         two.options["estimate"] = "psis";
         Model model = scene.model();
         model.spec.priors["other"] = 1;
         Fit fit = *scene.fit;
         fit.model = std::make_shared<const Model>(model);
         HeldOutScores worse = scores;
         for (double& value : worse.psis.elpd) value -= 0.5;
         two.fits.push_back({std::make_shared<const Fit>(fit), std::make_shared<const HeldOutScores>(worse)});
         return Plotted{chartOf(two, "ranking").panels.at(0).dots.at(1).at.x(), -0.5 * sizeOf(scores.rows)};
       }}};
}

}  // namespace rinkside::test
