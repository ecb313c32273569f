#include "engine/analysis/comparison.h"

#include "app/charts/views/parts.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

// The latest fit of each model, among those of the rows on show.
struct Field {
  explicit Field(const Scene& scene) {
    for (const ScoredFit& entry : scene.fits) {
      const Model& model = *entry.fit->model;
      if (!sameResults(*model.data, scene.data())) {
        ++ofOtherRows;
      } else if (!entry.scores) {
        ++waiting;
      } else {
        std::erase_if(models,
                      [&](const ScoredFit& earlier) { return earlier.fit->model->spec == model.spec; });
        models.push_back(entry);
      }
    }
    if (models.empty())
      throw InputError(waiting > 0 ? Tr::tr("Scoring the fitted models…")
                                   : Tr::tr("Each model joins this page once it has been fitted."));
    if (models.front().scores->rows.empty()) throw InputError(Tr::tr("No fight has any votes."));
  }

  std::vector<ScoredFit> models;
  int ofOtherRows = 0;
  int waiting = 0;
};

QString methodOf(const HeldOutScores& scores) {
  if (scores.unreliable()) return Tr::tr("PSIS failed");
  if (scores.refits == 0) return QStringLiteral("PSIS-LOO");
  return (scores.refittedRows == sizeOf(scores.rows) ? Tr::tr("%1-fold refits")
                                                     : Tr::tr("PSIS + refits (%1)"))
      .arg(scores.refits);
}

QString withError(const WithError& figure, int decimals) {
  return QStringLiteral("%1 ± %2").arg(numberText(figure.value, decimals),
                                       numberText(figure.error, decimals));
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
                     .arg(nameAt(0), nameAt(1), withError(lead, lead.error < 10 ? 1 : 0));
  }
  if (!complete)
    sentences << Tr::tr("Models for which PSIS has failed are not ranked until they have been refitted.");
  if (field.ofOtherRows > 0)
    sentences << Tr::tr("Fits of other rows are not shown (%1).").arg(countText(field.ofOtherRows));
  return sentences.join(u' ');
}

Chart ranking(const Scene& scene) {
  const Field field(scene);
  const bool fights = scene.data().kind == DataKind::Fights;
  const bool plain = scene.text("estimate") == u"psis";
  std::vector<int> order;
  std::vector<int> unranked;
  std::vector<std::span<const double>> scores;
  for (int index = 0; index < sizeOf(field.models); ++index) {
    const HeldOutScores& own = *field.models[index].scores;
    (own.unreliable() && !plain ? unranked : order).push_back(index);
    if (plain || !own.unreliable()) scores.emplace_back(plain ? own.psisElpd : own.elpd);
  }
  const std::vector<RankedModel> ranks = rankModels(scores);
  std::vector<int> ranked;
  for (const RankedModel& rank : ranks) ranked.push_back(order[rank.model]);

  const std::vector<Column> all = tableColumns();
  Chart chart{.title = plain ? Tr::tr("Plain PSIS-LOO, as published") : Tr::tr("Which model predicts best?"),
              .subtitle = Tr::tr("Held-out log score (elpd) behind the best model, ±2 standard errors. A ! "
                                 "marks a PSIS figure that is unreliable."),
              .provisional = !unranked.empty() || field.waiting > 0};
  const std::vector<int> shown = plain
                                     ? std::vector{1, 5, 8, 9}
                                     : (fights ? std::vector{1, 5, 6, 7, 9, 10} : std::vector{1, 5, 6, 8, 9});
  for (const int column : shown) chart.columns.push_back(all[column]);
  Panel panel{.x = {Tr::tr("elpd behind the best")}, .rules = {{Qt::Vertical, 0}}};
  std::vector<Table::Row> rows;
  const auto addRow = [&](const QString& name, const Table::Row& cells, bool doubtful) {
    Row& row = chart.rows.emplace_back(Row{name});
    for (const int column : shown) {
      row.cells << formatted(cells.value(column), all[column].format, all[column].decimals);
      if (column == 1 && cells[1].isValid())
        row.cells.back() = withError({cells[1].toDouble(), cells[2].toDouble()}, 0);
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
                     plain ? QStringLiteral("PSIS-LOO") : methodOf(*own),
                     sum(own->psisElpd),
                     own->psisEffectiveParameters,
                     badShare(*own),
                     {}};
    QString name = modelName(*fit->model);
    if (place < sizeOf(ranks)) {
      const auto& [unused, elpd, behind, weight] = ranks[place];
      std::ranges::copy(std::array{elpd.value, elpd.error, behind.value, behind.error, weight},
                        cells.begin() + 1);
      if (fights && !plain) cells[10] = shareLogLoss(heldOutPredictions(*own, scene.data()));
      if (place > 0 && behind.negligible()) name = Tr::tr("%1 (tie)").arg(name);
      panel.dots.push_back(
          {.at = {behind.value, 1.0 * place},
           .ink = plain && own->badRows > 0 ? Ink::Orange : Ink::Blue,
           .outer = Interval{behind.value - 2 * behind.error, behind.value + 2 * behind.error},
           .tip = Tr::tr("%1: %2").arg(name, withError(behind, 1))});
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
                              "use the trustworthy estimate instead.")
                        : verdictOf(field, ranked, ranks);
  chart.panels = {panel};
  chart.table = Table::of(all, std::move(rows));
  return chart;
}

Controls estimateControls(const Scene& /*scene*/) {
  return {{"estimate",
           Tr::tr("Estimate"),
           Control::List,
           {{QStringLiteral("best"), Tr::tr("Trustworthy")},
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
