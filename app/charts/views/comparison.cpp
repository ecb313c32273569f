#include "engine/inference/comparison.h"

#include "app/charts/views/parts.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

// The latest fit of each model, among those of the rows on show.
struct Field {
  explicit Field(const Scene& scene) {
    models = fitsToCompare(scene.fits, scene.data());
    holdOut = holdOutFor(models);
    waiting = static_cast<int>(std::erase_if(models, [](const ScoredFit& entry) { return !entry.scores; }));
    for (const ScoredFit& entry : scene.fits)
      ofOtherRows += sameResults(*entry.fit->model->data, scene.data()) ? 0 : 1;
    if (models.empty())
      throw InputError(waiting > 0 ? Tr::tr("Scoring the fitted models…")
                                   : Tr::tr("Each model joins this page once it has been fitted."));
    if (models.front().scores->rows.empty()) throw InputError(Tr::tr("No fight has any votes."));
  }

  std::vector<ScoredFit> models;
  HoldOut holdOut = HoldOut::OneRow;
  int ofOtherRows = 0;
  int waiting = 0;
};

QString methodOf(const RowScores* scores, HoldOut holdOut) {
  if (scores == nullptr) return Tr::tr("Refits to come");
  if (scores->refits == 0) return QStringLiteral("PSIS-LOO");
  const QString method =
      (holdOut == HoldOut::TenFolds ? Tr::tr("%1-fold refits") : Tr::tr("PSIS + refits (%1)"))
          .arg(scores->refits);
  return scores->failedRefits == 0
             ? method
             : Tr::tr("%1, %2 not converged").arg(method, countText(scores->failedRefits));
}

double badShare(const HeldOutScores& scores) {
  return 1.0 * scores.badRows / sizeOf(scores.rows);
}

// The preset's id if it is one, as the command line names it.
QString idOf(const Model& model) {
  for (const Preset& preset : presetsFor(model.data->kind)) {
    if (applicable({preset.components}, *model.data) == model.spec) return toText(preset.id);
  }
  return modelName(model);
}

std::vector<Column> tableColumns() {
  const auto number = [](const char* key, const QString& title, int decimals, const QString& tip) {
    return Column{key, title, Format::Number, decimals, tip};
  };
  return {
      {"model", Tr::tr("Model")},
      number("elpd", Tr::tr("elpd"), 0,
             Tr::tr("The sum of the log probabilities given to rows that were left out of the fit. Higher is "
                    "better.")),
      number("se", Tr::tr("SE"), 0, Tr::tr("Its standard error.")),
      number("elpd_diff", Tr::tr("Behind best"), 0,
             Tr::tr("The difference in elpd from the best model. Within two standard errors, it is a tie.")),
      number("dse", Tr::tr("SE"), 0, Tr::tr("Its standard error.")),
      {"weight", Tr::tr("Weight"), Format::Percent, 0,
       Tr::tr("The model's share in the mixture that predicts best (stacking).")},
      {"method", Tr::tr("Method"), Format::Text, 0,
       Tr::tr("Rows for which PSIS fails are scored by refitting the model without them.")},
      number("psis_elpd", Tr::tr("Plain PSIS"), 0,
             Tr::tr("elpd by PSIS-LOO alone, as the fights study reports it. A ! marks it as unreliable.")),
      number("psis_p_loo", QStringLiteral("p_loo"), 1,
             Tr::tr("The effective number of parameters, by PSIS-LOO.")),
      {"bad_k_share", Tr::tr("Bad k"), Format::Percent, 1,
       Tr::tr("The share of rows whose Pareto k is too high for PSIS to be trusted.")},
      number("share_log_loss", Tr::tr("Share loss"), 4,
             Tr::tr("Log loss of the held-out vote shares. Lower is better."))};
}

QString verdictOf(const Field& field, const std::vector<int>& ranked, const std::vector<RankedModel>& ranks) {
  const auto nameAt = [&](int place) { return modelName(*field.models[ranked[place]].fit->model); };
  QStringList sentences;
  const bool complete = ranks.size() == field.models.size();
  if (complete && ranks.size() == 1) sentences << Tr::tr("Fit another model to compare it with this one.");
  if (complete && ranks.size() > 1) {
    const WithError lead{-ranks[1].behindBest.value, ranks[1].behindBest.error};
    sentences << (lead.negligible() ? Tr::tr("%1 and %2 are tied: the gap of %3 is within its noise.")
                                    : Tr::tr("%1 predicts best, ahead of %2 by %3."))
                     .arg(nameAt(0), nameAt(1), marginText(lead, Format::Number, lead.error < 10 ? 1 : 0));
  }
  if (!complete) sentences << Tr::tr("The models will be ranked once all have been fitted and scored.");
  if (field.holdOut == HoldOut::TenFolds && field.models.size() > 1)
    sentences << Tr::tr("PSIS fails widely for at least one model, so all are scored on the same folds.");
  for (int place = 0; place < sizeOf(ranked); ++place) {
    if (field.models[ranked[place]].scores->by(field.holdOut)->failedRefits > 0)
      sentences << Tr::tr("The score of %1 is not to be trusted: some of its refits did not converge.")
                       .arg(nameAt(place));
  }
  if (complete && ranks.size() > 1)
    sentences << Tr::tr(
        "Weight is a model's share in the blend of them all that predicts best (stacking). It is not the "
        "chance of being right: a near copy of the best gets none, and a weak model that errs differently "
        "may get some.");
  if (field.ofOtherRows > 0)
    sentences << Tr::tr("Fits of other rows are not shown (%1).").arg(countText(field.ofOtherRows));
  return sentences.join(u' ');
}

Chart ranking(const Scene& scene) {
  const Field field(scene);
  const bool fights = scene.data().kind == DataKind::Fights;
  const bool plain = scene.text("estimate") == u"psis";
  const auto scoresOf = [&](int index) {
    const HeldOutScores& all = *field.models[index].scores;
    return plain ? &all.psis : all.by(field.holdOut);
  };
  // Weak models are the quickest to score, so a ranking of those that are ready would put one first.
  bool complete = field.waiting == 0 && !scene.awaitsModels;
  for (int index = 0; index < sizeOf(field.models); ++index)
    complete = complete && scoresOf(index) != nullptr;
  std::vector<int> order;
  std::vector<int> unranked;
  std::vector<std::span<const double>> scores;
  for (int index = 0; index < sizeOf(field.models); ++index) {
    const RowScores* own = complete ? scoresOf(index) : nullptr;
    (own == nullptr ? unranked : order).push_back(index);
    if (own != nullptr) scores.emplace_back(own->elpd);
  }
  const std::vector<RankedModel> ranks = complete ? rankModels(scores) : std::vector<RankedModel>();
  std::vector<int> ranked;
  for (const RankedModel& rank : ranks) ranked.push_back(order[rank.model]);

  const std::vector<Column> all = tableColumns();
  Chart chart{.title = plain ? Tr::tr("Plain PSIS-LOO, as published") : Tr::tr("Which model predicts best?"),
              .subtitle = Tr::tr("Held-out log score (elpd) behind the best model, ±2 standard errors. A ! "
                                 "marks a PSIS figure that is unreliable."),
              .provisional = !complete};
  const std::vector<int> shown =
      plain ? std::vector{1, 3, 5, 8, 9}
            : (fights ? std::vector{1, 3, 5, 6, 7, 10} : std::vector{1, 3, 5, 6, 8, 9});
  for (const int column : shown) chart.columns.push_back(all[column]);
  Panel panel{.x = {Tr::tr("elpd behind the best")}, .rules = {{Qt::Vertical, 0}}};
  std::vector<Table::Row> rows;
  const auto addRow = [&](const QString& name, const Table::Row& cells, bool doubtful) {
    Row& row = chart.rows.emplace_back(Row{name});
    for (const int column : shown) {
      row.cells << formatted(cells.value(column), all[column].format, all[column].decimals);
      if (column == 3 && cells[4].toDouble() > 0)
        row.cells.back() = marginText({cells[3].toDouble(), cells[4].toDouble()}, Format::Number,
                                      cells[4].toDouble() < 10 ? 1 : 0);
      if (doubtful && column == (plain ? 1 : 7)) row.cells.back().prepend(u"! ");
    }
    rows.push_back(cells);
  };
  order = ranked;
  order.insert(order.end(), unranked.begin(), unranked.end());
  for (int place = 0; place < sizeOf(order); ++place) {
    const auto& [fit, own] = field.models[order[place]];
    Table::Row cells{idOf(*fit->model),
                     {},
                     {},
                     {},
                     {},
                     {},
                     methodOf(scoresOf(order[place]), field.holdOut),
                     sum(own->psis.elpd),
                     own->psisEffectiveParameters,
                     badShare(*own),
                     {}};
    QString name = modelName(*fit->model);
    if (place < sizeOf(ranks)) {
      const auto& [unused, elpd, behind, weight] = ranks[place];
      std::ranges::copy(std::array{elpd.value, elpd.error, behind.value, behind.error, weight},
                        cells.begin() + 1);
      if (fights && !plain)
        cells[10] = shareLogLoss(heldOutPredictions(*scoresOf(order[place]), scene.data()));
      if (place > 0 && behind.negligible()) name = Tr::tr("%1 (tie)").arg(name);
      panel.dots.push_back(
          {.at = {behind.value, 1.0 * place},
           .ink = plain && own->badRows > 0 ? Ink::Orange : Ink::Blue,
           .outer = Interval{behind.value - 2 * behind.error, behind.value + 2 * behind.error},
           .tip = Tr::tr("%1: %2").arg(name, marginText(behind, Format::Number, 1))});
    }
    addRow(fit->convergence.converged() ? name : Tr::tr("%1 (not converged)").arg(name), cells,
           own->badRows > 0);
  }
  if (fights && !plain) {
    chart.rows.back().ruledBelow = true;
    Table::Row cells(sizeOf(all));
    cells.front() = QStringLiteral("league-average");
    cells.back() = shareLogLoss(leagueAveragePredictions(scene.data()));
    addRow(Tr::tr("League average"), cells, false);
  }
  chart.caption = plain ? Tr::tr(
                              "This is how the fights study ranks models. Where it is marked as unreliable, "
                              "use the held-out estimate instead.")
                        : verdictOf(field, ranked, ranks);
  if (fights && !plain)
    chart.subtitle +=
        u' ' + Tr::tr("Share loss is the log loss of the held-out vote shares; lower is better.");
  chart.panels = {panel};
  chart.table = Table::of(all, std::move(rows));
  return chart;
}

Controls estimateControls(const Scene& /*scene*/) {
  return {{"estimate",
           Tr::tr("Estimate"),
           Control::List,
           {{QStringLiteral("best"), Tr::tr("Held out, with refits")},
            {QStringLiteral("psis"), Tr::tr("Plain PSIS, as published")}}}};
}

Chart paretoK(const Scene& scene) {
  constexpr int bins = 30;
  constexpr double width = 0.1;
  const Field field(scene);
  Chart chart{
      .title = Tr::tr("Can PSIS be trusted?"),
      .subtitle = Tr::tr(
          "Rows by their Pareto k. Past the line, leaving the row out cannot be imitated without a refit."),
      .panelsAcross = field.models.size() > 6 ? 4 : 3};
  std::vector<Table::Row> rows;
  QStringList parts;
  for (const auto& [fit, scores] : field.models) {
    Panel& panel = chart.panels.emplace_back(Panel{.title = modelName(*fit->model),
                                                   .x = {QStringLiteral("k")},
                                                   .y = {.scale = Scale::Percent, .include = 0},
                                                   .rules = {{Qt::Vertical, scores->kLimit}}});
    std::array<double, bins> shares{};
    for (const double k : scores->paretoK)
      shares[static_cast<int>(std::clamp((k + 0.5) / width, 0.0, bins - 1.0))] +=
          1.0 / sizeOf(scores->paretoK);
    for (int bin = 0; bin < bins; ++bin) {
      const Interval ks{bin * width - 0.5, (bin + 1) * width - 0.5};
      panel.boxes.push_back(
          bar(ks.low, ks.high, shares[bin],
              Tr::tr("%1: %2").arg(rangeText(ks, Format::Number, 1), percentText(shares[bin], 1)),
              ks.high > scores->kLimit + 0.05 ? Ink::Orange : Ink::Blue));
      rows.push_back({panel.title, ks.low, shares[bin]});
    }
    parts << QStringLiteral("%1 %2").arg(panel.title, percentText(badShare(*scores), 1));
  }
  chart.caption = Tr::tr("Rows past the line: %1. The last bar holds every larger k.").arg(parts.join(u"; "));
  chart.table = Table::of({{"model", Tr::tr("Model")},
                           {"k_from", QStringLiteral("k"), Format::Number, 1},
                           {"share", Tr::tr("Share"), Format::Percent, 1}},
                          std::move(rows));
  return chart;
}

}  // namespace

Views comparisonViews() {
  return {{.id = "ranking",
           .page = Page::Compare,
           .title = Tr::tr("Models ranked"),
           .build = ranking,
           .controls = estimateControls,
           .usesFit = false},
          {.id = "pareto-k",
           .page = Page::Compare,
           .title = Tr::tr("Pareto k"),
           .build = paretoK,
           .usesFit = false}};
}

}  // namespace rinkside
