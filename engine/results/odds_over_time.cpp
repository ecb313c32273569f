#include "engine/results/odds_over_time.h"

#include <algorithm>
#include <mutex>

#include "engine/data/selection.h"

namespace rinkside {
namespace {

constexpr int drawsPerDay = 500;
constexpr int seasonsPerDay = 15000;

// The season's own rows come from the request's table, which may override points.
OddsThen oddsOn(const Morning& morning, const Competition& competition, const OutlookRequest& request,
                int seasonIndex) {
  const Day evening = morning.day - 1;
  const DataSet& fitted = morning.posterior.data();
  const int year = request.table->seasons[seasonIndex];
  const auto indexOf = [&](int own) {
    return static_cast<int>(std::ranges::find(request.table->seasons, own) - request.table->seasons.begin());
  };
  const DataSet table = knownOn(morning.day, seasonsOf(*request.table, indexOf(fitted.seasons.front()),
                                                       indexOf(fitted.seasons.back())));
  const Season season(competition, table,
                      static_cast<int>(std::ranges::find(table.seasons, year) - table.seasons.begin()));

  Posterior posterior = morning.posterior;
  posterior.threads = request.fit->settings.chains.threads;
  posterior.stop = request.stop;
  const SimulationSettings settings{.seed = posterior.seed,
                                    .seasons = seasonsPerDay,
                                    .threads = posterior.threads,
                                    .publishedOvertime = request.publishedOvertime,
                                    .playoffs = request.playoffs.knownOn(evening, season, table)};
  const SeasonOdds odds = seasonOddsOf(posterior, season, {.playoffsBegun = settings.playoffs.begun()});
  const std::optional<SeasonForecast> forecast = simulateSeason(season, table, odds, settings, request.stop);
  if (!forecast) throw Stopped();
  OddsThen then = OddsThen::of(evening, *forecast);
  then.converged = morning.converged;
  return then;
}

}  // namespace

OddsThen OddsThen::of(Day day, const SeasonForecast& forecast) {
  OddsThen then{day, {}};
  for (const SeasonForecast::Team& team : forecast.teams)
    then.teams.push_back({meanOfCount(team.points), team.playoffs, team.division, team.cup()});
  return then;
}

std::vector<Day> weeksOf(const Season& season, const OutlookRequest& request) {
  const DataSet& data = *request.table;
  Day firstResult = std::numeric_limits<Day>::max();
  for (const int row : data.rowsWithResults()) firstResult = std::min(firstResult, data.meetings[row].day);
  const Day eve = data.meetings[season.fixtures.front().game].day - 1;
  std::vector<Day> days;
  for (Day day = std::max(eve, firstResult), last = request.playoffs.lastResult(data); day < last; day += 7)
    days.push_back(day);
  return days;
}

std::vector<OddsThen> oddsOverTime(const Competition& competition, const OutlookRequest& request,
                                   std::span<const Day> days,
                                   const std::function<void(const std::vector<OddsThen>&)>& onEach) {
  const int season = seasonFor(*request.table, SimulatedGames::Remaining);
  const Day opening =
      request.table->meetings[Season(competition, *request.table, season).fixtures.front().game].day;
  std::vector<Day> mornings;
  for (const Day day : days) mornings.push_back(std::max(day + 1, opening));

  std::vector<OddsThen> known;
  std::mutex mutex;
  const auto visit = [&](const Morning& morning) {
    OddsThen then = oddsOn(morning, competition, request, season);
    const std::scoped_lock lock(mutex);
    const auto place = std::ranges::upper_bound(known, then.day, {}, &OddsThen::day);
    known.insert(place, std::move(then));
    if (onEach) onEach(known);
  };
  const Model& model = *request.fit->model;
  const ChainSettings& chains = request.fit->settings.chains;
  walkForward(seasonsOf(*model.data, 0, season), model.spec, mornings,
              {.seed = chains.seed, .threads = chains.threads, .draws = drawsPerDay, .knowsStarters = false},
              visit, request.stop, {});
  return known;
}

}  // namespace rinkside
