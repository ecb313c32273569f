#include "engine/results/skills.h"

#include <cmath>
#include <numeric>

#include "engine/math/random.h"
#include "engine/results/fight_replay.h"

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

Terms traitsOf(const Model& model, int player, int period) {
  Terms terms;
  for (const ModelTerm& term : model.description->terms) {
    if (term.key == MeetingKey::HomePerson &&
        model.description->unknowns[term.unknown].structure == Structure::Fixed)
      model.addTermsOf(term, Fight{{.season = std::max(period, averageSeason), .homePerson = player}}, terms);
  }
  return terms;
}

namespace {

// All that a team adds to its own log rate of goals, or takes from its opponent's.
std::vector<double> strengthInGoals(const Posterior& posterior, bool scoring, int level, int period) {
  const Description& description = *posterior.model->description;
  std::vector<double> total(posterior.draws.total());
  for (const ModelTerm& term : description.terms) {
    const Unknown& unknown = description.unknowns[term.unknown];
    if (unknown.absorbedSign == 0 || term.key != MeetingKey::HomeTeam ||
        term.predictor != rateOf(scoring ? Home : Away))
      continue;
    const std::vector<double> part = effectDraws(posterior, unknown.name, level, period);
    for (size_t draw = 0; draw < total.size(); ++draw)
      total[draw] += (scoring ? term.sign : -term.sign) * part[draw];
  }
  return total;
}

}  // namespace

std::vector<double> wholeEffect(const Posterior& posterior, const std::string& effect, int level,
                                int period) {
  if (effect == "attack" || effect == "defence")
    return strengthInGoals(posterior, effect == "attack", level, period);
  std::vector<double> whole = effectDraws(posterior, effect, level, period);
  if (effect == "player_skill") addTo(whole, posterior.of(traitsOf(*posterior.model, level, period)));

  return whole;
}

CentredEffect::CentredEffect(const Posterior& posterior, std::string effect, int period)
    : posterior_(posterior), effect_(std::move(effect)), period_(period), mean_(posterior.draws.total()) {
  const Effect* own = posterior.model->effect(effect_);
  if (own == nullptr) return;
  std::vector<int> levels;
  for (int level = 0; level < own->levels(); ++level) {
    if (period < 0 || own->column(level, period) != noColumn) levels.push_back(level);
  }
  std::vector<std::vector<double>> sums(levels.size());  // each range's total is kept at its first level
  posterior.inRanges(sizeOf(levels), [&](int first, int last) {
    sums[first].resize(mean_.size());
    for (int index = first; index < last; ++index)
      addTo(sums[first], wholeEffect(posterior, effect_, levels[index], period));
  });
  for (const std::vector<double>& part : sums) addTo(mean_, part);
  for (double& value : mean_) value /= std::max(1, sizeOf(levels));
}

std::vector<double> CentredEffect::of(int level) const {
  std::vector<double> values = wholeEffect(posterior_, effect_, level, period_);
  std::ranges::transform(values, mean_, values.begin(), std::minus());
  return values;
}

Estimate estimateOf(const Fit& fit, int column) {
  std::vector<double> draws = fit.draws.column(column);
  return estimateFrom(draws);
}

bool dataAreSilentOn(const Parameter& parameter, const Fit& fit) {
  constexpr double nearlyAsWide = 0.8;
  if (!parameter.name.starts_with("rho_")) return false;
  const double priorSd = (1 + 1.0 / (sizeOf(fit.model->data->seasons) - 1)) / std::sqrt(12);
  return std::sqrt(varianceOf(fit.draws.column(parameter.column))) > nearlyAsWide * priorSd;
}

std::vector<double> meansOf(const std::vector<Estimate>& estimates) {
  std::vector<double> means(estimates.size());
  std::ranges::transform(estimates, means.begin(), &Estimate::mean);
  return means;
}

std::vector<Estimate> centredEstimates(const Posterior& posterior, const std::string& effect, int period,
                                       const std::function<bool(int)>& wanted) {
  const CentredEffect centred(posterior, effect, period);
  return estimatesOf(posterior, posterior.model->effect(effect)->levels(), [&](int level) {
    return !wanted || wanted(level) ? centred.of(level) : std::vector{0.0};
  });
}

Course courseOf(const Posterior& posterior, const std::string& name, int level) {
  constexpr int mostInField = 60;
  const Effect& effect = *posterior.model->effect(name);
  const bool centredAlready = posterior.model->description->unknown(name)->absorbedSign != 0;
  std::vector<CentredEffect> centred;
  for (int period = 0; period < effect.periods && !centredAlready; ++period)
    centred.emplace_back(posterior, name, period);
  const auto drawsOf = [&](int own, int period) {
    return centredAlready ? wholeEffect(posterior, name, own, period) : centred[period].of(own);
  };
  const auto periodsOf = [&](int own) {
    std::vector<int> periods;
    for (int period = 0; period < effect.periods; ++period) {
      if (effect.column(own, period) != noColumn) periods.push_back(period);
    }
    return periods;
  };

  Course course;
  for (const int period : periodsOf(level)) {
    std::vector<double> draws = drawsOf(level, period);
    course.own.emplace_back(period, estimateFrom(draws));
  }
  std::vector<std::pair<int, int>> longest;
  for (int other = 0; other < effect.levels(); ++other)
    longest.emplace_back(-sizeOf(periodsOf(other)), other);
  std::ranges::sort(longest);
  longest.resize(std::min(sizeOf(longest), mostInField));
  for (const auto& [unused, other] : longest) {
    course.field.push_back({other, {}});
    for (const int period : periodsOf(other))
      course.field.back().second.emplace_back(period, meanOf(drawsOf(other, period)));
  }
  return course;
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
      skills[index] = wholeEffect(posterior, "player_skill", players[index], period);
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
