#include <algorithm>
#include <cmath>

#include "engine/model/families/readings.h"

// The log odds that were quoted for the home side of a game that has since been played.
namespace rinkside {
namespace {

class MarketFamily : public ReadingFamily {
 public:
  MarketFamily() : ReadingFamily({"", "market_noise", false}) {}

  std::vector<Reading> readingsOf(const Model& model, const DataSet& results, int row) const override {
    const Game game = results.games()[row];
    if (!game.quotedHomeWin) return {};
    const double chance = std::clamp<double>(*game.quotedHomeWin, 1e-4, 1 - 1e-4);
    return {{Home, std::log(chance / (1 - chance)), model.termsOf(Predictor::Quote, game),
             model.rateGapOf(game)}};
  }

  double givenCoefficient(const DataSet& results) const override { return marketSlopeOf(results); }

  void writeStan(const Model& model, const PredictorWriter& writePredictor,
                 StanProgram& stan) const override {
    writePredictor(Predictor::Quote, "quote_level");
    stan.model << "real market_slope = " << marketSlopeOf(*model.data)
               << ";  // the mean margin after regulation\n";
    writeReadings(model, Home, "quoted_log_odds",
                  "quote_level + market_slope * (home_log_rate - away_log_rate)", stan);
  }

 private:
  void record(const Reading& reading, int row, DataSet& results) const override {
    Game game = results.games()[row];
    game.quotedHomeWin = logistic(reading.value);
    results.set(row, game);
  }
};

}  // namespace

// A gap of d multiplies the chance of a margin m by exp(md / 2), so to first order the log odds of winning
// are d times the mean margin. The odds pin down the product of the two so closely that a slope which was
// also unknown would leave the sampler a thin, curved ridge.
double marketSlopeOf(const DataSet& results) {
  double games = 10;  // imagined, with the NHL's mean
  double margins = 1.8 * games;
  for (const Game& game : results.games()) {
    if (!game.played() || (game.homeGoals == game.awayGoals && !game.lacksWinner())) continue;
    margins += std::abs(game.homeInRegulation() - game.awayInRegulation());
    ++games;
  }
  return margins / games;
}

const Family& marketFamily() {
  static const MarketFamily family;
  return family;
}

}  // namespace rinkside
