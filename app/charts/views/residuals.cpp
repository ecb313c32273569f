#include "engine/inference/residuals.h"

#include "app/charts/views/parts.h"

namespace rinkside {
namespace {

// A multinomial model counts every vote.
bool countsFightsOnce(const ModelSpec& spec) {
  return spec.has("luck") || spec.has("overdispersion");
}

using Predictions = std::shared_ptr<const std::vector<Prediction>>;

Predictions predictionsFor(const Scene& scene, const FitPointer& fit) {
  Predictions predictions = scene.memo->get(Whole<Prediction>(), {fit}, [&] {
    return predictionsOf(posteriorOf(*fit, fit->running() ? 200 : 2000, scene.stop));
  });
  if (predictions->empty()) throw InputError(Tr::tr("No fight has any votes."));
  return predictions;
}

std::shared_ptr<const HeldOutChances> heldOutFor(const Scene& scene, const FitPointer& fit) {
  if (scene.data().rowsWithResults().empty()) throw InputError(Tr::tr("No fight has any votes."));
  const auto known = std::ranges::find(scene.fits, fit, &ScoredFit::fit);
  const std::shared_ptr<const HeldOutScores> scores = known == scene.fits.end() ? nullptr : known->scores;
  return scene.memo->get(Whole<HeldOutChances>(), scores ? Memo::Sources{fit, scores} : Memo::Sources{fit},
                         [&] { return heldOutChances(*fit, scores.get(), scene.stop, scene.progress); });
}

class ResidualChart {
 public:
  ResidualChart(const Scene& scene, bool bySeason)
      : scene_(scene),
        bySeason_(bySeason),
        studyBands_(scene.text("bands") == u"study"),
        heldOut_(scene.text("predictions") == u"held-out") {}

  Chart build() {
    const DataKind kind = scene_.data().kind;
    chart_ = {
        .title = bySeason_ ? Tr::tr("Does the model miss in some seasons?")
                           : Tr::tr("Are the model's probabilities right?"),
        .subtitle =
            heldOut_
                ? Tr::tr("Observed share minus predicted, with each row held out by PSIS or refitting. If "
                         "the model is right, about 95% of bins fall inside the band.")
                : Tr::tr("Observed share minus fitted probability, in bins. Most should fall inside the "
                         "band, though a model with many parameters tilts them by fitting each row's luck."),
        .sharedY = true};
    for (const Outcome outcome : outcomes) {
      chart_.panels.push_back(
          {.title = outcomeTitle(kind, outcome),
           .x = bySeason_ ? seasonAxis() : Axis{Tr::tr("Predicted probability"), Scale::Percent},
           .y = {outcome == Away ? Tr::tr("Residual, in percentage points") : QString(), Scale::Points},
           .rules = {{Qt::Horizontal, 0}}});
    }
    chart_.caption = add(scene_.fit);

    chart_.legend.push_back(
        {studyBands_ ? Tr::tr("The study's band, ±2√(p(1 − p)/n)") : Tr::tr("±2 standard errors"), Ink::Faint,
         Key::Patch});
    chart_.table = Table::of({{"model", Tr::tr("Model")},
                              {"outcome", Tr::tr("Outcome")},
                              {"season", Tr::tr("Season"), Format::Year},
                              {"rows", Tr::tr("Rows"), Format::Count},
                              {"predicted", Tr::tr("Predicted"), Format::Percent, 1},
                              {"observed", Tr::tr("Observed"), Format::Percent, 1},
                              {"residual", Tr::tr("Residual"), Format::SignedPoints, 1},
                              {"band", Tr::tr("Band"), Format::SignedPoints, 1}},
                             std::move(rows_));
    return std::move(chart_);
  }

 private:
  // Returns a sentence about the model.
  QString add(const FitPointer& fit) {
    const std::shared_ptr<const HeldOutChances> heldOut = heldOut_ ? heldOutFor(scene_, fit) : nullptr;
    const Predictions predictions =
        heldOut ? Predictions(heldOut, &heldOut->predictions) : predictionsFor(scene_, fit);
    if (heldOut && heldOut->failedRefits > 0)
      chart_.subtitle +=
          u' ' + Tr::tr("The score of %1 is not to be trusted: some of its refits did not converge.")
                     .arg(modelName(*fit->model));
    const QString name = chart_.legend.emplace_back(Key{modelName(*fit->model)}).text;
    int outside = 0;
    int total = 0;
    QStringList means;
    for (const Outcome outcome : outcomes) {
      Panel& panel = chart_.panels[outcome];
      const std::vector<ResidualBin> bins =
          bySeason_ ? binsBySeason(*predictions, outcome)
                    : binsByPrediction(*predictions, outcome, 50,
                                       heldOut_ ? leastHeldOutWidth(predictions->size()) : 0);
      panel.bands.push_back({Ink::Faint});
      for (const ResidualBin& bin : bins) {
        const int year = scene_.data().seasons[bin.season];
        const double at = bySeason_ ? year : bin.predicted;
        const double band = 2 * (studyBands_ ? bin.binaryError : bin.standardError);
        // A lone bin's band needs some width to be seen.
        const double reach = bins.size() > 1 ? 0 : (bySeason_ ? 0.5 : 0.02);
        for (const double edge : {at - reach, at + reach}) panel.bands[0].add(edge, {-band, band});
        panel.dots.push_back({.at = {at, bin.residual()},

                              .tip = Tr::tr("%1\nRows: %2\nPredicted: %3\nObserved: %4")
                                         .arg(name, countText(bin.rows), percentText(bin.predicted, 1),
                                              percentText(bin.observed, 1))});
        rows_.push_back({name, panel.title, bySeason_ ? year : QVariant(), bin.rows, bin.predicted,
                         bin.observed, bin.residual(), band});
        outside += std::abs(bin.residual()) > band ? 1 : 0;
      }
      total += sizeOf(bins);
      means << formatted(binOf(*predictions, outcome).residual(), Format::SignedPoints, 1);
    }
    return Tr::
        tr("%1: %2 of %3 bins fall outside their band. From left to right, the mean residuals are %4 points.")
            .arg(name, countText(outside), countText(total), QLocale().createSeparatedList(means));
  }

  const Scene& scene_;
  bool bySeason_;
  bool studyBands_;
  bool heldOut_;
  Chart chart_;
  std::vector<Table::Row> rows_;
};

Controls residualControls(const Scene& scene) {
  // The published fight models are shown as their study shows them.
  const bool asPublished = scene.data().kind == DataKind::Fights && !countsFightsOnce(scene.project.spec);
  Controls controls{
      {"predictions",
       {},
       Control::List,
       {{QStringLiteral("fitted"), Tr::tr("Fitted")}, {QStringLiteral("held-out"), Tr::tr("Held out")}},
       asPublished ? QStringLiteral("fitted") : QStringLiteral("held-out")}};
  if (scene.data().kind == DataKind::Fights) {
    controls.push_back({"bands",
                        Tr::tr("Bands"),
                        Control::List,
                        {{QStringLiteral("own"), Tr::tr("The bins' own")},
                         {QStringLiteral("study"), Tr::tr("The study's")}}});
  }
  return controls;
}

Controls shareControls(const Scene& scene) {
  Control split{"split", Tr::tr("Split after"), Control::List, {{{}, Tr::tr("No season")}}};
  for (const int year : std::span(scene.data().seasons).first(scene.data().seasons.size() - 1))
    split.choices.push_back({QString::number(year), seasonName(year)});
  if (split.choices.size() == 1) split.choices.clear();
  if (scene.data().kind != DataKind::Fights) return {split};
  // A multinomial model is fitted to every vote alike, so that is how it is judged at first.
  return {{"weights",
           {},
           Control::List,
           {{QStringLiteral("votes"), Tr::tr("Every vote counts once")},
            {QStringLiteral("fights"), Tr::tr("Every fight counts once")}},
           countsFightsOnce(scene.project.spec) ? QStringLiteral("fights") : QStringLiteral("votes")},
          split};
}

// All the rows, or those up to the chosen season and those after it.
std::vector<std::pair<QString, std::vector<Prediction>>> erasOf(const Scene& scene,
                                                                const std::vector<Prediction>& all) {
  if (scene.text("split").isEmpty()) return {{Tr::tr("All seasons"), all}};
  const int last = scene.number("split");
  std::vector<std::pair<QString, std::vector<Prediction>>> eras{
      {Tr::tr("Up to %1").arg(seasonName(last)), {}}, {Tr::tr("After %1").arg(seasonName(last)), {}}};
  for (const Prediction& own : all)
    eras[scene.data().seasons[scene.data().meetings[own.row].season] > last ? 1 : 0].second.push_back(own);
  std::erase_if(eras, [](const auto& era) { return era.second.empty(); });
  return eras;
}

Chart predictedShares(const Scene& scene) {
  const Predictions predictions = predictionsFor(scene, scene.fit);
  const DataSet& data = scene.data();
  const bool fights = data.kind == DataKind::Fights;
  const bool byVote = fights && scene.text("weights") == u"votes";
  const std::vector<Prediction> weighted = byVote ? weightedByVotes(*predictions, data) : *predictions;
  QString subtitle = Tr::tr("Bars and lines are predicted; diamonds are observed");
  if (fights)
    subtitle +=
        byVote ? Tr::tr(". In both, every vote counts once.") : Tr::tr(". In both, every fight counts once.");
  const Axis share{fights ? Tr::tr("Share of the votes") : Tr::tr("Share of games"), Scale::Percent, 0};
  Chart chart{.title = Tr::tr("Predicted against observed shares"), .subtitle = subtitle, .sharedY = true};
  const auto eras = erasOf(scene, weighted);
  for (const auto& [name, own] : eras) chart.panels.push_back({name, {}, share});
  Panel& bySeason = chart.panels.emplace_back(Panel{Tr::tr("By season"), seasonAxis(), share});
  if (eras.size() > 1) bySeason.rules.push_back({Qt::Vertical, scene.number("split") + 0.5});
  std::vector<Table::Row> rows;
  QStringList parts;
  for (const Outcome outcome : outcomes) {
    const QString title = outcomeTitle(data.kind, outcome);
    const auto mark = [&](const ResidualBin& bin, double at, const QVariant& year, Ink ink) {
      rows.push_back({title, year, bin.predicted, bin.observed});
      return Dot{.at = {at, bin.observed},
                 .ink = ink,
                 .shape = Shape::Diamond,
                 .tip = Tr::tr("%1\nPredicted: %2\nObserved: %3")
                            .arg(title, percentText(bin.predicted, 1), percentText(bin.observed, 1))};
    };
    const ResidualBin all = binOf(weighted, outcome);
    const double at = outcome;
    for (size_t era = 0; era < eras.size(); ++era) {
      Panel& panel = chart.panels[era];
      const ResidualBin bin = binOf(eras[era].second, outcome);
      panel.x.ticks.push_back({at, std::array{Tr::tr("Away"), fights ? Tr::tr("Draw") : Tr::tr("Level"),
                                              Tr::tr("Home")}[outcome]});
      panel.dots.push_back(mark(bin, at, eras.size() == 1 ? QVariant() : panel.title, Ink::Strong));
      panel.boxes.push_back(bar(at - 0.35, at + 0.35, bin.predicted, panel.dots.back().tip, inkOf(outcome)));
    }
    Line& line = bySeason.lines.emplace_back(Line{{}, inkOf(outcome)});
    const std::vector<ResidualBin> bins = binsBySeason(weighted, outcome);
    for (const ResidualBin& bin : bins) {
      const int year = data.seasons[bin.season];
      for (const double side : {-0.3, 0.3})
        line.points.append({year + (bins.size() == 1 ? side : 0), bin.predicted});
      bySeason.dots.push_back(mark(bin, year, year, inkOf(outcome)));
    }
    chart.legend.push_back({title, inkOf(outcome), Key::Patch});
    parts << Tr::tr("%1: %2 predicted, %3 observed.")
                 .arg(title, percentText(all.predicted, 1), percentText(all.observed, 1));
  }
  if (fights) parts << Tr::tr("These are shares of the votes, not of the fights won.");
  chart.caption = parts.join(u' ');
  chart.table = Table::of({{"outcome", Tr::tr("Outcome")},
                           {"season", Tr::tr("Season"), Format::Year},
                           {"predicted", Tr::tr("Predicted"), Format::Percent, 1},
                           {"observed", Tr::tr("Observed"), Format::Percent, 1}},
                          std::move(rows));
  return chart;
}

}  // namespace

Views residualViews() {
  return {
      {"residuals", Page::Residuals, Tr::tr("By predicted probability"),
       [](const Scene& scene) { return ResidualChart(scene, false).build(); }, residualControls},
      {"residuals-by-season", Page::Residuals, Tr::tr("By season"),
       [](const Scene& scene) { return ResidualChart(scene, true).build(); }, residualControls},
      {"shares", Page::Residuals, Tr::tr("Predicted and observed shares"), predictedShares, shareControls}};
}

}  // namespace rinkside
