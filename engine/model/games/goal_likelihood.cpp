#include "engine/model/games/goal_likelihood.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/math/vector_kernels.h"
#include "engine/model/model.h"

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
    for (size_t row = 0; row < rates.size(); ++row) gradient.predictors[row] = goals_[row] - scores_[row] * rates[row];
    return total;
  }

  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    std::vector<CurvatureEntry> entries;
    for (int row = 0; row < sizeOf(scores_); ++row) entries.push_back({row, row, scores_[row] * std::exp(at.predictors[row])});
    return entries;
  }

 private:
  std::vector<double> scores_;
  std::vector<double> goals_;
};

}  // namespace

void addGoalLikelihood(Model& model) {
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

}  // namespace rinkside
