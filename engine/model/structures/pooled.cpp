#include "engine/model/structures/pooled.h"

#include "engine/math/random.h"

namespace rinkside {
namespace {

// Centring in the predictors would make them dense. So they use the raw values, the intercept
// absorbs their mean, and each period's centred values are derived for reporting.
void reportCentred(const Unknown& unknown, Model& model, Placement& placed) {
  const Description& description = *model.description;
  const std::vector<Timeline::Period>& periods = description.timeline.periods();
  const Effect& raw = placed.sampled;
  std::ranges::fill(placed.reported.columns, noColumn);
  placed.means.resize(unknown.seasons);
  for (int period = 0; period < raw.periods; ++period) {
    const int season = periods[period].season;
    const int first = model.latent.columns;
    std::vector<int> sources;
    for (int level = 0; level < raw.levels(); ++level) {
      if (!unknown.appearsIn(level, season)) continue;
      sources.push_back(raw.column(level, period));
      placed.reported.columns[level * raw.periods + period] =
          model.latent.redundant.emplace_back(model.latent.addColumns(1));
    }
    model.latent.derivations.emplace_back([=](std::span<double> draw, Random&) {
      double mean = 0;
      for (const int source : sources) mean += draw[source];
      mean /= sizeOf(sources);
      for (int index = 0; index < sizeOf(sources); ++index) draw[first + index] = draw[sources[index]] - mean;
    });
    const float weight =
        unknown.absorbedSign * description.periodShares[period] / static_cast<float>(sources.size());
    for (const int source : sources) {
      if (weight != 0) placed.means[season].push_back({source, weight});
    }
  }
}

// From 1, the places of the effect's columns in its matrix by period and level.
std::vector<int> placesOf(const Effect& effect) {
  std::vector<int> places;
  for (int place = 0; place < sizeOf(effect.columns); ++place) {
    if (effect.columns[place] != noColumn) places.push_back(place + 1);
  }
  return places;
}

std::string picked(const std::string& name, const std::string& matrix, const Effect& effect,
                   StanProgram& stan) {
  const std::vector<int> places = placesOf(effect);
  const std::string declaration =
      "vector[" + std::to_string(places.size()) + "] " + name + " = to_vector(" + matrix + ")";
  if (places.size() == effect.columns.size()) return declaration + ";\n";
  return declaration + "[" + stan.addIntegers(name + "_seen", places, "those that appear in the data") +
         "];\n";
}

}  // namespace

Placement placeSpread(const Unknown& unknown, Model& model) {
  Placement placed;
  placed.hypers = {addHyper(model, unknown.prior, unknown.typical)};
  placed.sampled.sigmaColumn = model.latent.hypers.back().column;
  return placed;
}

void placePooled(const Unknown& unknown, Block block, int periods,
                 const std::function<bool(int, int)>& isSampled, Model& model, Placement& placed) {
  Effect& sampled = placed.sampled;
  sampled.periods = periods;
  int next = model.latent.columns;
  for (int level = 0; level < unknown.levels(); ++level) {
    const int first = next;
    for (int period = 0; period < periods; ++period)
      sampled.columns.push_back(isSampled(level, period) ? next++ : noColumn);
    if (next > first) block.unitSizes.push_back(next - first);
  }
  if (unknown.together) block.unitSizes = {next - model.latent.columns};
  model.latent.addBlock(std::move(block));

  placed.reported = sampled;
  if (unknown.absorbedSign != 0) reportCentred(unknown, model, placed);
  for (int level = 0; level < unknown.levels(); ++level) {
    for (int period = 0; period < periods; ++period) {
      if (placed.reported.column(level, period) == noColumn) continue;
      std::string label = unknown.labels[level];
      if (periods > 1)
        label += '|' + (unknown.structure == Structure::Walk ? model.description->timeline.label(period)
                                                             : std::to_string(model.data->seasons[period]));
      model.parameters.push_back({unknown.name, label, placed.reported.column(level, period)});
    }
  }
}

void inventPooled(const Placement& placed, const Invention& invention,
                  const std::function<void(std::span<double>)>& shape) {
  const Effect& sampled = placed.sampled;
  std::vector<double> values(sampled.periods);
  for (int level = 0; level < sampled.levels(); ++level) {
    invention.random.fillNormal(values);
    shape(values);
    for (int period = 0; period < sampled.periods; ++period) {
      if (const int column = sampled.column(level, period); column != noColumn)
        invention.draw[column] = values[period];
    }
  }
}

std::string writePooled(const Unknown& unknown, const Placement& placed, StanProgram& stan,
                        const std::function<void(const std::string&, const std::string&)>& steps) {
  std::string name = stan.nameOf(unknown.name);
  const std::string normals = stan.freshName(name + "_z");
  const std::string values = stan.freshName(name + "_all");
  const int periods = placed.sampled.periods;
  const std::string matrix =
      "matrix[" + std::to_string(periods) + ", " + std::to_string(unknown.levels()) + "] ";
  stan.parameters << matrix << normals << ";  // by period and level\n";
  stan.model << "to_vector(" << normals << ") ~ std_normal();\n";
  stan.transformed << matrix << values << ";\n";
  steps(normals, values);
  if (unknown.absorbedSign == 0) {
    stan.transformed << picked(name, values, placed.sampled, stan);
    return name;
  }

  std::string raw = stan.freshName(name + "_raw");
  stan.transformed << picked(raw, values, placed.sampled, stan);
  std::vector<double> present;
  for (const int column : placed.reported.columns) present.push_back(column == noColumn ? 0 : 1);
  const std::string playing = "to_matrix(" +
                              stan.addVector(name + "_playing", present, "1 for the teams of each period") +
                              ", " + std::to_string(periods) + ", " + std::to_string(unknown.levels()) + ")";
  const std::string means = stan.nameOf(unknown.name + "_mean");
  stan.transformed << "vector[" << periods << "] " << means << " = rows_dot_product(" << values << ", "
                   << playing << ")\n    ./ rows_dot_self(" << playing << ");\n";
  stan.generated << picked(name,
                           values + " - rep_matrix(" + means + ", " + std::to_string(unknown.levels()) + ")",
                           placed.reported, stan);

  return raw;
}

}  // namespace rinkside
