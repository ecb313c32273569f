#include "engine/model/model.h"

#include "engine/model/components.h"
#include "engine/model/families/family.h"
#include "engine/model/structures/structure.h"

namespace rinkside {
namespace {

Model compile(DataPointer data, ModelSpec spec, std::shared_ptr<const Description> description) {
  Model model{std::move(data), std::move(spec), std::move(description), {}, {}, {}};
  for (const Unknown& unknown : model.description->unknowns)
    model.placements.push_back(codeFor(unknown.structure).compile(unknown, model));
  for (const FamilyId family : model.description->families) familyOf(family).addLikelihood(model);
  // Single numbers first, as a reader of the summary wants them.
  std::ranges::stable_sort(model.parameters, {},
                           [](const Parameter& parameter) { return !parameter.label.empty(); });
  return model;
}

}  // namespace

Occasion::Occasion(const DataSet& data, int ofRow, bool asForecast)
    : meeting(data.meetings[ofRow]),
      row(ofRow),
      neutral(!data.games().empty() && data.columns[Game::Neutral].at(ofRow) == 1),
      forecast(asForecast) {}

void Model::addTermsOf(const ModelTerm& term, const Occasion& occasion, Terms& terms) const {
  if (term.needsHomeIce && occasion.neutral) return;
  const Term own{valueOf(term.key, occasion.meeting), 1};
  const Term named{valueOf(term.namedBy, occasion.meeting), 1};
  std::span<const Term> levels = term.otherwise;
  if (term.byRow.rows() > 0 && occasion.row != noRow && !(term.afterwards && occasion.forecast)) {
    levels = term.byRow[occasion.row];
  } else if (named.column != nobody) {
    levels = {&named, 1};
  } else if (own.column != nobody && term.keyedBySeason) {
    const int seasons = sizeOf(data->seasons);
    levels = term.byKey[own.column * seasons +
                        (occasion.meeting.season == averageSeason ? seasons - 1 : occasion.meeting.season)];
  } else if (own.column != nobody) {
    levels = term.byKey.rows() > 0 ? term.byKey[own.column] : std::span(&own, 1);
  }

  const Structure structure = description->unknowns[term.unknown].structure;
  const Placement& placed = placements[term.unknown];
  const int period = structure == Structure::Walk ? description->timeline.periodOf(occasion.meeting)
                                                  : occasion.meeting.season;
  for (const auto& [level, weight] : levels) {
    int column = noColumn;
    if (period != averageSeason || !placed.sampled.varies()) {
      column = placed.sampled.column(level, period);
    } else if (!placed.inAverageSeason.empty()) {
      column = placed.inAverageSeason[level];
    }
    if (column == noColumn) continue;
    // One side's number less the other's is one term.
    if (structure == Structure::Fixed && !terms.empty() && terms.back().column == column) {
      terms.back().weight += term.sign * weight;
    } else {
      terms.push_back({column, term.sign * weight});
    }
  }
}

Terms Model::termsOf(Predictor predictor, const Occasion& occasion) const {
  Terms terms;
  for (const ModelTerm& term : description->terms) {
    if (term.predictor == predictor) addTermsOf(term, occasion, terms);
  }
  return terms;
}

Terms Model::rateGapOf(const Occasion& game) const {
  Terms gap = termsOf(Predictor::HomeRate, game);
  for (const Term& term : termsOf(Predictor::AwayRate, game)) {
    if (std::erase(gap, term) == 0) gap.push_back({term.column, -term.weight});
  }
  return gap;
}

int Model::column(const std::string& name, const std::string& label) const {
  const auto found = std::ranges::find_if(parameters, [&](const Parameter& parameter) {
    return parameter.name == name && parameter.label == label;
  });
  return found == parameters.end() ? noColumn : found->column;
}

const Placement* Model::placement(const std::string& unknown) const {
  const Unknown* found = description->unknown(unknown);
  return found == nullptr ? nullptr : &placements[found - description->unknowns.data()];
}

const Effect* Model::effect(const std::string& unknown) const {
  const Placement* placed = placement(unknown);
  return placed == nullptr ? nullptr : &placed->reported;
}

int Model::levelOf(const std::string& unknown, int keyValue) const {
  for (const ModelTerm& term : description->terms) {
    if (description->unknowns[term.unknown].name == unknown && term.byKey.rows() > 0)
      return term.byKey[keyValue].front().column;
  }
  return keyValue;
}

Model buildModel(DataPointer data, const ModelSpec& spec) {
  ModelSpec applied = applicable(spec, *data);
  auto description = std::make_shared<const Description>(describe(*data, applied));
  return compile(std::move(data), std::move(applied), std::move(description));
}

Model withoutResults(const Model& model, std::span<const int> rows) {
  DataSet training = *model.data;
  for (const int row : rows) training.hideResult(row);
  return compile(std::make_shared<const DataSet>(std::move(training)), model.spec, model.description);
}

}  // namespace rinkside
