#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace rinkside {

using Day = int;  // days since 1970-01-01
constexpr Day noDay = std::numeric_limits<int>::min();
constexpr int nobody = -1;

enum Outcome { Away, Draw, Home };
inline constexpr std::array outcomes{Away, Draw, Home};
using Votes = std::array<int, 3>;      // by Outcome
using Shares = std::array<double, 3>;  // by Outcome

// What a fight and a game have in common. Seasons, teams and people index the data set's lists.
struct Meeting {
  Day day = noDay;
  int season = 0;
  int awayTeam = nobody;
  int homeTeam = nobody;
  int awayPerson = nobody;  // the fighter, or the starting goalie
  int homePerson = nobody;

  bool operator==(const Meeting&) const = default;
};

struct Fight : Meeting {
  Votes votes{};

  int totalVotes() const { return votes[Away] + votes[Draw] + votes[Home]; }
  bool operator==(const Fight&) const = default;
};

enum class Ending { Unplayed, Regulation, Overtime, Shootout };

struct Game : Meeting {
  int awayGoals = 0;  // the final score
  int homeGoals = 0;
  Ending ending = Ending::Unplayed;

  bool played() const { return ending != Ending::Unplayed; }
  bool pastRegulation() const { return ending == Ending::Overtime || ending == Ending::Shootout; }
  int awayInRegulation() const { return pastRegulation() ? std::min(awayGoals, homeGoals) : awayGoals; }
  int homeInRegulation() const { return pastRegulation() ? std::min(awayGoals, homeGoals) : homeGoals; }
  bool operator==(const Game&) const = default;
};

enum class DataKind { Fights, Games };

// Fights or games, never both.
struct DataSet {
  DataKind kind = DataKind::Fights;
  std::vector<int> seasons;  // starting years, ascending; 0 where the file gives no way to tell
  std::vector<std::string> teams;
  std::vector<std::string> people;
  std::vector<Fight> fights;
  std::vector<Game> games;

  int rows() const { return static_cast<int>(fights.size() + games.size()); }
  int playedRows() const;

  bool operator==(const DataSet&) const = default;
};

struct Selection {
  int firstSeason = 0;
  int lastSeason = std::numeric_limits<int>::max();
  std::optional<Day> until{};  // later games count as unplayed, and later fights are left out

  bool operator==(const Selection&) const = default;
};

// The selected rows, with sorted lists of only the seasons and names that they use.
DataSet select(const DataSet& data, const Selection& selection);

// The outcome with strictly the most votes, or the side with more goals.
Outcome resultOf(const Votes& votes);
Outcome resultOf(int awayGoals, int homeGoals);

}  // namespace rinkside
