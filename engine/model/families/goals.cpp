#include "engine/model/families/goals.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/families/score_kernels.h"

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

// The predictors are every game's away log rate, then every home one, then the margins' weights and the lead.
class ShapedLikelihood : public Factor {
 public:
  static constexpr int shapeSize = weightedMargins + 1;

  explicit ShapedLikelihood(const std::vector<Game>& games)
      : games_(sizeOf(games)), counts_(2 * games_ + shapeSize) {
    for (int row = 0; row < games_; ++row) {
      counts_[row] = games[row].awayInRegulation();
      counts_[games_ + row] = games[row].homeInRegulation();
      const int margin = games[row].homeInRegulation() - games[row].awayInRegulation();
      if (std::abs(margin) < weightedMargins) ++counts_[2 * games_ + std::abs(margin)];
      leans_.push_back(ScoreShape{.lead = 1}.logWeight(margin, 1));
    }
  }

  double logDensity(const Point& at, const Gradient& gradient) const override {
    const std::span<double> slopes = gradient.predictors;
    const ScoreBatch batch = batchAt(at);
    const NormaliserTotals totals =
        sumLogNormalisers(batch, slopes.first(games_), slopes.subspan(games_, games_));
    const double leaning = dot(leans_, batch.homeLogRates) - dot(leans_, batch.awayLogRates);
    for (int row = 0; row < games_; ++row) {
      slopes[row] = counts_[row] - slopes[row] - batch.shape.lead * leans_[row];
      slopes[games_ + row] = counts_[games_ + row] - slopes[games_ + row] + batch.shape.lead * leans_[row];
    }
    for (int margin = 0; margin < weightedMargins; ++margin)
      slopes[2 * games_ + margin] = counts_[2 * games_ + margin] - totals.byWeight[margin];
    slopes.back() = leaning - totals.byLead;
    if (at.wanted == Wanted::Gradient) return 0;
    const bool tooHigh = std::ranges::any_of(at.predictors.first(slopes.size() - shapeSize),
                                             [](double logRate) { return logRate > largestLogRate; });
    return tooHigh ? -std::numeric_limits<double>::infinity()
                   : dot(counts_, at.predictors) + batch.shape.lead * leaning - totals.value;
  }

  // Poisson curvature for the rates, and multinomial curvature for the weights. The lead adds its own, as if
  // every game had the league's chances of each margin.
  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    const ScoreBatch batch = batchAt(at);
    std::vector<double> away(games_);
    std::vector<double> home(games_);
    const MarginWeights margins = sumLogNormalisers(batch, away, home).byWeight;
    const double games = std::max(games_, 1);
    std::vector<CurvatureEntry> entries;
    double leanVariance = 0;
    double withMargin = 0;
    for (int margin = 0; margin < weightedMargins; ++margin) {
      for (int other = 0; other <= margin; ++other)
        entries.push_back({2 * games_ + margin, 2 * games_ + other,
                           margins[margin] * ((other == margin ? 1 : 0) - margins[other] / games)});
      leanVariance += margins[margin] / games * square(ScoreShape::extraGoals(margin)) / 4;
      withMargin += margins[margin] / games * margin * ScoreShape::extraGoals(margin) / 4;
    }
    const int leadRow = sizeOf(counts_) - 1;
    const double lead = batch.shape.lead;
    double ofLead = 0;
    for (int row = 0; row < games_; ++row) {
      const double gap = batch.homeLogRates[row] - batch.awayLogRates[row];
      const auto [awayRate, homeRate] = std::array{std::max(away[row], 1e-9), std::max(home[row], 1e-9)};
      const double covariance =
          std::min(withMargin, std::sqrt(leanVariance * awayRate * homeRate / (awayRate + homeRate)));
      const double ofGap = lead * (2 * covariance + lead * leanVariance);
      const double mixed = gap * (covariance + lead * leanVariance);
      entries.insert(entries.end(),
                     {{row, row, awayRate + ofGap}, {games_ + row, games_ + row, homeRate + ofGap}});
      if (leads)
        entries.insert(entries.end(),
                       {{row, games_ + row, -ofGap}, {row, leadRow, -mixed}, {games_ + row, leadRow, mixed}});
      ofLead += square(gap) * leanVariance;
    }
    entries.push_back({leadRow, leadRow, ofLead});
    return entries;
  }

  bool leads = false;  // whether the model has score effects

 private:
  ScoreBatch batchAt(const Point& at) const {
    ScoreBatch batch{at.predictors.first(games_),
                     at.predictors.subspan(games_, games_),
                     {.lead = at.predictors.back()},
                     at.wanted};
    std::ranges::copy(at.predictors.last(shapeSize).first(weightedMargins), batch.shape.weights.begin());
    return batch;
  }

  int games_;
  std::vector<double> counts_;  // by predictor: the goals scored, and the games that had each margin
  std::vector<double> leans_;   // by game: its log weight for each unit of lead and of the gap in log rates
};

// The columns of the margins' weights and then of the lead, or noColumn for those that the model lacks.
std::array<int, ShapedLikelihood::shapeSize> shapeColumns(const Model& model) {
  std::array<int, ShapedLikelihood::shapeSize> columns{};
  columns.fill(noColumn);
  if (const Effect* weights = model.effect("margin_weight"))
    std::ranges::copy(weights->columns, columns.begin());
  if (const Effect* lead = model.effect("lead_evidence")) columns.back() = lead->columns[0];
  return columns;
}

bool isShaped(const Model& model) {
  return std::ranges::max(shapeColumns(model)) != noColumn;
}

void addShapedLikelihood(Model& model) {
  const std::vector<Game> games = model.data->games().where(&Game::played);
  std::vector<Terms> predictors;
  for (const Outcome side : sides) {
    for (const Game& game : games) predictors.push_back(model.termsOf(rateOf(side), game));
  }
  for (const int column : shapeColumns(model))
    predictors.push_back(column == noColumn ? Terms() : Terms{{column, 1}});
  auto likelihood = std::make_shared<ShapedLikelihood>(games);
  likelihood->leads = !predictors.back().empty();
  model.latent.addFactor(std::move(likelihood), predictors);
}

void addPoissonLikelihood(Model& model) {
  std::map<Terms, PoissonLikelihood::Tally> tallies;
  const auto count = [&](const Terms& terms, int goals) {
    PoissonLikelihood::Tally& tally = tallies[terms];
    tally.scores += 1;
    tally.goals += goals;
  };
  for (const Game& game : model.data->games()) {
    if (!game.played()) continue;
    count(model.termsOf(Predictor::AwayRate, game), game.awayInRegulation());
    count(model.termsOf(Predictor::HomeRate, game), game.homeInRegulation());
  }

  auto likelihood = std::make_shared<PoissonLikelihood>();
  std::vector<Terms> predictors;
  for (const auto& [terms, tally] : tallies) {
    predictors.push_back(terms);
    likelihood->addRow(tally);
  }
  model.latent.addFactor(std::move(likelihood), predictors);
}

class GoalScorer : public RowScorer {
 public:
  explicit GoalScorer(const Posterior& posterior) : predict_(posterior), values_(posterior.draws.total()) {}

  void addLogLikelihoods(const DataSet& results, int row, bool forecast, std::span<double> totals) override {
    const Game game = results.games()[row];
    logScoreChances(game.awayInRegulation(), game.homeInRegulation(),
                    predict_(Occasion(results, row, forecast)), values_);
    std::ranges::transform(totals, values_, totals.begin(), std::plus());
  }

  Shares chances(const Occasion& occasion, std::span<const double> weights) override {
    return meanChances(predict_(occasion), weights);
  }

 private:
  GamePredictor predict_;
  std::vector<double> values_;
};

constexpr const char* normaliserInStan =
    R"(// The log of the total chance of all scores, once margins up to 4 have their weights.
// Scores in which both teams pass `most` goals are too rare to count.
vector log_total_weight(vector away_log_rate, vector home_log_rate, vector log_weight, vector log_tilt, int most) {
  int n = rows(away_log_rate);
  vector[most + 1] k = linspaced_vector(most + 1, 0, most);
  matrix[n, most + 1] level_at_k = exp((away_log_rate + home_log_rate) * k'
      - rep_matrix(exp(away_log_rate) + exp(home_log_rate), most + 1) - rep_matrix(2 * lgamma(k + 1)', n));
  vector[n] total = rep_vector(1, n);
  for (m in 0:4) {
    vector[n] tilt = (m == 0 ? 0 : 5 - m) * log_tilt;
    vector[n] excess = expm1(log_weight[m + 1] + tilt) .* exp(m * home_log_rate)
        + expm1(log_weight[m + 1] - tilt) .* exp(m * away_log_rate);
    total += excess / (m == 0 ? 2 : 1) .* (level_at_k * exp(lgamma(k + 1) - lgamma(k + m + 1)));
  }
  return log(total);
}
)";

class GoalsFamily : public Family {
 public:
  void addLikelihood(Model& model) const override {
    if (isShaped(model)) {
      addShapedLikelihood(model);
    } else {
      addPoissonLikelihood(model);
    }
  }

  std::unique_ptr<RowScorer> scorerFor(const Posterior& posterior) const override {
    return std::make_unique<GoalScorer>(posterior);
  }

  Shares observed(const DataSet& results, int row) const override {
    const Game game = results.games()[row];
    Shares shares{};
    shares[resultOf(game.awayInRegulation(), game.homeInRegulation())] = 1;
    return shares;
  }

  void simulate(const Model& model, std::span<const double> draw, Random& random,
                DataSet& results) const override {
    const auto columns = shapeColumns(model);
    const auto valueAt = [&](int column) { return column == noColumn ? 0 : draw[column]; };
    ScoreShape shape{.lead = valueAt(columns.back())};
    std::ranges::transform(std::span(columns).first(weightedMargins), shape.weights.begin(), valueAt);
    for (Game game : results.games().where(&Game::played)) {
      drawScore(sumOf(model.termsOf(Predictor::AwayRate, game), draw),
                sumOf(model.termsOf(Predictor::HomeRate, game), draw), shape, random, game);
      results.set(game.row, game);
    }
  }

  void writeStan(const Model& model, const PredictorWriter& writePredictor,
                 StanProgram& stan) const override {
    std::vector<int> away;
    std::vector<int> home;
    for (const Game& game : model.data->games().where(&Game::played)) {
      away.push_back(game.awayInRegulation());
      home.push_back(game.homeInRegulation());
    }
    stan.addIntegers("away_goals", away, "in regulation");
    stan.addIntegers("home_goals", home);
    writePredictor(Predictor::AwayRate, "away_log_rate");
    writePredictor(Predictor::HomeRate, "home_log_rate");
    stan.model << "away_goals ~ poisson_log(away_log_rate);\nhome_goals ~ poisson_log(home_log_rate);\n";
    if (!isShaped(model)) return;
    stan.functions << normaliserInStan;
    stan.model << "vector[5] log_weight = "
               << (model.spec.has("late-game") ? "margin_weight" : "rep_vector(0, 5)") << ";\n"
               << "vector[N] log_tilt = "
               << (model.spec.has("score-effects") ? "lead_evidence * (home_log_rate - away_log_rate) / 8"
                                                   : "rep_vector(0, N)")
               << ";\n"
               << "for (n in 1:N) {\n"
                  "  int margin = home_goals[n] - away_goals[n];\n"
                  "  if (abs(margin) <= 4) target += log_weight[abs(margin) + 1];\n"
                  "  if (abs(margin) <= 4 && margin != 0) target += ((margin > 0 ? 5 : -5) - margin) * "
                  "log_tilt[n];\n"
                  "}\n"
                  "target += -log_total_weight(away_log_rate, home_log_rate, log_weight, log_tilt, "
                  "max(home_goals) + 8);\n";
  }
};

}  // namespace

const Family& goalsFamily() {
  static const GoalsFamily family;
  return family;
}

Shares meanChances(const GameDraws& draws, std::span<const double> weights) {
  std::vector<double> level(draws.homeLogRates.size());
  std::vector<double> homeAhead(level.size());
  regulationChances(draws, level, homeAhead);
  const auto mean = [&](std::span<const double> values) {
    return weights.empty() ? meanOf(values) : dot(values, weights);
  };
  return {1 - mean(level) - mean(homeAhead), mean(level), mean(homeAhead)};
}

// They are the slopes of the normaliser, less what the lead adds to those.
std::pair<double, double> expectedGoals(double awayLogRate, double homeLogRate, const ScoreShape& shape) {
  double away = 0;
  double home = 0;
  const double byLead =
      sumLogNormalisers({{&awayLogRate, 1}, {&homeLogRate, 1}, shape}, {&away, 1}, {&home, 1}).byLead;
  const double leaning = homeLogRate == awayLogRate ? 0 : shape.lead * byLead / (homeLogRate - awayLogRate);
  return {away + leaning, home - leaning};
}

void drawScore(double awayLogRate, double homeLogRate, const ScoreShape& shape, Random& random, Game& game) {
  const double gap = homeLogRate - awayLogRate;
  const double largest = shape.largestLogWeight(gap);
  const double awayRate = std::exp(awayLogRate);
  const double homeRate = std::exp(homeLogRate);
  for (bool kept = false; !kept;) {
    game.awayGoals = random.poisson(awayRate);
    game.homeGoals = random.poisson(homeRate);
    kept = random.uniform() < std::exp(shape.logWeight(game.homeGoals - game.awayGoals, gap) - largest);
  }
  game.ending = Ending::Regulation;
}

GamePredictor::GamePredictor(const Posterior& posterior) : posterior_(posterior) {
  const auto columns = shapeColumns(*posterior.model);
  for (int index = 0; index < sizeOf(columns); ++index) {
    if (columns[index] != noColumn)
      (index < weightedMargins ? weights_[index] : leads_) = posterior.draws.column(columns[index]);
  }
}

GameDraws GamePredictor::operator()(const Occasion& game) {
  posterior_.draws.combine(posterior_.model->termsOf(Predictor::AwayRate, game), away_);
  posterior_.draws.combine(posterior_.model->termsOf(Predictor::HomeRate, game), home_);
  return with(away_, home_);
}

GameDraws GamePredictor::with(std::span<const double> awayLogRates,
                              std::span<const double> homeLogRates) const {
  GameDraws draws{awayLogRates, homeLogRates, {}, leads_};
  std::ranges::copy(weights_, draws.weights.begin());
  return draws;
}

}  // namespace rinkside
