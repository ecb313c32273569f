#include "engine/data/data_set.h"

#include <cctype>

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

template <class Value>
void keep(std::span<const int> rows, std::vector<Value>& values) {
  if (values.empty()) return;
  std::vector<Value> kept;
  kept.reserve(rows.size());
  for (const int row : rows) kept.push_back(values[row]);
  values = std::move(kept);
}

void appendColumn(DataColumn more, int firstRow, DataColumn& column) {
  if (column.type != more.type) {
    column.makeText();
    more.makeText();
  }
  if (more.known == DataColumn::After) column.known = DataColumn::After;
  for (size_t side = 0; side < more.ownSides().size(); ++side) {
    std::ranges::transform(more.values[side], column.values[side].begin() + firstRow,
                           [&](double value) { return value + sizeOf(column.levels); });
  }
  column.levels.insert(column.levels.end(), std::make_move_iterator(more.levels.begin()),
                       std::make_move_iterator(more.levels.end()));
  column.dropUnusedLevels();
}

}  // namespace

DataSet::DataSet(DataKind ofKind)
    : kind(ofKind),
      columns(kind == DataKind::Fights ? Fight::columns() : Game::columns()),
      standardCount(columns.size()) {}

int DataSet::playedRows() const {
  return kind == DataKind::Fights ? rows() : sizeOf(rowsWithResults());
}

std::vector<int> DataSet::rowsWithResults() const {
  std::vector<int> result;
  for (int row = 0; row < rows(); ++row) {
    if (hasResult(row)) result.push_back(row);
  }
  return result;
}

bool DataSet::allDated() const {
  return !std::ranges::contains(meetings, noDay, &Meeting::day);
}

// Files write 0 for both sides where nobody counted. For one side alone, it stands for very few.
std::optional<double> DataSet::chancesOf(int row, Outcome side) const {
  if (chanceColumn == noChances) return std::nullopt;
  const double own = columns[chanceColumn].at(row, side);
  const double value = own == 0 ? columns[chanceColumn].at(row, opposite(side)) / 10 : own;
  return value > 0 ? std::optional(value) : std::nullopt;
}

void DataSet::resize(int rows) {
  meetings.resize(rows);
  for (DataColumn& column : columns) column.resize(rows);
}

void DataSet::keepRows(std::span<const int> rows) {
  keep(rows, meetings);
  for (DataColumn& column : columns) {
    for (std::vector<double>& side : column.values) keep(rows, side);
  }
}

void DataSet::hideResult(int row) {
  for (DataColumn& column : columns) {
    if (column.known == DataColumn::After) column.at(row, Away) = column.at(row, Home) = noValue;
  }
}

void DataSet::swapSides(int row) {
  std::swap(meetings[row].awayTeam, meetings[row].homeTeam);
  std::swap(meetings[row].awayPerson, meetings[row].homePerson);
  for (DataColumn& column : columns) std::swap(column.at(row, Away), column.at(row, Home));
}

void DataSet::append(const DataSet& other) {
  std::vector<int> seasonOf;
  for (const int year : other.seasons) {
    if (!std::ranges::contains(seasons, year)) seasons.push_back(year);
    seasonOf.push_back(static_cast<int>(std::ranges::find(seasons, year) - seasons.begin()));
  }
  const int firstRow = rows();
  const auto shifted = [](int index, const std::vector<std::string>& before) {
    return index == nobody ? nobody : index + sizeOf(before);
  };
  for (const auto& [day, season, awayTeam, homeTeam, awayPerson, homePerson] : other.meetings) {
    meetings.push_back({day, seasonOf[season], shifted(awayTeam, teams), shifted(homeTeam, teams),
                        shifted(awayPerson, people), shifted(homePerson, people)});
  }
  teams.insert(teams.end(), other.teams.begin(), other.teams.end());
  people.insert(people.end(), other.people.begin(), other.people.end());
  overtimeKnown = overtimeKnown || other.overtimeKnown;

  resize(rows());
  for (size_t index = 0; index < standardCount; ++index)
    appendColumn(other.columns[index], firstRow, columns[index]);
  for (const DataColumn& more : other.ownColumns()) {
    const auto isSame = [&](const DataColumn& own) {
      return own.sided == more.sided && sameColumnName(own.name, more.name);
    };
    if (std::ranges::none_of(ownColumns(), isSame))
      columns.emplace_back(DataColumn{more.name, more.type, more.sided, more.known}).resize(rows());
    appendColumn(more, firstRow, *std::ranges::find_if(ownColumns(), isSame));
  }
}

bool sameColumnName(std::string_view a, std::string_view b) {
  const auto keyOf = [](std::string_view name) {
    std::string key;
    for (const unsigned char letter : name) {
      if (letter >= 128 || std::isalnum(letter) != 0 || letter == '%')
        key += static_cast<char>(letter < 128 ? std::tolower(letter) : letter);
    }
    return key.empty() ? std::string(name) : key;
  };
  return keyOf(a) == keyOf(b);
}

}  // namespace rinkside
