#pragma once

#include "engine/league/playoffs.h"
#include "engine/league/ranking.h"
#include "engine/league/score_drawer.h"
#include "engine/league/simulation.h"

namespace rinkside {

// Plays one season after another, for one thread. Only results are drawn; a score is drawn, to
// match its result, when a tie-break asks for it.
class SimulatedSeason : private TieEvidence {
 public:
  SimulatedSeason(const Season& season, const DataSet& data, const SeasonOdds& odds,
                  const SimulationSettings& settings);

  void play(int draw, int number);

  const std::vector<std::pair<int, Result>>& pins() const { return pins_; }  // by open fixture
  const std::vector<Result>& results() const { return results_; }            // by open fixture
  const std::vector<Record>& records() const { return records_; }
  const std::vector<int>& leagueRank() const { return leagueRank_; }
  const Bracket& bracket() const { return bracket_; }

 private:
  // Each use of randomness has its own stretch of a season's stream.
  enum class Luck : std::uint64_t { Result, Overtime, Margin, Lot, Series, Goals };

  double luck(Luck use, std::uint64_t index) const;
  const SeasonOdds::Game* oddsOfDraw() const {
    return odds_.games.data() + static_cast<size_t>(draw_) * results_.size();
  }
  void drawResults();
  void settleTiesAsPublished();
  void addUpRecords();
  void order(std::span<int> teams);
  int playSeries(const Pairing& pairing) const;
  // Both are of an open fixture's final score, in which overtime or a shoot-out adds a goal.
  int homeLeadIn(int open);
  int losersGoalsIn(int open, int lead) const;

  Pair pointsIn(int fixture) override;
  int goalDifferenceOf(int team) override;
  int goalsFor(int team) override;
  double lotOf(int team) override { return luck(Luck::Lot, team); }

  const Season& season_;
  const DataSet& data_;
  const SeasonOdds& odds_;
  const SimulationSettings& settings_;
  std::vector<Season::Fixture> open_;
  std::vector<int> openIndex_;  // by fixture, or nobody
  std::vector<std::vector<int>> openOfTeam_;
  std::vector<std::pair<int, Result>> pins_;
  std::vector<Record> settled_;
  std::array<Record, resultKinds> recordOf_;
  Ranker ranker_;
  Bracket bracket_;
  ScoreDrawer scores_;

  int draw_ = 0;
  std::uint64_t key_ = 0;
  std::vector<Result> results_;
  std::vector<std::array<int, resultKinds>> counts_;  // by team, as if it were always at home
  std::vector<Record> records_;
  std::vector<int> leagueOrder_;
  std::vector<int> leagueRank_;
  bool headToHeadUsed_ = false;
};

}  // namespace rinkside
