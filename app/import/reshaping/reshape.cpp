#include "app/import/reshaping/reshape.h"

#include <set>

#include "app/import/cells.h"
#include "app/import/headers.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr int rowsSearchedForHeader = 20;
constexpr int rowsSampled = 200;

bool isDate(std::string_view text) {
  const DateReadings readings = dateIn(text);
  return (!decimalIn(text) || text.size() == 8) && text.find_first_of("0123456789") < 12 &&
         !text.contains(".htm") && (readings.dayFirst.isValid() || readings.monthFirst.isValid());
}

bool isGoals(std::string_view text) {
  return isMissing(text) || countIn(text, false).value_or(limits::goals) < limits::goals;
}

}  // namespace

std::vector<std::string_view> sampleOf(const RawTable& table, int afterRow, int column) {
  std::vector<std::string_view> cells;
  for (int row = afterRow + 1; row < table.rows() && sizeOf(cells) < rowsSampled; ++row) {
    if (table.filled(row) > 1 && (afterRow < 0 || table.cells(row) != table.cells(afterRow)))
      cells.push_back(table.cell(row, column));
  }
  return cells;
}

bool areOpponents(std::span<const std::string_view> first, std::span<const std::string_view> second) {
  const std::set<std::string_view> known(first.begin(), first.end());
  const std::set<std::string_view> others(second.begin(), second.end());
  const auto shared =
      std::ranges::count_if(others, [&](std::string_view name) { return known.contains(name); });
  const bool apart = std::ranges::equal(first, second, std::not_equal_to());
  return apart && shared > 0 && 4 * shared >= sizeOf(others) &&
         std::ranges::none_of(others, [](std::string_view name) { return decimalIn(name).has_value(); });
}

std::optional<RawTable> withHeader(const RawTable& table, ImportReport& report) {
  constexpr int mostColumns = 40;
  const auto isData = [](std::string_view text) { return isDate(text) || decimalIn(text) || scoreIn(text); };
  int top = 0;
  while (top + 1 < table.rows() && table.filled(top) == 1) ++top;
  if (std::ranges::count_if(table.cells(top), isData) < 2 || table.width(top) > mostColumns)
    return std::nullopt;

  std::vector<std::vector<std::string_view>> columns;
  std::vector<std::string> headers;
  for (int column = 0; column < table.width(top); ++column) {
    columns.push_back(sampleOf(table, -1, column));
    headers.push_back("column " + std::to_string(column + 1));
  }
  const auto firstWhere = [&](int from, int end, const auto& fits) {
    while (from < end &&
           !(std::ranges::all_of(columns[from], fits) && !std::ranges::all_of(columns[from], isMissing)))
      ++from;
    return from < end ? from : -1;
  };
  if (const int date = firstWhere(0, sizeOf(columns), isDate); date >= 0) headers[date] = "date";
  for (int away = 0; away < sizeOf(columns) && !std::ranges::contains(headers, "away team"); ++away) {
    const auto opponent = std::find_if(columns.begin() + away + 1, columns.end(),
                                       [&](const auto& cells) { return areOpponents(columns[away], cells); });
    if (opponent == columns.end()) continue;
    const auto home = static_cast<int>(opponent - columns.begin());
    headers[away] = "away team";
    headers[home] = "home team";
    // The goals follow their teams, stand between them or come after both.
    const int awayGoals = firstWhere(away + 1, sizeOf(columns), isGoals);
    const int homeGoals = awayGoals < 0 ? -1 : firstWhere(awayGoals + 1, sizeOf(columns), isGoals);
    if (homeGoals >= 0)
      std::tie(headers[awayGoals], headers[homeGoals]) = std::pair("away goals", "home goals");
    report.doubts
        << Tr::tr("%1 has no header, so the first team in a row is taken as the visitor.").arg(table.name());
  }
  RawTable result = table.emptyCopy();
  result.reshaped = false;
  result.addRow(std::vector<std::string_view>(headers.begin(), headers.end()), 0);
  for (int row = 0; row < table.rows(); ++row) result.addRow(table.cells(row), table.line(row));
  return result;
}

std::optional<RawTable> withTeamsApart(const RawTable& table, int headerRow, ImportReport& report) {
  const auto split = [](std::string_view text, std::string_view word) {
    const size_t at = std::min(text.size(), text.find(word));
    return std::pair(text.substr(0, at), text.substr(std::min(text.size(), at + word.size())));
  };
  for (int column = 0; column < table.width(headerRow); ++column) {
    const std::vector<std::string_view> cells = sampleOf(table, headerRow, column);
    for (const std::string_view word : {" @ ", " at ", " vs. ", " vs ", " v ", " - ", " – ", " — ", " : "}) {
      std::vector<std::string_view> firsts;
      std::vector<std::string_view> seconds;
      for (const std::string_view text : cells)
        std::tie(firsts.emplace_back(), seconds.emplace_back()) = split(text, word);
      if (10 * std::ranges::count(seconds, "") > sizeOf(cells) || !areOpponents(firsts, seconds) ||
          decimalIn(firsts.front()))
        continue;

      const bool awayFirst = word == " @ " || word == " at ";
      RawTable result = table.emptyCopy();
      for (int row = 0; row < table.rows(); ++row) {
        std::vector<std::string_view> own = table.cells(row);
        if (column < sizeOf(own)) {
          auto teams = split(own[column], word);
          if (own == table.cells(headerRow))
            teams = awayFirst ? std::pair("away team", "home team") : std::pair("home team", "away team");
          own[column] = teams.second;
          own.insert(own.begin() + column, teams.first);
        }
        result.addRow(own, table.line(row));
      }
      if (!awayFirst)
        report.notes << Tr::tr("%1: in “%2”, the first team is taken as the home team.")
                            .arg(table.name(), toText(cells.front()).left(80));
      return result;
    }
  }
  return std::nullopt;
}

std::optional<RawTable> reshaped(const RawTable& table, const ImportOptions& options, ImportReport& report) {
  const RowShape shape = options.shape;
  int headerRow = 0;
  int most = 0;
  for (int row = 0; row < std::min(table.rows(), rowsSearchedForHeader); ++row) {
    const std::vector<std::string_view> cells = table.cells(row);
    const std::map<Role, int> roles = rolesNamedBy(cells, false);
    const bool hasSides = (roles.contains(Role::AwayTeam) && roles.contains(Role::HomeTeam)) ||
                          roles.contains(Role::AwayPlayer);
    if (hasSides && shape != RowShape::OneForEachTeam) return std::nullopt;
    int named = sizeOf(roles);
    for (const QStringView entry : {u"team", u"opponent", u"title"})
      named += perTeamColumn(cells, entry) >= 0 ? 1 : 0;
    if (named > most) std::tie(headerRow, most) = std::pair(row, named);
  }
  if (most < 2 && shape != RowShape::OneForEachTeam) {
    if (std::optional<RawTable> headed = withHeader(table, report)) {
      const bool hasTeams = rolesNamedBy(headed->cells(0), false).contains(Role::AwayTeam);
      std::optional<RawTable> apart = hasTeams ? std::nullopt : withTeamsApart(*headed, 0, report);
      return apart ? std::move(apart) : std::move(headed);
    }
  }
  std::optional<RawTable> paired =
      shape == RowShape::OneForEachGame ? std::nullopt : withRowsPaired(table, headerRow, options, report);
  return paired ? std::move(paired) : withTeamsApart(table, headerRow, report);
}

}  // namespace rinkside
