#include "engine/model/fights/vote_likelihood.h"

#include <cmath>
#include <map>
#include <utility>

#include "engine/model/effects.h"
#include "engine/model/fights/vote_kernels.h"

namespace rinkside {
namespace {

// Minus the Hessian of one fight's log likelihood in its edge and half gap.
struct FightCurvature {
  double edge = 0;
  double mixed = 0;
  double gap = 0;
};

FightCurvature multinomialCurvature(const Shares& votes, const Shares& p, double halfGap) {
  const double atHome = (votes[Home] + votes[Draw]) * p[Home] * (1 - p[Home]);
  const double atAway = (votes[Away] + votes[Draw]) * p[Away] * (1 - p[Away]);
  return {atHome + atAway, atAway - atHome, atHome + atAway + votes[Draw] / square(std::sinh(halfGap))};
}

// The Gauss-Newton part, whose expectation is the Fisher information.
FightCurvature overdispersedCurvature(const Shares& votes, const Shares& p, double halfGap,
                                      double concentration) {
  const auto roughTrigamma = [](double x) { return 1 / square(x) + 1 / (x + 0.55); };
  const Shares logByEdge{p[Away] - 1, p[Away] - p[Home], 1 - p[Home]};
  const Shares logByGap{p[Away] - 1, p[Away] + p[Home] + 2 / std::expm1(2 * halfGap), p[Home] - 1};
  FightCurvature total;
  for (const Outcome outcome : outcomes) {
    const double alpha = std::max(concentration * p[outcome], 1e-100);
    const double weight = square(alpha) * (roughTrigamma(alpha) - roughTrigamma(alpha + votes[outcome]));
    total.edge += weight * square(logByEdge[outcome]);
    total.mixed += weight * logByEdge[outcome] * logByGap[outcome];
    total.gap += weight * square(logByGap[outcome]);
  }
  return total;
}

// The predictors are every row's edge, batch by batch, and then each batch's half gap.
class VoteLikelihood : public Factor {
 public:
  explicit VoteLikelihood(std::optional<int> concentration) : concentration_(concentration) {}

  void addRow(const Shares& votes) {
    for (const Outcome outcome : outcomes) votes_[outcome].push_back(votes[outcome]);
  }
  void endBatch() { batchStarts_.push_back(rows()); }

  double logDensity(const Point& at, const Gradient& gradient) const override {
    double total = 0;
    for (int batch = 0; batch + 1 < sizeOf(batchStarts_); ++batch) {
      const int first = batchStarts_[batch];
      const int count = batchStarts_[batch + 1] - first;
      const VoteTotals sums =
          sumOverFights({.votes = {&votes_[Away][first], &votes_[Draw][first], &votes_[Home][first]},
                         .edges = at.predictors.subspan(first, count),
                         .halfGap = at.predictors[rows() + batch],
                         .concentration = concentration_ ? at.hypers[*concentration_] : 0},
                        gradient.predictors.subspan(first, count));
      total += sums.logLikelihood;
      gradient.predictors[rows() + batch] = sums.byHalfGap;
      if (concentration_) gradient.hypers[*concentration_] += sums.byConcentration;
    }
    return total;
  }

  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    std::vector<CurvatureEntry> entries;
    for (int batch = 0; batch + 1 < sizeOf(batchStarts_); ++batch) {
      const int gap = rows() + batch;
      const double halfGap = std::max(at.predictors[gap], 1e-30);
      double inGap = 0;
      for (int row = batchStarts_[batch]; row < batchStarts_[batch + 1]; ++row) {
        const Shares votes{votes_[Away][row], votes_[Draw][row], votes_[Home][row]};
        const Shares p = chancesAt(at.predictors[row], halfGap);
        const FightCurvature own = concentration_
                                       ? overdispersedCurvature(votes, p, halfGap, at.hypers[*concentration_])
                                       : multinomialCurvature(votes, p, halfGap);
        entries.push_back({row, row, own.edge});
        entries.push_back({row, gap, own.mixed});
        inGap += own.gap;
      }
      entries.push_back({gap, gap, inGap});
    }
    return entries;
  }

 private:
  int rows() const { return sizeOf(votes_[Away]); }

  std::optional<int> concentration_;
  std::array<std::vector<double>, 3> votes_;
  std::vector<int> batchStarts_{0};
};

}  // namespace

void addVoteLikelihood(Model& model) {
  // Multinomial fights with the same terms collapse into one row. Overdispersed ones stay apart.
  using RowKey = std::pair<Terms, int>;
  std::map<Terms, std::map<RowKey, Shares>> batches;
  int serial = 0;
  for (const Fight& fight : model.data->fights) {
    if (fight.totalVotes() == 0) continue;
    FightTerms terms = model.termsOf(fight);
    Shares& votes = batches[terms.halfGap][{std::move(terms.edge), model.concentration ? ++serial : 0}];
    for (const Outcome outcome : outcomes) votes[outcome] += fight.votes[outcome];
  }

  auto likelihood = std::make_shared<VoteLikelihood>(model.concentration);
  std::vector<Terms> predictors;
  for (const auto& [halfGap, rows] : batches) {
    for (const auto& [key, votes] : rows) {
      predictors.push_back(key.first);
      likelihood->addRow(votes);
    }
    likelihood->endBatch();
  }
  for (const auto& [halfGap, rows] : batches) predictors.push_back(halfGap);
  model.latent.addFactor(std::move(likelihood), predictors);
}

Component overdispersion() {
  return {.id = "overdispersion", .priors = {{"concentration", 2}}, .add = [](Model& model) {
            const ScalePrior prior{ScalePrior::LogNormal, priorScale(model, "concentration"), 2};
            model.concentration = addHyper(model, "concentration", prior, 4);
          }};
}

}  // namespace rinkside
