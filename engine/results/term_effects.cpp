#include "engine/results/term_effects.h"

#include <cmath>

#include "engine/inference/game_odds.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/components.h"
#include "engine/model/families/votes.h"
#include "engine/model/kinds.h"

namespace rinkside {
namespace {

using MeasureDraws = std::array<std::vector<double>, 2>;

// The average of the meetings with results and a home side, less one term, whose value is then chosen.
class AverageMeeting {
 public:
  AverageMeeting(const ColumnTerm& term, const Posterior& posterior) : term_(term), posterior_(posterior) {
    const Model& model = *posterior.model;
    std::vector<int> rows = model.data->rowsWithResults();
    const auto isNeutral = [&](int row) { return Occasion(*model.data, row).neutral; };
    if (!std::ranges::all_of(rows, isNeutral)) std::erase_if(rows, isNeutral);
    std::map<Predictor, std::map<int, double>> weights;
    for (const ModelTerm& other : model.description->terms) {
      if (model.description->unknowns[other.unknown].name == term.id()) continue;
      Terms terms;
      for (const int row : rows) {
        terms.clear();
        model.addTermsOf(other, Occasion(*model.data, row), terms);
        for (const auto& [column, weight] : terms)
          weights[other.predictor][column] += 1.0 * weight / sizeOf(rows);
      }
    }
    for (const auto& [predictor, byColumn] : weights) {
      Terms terms;
      for (const auto& [column, weight] : byColumn) terms.push_back({column, static_cast<float>(weight)});
      averages_[predictor] = posterior.of(terms);
    }
  }

  // The term's value is a column of the draws times a weight.
  MeasureDraws with(const Term& value) const {
    return posterior_.data().kind == DataKind::Games ? ofGame(value) : ofFight(value);
  }

 private:
  std::vector<double> valuesOf(Predictor predictor, const Term& value) const {
    const Kind& kind = kindOf(posterior_.data().kind);
    Terms own;
    for (const auto& [entered, sign] : term_.use == ColumnTerm::Edge ? kind.edge : kind.pace) {
      if (entered == predictor) own.push_back({value.column, sign * value.weight});
    }
    std::vector<double> values = posterior_.of(own);
    if (averages_.contains(predictor))
      std::ranges::transform(values, averages_.at(predictor), values.begin(), std::plus());
    return values;
  }

  MeasureDraws ofFight(const Term& value) const {
    const std::vector<double> edges = valuesOf(Predictor::Edge, value);
    std::vector<double> halfGaps = valuesOf(Predictor::Pace, value);
    exponentiate(halfGaps);
    std::ranges::transform(halfGaps, valuesOf(Predictor::HalfGap, value), halfGaps.begin(),
                           std::multiplies());
    const FightPredictor predictor(posterior_);
    const auto chances = [&](Outcome outcome) {
      std::vector<double> draws(edges.size());
      chancesOf(outcome, predictor.with(edges, halfGaps), draws);
      return draws;
    };
    const std::vector<double> home = chances(Home);
    return {term_.use == ColumnTerm::Edge ? differences(home, chances(Away)) : chances(Draw), home};
  }

  MeasureDraws ofGame(const Term& value) const {
    const std::vector<double> away = valuesOf(Predictor::AwayRate, value);
    const std::vector<double> home = valuesOf(Predictor::HomeRate, value);
    const GamePredictor predictor(posterior_);
    const GameDraws scores = predictor.with(away, home);
    ResultPredictor predict(posterior_);
    const std::span<const ResultChances> chances = predict.given(scores, {});
    const bool edge = term_.use == ColumnTerm::Edge;
    MeasureDraws measures;
    for (size_t draw = 0; draw < away.size(); ++draw) {
      const auto [awayGoals, homeGoals] = expectedGoals(away[draw], home[draw], scores.shapeOf(draw));
      measures[0].push_back(edge ? homeGoals - awayGoals : homeGoals + awayGoals);
      measures[1].push_back(edge ? homeWinChance(chances[draw]) : pastRegulationChance(chances[draw]));
    }
    return measures;
  }

  const ColumnTerm& term_;
  const Posterior& posterior_;

  std::map<Predictor, std::vector<double>> averages_;
};

// Every value if there are few, and otherwise five that span the middle nine tenths.
std::vector<TermEffects::Setting> numberSettings(const TermValues& values, std::span<const int> rows) {
  std::vector<double> sorted;
  for (const int row : rows) sorted.push_back(values.x[row]);
  sortAscending(sorted);
  std::set<double> chosen(sorted.begin(), sorted.end());
  if (chosen.size() > 7) {
    chosen.clear();
    for (const double share : {0.05, 0.25, 0.5, 0.75, 0.95})
      chosen.insert(sorted[std::lround(share * (sizeOf(sorted) - 1))]);
    if (chosen.size() == 1) chosen.insert({sorted.front(), sorted.back()});
  }
  std::vector<TermEffects::Setting> settings;
  for (const double x : chosen) settings.push_back({.level = {}, .x = x});
  for (const double x : sorted)
    ++std::ranges::min_element(settings, {}, [&](const auto& setting) {
        return std::abs(setting.x - x);
      })->rows;
  return settings;
}

std::vector<TermEffects::Setting> levelSettings(const DataColumn& column, std::span<const int> rows) {
  std::vector<TermEffects::Setting> settings;
  for (const std::string& level : column.levels) settings.push_back({level});
  for (const int row : rows) {
    for (const Outcome side : column.ownSides()) {
      if (!std::isnan(column.at(row, side))) ++settings[static_cast<size_t>(column.at(row, side))].rows;
    }
  }
  return settings;
}

TermEffects::Measures estimatesFrom(MeasureDraws draws) {
  return {estimateFrom(draws[0]), estimateFrom(draws[1])};
}

}  // namespace

TermEffects effectsOf(const ColumnTerm& term, const Posterior& posterior) {
  const TermValues values(posterior.data(), term);
  const std::vector<int> rows = posterior.data().rowsWithResults();
  const Placement& placed = *posterior.model->placement(term.id());
  const AverageMeeting meeting(term, posterior);
  TermEffects effects;
  effects.settings = values.isText() ? levelSettings(values.column, rows) : numberSettings(values, rows);
  const auto drawsAt = [&](int setting) {
    if (values.isText()) return meeting.with({placed.sampled.columns[setting], 1});
    return meeting.with({placed.sampled.columns[0],
                         static_cast<float>((effects.settings[setting].x - values.centre) / values.scale)});
  };
  posterior.inRanges(sizeOf(effects.settings), [&](int first, int last) {
    for (int setting = first; setting < last; ++setting)
      effects.settings[setting].measures = estimatesFrom(drawsAt(setting));
  });

  effects.to = sizeOf(effects.settings) - 1;
  if (values.isText()) {
    const auto [lowest, highest] = std::ranges::minmax_element(
        effects.settings, {}, [](const auto& setting) { return setting.measures[0].mean; });
    effects.from = static_cast<int>(lowest - effects.settings.begin());
    effects.to = static_cast<int>(highest - effects.settings.begin());
  } else {
    std::vector<double> coefficient = posterior.draws.column(placed.reported.columns[0]);
    effects.perUnit = estimateFrom(coefficient);
  }
  const MeasureDraws from = drawsAt(effects.from);
  const MeasureDraws to = drawsAt(effects.to);
  effects.change = estimatesFrom({differences(to[0], from[0]), differences(to[1], from[1])});
  return effects;
}

ModelSpec specWithout(const std::string& term, const Model& model) {
  ModelSpec spec = model.spec;
  spec.components.erase(term);
  return applicable(spec, *model.data);
}

std::optional<WithError> heldOutGain(const std::string& term, const Model& model,
                                     std::span<const ScoredFit> fits) {
  const std::vector<ScoredFit> field = fitsToCompare(fits, *model.data);
  const auto scoresOf = [&](const ModelSpec& spec) -> const RowScores* {
    const auto found =
        std::ranges::find(field, spec, [](const ScoredFit& entry) { return entry.fit->model->spec; });
    if (found == field.end() || !found->scores || !sameInputs(*found->fit->model->data, *model.data, spec))
      return nullptr;
    return found->scores->by(holdOutFor(field));
  };
  const RowScores* with = scoresOf(model.spec);
  const RowScores* without = scoresOf(specWithout(term, model));
  if (with == nullptr || without == nullptr) return std::nullopt;
  return totalOf(differences(with->elpd, without->elpd));
}

}  // namespace rinkside
