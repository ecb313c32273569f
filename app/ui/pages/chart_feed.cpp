#include "app/ui/pages/chart_feed.h"

#include <QElapsedTimer>

namespace rinkside {
namespace {

constexpr int leastRestMs = 250;
constexpr int restPerBuild = 8;

bool sameFits(const std::vector<ScoredFit>& a, const std::vector<ScoredFit>& b) {
  return std::ranges::is_permutation(a, b);
}

}  // namespace

ChartFeed::ChartFeed() {
  rest_.setSingleShot(true);
  connect(&rest_, &QTimer::timeout, this, [this] {
    if (waiting_) buildLatest();
  });
}

void ChartFeed::request(const View& view, Scene scene) {
  if (!view.usesFit) scene.fit.reset();
  if (view.slow) scene.fits.clear();
  // These change as a student types or a chart is kept, and no chart shows them.
  scene.project.lessons.clear();
  scene.project.keptCharts.clear();
  const auto modelOf = [](const Scene& own) { return own.fit ? own.fit->model : nullptr; };
  const bool sameSubject = latest_ && latest_->view.id == std::string_view(view.id) &&
                           latest_->scene.prepared == scene.prepared &&
                           modelOf(latest_->scene) == modelOf(scene) &&
                           latest_->scene.options == scene.options && latest_->scene.project == scene.project;
  if (sameSubject && latest_->scene.fit == scene.fit &&
      (view.usesFit || latest_->scene.awaitsModels == scene.awaitsModels) &&
      sameFits(latest_->scene.fits, scene.fits))
    return;

  const bool moreDraws = sameSubject && scene.fit && scene.fit->running();
  const bool newWhatIf = latest_ && latest_->scene.project.whatIf != scene.project.whatIf;
  latest_ = {view, std::move(scene), newWhatIf};
  if (!sameSubject) {
    earlier_.reset();
    emit outdated();
  }
  waiting_ = true;
  if (!moreDraws || (!job_.running() && !rest_.isActive())) buildLatest();
}

void ChartFeed::buildLatest() {
  waiting_ = false;
  rest_.stop();
  const auto work = [this, request = *latest_, earlier = earlier_](const Job::Run& run) {
    QElapsedTimer clock;
    clock.start();
    Scene scene = request.scene.runningOn(run.stop, run.progress());
    scene.preview = [&](Chart soFar) {
      run.post([this, chart = std::make_shared<const Chart>(std::move(soFar))] { emit built(chart, true); });
    };
    // A click on a what-if is answered at once, from fewer seasons.
    if (request.newWhatIf && request.view.page == Page::Standings && request.view.usesFit &&
        !request.view.slow) {
      Scene rough = scene;
      rough.rough = true;
      scene.preview(buildChart(request.view, rough));
    }
    const auto chart = std::make_shared<const Chart>(
        buildChart(request.view, scene, earlier && earlier->provisional ? earlier.get() : nullptr));
    run.post([this, chart, took = static_cast<int>(clock.elapsed())] {
      rest_.start(std::max(leastRestMs, restPerBuild * took));
      emit built(chart, std::exchange(earlier_, chart) != nullptr);
    });
  };
  // Residuals of a finished fit may need refits, whose progress should show.
  const bool live = !latest_->scene.fit || latest_->scene.fit->running();
  job_.start(latest_->view.slow || (!live && latest_->view.page == Page::Residuals) ? latest_->view.title
                                                                                    : QString(),
             work, [this](const std::exception_ptr& error) { emit refused(error); });
}

void ChartFeed::cancel() {
  latest_.reset();
  waiting_ = false;
  job_.cancel();
}

void ChartFeed::stop() {
  if (!job_.running() || (latest_->scene.fit && latest_->scene.fit->running())) return;
  waiting_ = false;
  job_.cancel();
  emit stopped();
}

}  // namespace rinkside
