#include "app/document/fitter.h"

#include "app/text/fit_words.h"
#include "app/text/model_words.h"

namespace rinkside {

using namespace std::chrono_literals;

Fitter::Fitter() {
  for (Job* job : {&sampling_, &comparing_}) {
    connect(job, &Job::changed, this, &Fitter::changed);
    connect(job, &Job::changed, this, &Fitter::compareNext, Qt::QueuedConnection);
  }
  connect(&comparing_, &Job::failed, this, [this](const QString& message) {
    scoring_ = false;
    queued_.clear();
    wanted_.held.reset();
    emit failed(message);
  });
}

void Fitter::reset(std::vector<ScoredFit> finished) {
  wanted_ = {};
  fit_.reset();
  problem_.clear();
  queued_.clear();
  kept_.reset(std::move(finished));
  sampling_.cancel();
  comparing_.cancel();
  emit changed();
}

void Fitter::want(const Wanted& wanted, bool sampleIfNew) {
  wanted_ = wanted;
  const auto isWanted = [&](const FitPointer& fit) {
    return fit && isFitOf(*fit, *wanted.data, wanted.spec, wanted.settings);
  };
  QMetaObject::invokeMethod(this, &Fitter::compareNext, Qt::QueuedConnection);
  if (isWanted(fit_)) return;

  problem_.clear();
  fit_ = kept_.use(isWanted);
  if (!fit_ && sampleIfNew) return sample();
  sampling_.cancel();
  emit changed();
}

void Fitter::sample() {
  if (!wanted_.data) return;
  fit_.reset();
  problem_.clear();
  const auto work = [this, wanted = wanted_](const Job::Run& run) {
    const auto show = [&](const FitPointer& fit) {
      run.post([this, fit] {
        fit_ = fit;
        if (!fit->provisional()) kept_.add(fit);
        emit changed();
      });
    };
    show(fitModel(modelToFit(wanted.data, wanted.spec, wanted.settings), wanted.settings, run.stop,
                  [&](const FitPointer& soFar) {
                    show(soFar);
                    keepPace(run.stop);
                  }));
  };
  sampling_.start({}, work, [this](const std::exception_ptr& error) {
    fit_.reset();
    problem_ = messageOf(error);
    emit changed();
  });
  comparing_.cancel();
}

void Fitter::stop() {
  scoring_ = false;
  queued_.clear();
  wanted_.held.reset();
  sampling_.requestStop();
  comparing_.cancel();
}

void Fitter::setPace(Pace pace) {
  pace_ = pace;
  emit changed();
}

void Fitter::keepPace(const std::stop_token& stop) const {
  const auto resumeAt = std::chrono::steady_clock::now() + 900ms;
  while (!stop.stop_requested() &&
         (pace_ == Pace::Paused || (pace_ == Pace::Slow && std::chrono::steady_clock::now() < resumeAt))) {
    std::this_thread::sleep_for(20ms);
  }
}

void Fitter::setScoring(bool on) {
  scoring_ = on;
  compareNext();
}

void Fitter::fitForComparison(std::vector<ModelSpec> specs, std::function<void()> onEach) {
  onComparisonFit_ = std::move(onEach);
  queued_ = std::move(specs);
  setScoring(true);
}

bool Fitter::beginIfNew(const ModelSpec& spec, const QString& activity,
                        const std::function<void()>& onFitted) {
  const Wanted next{wanted_.data, spec, wanted_.settings};
  if (finishedFitOf(finished(), *next.data, next.spec, next.settings)) return false;
  comparing_.start(activity, [this, next, onFitted](const Job::Run& run) {
    const FitPointer fit = fitModel(modelToFit(next.data, next.spec, next.settings), next.settings, run.stop,
                                    [&](const FitPointer& soFar) { run.progress()(soFar->shareDone); });
    if (fit->provisional()) return;
    run.post([this, fit, onFitted] {
      kept_.add(fit);
      if (onFitted) onFitted();
    });
  });
  return true;
}

// The quick scores of every model come before anyone's refits.
void Fitter::compareNext() {
  if (sampling_.running() || comparing_.running() || !wanted_.data) return;
  if (wanted_.held && fit_ && beginIfNew(*wanted_.held, tr("Fitting the held model"), {})) return;
  const std::vector<ScoredFit> field =
      scoring_ ? fitsToCompare(finished(), *wanted_.data) : std::vector<ScoredFit>();
  for (const ScoredFit& entry : field) {
    if (!entry.scores) return score(entry, HoldOut::OneRow);
  }
  while (!queued_.empty()) {
    if (beginIfNew(queued_.front(), tr("Fitting the models to compare (%1 to go)").arg(queued_.size()),
                   onComparisonFit_))
      return;
    queued_.erase(queued_.begin());
  }
  const HoldOut holdOut = holdOutFor(field);
  for (const ScoredFit& entry : field) {
    if (entry.scores->by(holdOut) == nullptr) return score(entry, holdOut);
  }
}

void Fitter::score(const ScoredFit& entry, HoldOut holdOut) {
  QString activity = tr("Scoring %1");
  if (entry.scores)
    activity = holdOut == HoldOut::TenFolds ? tr("Refitting %1 in ten folds")
                                            : tr("PSIS failed for %1; refitting without its rows");
  comparing_.start(activity.arg(modelName(*entry.fit->model)), [this, entry, holdOut](const Job::Run& run) {
    const auto scores = std::make_shared<const HeldOutScores>(
        entry.scores ? withRefits(*entry.scores, holdOut, *entry.fit, run.stop, run.progress())
                     : psisScores(*entry.fit, run.stop));
    run.post([this, fit = entry.fit, scores] { kept_.setScores(*fit, scores); });
  });
}

}  // namespace rinkside
