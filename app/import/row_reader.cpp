#include "app/import/row_reader.h"

#include <set>

#include "app/files/limits.h"
#include "app/import/cells.h"
#include "app/import/spellings.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {

RowReader::RowReader(const Sheet& sheet, DataSet& data, ImportReport& report)
    : sheet_(sheet), data_(data), days_(sheet.meetingDays(report)), years_(startingYears(report)) {}

std::vector<int> RowReader::startingYears(ImportReport& report) const {
  std::vector<int> years = seasonsOf(days_);
  const Role role = sheet_.has(Role::Season) ? Role::Season : Role::SeasonEnd;
  Remembered read(seasonIn);
  const auto labelAt = [&](int index) { return read(sheet_.cell(sheet_.rows()[index], role)); };

  // A lone year may name a season by its start or its end; the dates tell which, if it is either.
  int asStart = 0;
  int asEnd = 0;
  int dated = 0;
  for (int index = 0; sheet_.has(role) && index < sizeOf(years); ++index) {
    const std::optional<SeasonLabel> label = labelAt(index);
    if (!label || years[index] == 0) continue;
    ++dated;
    asStart += label->year == years[index] ? 1 : 0;
    asEnd += label->year == years[index] + 1 ? 1 : 0;
  }
  const bool calendarYear =
      folded(sheet_.has(role) ? sheet_.header(sheet_.column(role)).toStdString() : "") == "year" &&
      std::max(asStart, asEnd) < 0.95 * dated;
  const int shift = asEnd > asStart || (dated == 0 && role == Role::SeasonEnd) ? 1 : 0;
  std::map<int, std::set<std::string_view>> otherLabels;
  std::map<int, std::string_view> firstLabels;
  std::set<int> merged;
  for (int index = 0; sheet_.has(role) && !calendarYear && index < sizeOf(years); ++index) {
    const int row = sheet_.rows()[index];
    const std::string_view text = sheet_.cell(row, role);
    const std::optional<SeasonLabel> label = read(text);
    if (label) {
      years[index] = label->year - (label->isStart ? 0 : shift);
    } else if (years[index] == 0 && !isMissing(text)) {
      sheet_.fail(row, role, Tr::tr("is not a season such as 2024-25"));
    }
    const auto [first, isNew] = firstLabels.try_emplace(years[index], text);
    if (!label && !isMissing(text)) otherLabels[years[index]].insert(text);
    if (!isNew && first->second != text && label) merged.insert(years[index]);
  }
  if (sheet_.has(role) && !calendarYear) refuseLoneSeason(years, role);
  for (const int year : merged) {
    report.notes << Tr::tr("%1: several of its seasons fall in %2, and are taken as one.")
                        .arg(sheet_.table().name(), seasonName(year));
  }

  for (const auto& [year, labels] : otherLabels) {
    if (labels.size() > 1)
      report.doubts << Tr::tr(
                           "%1: its column “%2” has %3 values within %4, which may be stages. All count as "
                           "the regular season.")
                           .arg(sheet_.table().name(), sheet_.header(sheet_.column(role)),
                                countText(sizeOf(labels)), seasonName(year));
  }
  // An undated row's season may be in its id, or in its sheet's name.
  const std::optional<SeasonLabel> ofSheet = seasonIn(sheet_.table().title.toStdString());
  for (int index = 0; index < sizeOf(years); ++index) {
    if (years[index] != 0) continue;
    const std::optional<NhlGameId> id = nhlGameIdIn(sheet_.cell(sheet_.rows()[index], Role::GameId));
    years[index] = id ? id->year : ofSheet.value_or(SeasonLabel()).year;
  }
  // A row with no date of its own belongs with its neighbours.
  const auto known = std::ranges::find_if(years, [](int year) { return year != 0; });
  int last = known == years.end() ? 0 : *known;
  const auto unknown = std::ranges::count(years, 0);
  for (int& year : years) last = year = year == 0 ? last : year;
  if (unknown > 0) {
    report.notes << (last == 0 ? Tr::tr("%1 has no dates or seasons, so its rows are taken as one season.")
                                     .arg(sheet_.table().name())
                               : Tr::tr("%1: rows with no date, given the season of the row before: %2.")
                                     .arg(sheet_.table().name(), countText(unknown)));
  }
  return years;
}

// A season of one row, in the middle of another, is a mistyped label.
void RowReader::refuseLoneSeason(const std::vector<int>& years, Role role) const {
  constexpr int fewestAround = 10;
  std::map<int, int> counts;
  for (const int year : years) ++counts[year];
  for (int index = 1; index + 1 < sizeOf(years); ++index) {
    const int around = years[index - 1];
    if (years[index] != 0 && counts[years[index]] == 1 && years[index + 1] == around &&
        counts[around] >= fewestAround)
      sheet_.fail(sheet_.rows()[index], role,
                  Tr::tr("is a season that no other row has, among rows of %1").arg(seasonName(around)));
  }
}

int RowReader::nameIn(int row, Role role, bool required, Indices& indices,
                      std::vector<std::string>& names) const {
  const std::string_view text = sheet_.cell(row, role);
  if (const auto known = indices.find(text); known != indices.end()) return known->second;
  if (isSpreadsheetError(text) && (required || !isMissing(text)))
    sheet_.fail(row, role, Tr::tr("is a spreadsheet's error, not a name"));
  if (isMissing(text)) {
    if (required) sheet_.fail(row, role, Tr::tr("should be a name"));
    return nobody;
  }
  if (text.size() > limits::nameBytes) sheet_.fail(row, role, Tr::tr("is too long for a name"));
  QString name = toText(text);
  std::ranges::replace_if(name, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
  name = std::move(name).simplified().normalized(QString::NormalizationForm_C);
  names.push_back((&names == &data_.teams ? withoutRank(name) : name).toStdString());
  return indices[text] = sizeOf(names) - 1;
}

void RowReader::findNamesakes(Role awayPerson, Role homePerson) {
  Remembered keyOf([](std::string_view text) { return nameKey(std::string(text)); });
  std::unordered_map<std::string, std::string_view> firstIds;
  for (const int row : sheet_.rows()) {
    for (const auto& [person, role] : {std::pair(awayPerson, Role::AwayId), {homePerson, Role::HomeId}}) {
      const std::string_view id = sheet_.cell(row, role);
      const std::string& key = keyOf(sheet_.cell(row, person));
      if (!isMissing(id) && firstIds.try_emplace(key, id).first->second != id) namesakes_.insert(key);
    }
  }
}

// An id keeps the name that it first had, and tells two people of one name apart.
int RowReader::personIn(int row, Role role, Role idRole, bool required) {
  const std::string_view id = sheet_.cell(row, idRole);
  const int byName = nameIn(row, role, required, people_, data_.people);
  if (isMissing(id) || byName == nobody) return byName;
  const auto [known, isNew] = peopleById_.try_emplace(id, byName);
  if (isNew && namesakes_.contains(nameKey(data_.people[byName]))) {
    known->second = sizeOf(data_.people);
    data_.people.push_back((data_.people[byName] + " (").append(id.substr(0, 20)).append(")"));
  }
  return known->second;
}

Meeting RowReader::meeting(int index, Role awayPerson, Role homePerson) {
  if (index == 0 && sheet_.has(Role::AwayId)) findNamesakes(awayPerson, homePerson);
  const int row = sheet_.rows()[index];
  const bool fights = data_.kind == DataKind::Fights;
  const auto [season, isNew] = seasons_.try_emplace(years_[index], sizeOf(data_.seasons));
  if (isNew) data_.seasons.push_back(years_[index]);
  const Meeting result{.day = days_[index],
                       .season = season->second,
                       .awayTeam = nameIn(row, Role::AwayTeam, !fights, teams_, data_.teams),
                       .homeTeam = nameIn(row, Role::HomeTeam, !fights, teams_, data_.teams),
                       .awayPerson = personIn(row, awayPerson, Role::AwayId, fights),
                       .homePerson = personIn(row, homePerson, Role::HomeId, fights)};
  if (!fights && result.awayTeam == result.homeTeam)
    sheet_.fail(row, Role::HomeTeam, Tr::tr("cannot play itself"));
  if (sizeOf(data_.teams) > limits::teams) {
    sheet_.fail(row, Role::HomeTeam, Tr::tr("is past the limit of %1 teams").arg(countText(limits::teams)));
  }
  return result;
}

int RowReader::count(int row, Role role, int most, bool grouped, const QString& problem) const {
  const std::optional<long long> value = countIn(sheet_.cell(row, role), grouped);
  if (!value || *value > most) sheet_.fail(row, role, problem.arg(countText(most)));
  return static_cast<int>(*value);
}

}  // namespace rinkside
