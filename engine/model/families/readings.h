#pragma once

#include "engine/model/families/family.h"

namespace rinkside {

// Evidence of strength from a played game, other than its result: a number that is
//
//     level + coefficient × (offset + lever)    or    level + coefficient × (offset − exp(lever))
//
// plus Student-t noise, whose tails keep one mistyped cell from moving a team. No forecast sees it, and no
// held-out score includes it.
class ReadingFamily : public Family {
 public:
  struct Form {
    const char* coefficient;  // the name of an unknown, or empty if it is given
    const char* noise;
    bool leverIsLog;
  };
  struct Reading {
    Outcome side = Home;
    double value = 0;
    Terms level;
    Terms lever;
    double offset = 0;
  };

  explicit ReadingFamily(const Form& form) : form_(form) {}

  virtual std::vector<Reading> readingsOf(const Model& model, const DataSet& results, int row) const = 0;
  virtual double givenCoefficient(const DataSet& /*results*/) const { return 0; }

  void addLikelihood(Model& model) const override;
  std::unique_ptr<RowScorer> scorerFor(const Posterior& posterior) const override;
  void simulate(const Model& model, std::span<const double> draw, Random& random,
                DataSet& results) const override;

 protected:
  virtual void record(const Reading& reading, int row, DataSet& results) const = 0;

  // The likelihood of one side's readings. `mean` is a vector over all the rows with results.
  void writeReadings(const Model& model, Outcome side, const std::string& name, const std::string& mean,
                     StanProgram& stan) const;

 private:
  Form form_;
};

const Family& chancesFamily();
const Family& marketFamily();

// How far the log odds of winning move with the gap in log rates.
double marketSlopeOf(const DataSet& results);

}  // namespace rinkside
