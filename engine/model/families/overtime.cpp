#include "engine/model/families/overtime.h"

#include <cmath>

#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/families/goals.h"

namespace rinkside {
namespace {

enum Coefficient { DecidedInOvertime, OvertimeEdge, OvertimeHome, ShootoutHome };
constexpr std::array coefficientNames{"overtime_decided", "overtime_edge", "overtime_home", "shootout_home"};
constexpr int coefficients = sizeOf(coefficientNames);

struct Tally {
  double yes = 0;
  double no = 0;
};

// The predictors are the four coefficients, then the difference in log rates of each game that was
// won in overtime.
class OvertimeLikelihood : public Factor {
 public:
  double logDensity(const Point& at, const Gradient& gradient) const override {
    double total = 0;
    const auto slopeOf = [&](const Tally& tally, double logit) {
      const double logChance = -softplus(-logit);
      total += (tally.yes + tally.no) * logChance - tally.no * logit;
      return tally.yes - (tally.yes + tally.no) * std::exp(logChance);
    };
    const std::span<const double> in = at.predictors;
    const std::span<double> out = gradient.predictors;
    out[DecidedInOvertime] = slopeOf(decided, in[DecidedInOvertime]);
    out[ShootoutHome] = slopeOf(shootouts, in[ShootoutHome]);
    // Until their turn comes, the games' slopes hold the odds against their winners.
    const std::span<const double> edges = in.subspan(coefficients);
    const std::span<double> slopes = out.subspan(coefficients);
    for (size_t game = 0; game < edges.size(); ++game)
      slopes[game] = -winners[game] * (atHome[game] * in[OvertimeHome] + in[OvertimeEdge] * edges[game]);
    exponentiate(slopes);
    if (at.wanted == Wanted::Both) total -= sumOfLogs(slopes, 1);
    for (size_t game = 0; game < edges.size(); ++game) slopes[game] *= winners[game] / (1 + slopes[game]);
    out[OvertimeHome] = dot(slopes, atHome);
    out[OvertimeEdge] = dot(slopes, edges);
    for (double& slope : slopes) slope *= in[OvertimeEdge];
    return total;
  }

  // Overtime says so little about strength that only the coefficients' curvature is worth having.
  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    const auto weight = [&](const Tally& tally, int coefficient) {
      const double chance = logistic(at.predictors[coefficient]);
      return CurvatureEntry{coefficient, coefficient, (tally.yes + tally.no) * chance * (1 - chance)};
    };
    double hosted = 0;
    double edges = 0;
    double squares = 0;
    for (int game = 0; game < sizeOf(atHome); ++game) {
      const double edge = at.predictors[coefficients + game];
      hosted += atHome[game];
      edges += atHome[game] * edge;
      squares += square(edge);
    }
    return {weight(decided, DecidedInOvertime),
            weight(shootouts, ShootoutHome),
            {OvertimeHome, OvertimeHome, hosted / 4},
            {OvertimeHome, OvertimeEdge, edges / 4},
            {OvertimeEdge, OvertimeEdge, squares / 4}};
  }

  Tally decided;
  Tally shootouts;
  std::vector<double> winners;  // 1 for the home team, and −1 for the visitors
  std::vector<double> atHome;   // 0 at a neutral site
};

// Empty if the model has none.
std::vector<int> coefficientColumns(const Model& model) {
  std::vector<int> columns;
  for (const char* name : coefficientNames) {
    if (const Effect* effect = model.effect(name)) columns.push_back(effect->columns[0]);
  }
  return columns;
}

OvertimeRule ruleFrom(const std::function<double(Coefficient)>& valueOf) {
  return {logistic(valueOf(DecidedInOvertime)), valueOf(OvertimeEdge), valueOf(OvertimeHome),
          logistic(valueOf(ShootoutHome))};
}

struct Observations {
  explicit Observations(const DataSet& data) {
    int played = 0;
    for (const Game& game : data.games()) {
      played += game.played() ? 1 : 0;
      if (!game.played() || game.awayInRegulation() != game.homeInRegulation()) continue;
      const bool homeWon = game.homeGoals > game.awayGoals;
      const bool isDecided = game.ending == Ending::Overtime && game.homeGoals != game.awayGoals;
      if (game.stage != Stage::Playoff) ++(isDecided ? decided.yes : decided.no);
      if (game.ending == Ending::Shootout && !game.lacksWinner() && !game.neutral)
        ++(homeWon ? shootouts.yes : shootouts.no);
      if (!isDecided) continue;
      wonInOvertime.push_back(game);
      atHome.push_back(game.neutral ? 0 : 1);
      places.push_back(played);
    }
  }

  Tally decided;
  Tally shootouts;  // won by the home team, at its own rink
  std::vector<Game> wonInOvertime;
  std::vector<double> atHome;
  std::vector<int> places;  // of those among the played games, from 1
};

// How many games had each result. Ties from before a league took up shoot-outs are forgotten.
std::array<double, resultKinds> resultCounts(const DataSet& data) {
  std::map<int, std::array<double, resultKinds>> bySeason;
  for (const Game& game : data.games()) {
    if (game.lacksWinner()) {
      for (const Result result : {AwayShootout, HomeShootout}) bySeason[game.season][result] += 0.5;
    } else if (game.played() && game.stage != Stage::Playoff) {
      // At a neutral site, which side is called home says nothing.
      const Result result = resultOf(game);
      for (const Result half : {result, game.neutral ? mirrored(result) : result})
        bySeason[game.season][half] += 0.5;
    }
  }
  std::array<double, resultKinds> counts{};
  for (const auto& [season, own] : bySeason) {
    std::ranges::transform(counts, own, counts.begin(), std::plus());
    if (own[HomeShootout] + own[AwayShootout] > own[Tie]) counts[Tie] = 0;
  }
  return counts;
}

double drawShare(double yes, double no, Random& random) {
  std::array<double, 2> shares{yes, no};
  random.dirichlet(shares);
  return shares[0];
}

class OvertimeScorer : public RowScorer {
 public:
  explicit OvertimeScorer(const Posterior& posterior) : posterior_(posterior), predict_(posterior) {}

  // Whether a game that overtime leaves level goes to a shoot-out is a rule, not a chance.
  void addLogLikelihoods(const DataSet& results, int row, bool forecast, std::span<double> totals) override {
    const Game game = results.games()[row];
    const Result ending = resultOf(game);
    if (ending == AwayRegulation || ending == HomeRegulation) return;
    if (!draws_) draws_.emplace(posterior_);
    const bool decided = ending == AwayOvertime || ending == HomeOvertime;
    const GameDraws rates = predict_(Occasion(results, row, forecast));
    for (size_t draw = 0; draw < totals.size(); ++draw) {
      const OvertimeRule& rule = draws_->rules[draw];
      double chance = decided ? rule.decided : 1 - rule.decided;
      if (game.stage == Stage::Playoff) chance = 1;
      double homeWin = rule.shootoutChance(game.neutral);
      if (decided)
        homeWin =
            logistic(rule.homeLogOdds(rates.homeLogRates[draw] - rates.awayLogRates[draw], game.neutral));
      if (ending != Tie) chance *= ending > Tie ? homeWin : 1 - homeWin;
      totals[draw] += std::log(std::max(chance, 1e-300));
    }
  }

 private:
  const Posterior& posterior_;
  GamePredictor predict_;
  std::optional<OvertimeDraws> draws_;
};

class OvertimeFamily : public Family {
 public:
  void addLikelihood(Model& model) const override {
    std::vector<Terms> predictors;
    for (const int column : coefficientColumns(model)) predictors.push_back({{column, 1}});
    if (predictors.empty()) return;
    const Observations seen(*model.data);
    auto likelihood = std::make_shared<OvertimeLikelihood>();
    likelihood->decided = seen.decided;
    likelihood->shootouts = seen.shootouts;
    likelihood->atHome = seen.atHome;
    for (const Game& game : seen.wonInOvertime) {
      predictors.push_back(model.rateGapOf(game));
      likelihood->winners.push_back(game.homeGoals > game.awayGoals ? 1 : -1);
    }
    model.latent.addFactor(std::move(likelihood), predictors);
  }

  std::unique_ptr<RowScorer> scorerFor(const Posterior& posterior) const override {
    return std::make_unique<OvertimeScorer>(posterior);
  }

  void simulate(const Model& model, std::span<const double> draw, Random& random,
                DataSet& results) const override {
    const std::vector<int> columns = coefficientColumns(model);
    if (columns.empty()) return;
    const OvertimeRule rule = ruleFrom([&](Coefficient coefficient) { return draw[columns[coefficient]]; });
    for (Game game : results.games().where(&Game::played)) {
      if (game.homeGoals == game.awayGoals) rule.settle(game, sumOf(model.rateGapOf(game), draw), random);
      results.set(game.row, game);
    }
  }

  void writeStan(const Model& model, const PredictorWriter& /*writePredictor*/,
                 StanProgram& stan) const override {
    if (coefficientColumns(model).empty()) return;
    const Observations seen(*model.data);
    std::vector<int> homeWon;
    for (const Game& game : seen.wonInOvertime) homeWon.push_back(game.homeGoals > game.awayGoals ? 1 : 0);
    stan.addInteger("level_games", static_cast<int>(seen.decided.yes + seen.decided.no),
                    "after regulation, outside the playoffs");
    stan.addInteger("decided_games", static_cast<int>(seen.decided.yes), "of those, in overtime");
    stan.addInteger("shootouts", static_cast<int>(seen.shootouts.yes + seen.shootouts.no),
                    "not at a neutral site");
    stan.addInteger("home_shootout_wins", static_cast<int>(seen.shootouts.yes), "");
    stan.addIntegers("overtime_game", seen.places, "the rows won in overtime");
    stan.addIntegers("home_won_overtime", homeWon);
    stan.addVector("overtime_at_home", seen.atHome, "0 at a neutral site");
    stan.model << "decided_games ~ binomial_logit(level_games, overtime_decided);\n"
                  "home_shootout_wins ~ binomial_logit(shootouts, shootout_home);\n"
                  "home_won_overtime ~ bernoulli_logit(overtime_home * overtime_at_home\n"
                  "    + overtime_edge * (home_log_rate[overtime_game] - away_log_rate[overtime_game]));\n";
  }
};

}  // namespace

const Family& overtimeFamily() {
  static const OvertimeFamily family;
  return family;
}

void OvertimeRule::settle(Game& game, double rateEdge, Random& random) const {
  const bool inOvertime = random.uniform() < decidedChance(game.stage);
  game.ending = inOvertime ? Ending::Overtime : Ending::Shootout;
  const double homeWin =
      inOvertime ? logistic(homeLogOdds(rateEdge, game.neutral)) : shootoutChance(game.neutral);
  ++(random.uniform() < homeWin ? game.homeGoals : game.awayGoals);
}

OvertimeDraws::OvertimeDraws(const Posterior& posterior) : rules(posterior.draws.total()) {
  const std::array<double, resultKinds> counts = resultCounts(posterior.data());
  tiesStand = counts[Tie] > 0;
  std::vector<std::vector<double>> values;
  for (const int column : coefficientColumns(*posterior.model))
    values.push_back(posterior.draws.column(column));
  if (!values.empty()) {
    for (size_t draw = 0; draw < rules.size(); ++draw)
      rules[draw] = ruleFrom([&](Coefficient coefficient) { return values[coefficient][draw]; });
    return;
  }

  // Home ice in overtime is slight, so each side starts with this many imagined wins.
  constexpr double imagined = 50;
  Random random(posterior.seed, Stream::Unseen);
  const double decided = counts[HomeOvertime] + counts[AwayOvertime];
  const double undecided = counts[HomeShootout] + counts[AwayShootout] + counts[Tie];
  for (OvertimeRule& own : rules) {
    own.decided =
        tiesStand && !posterior.data().overtimeKnown ? 0 : drawShare(1 + decided, 1 + undecided, random);
    own.home =
        std::log(1 / drawShare(imagined + counts[AwayOvertime], imagined + counts[HomeOvertime], random) - 1);
    own.shootoutHome = drawShare(imagined + counts[HomeShootout], imagined + counts[AwayShootout], random);
  }
}

}  // namespace rinkside
