#include "engine/model/description.h"

namespace rinkside {

const Unknown* Description::unknown(const std::string& name) const {
  const auto found = std::ranges::find(unknowns, name, &Unknown::name);
  return found == unknowns.end() ? nullptr : &*found;
}

std::vector<Prior> Description::priors() const {
  std::vector<Prior> all;
  for (const Unknown& own : unknowns) {
    all.push_back(own.prior);
    if (!own.second.id.empty()) all.push_back(own.second);
  }
  return all;
}

bool Description::seesMoreThanForecasts() const {
  const auto isEvidence = [](FamilyId family) {
    return family == FamilyId::Chances || family == FamilyId::Market;
  };
  return std::ranges::any_of(terms, &ModelTerm::afterwards) || std::ranges::any_of(families, isEvidence);
}

}  // namespace rinkside
