#include "engine/analysis/skills.h"

#include <cmath>
#include <numeric>

#include "engine/math/random.h"

namespace rinkside {
namespace {

void addTo(std::vector<double>& values, std::span<const double> more) {
  std::ranges::transform(values, more, values.begin(), std::plus());
}

// The total of `unseen` exchangeable values, given the total of `seen` others.
std::vector<double> unseenTotal(const Posterior& posterior, const Effect& effect, const Terms& seen,
                                int unseen, int stream) {
  std::vector<double> totals = posterior.of(seen);
  const std::vector<double> sigmas = posterior.draws.column(effect.sigmaColumn);
  const std::vector<double> rhos = posterior.draws.column(effect.rhoColumn);
  Random random(posterior.seed, Stream::Unseen, stream);
  for (size_t draw = 0; draw < totals.size(); ++draw) {
    const double rho = rhos[draw];
    const double pull = rho / (1 + (sizeOf(seen) - 1) * rho);
    const double variance = square(sigmas[draw]) * (1 - rho) * unseen * (1 + unseen * pull);
    totals[draw] = unseen * pull * totals[draw] + std::sqrt(std::max(0.0, variance)) * random.normal();
  }
  return totals;
}

}  // namespace

std::vector<double> effectDraws(const Posterior& posterior, const std::string& name, int level, int period) {
  const Effect* effect = posterior.model->effect(name);
  if (effect == nullptr) return std::vector<double>(posterior.draws.total());
  Terms seen;
  for (int own = 0; own < effect->periods; ++own) effect->addTerm(level, own, 1, seen);
  if (!effect->varies()) return posterior.of(seen);
  if (period >= 0 && effect->column(level, period) != noColumn)
    return posterior.draws.column(effect->column(level, period));

  if (period == pooledSeasons) {
    std::vector<double> pooled(posterior.draws.total());
    for (int own = 0; own < effect->periods; ++own) {
      const std::vector<double> values = effectDraws(posterior, name, level, own);
      for (size_t draw = own; draw < pooled.size(); draw += effect->periods) pooled[draw] = values[draw];
    }
    return pooled;
  }
  const int stream = (effect->sigmaColumn * 7919 + level) * 64 + period + 1;
  const bool exchangeable = effect->rhoColumn != noColumn;
  if (period >= 0 && exchangeable) return unseenTotal(posterior, *effect, seen, 1, stream);

  std::vector<double> career = posterior.of(seen);
  const int unseen = exchangeable ? effect->periods - sizeOf(seen) : 0;
  if (unseen > 0) addTo(career, unseenTotal(posterior, *effect, seen, unseen, stream));
  for (double& value : career) value /= std::max(1, sizeOf(seen) + unseen);
  return career;
}

std::vector<double> playerSkill(const Posterior& posterior, int player, int period) {
  std::vector<double> skill = effectDraws(posterior, "player_skill", player, period);
  if (!posterior.model->traits.empty()) addTo(skill, posterior.of(posterior.model->traits[player]));
  return skill;
}

ImaginedFight::ImaginedFight(const Posterior& posterior, std::span<const double> advantage, int season) {
  const FightTerms terms = posterior.model->termsOf(Fight{{.season = season}});
  edges = posterior.of(terms.edge);
  halfGaps = posterior.of(terms.halfGap);
  addTo(edges, advantage);
}

std::vector<double> ImaginedFight::chances(Outcome outcome) const {
  std::vector<double> result(edges.size());
  chancesOf(outcome, {edges, halfGaps}, result);
  return result;
}

std::vector<double> teamWinChance(const Posterior& posterior, int team, int period, Outcome side) {
  std::vector<double> advantage = effectDraws(posterior, "team_skill", team, period);
  if (side == Home) addTo(advantage, effectDraws(posterior, "team_home", team, period));
  for (double& value : advantage) value = side == Home ? value : -value;
  return ImaginedFight(posterior, advantage).chances(side);
}

std::vector<double> homeAdvantage(const Posterior& posterior, int season) {
  const ImaginedFight even(posterior, {}, season);
  std::vector<double> gap = even.chances(Home);
  std::ranges::transform(gap, even.chances(Away), gap.begin(), std::minus());
  return gap;
}

std::vector<Estimate> estimatesOf(const Posterior& posterior, int count,
                                  const std::function<std::vector<double>(int)>& drawsOf) {
  std::vector<Estimate> estimates(count);
  posterior.inRanges(count, [&](int first, int last) {
    for (int index = first; index < last; ++index) {
      std::vector<double> draws = drawsOf(index);
      estimates[index] = estimateFrom(draws);
    }
  });
  return estimates;
}

std::vector<std::vector<double>> rankChances(const Posterior& posterior, std::span<const int> players,
                                             int period, int places) {
  std::vector<std::vector<double>> skills(players.size());
  posterior.inRanges(sizeOf(players), [&](int first, int last) {
    for (int index = first; index < last; ++index)
      skills[index] = playerSkill(posterior, players[index], period);
  });
  places = std::min(places, sizeOf(players));
  std::vector<std::vector<double>> chances(players.size(), std::vector<double>(places));
  std::vector<std::pair<double, int>> order(players.size());
  for (int draw = 0; draw < posterior.draws.total(); ++draw) {
    for (int index = 0; index < sizeOf(order); ++index) order[index] = {-skills[index][draw], index};
    std::partial_sort(order.begin(), order.begin() + places, order.end());
    for (int place = 0; place < places; ++place)
      chances[order[place].second][place] += 1.0 / posterior.draws.total();
  }
  return chances;
}

}  // namespace rinkside
