#include "engine/league/score_drawer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

// Beyond which a Poisson count has less than one chance in 100,000.
int mostGoals(double rate) {
  return static_cast<int>(rate + 5 * std::sqrt(rate)) + 4;
}

void fillPoisson(double rate, int count, std::vector<double>& chances) {
  chances.resize(count);
  double chance = std::exp(-rate);
  for (int goals = 0; goals < count; chance *= rate / ++goals) chances[goals] = chance;
}

}  // namespace

ScoreDrawer::ScoreDrawer(const SeasonOdds& odds) : odds_(odds), margins_(odds.open.size()) {}

void ScoreDrawer::workOut(int draw, int open, Outcome winner, Margins& margins) {
  const SeasonOdds::Game& game = gameOf(draw, open);
  const auto rate = [&](Outcome side) {
    return std::min<double>(side == Home ? game.homeRate : game.awayRate, std::exp(largestLogRate));
  };
  const int widest = mostGoals(rate(winner));
  fillPoisson(rate(opposite(winner)), mostGoals(rate(opposite(winner))), losers_);
  fillPoisson(rate(winner), sizeOf(losers_) + widest, winners_);
  const double gap = std::log(rate(winner) / rate(opposite(winner)));
  margins.draw = draw;
  margins.upTo.resize(widest);
  std::vector<double> totals(widest);
  double total = 0;
  for (int margin = 1; margin <= widest; ++margin) {
    const double weight = margin < weightedMargins ? std::exp(odds_.shapes[draw].logWeight(margin, gap)) : 1;
    totals[margin - 1] = total +=
        weight * std::transform_reduce(losers_.begin(), losers_.end(), winners_.begin() + margin, 0.0);
  }
  std::ranges::transform(totals, margins.upTo.begin(),
                         [&](double part) { return static_cast<float>(part / total); });
  margins.usual.fill(1);
  std::copy_n(margins.upTo.begin(), std::min(margins.upTo.size(), margins.usual.size()),
              margins.usual.begin());
}

int ScoreDrawer::margin(int draw, int open, Outcome winner, double share) {
  Margins& margins = margins_[open][winner == Home ? 1 : 0];
  if (margins.draw != draw) workOut(draw, open, winner, margins);
  const auto bound = static_cast<float>(share);
  int margin = 1;
  for (const float upTo : margins.usual) margin += upTo < bound ? 1 : 0;
  if (margin <= sizeOf(margins.usual)) return margin;
  return 1 + static_cast<int>(std::ranges::lower_bound(margins.upTo, bound) - margins.upTo.begin());
}

// Given the margin m, the chance of k goals goes as (λλ′)ᵏ / (k! (k + m)!), whatever the margins' weights.
int ScoreDrawer::losersGoals(int draw, int open, int margin, double share) const {
  const SeasonOdds::Game& game = gameOf(draw, open);
  const double product = std::min(1.0 * game.awayRate * game.homeRate, std::exp(2 * largestLogRate));
  std::vector<double> upTo(mostGoals(std::sqrt(product)));
  double chance = 1;
  double total = 0;
  for (int goals = 0; goals < sizeOf(upTo); ++goals) {
    upTo[goals] = total += chance;
    chance *= product / ((goals + 1) * (goals + 1 + margin));
  }
  return static_cast<int>(std::ranges::lower_bound(upTo, share * total) - upTo.begin());
}

}  // namespace rinkside
