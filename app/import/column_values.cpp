#include "app/import/column_values.h"

#include <QRegularExpression>
#include <cmath>
#include <unordered_map>

#include "app/import/cells.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

using Cells = std::span<const std::string_view>;

std::string_view withoutUnit(std::string_view text) {
  const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
  if (text.empty() || (isDigit(text.front()) && isDigit(text.back()))) return text;
  for (const std::string_view unit : {"%", "$", "€", " ", "\u00a0", "\u202f"}) {
    if (text.starts_with(unit)) text.remove_prefix(unit.size());
    if (text.ends_with(unit)) text.remove_suffix(unit.size());
  }
  return text;
}

// Whether the mark parts thousands, as in 17,565, or decimals. Only the whole column can tell.
bool groupsThousands(Cells cells, char mark) {
  bool marked = false;
  bool plainLarge = false;
  bool plainSmall = false;
  bool markedLarge = false;
  for (const std::string_view cell : cells) {
    std::string_view text = withoutUnit(cell);
    if (text.starts_with('-')) text.remove_prefix(1);
    if (text.empty() || text[0] < '0' || text[0] > '9') continue;
    const size_t at = text.find(mark);
    if (at == std::string_view::npos) {
      const size_t digits = std::min(text.size(), text.find_first_not_of("0123456789"));
      plainLarge = plainLarge || digits >= 3;
      plainSmall = plainSmall || (digits < 3 && text != "0");
      continue;
    }
    const size_t end = std::min(text.size(), text.find_first_not_of("0123456789", at + 1));
    if (end - at != 4 || at > 3 || text[0] == '0') return false;
    if (end < text.size()) return true;  // another group follows, or decimals
    marked = true;
    markedLarge = markedLarge || at == 3;
  }
  return marked && (mark == ',' ? plainLarge || !plainSmall : plainLarge && !markedLarge);
}

// Nothing if more than a few cells are words.
std::optional<ColumnValues> asNumbers(Cells cells) {
  std::vector<std::string_view> marks{" ", "'", "’", "\u00a0", "\u202f"};
  for (const std::string_view mark : {",", "."}) {
    if (groupsThousands(cells, mark[0])) marks.push_back(mark);
  }
  constexpr int numbersPerStrayWord = 20;
  ColumnValues read;
  int numbers = 0;
  std::string text;
  for (const std::string_view cell : cells) {
    text = withoutUnit(cell);
    for (const std::string_view mark : marks) {
      for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark))
        text.erase(at, mark.size());
    }
    const std::optional<double> value = decimalIn(text);
    const bool isNumber = value && std::abs(*value) < 1e30;
    read.column.values[0].push_back(isNumber ? *value : noValue);
    numbers += isNumber ? 1 : 0;
    if (!isNumber && !isMissing(cell) && ++read.strayWords * numbersPerStrayWord > sizeOf(cells))
      return std::nullopt;
  }
  return read.strayWords * numbersPerStrayWord <= numbers ? std::optional(std::move(read)) : std::nullopt;
}

// A cell's text as a level, and what it has in common with its spellings in other cases.
std::pair<std::string, std::string> levelAndKeyOf(std::string_view cell) {
  constexpr int longest = 200;
  // Links and ids, of which every row has its own, need nothing from Unicode.
  const auto isPlain = [](char byte) { return byte > ' ' && byte < '\x7f'; };
  if (cell.size() <= longest && std::ranges::all_of(cell, isPlain)) {
    std::string key(cell);
    for (char& letter : key)
      letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return {std::string(cell), std::move(key)};
  }
  const QString text = toText(cell).simplified().left(longest);
  return {text.toStdString(), text.toCaseFolded().toStdString()};
}

// Spellings that differ only in case are one level.
DataColumn asText(Cells cells) {
  DataColumn column{.name = {}, .type = DataColumn::Text};
  std::unordered_map<std::string_view, double> levelOfCell;
  std::unordered_map<std::string, int> levelOfKey;
  for (const std::string_view cell : cells) {
    const auto [known, isNew] = levelOfCell.try_emplace(cell, noValue);
    if (isNew && !isMissing(cell)) {
      auto [text, key] = levelAndKeyOf(cell);
      const auto [level, isNewLevel] = levelOfKey.try_emplace(std::move(key), sizeOf(column.levels));
      if (isNewLevel) column.levels.push_back(std::move(text));
      known->second = level->second;
    }
    column.values[0].push_back(known->second);
  }
  return column;
}

// Yes and no, in any words.
void readFlags(DataColumn& column) {
  if (!std::ranges::all_of(column.levels, [](const std::string& level) { return flagIn(level).has_value(); }))
    return;
  for (double& value : column.values[0]) {
    if (!std::isnan(value)) value = flagIn(column.levels[static_cast<size_t>(value)]).value_or(false) ? 1 : 0;
  }
  column.type = DataColumn::Number;
  column.levels.clear();
}

}  // namespace

void readLoneMark(DataColumn& column) {
  bool anyBlank = false;
  bool anyMark = false;
  for (const std::vector<double>& side : column.values) {
    for (const double value : side) {
      if (!std::isnan(value) && value != (column.type == DataColumn::Text ? 0 : 1)) return;
      (std::isnan(value) ? anyBlank : anyMark) = true;
    }
  }
  if (!anyBlank || !anyMark) return;
  for (std::vector<double>& side : column.values) {
    for (double& value : side) value = std::isnan(value) ? 0 : 1;
  }
  column.type = DataColumn::Number;
  column.levels.clear();
}

ColumnValues valuesIn(Cells cells) {
  std::optional<ColumnValues> read = asNumbers(cells);
  if (!read) {
    read = {asText(cells)};
    readFlags(read->column);
  }

  return std::move(*read);
}

}  // namespace rinkside
