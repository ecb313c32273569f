#include "engine/data/game.h"

#include <tuple>

namespace rinkside {

std::vector<DataColumn> Game::columns() {
  return {{.name = "goals", .sided = true, .known = DataColumn::After},
          {.name = "ending", .known = DataColumn::After},
          {.name = "stage"},
          {.name = "neutral"},
          {.name = "points", .sided = true, .known = DataColumn::After},
          {.name = "quoted_win", .sided = true},
          {.name = "imagined"}};
}

void Game::write(std::span<DataColumn> columns, int at) const {
  const auto unlessZero = [](auto value) {
    return static_cast<int>(value) == 0 ? noValue : static_cast<int>(value);
  };
  columns[Goals].at(at, Away) = played() ? awayGoals : noValue;
  columns[Goals].at(at, Home) = played() ? homeGoals : noValue;
  columns[Endings].at(at) = unlessZero(ending);
  columns[Stages].at(at) = unlessZero(stage);
  columns[Neutral].at(at) = unlessZero(neutral);
  columns[Points].at(at, Away) = awayPoints ? *awayPoints : noValue;
  columns[Points].at(at, Home) = homePoints ? *homePoints : noValue;
  columns[QuotedWin].at(at, Away) = quotedHomeWin ? 1.0 - *quotedHomeWin : noValue;
  columns[QuotedWin].at(at, Home) = quotedHomeWin ? *quotedHomeWin : noValue;
  columns[Imagined].at(at) = unlessZero(imagined);
}

bool Game::operator==(const Game& other) const {
  const auto fields = [](const Game& game) {
    return std::tie(game.awayGoals, game.homeGoals, game.ending, game.stage, game.neutral, game.awayPoints,
                    game.homePoints, game.quotedHomeWin, game.imagined);
  };
  return Meeting::operator==(other) && fields(*this) == fields(other);
}

Outcome resultOf(int awayGoals, int homeGoals) {
  if (awayGoals == homeGoals) return Draw;
  return homeGoals > awayGoals ? Home : Away;
}

Result resultOf(const Game& played) {
  if (played.homeGoals == played.awayGoals) return Tie;
  Result win = HomeRegulation;
  if (played.pastRegulation()) win = played.ending == Ending::Shootout ? HomeShootout : HomeOvertime;
  return played.homeGoals > played.awayGoals ? win : mirrored(win);
}

}  // namespace rinkside
