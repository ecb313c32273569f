#include "engine/model/games/goalie.h"

#include "engine/model/effects.h"

namespace rinkside {
namespace {

constexpr int recentStarts = 20;

struct Start {
  int season = 0;
  Day day = noDay;
  int goalie = nobody;
};

// Where no goalie is named, the team's recent starters share the net.
void addUsualStarters(const Effect& effect, const std::vector<Start>& starts, const Game& game,
                      Terms& terms) {
  const auto end = std::ranges::partition_point(starts, [&](const Start& start) {
    return start.season < game.season ||
           (start.season == game.season && (game.day == noDay || start.day < game.day));
  });
  const auto count = std::min<std::ptrdiff_t>(recentStarts, end - starts.begin());
  std::map<int, float> shares;
  for (auto start = end - count; start != end; ++start)
    shares[start->goalie] += 1.0F / static_cast<float>(count);
  for (const auto& [goalie, share] : shares) effect.addTerm(goalie, game.season, -share, terms);
}

void addGoalies(Model& model) {
  const DataSet& data = *model.data;
  const Effect effect =
      addEffect(model, {.suffix = "goalie",
                        .typicalSigma = 0.05,
                        .levels = sizeOf(data.people),
                        .appearances = appearancesOf(data, {&Game::awayPerson, &Game::homePerson})});
  reportEffect(model, "goalie", effect, data.people);
  std::vector<std::vector<Start>> starts(data.teams.size());
  for (const Game& game : data.games) {
    if (game.awayPerson != nobody) starts[game.awayTeam].push_back({game.season, game.day, game.awayPerson});
    if (game.homePerson != nobody) starts[game.homeTeam].push_back({game.season, game.day, game.homePerson});
  }
  for (std::vector<Start>& own : starts) {
    std::ranges::stable_sort(own, {}, [](const Start& start) { return std::pair(start.season, start.day); });
  }
  model.gameParts.emplace_back([=](const Game& game, GameTerms& terms) {
    const auto addSaves = [&](int team, int starter, Terms& conceded) {
      if (starter == nobody) addUsualStarters(effect, starts[team], game, conceded);
      effect.addTerm(starter, game.season, -1, conceded);
    };
    addSaves(game.awayTeam, game.awayPerson, terms.home);
    addSaves(game.homeTeam, game.homePerson, terms.away);
  });
}

}  // namespace

Component goalie() {
  return {
      .id = "goalie",
      .priors = {{"sigma_goalie", 0.1}},
      .obstacle = [](const DataSet& data,
                     const ModelSpec&) { return data.people.empty() ? Obstacle::NoGoalies : Obstacle::None; },
      .add = addGoalies};
}

}  // namespace rinkside
