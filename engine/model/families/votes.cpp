#include "engine/model/families/votes.h"

#include <cmath>
#include <utility>

#include "engine/diagnostics/summary.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/families/luck_kernels.h"
#include "engine/model/families/vote_kernels.h"
#include "engine/model/families/vote_likelihoods.h"
#include "engine/model/families/vote_quadrature.h"

namespace rinkside {
namespace {

constexpr std::array noiseNames{"concentration", "luck_edge", "luck_width", "luck_narrowing"};

// The draws of a fight with luck, as one fight whose luck includes the doubt about its edge and half gap.
struct PooledFight {
  PooledFight(const FightDraws& draws, std::span<const double> weights) {
    const auto mean = [&](std::span<const double> values) {
      return weights.empty() ? meanOf(values) : dot(values, weights);
    };
    const auto variance = [&](std::span<const double> values) {
      const double around = mean(values);
      if (weights.empty()) return sumOfSquares(values, around) / sizeOf(values);
      double total = 0;
      for (size_t draw = 0; draw < values.size(); ++draw)
        total += weights[draw] * square(values[draw] - around);
      return total;
    };
    const auto meanSquare = [&](std::span<const double> values) {
      return square(mean(values)) + variance(values);
    };
    const double ofLogGap = std::log1p(variance(draws.halfGaps) / square(mean(draws.halfGaps)));
    edge = mean(draws.edges);
    halfGap = mean(draws.halfGaps) * std::exp(-ofLogGap / 2);
    luck = {std::sqrt(meanSquare(draws.luck.edgeSds) + variance(draws.edges)),
            std::sqrt(meanSquare(draws.luck.widthSds) + ofLogGap), mean(draws.luck.narrowings)};
  }

  double edge = 0;
  double halfGap = 0;
  Luck luck;
};

constexpr const char* luckInStan =
    R"(// Each fight's own edge and half gap. Its votes pin them down, so they are centred.
fight_edge ~ normal(edge, luck_edge);
fight_log_half_gap ~ normal(log(half_gap) - luck_narrowing * 2 * (hypot(3, fight_edge) - 3), luck_width);
edge = fight_edge / 3 + 2.7 * fight_edge ./ hypot(3, fight_edge);  // as the voters see it
half_gap = exp(fight_log_half_gap);
)";

double logCoefficient(const Votes& votes) {
  double total = logGamma(votes[Away] + votes[Draw] + votes[Home] + 1);
  for (const int count : votes) total -= logGamma(count + 1);
  return total;
}

class VoteScorer : public RowScorer {
 public:
  explicit VoteScorer(const Posterior& posterior) : predict_(posterior), values_(posterior.draws.total()) {}

  void addLogLikelihoods(const DataSet& results, int row, bool forecast, std::span<double> totals) override {
    const Votes votes = results.fights()[row].votes;
    logLikelihoods(votes, predict_(Occasion(results, row, forecast)), values_);
    const double coefficient = logCoefficient(votes);
    for (size_t draw = 0; draw < totals.size(); ++draw) totals[draw] += values_[draw] + coefficient;
  }

  Shares chances(const Occasion& occasion, std::span<const double> weights) override {
    return meanChances(predict_(occasion), weights);
  }

  std::optional<double> integratedLogLikelihood(const DataSet& results, int row) override {
    const FightDraws draws = predict_(Occasion(results, row, true));
    const Fight fight = results.fights()[row];
    if (!draws.concentrations.empty() || draws.hasLuck() || fight.totalVotes() == 1) return std::nullopt;
    return logMeanByQuadrature(fight.votes, draws) + logCoefficient(fight.votes);
  }

 private:
  FightPredictor predict_;
  std::vector<double> values_;
};

class VotesFamily : public Family {
 public:
  void addLikelihood(Model& model) const override {
    if (model.spec.has("luck")) {
      addLuckLikelihood(model);
    } else {
      addVoteLikelihood(model);
    }
  }

  std::unique_ptr<RowScorer> scorerFor(const Posterior& posterior) const override {
    return std::make_unique<VoteScorer>(posterior);
  }

  Shares observed(const DataSet& results, int row) const override {
    return sharesOf(results.fights()[row].votes);
  }

  void simulate(const Model& model, std::span<const double> draw, Random& random,
                DataSet& results) const override {
    const auto noise = [&](int index) {
      const Effect* effect = model.effect(noiseNames[index]);
      return effect == nullptr ? draw.first(0) : draw.subspan(effect->columns[0], 1);
    };
    for (const int row : results.rowsWithResults()) {
      Fight fight = results.fights()[row];
      const auto value = [&](Predictor predictor) { return sumOf(model.termsOf(predictor, fight), draw); };
      const double edge = value(Predictor::Edge);
      const double halfGap = value(Predictor::HalfGap) * std::exp(value(Predictor::Pace));
      fight.votes =
          drawVotes(fight.totalVotes(), {{&edge, 1}, {&halfGap, 1}, noise(0), {noise(1), noise(2), noise(3)}},
                    0, random);
      results.set(row, fight);
    }
  }

  void writeStan(const Model& model, const PredictorWriter& writePredictor,
                 StanProgram& stan) const override {
    std::array<std::vector<int>, 3> votes;
    for (const int row : model.data->rowsWithResults()) {
      for (const Outcome outcome : outcomes)
        votes[outcome].push_back(model.data->fights()[row].votes[outcome]);
    }
    for (const Outcome outcome : outcomes)
      stan.addIntegers(std::array{"away_votes", "draw_votes", "home_votes"}[outcome], votes[outcome]);
    writePredictor(Predictor::Edge, "edge");
    writePredictor(Predictor::HalfGap, "half_gap");
    if (isPaced(model)) {
      writePredictor(Predictor::Pace, "pace");
      stan.model << "half_gap .*= exp(pace);\n";
    }
    if (model.spec.has("luck")) {
      stan.parameters << "vector[N] fight_edge;\nvector[N] fight_log_half_gap;\n";
      stan.model << luckInStan;
    }
    stan.model
        << "vector[N] p_away = inv_logit(-half_gap - edge);\n"
           "vector[N] p_home = inv_logit(edge - half_gap);\n"
           "vector[N] p_draw = p_away .* p_home .* expm1(2 * half_gap);  // the rest, without cancellation\n"
           "for (n in 1:N) {\n"
           "  vector[3] p = [p_away[n], p_draw[n], p_home[n]]';\n"
           "  {away_votes[n], draw_votes[n], home_votes[n]} ~ "
        << (model.effect("concentration") != nullptr ? "dirichlet_multinomial(concentration * p)"
                                                     : "multinomial(p)")
        << ";\n}\n";
  }
};

}  // namespace

const Family& votesFamily() {
  static const VotesFamily family;
  return family;
}

void logLikelihoods(const Votes& votes, const FightDraws& draws, std::span<double> result) {
  if (!draws.hasLuck()) return plainLogLikelihoods(votes, draws, result);
  const PooledFight typical(draws, {});
  luckyLogLikelihoods(votes, guessLuck(votes, typical.edge, typical.halfGap, typical.luck), draws, result);
}

void chancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result) {
  (draws.hasLuck() ? luckyChancesOf : plainChancesOf)(outcome, draws, result);
}

// The luck is so much wider than the doubt about the edge that the shape of that doubt hardly matters.
Shares meanChances(const FightDraws& draws, std::span<const double> weights) {
  if (!draws.hasLuck()) return plainMeanChances(draws, weights);
  const auto [edge, halfGap, luck] = PooledFight(draws, weights);
  std::vector<double> edges;
  std::vector<double> halfGaps;
  std::vector<double> shares;
  for (const NormalNode& node : nodesForChances()) {
    const Sway sway = swayOf(edge + luck.edgeSd * node.first);
    edges.push_back(sway.voted);
    halfGaps.push_back(std::log(halfGap) + luck.widthSd * node.second - luck.narrowing * sway.lopsided);
    shares.push_back(node.weight);
  }
  exponentiate(halfGaps);
  return plainMeanChances({edges, halfGaps}, shares);
}

Shares drawChances(const FightDraws& draws, int draw, Random& random) {
  double edge = draws.edges[draw];
  double halfGap = draws.halfGaps[draw];
  if (draws.hasLuck()) {
    const Sway sway = swayOf(edge + draws.luck.edgeSds[draw] * random.normal());
    edge = sway.voted;
    halfGap *=
        std::exp(draws.luck.widthSds[draw] * random.normal() - draws.luck.narrowings[draw] * sway.lopsided);
  }
  Shares chances = chancesAt(edge, halfGap);
  if (!draws.concentrations.empty()) {
    for (double& chance : chances) chance *= draws.concentrations[draw];
    random.dirichlet(chances);
  }
  return chances;
}

Votes drawVotes(int total, const FightDraws& draws, int draw, Random& random) {
  const Shares chances = drawChances(draws, draw, random);
  const int away = random.binomial(total, chances[Away]);
  const int home = random.binomial(total - away, chances[Home] / (chances[Home] + chances[Draw]));
  return {away, total - away - home, home};
}

FightPredictor::FightPredictor(const Posterior& posterior) : posterior_(posterior) {
  for (size_t index = 0; index < noiseNames.size(); ++index) {
    if (const Effect* effect = posterior.model->effect(noiseNames[index]))
      noise_[index] = posterior.draws.column(effect->columns[0]);
  }
}

FightDraws FightPredictor::with(std::span<const double> edges, std::span<const double> halfGaps) const {
  return {edges, halfGaps, noise_[0], {noise_[1], noise_[2], noise_[3]}};
}

FightDraws FightPredictor::operator()(const Occasion& fight) {
  const Model& model = *posterior_.model;
  posterior_.draws.combine(model.termsOf(Predictor::Edge, fight), edges_);
  if (Terms halfGap = model.termsOf(Predictor::HalfGap, fight); halfGap != halfGapTerms_) {
    halfGapTerms_ = std::move(halfGap);
    posterior_.draws.combine(halfGapTerms_, halfGaps_);
  }
  const Terms pace = model.termsOf(Predictor::Pace, fight);
  if (pace.empty()) return with(edges_, halfGaps_);
  posterior_.draws.combine(pace, pacedGaps_);
  exponentiate(pacedGaps_);
  std::ranges::transform(pacedGaps_, halfGaps_, pacedGaps_.begin(), std::multiplies());
  return with(edges_, pacedGaps_);
}

}  // namespace rinkside
