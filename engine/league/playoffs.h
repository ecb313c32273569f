#pragma once

#include <functional>
#include <span>

#include "engine/league/season.h"
#include "engine/league/series.h"

namespace rinkside {

// What a file shows of a season's playoffs, on some day.
struct PlayoffsSoFar {
  bool begun() const;

  bool operator==(const PlayoffsSoFar&) const = default;

  std::vector<KnownSeries> series{};
  // Only where the rules have no bracket that could hold those: the teams from best to worst, and a length.
  std::vector<int> field{};
  int seriesLength = 0;
};

// A game of a series that the user has given to one team, should it be played.
struct SeriesPin {
  auto operator<=>(const SeriesPin&) const = default;

  int winner = 0;
  int loser = 0;
  int game = 0;  // from 0
};

struct Pairing {
  int round = 0;  // from 0
  int host = 0;
  int visitor = 0;
  SeriesState state{};
};

// Who reaches the playoffs, and how they meet. A pod is a seeded knockout in which the best team
// left meets the worst; pods' winners play for their conference, and those winners for the cup. Wherever
// the file has a pairing, it takes the place of the rules'.
class Bracket {
 public:
  using Order = std::function<void(std::span<int> teams)>;
  using Series = std::function<int(const Pairing& pairing)>;  // returns the winner

  explicit Bracket(const Season& season, PlayoffsSoFar soFar = {}, std::vector<SeriesPin> pins = {});

  void seed(const Order& order);

  // These follow seed().
  const std::vector<int>& divisionOrder(int division) const { return divisions_[division]; }
  const std::vector<int>& entrants() const { return entrants_; }  // as play() found them, once it has run
  const std::vector<int>& wildCards() const { return wildCards_; }
  int play(std::span<const int> leagueRank, const Series& series);  // nobody if there are no playoffs

  // These follow play(). A team with a bye has come through its round.
  int rounds() const { return round_; }
  int roundsSurvived(int team) const { return survived_[team]; }

 private:
  // Consecutive teams of a field.
  struct Pod {
    int conference = 0;
    int end = 0;
  };
  struct Slots {
    int high = 0;
    int low = 0;
    const KnownSeries* known = nullptr;
  };

  void seedConference(int conference, const Order& order);
  void seedWithWildCards(int conference, const Order& order);
  void enter(std::span<const int> teams, int most);

  bool pairUp();  // false if every pod has its winner
  void followTheFile();
  void place(const KnownSeries& series);
  Pairing pairingOf(const Slots& slots) const;
  void playRound(const Series& series);
  void joinPods(bool acrossConferences, std::span<const int> leagueRank);

  const Season& season_;
  PlayoffsSoFar soFar_;
  std::vector<SeriesPin> pins_;
  std::vector<std::vector<int>> divisions_;
  std::vector<int> entrants_;
  std::vector<int> wildCards_;
  std::vector<Pod> pods_;
  std::vector<int> leaders_;
  std::vector<int> rest_;

  // While playing.
  std::vector<int> field_;
  std::vector<Pod> groups_;
  std::vector<Slots> pairs_;
  std::vector<bool> used_;  // by known series
  std::vector<int> survived_;
  int round_ = 0;
};

}  // namespace rinkside
