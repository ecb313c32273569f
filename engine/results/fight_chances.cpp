#include "engine/results/fight_chances.h"

#include "engine/inference/comparison.h"
#include "engine/math/random.h"
#include "engine/model/families/votes.h"

namespace rinkside {
namespace {

// The draws of a fight in which the home side has this much more skill.
struct ImaginedFight {
  ImaginedFight(const Posterior& posterior, std::initializer_list<std::span<const double>> advantages,
                int season = averageSeason)
      : predict(posterior) {
    const FightDraws draws = predict(Fight{{.season = season}});
    edges.assign(draws.edges.begin(), draws.edges.end());
    halfGaps.assign(draws.halfGaps.begin(), draws.halfGaps.end());
    for (const std::span<const double> advantage : advantages)
      std::ranges::transform(edges, advantage, edges.begin(), std::plus());
  }

  std::vector<double> chances(Outcome outcome) const {
    std::vector<double> result(edges.size());
    chancesOf(outcome, predict.with(edges, halfGaps), result);
    return result;
  }

  FightPredictor predict;

  std::vector<double> edges;
  std::vector<double> halfGaps;
};

Shares verdictsOn(const ImaginedFight& imagined, const Posterior& posterior) {
  constexpr int replays = 40000;
  std::vector<int> voters;
  for (const Fight& fight : posterior.data().fights()) {
    if (fight.totalVotes() > 0) voters.push_back(fight.totalVotes());
  }
  if (voters.empty()) voters = {1};
  const FightDraws draws = imagined.predict.with(imagined.edges, imagined.halfGaps);
  Random random(posterior.seed, Stream::Replay);
  Shares shares{};
  for (int replay = 0; replay < replays; ++replay) {
    const int total = voters[random.below(sizeOf(voters))];
    shares[resultOf(drawVotes(total, draws, replay % sizeOf(draws.edges), random))] += 1.0 / replays;
  }
  return shares;
}

std::vector<double> averageHomeEdge(const Posterior& posterior, int period) {
  return CentredEffect(posterior, "team_home", period).mean();
}

}  // namespace

Estimate homeAdvantage(const Posterior& posterior, int season) {
  const ImaginedFight even(
      posterior, {averageHomeEdge(posterior, season == averageSeason ? wholeCareer : season)}, season);
  std::vector<double> gap = differences(even.chances(Home), even.chances(Away));
  return estimateFrom(gap);
}

std::vector<Interval> cutpointDraws(const Posterior& posterior) {
  const ImaginedFight even(posterior, {});
  std::vector<Interval> cuts;
  for (size_t draw = 0; draw < even.edges.size(); ++draw)
    cuts.push_back({-even.edges[draw] - even.halfGaps[draw], even.halfGaps[draw] - even.edges[draw]});
  return cuts;
}

TeamShares teamSharesOf(const Posterior& posterior, int period, Outcome side) {
  const CentredEffect skill(posterior, "team_skill", period);
  const std::vector<double> usualEdge = averageHomeEdge(posterior, period);
  const auto sharesOfTeam = [&](int team) {
    std::vector<double> own = skill.of(team);
    for (double& value : own) value = side == Home ? value : -value;
    return ImaginedFight(posterior,
                         {own, side == Home ? effectDraws(posterior, "team_home", team, period) : usualEdge})
        .chances(side);
  };
  return {meanOf(ImaginedFight(posterior, {usualEdge}).chances(side)),
          estimatesOf(posterior, sizeOf(posterior.data().teams), sharesOfTeam)};
}

FightMatchup fightBetween(const Posterior& posterior, int away, int home, int period) {
  const std::vector<double> advantage = differences(wholeEffect(posterior, "player_skill", home, period),
                                                    wholeEffect(posterior, "player_skill", away, period));
  const ImaginedFight fight(posterior, {averageHomeEdge(posterior, period), advantage},
                            period >= 0 ? period : averageSeason);
  FightMatchup matchup{{}, verdictsOn(fight, posterior)};
  for (const Outcome outcome : outcomes) {
    std::vector<double> draws = fight.chances(outcome);
    matchup.shares[outcome] = estimateFrom(draws);
  }
  matchup.homeIsBetter =
      static_cast<double>(std::ranges::count_if(advantage, [](double gap) { return gap > 0; })) /
      sizeOf(advantage);
  return matchup;
}

std::vector<PlayerShare> playerSharesOf(const Posterior& posterior) {
  std::vector<PlayerShare> shares(posterior.data().people.size());
  for (const Prediction& prediction : predictionsOf(posterior)) {
    for (const Outcome side : sides) {
      const int player = posterior.data().meetings[prediction.row].person(side);
      PlayerShare& own = shares[player];
      own = {player, own.fights + 1, own.raw + prediction.observed[side],
             own.estimated + prediction.predicted[side]};
    }
  }
  std::erase_if(shares, [](const PlayerShare& own) { return own.fights == 0; });
  for (PlayerShare& own : shares) {
    own.raw /= own.fights;
    own.estimated /= own.fights;
  }
  return shares;
}

}  // namespace rinkside
