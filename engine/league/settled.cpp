#include "engine/league/settled.h"

#include <algorithm>
#include <set>

#include "engine/diagnostics/intervals.h"
#include "engine/league/standings.h"
#include "engine/math/random.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr double nearly = 1e-6;

// A claim also needs every simulated season to agree with it, as they do not where lots are drawn.
double marked(double chance, bool possible, bool certain) {
  if (!possible && chance < nearly) return 0;
  if (certain && chance > 1 - nearly) return 1;
  return std::clamp(chance, nearly, 1 - nearly);
}

std::vector<int> leagueRanksOf(const std::vector<StandingsRow>& standings) {
  std::vector<int> ranks;
  for (const StandingsRow& row : standings) ranks.push_back(row.leagueRank - 1);
  return ranks;
}

// Each team's least and most of what the table is first ordered by.
std::vector<Interval> reachOf(const Season& season, const DataSet& data, const SeasonOdds& odds,
                              const SimulationSettings& settings) {
  const Era& era = season.era;
  std::vector<Record> records(season.teams.size());
  std::vector<int> toCome(records.size());
  for (int index = 0; index < sizeOf(season.fixtures); ++index) {
    const auto [row, away, home] = season.fixtures[index];
    const bool open = std::ranges::binary_search(odds.open, index);
    GameRecords own;
    if (const auto pin = settings.pins.find(row); open && pin != settings.pins.end()) {
      own = {homeRecord(mirrored(pin->second), era.points), homeRecord(pin->second, era.points)};
    } else if (open) {
      ++toCome[away];
      ++toCome[home];
    } else if (data.games()[row].played()) {
      own = recordsOf(data.games()[row], era.points);
    }
    records[away] += own.away;
    records[home] += own.home;
  }

  const PointsRule& rule = era.points;
  const auto [fewest, most] =
      std::minmax({rule.win, rule.overtimeWin, rule.overtimeLoss, rule.tie, rule.loss});
  const Criterion first = era.order.empty() ? Criterion::HeadToHead : era.order.front();
  std::vector<Interval> reach;
  for (size_t team = 0; team < records.size(); ++team) {
    const Record& record = records[team];
    // Games that the schedule lacks will be played all the same.
    const int games =
        missingGames(season) > 0 ? std::max(toCome[team], era.gamesPerTeam - record.games) : toCome[team];
    const double divisor = first == Criterion::PointsShare ? std::max(1, record.games + games) : 1;
    if (first == Criterion::Points || first == Criterion::PointsShare) {
      reach.push_back({(record.points + fewest * games) / divisor, (record.points + most * games) / divisor});
    } else {
      reach.push_back({0, 1});
    }
  }
  return reach;
}

// Where a team ends if everything, ties included, goes its way or against it.
struct Extreme {
  Extreme(const Season& season, std::span<const Interval> reach, int team, bool best) {
    const auto merit = [&](int other) {
      return std::pair((other == team) == best ? reach[other].high : reach[other].low,
                       (other == team) == best);
    };
    Bracket bracket(season);
    bracket.seed([&](std::span<int> teams) { std::ranges::sort(teams, std::greater(), merit); });
    inPlayoffs = std::ranges::contains(bracket.entrants(), team);
    wildCard = std::ranges::contains(bracket.wildCards(), team);
    leadsDivision = bracket.divisionOrder(season.divisionOf[team]).front() == team;
    place = static_cast<int>(
        std::ranges::count_if(season.allTeams(), [&](int other) { return merit(other) > merit(team); }));
  }

  bool inPlayoffs = false;
  bool wildCard = false;
  bool leadsDivision = false;
  int place = 0;
};

void markRace(const Season& season, std::span<const Interval> reach, SeasonForecast& forecast) {
  for (int index = 0; index < season.teamCount(); ++index) {
    const Extreme best(season, reach, index, true);
    const Extreme worst(season, reach, index, false);
    SeasonForecast::Team& team = forecast.teams[index];
    team.playoffs = marked(team.playoffs, best.inPlayoffs, worst.inPlayoffs);
    team.division = marked(team.division, best.leadsDivision, worst.leadsDivision);
    team.wildCard = marked(team.wildCard,
                           season.era.playoffs == PlayoffFormat::WildCard && best.inPlayoffs &&
                               (worst.wildCard || !worst.inPlayoffs),
                           false);
    for (double& chance : team.rounds) chance = marked(chance, best.inPlayoffs, false);
    std::tie(team.bestPlace, team.worstPlace) = std::pair(best.place, worst.place);
  }
}

// With the table final, the bracket is played with coins, which show what can still happen however unlikely
// the model finds it.
void playWithCoins(const Season& season, const DataSet& data, Bracket seeded, int trials,
                   const std::function<void(const Bracket&, const std::vector<Pairing>&)>& visit) {
  const std::vector<int> ranks = leagueRanksOf(standingsOf(season, data));
  seedAsTheyStand(season, data, seeded);
  Random coin(1);
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<Pairing> pairings;
    Bracket bracket = seeded;
    bracket.play(ranks, [&](const Pairing& pairing) {
      const double chance = hostWinsSeries(pairings.emplace_back(pairing).state, 0.5, 0.5);
      return chance == 1 || (chance > 0 && coin.below(2) == 0) ? pairing.host : pairing.visitor;
    });
    visit(bracket, pairings);
  }
}

void markPlayoffRounds(const Season& season, const DataSet& data, const SimulationSettings& settings,
                       SeasonForecast& forecast) {
  std::vector<Interval> survived(season.teams.size(), {1e9, 0});
  playWithCoins(season, data, Bracket(season, settings.playoffs, settings.seriesPins), 2000,
                [&](const Bracket& bracket, const std::vector<Pairing>& /*pairings*/) {
                  for (int team = 0; team < season.teamCount(); ++team) {
                    const double rounds = bracket.roundsSurvived(team);
                    survived[team] = {std::min(survived[team].low, rounds),
                                      std::max(survived[team].high, rounds)};
                  }
                });
  forecast.pairings = certainPairings(season, data, settings.playoffs, settings.seriesPins);
  for (int index = 0; index < season.teamCount(); ++index) {
    SeasonForecast::Team& team = forecast.teams[index];
    for (double* chance : {&team.playoffs, &team.division, &team.wildCard})
      *chance = marked(*chance, false, true);
    for (int round = 0; round < sizeOf(team.rounds); ++round)
      team.rounds[round] =
          marked(team.rounds[round], survived[index].high > round, survived[index].low > round);
    const auto happens = [](double chance) { return chance > 0; };
    team.bestPlace =
        static_cast<int>(std::ranges::find_if(team.leaguePlace, happens) - team.leaguePlace.begin());
    team.worstPlace =
        static_cast<int>(team.leaguePlace.rend() -
                         std::find_if(team.leaguePlace.rbegin(), team.leaguePlace.rend(), happens)) -
        1;
  }
}

}  // namespace

PlayoffsSoFar playoffsOn(Day day, std::span<const PlayoffGame> games, const Season& season,
                         const DataSet& data) {
  PlayoffsSoFar soFar{seriesKnownOn(day, games)};
  const bool allPlayed = std::ranges::all_of(
      season.fixtures, [&](const Season::Fixture& fixture) { return data.games()[fixture.game].played(); });
  if (soFar.series.empty() || !(allPlayed || soFar.begun())) return {};

  Bracket byRules(season);
  seedAsTheyStand(season, data, byRules);
  std::set<int> teams;
  for (const KnownSeries& series : soFar.series) teams.insert({series.host, series.visitor});
  if (teams.size() <= byRules.entrants().size()) return soFar;

  // One seeded field, then. Rules with no playoffs give no length either, but a finished series does.
  for (const KnownSeries& series : soFar.series) {
    if (season.era.playoffs == PlayoffFormat::None && series.wentOn != nobody)
      soFar.seriesLength = series.lengthGiven(1);
  }
  if (season.era.playoffs == PlayoffFormat::None && soFar.seriesLength == 0) return {};
  const std::vector<int> ranks = leagueRanksOf(standingsOf(season, data));
  const auto rankOf = [&](int team) { return ranks[team]; };
  const int bestSeen = rankOf(std::ranges::min(teams, {}, rankOf));
  for (const int team : season.allTeams()) {
    if (teams.contains(team) || rankOf(team) < bestSeen) soFar.field.push_back(team);  // the others have byes
  }
  std::ranges::sort(soFar.field, {}, rankOf);
  return soFar;
}

void markSettled(const Season& season, const DataSet& data, const SeasonOdds& odds,
                 const SimulationSettings& settings, SeasonForecast& forecast) {
  forecast.tableIsFinal =
      odds.open.empty() && (missingGames(season) == 0 || !settings.playoffs.series.empty());
  if (forecast.tableIsFinal) {
    markPlayoffRounds(season, data, settings, forecast);
  } else {
    markRace(season, reachOf(season, data, odds, settings), forecast);
  }
}

std::vector<Pairing> certainPairings(const Season& season, const DataSet& data, const PlayoffsSoFar& soFar,
                                     const std::vector<SeriesPin>& pins) {
  std::optional<std::vector<Pairing>> certain;
  playWithCoins(season, data, Bracket(season, soFar, pins), 100,
                [&](const Bracket& /*bracket*/, const std::vector<Pairing>& pairings) {
                  if (!certain) certain = pairings;
                  std::erase_if(*certain, [&](const Pairing& own) {
                    return std::ranges::none_of(pairings, [&](const Pairing& other) {
                      return std::tie(own.round, own.host, own.visitor) ==
                             std::tie(other.round, other.host, other.visitor);
                    });
                  });
                });
  return certain.value_or(std::vector<Pairing>());
}

double chanceOfPlaces(const SeasonForecast::Team& team, int first, int last) {
  double chance = 0;
  for (int place = first; place <= last && place < sizeOf(team.leaguePlace); ++place)
    chance += team.leaguePlace[place];
  return marked(chance, team.bestPlace <= last && team.worstPlace >= first,
                team.bestPlace >= first && team.worstPlace <= last);
}

}  // namespace rinkside
