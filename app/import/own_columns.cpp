#include "app/import/own_columns.h"

#include <cmath>
#include <set>

#include "app/import/cells.h"
#include "app/import/column_values.h"
#include "app/import/headers.h"
#include "app/text/words.h"
#include "engine/math/parallel.h"
#include "engine/model/column_terms.h"

namespace rinkside {
namespace {

struct Source {
  QString name;
  std::vector<int> columns;  // one, or the away and the home one
};

// These roles say little enough that the column is worth having as well.
bool isKept(const Sheet& sheet, int column) {
  return sheet.isFree(column) ||
         std::ranges::any_of(std::array{Role::GameId, Role::Stage, Role::Playoff, Role::Neutral, Role::Notes,
                                        Role::AwayOdds, Role::HomeOdds, Role::HomeProbability},
                             [&](Role role) { return sheet.column(role) == column; });
}

std::vector<Source> sourcesIn(const Sheet& sheet, std::vector<int> columns) {
  std::map<std::string, int> homeByStem;
  for (const int column : columns) {
    if (const std::optional<QString> stem = stemOf(sheet.header(column), Home))
      homeByStem.emplace(stem->toLower().toStdString(), column);
  }
  // As with goals, two columns of one name belong to the sides in the order of theirs.
  const bool awayFirst = sheet.has(Role::AwayTeam)
                             ? sheet.column(Role::AwayTeam) < sheet.column(Role::HomeTeam)
                             : sheet.column(Role::AwayPlayer) < sheet.column(Role::HomePlayer);
  std::map<int, Source> byFirstColumn;
  std::set<int> paired;
  for (const int column : columns) {
    if (paired.contains(column)) continue;
    const QString& header = sheet.header(column);
    const std::optional<QString> stem = stemOf(header, Away);
    const auto home = stem ? homeByStem.find(stem->toLower().toStdString()) : homeByStem.end();
    const auto twin = std::ranges::find_if(columns, [&](int other) {
      return other > column && (sheet.header(other) == header || sheet.header(other) == header + ".1");
    });
    Source source{header, {column}};
    if (home != homeByStem.end() && home->second != column && !paired.contains(home->second)) {
      source = {*stem, {column, home->second}};
    } else if (twin != columns.end()) {
      source.columns = awayFirst ? std::vector{column, *twin} : std::vector{*twin, column};
    }
    if (source.columns.size() == 2) paired.insert(source.columns.begin(), source.columns.end());
    byFirstColumn[std::ranges::min(source.columns)] = source;
  }
  std::vector<Source> sources;
  for (const auto& [first, source] : byFirstColumn) sources.push_back(source);
  return sources;
}

ColumnValues valuesOf(const Source& source, const Sheet& sheet) {
  std::vector<std::string_view> cells;
  for (const int column : source.columns) {
    for (const int row : sheet.rows())
      cells.push_back(isSpreadsheetError(sheet.cell(row, column)) ? std::string_view()
                                                                  : sheet.cell(row, column));
  }
  ColumnValues read = valuesIn(cells);
  DataColumn& column = read.column;
  column.sided = source.columns.size() == 2;
  column.values[1].assign(column.values[0].begin() + sizeOf(sheet.rows()), column.values[0].end());
  column.values[0].resize(sheet.rows().size());
  return read;
}

// What fixtures already have is known before. Otherwise the name tells, or else the values.
DataColumn::Known knownOf(const DataColumn& column, const QString& name, const Sheet& sheet,
                          const DataSet& data) {
  std::set<double> ofFixtures;
  for (int row = 0; row < data.rows() && ofFixtures.size() < 3; ++row) {
    if (!data.hasResult(row) && !std::isnan(column.at(row))) ofFixtures.insert(column.at(row));
  }
  if (ofFixtures.size() >= 3 && data.kind == DataKind::Games) return DataColumn::Before;
  if (const std::optional<DataColumn::Known> byName = knownByName(name)) return *byName;
  // A team's own row is nearly all figures from the game itself.
  const bool ofTeamRows = sheet.table().reshaped && column.sided && column.type == DataColumn::Number;
  return ofTeamRows || followsTheResult(column, data) ? DataColumn::After : DataColumn::Before;
}

}  // namespace

void readOwnColumns(const Sheet& sheet, std::span<const int> alsoUsed, DataSet& data, ImportReport& report) {
  std::vector<int> columns;
  for (int column = 0; column < sheet.columns(); ++column) {
    if (isKept(sheet, column) && !sheet.header(column).isEmpty() && !std::ranges::contains(alsoUsed, column))
      columns.push_back(column);
  }
  const std::vector<Source> sources = sourcesIn(sheet, columns);
  std::vector<ColumnValues> all(sources.size());
  constexpr size_t cellsWorthThreads = 20000;
  parallelFor(sizeOf(sources), sources.size() * sheet.rows().size() < cellsWorthThreads ? 1 : 0,
              [&](int index) {
                all[index] = valuesOf(sources[index], sheet);
                all[index].column.known = knownOf(all[index].column, sources[index].name, sheet, data);
              });

  for (size_t index = 0; index < sources.size(); ++index) {
    auto& [column, strayWords] = all[index];
    const bool isId = sources[index].columns == std::vector{sheet.column(Role::GameId)};
    const QString name = isId ? roleId(Role::GameId) : sources[index].name.simplified().left(100);
    column.name = name.toStdString();
    for (int copy = 2; isColumnName(data, column.name); ++copy)
      column.name = QStringLiteral("%1 %2").arg(name, QString::number(copy)).toStdString();
    if (strayWords > 0) {
      report.notes << Tr::tr("%1: cells of the column “%2” that are not numbers, taken as missing: %3.")
                          .arg(sheet.table().name(), name, countText(strayWords));
    }
    data.columns.push_back(std::move(column));
  }
}

}  // namespace rinkside
