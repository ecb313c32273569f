#include "app/project/lessons.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include "app/files/json.h"
#include "engine/model/components.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

QString inLanguage(const QJsonValue& texts) {
  return texts[QLocale().name().left(2)].toString(texts[u"en"].toString());
}

QString figure(const QString& name, const Fit& fit) {
  if (name == u"rows") return countText(fit.model->data->playedRows());
  if (name == u"parameters") return countText(sizeOf(fit.summaries));
  if (name == u"draws") return countText(fit.draws.total());
  if (name == u"rhat") return numberText(std::ceil(1000 * fit.convergence.maxRhat) / 1000, 3);
  if (name == u"ess") return numberText(std::floor(fit.convergence.minEss()), 0);
  const auto found = std::ranges::find(fit.model->parameters, name.toStdString(), &Parameter::name);
  if (found == fit.model->parameters.end()) return Tr::tr("not available for these data");
  const Summary& summary = fit.summaries[found - fit.model->parameters.begin()];
  if (dataAreSilentOn(*found, fit)) return Tr::tr("unknown (these data leave it as wide as its prior)");
  return Tr::tr("%1 (95% interval %2)")
      .arg(numberText(summary.mean, 2),
           Tr::tr("%1 to %2").arg(numberText(summary.hdi.low, 2), numberText(summary.hdi.high, 2)));
}

// {"presets": the first that suits the data, "with": components, "without": components}
ModelSpec specIn(const QJsonValue& json, DataKind kind) {
  const auto words = [&](QStringView key) { return listIn(json[key], stringIn); };
  ModelSpec spec;
  for (const std::string& id : words(u"presets")) {
    if (const Preset* preset = findPreset(kind, id)) spec = {preset->components};
  }
  for (const bool on : {true, false}) {
    for (const std::string& id : words(on ? u"with" : u"without")) {
      if (isComponent(kind, id)) setComponent(kind, spec, id, on);
    }
  }
  return spec;
}

// The last season alone of those with a fair share of results, as it stood after so many for each team.
Selection earlyInASeason(Selection selection, const DataSet& all, double resultsPerTeam) {
  const DataSet data = select(all, selection);
  std::vector<std::vector<Day>> days(data.seasons.size());
  for (const int row : data.rowsWithResults())
    days[data.meetings[row].season].push_back(data.meetings[row].day);
  if (days.empty()) return selection;
  const size_t most = std::ranges::max(days, {}, &std::vector<Day>::size).size();
  while (3 * days.back().size() < most) days.pop_back();
  selection.firstSeason = selection.lastSeason = data.seasons[days.size() - 1];
  std::ranges::sort(days.back());
  const auto wanted = static_cast<size_t>(resultsPerTeam * std::max(2, sizeOf(data.teams)) / 2);
  if (wanted < days.back().size() && days.back()[wanted] != noDay) selection.until = days.back()[wanted];
  return selection;
}

LessonStep builtInStep(const QJsonValue& json, DataKind kind, const Project& project) {
  LessonStep step{
      .text = inLanguage(json[u"text"]),
      .view = json[u"view"].toString(),
      .options = json[u"options"].toObject().toVariantMap(),
      .spec = specIn(json, kind),
      .selection = project.data.selection,
      .compared = listIn(json[u"compared"], [&](const QJsonValue& model) { return specIn(model, kind); }),
      .pace = json[u"pace"].toString()};
  step.settings.chains.seed = project.settings.chains.seed;
  step.settings.draws = json[u"draws"].toInt();
  if (json[u"held"].isObject()) step.held = specIn(json[u"held"], kind);
  step.selection.until.reset();
  if (json[u"resultsPerTeam"].isDouble() && kind == project.kind())
    step.selection =
        earlyInASeason(step.selection, project.data.import->data, json[u"resultsPerTeam"].toDouble());
  return step;
}

}  // namespace

void apply(const LessonStep& step, Project& project) {
  project.spec = step.spec;
  project.held = step.held;
  project.settings = step.settings;
  project.whatIf = step.whatIf;
  const bool regularOnly = project.data.selection.regularOnly;
  project.data.selection = step.selection;
  project.data.selection.regularOnly = regularOnly;
}

LessonStep stepOf(const Project& project, const QString& view, const QVariantMap& options) {
  LessonStep step{{},
                  view,
                  options,
                  project.spec,
                  project.settings,
                  project.held,
                  project.data.selection,
                  project.whatIf};
  step.selection.regularOnly = Selection().regularOnly;
  return step;
}

QString withFigures(QString text, const FitPointer& fit) {
  static const QRegularExpression placeholder(QStringLiteral(R"(\{(\w+)\})"));
  for (const QRegularExpressionMatch& match : placeholder.globalMatch(QString(text)))
    text.replace(match.captured(),
                 fit && !fit->provisional() ? figure(match.captured(1), *fit) : QStringLiteral("…"));
  return text;
}

std::vector<Lesson> builtInLessons(const Project& project) {
  const auto kindIn = [](const QJsonValue& name) {
    return name.isString()
               ? std::optional(name == QStringLiteral("fights") ? DataKind::Fights : DataKind::Games)
               : std::nullopt;
  };
  std::vector<Lesson> lessons;
  for (const QString& file : QDir(QStringLiteral(":/lessons")).entryList()) {
    const QJsonObject json = readJsonResource("lessons/" + file);
    Lesson& lesson = lessons.emplace_back(
        Lesson{inLanguage(json[u"title"]), {}, kindIn(json[u"data"]), json[u"needsTruth"].toBool()});
    const DataKind kind = lesson.kind.value_or(project.kind());
    for (const QJsonValue step : json[u"steps"].toArray()) {
      if (kindIn(step[u"data"]).value_or(kind) == kind)
        lesson.steps.push_back(builtInStep(step, kind, project));
    }
  }
  return lessons;
}

}  // namespace rinkside
