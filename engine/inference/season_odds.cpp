#include <cmath>

#include "engine/inference/game_odds.h"

namespace rinkside {
namespace {

void addFixtures(const Posterior& posterior, const Season& season, const OddsRequest& request,
                 const ResultPredictor& prototype, SeasonOdds& odds) {
  const size_t draws = posterior.draws.total();
  odds.games.resize(draws * odds.open.size());
  posterior.inRanges(sizeOf(odds.open), [&](int first, int last) {
    ResultPredictor predict = prototype;
    for (int open = first; open < last; ++open) {
      const Game fixture = posterior.data().games()[season.fixtures[odds.open[open]].game];
      const std::span<const ResultChances> chances =
          predict(fixture, inForceOn(fixture.day, request.adjustments));
      for (size_t draw = 0; draw < draws; ++draw) {
        SeasonOdds::Game& game = odds.games[draw * odds.open.size() + open];
        double total = 0;
        for (int result = 0; result < sizeOf(game.upTo); ++result)
          game.upTo[result] = static_cast<float>(total += chances[draw][result]);
        game.awayRate = std::exp(static_cast<float>(predict.scores().awayLogRates[draw]));
        game.homeRate = std::exp(static_cast<float>(predict.scores().homeLogRates[draw]));
      }
    }
  });
}

std::vector<float> playoffGames(const Posterior& posterior, const Season& season,
                                std::span<const Adjustment> inForce, const ResultPredictor& prototype) {
  const size_t draws = posterior.draws.total();
  const int teams = season.teamCount();
  std::vector<float> homeWins(draws * teams * teams);
  posterior.inRanges(teams * teams, [&](int first, int last) {
    ResultPredictor predict = prototype;
    for (int pair = first; pair < last; ++pair) {
      Game game{{.season = season.index,
                 .awayTeam = season.teams[pair / teams],
                 .homeTeam = season.teams[pair % teams]}};
      game.stage = Stage::Playoff;
      const std::span<const ResultChances> chances = predict(game, inForce);
      for (size_t draw = 0; draw < draws; ++draw)
        homeWins[draw * teams * teams + pair] = static_cast<float>(homeWinChance(chances[draw]));
    }
  });
  return homeWins;
}

// A round's dates are not known, so each is taken to last two days a game, and to have the changes in force
// at its middle.
std::vector<std::vector<Adjustment>> adjustmentsByRound(const Season& season, const DataSet& data,
                                                        const OddsRequest& request) {
  constexpr int mostRounds = 6;
  const Day end = data.meetings[season.fixtures.back().game].day;
  std::vector<std::vector<Adjustment>> rounds;
  for (int round = 0; round < mostRounds; ++round) {
    const Day middle = end == noDay
                           ? noDay
                           : std::max(request.today + 1, end + 2 + (2 * round + 1) * season.era.seriesLength);
    rounds.push_back(inForceOn(middle, request.adjustments));
  }
  while (rounds.size() > 1 && rounds.back() == rounds[rounds.size() - 2]) rounds.pop_back();
  return rounds;
}

}  // namespace

SeasonOdds seasonOddsOf(const Posterior& posterior, const Season& season, const OddsRequest& request) {
  const DataSet& data = posterior.data();
  SeasonOdds odds;
  odds.teams = season.teamCount();
  const bool replay = request.which == SimulatedGames::Played;
  for (int index = 0; index < sizeOf(season.fixtures) && (replay || !request.playoffsBegun); ++index) {
    if (data.hasResult(season.fixtures[index].game) == replay) odds.open.push_back(index);
  }
  const GamePredictor shapes(posterior);
  for (int draw = 0; draw < posterior.draws.total(); ++draw)
    odds.shapes.push_back(shapes.with({}, {}).shapeOf(draw));

  const ResultPredictor prototype(posterior);
  addFixtures(posterior, season, request, prototype, odds);
  if (season.era.playoffs == PlayoffFormat::None && !request.playoffsBegun) return odds;
  for (const std::vector<Adjustment>& inForce : adjustmentsByRound(season, data, request))
    odds.playoffHomeWin.push_back(playoffGames(posterior, season, inForce, prototype));
  return odds;
}

}  // namespace rinkside
