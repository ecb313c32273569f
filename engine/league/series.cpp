#include "engine/league/series.h"

#include <algorithm>
#include <utility>

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

struct Run {
  KnownSeries series;
  Day first = noDay;
  Day last = noDay;
  std::array<int, 2> before{nobody, nobody};  // each team's run before this one
};

// Calls end(games, chance that the host takes the series then, chance that the visitor does) for each game.
template <class End>
void playOut(const SeriesState& state, double atHome, double away, const End& end) {
  const int needed = state.needed();
  if (state.decided())
    return end(state.wins + state.losses, state.wins >= needed ? 1.0 : 0.0, state.wins >= needed ? 0.0 : 1.0);
  std::array<double, longestSeries / 2 + 2> byWins{};
  byWins[state.wins] = 1;
  for (int game = state.wins + state.losses; game < state.length; ++game) {
    const auto pin = state.pins.find(game);
    const double chance =
        pin != state.pins.end() ? (pin->second ? 1 : 0) : (hostIsAtHome(game, state.length) ? atHome : away);
    for (int wins = std::min(game, needed - 1); wins >= 0; --wins) {
      byWins[wins + 1] += byWins[wins] * chance;
      byWins[wins] *= 1 - chance;
    }
    if (game + 1 >= needed)
      end(game + 1, std::exchange(byWins[needed], 0), std::exchange(byWins[game + 1 - needed], 0));
  }
}

}  // namespace

int KnownSeries::winsOf(int team) const {
  return static_cast<int>(std::ranges::count(winners, team));
}

int KnownSeries::lengthGiven(int byRules) const {
  if (winners.empty()) return byRules;
  const int beforeTheLast = std::max(winsOf(winners.back()) - 1, winsOf(opponentOf(winners.back())));
  if (wentOn != nobody) return 2 * std::max(winsOf(host), winsOf(visitor)) - 1;
  return std::max(byRules, 2 * beforeTheLast + 1);
}

std::vector<KnownSeries> seriesKnownOn(Day day, std::span<const PlayoffGame> games) {
  std::vector<Run> runs;
  std::map<int, int> latest;  // each team's run
  for (const PlayoffGame& game : games) {
    const std::array before{latest.try_emplace(game.home, nobody).first->second,
                            latest.try_emplace(game.away, nobody).first->second};
    if (before[0] == nobody || before[0] != before[1]) {
      latest[game.home] = latest[game.away] = sizeOf(runs);
      runs.push_back({{game.home, game.away}, game.day, game.day, before});
    }
    Run& run = runs[latest[game.home]];
    run.last = game.day;
    if (game.day <= day && game.winner != nobody &&
        std::max(run.series.winsOf(game.home), run.series.winsOf(game.away)) <= longestSeries / 2)
      run.series.winners.push_back(game.winner);
  }

  for (const Run& run : runs) {
    for (const int earlier : run.before) {
      if (earlier == nobody || run.series.winners.empty() || runs[earlier].series.winners.empty()) continue;
      KnownSeries& ended = runs[earlier].series;

      if (ended.wentOn == nobody)
        ended.wentOn = ended.host == run.series.host || ended.visitor == run.series.host ? run.series.host
                                                                                         : run.series.visitor;
    }
  }
  std::vector<KnownSeries> known;
  for (const Run& run : runs) {
    const auto endsInBetween = [&](const Run& other) { return other.last > day && other.last < run.first; };
    if (run.first <= day || std::ranges::none_of(runs, endsInBetween)) known.push_back(run.series);
  }
  return known;
}

bool hostIsAtHome(int game, int length) {
  return length < 5 || game >= 4 ? game % 2 == 0 : game < 2;
}

SeriesState SeriesState::of(const KnownSeries& known, int lengthByRules) {
  SeriesState state{std::min(known.lengthGiven(lengthByRules), longestSeries), known.winsOf(known.host),
                    known.winsOf(known.visitor)};
  // Level on wins, as over two legs, it was won by the team that went on.
  if (known.wentOn != nobody && state.wins == state.losses)
    --(known.wentOn == known.host ? state.losses : state.wins);
  return state;
}

SeriesChances seriesChances(const SeriesState& state, double atHome, double away) {
  SeriesChances chances;
  playOut(state, atHome, away, [&](int games, double host, double visitor) {
    chances.host[games] = host;
    chances.visitor[games] = visitor;
  });
  return chances;
}

double hostWinsSeries(const SeriesState& state, double atHome, double away) {
  double total = 0;
  playOut(state, atHome, away, [&](int /*games*/, double host, double /*visitor*/) { total += host; });
  return total;
}

}  // namespace rinkside
