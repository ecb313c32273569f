#include "engine/analysis/residuals.h"

#include <cmath>

namespace rinkside {
namespace {

constexpr int leastPerBin = 30;

std::vector<Prediction> predictGames(const Posterior& posterior) {
  const std::vector<Game>& games = posterior.data().games;
  std::vector<Prediction> predictions;
  for (int row = 0; row < sizeOf(games); ++row) {
    if (!games[row].played()) continue;
    Prediction& prediction = predictions.emplace_back(Prediction{row, games[row].season});
    prediction.observed[resultOf(games[row].awayInRegulation(), games[row].homeInRegulation())] = 1;
  }
  posterior.inRanges(sizeOf(predictions), [&](int first, int last) {
    GamePredictor predict(posterior);
    std::vector<double> level(posterior.draws.total());
    std::vector<double> homeAhead(level.size());
    for (int index = first; index < last; ++index) {
      regulationChances(predict(games[predictions[index].row]), level, homeAhead);
      predictions[index].predicted = {1 - meanOf(level) - meanOf(homeAhead), meanOf(level), meanOf(homeAhead)};
    }
  });
  return predictions;
}

}  // namespace

Shares sharesOf(const Votes& votes) {
  const double total = votes[Away] + votes[Draw] + votes[Home];
  return {votes[Away] / total, votes[Draw] / total, votes[Home] / total};
}

std::vector<Shares> predictFights(const Posterior& posterior) {
  const std::vector<Fight>& fights = posterior.data().fights;
  std::vector<Shares> chances(fights.size());
  posterior.inRanges(sizeOf(fights), [&](int first, int last) {
    FightPredictor predict(posterior);
    for (int row = first; row < last; ++row) chances[row] = meanChances(predict(fights[row]));
  });
  return chances;
}

std::vector<Prediction> predictionsOf(const Posterior& posterior) {
  if (posterior.data().kind == DataKind::Games) return predictGames(posterior);
  const std::vector<Shares> chances = predictFights(posterior);
  std::vector<Prediction> predictions;
  for (int row = 0; row < sizeOf(chances); ++row) {
    const Fight& fight = posterior.data().fights[row];
    if (fight.totalVotes() > 0) predictions.push_back({row, fight.season, sharesOf(fight.votes), chances[row]});
  }
  return predictions;
}

ResidualBin binOf(std::span<const Prediction> predictions, Outcome outcome) {
  ResidualBin bin{.season = predictions.front().season, .rows = sizeOf(predictions)};
  std::vector<double> residuals;
  for (const Prediction& prediction : predictions) {
    bin.predicted += prediction.predicted[outcome] / bin.rows;
    bin.observed += prediction.observed[outcome] / bin.rows;
    residuals.push_back(prediction.observed[outcome] - prediction.predicted[outcome]);
  }
  bin.binaryError = std::sqrt(std::max(0.0, bin.observed * (1 - bin.observed)) / bin.rows);
  // One row has no spread of its own; a share cannot vary more than a yes or no does.
  bin.standardError = std::sqrt(bin.rows > 1 ? varianceOf(residuals) / bin.rows : bin.predicted * (1 - bin.predicted));
  return bin;
}

std::vector<ResidualBin> binsByPrediction(std::span<const Prediction> predictions, Outcome outcome, int mostBins) {
  const auto predicted = [&](const Prediction& prediction) { return prediction.predicted[outcome]; };
  std::vector<Prediction> sorted(predictions.begin(), predictions.end());
  std::ranges::stable_sort(sorted, {}, predicted);
  const int count = sizeOf(sorted);
  const int wanted = std::clamp(count / leastPerBin, 1, mostBins);
  std::vector<ResidualBin> bins;
  for (int bin = 1, first = 0; bin <= wanted; ++bin) {
    int end = count * bin / wanted;
    if (end <= first) continue;
    while (end < count && predicted(sorted[end]) == predicted(sorted[end - 1])) ++end;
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
