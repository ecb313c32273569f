#include "app/ui/panels/status_bar.h"

#include <QProgressBar>
#include <QPushButton>

#include "app/charts/theme.h"
#include "app/text/fit_words.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "app/ui/panels/fit_check.h"
#include "app/ui/widgets.h"

namespace rinkside {

StatusBar::StatusBar(Document& document)
    : document_(document),
      light_(new QLabel(QStringLiteral(" ●"))),
      verdict_(named(plainLabel(), "verdict")),
      check_(new FitCheck(document)),
      activity_(named(plainLabel(), "activity")),
      progress_(named(new QProgressBar, "progress", tr("Progress"))),
      stop_(named(new QPushButton(tr("Stop")), "stop")) {
  setSizeGripEnabled(false);
  activity_->setWordWrap(false);
  progress_->setFixedSize(140, 10);
  progress_->setTextVisible(false);
  stop_->setToolTip(tr("Stop whatever is running, except saves and exports (Esc)"));
  setMinimumHeight(stop_->sizeHint().height() + 6);
  addPermanentWidget(light_);
  addPermanentWidget(verdict_, 1);
  addPermanentWidget(check_);
  connect(check_, &FitCheck::judged, this, &StatusBar::display);
  for (QWidget* widget : std::initializer_list<QWidget*>{activity_, progress_, stop_})
    addPermanentWidget(widget);

  newsTimer_.setSingleShot(true);
  connect(&newsTimer_, &QTimer::timeout, this, [this] { announce({}); });
  connect(stop_, &QPushButton::clicked, this, &StatusBar::stopRequested);
  connect(&document.fitter(), &Fitter::changed, this, &StatusBar::display);
  connect(&document, &Document::replaced, this, [this] { announce({}); });
  watch(document.fitter().comparing());
  watch(document.writes().job());
  connect(&document.writes(), &WriteQueue::written, this, &StatusBar::announce);
  connect(&document.fitter().kept(), &KeptFits::dropped, this, &StatusBar::announce);
  display();
}

void StatusBar::watch(const Job& job) {
  jobs_.push_back(&job);
  connect(&job, &Job::changed, this, &StatusBar::display);
  connect(&job, &QObject::destroyed, this, [this, gone = &job] { std::erase(jobs_, gone); });
}

void StatusBar::announce(const QString& news) {
  news_ = news;
  if (!news.isEmpty()) newsTimer_.start(12000);
  display();
}

void StatusBar::display() {
  const Fitter& fitter = document_.fitter();
  const FitPointer& fit = fitter.fit();
  QString text = fitter.sampling() ? tr("Warming up…") : tr("Not sampled");
  Ink ink = fitter.sampling() ? Ink::Sky : Ink::Faint;
  if (fit) text = verdictOn(*fit);
  if (fit && !fit->provisional()) {
    text = tr("%1 · %2 s · seed %3")
               .arg(text, numberText(fit->seconds, 1), QString::number(fit->settings.chains.seed));
    ink = fit->convergence.converged() && !check_->hasFailed() ? Ink::Green : Ink::Orange;
  }
  if (fitter.sampling() && fitter.pace() != Pace::Full)
    text += u' ' + (fitter.pace() == Pace::Paused ? tr("Paused.") : tr("In slow motion."));
  verdict_->setText(text);
  QPalette colours;
  colours.setColor(QPalette::WindowText, Theme().colour(ink));
  light_->setPalette(colours);

  const auto isBusy = [](const Job* job) { return job->running() && !job->activity().isEmpty(); };
  const auto busy = std::ranges::find_if(jobs_, isBusy);
  const double share = busy != jobs_.end() ? (*busy)->shareDone() : (fit ? fit->shareDone : 0);
  activity_->setText(busy != jobs_.end() ? (*busy)->activity() : news_);
  progress_->setRange(0, share < 0 ? 0 : 100);
  progress_->setValue(static_cast<int>(100 * share));
  progress_->setVisible(busy != jobs_.end() || fitter.sampling());
  stop_->setVisible(fitter.sampling() || std::ranges::any_of(jobs_, [&](const Job* job) {
                      return isBusy(job) && job != &document_.writes().job();
                    }));
}

}  // namespace rinkside
