#include <algorithm>
#include <cmath>

#include "engine/model/component.h"

// Experience, as log₂(1 + a player's earlier fights). Later ones would tell who went on to have a career.
namespace rinkside {
namespace {

class Careers {
 public:
  explicit Careers(const DataSet& data) : moments_(data.people.size()) {
    for (const Meeting& fight : data.meetings) {
      // Nothing says that an undated fight came before any other of its season.
      const Day day = fight.day == noDay ? std::numeric_limits<Day>::max() : fight.day;
      for (const Outcome side : sides) moments_[fight.person(side)].emplace_back(fight.season, day);
    }
    for (std::vector<Moment>& own : moments_) std::ranges::sort(own);
  }

  double doublingsBefore(int player, int season, Day day) const {
    return std::log2(
        1 + (std::ranges::lower_bound(moments_[player], Moment(season, day)) - moments_[player].begin()));
  }
  double doublingsAt(const Meeting& fight, Outcome side) const {
    return doublingsBefore(fight.person(side), fight.season, fight.day);
  }

 private:
  using Moment = std::pair<int, Day>;
  std::vector<std::vector<Moment>> moments_;  // by player
};

Obstacle obstacleOf(const DataSet& data, const ModelSpec& earlier) {
  if (!earlier.has("player")) return Obstacle::NeedsPlayer;
  const Careers careers(data);
  const bool differ = std::ranges::any_of(data.meetings, [&](const Meeting& fight) {
    return careers.doublingsAt(fight, Home) != careers.doublingsAt(fight, Away);
  });
  return differ ? Obstacle::None : (data.allDated() ? Obstacle::AllEqual : Obstacle::NoDates);
}

void describeCount(Describer& model) {
  const Careers careers(model.data);
  // An imagined fight comes at the end of its season.
  std::vector<double> afterSeasons;
  for (int player = 0; player < sizeOf(model.data.people); ++player) {
    for (int season = 0; season < sizeOf(model.data.seasons); ++season)
      afterSeasons.push_back(careers.doublingsBefore(player, season + 1, noDay));
  }
  const int effect = model.addCoefficient("fight_count");
  for (const Outcome side : {Home, Away}) {
    std::vector<double> before;
    for (const Meeting& fight : model.data.meetings) before.push_back(careers.doublingsAt(fight, side));
    model.add({.unknown = effect,
               .sign = side == Home ? 1.0F : -1.0F,
               .whose = ModelTerm::of(side),
               .covariate = "fight_count",
               .byRow = weightsOf(before, true),
               .key = personKey(side),
               .byKey = weightsOf(afterSeasons, true),
               .keyedBySeason = true});
  }
}

}  // namespace

Component fightCount() {
  return {
      .id = "fight-count", .priors = {{"fight_count"}}, .obstacle = obstacleOf, .describe = describeCount};
}

}  // namespace rinkside
