#include "engine/analysis/game_odds.h"

#include <cmath>

#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/games/overtime.h"

namespace rinkside {
namespace {

// How many games had each result. Ties from before a league took up shoot-outs are forgotten.
std::array<double, resultKinds> resultCounts(const DataSet& data) {
  std::map<int, std::array<double, resultKinds>> bySeason;
  for (const Game& game : data.games) {
    if (game.played() && game.stage != Stage::Playoff) ++bySeason[game.season][resultOf(game)];
  }
  std::array<double, resultKinds> counts{};
  for (const auto& [season, own] : bySeason) {
    std::ranges::transform(counts, own, counts.begin(), std::plus());
    if (own[HomeShootout] + own[AwayShootout] > own[Tie]) counts[Tie] = 0;
  }
  return counts;
}

double drawShare(double yes, double no, Random& random) {
  std::array<double, 2> shares{yes, no};
  random.dirichlet(shares);
  return shares[0];
}

}  // namespace

double homeWinChance(const ResultChances& chances) {
  return chances[HomeRegulation] + chances[HomeOvertime] + chances[HomeShootout];
}

double pastRegulationChance(const ResultChances& chances) {
  return 1 - chances[HomeRegulation] - chances[AwayRegulation];
}

ResultPredictor::ResultPredictor(const Posterior& posterior)
    : predictor_(posterior),
      overtime_(posterior.draws.total()),
      level_(overtime_.size()),
      homeAhead_(overtime_.size()),
      awayOdds_(overtime_.size()),
      chances_(overtime_.size()) {
  const std::array<double, resultKinds> counts = resultCounts(posterior.data());
  tiesStand_ = counts[Tie] > 0;
  if (const int first = posterior.model->overtimeCoefficients; first != noColumn) {
    std::array<std::vector<double>, 4> values;
    for (int index = 0; index < sizeOf(values); ++index)
      values[index] = posterior.draws.column(first + index);
    for (size_t draw = 0; draw < overtime_.size(); ++draw) {
      overtime_[draw] = {logistic(values[DecidedInOvertime][draw]), values[OvertimeEdge][draw],
                         values[OvertimeHome][draw], logistic(values[ShootoutHome][draw])};
    }
    return;
  }
  // Home ice in overtime is slight, so each side starts with this many imagined wins.
  constexpr double imagined = 50;
  Random random(posterior.seed, Stream::Unseen);
  const double decided = counts[HomeOvertime] + counts[AwayOvertime];
  const double undecided = counts[HomeShootout] + counts[AwayShootout] + counts[Tie];
  for (Overtime& own : overtime_) {
    own.decided = tiesStand_ && decided == 0 ? 0 : drawShare(1 + decided, 1 + undecided, random);
    own.home =
        std::log(1 / drawShare(imagined + counts[AwayOvertime], imagined + counts[HomeOvertime], random) - 1);
    own.shootoutHome = drawShare(imagined + counts[HomeShootout], imagined + counts[AwayShootout], random);
  }
}

std::span<const ResultChances> ResultPredictor::operator()(const Game& game) {
  scores_ = predictor_(game);
  regulationChances(scores_, level_, homeAhead_);
  for (size_t draw = 0; draw < chances_.size(); ++draw) {
    const double home = game.neutral ? 0 : overtime_[draw].home;
    awayOdds_[draw] =
        -home - overtime_[draw].edge * (scores_.homeLogRates[draw] - scores_.awayLogRates[draw]);
  }
  exponentiate(awayOdds_);
  for (size_t draw = 0; draw < chances_.size(); ++draw) {
    const double decided = level_[draw] * (game.stage == Stage::Playoff ? 1 : overtime_[draw].decided);
    const double shootout = tiesStand_ ? 0 : level_[draw] - decided;
    const double homeInOvertime = decided / (1 + awayOdds_[draw]);
    const double homeInShootout = shootout * (game.neutral ? 0.5 : overtime_[draw].shootoutHome);
    chances_[draw] = {std::max(0.0, 1 - level_[draw] - homeAhead_[draw]),
                      decided - homeInOvertime,
                      shootout - homeInShootout,
                      tiesStand_ ? level_[draw] - decided : 0,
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
    if (data.games[season.fixtures[index].game].played() == (which == SimulatedGames::Played))
      odds.open.push_back(index);
  }
  odds.marginWeights.resize(draws);
  for (int margin = 0; posterior.model->marginWeights != noColumn && margin < weightedMargins; ++margin) {
    const std::vector<double> weights = posterior.draws.column(posterior.model->marginWeights + margin);
    for (size_t draw = 0; draw < draws; ++draw) odds.marginWeights[draw][margin] = weights[draw];
  }

  const ResultPredictor prototype(posterior);
  odds.games.resize(draws * odds.open.size());
  posterior.inRanges(sizeOf(odds.open), [&](int first, int last) {
    ResultPredictor predict = prototype;
    for (int open = first; open < last; ++open) {
      const std::span<const ResultChances> chances =
          predict(data.games[season.fixtures[odds.open[open]].game]);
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
  std::vector<Game> games = posterior.data().games;
  std::erase_if(games, [](const Game& game) { return !game.played(); });
  ScoreCheck check{.margins = {}, .goals = {}, .games = sizeOf(games)};
  double meanGoals = 0;
  for (const Game& game : games)
    meanGoals += (game.awayInRegulation() + game.homeInRegulation()) / (2.0 * check.games);
  const int size = std::min(largestGrid, static_cast<int>(2 * meanGoals) + 12);
  check.margins.resize(std::max(6, static_cast<int>(2 + 3 * std::sqrt(meanGoals))));
  check.goals.resize(std::min(size, static_cast<int>(3 + meanGoals + 2.5 * std::sqrt(meanGoals))));
  const auto add = [&](int away, int home, double share, double ScoreCheck::Share::*part) {
    check.margins[std::min(std::abs(home - away), sizeOf(check.margins) - 1)].*part += share;
    for (const int goals : {away, home})
      check.goals[std::min(goals, sizeOf(check.goals) - 1)].*part += share / 2;
  };

  std::vector<std::vector<double>> sums(games.size());  // each range's total is kept at its first game
  posterior.inRanges(check.games, [&](int first, int last) {
    GamePredictor predict(posterior);
    sums[first].resize(static_cast<size_t>(size) * size);
    for (int row = first; row < last; ++row) {
      std::ranges::transform(sums[first], meanScoreGrid(predict(games[row]), size), sums[first].begin(),
                             std::plus());
    }
  });
  for (int row = 0; row < check.games; ++row) {
    add(games[row].awayInRegulation(), games[row].homeInRegulation(), 1.0 / check.games,
        &ScoreCheck::Share::observed);
    for (int cell = 0; cell < sizeOf(sums[row]); ++cell)
      add(cell / size, cell % size, sums[row][cell] / check.games, &ScoreCheck::Share::predicted);
  }
  // Wide priors put some scores beyond the grid.
  for (std::vector<ScoreCheck::Share>* shares : {&check.margins, &check.goals}) {
    double rest = 1;
    for (const ScoreCheck::Share& share : *shares) rest -= share.predicted;
    shares->back().predicted += std::max(rest, 0.0);
  }
  return check;
}

}  // namespace rinkside
