#include "app/text/fit_words.h"

#include <cmath>

#include "app/text/model_words.h"
#include "app/text/words.h"
#include "engine/model/invention.h"
#include "engine/results/outlook.h"

namespace rinkside {
namespace {

QString shortTrajectories(const Fit& fit) {
  const Convergence& ends = fit.convergence;
  if (!ends.endsKnown) return {};
  if (ends.irreversible == 0) return Tr::tr("; every trajectory completed");
  return Tr::tr("; of %1 trajectories, %2 dropped as irreversible")
      .arg(countText(fit.draws.total()), countText(ends.irreversible));
}

QString adviceOn(const Fit& fit) {
  const Model& model = *fit.model;
  if (fit.settings.draws > 0 && !fit.convergence.mixed() && fit.convergence.divergences == 0)
    return Tr::tr("Take more draws, or sample until converged.");
  constexpr double farFromStandard = 3;
  for (const Prior& prior : priorsOf(model.data->kind, model.spec)) {
    if (model.spec.centres.contains(prior.id))
      return Tr::tr("The prior on “%1” has been moved, and may fight the data: widen it or move it back.")
          .arg(parameterTitle(prior.id));
    const double ratio =
        model.spec.priors.contains(prior.id) ? model.spec.priors.at(prior.id) / prior.scale : 1;
    if (ratio < 1 / farFromStandard)
      return Tr::
          tr("The prior on “%1” is much narrower than the standard one, and may fight the data: widen it.")
              .arg(parameterTitle(prior.id));
    if (ratio > farFromStandard)
      return Tr::tr(
                 "The prior on “%1” is much wider than the standard one, and the data may be too few to make "
                 "up for it: narrow it.")
          .arg(parameterTitle(prior.id));
  }
  return Tr::tr("Try more seasons, fewer components or narrower priors.");
}

}  // namespace

QString verdictOn(const Fit& fit) {
  if (fit.stage == FitStage::WarmingUp) return Tr::tr("Warming up…");
  if (fit.stage == FitStage::Sampling)
    return Tr::tr("Sampling: %1 draws so far…").arg(countText(fit.draws.total()));
  if (fit.stage == FitStage::Stopped) {
    return fit.draws.total() == 0 ? Tr::tr("Stopped before any draws were made.")
                                  : Tr::tr("Stopped after %1 draws. The charts are provisional.")
                                        .arg(countText(fit.draws.total()));
  }
  const Convergence& worst = fit.convergence;
  const QString rhat = numberText(std::ceil(1000 * worst.maxRhat) / 1000, 3);
  const QString ess = countText(static_cast<qint64>(worst.minEss()));
  if (worst.converged())
    return Tr::tr("Converged: R-hat ≤ %1, %2 effective draws or more, no divergences").arg(rhat, ess) +
           shortTrajectories(fit);

  const auto nameOf = [&](int parameter) { return parameterTitle(fit.model->parameters[parameter]); };
  QStringList faults;
  if (!(worst.maxRhat <= worst.standard.rhat))
    faults << Tr::tr("R-hat is %1 for “%2”").arg(rhat, nameOf(worst.worstRhat));
  if (worst.minEss() < worst.standard.essBulk)
    faults << Tr::tr("only %1 effective draws for “%2”").arg(ess, nameOf(worst.worstEss));
  if (worst.divergences > 0) faults << Tr::tr("divergences: %1").arg(countText(worst.divergences));
  if (worst.divergences == fit.draws.total())
    faults = QStringList{Tr::tr("the chains never left their starting points")};
  return Tr::tr("Not converged: %1. %2").arg(faults.join(u"; ") + shortTrajectories(fit), adviceOn(fit));
}

QString messageOf(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::bad_alloc&) {
    return Tr::tr("There is not enough memory. Choose fewer seasons, chains or draws.");
  } catch (const ImpossibleTruth&) {
    return Tr::tr(
        "These cutpoints are too close together for their spread: they keep coming out in the wrong order.");
  } catch (const TooLargeToSimulate&) {
    return Tr::tr("This season has too many teams or games to simulate.");
  } catch (const TooEntangled&) {
    return Tr::tr(
        "Thousands of skills are tied too tightly to one another to be sampled in reasonable time. Choose "
        "fewer seasons or, for votes, tick Luck, which loosens the ties.");
  } catch (const NoStart&) {
    return Tr::tr(
        "Sampling could not start: the model gives these data no probability at any starting point. Check "
        "the scores, and reset any prior that you have changed.");
  } catch (const std::exception& other) {
    return QString::fromUtf8(other.what());
  }
}

}  // namespace rinkside
