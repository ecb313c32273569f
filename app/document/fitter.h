#pragma once

#include <atomic>

#include "app/document/job.h"
#include "app/document/kept_fits.h"
#include "app/project/project.h"

namespace rinkside {

enum class Pace { Full, Slow, Paused };

// Runs fits in the background, remembers finished ones, and scores them for comparison.
class Fitter : public QObject {
  Q_OBJECT

 public:
  struct Wanted {
    DataPointer data;
    ModelSpec spec;
    FitSettings settings;
    std::optional<ModelSpec> held{};  // fitted afterwards, if it has not been
  };

  Fitter();

  void reset(std::vector<ScoredFit> finished);
  // Switches to a remembered fit if there is one, and otherwise samples if told to.
  void want(const Wanted& wanted, bool sampleIfNew);
  void sample();
  void stop();

  // Of what is wanted: null if it has not begun, or could not.
  const FitPointer& fit() const { return fit_; }
  const QString& problem() const { return problem_; }
  bool sampling() const { return sampling_.running(); }
  const std::vector<ScoredFit>& finished() const { return kept_.all(); }
  KeptFits& kept() { return kept_; }

  // While on, finished fits of the wanted rows are scored whenever no fit is running.
  void setScoring(bool on);
  // `onEach` is called for every fit that had to be made.
  void fitForComparison(std::vector<ModelSpec> specs, std::function<void()> onEach = {});
  const Job& comparing() const { return comparing_; }
  bool awaitsModels() const { return sampling() || !queued_.empty(); }

  Pace pace() const { return pace_; }
  void setPace(Pace pace);

 signals:
  void changed();
  void failed(const QString& message);

 private:
  void keepPace(const std::stop_token& stop) const;
  bool beginIfNew(const ModelSpec& spec, const QString& activity, const std::function<void()>& onFitted);
  void compareNext();
  void score(const ScoredFit& entry, HoldOut holdOut);

  Wanted wanted_;
  FitPointer fit_;
  QString problem_;
  KeptFits kept_;
  std::vector<ModelSpec> queued_;
  std::function<void()> onComparisonFit_;
  bool scoring_ = false;
  std::atomic<Pace> pace_ = Pace::Full;
  Job sampling_;
  Job comparing_;
};

}  // namespace rinkside
