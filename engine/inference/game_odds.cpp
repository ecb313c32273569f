#include "engine/inference/game_odds.h"

#include <cmath>

#include "engine/math/vector_kernels.h"
#include "engine/model/families/overtime.h"

namespace rinkside {

double homeWinChance(const ResultChances& chances) {
  return chances[HomeRegulation] + chances[HomeOvertime] + chances[HomeShootout];
}

double pastRegulationChance(const ResultChances& chances) {
  return 1 - chances[HomeRegulation] - chances[AwayRegulation];
}

ResultPredictor::ResultPredictor(const Posterior& posterior)
    : predictor_(posterior),
      overtime_(posterior),
      level_(posterior.draws.total()),
      homeAhead_(level_.size()),
      awayOdds_(level_.size()),
      chances_(level_.size()) {}

std::span<const ResultChances> ResultPredictor::operator()(const Game& game) {
  Occasion occasion = game;
  occasion.forecast = true;
  return given(predictor_(occasion), game);
}

std::span<const ResultChances> ResultPredictor::given(const GameDraws& scores, const Game& game) {
  scores_ = scores;
  regulationChances(scores_, level_, homeAhead_);
  for (size_t draw = 0; draw < chances_.size(); ++draw)
    awayOdds_[draw] = -overtime_.rules[draw].homeLogOdds(
        scores.homeLogRates[draw] - scores.awayLogRates[draw], game.neutral);
  exponentiate(awayOdds_);
  for (size_t draw = 0; draw < chances_.size(); ++draw) {
    const double decided = level_[draw] * overtime_.rules[draw].decidedChance(game.stage);
    const double shootout = overtime_.tiesStand ? 0 : level_[draw] - decided;
    const double homeInOvertime = decided / (1 + awayOdds_[draw]);
    const double homeInShootout = shootout * overtime_.rules[draw].shootoutChance(game.neutral);
    chances_[draw] = {std::max(0.0, 1 - level_[draw] - homeAhead_[draw]),
                      decided - homeInOvertime,
                      shootout - homeInShootout,
                      overtime_.tiesStand ? level_[draw] - decided : 0,
                      homeInShootout,
                      homeInOvertime,
                      homeAhead_[draw]};
  }
  return chances_;
}

ResultChances ResultPredictor::mean(const Game& game) {
  ResultChances total{};
  for (const ResultChances& chances : (*this)(game)) {
    for (int result = 0; result < resultKinds; ++result) total[result] += chances[result] / sizeOf(chances_);
  }
  return total;
}

SeasonOdds seasonOddsOf(const Posterior& posterior, const Season& season, SimulatedGames which) {
  const DataSet& data = posterior.data();
  const size_t draws = posterior.draws.total();
  SeasonOdds odds;
  for (int index = 0; index < sizeOf(season.fixtures); ++index) {
    if (data.games()[season.fixtures[index].game].played() == (which == SimulatedGames::Played))
      odds.open.push_back(index);
  }
  const GamePredictor shapes(posterior);
  for (size_t draw = 0; draw < draws; ++draw) odds.shapes.push_back(shapes.with({}, {}).shapeOf(draw));

  const ResultPredictor prototype(posterior);
  odds.games.resize(draws * odds.open.size());
  posterior.inRanges(sizeOf(odds.open), [&](int first, int last) {
    ResultPredictor predict = prototype;
    for (int open = first; open < last; ++open) {
      const std::span<const ResultChances> chances =
          predict(data.games()[season.fixtures[odds.open[open]].game]);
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

  if (season.era.playoffs == PlayoffFormat::None) return odds;
  const int teams = season.teamCount();
  odds.playoffHomeWin.resize(draws * teams * teams);
  posterior.inRanges(teams * teams, [&](int first, int last) {
    ResultPredictor predict = prototype;
    for (int pair = first; pair < last; ++pair) {
      Game game{{.season = season.index,
                 .awayTeam = season.teams[pair / teams],
                 .homeTeam = season.teams[pair % teams]}};
      game.stage = Stage::Playoff;
      const std::span<const ResultChances> chances = predict(game);
      for (size_t draw = 0; draw < draws; ++draw)
        odds.playoffHomeWin[draw * teams * teams + pair] = static_cast<float>(homeWinChance(chances[draw]));
    }
  });
  return odds;
}

ScoreCheck checkScores(const Posterior& posterior) {
  const std::vector<Game> games = posterior.data().games().where(&Game::played);
  ScoreCheck check{.margins = {}, .goals = {}, .games = sizeOf(games)};
  double meanGoals = 0;
  for (const Game& game : games)
    meanGoals += (game.awayInRegulation() + game.homeInRegulation()) / (2.0 * check.games);
  check.margins.resize(std::max(6, static_cast<int>(2 + 3 * std::sqrt(meanGoals))));
  check.goals.resize(static_cast<int>(3 + meanGoals + 2.5 * std::sqrt(meanGoals)));

  std::vector<std::vector<double>> goals(games.size());  // each range's totals are kept at its first game
  std::vector<std::vector<double>> margins(games.size());
  posterior.inRanges(check.games, [&](int first, int last) {
    GamePredictor predict(posterior);
    goals[first].resize(check.goals.size());
    margins[first].resize(check.margins.size());
    for (int row = first; row < last; ++row)
      addScoreChances(predict(games[row]), goals[first], margins[first]);
  });

  const auto shareOf = [](std::vector<ScoreCheck::Share>& shares, int value) -> ScoreCheck::Share& {
    return shares[std::min(value, sizeOf(shares) - 1)];
  };
  for (int row = 0; row < check.games; ++row) {
    const int away = games[row].awayInRegulation();
    const int home = games[row].homeInRegulation();
    shareOf(check.margins, std::abs(home - away)).observed += 1.0 / check.games;
    for (const int own : {away, home}) shareOf(check.goals, own).observed += 0.5 / check.games;
    for (int value = 0; value < sizeOf(goals[row]); ++value)
      check.goals[value].predicted += goals[row][value] / (2 * check.games);
    for (int value = 0; value < sizeOf(margins[row]); ++value)
      check.margins[value].predicted += margins[row][value] / check.games;
  }
  return check;
}

}  // namespace rinkside
