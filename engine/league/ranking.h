#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/league/season.h"

namespace rinkside {

// The parts of a season's results that only tie-breaks need, and that a simulation works out on demand.
class TieEvidence {
 public:
  struct Pair {
    int first = 0;
    int second = 0;
  };

  virtual ~TieEvidence() = default;
  virtual Pair pointsIn(int fixture) = 0;  // away, home
  virtual int goalDifferenceOf(int team) = 0;
  virtual int goalsFor(int team) = 0;
  virtual double lotOf(int team) = 0;  // when every rule has failed
};

// Puts teams in order by an era's criteria.
class Ranker {
 public:
  // Called for each pair of neighbours that are level on the first criterion, with the one that
  // parted them, or none if lots did.
  using TieObserver = std::function<void(int above, int below, std::optional<Criterion> by)>;

  // Head-to-head looks only at the fixtures that `counts`.
  Ranker(const Season& season, const std::function<bool(const Season::Fixture&)>& counts);

  void rank(std::span<int> teams, std::span<const Record> records, TieEvidence& evidence,
            const TieObserver& observe = {});

 private:
  struct Job;

  void rankFrom(size_t criterion, std::span<int> teams, const Job& job);
  double valueOf(Criterion criterion, int team, const Job& job) const;

  const Season& season_;
  std::vector<std::vector<std::pair<int, int>>> meetings_;  // by team: the opponent and the fixture
  std::vector<char> isLevel_;                               // by team, while a head-to-head is worked out
  std::vector<double> values_;
};

}  // namespace rinkside
