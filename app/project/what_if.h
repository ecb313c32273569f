#pragma once

#include "app/project/edits.h"
#include "engine/data/game.h"

namespace rinkside {

struct Supposition;

// What the user supposes, by names that outlast a reload.
struct WhatIf {
  struct SeriesGame {
    bool isSameGame(const SeriesGame& other) const {
      return season == other.season && game == other.game &&
             std::minmax(winner, loser) == std::minmax(other.winner, other.loser);
    }
    bool operator==(const SeriesGame&) const = default;

    int season = 0;  // its starting year
    std::string winner;
    std::string loser;
    int game = 0;  // from 0
  };
  // So many more goals a game, or fewer.
  struct Change {
    bool operator==(const Change&) const = default;

    std::string team;
    Day first = noDay;
    Day last = noDay;
    double scored = 0;
    double conceded = 0;
  };
  static constexpr double mostGoals = 5;

  Supposition of(const DataSet& data) const;
  bool operator==(const WhatIf&) const = default;

  std::map<GameKey, Result> pins{};
  std::vector<SeriesGame> seriesPins{};
  std::vector<Change> changes{};
};

QString pinText(const GameKey& game, Result result);
QString pinText(const WhatIf::SeriesGame& pin);
QString changeText(const WhatIf::Change& change);

}  // namespace rinkside
