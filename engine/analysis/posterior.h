#pragma once

#include <stop_token>

#include "engine/analysis/fit.h"
#include "engine/model/fights/vote_kernels.h"
#include "engine/model/games/score_kernels.h"

namespace rinkside {

// Thrown by an analysis whose stop token is used.
struct Stopped {};

// A model with some or all of its draws, as the analyses see it.
struct Posterior {
  // A fit that is still running is thinned harder, since it will be drawn again in a moment.
  static Posterior of(const Fit& fit, int mostDraws, std::stop_token stop = {});

  const DataSet& data() const { return *model->data; }
  std::vector<double> of(const std::string& parameter, const std::string& label = {}) const;
  std::vector<double> of(std::span<const Term> terms) const;

  // Calls task(first, last) on ranges of 0 … count − 1, in parallel.
  void inRanges(int count, const std::function<void(int, int)>& task) const;

  std::shared_ptr<const Model> model;
  Draws draws;
  std::uint64_t seed = 1;
  int threads = 0;
  std::stop_token stop{};
};

// Each call's result lasts until the next.
class FightPredictor {
 public:
  explicit FightPredictor(const Posterior& posterior);
  FightDraws operator()(const Fight& fight);

 private:
  const Posterior& posterior_;
  Terms halfGapTerms_;
  std::vector<double> edges_;
  std::vector<double> halfGaps_;
  std::vector<double> concentrations_;
};

class GamePredictor {
 public:
  explicit GamePredictor(const Posterior& posterior);
  GameDraws operator()(const Game& game);

 private:
  const Posterior& posterior_;
  std::vector<double> away_;
  std::vector<double> home_;
  std::array<std::vector<double>, weightedMargins> weights_;
};

}  // namespace rinkside
