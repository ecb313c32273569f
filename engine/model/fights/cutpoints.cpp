// A pair of cutpoints is sampled as its centre and half its gap. Under the models' priors the two
// are independent, each with half a cutpoint's variance, and c₁ < c₂ becomes a positive gap.
#include "engine/model/fights/cutpoints.h"

#include <cmath>
#include <numeric>

#include "engine/math/random.h"
#include "engine/model/effects.h"

namespace rinkside {
namespace {

// The seasons' common mean is integrated out, and drawn afterwards given the seasons.
struct CommonMean {
  struct Conditional {
    double mean;
    double sd;
  };

  Conditional given(double total, double sigma) const {
    const double weight = seasons + square(sigma / scale);
    return {total / weight, sigma * std::sqrt(varianceShare / weight)};
  }

  int seasons = 1;
  double scale = 1;
  double varianceShare = 1;
};

// What remains of the common half gap once it is integrated out: the chance that it is positive.
class PositiveMeanFactor : public Factor {
 public:
  PositiveMeanFactor(const CommonMean& common, int sigmaHyper) : common_(common), sigmaHyper_(sigmaHyper) {}

  double logDensity(const Point& at, const Gradient& gradient) const override {
    const double sigma = at.hypers[sigmaHyper_];
    const auto [meanPerTotal, sd] = common_.given(1, sigma);
    const double z = at.predictors[0] * meanPerTotal / sd;
    const auto [value, slope] = logNormalCdf(z);
    gradient.predictors[0] = slope * meanPerTotal / sd;
    gradient.hypers[sigmaHyper_] -= slope * z * (1 / sigma + sigma * meanPerTotal / square(common_.scale));
    return value;
  }

 private:
  CommonMean common_;
  int sigmaHyper_;
};

// Reports centre ∓ half gap.
void reportPair(Model& model, const std::string& name, const std::string& suffix, int centre, int halfGap) {
  const int first = model.latent.addColumns(2);
  model.parameters.push_back({name, "away_draw" + suffix, first});
  model.parameters.push_back({name, "draw_home" + suffix, first + 1});
  model.latent.derivations.emplace_back([=](std::span<double> draw, Random&) {
    const double middle = centre == noColumn ? 0 : draw[centre];
    draw[first] = middle - draw[halfGap];
    draw[first + 1] = middle + draw[halfGap];
  });
}

int deriveCommonMean(Model& model, const CommonMean& common, int firstSeason, int sigmaHyper, bool positive) {
  const int column = model.latent.addColumns(1);
  const int sigma = model.latent.hypers[sigmaHyper].column;
  model.latent.derivations.emplace_back([=](std::span<double> draw, Random& random) {
    const std::span<double> own = draw.subspan(firstSeason, common.seasons);
    const auto [mean, sd] = common.given(std::reduce(own.begin(), own.end()), draw[sigma]);
    draw[column] = positive ? random.positiveNormal(mean, sd) : mean + sd * random.normal();
  });
  return column;
}

}  // namespace

void addCutpoints(Model& model) {
  const bool homeIce = model.spec.has("home-ice");
  const bool bySeason = model.spec.has("season-cutpoints");
  const CommonMean common{.seasons = bySeason ? sizeOf(model.data->seasons) : 1,
                          .scale = priorScale(model, homeIce ? "mu_cut" : "half_width"),
                          .varianceShare = homeIce ? 0.5 : 1};

  Block block{.unitSizes = {common.seasons},
              .variance = {{.own = 0, .shared = common.varianceShare * square(common.scale)}}};
  int sigma = 0;
  if (bySeason) {
    sigma = addHyper(model, "sigma_cut", {ScalePrior::HalfNormal, priorScale(model, "sigma_cut")}, 0.2);
    block.variance.push_back({.hyper = sigma, .own = common.varianceShare});
  }
  const int centres = homeIce ? model.latent.addBlock(block) : noColumn;
  block.positive = true;
  block.start = 0.5;
  const int halfGaps = model.latent.addBlock(block);

  int meanCentre = centres;
  int meanHalfGap = halfGaps;
  if (bySeason) {
    Terms total;
    for (int season = 0; season < common.seasons; ++season) total.push_back({halfGaps + season, 1});
    model.latent.addFactor(std::make_shared<PositiveMeanFactor>(common, sigma), {&total, 1});
    if (homeIce) meanCentre = deriveCommonMean(model, common, centres, sigma, false);
    meanHalfGap = deriveCommonMean(model, common, halfGaps, sigma, true);
  }
  if (homeIce) {
    reportPair(model, "mu_cut", "", meanCentre, meanHalfGap);
    model.normalPriors["mu_cut"] = common.scale;
  } else {
    model.parameters.push_back({"half_width", "", meanHalfGap});
    model.scalePriors["half_width"] = {ScalePrior::HalfNormal, common.scale};
  }
  for (int season = 0; bySeason && season < common.seasons; ++season) {
    reportPair(model, "season_cut", '|' + std::to_string(model.data->seasons[season]),
               homeIce ? centres + season : noColumn, halfGaps + season);
  }

  model.fightParts.emplace_back([=](const Fight& fight, FightTerms& terms) {
    const bool average = !bySeason || fight.season == averageSeason;
    if (homeIce) terms.edge.push_back({average ? meanCentre : centres + fight.season, -1});
    terms.halfGap.push_back({average ? meanHalfGap : halfGaps + fight.season, 1});
  });
}

PriorScale halfWidthPrior() {
  return {"half_width", standardSigmaScale};
}

Component fightHomeIce() {
  return {.id = "home-ice", .priors = {{"mu_cut", 2.5}}};
}

Component seasonCutpoints() {
  return {.id = "season-cutpoints",
          .priors = {{"sigma_cut", standardSigmaScale}},
          .obstacle = [](const DataSet& data, const ModelSpec&) {
            return data.seasons.size() < 2 ? Obstacle::OneSeason : Obstacle::None;
          }};
}

}  // namespace rinkside
