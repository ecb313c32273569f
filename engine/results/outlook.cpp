#include "engine/results/outlook.h"

#include <cmath>
#include <numeric>
#include <utility>

#include "engine/data/selection.h"
#include "engine/league/settled.h"

namespace rinkside {
namespace {

constexpr int liveDraws = 200;
constexpr int liveSeasons = 2000;
constexpr int roughSeasons = 3000;
constexpr int replays = 20000;
constexpr double bytesForOdds = 2e8;

int numberIn(const Season& season, int team) {
  const auto found = std::ranges::lower_bound(season.teams, team);
  return found != season.teams.end() && *found == team ? static_cast<int>(found - season.teams.begin())
                                                       : nobody;
}

}  // namespace

PlayoffsSoFar PlayoffSchedule::knownOn(Day day, const Season& season, const DataSet& data) const {
  std::vector<PlayoffGame> own;
  for (const auto& [date, away, home, winner] : games) {
    const PlayoffGame game{date, numberIn(season, away), numberIn(season, home), numberIn(season, winner)};
    if (game.away != nobody && game.home != nobody) own.push_back(game);
  }
  return playoffsOn(std::min(day, until), own, season, data);
}

Day PlayoffSchedule::lastResult(const DataSet& data) const {
  Day last = lastResultIn(data);
  for (const PlayoffGame& game : games)
    last = game.winner != nobody && game.day <= until ? std::max(last, game.day) : last;
  return last;
}

std::vector<SeriesPin> seriesPinsIn(const Season& season, const PlayoffsSoFar& soFar,
                                    const std::vector<SeriesPin>& pins) {
  std::vector<SeriesPin> open;
  for (const auto& [winner, loser, game] : pins) {
    const SeriesPin pin{numberIn(season, winner), numberIn(season, loser), game};
    const auto isPlayed = [&](const KnownSeries& series) {
      return series.isBetween(pin.winner, pin.loser) && pin.game < sizeOf(series.winners);
    };
    if (pin.winner != nobody && pin.loser != nobody && std::ranges::none_of(soFar.series, isPlayed))
      open.push_back(pin);
  }
  return open;
}

int seasonFor(const DataSet& data, SimulatedGames which) {
  int last = 0;
  for (const Game& game : data.games()) {
    if (game.stage == Stage::Regular && (game.played() || which == SimulatedGames::Remaining))
      last = std::max(last, game.season);
  }
  return last;
}

SeasonOutlook::SeasonOutlook(const Competition& competition, const OutlookRequest& request, Memo& memo)
    : season(competition, *request.table, seasonFor(*request.table, request.which)),
      now(standingsOf(season, *request.table)) {
  const DataSet& data = *request.table;
  const bool live = request.fit->running();
  const bool replay = request.which == SimulatedGames::Played;
  const double bytesPerDraw =
      sizeof(SeasonOdds::Game) * sizeOf(season.fixtures) + sizeof(float) * square(season.teamCount());
  const Posterior posterior = posteriorOf(
      *request.fit, live ? liveDraws : static_cast<int>(std::min(1000.0, bytesForOdds / bytesPerDraw)),
      request.stop);
  if (posterior.draws.total() * bytesPerDraw > 5 * bytesForOdds) throw TooLargeToSimulate();

  // A table is prepared afresh whenever the league's rules change.
  const Memo::Sources sources{request.fit, request.table};
  OddsRequest wanted{request.which};
  SimulationSettings settings{
      .seed = posterior.seed, .threads = posterior.threads, .publishedOvertime = request.publishedOvertime};
  if (replay || live) settings.seasons = live ? liveSeasons : replays;
  if (!replay) {
    if (request.rough && !live) settings.seasons = roughSeasons;
    settings.playoffs = request.playoffs.knownOn(request.playoffs.until, season, data);
    wanted.playoffsBegun = settings.playoffs.begun();
    wanted.today = request.playoffs.lastResult(data);
  }
  const auto simulate = [&] {
    odds = memo.get(wanted, sources, [&] { return seasonOddsOf(posterior, season, wanted); });
    return memo.get(std::pair(wanted, settings), sources, [&] {
      std::optional<SeasonForecast> result = simulateSeason(season, data, *odds, settings, request.stop);
      if (!result) throw Stopped();
      return std::move(*result);
    });
  };
  forecast = simulate();
  remaining = sizeOf(odds->open);
  if (replay) return;

  for (const auto& [row, result] : request.whatIf.pins) {
    if (remaining > 0 && !data.hasResult(row) && data.meetings[row].season == season.index)
      settings.pins[row] = result;
  }
  settings.seriesPins = seriesPinsIn(season, settings.playoffs, request.whatIf.seriesPins);
  wanted.adjustments = request.whatIf.adjustments;
  std::erase_if(wanted.adjustments, [&](const Adjustment& own) { return own.last <= wanted.today; });
  supposed = {settings.pins, settings.seriesPins, wanted.adjustments};
  if (supposed != Supposition()) withoutWhatIf = std::exchange(forecast, simulate());
}

SeriesChances SeasonOutlook::chancesOf(const Pairing& pairing) const {
  SeriesChances mean;
  for (int draw = 0; draw < odds->draws(); ++draw) {
    const auto [atHome, away] = odds->playoffChances(draw, pairing);
    const SeriesChances own = seriesChances(pairing.state, atHome, away);
    for (size_t games = 0; games < mean.host.size(); ++games) {
      mean.host[games] += own.host[games];
      mean.visitor[games] += own.visitor[games];
    }
  }
  for (SeriesChances::ByGames* side : {&mean.host, &mean.visitor}) {
    for (double& chance : *side) chance /= odds->draws();
  }
  return mean;
}

double SeasonOutlook::hostChance(const Pairing& pairing) const {
  const SeriesChances chances = chancesOf(pairing);
  const double host = std::reduce(chances.host.begin(), chances.host.end());
  return host / (host + std::reduce(chances.visitor.begin(), chances.visitor.end()));
}

std::optional<int> SeasonOutlook::pointsToGetIn(int team, double chance) const {
  const SeasonForecast::Team& own = forecast->teams[team];
  for (int points = 0; points < sizeOf(own.pointsAndPlayoffs); ++points) {
    if (own.points[points] * forecast->seasons >= leastSeasonsPerTotal &&
        own.pointsAndPlayoffs[points] >= chance * own.points[points])
      return points;
  }
  return std::nullopt;
}

double SeasonOutlook::nextGameChance(const Pairing& pairing) const {
  const int game = pairing.state.wins + pairing.state.losses;
  if (const auto pin = pairing.state.pins.find(game); pin != pairing.state.pins.end())
    return pin->second ? 1 : 0;
  double total = 0;
  for (int draw = 0; draw < odds->draws(); ++draw) {
    const auto [atHome, away] = odds->playoffChances(draw, pairing);
    total += hostIsAtHome(game, pairing.state.length) ? atHome : away;
  }
  return total / odds->draws();
}

std::vector<double> SeasonOutlook::merit() const {
  std::vector<double> values;
  for (int team = 0; team < season.teamCount(); ++team)
    values.push_back(remaining == 0 ? -now[team].leagueRank : pointsOf(team).mean);
  return values;
}

Estimate SeasonOutlook::pointsOf(int team) const {
  const std::vector<double>& chances = forecast->teams[team].points;
  const auto at = [&](double share) { return 1.0 * quantileOfCount(chances, share); };
  return {meanOfCount(chances), at(0.5), {at(0.25), at(0.75)}, {at(0.025), at(0.975)}};
}

// Four standard errors of a difference between two halves, since the largest of many swings is picked out.
double SeasonOutlook::swingNoise(int team) const {
  const double chance = forecast->teams[team].playoffs;
  return std::max(0.001, 8 * std::sqrt(std::max(0.0, chance * (1 - chance)) / forecast->seasons));
}

std::vector<SeasonForecast::Stakes> stakesOf(const SeasonOutlook& outlook, const Posterior& posterior,
                                             bool publishedOvertime) {
  ResultPredictor predict(posterior);
  std::vector<SeasonForecast::Stakes> all;
  for (const SeasonForecast::Stakes& simulated : outlook.forecast->nextGames) {
    const Game game = posterior.data().games()[outlook.season.fixtures[simulated.fixture].game];
    if (game.imagined) continue;
    SeasonForecast::Stakes& stakes = all.emplace_back(simulated);
    if (outlook.withoutWhatIf || publishedOvertime) continue;
    const ResultChances chances = predict.mean(game);
    stakes.homeWin = homeWinChance(chances);
    stakes.awayWin = 1 - stakes.homeWin - chances[Tie];
    stakes.pastRegulation = pastRegulationChance(chances);
  }
  return all;
}

std::vector<std::optional<double>> easeOfSchedules(const SeasonOutlook& outlook, const Posterior& posterior) {
  std::vector<std::vector<double>> chances(outlook.season.teams.size());
  ResultPredictor predict(posterior);
  for (const int open : outlook.odds->open) {
    const Season::Fixture& fixture = outlook.season.fixtures[open];
    for (const Outcome side : sides) {
      Game game = posterior.data().games()[fixture.game];
      (side == Home ? game.homeTeam : game.awayTeam) = nobody;
      const ResultChances results = predict.mean(game);
      const double homeWin = homeWinChance(results) / (1 - results[Tie]);
      chances[side == Home ? fixture.home : fixture.away].push_back(side == Home ? homeWin : 1 - homeWin);
    }
  }
  std::vector<std::optional<double>> ease;
  for (const std::vector<double>& own : chances)
    ease.push_back(own.empty() ? std::nullopt : std::optional(meanOf(own)));
  return ease;
}

}  // namespace rinkside
