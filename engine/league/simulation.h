#pragma once

#include <array>
#include <map>
#include <optional>
#include <stop_token>

#include "engine/league/playoffs.h"
#include "engine/league/season.h"
#include "engine/model/families/score_kernels.h"

namespace rinkside {

// What each posterior draw says about the fixtures that are to be simulated.
struct SeasonOdds {
  struct Game {
    std::array<float, resultKinds - 1> upTo{};  // the chance of this result or an earlier one
    float awayRate = 0;
    float homeRate = 0;

    double chanceOf(Result result) const {
      return (result == HomeRegulation ? 1 : upTo[result]) - (result == 0 ? 0 : upTo[result - 1]);
    }
  };

  int draws() const { return static_cast<int>(shapes.size()); }
  // The host's chances of winning a playoff game at home, and away.
  std::pair<double, double> playoffChances(int draw, const Pairing& pairing) const;

  std::vector<int> open;           // fixtures; the others keep their real results
  std::vector<Game> games;         // [draw × open fixtures + open fixture]
  std::vector<ScoreShape> shapes;  // by draw
  // By round, of which the last serves for the rest, and then [(draw × teams + away) × teams + home]. Empty
  // with no playoffs.
  std::vector<std::vector<float>> playoffHomeWin;
  int teams = 0;
};

struct SimulationSettings {
  std::uint64_t seed = 1;
  int seasons = 100000;
  int threads = 0;
  bool publishedOvertime = false;
  std::map<int, Result> pins{};  // by the game's row in the data set
  PlayoffsSoFar playoffs{};
  std::vector<SeriesPin> seriesPins{};

  bool operator==(const SimulationSettings&) const = default;
};

// Chances, each by the season's team numbers. Those outside the histograms are 0 or 1 only if they are
// settled.
struct SeasonForecast {
  using Histogram = std::vector<double>;  // chances of 0, 1, 2…
  struct Team {
    double cup() const { return rounds.empty() ? 0 : rounds.back(); }

    Histogram wins;
    Histogram points;
    Histogram leaguePlace;          // 0 is first
    Histogram pointsAndPlayoffs{};  // the part of `points` in which it gets in
    std::vector<double> rounds{};   // of coming through each round of the playoffs
    double playoffs = 0;
    double division = 0;
    double wildCard = 0;
    int bestPlace = 0;  // in the league, that it can still reach
    int worstPlace = 0;
  };
  // One of the next games.
  struct Stakes {
    int fixture = 0;
    double homeWin = 0;
    double awayWin = 0;
    double pastRegulation = 0;
    std::vector<double> playoffsIfHome;
    std::vector<double> playoffsIfAway;
  };

  std::vector<Team> teams;
  std::vector<Stakes> nextGames;
  int seasons = 0;
  bool tableIsFinal = false;
  std::vector<Pairing> pairings{};  // that are certain, by round
};

// Each simulated season takes one draw, plays the open fixtures, ranks the teams and plays the
// bracket. Pinned results count as evidence: draws that expected them weigh more. The result does
// not depend on the number of threads. Nothing if stopped.
std::optional<SeasonForecast> simulateSeason(const Season& season, const DataSet& data,
                                             const SeasonOdds& odds, const SimulationSettings& settings,
                                             const std::stop_token& stop = {});

}  // namespace rinkside
