#include "engine/model/component.h"
#include "engine/model/families/score_kernels.h"

namespace rinkside {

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
          .priors = {{.id = "lead_evidence", .scale = 0.5, .centre = 0.5, .widest = 2}},
          .obstacle =
              [](const DataSet&, const ModelSpec& earlier) {
                return earlier.has("team") ? Obstacle::None : Obstacle::NeedsTeam;
              },
          .describe = [](Describer& model) { model.addCoefficient("lead_evidence"); }};
}

}  // namespace rinkside
