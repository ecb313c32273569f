#include "app/document/fitter.h"

#include <numeric>

#include "app/io/model_words.h"
#include "engine/analysis/comparison.h"

namespace rinkside {
namespace {

using namespace std::chrono_literals;

constexpr double bytesForFinishedFits = 500e6;
constexpr size_t mostFinishedFits = 16;

double bytesOf(const ScoredFit& entry) {
  return 1.0 * sizeof(float) * entry.fit->draws.total() * entry.fit->model->latent.columns;
}

}  // namespace

Fitter::Fitter() {
  for (Job* job : {&sampling_, &comparing_}) {
    connect(job, &Job::changed, this, &Fitter::changed);
    connect(job, &Job::changed, this, &Fitter::compareNext, Qt::QueuedConnection);
  }
  connect(&comparing_, &Job::failed, this, [this](const QString& message) {
    scoring_ = false;
    queued_.clear();
    emit failed(message);
  });
}

void Fitter::reset(std::vector<ScoredFit> finished) {
  wanted_ = {};
  fit_.reset();
  problem_.clear();
  queued_.clear();
  finished_ = std::move(finished);
  sampling_.cancel();
  comparing_.cancel();
  emit changed();
}

void Fitter::want(const Wanted& wanted, bool sampleIfNew) {
  wanted_ = wanted;
  const auto isWanted = [&](const FitPointer& fit) {
    return fit && isFitOf(*fit, *wanted.data, wanted.spec, wanted.settings);
  };
  if (isWanted(fit_)) return;
  problem_.clear();
  fit_.reset();
  if (const auto known = std::ranges::find_if(finished_, isWanted, &ScoredFit::fit);
      known != finished_.end()) {
    fit_ = known->fit;
    std::rotate(known, known + 1, finished_.end());
  }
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
        if (!fit->provisional()) remember(fit);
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
    problem_ = Job::messageOf(error);
    emit changed();
  });
  comparing_.cancel();
}

void Fitter::stop() {
  scoring_ = false;
  queued_.clear();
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

void Fitter::remember(const FitPointer& fit) {
  ScoredFit entry{fit};
  std::erase_if(finished_, [&](const ScoredFit& earlier) {
    const bool same = isFitOf(*earlier.fit, *fit->model->data, fit->model->spec, fit->settings);
    if (same) entry.scores = earlier.scores;
    return same;
  });
  finished_.push_back(entry);
  const auto bytes = [&] {
    return std::transform_reduce(finished_.begin(), finished_.end(), 0.0, std::plus(), bytesOf);
  };
  while (finished_.size() > mostFinishedFits || (finished_.size() > 1 && bytes() > bytesForFinishedFits)) {
    // Fits of other rows go first, since they are not being compared.
    const auto stale = std::ranges::find_if(finished_, [&](const ScoredFit& old) {
      return !sameResults(*old.fit->model->data, *fit->model->data);
    });
    finished_.erase(stale == finished_.end() ? finished_.begin() : stale);
  }
}

void Fitter::setScoring(bool on) {
  scoring_ = on;
  compareNext();
}

void Fitter::fitForComparison(std::vector<ModelSpec> specs) {
  queued_ = std::move(specs);
  setScoring(true);
}

// The quick scores of every model come before anyone's refits.
void Fitter::compareNext() {
  if (sampling_.running() || comparing_.running() || !wanted_.data) return;
  const auto firstToScore = [&](bool refit) {
    return std::ranges::find_if(finished_, [&](const ScoredFit& entry) {
      return scoring_ && (refit ? entry.scores && entry.scores->unreliable() : !entry.scores) &&
             sameResults(*entry.fit->model->data, *wanted_.data);
    });
  };
  if (const auto entry = firstToScore(false); entry != finished_.end()) return score(*entry);
  while (!queued_.empty()) {
    const Wanted next{wanted_.data, queued_.front(), wanted_.settings};
    if (std::ranges::none_of(finished_, [&](const ScoredFit& entry) {
          return isFitOf(*entry.fit, *next.data, next.spec, next.settings);
        })) {
      return comparing_.start(tr("Fitting the models to compare (%1 to go)").arg(queued_.size()),
                              [this, next](const Job::Run& run) {
                                const FitPointer fit = fitModel(
                                    modelToFit(next.data, next.spec, next.settings), next.settings, run.stop,
                                    [&](const FitPointer& soFar) { run.progress()(soFar->shareDone); });
                                if (!fit->provisional()) run.post([this, fit] { remember(fit); });
                              });
    }
    queued_.erase(queued_.begin());
  }
  if (const auto entry = firstToScore(true); entry != finished_.end()) score(*entry);
}

void Fitter::score(const ScoredFit& entry) {
  const QString activity =
      entry.scores ? tr("PSIS failed for %1; refitting without its rows") : tr("Scoring %1");
  comparing_.start(activity.arg(modelName(*entry.fit->model)), [this, entry](const Job::Run& run) {
    const auto scores = std::make_shared<const HeldOutScores>(
        entry.scores ? repairScores(*entry.scores, *entry.fit, run.stop, run.progress())
                     : psisScores(*entry.fit, run.stop));
    run.post([this, fit = entry.fit, scores] {
      if (const auto found = std::ranges::find(finished_, fit, &ScoredFit::fit); found != finished_.end())
        found->scores = scores;
    });
  });
}

}  // namespace rinkside
