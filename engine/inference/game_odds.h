#pragma once

#include "engine/inference/adjustment.h"
#include "engine/league/simulation.h"
#include "engine/model/families/goals.h"
#include "engine/model/families/overtime.h"
#include "engine/model/posterior.h"

namespace rinkside {

using ResultChances = std::array<double, resultKinds>;

double homeWinChance(const ResultChances& chances);
double pastRegulationChance(const ResultChances& chances);

// Chances of each way a game can end. A game level after regulation follows the model's overtime
// component or, without one, the data's own rates of overtime and shoot-out results.
class ResultPredictor {
 public:
  explicit ResultPredictor(const Posterior& posterior);

  // By draw; the result lasts until the next call, as does `scores()`.
  std::span<const ResultChances> operator()(const Game& game, std::span<const Adjustment> inForce = {});
  ResultChances mean(const Game& game, std::span<const Adjustment> inForce = {});
  // The same under other rates than the game's own.
  std::span<const ResultChances> given(const GameDraws& scores, const Game& game);
  const GameDraws& scores() const { return scores_; }

 private:
  std::span<const double> adjusted(const GameDraws& scores, Outcome side, double goals);

  GamePredictor predictor_;
  std::array<std::vector<double>, 2> adjusted_;
  GameDraws scores_;
  OvertimeDraws overtime_;
  std::vector<double> level_;
  std::vector<double> homeAhead_;
  std::vector<double> awayOdds_;
  std::vector<ResultChances> chances_;
};

// The games still to come, or the games already played, over again.
enum class SimulatedGames { Remaining, Played };

struct OddsRequest {
  bool operator==(const OddsRequest&) const = default;

  SimulatedGames which = SimulatedGames::Remaining;
  bool playoffsBegun = false;  // so that no fixture left over will be played
  Day today = noDay;           // of the last result
  std::vector<Adjustment> adjustments{};
};
SeasonOdds seasonOddsOf(const Posterior& posterior, const Season& season, const OddsRequest& request = {});

// Shares of the played games by their regulation score.
struct ScoreCheck {
  struct Share {
    double observed = 0;
    double predicted = 0;
  };
  std::vector<Share> margins;  // absolute; the last is "or more"
  std::vector<Share> goals;    // of one team; likewise
  int games = 0;
};
ScoreCheck checkScores(const Posterior& posterior);

}  // namespace rinkside
