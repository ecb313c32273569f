#include "engine/league/standings.h"

#include "engine/league/playoffs.h"
#include "engine/league/ranking.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

class RealEvidence : public TieEvidence {
 public:
  RealEvidence(const Season& season, const DataSet& data, std::span<const Record> records)
      : season_(season), data_(data), records_(records) {}

  Pair pointsIn(int fixture) override {
    const auto [away, home] = recordsOf(data_.games()[season_.fixtures[fixture].game], season_.era.points);
    return {away.points, home.points};
  }
  int goalDifferenceOf(int team) override { return records_[team].goalsFor - records_[team].goalsAgainst; }
  int goalsFor(int team) override { return records_[team].goalsFor; }
  double lotOf(int team) override { return -team; }  // alphabetical

 private:
  const Season& season_;
  const DataSet& data_;
  std::span<const Record> records_;
};

Ranker rankerOfPlayed(const Season& season, const DataSet& data) {
  return {season, [&](const Season::Fixture& fixture) { return data.games()[fixture.game].played(); }};
}

}  // namespace

std::vector<Record> recordsSoFar(const Season& season, const DataSet& data) {
  std::vector<Record> records(season.teams.size());
  for (const Season::Fixture& fixture : season.fixtures) {
    if (!data.games()[fixture.game].played()) continue;
    const auto [away, home] = recordsOf(data.games()[fixture.game], season.era.points);
    records[fixture.away] += away;
    records[fixture.home] += home;
  }
  return records;
}

std::vector<StandingsRow> standingsOf(const Season& season, const DataSet& data) {
  const std::vector<Record> records = recordsSoFar(season, data);
  RealEvidence evidence(season, data, records);
  Ranker ranker = rankerOfPlayed(season, data);
  std::vector<StandingsRow> rows(records.size());
  const auto rank = [&](std::vector<int> teams, int StandingsRow::* place,
                        std::vector<TieBreak> StandingsRow::* ties) {
    ranker.rank(teams, records, evidence, [&](int above, int below, std::optional<Criterion> by) {
      (rows[above].*ties).push_back({below, true, by});
      (rows[below].*ties).push_back({above, false, by});
    });
    for (int index = 0; index < sizeOf(teams); ++index) rows[teams[index]].*place = index + 1;
  };
  rank(season.allTeams(), &StandingsRow::leagueRank, &StandingsRow::leagueTies);
  for (const Season::Group& division : season.divisions)
    rank(division.teams, &StandingsRow::divisionRank, &StandingsRow::divisionTies);

  Bracket bracket(season);
  seedAsTheyStand(season, data, bracket);
  for (const int team : bracket.entrants()) rows[team].inPlayoffs = true;
  for (const int team : bracket.wildCards()) rows[team].wildCard = true;
  for (size_t team = 0; team < rows.size(); ++team) rows[team].record = records[team];
  return rows;
}

void seedAsTheyStand(const Season& season, const DataSet& data, Bracket& bracket) {
  const std::vector<Record> records = recordsSoFar(season, data);
  RealEvidence evidence(season, data, records);
  Ranker ranker = rankerOfPlayed(season, data);
  bracket.seed([&](std::span<int> teams) { ranker.rank(teams, records, evidence); });
}

int missingGames(const Season& season) {
  const int full =
      season.era.leagueGames > 0 ? season.era.leagueGames : season.era.gamesPerTeam * season.teamCount() / 2;
  return std::max(0, full - sizeOf(season.fixtures));
}

}  // namespace rinkside
