#include <algorithm>
#include <cmath>
#include <map>

#include "engine/model/families/vote_kernels.h"
#include "engine/model/families/vote_likelihoods.h"

namespace rinkside {
namespace {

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

// The predictors are every row's edge, batch by batch, then each batch's half gap, and then any paces.
class VoteLikelihood : public Factor {
 public:
  VoteLikelihood(std::optional<int> concentration, bool paced)
      : concentration_(concentration), paced_(paced) {}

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
                         .concentration = concentration_ ? at.hypers[*concentration_] : 0,
                         .paces = at.predictors.subspan(paced_ ? firstPace() + first : 0, paced_ ? count : 0),
                         .wanted = at.wanted},
                        gradient.predictors.subspan(first, count),
                        gradient.predictors.subspan(paced_ ? firstPace() + first : 0));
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

      double inGap = 0;
      for (int row = batchStarts_[batch]; row < batchStarts_[batch + 1]; ++row) {
        const int pace = firstPace() + row;
        const double stretch = paced_ ? std::exp(at.predictors[pace]) : 1;
        const double halfGap = std::clamp(at.predictors[gap] * stretch, 1e-30, 100.0);
        const Shares votes{votes_[Away][row], votes_[Draw][row], votes_[Home][row]};
        const Shares p = chancesAt(at.predictors[row], halfGap);
        const FightCurvature own = concentration_
                                       ? overdispersedCurvature(votes, p, halfGap, at.hypers[*concentration_])
                                       : multinomialCurvature(votes, p, halfGap);
        entries.push_back({row, row, own.edge});
        entries.push_back({row, gap, own.mixed * stretch});
        inGap += own.gap * square(stretch);
        if (!paced_) continue;
        entries.insert(entries.end(), {{row, pace, own.mixed * halfGap},
                                       {gap, pace, own.gap * stretch * halfGap},
                                       {pace, pace, own.gap * square(halfGap)}});
      }
      entries.push_back({gap, gap, inGap});
    }
    return entries;
  }

 private:
  int rows() const { return sizeOf(votes_[Away]); }

  int firstPace() const { return rows() + sizeOf(batchStarts_) - 1; }

  std::optional<int> concentration_;
  bool paced_;
  std::array<std::vector<double>, 3> votes_;
  std::vector<int> batchStarts_{0};
};

}  // namespace

bool isPaced(const Model& model) {
  return std::ranges::contains(model.description->terms, Predictor::Pace, &ModelTerm::predictor);
}

void addVoteLikelihood(Model& model) {
  const Placement* concentration = model.placement("concentration");
  // Multinomial fights with the same terms collapse into one row. Overdispersed ones stay apart.
  using RowKey = std::tuple<Terms, int, Terms>;  // the edge, a serial number and the pace
  std::map<Terms, std::map<RowKey, Shares>> batches;
  int serial = 0;
  for (const Fight& fight : model.data->fights()) {
    if (fight.totalVotes() == 0) continue;
    const RowKey key{model.termsOf(Predictor::Edge, fight), concentration != nullptr ? ++serial : 0,
                     model.termsOf(Predictor::Pace, fight)};
    Shares& votes = batches[model.termsOf(Predictor::HalfGap, fight)][key];
    for (const Outcome outcome : outcomes) votes[outcome] += fight.votes[outcome];
  }

  auto likelihood = std::make_shared<VoteLikelihood>(
      concentration != nullptr ? std::optional(concentration->hypers[0]) : std::nullopt, isPaced(model));
  std::vector<Terms> predictors;
  std::vector<Terms> paces;
  for (const auto& [halfGap, rows] : batches) {
    for (const auto& [key, votes] : rows) {
      predictors.push_back(std::get<0>(key));
      paces.push_back(std::get<2>(key));
      likelihood->addRow(votes);
    }
    likelihood->endBatch();
  }
  for (const auto& [halfGap, rows] : batches) predictors.push_back(halfGap);
  if (isPaced(model)) predictors.insert(predictors.end(), paces.begin(), paces.end());
  model.latent.addFactor(std::move(likelihood), predictors);
}

}  // namespace rinkside
