#include "engine/analysis/held_out.h"

#include <atomic>
#include <cmath>
#include <numbers>

#include "engine/diagnostics/psis.h"
#include "engine/math/parallel.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

constexpr int mostFolds = 10;
constexpr int drawsPerFold = 400;

double logCoefficient(const Votes& votes) {
  double total = logGamma(votes[Away] + votes[Draw] + votes[Home] + 1);
  for (const int count : votes) total -= logGamma(count + 1);
  return total;
}

// Log likelihoods of one row after another, under every draw.
class RowScorer {
 public:
  explicit RowScorer(const Posterior& posterior)
      : data_(posterior.data()), fights_(posterior), games_(posterior), values_(posterior.draws.total()) {}

  std::span<const double> operator()(int row) {
    if (data_.kind == DataKind::Games) {
      const Game& game = data_.games[row];
      logScoreChances(game.awayInRegulation(), game.homeInRegulation(), game_ = games_(game), values_);
    } else {
      logLikelihoods(data_.fights[row].votes, fight = fights_(data_.fights[row]), values_);
      const double coefficient = logCoefficient(data_.fights[row].votes);
      for (double& value : values_) value += coefficient;
    }
    return values_;
  }

  // These two are of the last row.
  Shares chances(std::span<const double> weights = {}) const {
    return data_.kind == DataKind::Games ? meanChances(game_, weights) : meanChances(fight, weights);
  }
  FightDraws fight;

 private:
  const DataSet& data_;
  FightPredictor fights_;
  GamePredictor games_;
  GameDraws game_;
  std::vector<double> values_;
};

// The log of the likelihood's mean over a normal edge, on a grid that closes in on the peak.
double logMeanOverEdge(const Votes& votes, double mean, double sd, double halfGap) {
  constexpr int points = 64;
  std::array<double, points> edges{};
  std::array<double, points> gaps{};
  std::array<double, points> heights{};
  gaps.fill(halfGap);
  Interval range{std::min(mean - 8 * sd, -15.0), std::max(mean + 8 * sd, 15.0)};
  for (int pass = 0;; ++pass) {
    const double step = (range.high - range.low) / (points - 1);
    for (int point = 0; point < points; ++point) edges[point] = range.low + point * step;
    logLikelihoods(votes, {edges, gaps}, heights);
    for (int point = 0; point < points; ++point) heights[point] -= square((edges[point] - mean) / sd) / 2;
    const auto matters = [floor = std::ranges::max(heights) - 20](double height) { return height > floor; };
    const auto first = std::find_if(heights.begin(), heights.end(), matters) - heights.begin();
    const auto end = heights.rend() - std::find_if(heights.rbegin(), heights.rend(), matters);
    if (end - first >= points / 2 || pass == 8 || end <= first)
      return logSumExp(heights) + std::log(step / (sd * std::sqrt(2 * std::numbers::pi)));
    range = {edges[first] - step, edges[end - 1] + step};
  }
}

// A multinomial likelihood is so much narrower than a held-out edge's spread that few draws land
// in it, and their average falls far short. So the edge is taken as normal given the half gap, and
// integrated.
double logMeanByQuadrature(const Votes& votes, const FightDraws& draws) {
  constexpr int gapCount = 16;
  const int count = sizeOf(draws.edges);
  const double edgeMean = meanOf(draws.edges);
  const double gapMean = meanOf(draws.halfGaps);
  const double covariance = (dot(draws.edges, draws.halfGaps) - count * edgeMean * gapMean) / (count - 1);
  const double slope = covariance / varianceOf(draws.halfGaps);
  const double sd = std::sqrt(std::max(1e-12, varianceOf(draws.edges) - slope * covariance));
  std::vector<double> gaps(draws.halfGaps.begin(), draws.halfGaps.end());
  sortAscending(gaps);
  std::array<double, gapCount> parts{};
  for (int part = 0; part < gapCount; ++part) {
    const double gap = quantile(gaps, (part + 0.5) / gapCount);
    parts[part] = logMeanOverEdge(votes, edgeMean + slope * (gap - gapMean), sd, gap);
  }
  return logSumExp(parts) - std::log(gapCount) + logCoefficient(votes);
}

// The rows stay, without their results, so that the model keeps the same columns.
std::optional<Posterior> fitWithout(std::span<const int> rows, const std::shared_ptr<const Model>& model,
                                    int draws, std::uint64_t seed, const std::stop_token& stop) {
  DataSet training = *model->data;
  for (const int row : rows) {
    if (training.kind == DataKind::Fights) training.fights[row].votes = {};
    if (training.kind == DataKind::Games) training.games[row] = unplayed(training.games[row]);
  }
  std::optional<Draws> sampled =
      sampleQuickly(buildModel(std::make_shared<const DataSet>(std::move(training)), model->spec).latent,
                    seed, draws, stop);
  return sampled ? std::optional(Posterior{model, std::move(*sampled), seed}) : std::nullopt;
}

void scoreFold(std::span<const int> fold, int number, const Fit& fit, const std::stop_token& stop,
               HeldOutScores& scores) {
  const DataSet& data = *fit.model->data;
  std::vector<int> rows;
  for (const int index : fold) rows.push_back(scores.rows[index]);
  // Small models can afford enough draws to score a surprising row well.
  const int draws = std::clamp(400000 / fit.model->latent.columns / 50 * 50, drawsPerFold, 4000);
  const std::optional<Posterior> posterior =
      fitWithout(rows, fit.model, draws, randomBitsAt(fit.settings.chains.seed, number), stop);
  if (!posterior) return;

  RowScorer score(*posterior);
  for (const int index : fold) {
    const int row = scores.rows[index];
    scores.elpd[index] = logSumExp(score(row)) - std::log(draws);
    scores.chances[index] = score.chances();
    if (data.kind == DataKind::Fights && !fit.model->concentration)
      scores.elpd[index] = logMeanByQuadrature(data.fights[row].votes, score.fight);
  }
}

}  // namespace

std::vector<int> rowsWithResults(const DataSet& data) {
  std::vector<int> rows;
  for (const Prediction& own : observationsOf(data)) rows.push_back(own.row);
  return rows;
}

Posterior priorFor(const std::shared_ptr<const Model>& model, std::uint64_t seed,
                   const std::stop_token& stop) {
  std::optional<Posterior> prior = fitWithout(rowsWithResults(*model->data), model, drawsPerFold, seed, stop);
  if (!prior) throw Stopped();
  return std::move(*prior);
}

HeldOutScores psisScores(const Fit& fit, const std::stop_token& stop, int mostDraws) {
  const Posterior posterior = Posterior::of(fit, mostDraws, stop);
  const DataSet& data = posterior.data();
  HeldOutScores scores;
  scores.rows = rowsWithResults(data);
  const int count = sizeOf(scores.rows);
  std::vector<double> inSample(count);
  scores.psisElpd = scores.paretoK = inSample;
  scores.chances.resize(count);
  posterior.inRanges(count, [&](int first, int last) {
    RowScorer score(posterior);
    std::vector<double> weights(posterior.draws.total());
    std::vector<double> weighted(weights.size());
    for (int index = first; index < last; ++index) {
      const std::span<const double> values = score(scores.rows[index]);
      inSample[index] = logSumExp(values) - std::log(sizeOf(values));
      std::ranges::transform(values, weights.begin(), std::negate());
      scores.paretoK[index] = smoothLogWeights(weights);
      std::ranges::transform(values, weights, weighted.begin(), std::plus());
      scores.psisElpd[index] = logSumExp(weighted);
      exponentiate(weights);
      scores.chances[index] = score.chances(weights);
    }
  });
  scores.elpd = scores.psisElpd;
  scores.psisEffectiveParameters = sum(inSample) - sum(scores.psisElpd);
  scores.kLimit = paretoLimit(posterior.draws.total());
  scores.badRows =
      static_cast<int>(std::ranges::count_if(scores.paretoK, [&](double k) { return k > scores.kLimit; }));
  return scores;
}

HeldOutScores repairScores(HeldOutScores scores, const Fit& fit, const std::stop_token& stop,
                           const Progress& progress) {
  const bool all = scores.spoiled();
  std::vector<int> bad;
  for (int index = 0; index < sizeOf(scores.rows); ++index) {
    if (all || scores.paretoK[index] > scores.kLimit) bad.push_back(index);
  }
  // The same shuffle for every model, so that their folds agree where they can.
  std::ranges::sort(bad, {}, [](int index) { return randomBitsAt(0, index); });
  scores.refittedRows = sizeOf(bad);
  scores.refits = std::min(mostFolds, sizeOf(bad));
  std::atomic<int> done = 0;
  parallelFor(scores.refits, fit.settings.chains.threads, [&](int fold) {
    if (stop.stop_requested()) return;
    const size_t first = bad.size() * fold / scores.refits;
    scoreFold(std::span(bad).subspan(first, bad.size() * (fold + 1) / scores.refits - first), fold, fit, stop,
              scores);
    if (progress) progress(static_cast<double>(++done) / scores.refits);
  });
  if (stop.stop_requested()) throw Stopped();
  return scores;
}

std::vector<Prediction> heldOutPredictions(const HeldOutScores& scores, const DataSet& data) {
  std::vector<Prediction> predictions = observationsOf(data);
  for (size_t index = 0; index < predictions.size(); ++index)
    predictions[index].predicted = scores.chances[index];
  return predictions;
}

double shareLogLoss(std::span<const Prediction> predictions) {
  double loss = 0;
  for (const auto& [row, season, observed, predicted] : predictions) {
    for (const Outcome outcome : outcomes)
      loss -= observed[outcome] * std::log(std::max(predicted[outcome], 1e-300));
  }
  return loss / sizeOf(predictions);
}

std::vector<Prediction> leagueAveragePredictions(const DataSet& data) {
  std::vector<Prediction> predictions = observationsOf(data);
  Shares totals{1.0 / 3, 1.0 / 3, 1.0 / 3};  // one imagined fight stands in for the one left out
  for (const Prediction& own : predictions)
    std::ranges::transform(totals, own.observed, totals.begin(), std::plus());
  for (Prediction& own : predictions) {
    for (const Outcome outcome : outcomes)
      own.predicted[outcome] = (totals[outcome] - own.observed[outcome]) / sizeOf(predictions);
  }
  return predictions;
}

}  // namespace rinkside
