#include "engine/inference/residuals.h"

#include <cmath>
#include <map>

#include "engine/math/vector_kernels.h"
#include "engine/model/families/family.h"
#include "engine/model/families/votes.h"
#include "engine/model/kinds.h"

namespace rinkside {
namespace {

constexpr int leastPerBin = 30;

}  // namespace

std::vector<Shares> predictFights(const Posterior& posterior) {
  const Rows<Fight> fights = posterior.data().fights();
  std::vector<Shares> chances(fights.size());
  posterior.inRanges(sizeOf(fights), [&](int first, int last) {
    FightPredictor predict(posterior);
    // Under a simple model, most fights are alike.
    std::map<std::array<Terms, 3>, int> firstLike;
    for (int row = first; row < last; ++row) {
      const auto termsOf = [&](Predictor predictor) {
        return posterior.model->termsOf(predictor, fights[row]);
      };
      const auto [like, isNew] = firstLike.try_emplace(
          {termsOf(Predictor::Edge), termsOf(Predictor::HalfGap), termsOf(Predictor::Pace)}, row);
      chances[row] = isNew ? meanChances(predict(fights[row])) : chances[like->second];
    }
  });
  return chances;
}

std::vector<Prediction> observationsOf(const DataSet& data) {
  const Family& family = familyOf(kindOf(data.kind).families.front());
  std::vector<Prediction> observations;
  for (const int row : data.rowsWithResults())
    observations.push_back({row, data.meetings[row].season, family.observed(data, row)});
  return observations;
}

std::vector<Prediction> predictionsOf(const Posterior& posterior) {
  const DataSet& data = posterior.data();
  std::vector<Prediction> predictions = observationsOf(data);
  posterior.inRanges(sizeOf(predictions), [&](int first, int last) {
    ResultScorer scorer(posterior);
    for (Prediction& own : std::span(predictions).subspan(first, last - first))
      own.predicted = scorer.first().chances(Occasion(data, own.row));
  });
  return predictions;
}

std::vector<Prediction> weightedByVotes(std::vector<Prediction> predictions, const DataSet& data) {
  for (Prediction& own : predictions) own.weight = data.fights()[own.row].totalVotes();
  return predictions;
}

ResidualBin binOf(std::span<const Prediction> predictions, Outcome outcome) {
  ResidualBin bin{.season = predictions.front().season, .rows = sizeOf(predictions)};
  double weights = 0;
  for (const Prediction& prediction : predictions) weights += prediction.weight;
  std::vector<double> residuals;
  for (const Prediction& prediction : predictions) {
    bin.predicted += prediction.predicted[outcome] * prediction.weight / weights;
    bin.observed += prediction.observed[outcome] * prediction.weight / weights;
    residuals.push_back(prediction.observed[outcome] - prediction.predicted[outcome]);
  }
  bin.binaryError = std::sqrt(std::max(0.0, bin.observed * (1 - bin.observed)) / bin.rows);
  // One row has no spread of its own; a share cannot vary more than a yes or no does.
  bin.standardError =
      std::sqrt(bin.rows > 1 ? varianceOf(residuals) / bin.rows : bin.predicted * (1 - bin.predicted));
  return bin;
}

std::vector<ResidualBin> binsByPrediction(std::span<const Prediction> predictions, Outcome outcome,
                                          int mostBins, double leastWidth) {
  const auto predicted = [&](const Prediction& prediction) { return prediction.predicted[outcome]; };
  std::vector<Prediction> sorted(predictions.begin(), predictions.end());
  std::ranges::stable_sort(sorted, {}, predicted);
  const int count = sizeOf(sorted);
  const int wanted = std::clamp(count / leastPerBin, 1, mostBins);
  std::vector<ResidualBin> bins;
  for (int bin = 1, first = 0; bin <= wanted; ++bin) {
    int end = count * bin / wanted;
    if (end <= first) continue;
    const auto width = [&](int from, int to) { return predicted(sorted[to - 1]) - predicted(sorted[from]); };
    while (end < count &&
           (predicted(sorted[end]) == predicted(sorted[end - 1]) || width(first, end) < leastWidth))
      ++end;
    if (end < count && width(end, count) < leastWidth) end = count;
    bins.push_back(binOf(std::span(sorted).subspan(first, end - first), outcome));
    first = end;
  }
  return bins;
}

std::vector<ResidualBin> binsBySeason(std::span<const Prediction> predictions, Outcome outcome) {
  std::map<int, std::vector<Prediction>> seasons;
  for (const Prediction& prediction : predictions) seasons[prediction.season].push_back(prediction);
  std::vector<ResidualBin> bins;
  for (const auto& [season, own] : seasons) bins.push_back(binOf(own, outcome));
  return bins;
}

}  // namespace rinkside
