#include "app/charts/views/parts.h"
#include "app/text/fit_words.h"
#include "app/text/model_words.h"
#include "engine/inference/game_odds.h"
#include "engine/results/fight_replay.h"

namespace rinkside {
namespace {

// The same model with no results to learn from.
Posterior priorDraws(const Scene& scene) {
  const FitPointer prior = *scene.memo->get(Whole<Prior>(), {scene.fit->model}, [&] {
    return priorFor(scene.fit->model, scene.fit->settings.chains.seed, scene.stop);
  });
  if (!prior->convergence.mixed())
    throw InputError(Tr::tr("The priors could not be sampled. %1").arg(verdictOn(*prior)));
  return {scene.fit->model, prior->draws.thinned(400), prior->settings.chains.seed, 0, scene.stop};
}

Chart voteSpread(const Posterior& posterior, const QString& source) {
  if (posterior.data().rowsWithResults().empty()) throw InputError(Tr::tr("No fight has any votes."));
  const auto [observed, replayed] = spreadOfVotes(posterior);
  Panel panel{.x = {Tr::tr("Share of the votes that the leading outcome took"), Scale::Percent},
              .y = {Tr::tr("Share of fights"), Scale::Percent, 0}};
  std::vector<Table::Row> rows;
  for (int bin = 0; bin < sizeOf(observed); ++bin) {
    const double from = (VoteSpread::firstTenth + bin) / 10.0;
    const QString tip =
        Tr::tr("%1\nPredicted: %2\nObserved: %3")
            .arg(rangeText({from, from + 0.1}, Format::Percent, 0),
                 estimateText(replayed[bin], Format::Percent, 1), percentText(observed[bin], 1));
    panel.boxes.push_back(bar(from, from + 0.1, observed[bin], tip, Ink::Faint));
    panel.dots.push_back(intervalDot(replayed[bin], from + 0.05, true, tip));
    rows.push_back(
        {from, observed[bin], replayed[bin].mean, replayed[bin].outer.low, replayed[bin].outer.high});
  }
  return {
      .title = Tr::tr("How one-sided are the votes?"),
      .subtitle = Tr::tr("Real fights, and the same fights simulated from %1").arg(source),
      .caption =
          Tr::tr(
              "One outcome took 90% of the votes or more in %1 of real fights, and in %2 of simulated ones.")
              .arg(percentText(observed.back(), 1), estimateText(replayed.back(), Format::Percent, 1)),
      .legend = {{Tr::tr("Observed"), Ink::Faint, Key::Patch},
                 {Tr::tr("Simulated, with 50% and 95% intervals")}},
      .panels = {panel},
      .table = Table::of({{"leading_share_from", Tr::tr("Leading share from"), Format::Percent},
                          {"observed", Tr::tr("Observed"), Format::Percent, 1},
                          {"predicted", Tr::tr("Predicted"), Format::Percent, 1},
                          {"predicted_low", Tr::tr("95% from"), Format::Percent, 1},
                          {"predicted_high", Tr::tr("95% to"), Format::Percent, 1}},
                         rows)};
}

Chart scoreShares(const std::vector<ScoreCheck::Share>& shares, const char* key, const QString& title,
                  const QString& source) {
  Panel panel{.x = openEndedAxis(title, sizeOf(shares)), .y = {Tr::tr("Share"), Scale::Percent, 0}};
  std::vector<Table::Row> rows;
  int worst = 0;
  for (int value = 0; value < sizeOf(shares); ++value) {
    const auto [observed, predicted] = shares[value];
    const QString tip =
        Tr::tr("%1\nPredicted: %2\nObserved: %3")
            .arg(panel.x.ticks[value].label, percentText(predicted, 1), percentText(observed, 1));
    panel.boxes.push_back(bar(value - 0.4, value + 0.4, observed, tip, Ink::Faint));
    panel.dots.push_back({.at = {1.0 * value, predicted}, .tip = tip});
    rows.push_back({value, observed, predicted});
    if (std::abs(observed - predicted) > std::abs(shares[worst].observed - shares[worst].predicted))
      worst = value;
  }
  return {.subtitle = Tr::tr("Real games, and the same games simulated from %1").arg(source),
          .caption = Tr::tr("The largest gap is at %1: %2 observed, %3 predicted.")
                         .arg(panel.x.ticks[worst].label, percentText(shares[worst].observed, 1),
                              percentText(shares[worst].predicted, 1)),
          .legend = {{Tr::tr("Observed"), Ink::Faint, Key::Patch}, {Tr::tr("Predicted")}},
          .panels = {panel},
          .table = Table::of({{key, title, Format::Count},
                              {"observed", Tr::tr("Observed"), Format::Percent, 1},
                              {"predicted", Tr::tr("Predicted"), Format::Percent, 1}},
                             rows)};
}

std::shared_ptr<const ScoreCheck> scoreCheck(const Scene& scene) {
  return scene.memo->get(Whole<ScoreCheck>(), {scene.fit}, [&] { return checkScores(scene.posterior(200)); });
}

Chart margins(const Scene& scene) {
  Chart chart = scoreShares(scoreCheck(scene)->margins, "margin", Tr::tr("Margin after regulation"),
                            Tr::tr("the posterior"));
  chart.title = Tr::tr("Does the model get the margins right?");
  return chart;
}

Chart goals(const ScoreCheck& check, const QString& source) {
  Chart chart = scoreShares(check.goals, "goals", Tr::tr("One team's goals in regulation"), source);
  chart.title = Tr::tr("How many goals does a team score?");
  return chart;
}

}  // namespace

Views predictiveViews(DataKind kind) {
  View prior{
      .id = "prior-predictive", .page = Page::Residuals, .title = Tr::tr("Prior predictive"), .slow = true};
  if (kind == DataKind::Fights) {
    prior.build = [](const Scene& scene) {
      return voteSpread(priorDraws(scene), Tr::tr("the priors alone"));
    };
    return {{"vote-spread", Page::Residuals, Tr::tr("Spread of votes"),
             [](const Scene& scene) { return voteSpread(scene.posterior(400), Tr::tr("the posterior")); }},
            prior};
  }
  prior.build = [](const Scene& scene) {
    return goals(checkScores(priorDraws(scene)), Tr::tr("the priors alone"));
  };
  return {{"predicted-margins", Page::Residuals, Tr::tr("Margins"), margins},
          {"predicted-goals", Page::Residuals, Tr::tr("Goals"),
           [](const Scene& scene) { return goals(*scoreCheck(scene), Tr::tr("the posterior")); }},
          prior};
}

}  // namespace rinkside
