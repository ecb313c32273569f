#include "engine/league/simulated_season.h"

#include <cmath>

#include "engine/math/random.h"
#include "engine/math/scalar.h"

namespace rinkside {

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
      scores_(odds),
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
  if (teams.size() == leagueOrder_.size()) {
    std::ranges::copy(leagueOrder_, teams.begin());
  } else if (headToHeadUsed_) {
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

// A game's luck is the same whichever team asks.
int SimulatedSeason::homeLeadIn(int open) {
  const Result result = results_[open];
  // Who won is a coin toss to the processor, so a margin is looked up either way and nothing branches on it.
  static constexpr auto signs = [] {
    std::array<int, resultKinds> all{};
    for (int kind = 0; kind < resultKinds; ++kind) all[kind] = (kind > Tie ? 1 : 0) - (kind < Tie ? 1 : 0);
    return all;
  }();
  const int margin = scores_.margin(draw_, open, result > Tie ? Home : Away, luck(Luck::Margin, open));
  const int inRegulation =
      static_cast<int>(result == HomeRegulation) + static_cast<int>(result == AwayRegulation);
  return signs[result] * (1 + inRegulation * (margin - 1));
}

int SimulatedSeason::losersGoalsIn(int open, int lead) const {
  const bool inRegulation = results_[open] == HomeRegulation || results_[open] == AwayRegulation;
  return scores_.losersGoals(draw_, open, inRegulation ? std::abs(lead) : 0, luck(Luck::Goals, open));
}

int SimulatedSeason::goalDifferenceOf(int team) {
  int difference = settled_[team].goalsFor - settled_[team].goalsAgainst;
  for (const int open : openOfTeam_[team])
    difference += (open_[open].home == team ? 1 : -1) * homeLeadIn(open);
  return difference;
}

int SimulatedSeason::goalsFor(int team) {
  int goals = settled_[team].goalsFor;
  for (const int open : openOfTeam_[team]) {
    const int lead = (open_[open].home == team ? 1 : -1) * homeLeadIn(open);
    goals += losersGoalsIn(open, lead) + std::max(0, lead);
  }
  return goals;
}

}  // namespace rinkside
