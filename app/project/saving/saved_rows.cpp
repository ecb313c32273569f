#include "app/project/saving/saved_rows.h"

#include <charconv>
#include <cmath>

#include "app/files/json.h"
#include "app/files/limits.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr EnumNames<DataKind, 2> kindNames{{"fights", "games"}};
constexpr EnumNames<LeftOut::Reason, 7> reasonNames{
    {"repeat", "header", "text", "bad", "cancelled", "undecided", "superseded"}};

template <class Number>
void put(const std::optional<Number>& value, QByteArray& text) {
  std::array<char, 32> digits{};
  if (value)
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), *value).ptr - digits.data());
  text += ',';
}

void put(std::initializer_list<int> values, QByteArray& text) {
  for (const int value : values) put(std::optional(value), text);
}

void put(const Meeting& row, QByteArray& text) {
  put(row.day == noDay ? std::nullopt : std::optional(row.day), text);
  put({row.season, row.awayTeam, row.homeTeam, row.awayPerson, row.homePerson}, text);
}

void putOwnColumns(const DataSet& data, int row, QByteArray& text) {
  for (const DataColumn& column : data.ownColumns()) {
    for (const Outcome side : column.ownSides())
      put(std::isnan(column.at(row, side)) ? std::nullopt : std::optional(column.at(row, side)), text);
  }
  text.back() = '\n';
}

QJsonObject columnToJson(const DataColumn& column) {
  QJsonObject json{
      {"name", toText(column.name)}, {"sided", column.sided}, {"after", column.known == DataColumn::After}};
  if (column.type == DataColumn::Text) json[u"levels"] = jsonArray(column.levels, toText);
  return json;
}

DataColumn columnIn(const QJsonValue& json) {
  return {stringIn(json[u"name"]), json[u"levels"].isArray() ? DataColumn::Text : DataColumn::Number,
          json[u"sided"].toBool(), json[u"after"].toBool() ? DataColumn::After : DataColumn::Before,
          listIn(json[u"levels"], stringIn)};
}

// Reads one number after another, and remembers whether any was out of place.
class Fields {
 public:
  explicit Fields(std::string_view text) : rest_(text) {}

  bool sound() const { return sound_; }
  bool atEnd() const { return rest_.empty(); }

  template <class Number>
  std::optional<Number> maybe(Number least, Number most) {
    const std::string_view field = rest_.substr(0, rest_.find_first_of(",\n"));
    sound_ = sound_ && field.size() < rest_.size();
    rest_.remove_prefix(std::min(rest_.size(), field.size() + 1));
    Number value{};
    if (field.empty()) return std::nullopt;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
    sound_ = sound_ && error == std::errc() && end == field.data() + field.size() && value >= least &&
             value <= most;
    return sound_ ? std::optional(value) : std::nullopt;
  }

  int whole(int least, int most) {
    const std::optional<int> value = maybe(least, most);
    sound_ = sound_ && value;
    return value.value_or(least);
  }

  Meeting meeting(const DataSet& data) {
    const bool fights = data.kind == DataKind::Fights;
    const auto team = [&] { return whole(fights ? nobody : 0, sizeOf(data.teams) - 1); };
    const auto person = [&] { return whole(fights ? 0 : nobody, sizeOf(data.people) - 1); };
    return {maybe(-50000, 90000).value_or(noDay),
            whole(0, sizeOf(data.seasons) - 1),
            team(),
            team(),
            person(),
            person()};
  }

  double valueOf(const DataColumn& column) {
    if (column.type == DataColumn::Number) return maybe(-1e30, 1e30).value_or(noValue);
    const std::optional<double> level = maybe(0.0, sizeOf(column.levels) - 1.0);
    return level ? std::floor(*level) : noValue;
  }

 private:
  std::string_view rest_;
  bool sound_ = true;
};

}  // namespace

QJsonObject listsToJson(const Import& import) {
  const DataSet& data = import.data;
  const auto leftOut = [](const LeftOut& row) {
    return QJsonArray{row.file, row.line, reasonNames(row.reason), row.otherLine, row.problem};
  };
  return {{"kind", kindNames(data.kind)},
          {"seasons", jsonArray(data.seasons, std::identity())},
          {"teams", jsonArray(data.teams, toText)},
          {"people", jsonArray(data.people, toText)},
          {"overtimeKnown", data.overtimeKnown},
          {"columns", jsonArray(data.ownColumns(), columnToJson)},
          {"notes", QJsonArray::fromStringList(import.report.notes)},
          {"doubts", QJsonArray::fromStringList(import.report.doubts)},
          {"leftOut", jsonArray(import.report.leftOut, leftOut)}};
}

QByteArray rowsToCsv(const DataSet& data) {
  QByteArray text = "day,season,away_team,home_team,away_person,home_person,";
  text += data.kind == DataKind::Fights
              ? "away_votes,draw_votes,home_votes\n"
              : "away_goals,home_goals,ending,stage,neutral,away_points,home_points,quoted_home_win\n";
  for (size_t index = 1; index <= data.ownColumns().size(); ++index) {
    const QByteArray name = "column_" + QByteArray::number(index);
    text.back() = ',';
    text += data.ownColumns()[index - 1].sided ? "away_" + name + ",home_" + name + '\n' : name + '\n';
  }
  for (const Fight& fight : data.fights()) {
    put(fight, text);
    put({fight.votes[Away], fight.votes[Draw], fight.votes[Home]}, text);
    putOwnColumns(data, fight.row, text);
  }
  for (const Game& game : data.games()) {
    put(game, text);
    put({game.awayGoals, game.homeGoals, static_cast<int>(game.ending), static_cast<int>(game.stage),
         game.neutral ? 1 : 0},
        text);
    put(game.awayPoints, text);
    put(game.homePoints, text);
    put(game.quotedHomeWin, text);
    putOwnColumns(data, game.row, text);
  }
  return text;
}

std::optional<Import> importFrom(const QJsonObject& lists, const QByteArray& rows) {
  Import loaded;
  DataSet& data = loaded.data;
  data = DataSet(kindNames.valueOf(lists[u"kind"].toString()));
  for (DataColumn& column : listIn(lists[u"columns"], columnIn)) data.columns.push_back(std::move(column));
  data.seasons = listIn(lists[u"seasons"],
                        [](const QJsonValue& year) { return std::clamp(year.toInt(), 0, limits::lastYear); });
  data.teams = listIn(lists[u"teams"], stringIn);
  data.people = listIn(lists[u"people"], stringIn);
  data.overtimeKnown = lists[u"overtimeKnown"].toBool();
  loaded.report.notes = lists[u"notes"].toVariant().toStringList();
  loaded.report.doubts = lists[u"doubts"].toVariant().toStringList();
  loaded.report.leftOut = listIn(lists[u"leftOut"], [](const QJsonValue& row) {
    const LeftOut::Reason reason = reasonNames.valueOf(row[2].toString());
    return LeftOut{row[0].toString(), row[1].toInt(), reason, row[3].toInt(), row[4].toString()};
  });

  Fields fields(std::string_view(rows.data(), rows.size()).substr(rows.indexOf('\n') + 1));
  while (!fields.atEnd() && fields.sound() && data.rows() <= limits::rows) {
    if (data.kind == DataKind::Fights) {
      Fight fight{fields.meeting(data)};
      for (int& count : fight.votes) count = fields.whole(0, limits::votes);
      data.add(fight);
    } else {
      data.add(Game{fields.meeting(data), fields.whole(0, limits::goals + 1),
                    fields.whole(0, limits::goals + 1), static_cast<Ending>(fields.whole(0, 3)),
                    static_cast<Stage>(fields.whole(0, 2)), fields.whole(0, 1) == 1,
                    fields.maybe<std::int8_t>(0, 10), fields.maybe<std::int8_t>(0, 10),
                    fields.maybe(0.0F, 1.0F)});
    }
    for (DataColumn& column : data.ownColumns()) {
      for (const Outcome side : column.ownSides()) column.at(data.rows() - 1, side) = fields.valueOf(column);
    }
  }
  const bool seasonsRise =
      std::ranges::adjacent_find(data.seasons, std::greater_equal()) == data.seasons.end();
  if (!fields.sound() || !fields.atEnd() || data.rows() == 0 || !seasonsRise ||
      sizeOf(data.teams) > limits::teams)
    return std::nullopt;
  return loaded;
}

}  // namespace rinkside
