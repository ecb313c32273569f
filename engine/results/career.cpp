#include "engine/results/career.h"

#include <algorithm>
#include <map>

#include "engine/inference/comparison.h"
#include "engine/model/families/votes.h"
#include "engine/results/skills.h"

namespace rinkside {
namespace {

template <class Counts>
Counts asSeenFrom(Outcome side, Counts counts) {
  if (side == Away) std::ranges::reverse(counts);
  return counts;
}

// Every term of the edge that is this side's own player's.
Terms ownTerms(const Model& model, const Fight& fight, Outcome side) {
  Terms terms;
  for (const ModelTerm& term : model.description->terms) {
    if (term.key == personKey(side)) model.addTermsOf(term, fight, terms);
  }
  for (Term& term : terms) term.weight *= side == Home ? 1 : -1;
  return terms;
}

}  // namespace

Career careerOf(const Posterior& posterior, int player) {
  const Model& model = *posterior.model;
  std::vector<Fight> fights = posterior.data().fights().where(
      [&](const Fight& fight) { return fight.awayPerson == player || fight.homePerson == player; });
  std::ranges::stable_sort(fights, {}, [](const Fight& fight) { return std::pair(fight.season, fight.day); });
  std::vector<int> voted;
  for (const Fight& fight : fights) {
    if (fight.totalVotes() > 0) voted.push_back(fight.row);
  }
  const HeldOutScores scores = psisScores(posterior, voted);
  const CentredEffect league(posterior, "player_skill", wholeCareer);

  Career career;
  FightPredictor predict(posterior);
  size_t scored = 0;
  for (const Fight& fight : fights) {
    const Outcome side = fight.homePerson == player ? Home : Away;
    const bool hasVotes = fight.totalVotes() > 0;
    const bool byWeights = hasVotes && scores.paretoK[scored] <= scores.kLimit;
    std::vector<double> skill = differences(posterior.of(ownTerms(model, fight, side)), league.mean());
    const Career::Bout& bout = career.bouts.emplace_back(
        Career::Bout{fight.row, fight.person(opposite(side)), side, asSeenFrom(side, fight.votes),
                     asSeenFrom(side, byWeights ? scores.psis.chances[scored] : meanChances(predict(fight))),
                     byWeights || !hasVotes, estimateFrom(skill)});
    if (!hasVotes) continue;
    ++scored;
    ++career.record[resultOf(bout.votes)];
    career.share += sharesOf(bout.votes)[Home] / sizeOf(voted);
    career.expectedShare += bout.expected[Home] / sizeOf(voted);
  }
  return career;
}

}  // namespace rinkside
