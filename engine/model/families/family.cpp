#include "engine/model/families/family.h"

#include "engine/model/families/goals.h"
#include "engine/model/families/overtime.h"
#include "engine/model/families/readings.h"
#include "engine/model/families/votes.h"

namespace rinkside {

const Family& familyOf(FamilyId id) {
  return *std::array{&votesFamily(), &goalsFamily(), &overtimeFamily(), &chancesFamily(),
                     &marketFamily()}[static_cast<int>(id)];
}

ResultScorer::ResultScorer(const Posterior& posterior) : values_(posterior.draws.total()) {
  for (const FamilyId family : posterior.model->description->families)
    scorers_.push_back(familyOf(family).scorerFor(posterior));
}

std::span<const double> ResultScorer::logLikelihoods(const DataSet& results, int row, bool forecast) {
  std::ranges::fill(values_, 0.0);
  for (const auto& scorer : scorers_) scorer->addLogLikelihoods(results, row, forecast, values_);
  return values_;
}

std::vector<std::vector<double>> logLikelihoodsOf(const Posterior& posterior, std::span<const int> rows) {
  std::vector<std::vector<double>> all(rows.size());
  posterior.inRanges(sizeOf(rows), [&](int first, int last) {
    ResultScorer scorer(posterior);
    for (int index = first; index < last; ++index) {
      const std::span<const double> values = scorer.logLikelihoods(posterior.data(), rows[index], false);
      all[index].assign(values.begin(), values.end());
    }
  });
  return all;
}

}  // namespace rinkside
