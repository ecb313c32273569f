#include "engine/model/structures/intercept.h"

#include <algorithm>
#include <set>

#include "engine/math/random.h"
#include "engine/model/structures/structure.h"

// The predictors use a sampled intercept, and the reported one adds the means of the centred unknowns.
// A single intercept has its prior on the reported value, as published; one for each season has it
// on the sampled values' common mean.
namespace rinkside {
namespace {

// The predictors are the sum, and the intercept alone. The sum's curvature would tie every team to every
// other, so the intercept stands in for it.
class NormalFactor : public Factor {
 public:
  NormalFactor(double centre, double precision, double curvature)
      : centre_(centre), precision_(precision), curvature_(curvature) {}

  double logDensity(const Point& at, const Gradient& gradient) const override {
    const double offset = at.predictors[0] - centre_;
    gradient.predictors[0] = -precision_ * offset;
    gradient.predictors[1] = 0;
    return -precision_ * square(offset) / 2;
  }

  std::vector<CurvatureEntry> curvature(const Point& /*at*/) const override { return {{1, 1, curvature_}}; }

 private:
  double centre_;
  double precision_;
  double curvature_;
};

// That will do for a slight prior. A tight one is an anchor, and leaves only enough curvature to be proper.
void addPriorOnSum(LatentModel& latent, const Terms& sum, const Prior& prior) {
  const double precision = 1 / square(prior.scale);
  const double curvature = precision <= 1 ? precision : 1e-4;
  if (curvature < precision)
    latent.anchor = {latent.predictors.rows(), sum.back().column, precision - curvature};
  latent.addFactor(std::make_shared<NormalFactor>(prior.centre, precision, curvature),
                   std::array{sum, Terms{sum.back()}});
}

// The centred unknowns that share a predictor with the intercept.
std::set<int> absorbedBy(const Unknown& intercept, const Description& description) {
  const auto isOwn = [&](const ModelTerm& term) { return &description.unknowns[term.unknown] == &intercept; };
  const Predictor predictor = std::ranges::find_if(description.terms, isOwn)->predictor;
  std::set<int> unknowns;
  for (const ModelTerm& term : description.terms) {
    if (term.predictor == predictor && description.unknowns[term.unknown].absorbedSign != 0)
      unknowns.insert(term.unknown);
  }
  return unknowns;
}

Terms absorbedIn(int season, const Unknown& intercept, const Model& model) {
  Terms terms;
  for (const int unknown : absorbedBy(intercept, *model.description))
    std::ranges::copy(model.placements[unknown].means[season], std::back_inserter(terms));
  return terms;
}

Placement compile(const Unknown& unknown, Model& model) {
  const int seasons = unknown.seasons;
  Block block{.unitSizes = {seasons}, .start = unknown.typical};
  if (seasons > 1)
    block.variance = {{.own = square(seasonToSeasonSd), .shared = square(unknown.prior.scale)}};
  const int sampled = model.latent.addBlock(block);
  if (seasons > 1)
    addCentre(model.latent, sampled, seasons, unknown.prior.centre,
              {square(seasonToSeasonSd) + seasons * square(unknown.prior.scale)});

  Placement placed;
  placed.sampled.periods = placed.reported.periods = seasons;
  for (int season = 0; season < seasons; ++season) {
    Terms intercept = absorbedIn(season, unknown, model);
    intercept.push_back({placed.sampled.columns.emplace_back(sampled + season), 1});
    if (seasons == 1) addPriorOnSum(model.latent, intercept, unknown.prior);
    const int reported = placed.reported.columns.emplace_back(model.latent.addColumns(1));
    const std::string label = seasons == 1 ? "" : std::to_string(model.data->seasons[season]);
    model.parameters.insert(model.parameters.begin() + season, {unknown.name, label, reported});
    model.latent.derivations.emplace_back(
        [=](std::span<double> draw, Random&) { draw[reported] = sumOf(intercept, draw); });
  }
  return placed;
}

bool invent(const Unknown& unknown, const Placement& placed, const Invention& invention) {
  const double level = invention.valueOf(unknown.prior);
  for (const int column : placed.sampled.columns) {
    invention.draw[column] =
        level + (unknown.seasons == 1 ? -sumOf(absorbedIn(0, unknown, invention.model), invention.draw)
                                      : seasonToSeasonSd * invention.random.normal());
  }
  return true;
}

std::string writeStan(const Unknown& unknown, const Placement& /*placed*/, const Model& model,
                      StanProgram& stan) {
  const Description& description = *model.description;
  const std::string name = stan.nameOf(unknown.name);
  std::string base = stan.freshName(name + "_raw");
  const int periods = sizeOf(description.periodShares);
  std::string absorbed = "0";
  std::ostringstream sum;
  for (const int index : absorbedBy(unknown, description)) {
    const Unknown& centred = description.unknowns[index];
    sum << (centred.absorbedSign < 0 ? " - " : " + ");
    if (std::abs(centred.absorbedSign) != 1) sum << std::abs(centred.absorbedSign) << " * ";
    sum << stan.nameOf(centred.name + "_mean");
  }
  std::string means = sum.str();
  if (!means.empty()) {
    std::vector<double> shares(static_cast<size_t>(unknown.seasons) * periods);
    for (int period = 0; period < periods; ++period)
      shares[period * unknown.seasons + description.timeline.periods()[period].season] =
          description.periodShares[period];
    const std::string weights = stan.addVector("period_share", shares, "of its season's results");
    means.erase(0, means.starts_with(" + ") ? 3 : 1);
    absorbed = unknown.seasons == 1 ? "dot_product(" + weights + ", " + means + ")"
                                    : "to_matrix(" + weights + ", " + std::to_string(unknown.seasons) + ", " +
                                          std::to_string(periods) + ") * (" + means + ")";
  }
  if (unknown.seasons == 1) {
    stan.declare(unknown.prior);
    stan.transformed << "real " << base << " = " << name << " - " << absorbed << ";\n";
    return base;
  }
  Prior common = unknown.prior;
  common.id += "_common";
  const std::string mean = stan.declare(common);
  const std::string normals = stan.declareNormals(name + "_z", unknown.seasons);
  stan.transformed << "vector[" << unknown.seasons << "] " << base << " = " << mean << " + "
                   << seasonToSeasonSd << " * " << normals << ";\n";
  stan.generated << "vector[" << unknown.seasons << "] " << name << " = " << base << " + " << absorbed
                 << ";\n";
  return base;
}

}  // namespace

const StructureCode interceptCode{compile, invent, writeStan};

}  // namespace rinkside
