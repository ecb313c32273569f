#include "engine/league/simulation.h"

#include <cmath>

#include "engine/league/settled.h"
#include "engine/league/simulated_season.h"
#include "engine/math/parallel.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr int batches = 16;  // fixed, so that sums are taken in the same order on any number of threads

void add(double weight, int value, SeasonForecast::Histogram& histogram) {
  if (value >= sizeOf(histogram)) histogram.resize(value + 1);
  histogram[value] += weight;
}

void add(const std::vector<double>& part, std::vector<double>& total) {
  for (int value = 0; value < sizeOf(part); ++value) add(part[value], value, total);
}

// The weight of each of a draw's seasons: in proportion to the chance it gave the pinned results.
std::vector<double> seasonWeights(const SeasonOdds& odds, const std::vector<std::pair<int, Result>>& pins,
                                  int seasonsPerDraw) {
  std::vector<double> weights(odds.draws());
  for (size_t draw = 0; draw < weights.size(); ++draw) {
    for (const auto& [open, result] : pins) {
      weights[draw] += std::log(std::max(1e-9, odds.games[draw * odds.open.size() + open].chanceOf(result)));
    }
  }
  const double largest = std::ranges::max(weights);
  double total = 0;
  for (double& weight : weights) total += weight = std::exp(weight - largest);
  for (double& weight : weights) weight /= total * seasonsPerDraw;
  return weights;
}

void tally(const Season& season, const SimulatedSeason& played, double weight, SeasonForecast& forecast) {
  for (int team = 0; team < season.teamCount(); ++team) {
    SeasonForecast::Team& own = forecast.teams[team];
    add(weight, played.records()[team].wins, own.wins);
    add(weight, played.records()[team].points, own.points);
    own.leaguePlace[played.leagueRank()[team]] += weight;
  }
  const std::vector<int>& entrants = played.bracket().entrants();
  for (const int team : entrants) {
    SeasonForecast::Team& own = forecast.teams[team];
    own.playoffs += weight;
    add(weight, played.records()[team].points, own.pointsAndPlayoffs);
    for (int round = 0; round < played.bracket().roundsSurvived(team); ++round)
      add(weight, round, own.rounds);
  }
  for (const int team : played.bracket().wildCards()) forecast.teams[team].wildCard += weight;
  for (int division = 0; division < sizeOf(season.divisions); ++division) {
    forecast.teams[played.bracket().divisionOrder(division).front()].division += weight;
  }

  for (int open = 0; open < sizeOf(forecast.nextGames); ++open) {
    SeasonForecast::Stakes& stakes = forecast.nextGames[open];
    const Result result = played.results()[open];
    stakes.pastRegulation += result != HomeRegulation && result != AwayRegulation ? weight : 0;
    if (result == Tie) continue;
    (result > Tie ? stakes.homeWin : stakes.awayWin) += weight;
    double* chances = (result > Tie ? stakes.playoffsIfHome : stakes.playoffsIfAway).data();
    for (const int team : entrants) chances[team] += weight;
  }
}

void merge(const SeasonForecast& part, SeasonForecast& total) {
  using Team = SeasonForecast::Team;
  using Stakes = SeasonForecast::Stakes;
  for (size_t team = 0; team < total.teams.size(); ++team) {
    for (const auto list :
         {&Team::wins, &Team::points, &Team::leaguePlace, &Team::pointsAndPlayoffs, &Team::rounds})
      add(part.teams[team].*list, total.teams[team].*list);
    for (const auto chance : {&Team::playoffs, &Team::division, &Team::wildCard})
      total.teams[team].*chance += part.teams[team].*chance;
  }
  for (size_t game = 0; game < total.nextGames.size(); ++game) {
    for (const auto list : {&Stakes::playoffsIfHome, &Stakes::playoffsIfAway})
      add(part.nextGames[game].*list, total.nextGames[game].*list);
    for (const auto chance : {&Stakes::homeWin, &Stakes::awayWin, &Stakes::pastRegulation}) {
      total.nextGames[game].*chance += part.nextGames[game].*chance;
    }
  }
}

}  // namespace

std::pair<double, double> SeasonOdds::playoffChances(int draw, const Pairing& pairing) const {
  const float* own = &playoffHomeWin[std::min(pairing.round, sizeOf(playoffHomeWin) - 1)]
                                    [static_cast<size_t>(draw) * teams * teams];
  return {own[pairing.visitor * teams + pairing.host], 1 - own[pairing.host * teams + pairing.visitor]};
}

std::optional<SeasonForecast> simulateSeason(const Season& season, const DataSet& data,
                                             const SeasonOdds& odds, const SimulationSettings& settings,
                                             const std::stop_token& stop) {
  const int seasonsPerDraw = std::max(1, (settings.seasons + odds.draws() - 1) / odds.draws());
  const std::vector<double> byTeam(season.teams.size());
  SeasonForecast total{.teams = {season.teams.size(), {.wins = {}, .points = {}, .leaguePlace = byTeam}},
                       .nextGames = {},
                       .seasons = seasonsPerDraw * odds.draws()};
  // About two games for each team.
  for (int open = 0; open < std::min({sizeOf(odds.open), season.teamCount(), 64}); ++open) {
    total.nextGames.push_back(
        {.fixture = odds.open[open], .playoffsIfHome = byTeam, .playoffsIfAway = byTeam});
  }

  std::vector<SeasonForecast> parts(batches, total);
  const SimulatedSeason unplayed(season, data, odds, settings);
  const std::vector<double> weights = seasonWeights(odds, unplayed.pins(), seasonsPerDraw);
  parallelFor(batches, settings.threads, [&](int batch) {
    SimulatedSeason played = unplayed;
    for (int draw = batch; draw < odds.draws(); draw += batches) {
      for (int repeat = 0; repeat < seasonsPerDraw && !stop.stop_requested(); ++repeat) {
        played.play(draw, draw * seasonsPerDraw + repeat);
        tally(season, played, weights[draw], parts[batch]);
      }
    }
  });
  if (stop.stop_requested()) return std::nullopt;

  for (const SeasonForecast& part : parts) merge(part, total);
  for (SeasonForecast::Stakes& stakes : total.nextGames) {
    for (double& chance : stakes.playoffsIfHome) chance /= stakes.homeWin;
    for (double& chance : stakes.playoffsIfAway) chance /= stakes.awayWin;
  }
  size_t rounds = 0;
  for (const SeasonForecast::Team& team : total.teams) rounds = std::max(rounds, team.rounds.size());
  for (SeasonForecast::Team& team : total.teams) team.rounds.resize(rounds);
  markSettled(season, data, odds, settings, total);
  return total;
}

}  // namespace rinkside
