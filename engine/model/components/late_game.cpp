#include "engine/model/component.h"
#include "engine/model/families/score_kernels.h"

namespace rinkside {
namespace {

// Teams differ about 1.4 times as much in how far they outscore opponents as in the pace of their games, and
// (1 + share) / (1 − share) is that ratio.
constexpr float sharedStrength = 0.17F;

// A side that has the puck is not being scored on, so a share of each strength also counts as the other.
void shareStrength(Describer& model) {
  for (ModelTerm term : std::vector(model.description.terms)) {
    if (model.description.unknowns[term.unknown].absorbedSign == 0) continue;
    term.predictor = term.predictor == Predictor::HomeRate ? Predictor::AwayRate : Predictor::HomeRate;
    term.sign *= -sharedStrength;
    model.add(std::move(term));
  }
  for (Unknown& unknown : model.description.unknowns) unknown.absorbedSign *= 1 - sharedStrength;
}

}  // namespace

// Teams play for overtime and pull their goalies, so the family of goals weights each score by its margin.
Component lateGame() {
  return {.id = "late-game", .priors = {{"margin_weight"}}, .describe = [](Describer& model) {
            Unknown weights{.name = "margin_weight", .prior = model.prior("margin_weight")};
            for (int margin = 0; margin < weightedMargins; ++margin)
              weights.labels.push_back(std::to_string(margin));
            model.add(weights);
          }};
}

// A team in the lead eases off, so the first goals of a margin say more about strength than later ones.
Component scoreEffects() {
  return {.id = "score-effects",
          .priors = {{.id = "lead_evidence", .scale = 0.25, .centre = 0.85, .widest = 2}},
          .obstacle =
              [](const DataSet&, const ModelSpec& earlier) {
                return earlier.has("team") ? Obstacle::None : Obstacle::NeedsTeam;
              },
          .describe =
              [](Describer& model) {
                model.addCoefficient("lead_evidence");
                shareStrength(model);
              }};
}

}  // namespace rinkside
