#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/data/data_column.h"

namespace rinkside {

enum class Ending : std::uint8_t { Unplayed, Regulation, Overtime, Shootout };
enum class Stage : std::uint8_t { Regular, Playoff, Preseason };

// One row of a table of games, read into named fields.
struct Game : Meeting {
  // The table's first columns. An ordinary stage, site or fixture is stored as no value, so that
  // another file can supply one.
  enum Columns { Goals, Endings, Stages, Neutral, Points, QuotedWin, Imagined };
  static std::vector<DataColumn> columns();
  static Game read(const Meeting& meeting, std::span<const DataColumn> columns, int row);
  void write(std::span<DataColumn> columns, int at) const;

  bool played() const { return ending != Ending::Unplayed; }
  bool pastRegulation() const { return ending == Ending::Overtime || ending == Ending::Shootout; }
  // Some sources leave a shoot-out level, and name no winner. It is not a tie.
  bool lacksWinner() const { return ending == Ending::Shootout && awayGoals == homeGoals; }
  int awayInRegulation() const { return pastRegulation() ? std::min(awayGoals, homeGoals) : awayGoals; }
  int homeInRegulation() const { return pastRegulation() ? std::min(awayGoals, homeGoals) : homeGoals; }
  bool operator==(const Game& other) const;

  int awayGoals = 0;  // the final score
  int homeGoals = 0;
  Ending ending = Ending::Unplayed;
  Stage stage = Stage::Regular;
  bool neutral = false;
  std::optional<std::int8_t> awayPoints{};  // in place of what the league's rules give
  std::optional<std::int8_t> homePoints{};
  std::optional<float> quotedHomeWin{};  // from the file's odds or probabilities
  bool imagined = false;                 // not on the real schedule
  int row = noRow;                       // that it was read from
};

// Inline, so that a loop over games reads only the fields that it uses.
inline Game Game::read(const Meeting& meeting, std::span<const DataColumn> columns, int row) {
  const auto whole = [](double value) { return std::isnan(value) ? 0 : static_cast<int>(value); };
  const auto points = [&](Outcome side) {
    const double value = columns[Points].at(row, side);
    return std::isnan(value) ? std::nullopt : std::optional(static_cast<std::int8_t>(value));
  };
  const double quoted = columns[QuotedWin].at(row, Home);
  return {meeting,
          whole(columns[Goals].at(row, Away)),
          whole(columns[Goals].at(row, Home)),
          static_cast<Ending>(whole(columns[Endings].at(row))),
          static_cast<Stage>(whole(columns[Stages].at(row))),
          columns[Neutral].at(row) == 1,
          points(Away),
          points(Home),
          std::isnan(quoted) ? std::nullopt : std::optional(static_cast<float>(quoted)),
          columns[Imagined].at(row) == 1,
          row};
}

// The side with more goals.
Outcome resultOf(int awayGoals, int homeGoals);

// How a game ends, from the best for the away team to the best for the home team.
enum Result : std::uint8_t {
  AwayRegulation,
  AwayOvertime,
  AwayShootout,
  Tie,
  HomeShootout,
  HomeOvertime,
  HomeRegulation
};
constexpr int resultKinds = HomeRegulation + 1;

constexpr Result mirrored(Result result) {
  return static_cast<Result>(HomeRegulation - result);
}

Result resultOf(const Game& played);

}  // namespace rinkside
