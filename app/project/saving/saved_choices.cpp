#include "app/project/saving/saved_choices.h"

#include "app/files/json.h"
#include "app/files/limits.h"
#include "app/import/leagues.h"
#include "app/project/saving/saved_material.h"
#include "engine/model/column_terms.h"
#include "engine/model/components.h"

namespace rinkside {
namespace {

constexpr EnumNames<NameEdit::Kind, 3> editNames{{"merge-team", "merge-person", "split-person"}};
constexpr EnumNames<StrayYears, 3> strayNames{{"", "keep", "correct"}};
constexpr EnumNames<RowShape, 3> shapeNames{{"", "game", "team"}};
constexpr EnumNames<DateOrder, 3> orderNames{{"", "day-first", "month-first"}};
constexpr EnumNames<Result, resultKinds> resultNames{
    {"away", "away-overtime", "away-shootout", "tie", "home-shootout", "home-overtime", "home"}};

QJsonValue orNull(std::optional<double> value) {
  return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<double> measureIn(const QJsonValue& value) {
  return value.isDouble() ? std::optional(std::clamp(value.toDouble(), 0.0, 1000.0)) : std::nullopt;
}

QJsonObject gameToJson(const GameKey& key, const char* field, const QJsonValue& value) {
  return {{"date", isoDate(key.day)},
          {"away", toText(key.awayTeam)},
          {"home", toText(key.homeTeam)},
          {"meeting", key.meeting},
          {field, value}};
}

GameKey gameIn(const QJsonValue& json) {
  return {dayIn(json[u"date"]), stringIn(json[u"away"]), stringIn(json[u"home"]), json[u"meeting"].toInt()};
}

QJsonArray toJson(const ResultCells& cells) {
  return {cells[0], cells[1], cells[2]};
}

ResultCells cellsIn(const QJsonValue& json, DataKind kind) {
  const auto cell = [&](int index, int most) {
    return std::clamp(json[index].toInt(), 0, kind == DataKind::Fights ? limits::votes : most);
  };
  return {cell(0, limits::goals), cell(1, static_cast<int>(Ending::Shootout)), cell(2, limits::goals)};
}

void readDataChoices(const QJsonObject& json, DataChoices& data) {
  data.league = leagueFromJson(json[u"league"].toObject());
  const QJsonValue selection = json[u"selection"];
  data.selection = {.firstSeason = selection[u"firstSeason"].toInt(),
                    .lastSeason = selection[u"lastSeason"].toInt(Selection().lastSeason),
                    .regularOnly = selection[u"regularOnly"].toBool(true)};
  if (const Day until = dayIn(selection[u"until"]); until != noDay) data.selection.until = until;
  data.nameEdits = listIn(json[u"names"], [](const QJsonValue& edit) {
    return NameEdit{editNames.valueOf(edit[0].toString()), stringIn(edit[1]), stringIn(edit[2])};
  });
  for (const QJsonValue game : json[u"points"].toArray()) {
    data.points[gameIn(game)] = {std::clamp(game[u"points"][0].toInt(), 0, 10),
                                 std::clamp(game[u"points"][1].toInt(), 0, 10)};
  }
  data.rulesConfirmed = json[u"rulesConfirmed"].toBool(true);
  data.chanceColumn = json[u"chanceColumn"].toString().toStdString();
  for (const QJsonValue game : json[u"results"].toArray())
    data.results[gameIn(game)] = {cellsIn(game[u"result"][0], data.import->data.kind),
                                  cellsIn(game[u"result"][1], data.import->data.kind)};
  for (const QJsonValue season : json[u"seasonLengths"].toArray())
    data.seasonLengths[season[0].toInt()] = std::clamp(season[1].toInt(), 1, limits::gamesPerTeam);
  for (const QJsonValue column : json[u"knownAfter"].toArray())
    data.known[stringIn(column[0])] = column[1].toBool() ? DataColumn::After : DataColumn::Before;
  if (!json[u"players"].isArray()) return;
  data.players =
      std::make_shared<const std::vector<PlayerEntry>>(listIn(json[u"players"], [](const QJsonValue& player) {
        return PlayerEntry{stringIn(player[0]),
                           {dayIn(player[1]), measureIn(player[2]), measureIn(player[3])}};
      }));
}

}  // namespace

Day dayIn(const QJsonValue& date) {
  return dayOf(QDate::fromString(date.toString(), Qt::ISODate));
}

void addWhatIf(const WhatIf& whatIf, QJsonObject& json) {
  json[u"pins"] = jsonArray(
      whatIf.pins, [](const auto& pin) { return gameToJson(pin.first, "result", resultNames(pin.second)); });
  json[u"seriesPins"] = jsonArray(whatIf.seriesPins, [](const WhatIf::SeriesGame& pin) {
    return QJsonArray{pin.season, toText(pin.winner), toText(pin.loser), pin.game};
  });
  json[u"changes"] = jsonArray(whatIf.changes, [](const WhatIf::Change& change) {
    return QJsonArray{toText(change.team), isoDate(change.first), isoDate(change.last), change.scored,
                      change.conceded};
  });
}

WhatIf whatIfIn(const QJsonValue& json) {
  WhatIf whatIf;
  for (const QJsonValue pin : json[u"pins"].toArray())
    whatIf.pins[gameIn(pin)] = resultNames.valueOf(pin[u"result"].toString());
  whatIf.seriesPins = listIn(json[u"seriesPins"], [](const QJsonValue& pin) {
    return WhatIf::SeriesGame{pin[0].toInt(), stringIn(pin[1]), stringIn(pin[2]),
                              std::clamp(pin[3].toInt(), 0, longestSeries)};
  });
  whatIf.changes = listIn(json[u"changes"], [](const QJsonValue& change) {
    const auto goals = [&](int index) {
      return std::clamp(change[index].toDouble(), -WhatIf::mostGoals, WhatIf::mostGoals);
    };
    return WhatIf::Change{stringIn(change[0]), dayIn(change[1]), dayIn(change[2]), goals(3), goals(4)};
  });
  return whatIf;
}

QJsonObject toJson(const ModelSpec& spec, const FitSettings& settings) {
  QJsonObject priors;
  for (const auto& [id, scale] : spec.priors) priors[toText(id)] = scale;
  QJsonObject centres;
  for (const auto& [id, centre] : spec.centres) centres[toText(id)] = centre;
  return {{"components", jsonArray(spec.components, toText)},
          {"priors", priors},
          {"centres", centres},
          {"seed", QString::number(settings.chains.seed)},  // too long for a JSON number
          {"chains", settings.chains.chains},
          {"warmup", settings.chains.warmup},
          {"draws", settings.draws}};
}

std::pair<ModelSpec, FitSettings> modelFromJson(const QJsonValue& json, DataKind kind) {
  ModelSpec spec;
  for (const std::string& id : listIn(json[u"components"], stringIn)) {
    if (!isComponent(kind, id))
      throw InputError(Tr::tr("“%1” is not a known setting.").arg(toText(id).left(60)));
    spec.components.insert(id);
  }
  const QJsonObject priors = json[u"priors"].toObject();
  for (auto prior = priors.begin(); prior != priors.end(); ++prior) {
    spec.priors[prior.key().toStdString()] =
        std::clamp(prior->toDouble(), limits::smallestPrior, limits::largestPrior);
  }
  const QJsonObject centres = json[u"centres"].toObject();
  for (auto centre = centres.begin(); centre != centres.end(); ++centre)
    spec.centres[centre.key().toStdString()] =
        std::clamp(centre->toDouble(), -limits::largestCentre, limits::largestCentre);
  const int draws = json[u"draws"].toInt();
  return {spec,
          {.chains = {.seed = json[u"seed"].toString().toULongLong(),
                      .chains = std::clamp(json[u"chains"].toInt(), 1, limits::chains),
                      .warmup = std::clamp(json[u"warmup"].toInt(), Chains::minimumWarmup, limits::draws)},
           .draws = draws <= 0 ? 0 : std::clamp(draws, Summariser::minimumDraws, limits::draws)}};
}

QJsonObject toJson(const LayoutAnswers& answers) {
  QJsonObject json;
  for (const auto& [signature, answer] : answers) {
    QJsonObject columns;
    for (const auto& [role, header] : answer.columns) columns[roleId(role)] = header;
    QJsonObject means;
    for (const auto& [mark, meaning] : answer.means) means[mark] = meaningNames(meaning);
    json[signature] =
        QJsonObject{{"columns", columns}, {"means", means}, {"dates", orderNames(answer.dateOrder)}};
  }
  return json;
}

LayoutAnswers answersFromJson(const QJsonObject& json) {
  LayoutAnswers answers;
  for (const QString& signature : json.keys()) {
    LayoutAnswer& answer = answers[signature];
    answer.dateOrder = orderNames.valueOf(json[signature][u"dates"].toString());
    const QJsonObject means = json[signature][u"means"].toObject();
    for (const QString& mark : means.keys())
      answer.means[mark] = meaningNames.valueOf(means[mark].toString());
    const QJsonObject columns = json[signature][u"columns"].toObject();
    for (const QString& id : columns.keys()) {
      if (const std::optional<Role> role = roleWithId(id)) answer.columns[*role] = columns[id].toString();
    }
  }
  return answers;
}

QJsonObject choicesToJson(const Project& project) {
  const DataChoices& data = project.data;
  QJsonObject json{
      {"title", project.title},
      {"sources", QJsonArray::fromStringList(project.sources)},
      {"layouts", toJson(project.importOptions.answers)},
      {"keepRepeats", project.importOptions.keepRepeats},
      {"strayYears", strayNames(project.importOptions.strayYears)},
      {"encoding", project.importOptions.encoding},
      {"firstSeason", project.importOptions.firstSeason},
      {"shape", shapeNames(project.importOptions.shape)},
      {"skipBadRows", project.importOptions.skipBadRows},
      {"rulesConfirmed", data.rulesConfirmed},
      {"chanceColumn", toText(data.chanceColumn)},
      {"results", jsonArray(data.results,
                            [](const auto& edit) {
                              return gameToJson(
                                  edit.first, "result",
                                  QJsonArray{toJson(edit.second.entered), toJson(edit.second.inFile)});
                            })},
      {"playersSource", project.playersSource},
      {"seasonLengths",
       jsonArray(data.seasonLengths,
                 [](const auto& season) { return QJsonArray{season.first, season.second}; })},
      {"league", toJson(data.league)},
      {"selection", QJsonObject{{"firstSeason", data.selection.firstSeason},
                                {"lastSeason", data.selection.lastSeason},
                                {"until", isoDate(data.selection.until.value_or(noDay))},
                                {"regularOnly", data.selection.regularOnly}}},
      {"names", jsonArray(data.nameEdits,
                          [](const NameEdit& edit) {
                            return QJsonArray{editNames(edit.kind), toText(edit.name), toText(edit.other)};
                          })},
      {"points", jsonArray(data.points,
                           [](const auto& game) {
                             return gameToJson(game.first, "points",
                                               QJsonArray{game.second.first, game.second.second});
                           })},
      {"model", toJson(project.spec, project.settings)},
      {"resultsBeforeReload", isoDate(project.resultsBeforeReload)},
      {"publishedOvertime", project.publishedOvertime},
      {"terms", jsonArray(project.terms, toText)},
      {"knownAfter", jsonArray(data.known,
                               [](const auto& column) {
                                 return QJsonArray{toText(column.first), column.second == DataColumn::After};
                               })},
      {"nouns", QJsonArray::fromStringList(project.nouns.words)}};
  addWhatIf(project.whatIf, json);
  addMaterial(project, json);
  if (data.players) {
    json[u"players"] = jsonArray(*data.players, [](const PlayerEntry& player) {
      return QJsonArray{toText(player.name), isoDate(player.facts.born), orNull(player.facts.height),
                        orNull(player.facts.weight)};
    });
  }
  if (project.truth) {
    json[u"truth"] = jsonArray(*project.truth, [](const auto& entry) {
      return QJsonArray{toText(entry.first.first), toText(entry.first.second), entry.second};
    });
  }
  return json;
}

Project choicesFromJson(const QJsonObject& json, Import import) {
  Project project{
      .title = json[u"title"].toString(),
      .sources = json[u"sources"].toVariant().toStringList(),
      .playersSource = json[u"playersSource"].toString(),
      .importOptions = {answersFromJson(json[u"layouts"].toObject()), json[u"keepRepeats"].toBool(),
                        strayNames.valueOf(json[u"strayYears"].toString()), json[u"encoding"].toString(),
                        std::clamp(json[u"firstSeason"].toInt(), 0, limits::lastYear),
                        shapeNames.valueOf(json[u"shape"].toString()), json[u"skipBadRows"].toBool()},
      .data = {std::make_shared<const Import>(std::move(import))},
      .publishedOvertime = json[u"publishedOvertime"].toBool()};
  readDataChoices(json, project.data);
  project.nouns = Nouns::from(json[u"nouns"].toVariant().toStringList());
  for (const std::string& id : listIn(json[u"terms"], stringIn)) {
    if (ColumnTerm::withId(id)) project.terms.insert(id);
  }
  std::tie(project.spec, project.settings) = modelFromJson(json[u"model"], project.kind());
  project.whatIf = whatIfIn(json);
  project.resultsBeforeReload = dayIn(json[u"resultsBeforeReload"]);
  readMaterial(json, project);
  if (json[u"truth"].isArray()) {
    Truth truth;
    for (const QJsonValue entry : json[u"truth"].toArray())
      truth[{stringIn(entry[0]), stringIn(entry[1])}] = entry[2].toDouble();
    project.truth = std::make_shared<const Truth>(std::move(truth));
  }
  return project;
}

}  // namespace rinkside
