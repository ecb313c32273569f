#pragma once

#include <memory>

#include "engine/data/fight.h"
#include "engine/data/game.h"
#include "engine/data/rows.h"

namespace rinkside {

struct PersonFacts {
  Day born = noDay;
  std::optional<double> height{};  // cm
  std::optional<double> weight{};  // kg

  bool operator==(const PersonFacts&) const = default;
};

constexpr int noChances = -1;

enum class DataKind { Fights, Games };

// One table of meetings. Its first columns are those of its kind, of which the very first is the
// result, and the file's own follow.
struct DataSet {
  explicit DataSet(DataKind ofKind = DataKind::Fights);

  int rows() const { return static_cast<int>(meetings.size()); }
  bool hasResult(int row) const { return !std::isnan(columns.front().at(row)); }
  int playedRows() const;  // every fight, with votes or not
  std::vector<int> rowsWithResults() const;
  bool allDated() const;
  int franchiseOf(int team) const { return franchises.empty() ? team : franchises[team]; }
  // A side's shots or expected goals, if they are known. Never zero, so that it has a log.
  std::optional<double> chancesOf(int row, Outcome side) const;

  // Empty for a table of the other kind.
  Rows<Fight> fights() const {
    return kind == DataKind::Fights ? Rows<Fight>(meetings, columns) : Rows<Fight>();
  }
  Rows<Game> games() const { return kind == DataKind::Games ? Rows<Game>(meetings, columns) : Rows<Game>(); }

  std::span<const DataColumn> standardColumns() const { return std::span(columns).first(standardCount); }
  std::span<const DataColumn> ownColumns() const { return std::span(columns).subspan(standardCount); }
  std::span<DataColumn> ownColumns() { return std::span(columns).subspan(standardCount); }

  // Row is Fight or Game.
  template <class Row>
  void add(const Row& row) {
    resize(rows() + 1);
    set(rows() - 1, row);
  }
  template <class Row>
  void set(int at, const Row& row) {
    meetings[at] = row;
    row.write(columns, at);
  }
  void resize(int rows);
  void keepRows(std::span<const int> rows);  // in this order
  void hideResult(int row);                  // and all else that is known only after the meeting
  void swapSides(int row);
  // Adds another table's rows and names as they are. Columns of one name become one.
  void append(const DataSet& other);

  bool operator==(const DataSet&) const = default;

  DataKind kind;
  std::vector<int> seasons;  // starting years, ascending; 0 where the file gives no way to tell
  std::vector<std::string> teams;
  std::vector<std::string> people;
  std::vector<Meeting> meetings;
  std::vector<DataColumn> columns;
  size_t standardCount;
  bool overtimeKnown = false;  // whether the games say which went past regulation
  // These three are looked up after selecting, and may be empty.
  std::vector<int> franchises;     // by team: the team that its franchise is now
  std::vector<PersonFacts> facts;  // by person
  int chanceColumn = noChances;    // a pair of numbers, among the columns
};

using DataPointer = std::shared_ptr<const DataSet>;

// Without regard to the case of ASCII letters, or to punctuation: "Att." is "att".
bool sameColumnName(std::string_view a, std::string_view b);

}  // namespace rinkside
