#include "engine/results/fight_replay.h"

#include "engine/math/random.h"
#include "engine/model/families/votes.h"

namespace rinkside {
namespace {

// For each fight, `classify` of its votes in each of `replays` replays, which cycle through the draws.
template <class Classify>
std::vector<std::vector<std::uint8_t>> replay(const Posterior& posterior, std::span<const Fight> fights,
                                              int replays, const Classify& classify) {
  std::vector<std::vector<std::uint8_t>> results(fights.size(), std::vector<std::uint8_t>(replays));
  const int draws = posterior.draws.total();
  posterior.inRanges(sizeOf(fights), [&](int first, int last) {
    FightPredictor predict(posterior);
    Random random(posterior.seed, Stream::Replay, first);

    for (int row = first; row < last; ++row) {
      const FightDraws own = predict(fights[row]);

      for (int index = 0; index < replays; ++index) {
        const int draw = static_cast<int>(static_cast<std::int64_t>(index) * draws / replays);
        results[row][index] = classify(drawVotes(fights[row].totalVotes(), own, draw, random));
      }
    }
  });
  return results;
}

std::vector<Fight> votedFights(const DataSet& data, std::optional<int> season) {
  return data.fights().where([&](const Fight& fight) {
    return fight.totalVotes() > 0 && season.value_or(fight.season) == fight.season;
  });
}

}  // namespace

std::vector<ReplayedTeam> replayFights(const Posterior& posterior, int season) {
  const std::vector<Fight> fights = votedFights(posterior.data(), season);
  const int replays = posterior.draws.total();
  const auto results = replay(posterior, fights, replays, [](const Votes& votes) { return resultOf(votes); });

  std::map<int, std::pair<ReplayedTeam, std::vector<int>>> byTeam;
  for (int row = 0; row < sizeOf(fights); ++row) {
    for (const auto& [team, side] :
         {std::pair(fights[row].awayTeam, Away), std::pair(fights[row].homeTeam, Home)}) {
      if (team == nobody) continue;
      auto& [own, wins] = byTeam[team];
      own.team = team;
      ++own.fights;
      own.actualWins += resultOf(fights[row].votes) == side ? 1 : 0;
      wins.resize(replays);
      for (int index = 0; index < replays; ++index) wins[index] += results[row][index] == side ? 1 : 0;
    }
  }
  std::vector<ReplayedTeam> teams;
  for (auto& [team, entry] : byTeam) {
    auto& [own, wins] = entry;
    own.wins.resize(own.fights + 1);
    for (const int count : wins) own.wins[count] += 1.0 / replays;
    teams.push_back(std::move(own));
  }
  return teams;
}

VoteSpread spreadOfVotes(const Posterior& posterior) {
  const auto binOf = [](const Votes& votes) {
    const auto tenth =
        static_cast<int>(10.0 * std::ranges::max(votes) / (votes[Away] + votes[Draw] + votes[Home]));
    return std::min(tenth, 9) - VoteSpread::firstTenth;
  };
  const std::vector<Fight> fights = votedFights(posterior.data(), std::nullopt);
  const int replays = std::min(posterior.draws.total() / 4 + 1, 200);
  const auto results = replay(posterior, fights, replays, binOf);

  VoteSpread spread{std::vector<double>(10 - VoteSpread::firstTenth), {}};
  std::vector<std::vector<double>> shares(spread.observed.size(), std::vector<double>(replays));
  for (int row = 0; row < sizeOf(fights); ++row) {
    spread.observed[binOf(fights[row].votes)] += 1.0 / sizeOf(fights);
    for (int index = 0; index < replays; ++index) shares[results[row][index]][index] += 1.0 / sizeOf(fights);
  }
  for (std::vector<double>& own : shares) spread.replayed.push_back(estimateFrom(own));
  return spread;
}

}  // namespace rinkside
