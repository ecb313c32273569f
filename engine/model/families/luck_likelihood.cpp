#include <algorithm>
#include <map>

#include "engine/model/families/luck_kernels.h"
#include "engine/model/families/vote_likelihoods.h"

namespace rinkside {
namespace {

// The guesses are made for an NHL fight between strangers. Being this vague, it suits other data too.
constexpr Luck typicalLuck{2.1, 0.55, 0.3};
constexpr double typicalHalfGap = 0.9;

// The predictors are every row's edge, batch by batch, then each batch's half gap, the narrowing and any
// paces. The noise is every row's first standard normal, and then every second.
class LuckLikelihood : public Factor {
 public:
  LuckLikelihood(int edgeSd, int widthSd, bool paced) : edgeSd_(edgeSd), widthSd_(widthSd), paced_(paced) {}

  void addRow(const Votes& votes, const LuckGuess& guess) {
    for (const Outcome outcome : outcomes) votes_[outcome].push_back(static_cast<float>(votes[outcome]));
    const std::array parts = partsOf(guess);
    for (size_t part = 0; part < parts.size(); ++part)
      guesses_[part].push_back(static_cast<float>(parts[part]));
  }
  void endBatch() { batchStarts_.push_back(rows()); }

  int noiseCount() const override { return 2 * rows(); }

  double logDensity(const Point& at, const Gradient& gradient) const override {
    double total = 0;
    gradient.predictors[narrowing()] = 0;
    for (int index = 0; index + 1 < sizeOf(batchStarts_); ++index) {
      const int first = batchStarts_[index];
      const int count = batchStarts_[index + 1] - first;
      LuckBatch batch{.edges = at.predictors.subspan(first, count),
                      .halfGap = at.predictors[rows() + index],
                      .luck = {at.hypers[edgeSd_], at.hypers[widthSd_], at.predictors[narrowing()]},
                      .guessedNarrowing = typicalLuck.narrowing,
                      .wanted = at.wanted};
      LuckSlopes slopes{.byEdge = &gradient.predictors[first]};
      for (const Outcome outcome : outcomes) batch.votes[outcome] = &votes_[outcome][first];
      for (size_t part = 0; part < guesses_.size(); ++part) batch.guess[part] = &guesses_[part][first];
      if (paced_) {
        batch.paces = at.predictors.subspan(paceOf(first), count);
        slopes.byPace = &gradient.predictors[paceOf(first)];
      }
      if (!at.noise.empty()) {
        batch.noise = {&at.noise[first], &at.noise[rows() + first]};
        slopes.byNoise = {&gradient.noise[first], &gradient.noise[rows() + first]};
      }
      const LuckTotals sums = sumOverLuckyFights(batch, slopes);
      total += sums.logDensity;
      gradient.predictors[rows() + index] = sums.byHalfGap;
      gradient.predictors[narrowing()] += sums.byLuck.narrowing;
      gradient.hypers[edgeSd_] += sums.byLuck.edgeSd;
      gradient.hypers[widthSd_] += sums.byLuck.widthSd;
    }
    return total;
  }

  // With the luck integrated out of the guess H, the prior's mean has precision P (H + P)⁻¹ H.
  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    const double edgePrior = 1 / square(at.hypers[edgeSd_]);
    const double widthPrior = 1 / square(at.hypers[widthSd_]);
    std::vector<CurvatureEntry> entries;
    for (int batch = 0; batch + 1 < sizeOf(batchStarts_); ++batch) {
      const int gap = rows() + batch;
      const double perGap = 1 / at.predictors[gap];
      std::array<CurvatureEntry, 3> shared{{{gap, gap}, {gap, narrowing()}, {narrowing(), narrowing()}}};
      for (int row = batchStarts_[batch]; row < batchStarts_[batch + 1]; ++row) {
        const auto [ofEdge, ofBoth, ofWidth] = std::array<double, 3>{
            guesses_[EdgePrecision][row], guesses_[MixedPrecision][row], guesses_[WidthPrecision][row]};
        const double perNarrowing = -guesses_[Lopsided][row];
        const double own = std::max(0.0, ofEdge * ofWidth - square(ofBoth));
        const double determinant = own + ofEdge * widthPrior + ofWidth * edgePrior + edgePrior * widthPrior;
        const double edge = edgePrior * (own + widthPrior * ofEdge) / determinant;
        const double mixed = edgePrior * widthPrior * ofBoth / determinant;
        const double width = widthPrior * (own + edgePrior * ofWidth) / determinant;
        entries.insert(
            entries.end(),
            {{row, row, edge}, {row, gap, mixed * perGap}, {row, narrowing(), mixed * perNarrowing}});
        shared[0].value += width * square(perGap);
        shared[1].value += width * perGap * perNarrowing;
        shared[2].value += width * square(perNarrowing);
        if (!paced_) continue;
        const int pace = paceOf(row);
        entries.insert(entries.end(), {{row, pace, mixed},
                                       {gap, pace, width * perGap},
                                       {narrowing(), pace, width * perNarrowing},
                                       {pace, pace, width}});
      }
      entries.insert(entries.end(), shared.begin(), shared.end());
    }
    return entries;
  }

 private:
  int rows() const { return sizeOf(votes_[Away]); }
  int narrowing() const { return rows() + sizeOf(batchStarts_) - 1; }
  int paceOf(int row) const { return narrowing() + 1 + row; }

  int edgeSd_;
  int widthSd_;
  bool paced_;
  // Single precision halves what each gradient reads. A count is exact, and any guess leaves the draws so.
  std::array<std::vector<float>, 3> votes_;
  std::array<std::vector<float>, GuessParts> guesses_;
  std::vector<int> batchStarts_{0};
};

}  // namespace

void addLuckLikelihood(Model& model) {
  std::map<Terms, std::vector<Fight>> batches;
  for (const Fight& fight : model.data->fights()) {
    if (fight.totalVotes() > 0) batches[model.termsOf(Predictor::HalfGap, fight)].push_back(fight);
  }
  auto likelihood = std::make_shared<LuckLikelihood>(
      model.placement("luck_edge")->hypers[0], model.placement("luck_width")->hypers[0], isPaced(model));
  std::map<Votes, LuckGuess> guesses;
  std::vector<Terms> predictors;
  std::vector<Terms> paces;
  for (const auto& [halfGap, fights] : batches) {
    for (const Fight& fight : fights) {
      const auto [guess, isNew] = guesses.try_emplace(fight.votes);
      if (isNew) guess->second = guessLuck(fight.votes, 0, typicalHalfGap, typicalLuck);
      likelihood->addRow(fight.votes, guess->second);
      predictors.push_back(model.termsOf(Predictor::Edge, fight));
      if (isPaced(model)) paces.push_back(model.termsOf(Predictor::Pace, fight));
    }
    likelihood->endBatch();
  }
  for (const auto& [halfGap, fights] : batches) predictors.push_back(halfGap);
  predictors.push_back({{model.effect("luck_narrowing")->columns[0], 1}});
  predictors.insert(predictors.end(), paces.begin(), paces.end());
  model.latent.addFactor(std::move(likelihood), predictors);
}

}  // namespace rinkside
