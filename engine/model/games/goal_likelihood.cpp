#include "engine/model/games/goal_likelihood.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "engine/math/vector_kernels.h"
#include "engine/model/effects.h"
#include "engine/model/games/score_kernels.h"

namespace rinkside {
namespace {

// Each predictor is the log rate of some scores, of which only the count and the total matter.
class PoissonLikelihood : public Factor {
 public:
  struct Tally {
    double scores = 0;
    double goals = 0;
  };

  void addRow(const Tally& tally) {
    scores_.push_back(tally.scores);
    goals_.push_back(tally.goals);
  }

  double logDensity(const Point& at, const Gradient& gradient) const override {
    const std::span<double> rates = gradient.predictors;
    std::ranges::copy(at.predictors, rates.begin());
    exponentiate(rates);
    const double total = dot(goals_, at.predictors) - dot(scores_, rates);
    for (size_t row = 0; row < rates.size(); ++row)
      gradient.predictors[row] = goals_[row] - scores_[row] * rates[row];
    return total;
  }

  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    std::vector<CurvatureEntry> entries;
    for (int row = 0; row < sizeOf(scores_); ++row)
      entries.push_back({row, row, scores_[row] * std::exp(at.predictors[row])});
    return entries;
  }

 private:
  std::vector<double> scores_;
  std::vector<double> goals_;
};

// The predictors are every game's away log rate, then every home one, then the margins' weights.
class LateGameLikelihood : public Factor {
 public:
  // By predictor: the goals scored, and the games that had each margin.
  explicit LateGameLikelihood(std::vector<double> counts)
      : counts_(std::move(counts)), games_((sizeOf(counts_) - weightedMargins) / 2) {}

  double logDensity(const Point& at, const Gradient& gradient) const override {
    const std::span<double> slopes = gradient.predictors;
    ScoreBatch batch{at.predictors.first(games_), at.predictors.subspan(games_, games_)};
    std::ranges::copy(at.predictors.last(weightedMargins), batch.weights.begin());
    const NormaliserTotals totals =
        sumLogNormalisers(batch, slopes.first(games_), slopes.subspan(games_, games_));
    std::ranges::copy(totals.byWeight, slopes.last(weightedMargins).begin());
    double largest = 0;
    for (size_t row = 0; row < slopes.size(); ++row) slopes[row] = counts_[row] - slopes[row];
    for (const double logRate : at.predictors.first(slopes.size() - weightedMargins))
      largest = std::max(largest, logRate);
    return largest > largestLogRate ? -std::numeric_limits<double>::infinity()
                                    : dot(counts_, at.predictors) - totals.value;
  }

  // Poisson curvature for the rates, and multinomial curvature for the weights.
  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    std::vector<double> expected(counts_.size());
    logDensity(at, {expected, {}});
    std::vector<CurvatureEntry> entries;
    for (int row = 0; row < sizeOf(counts_); ++row) {
      expected[row] = counts_[row] - expected[row];
      entries.push_back({row, row, expected[row]});
      for (int other = 2 * games_; other <= row; ++other) {
        entries.push_back({row, other, -expected[row] * expected[other] / std::max(games_, 1)});
      }
    }
    return entries;
  }

 private:
  std::vector<double> counts_;
  int games_;
};

void addLateGameLikelihood(Model& model) {
  const int games = model.data->playedRows();
  std::vector<Terms> predictors(2 * games + weightedMargins);
  std::vector<double> counts(predictors.size());
  int row = 0;
  for (const Game& game : model.data->games) {
    if (!game.played()) continue;
    GameTerms terms = model.termsOf(game);
    predictors[row] = std::move(terms.away);
    predictors[games + row] = std::move(terms.home);
    counts[row] = game.awayInRegulation();
    counts[games + row++] = game.homeInRegulation();
    const int margin = std::abs(game.homeInRegulation() - game.awayInRegulation());
    if (margin < weightedMargins) ++counts[2 * games + margin];
  }
  for (int margin = 0; margin < weightedMargins; ++margin)
    predictors[2 * games + margin] = {{model.marginWeights + margin, 1}};
  model.latent.addFactor(std::make_shared<LateGameLikelihood>(std::move(counts)), predictors);
}

void addPoissonLikelihood(Model& model) {
  std::map<Terms, PoissonLikelihood::Tally> tallies;
  const auto count = [&](const Terms& terms, int goals) {
    PoissonLikelihood::Tally& tally = tallies[terms];
    tally.scores += 1;
    tally.goals += goals;
  };
  for (const Game& game : model.data->games) {
    if (!game.played()) continue;
    const GameTerms terms = model.termsOf(game);
    count(terms.away, game.awayInRegulation());
    count(terms.home, game.homeInRegulation());
  }

  auto likelihood = std::make_shared<PoissonLikelihood>();
  std::vector<Terms> predictors;
  for (const auto& [terms, tally] : tallies) {
    predictors.push_back(terms);
    likelihood->addRow(tally);
  }
  model.latent.addFactor(std::move(likelihood), predictors);
}

}  // namespace

void addGoalLikelihood(Model& model) {
  if (model.marginWeights == noColumn) {
    addPoissonLikelihood(model);
  } else {
    addLateGameLikelihood(model);
  }
}

Component lateGame() {
  return {
      .id = "late-game", .priors = {{"margin_weight", 1}}, .add = [](Model& model) {
        const double sd = model.normalPriors["margin_weight"] = priorScale(model, "margin_weight");
        model.marginWeights =
            model.latent.addBlock({.unitSizes = {weightedMargins}, .variance = {{.own = square(sd)}}});
        for (int margin = 0; margin < weightedMargins; ++margin) {
          model.parameters.push_back({"margin_weight", std::to_string(margin), model.marginWeights + margin});
        }
      }};
}

}  // namespace rinkside
