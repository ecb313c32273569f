#pragma once

#include "engine/model/posterior.h"
#include "engine/model/stan_program.h"

namespace rinkside {

// One family's view of a row after another, under every draw of a posterior.
class RowScorer {
 public:
  virtual ~RowScorer() = default;

  // Adds the log chance of the family's part of the row's result. A forecast does not see the
  // row's columns that are known only afterwards, nor any evidence but the result.
  virtual void addLogLikelihoods(const DataSet& results, int row, bool forecast,
                                 std::span<double> totals) = 0;

  // The rest is asked only of a model's first family.
  // The mean chances of away, draw and home. The weights, if any, add to 1.
  virtual Shares chances(const Occasion& /*occasion*/, std::span<const double> /*weights*/ = {}) {
    return {};
  }
  // The log of the likelihood's mean over the draws, where a plain average would fall short of it.
  virtual std::optional<double> integratedLogLikelihood(const DataSet& /*results*/, int /*row*/) {
    return std::nullopt;
  }
};

// Declares a predictor, over the rows with results, as a vector of this name.
using PredictorWriter = std::function<void(Predictor predictor, const std::string& name)>;

// Owns one kind of observation.
class Family {
 public:
  virtual ~Family() = default;

  // Raise it whenever the likelihood changes, so that saved fits are sampled again.
  virtual int version() const { return 1; }
  // Calls `add` with whatever it observes of a row outside the standard columns.
  virtual void listOwnData(const DataSet& /*data*/, int /*row*/,
                           const std::function<void(double)>& /*add*/) const {}

  virtual void addLikelihood(Model& model) const = 0;
  virtual std::unique_ptr<RowScorer> scorerFor(const Posterior& posterior) const = 0;
  // Of a model's first family: how much of a row went to away, draw and home.
  virtual Shares observed(const DataSet& /*results*/, int /*row*/) const { return {}; }
  // Replaces its part of every result by one drawn under one draw of the model's columns.
  virtual void simulate(const Model& model, std::span<const double> draw, Random& random,
                        DataSet& results) const = 0;
  virtual void writeStan(const Model& model, const PredictorWriter& writePredictor,
                         StanProgram& stan) const = 0;
};

const Family& familyOf(FamilyId id);

// All of a model's families together.
class ResultScorer {
 public:
  explicit ResultScorer(const Posterior& posterior);

  // By draw; the result lasts until the next call.
  std::span<const double> logLikelihoods(const DataSet& results, int row, bool forecast);
  RowScorer& first() { return *scorers_.front(); }

 private:
  std::vector<std::unique_ptr<RowScorer>> scorers_;
  std::vector<double> values_;
};

// By row, then draw.
std::vector<std::vector<double>> logLikelihoodsOf(const Posterior& posterior, std::span<const int> rows);

}  // namespace rinkside
