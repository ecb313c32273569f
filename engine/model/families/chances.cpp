#include <cmath>

#include "engine/model/families/readings.h"

// The log of a side's shots or expected goals. A night of many chances is also one of many goals. Saying that
// here, as a pull on the chances from goals beyond those expected, leaves the distribution of scores as it
// is.
namespace rinkside {
namespace {

class ChancesFamily : public ReadingFamily {
 public:
  ChancesFamily() : ReadingFamily({"chance_per_goal", "chance_noise", true}) {}

  std::vector<Reading> readingsOf(const Model& model, const DataSet& results, int row) const override {
    const Game game = results.games()[row];
    std::vector<Reading> readings;
    for (const Outcome side : sides) {
      const std::optional<double> chances = results.chancesOf(row, side);
      if (!chances) continue;
      Terms level = model.termsOf(chancesFor(side), game);
      if (game.pastRegulation())
        level.push_back({model.effect("chance_extra")->columns[game.ending == Ending::Shootout ? 1 : 0], 1});
      readings.push_back({side, std::log(*chances), level, model.termsOf(rateOf(side), game),
                          1.0 * (side == Home ? game.homeInRegulation() : game.awayInRegulation())});
    }
    return readings;
  }

  void listOwnData(const DataSet& data, int row, const std::function<void(double)>& add) const override {
    for (const Outcome side : sides) add(data.chancesOf(row, side).value_or(-1));
  }

  void writeStan(const Model& model, const PredictorWriter& writePredictor,
                 StanProgram& stan) const override {
    std::vector<int> endings;
    for (const Game& game : model.data->games().where(&Game::played))
      endings.push_back(static_cast<int>(game.ending));
    stan.model << "vector[N] extra_time = append_row(0, chance_extra)["
               << stan.addIntegers("ending", endings, "1 in regulation, 2 in overtime, 3 in a shoot-out")
               << "];\n";
    for (const Outcome side : sides) {
      const std::string word = side == Home ? "home" : "away";
      writePredictor(chancesFor(side), word + "_chance_level");
      std::ostringstream mean;
      mean << word << "_chance_level + extra_time + chance_per_goal * (to_vector(" << word << "_goals) - exp("
           << word << "_log_rate))";
      writeReadings(model, side, word + "_log_chances", mean.str(), stan);
    }
  }

 private:
  void record(const Reading& reading, int row, DataSet& results) const override {
    results.columns[results.chanceColumn].at(row, reading.side) = std::exp(reading.value);
  }
};

}  // namespace

const Family& chancesFamily() {
  static const ChancesFamily family;
  return family;
}

}  // namespace rinkside
