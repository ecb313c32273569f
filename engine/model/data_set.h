#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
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

enum class Ending : std::uint8_t { Unplayed, Regulation, Overtime, Shootout };
enum class Stage : std::uint8_t { Regular, Playoff, Preseason };

struct Game : Meeting {
  int awayGoals = 0;  // the final score
  int homeGoals = 0;
  Ending ending = Ending::Unplayed;
  Stage stage = Stage::Regular;
  bool neutral = false;
  std::optional<std::int8_t> awayPoints{};  // in place of what the league's rules give
  std::optional<std::int8_t> homePoints{};
  std::optional<float> quotedHomeWin{};  // from the file's odds or probabilities
  bool imagined = false;                 // not on the schedule, so nobody is tired

  bool played() const { return ending != Ending::Unplayed; }
  bool pastRegulation() const { return ending == Ending::Overtime || ending == Ending::Shootout; }
  int awayInRegulation() const { return pastRegulation() ? std::min(awayGoals, homeGoals) : awayGoals; }
  int homeInRegulation() const { return pastRegulation() ? std::min(awayGoals, homeGoals) : homeGoals; }
  bool operator==(const Game&) const = default;
};

struct PersonFacts {
  Day born = noDay;
  std::optional<double> height{};  // cm
  std::optional<double> weight{};  // kg

  bool operator==(const PersonFacts&) const = default;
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
  bool overtimeKnown = false;  // whether the games say which went past regulation

  // These two are looked up after selecting, and may be empty.
  std::vector<int> franchises;     // by team: the team that its franchise is now
  std::vector<PersonFacts> facts;  // by person

  int franchiseOf(int team) const { return franchises.empty() ? team : franchises[team]; }
  int rows() const { return static_cast<int>(fights.size() + games.size()); }
  int playedRows() const;

  template <class Visit>
  void forEachRow(const Visit& visit) const {
    for (const Fight& fight : fights) visit(fight);
    for (const Game& game : games) visit(game);
  }
  template <class Visit>
  void forEachRow(const Visit& visit) {
    for (Fight& fight : fights) visit(fight);
    for (Game& game : games) visit(game);
  }

  bool operator==(const DataSet&) const = default;
};

using DataPointer = std::shared_ptr<const DataSet>;

struct Selection {
  int firstSeason = 0;
  int lastSeason = std::numeric_limits<int>::max();
  std::optional<Day> until{};  // later games count as unplayed, and later fights are left out
  bool regularOnly = false;

  bool operator==(const Selection&) const = default;
};

// The game as a fixture, without its result.
Game unplayed(Game game);

// The selected rows, with sorted lists of only the seasons and names that they use.
DataSet select(const DataSet& data, const Selection& selection);

// The outcome with strictly the most votes, or the side with more goals.
Outcome resultOf(const Votes& votes);
Outcome resultOf(int awayGoals, int homeGoals);

}  // namespace rinkside
