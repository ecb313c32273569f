#include <algorithm>

#include "engine/model/component.h"

// Voters watch the same fight, so their votes are not independent. The family of votes looks for the
// unknowns of these two ways of saying so.
namespace rinkside {
namespace {

// One vote cannot tell a fight's luck from the voter's.
Obstacle unlessSeveralVotes(const DataSet& data, const ModelSpec& earlier) {
  if (earlier.has("luck")) return Obstacle::Lucky;
  const bool several =
      std::ranges::any_of(data.fights(), [](const Fight& fight) { return fight.totalVotes() > 1; });
  return several || data.rowsWithResults().empty() ? Obstacle::None : Obstacle::OneVoteEach;
}

}  // namespace

Component luck() {
  return {.id = "luck",
          .priors = {{.id = "luck_edge", .shape = Prior::HalfNormal, .scale = 2},
                     {.id = "luck_width", .shape = Prior::HalfNormal, .scale = 0.75},
                     {.id = "luck_narrowing", .scale = 0.3}},
          .obstacle = unlessSeveralVotes,
          .describe =
              [](Describer& model) {
                model.addPositive("luck_edge", 1.5);
                model.addPositive("luck_width", 0.5);
                model.addCoefficient("luck_narrowing");
              },
          .replaces = "overdispersion"};
}

Component overdispersion() {
  return {.id = "overdispersion",
          .priors = {{"concentration", Prior::LogNormal, 2, 2}},
          .obstacle = unlessSeveralVotes,
          .describe = [](Describer& model) { model.addPositive("concentration", 4); }};
}

}  // namespace rinkside
