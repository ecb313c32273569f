#include "engine/league/simulated_season.h"

#include <cmath>

#include "engine/math/random.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

int poissonQuantile(double rate, double share) {
  int goals = 0;
  for (double chance = std::exp(-rate); (share -= chance) > 0 && goals < 500;) chance *= rate / ++goals;
  return goals;
}

}  // namespace

SimulatedSeason::SimulatedSeason(const Season& season, const DataSet& data, const SeasonOdds& odds,
                                 const SimulationSettings& settings)
    : season_(season),
      data_(data),
      odds_(odds),
      settings_(settings),
      openIndex_(season.fixtures.size(), nobody),
      openOfTeam_(season.teams.size()),
      settled_(season.teams.size()),
      ranker_(season,
              [&](const Season::Fixture& fixture) {
                return data.games()[fixture.game].played() ||
                       std::ranges::binary_search(odds.open,
                                                  static_cast<int>(&fixture - season.fixtures.data()));
              }),
      bracket_(season, settings.playoffs, settings.seriesPins),
      results_(odds.open.size()),
      counts_(season.teams.size()),
      leagueOrder_(season.allTeams()),
      leagueRank_(season.teams.size()) {
  for (const int index : odds.open) {
    const Season::Fixture& fixture = season.fixtures[index];
    openIndex_[index] = sizeOf(open_);
    for (const int team : {fixture.away, fixture.home}) openOfTeam_[team].push_back(sizeOf(open_));
    if (const auto pin = settings.pins.find(fixture.game); pin != settings.pins.end())
      pins_.emplace_back(sizeOf(open_), pin->second);
    open_.push_back(fixture);
  }
  for (int index = 0; index < sizeOf(season.fixtures); ++index) {
    const Season::Fixture& fixture = season.fixtures[index];
    if (openIndex_[index] != nobody || !data.games()[fixture.game].played()) continue;
    const auto [away, home] = recordsOf(data.games()[fixture.game], season.era.points);
    settled_[fixture.away] += away;
    settled_[fixture.home] += home;
  }
  for (int result = 0; result < resultKinds; ++result)
    recordOf_[result] = homeRecord(static_cast<Result>(result), season.era.points);
}

double SimulatedSeason::luck(Luck use, std::uint64_t index) const {
  return uniformAt(key_, (static_cast<std::uint64_t>(use) << 48U) + index);
}

void SimulatedSeason::drawResults() {
  const SeasonOdds::Game* games = oddsOfDraw();
  const std::span<Result> results = results_;
  for (int open = 0; open < sizeOf(results); ++open) {
    const auto share = static_cast<float>(randomBitsAt(key_, open) >> 40U) * 0x1p-24F;
    int result = 0;
    for (const float bound : games[open].upTo) result += share >= bound ? 1 : 0;
    results[open] = static_cast<Result>(result);
  }
  if (settings_.publishedOvertime) settleTiesAsPublished();
  for (const auto& [open, result] : pins_) results_[open] = result;
}

// The goals study's rule: the harmonic mean of the home team's share of wins and the away team's
// share of losses, among this season's games decided in regulation.
void SimulatedSeason::settleTiesAsPublished() {
  std::vector<Pair> decided(settled_.size());
  for (size_t team = 0; team < settled_.size(); ++team)
    decided[team] = {settled_[team].regulationWins, settled_[team].losses};
  for (int open = 0; open < sizeOf(open_); ++open) {
    if (results_[open] != HomeRegulation && results_[open] != AwayRegulation) continue;
    const bool homeWon = results_[open] == HomeRegulation;
    ++decided[homeWon ? open_[open].home : open_[open].away].first;
    ++decided[homeWon ? open_[open].away : open_[open].home].second;
  }
  const auto winShare = [&](int team) {
    const auto [wins, losses] = decided[team];
    return wins + losses == 0 ? 0.5 : static_cast<double>(wins) / (wins + losses);
  };
  for (int open = 0; open < sizeOf(open_); ++open) {
    if (results_[open] == HomeRegulation || results_[open] == AwayRegulation) continue;
    const double home = winShare(open_[open].home);
    const double away = 1 - winShare(open_[open].away);
    results_[open] =
        luck(Luck::Overtime, open) * (home + away) < 2 * home * away ? HomeOvertime : AwayOvertime;
  }
}

void SimulatedSeason::addUpRecords() {
  std::ranges::fill(counts_, std::array<int, resultKinds>{});
  for (int open = 0; open < sizeOf(open_); ++open) {
    ++counts_[open_[open].home][results_[open]];
    ++counts_[open_[open].away][mirrored(results_[open])];
  }
  records_ = settled_;
  for (size_t team = 0; team < records_.size(); ++team) {
    Record& record = records_[team];
    const std::array<int, resultKinds>& count = counts_[team];
    record.games += sizeOf(openOfTeam_[team]);
    record.regulationWins += count[HomeRegulation];
    record.regulationOvertimeWins += count[HomeRegulation] + count[HomeOvertime];
    record.wins += count[HomeRegulation] + count[HomeOvertime] + count[HomeShootout];
    for (int result = 0; result < resultKinds; ++result)
      record.points += count[result] * recordOf_[result].points;
  }
}

// Only head-to-head can order some teams differently from the whole league.
void SimulatedSeason::order(std::span<int> teams) {
  if (headToHeadUsed_) {
    ranker_.rank(teams, records_, *this);
  } else {
    std::ranges::sort(teams, {}, [&](int team) { return leagueRank_[team]; });
  }
}

int SimulatedSeason::playSeries(const Pairing& pairing) const {
  const auto [atHome, away] = odds_.playoffChances(draw_, pairing);
  const double chance = hostWinsSeries(pairing.state, atHome, away);
  return luck(Luck::Series, pairing.host * records_.size() + pairing.visitor) < chance ? pairing.host
                                                                                       : pairing.visitor;
}

void SimulatedSeason::play(int draw, int number) {
  draw_ = draw;
  key_ = randomBitsAt(settings_.seed, number);
  drawResults();
  addUpRecords();
  headToHeadUsed_ = false;
  ranker_.rank(leagueOrder_, records_, *this);
  for (int place = 0; place < sizeOf(leagueOrder_); ++place) leagueRank_[leagueOrder_[place]] = place;
  bracket_.seed([this](std::span<int> teams) { order(teams); });
  if (!odds_.playoffHomeWin.empty())
    bracket_.play(leagueRank_, [this](const Pairing& pairing) { return playSeries(pairing); });
}

TieEvidence::Pair SimulatedSeason::pointsIn(int fixture) {
  headToHeadUsed_ = true;
  if (const int open = openIndex_[fixture]; open != nobody) {
    return {recordOf_[mirrored(results_[open])].points, recordOf_[results_[open]].points};
  }
  const auto [away, home] = recordsOf(data_.games()[season_.fixtures[fixture].game], season_.era.points);
  return {away.points, home.points};
}

// By rejection, from the same stretch of luck whichever team asks.
TieEvidence::Pair SimulatedSeason::scoreOf(int open) const {
  constexpr int attempts = 1000;
  const Result result = results_[open];
  const Outcome wanted = result == HomeRegulation ? Home : (result == AwayRegulation ? Away : Draw);
  const SeasonOdds::Game& game = oddsOfDraw()[open];
  const ScoreShape& shape = odds_.shapes[draw_];
  const double gap = std::log(game.homeRate / game.awayRate);
  const double largest = shape.largestLogWeight(gap);
  Pair score{wanted == Away ? 1 : 0, wanted == Home ? 1 : 0};
  for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
    const std::uint64_t index = 3 * (static_cast<std::uint64_t>(open) * attempts + attempt);
    const int away = poissonQuantile(game.awayRate, luck(Luck::Score, index));
    const int home = poissonQuantile(game.homeRate, luck(Luck::Score, index + 1));
    if (resultOf(away, home) != wanted) continue;
    if (home != away && std::log(luck(Luck::Score, index + 2)) > shape.logWeight(home - away, gap) - largest)
      continue;
    score = {away, home};
    break;
  }
  if (wanted == Draw && result != Tie) ++(result > Tie ? score.second : score.first);
  return score;
}

TieEvidence::Pair SimulatedSeason::goalsOf(int team) {
  Pair goals{settled_[team].goalsFor, settled_[team].goalsAgainst};
  for (const int open : openOfTeam_[team]) {
    const auto [away, home] = scoreOf(open);
    goals.first += open_[open].home == team ? home : away;
    goals.second += open_[open].home == team ? away : home;
  }
  return goals;
}

}  // namespace rinkside
