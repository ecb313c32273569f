#include "app/project/saving/saved_material.h"

#include "app/files/json.h"
#include "app/project/saving/saved_choices.h"

namespace rinkside {
namespace {

QJsonValue heldToJson(const std::optional<ModelSpec>& held) {
  return held ? toJson(*held, {}) : QJsonValue();
}

std::optional<ModelSpec> heldIn(const QJsonValue& json, DataKind kind) {
  return json.isObject() ? std::optional(modelFromJson(json, kind).first) : std::nullopt;
}

QJsonObject keptToJson(const KeptChart& chart) {
  const ChartSetup& setup = chart.setup;
  QJsonObject json{
      {"name", chart.name},
      {"view", chart.view},
      {"options", QJsonObject::fromVariantMap(chart.options)},
      {"format", setup.format},
      {"size", QJsonArray{setup.size.layout.width(), setup.size.layout.height(), setup.size.dpi}},
      {"headline", setup.headline},
      {"subtitle", setup.subtitle},
      {"byline", setup.byline},
      {"group", setup.group},
      {"hiddenRows", QJsonArray::fromStringList(setup.hiddenRows)},
      {"hiddenColumns", QJsonArray::fromStringList(setup.hiddenColumns)}};
  addWhatIf(chart.whatIf, json);
  return json;
}

KeptChart keptIn(const QJsonValue& json) {
  const auto size = [&](int index, int least, int most) {
    return std::clamp(json[u"size"][index].toInt(), least, most);
  };
  const QString format = json[u"format"].toString();
  return {json[u"name"].toString(),
          json[u"view"].toString(),
          json[u"options"].toObject().toVariantMap(),
          whatIfIn(json),
          {QStringList{"svg", "pdf", "csv"}.contains(format) ? format : QStringLiteral("png"),
           {{size(0, -1, 30000), size(1, -1, 30000)}, size(2, 48, 1200)},
           json[u"headline"].toString(),
           json[u"subtitle"].toString(),
           json[u"byline"].toString(),
           json[u"group"].toString(),
           json[u"hiddenRows"].toVariant().toStringList(),
           json[u"hiddenColumns"].toVariant().toStringList()}};
}

QJsonObject stepToJson(const LessonStep& step) {
  QJsonObject json{{"text", step.text},
                   {"view", step.view},
                   {"options", QJsonObject::fromVariantMap(step.options)},
                   {"model", toJson(step.spec, step.settings)},
                   {"held", heldToJson(step.held)},
                   {"seasons", QJsonArray{step.selection.firstSeason, step.selection.lastSeason}},
                   {"until", isoDate(step.selection.until.value_or(noDay))},
                   {"question", step.question},
                   {"answer", step.answer}};
  addWhatIf(step.whatIf, json);
  return json;
}

LessonStep stepIn(const QJsonValue& json, DataKind kind) {
  LessonStep step{.text = json[u"text"].toString(),
                  .view = json[u"view"].toString(),
                  .options = json[u"options"].toObject().toVariantMap(),
                  .held = heldIn(json[u"held"], kind),
                  .selection = {.firstSeason = json[u"seasons"][0].toInt(),
                                .lastSeason = json[u"seasons"][1].toInt(Selection().lastSeason)},
                  .whatIf = whatIfIn(json),
                  .question = json[u"question"].toString(),
                  .answer = json[u"answer"].toString()};
  std::tie(step.spec, step.settings) = modelFromJson(json[u"model"], kind);
  if (const Day until = dayIn(json[u"until"]); until != noDay) step.selection.until = until;
  return step;
}

}  // namespace

void addMaterial(const Project& project, QJsonObject& json) {
  json[u"teamStyles"] = jsonArray(project.teamStyles, [](const auto& team) {
    return QJsonArray{toText(team.first), team.second.shortName, team.second.code, team.second.colour};
  });
  json[u"keptCharts"] = jsonArray(project.keptCharts, keptToJson);
  json[u"held"] = heldToJson(project.held);
  json[u"lessons"] = jsonArray(project.lessons, [](const Lesson& lesson) {
    return QJsonObject{{"title", lesson.title}, {"steps", jsonArray(lesson.steps, stepToJson)}};
  });
  json[u"student"] = project.student;
}

void readMaterial(const QJsonObject& json, Project& project) {
  for (const QJsonValue team : json[u"teamStyles"].toArray())
    project.teamStyles[stringIn(team[0])] = {team[1].toString(), team[2].toString(), team[3].toString()};
  project.keptCharts = listIn(json[u"keptCharts"], keptIn);
  project.held = heldIn(json[u"held"], project.kind());
  project.lessons = listIn(json[u"lessons"], [&](const QJsonValue& lesson) {
    return Lesson{lesson[u"title"].toString(), listIn(lesson[u"steps"], [&](const QJsonValue& step) {
                    return stepIn(step, project.kind());
                  })};
  });
  std::erase_if(project.lessons, [](const Lesson& lesson) { return lesson.steps.empty(); });
  project.student = json[u"student"].toString();
}

}  // namespace rinkside
