#include "engine/model/fingerprint.h"

#include <cmath>

#include "engine/model/families/family.h"

namespace rinkside {

void listDefinition(const Model& model, const std::function<void(double)>& add) {
  const Description& description = *model.description;
  for (const FamilyId family : description.families) add(familyOf(family).version());
  for (const Unknown& unknown : description.unknowns) {
    add(static_cast<int>(unknown.structure));
    add(unknown.unit);
    for (const Prior& prior : {unknown.prior, unknown.second}) {
      for (const double value : {static_cast<double>(prior.shape), prior.centre, prior.scale}) add(value);
    }
  }
  for (const auto& times : description.driftTimes) {
    for (const auto& [rate, time] : times) add(time);
  }

  const DataSet& data = *model.data;
  Terms terms;
  for (const int row : data.rowsWithResults()) {
    for (const DataColumn& column : data.standardColumns()) {
      for (const Outcome side : column.ownSides())
        add(std::isnan(column.at(row, side)) ? -1 : column.at(row, side));
    }
    for (const FamilyId family : description.families) familyOf(family).listOwnData(data, row, add);
    terms.clear();
    for (const ModelTerm& term : description.terms) model.addTermsOf(term, Occasion(data, row), terms);
    for (const auto& [column, weight] : terms) {
      add(column);
      add(std::round(1e4 * weight));  // coarsely, since another machine's cosine may differ in its last bit
    }
  }
}

}  // namespace rinkside
