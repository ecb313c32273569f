#pragma once

#include "engine/inference/fit.h"
#include "engine/model/posterior.h"

namespace rinkside {

// In place of a period: the average over all of them, or all their draws thrown together.
constexpr int wholeCareer = -1;
constexpr int pooledSeasons = -2;

// Periods in which the level does not appear are drawn from what the others say about them.
std::vector<double> effectDraws(const Posterior& posterior, const std::string& effect, int level, int period);

// What a player's fight count, height and weight account for, at the end of a period; empty if the model has
// none of them.
Terms traitsOf(const Model& model, int player, int period = wholeCareer);
// An effect with all that belongs to it: a player's θ with his traits, a team's creation with its finishing,
// and its suppression with its goaltending.
std::vector<double> wholeEffect(const Posterior& posterior, const std::string& effect, int level, int period);

// An effect measured from its mean over the levels, draw by draw. Only differences between levels
// are seen in results, so among few levels the raw values share a large, meaningless offset. The
// mean is over the levels that appear in the period, and is of the whole effect.
class CentredEffect {
 public:
  CentredEffect(const Posterior& posterior, std::string effect, int period);

  std::vector<double> of(int level) const;
  const std::vector<double>& mean() const { return mean_; }

 private:
  const Posterior& posterior_;
  std::string effect_;
  int period_;
  std::vector<double> mean_;
};

// From all of a fit's draws, so that every chart and table gives one interval for it.
Estimate estimateOf(const Fit& fit, int column);
// Whether a correlation's posterior is nearly as wide as its uniform prior.
bool dataAreSilentOn(const Parameter& parameter, const Fit& fit);

// One estimate for each of `count` quantities, worked out in parallel.
std::vector<Estimate> estimatesOf(const Posterior& posterior, int count,
                                  const std::function<std::vector<double>(int)>& drawsOf);

std::vector<double> meansOf(const std::vector<Estimate>& estimates);
// Every level's distance from the average, or only that of those wanted.
std::vector<Estimate> centredEstimates(const Posterior& posterior, const std::string& effect, int period,
                                       const std::function<bool(int)>& wanted = {});

// One level's estimates over the periods in which it appears, and the means of the longest-lived others.
struct Course {
  template <class Value>
  using ByPeriod = std::vector<std::pair<int, Value>>;

  ByPeriod<Estimate> own;
  std::vector<std::pair<int, ByPeriod<double>>> field;  // with their levels
};
Course courseOf(const Posterior& posterior, const std::string& effect, int level);

// For each of the players, the chances of being best, second best and so on, down to `places`.
std::vector<std::vector<double>> rankChances(const Posterior& posterior, std::span<const int> players,
                                             int period, int places);

}  // namespace rinkside
