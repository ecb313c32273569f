#include "app/charts/report.h"

#include <QLocale>

#include "app/project/lessons.h"
#include "app/text/equations.h"
#include "app/text/fit_words.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "engine/results/parameter_checks.h"

namespace rinkside {
namespace {

QString escaped(const QString& text) {
  return breakable(text).toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
}

QString rowOf(const QStringList& cells, const char* tag = "td") {
  QString row = QStringLiteral("<tr>");
  for (const QString& cell : cells)
    row +=
        QStringLiteral("<%1 align=left valign=top>%2&nbsp;&nbsp;&nbsp;</%1>").arg(QLatin1String(tag), cell);
  return row + "</tr>";
}

QString factsOf(const Scene& scene) {
  const DataSet& data = scene.data();
  const Fit& fit = *scene.fit;
  QStringList components;
  for (const Component& component : componentsFor(data.kind, fit.model->spec)) {
    if (fit.model->spec.has(component.id)) components << componentWording(data.kind, component.id).title;
  }
  const QStringList notes = scene.project.data.import->report.summary() + scene.prepared->notes;
  const std::vector<std::pair<QString, QString>> facts{
      {Tr::tr("Name"), scene.project.student},
      {Tr::tr("Data"),
       Tr::tr("%1 rows with results, %2").arg(countText(data.playedRows()), seasonsText(data))},
      {Tr::tr("Notes"), notes.join(u' ').left(900)},
      {Tr::tr("Model"), modelName(*fit.model)},
      {Tr::tr("Components"), components.join(u", ")},
      {Tr::tr("Sampler"), Tr::tr("Seed %1; chains: %2; draws per chain: %3")
                              .arg(QString::number(fit.settings.chains.seed), countText(fit.draws.chains()),
                                   countText(fit.draws.perChain()))},
      {Tr::tr("Verdict"), verdictOn(fit)},
      {Tr::tr("Made with"), QStringLiteral("Rinkside " RINKSIDE_VERSION)}};
  QString html;
  for (const auto& [name, value] : facts)
    html += value.isEmpty() ? QString()
                            : rowOf({"<b style='white-space:nowrap'>" + name + "</b>", escaped(value)});
  return "<table cellspacing=4>" + html + "</table>";
}

QString parameterTable(const Fit& fit) {
  const Model& model = *fit.model;
  QString html = rowOf({Tr::tr("Parameter"), Tr::tr("Mean"), Tr::tr("95% from"), Tr::tr("95% to"),
                        QStringLiteral("R-hat"), QStringLiteral("ESS"), Tr::tr("Prior")},
                       "th");
  for (const Parameter& parameter : mainParameters(model)) {
    const Summary& own =
        fit.summaries[std::ranges::find(model.parameters, parameter.column, &Parameter::column) -
                      model.parameters.begin()];
    const auto number = [](double value) { return formatted(value, Format::Parameter, 3); };
    const std::vector<Prior> priors = model.description->priors();
    const auto prior = std::ranges::find(priors, parameter.name, &Prior::id);
    html += rowOf({escaped(parameterTitle(parameter)), number(own.mean), number(own.hdi.low),
                   number(own.hdi.high), numberText(own.rhat, 3), numberText(own.essBulk, 0),
                   prior == priors.end() ? QString() : escaped(priorText(*prior))});
  }
  return "<h2>" + Tr::tr("League parameters") + "</h2><table cellspacing=3>" + html + "</table>";
}

std::optional<Chart> finalChart(const QString& view, const Scene& scene) {
  std::optional<Chart> chart = chartIfAny(viewWithId(scene.project, view), scene);
  return chart && !chart->provisional && !chart->isTableOnly() ? chart : std::nullopt;
}

std::optional<Chart> chartOfStep(const LessonStep& step, Scene scene) {
  const Project now = scene.project;
  apply(step, scene.project);
  if (scene.project.data != now.data)
    scene.prepared = std::make_shared<const PreparedData>(prepare(scene.project.data));
  for (const ModelSpec& spec : {step.held.value_or(step.spec), step.spec}) {
    scene.fit = finishedFitOf(scene.fits, scene.data(), spec, step.settings);
    if (scene.fit) continue;
    scene.fit =
        fitModel(modelToFit(scene.prepared->forModel, spec, step.settings), step.settings, scene.stop);
    scene.fits.push_back({scene.fit});
  }
  scene.options = step.options;
  return finalChart(step.view, scene);
}

}  // namespace

std::vector<NamedChart> allCharts(const Scene& scene) {
  const Views views = viewsFor(scene.project);
  std::vector<NamedChart> charts;
  for (int index = 0; index < sizeOf(views); ++index) {
    std::optional<Chart> chart = views[index].slow ? std::nullopt : chartIfAny(views[index], scene);
    if (chart && !chart->isTableOnly()) charts.push_back({QLatin1String(views[index].id), std::move(*chart)});
    if (scene.progress) scene.progress((index + 1.0) / sizeOf(views));
  }
  return charts;
}

bool isArbitrary(const View& view, const Scene& scene) {
  const QVariantMap used = optionsOf(view, scene);
  return std::ranges::any_of(
      std::array{"team", "player", "away", "home", "parameter"},
      [&](const char* name) { return used.contains(name) && used[name] != scene.options.value(name); });
}

Report::Report(const Scene& scene, const QStringList& views, bool withStepCharts)
    : title(Tr::tr("Report on %1").arg(scene.project.title)), author(scene.project.student) {
  parts.push_back({"<h1>" + escaped(title) + "</h1>" + factsOf(scene)});
  for (const Lesson& lesson : scene.project.lessons) {
    QString heading = "<h2>" + escaped(lesson.title) + "</h2>";
    for (int number = 0; const LessonStep& step : lesson.steps) {
      if (step.question.isEmpty()) continue;
      const QString answer =
          step.answer.isEmpty() ? "<i>" + Tr::tr("Not answered.") + "</i>" : escaped(step.answer);
      parts.push_back(
          {QStringLiteral("%1<p><b>%2. %3</b></p><p>%4</p>")
               .arg(std::exchange(heading, {}), countText(++number), escaped(step.question), answer)});
      // The chart would give the answer away.
      if (!withStepCharts || step.answer.isEmpty()) continue;
      if (std::optional<Chart> chart = chartOfStep(step, scene))
        parts.push_back({"<p>" + escaped(chart->caption) + "</p>", std::move(chart)});
    }
  }
  const Equations equations(*scene.model().description);
  parts.push_back({"<h2>" + Tr::tr("Model sheet") + "</h2>" + equations.sheet()});
  parts.push_back({equations.symbolTable()});
  parts.push_back({parameterTable(*scene.fit)});
  for (int index = 0; index < views.size(); ++index) {
    if (std::optional<Chart> chart = finalChart(views[index], scene))
      parts.push_back({"<p>" + escaped(chart->caption) + "</p>", std::move(chart)});
    if (scene.progress) scene.progress((index + 1.0) / sizeOf(views));
  }
}

QByteArray reportHtml(const Report& report, const std::function<QByteArray(const Chart&)>& pngOf) {
  QString html = QStringLiteral(
                     "<!DOCTYPE html>\n<html lang=\"%1\"><meta charset=\"utf-8\"><title>%2</title>\n"
                     "<style>body{font:16px/1.5 Inter,sans-serif;max-width:920px;margin:2em "
                     "auto;color:#1c2530}img{max-width:100%;margin-top:2em}</style>\n")
                     .arg(QLocale().name().left(2), report.title.toHtmlEscaped());
  for (const auto& [text, chart] : report.parts) {
    if (chart)
      html += QStringLiteral("<img alt=\"%1\" src=\"data:image/png;base64,%2\">")
                  .arg(chart->title.toHtmlEscaped(), QString::fromLatin1(pngOf(*chart).toBase64()));
    html += text + u'\n';
  }
  return html.toUtf8();
}

}  // namespace rinkside
