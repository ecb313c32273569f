#include "engine/model/component.h"

namespace rinkside {
namespace {

constexpr int recentStarts = 20;

struct Start {
  int season = 0;
  Day day = noDay;
  int goalie = nobody;
};

// Where no goalie is named, the team's recent starters share the net.
Terms usualStarters(const std::vector<Start>& starts, const Meeting& game) {
  const auto end = std::ranges::partition_point(starts, [&](const Start& start) {
    return start.season < game.season ||
           (start.season == game.season && (game.day == noDay || start.day < game.day));
  });
  const auto count = std::min<std::ptrdiff_t>(recentStarts, end - starts.begin());
  std::map<int, float> shares;
  for (auto start = end - count; start != end; ++start)
    shares[start->goalie] += 1.0F / static_cast<float>(count);
  Terms terms;
  for (const auto& [goalie, share] : shares) terms.push_back({goalie, share});
  return terms;
}

void describeGoalies(Describer& model) {
  const DataSet& data = model.data;
  std::vector<std::vector<Start>> starts(data.teams.size());
  for (const Meeting& game : data.meetings) {
    for (const Outcome side : sides) {
      if (game.person(side) != nobody)
        starts[game.team(side)].push_back({game.season, game.day, game.person(side)});
    }
  }
  SparseRows latest;
  for (std::vector<Start>& own : starts) {
    std::ranges::stable_sort(own, {}, [](const Start& start) { return std::pair(start.season, start.day); });
    latest.append(usualStarters(own, {.season = sizeOf(data.seasons)}));
  }

  const int saves = model.addPooled({.name = "goalie", .labels = data.people, .typical = 0.05}, "goalie",
                                    {MeetingKey::AwayPerson, MeetingKey::HomePerson});
  // So that the columns stay the same as a season's starters become known.
  if (Unknown& unknown = model.description.unknowns[saves]; unknown.seasons == 1) unknown.appearances.clear();
  for (const Outcome side : sides) {
    ModelTerm term{.predictor = rateOf(opposite(side)),
                   .unknown = saves,
                   .sign = -1,
                   .whose = ModelTerm::of(side),
                   .key = teamKey(side),
                   .byKey = latest,
                   .namedBy = personKey(side)};
    for (const Meeting& game : data.meetings)
      term.byRow.append(game.person(side) == nobody ? usualStarters(starts[game.team(side)], game)
                                                    : Terms{{game.person(side), 1}});
    model.add(std::move(term));
  }
}

}  // namespace

Component goalie() {
  return {
      .id = "goalie",
      .priors = {{"sigma_goalie", Prior::HalfNormal, 0.1}, correlationPrior("goalie")},
      .obstacle = [](const DataSet& data,
                     const ModelSpec&) { return data.people.empty() ? Obstacle::NoGoalies : Obstacle::None; },
      .describe = describeGoalies};
}

}  // namespace rinkside
