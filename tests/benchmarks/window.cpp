#include <QtWidgets>

#include "app/project/samples.h"
#include "app/text/model_words.h"
#include "app/ui/pages/chart_view.h"
#include "tests/benchmarks/results.h"
#include "tests/support/driver.h"

namespace rinkside::test {
namespace {

// The longest time for which the event loop did not turn.
class StallProbe {
 public:
  StallProbe() {
    timer_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer_, &QTimer::timeout, [this] { worst_ = std::max(worst_, clock_.restart()); });
    timer_.start(1);
    clock_.start();
  }

  double worst() const { return static_cast<double>(std::max(worst_, clock_.elapsed())); }

 private:
  QTimer timer_;
  QElapsedTimer clock_;
  qint64 worst_ = 0;
};

double residentMegabytes() {
  return readFile("/proc/self/statm").bytes.split(' ').at(1).toDouble() * 4096 / (1 << 20);
}

class WindowRound {
 public:
  WindowRound(const Inputs& inputs, QString scratch, Results& results)
      : inputs_(inputs), scratch_(std::move(scratch)), results_(results) {}

  void run() {
    time("start-up", [&] { user_.emplace(); });
    open({inputs_.fights});
    timePresets();
    timeLive();
    timeViews();
    timeScrolling();
    timeFiles();
    if (everything()) timeComparison();
    open(inputs_.games);
    timePresets();
    timeViews();
    timeWhatIf();
    if (everything()) timeBacktest();
  }

 private:
  bool everything() const { return !inputs_.backtestFrom.isEmpty(); }
  Fitter& fitter() { return user_->document().fitter(); }

  void time(const QString& what, const std::function<void()>& action) {
    results_.time(inputs_.name, "window: " + what, action);
  }

  void probe(const QString& what, const std::function<void()>& action) {
    const StallProbe stalls;
    time(what, action);
    results_.add(inputs_.name, "window: " + what, stalls.worst(), "ms stall");
  }

  void timeStop(const QString& what, const std::function<bool()>& running) {
    Driver::waitUntil(what, running);
    const QDeadlineTimer underWay(250);
    Driver::waitUntil(what, [&] { return underWay.hasExpired(); });
    time("stop " + what, [&] {
      user_->trigger("stop-now");
      Driver::waitUntil("the stop", std::not_fn(running));
    });
  }

  void open(const QStringList& paths) {
    user_->document().undoStack().setClean();
    user_->showPage(Page::Skills);
    probe("open " + titleOf(paths), [&] {
      user_->window().files().open(paths);
      user_->waitForData(titleOf(paths));
    });
  }

  void timePresets() {
    const std::vector<Preset>& presets = presetsFor(user_->document().project().kind());
    for (const Preset& preset : presets) {
      const QString id = QString::fromStdString(preset.id);
      if (!everything() && (id == u"player" || id == u"full")) continue;
      probe("fit " + id, [&] {
        time("first chart of " + id, [&] {
          user_->find<QComboBox>("preset").setCurrentIndex(static_cast<int>(&preset - presets.data()));
          user_->waitForChart();
        });
        user_->waitForFinalChart();
      });
    }
  }

  void timeLive() {
    const FitPointer watched = fitter().fit();
    user_->click("sample");
    timeStop("a fit", [&] { return fitter().sampling(); });
    const double unwatched =
        everything() ? fitModel(watched->model, watched->settings)->seconds : watched->seconds;
    for (const char* view : {"players", "residuals", "replay", "traces"}) {
      if (!everything() && view != std::string_view("players")) continue;
      user_->showView(view);
      probe(QString("fit with %1 showing").arg(view), [&] {
        user_->click("sample");
        user_->waitForFinalChart();
      });
      if (everything())
        results_.add(inputs_.name, QString("window: cost of watching %1").arg(view),
                     100 * (fitter().fit()->seconds / unwatched - 1), "%");
    }
  }

  void timeViews() {
    for (const View& view : viewsFor(user_->document().project())) {
      if (view.slow || view.page == Page::Compare) continue;
      probe(QString("show %1").arg(view.id), [&] {
        user_->showView(view.id);
        user_->waitForFinalChart();
      });
    }
  }

  void timeScrolling() {
    user_->showView("players");
    user_->choose("rows", "Everyone");
    user_->waitForFinalChart();
    QScrollBar* bar = user_->find<ChartView>().verticalScrollBar();
    probe("scroll every player, in 60 steps", [&] {
      Driver::waitUntil("the end", [&] {
        bar->setValue(bar->value() + bar->maximum() / 60 + 1);
        return bar->value() == bar->maximum();
      });
    });
    user_->choose("rows", "Top and");
    user_->waitForFinalChart();
  }

  void timeFiles() {
    const auto write = [&](const QString& what, const QString& name) {
      QString path = scratch_ + '/' + inputs_.name + name;
      probe(what, [&] {
        user_->pickFile(path);
        Driver::waitUntil(what, [&] { return QFile::exists(path) && !user_->document().writes().busy(); });
      });
      return path;
    };
    user_->click("export");
    user_->acceptDialog();
    write("export a PNG", ".png");
    user_->trigger("report-pdf");
    user_->acceptDialog();
    write("export a report", ".pdf");
    user_->trigger("save-as");
    const QString project = write("save the project", ".rinkside");
    const FitPointer before = fitter().fit();
    probe("open the project", [&] {
      user_->drop(project);
      Driver::waitUntil("the project", [&] { return fitter().fit() && fitter().fit() != before; });
    });
  }

  void timeComparison() {
    user_->showView("ranking");
    timeStop("a comparison", [&] { return fitter().comparing().running(); });
    probe("compare seven presets", [&] {
      user_->click("compare-all");
      user_->waitForFinalChart();
    });
  }

  void timeWhatIf() {
    user_->showView("forecast");
    user_->waitForFinalChart();
    probe("open the what-if panel", [&] {
      user_->click("what-if");
      user_->waitForFinalChart();
    });
    probe("a what-if", [&] {
      user_->pin(0, false);
      user_->waitForChart();
    });
  }

  void timeBacktest() {
    user_->document().setView({{"from", inputs_.backtestFrom}});
    user_->showView("backtest");
    timeStop("a backtest", [&] { return user_->window().currentPage().feed().job().running(); });
    if (user_->chart()) return;  // it finished before it could be stopped
    probe("backtest", [&] {
      user_->click("remedy");
      user_->waitForFinalChart();
    });
  }

  const Inputs& inputs_;
  QString scratch_;
  Results& results_;
  std::optional<Driver> user_;
};

}  // namespace

void timeWindow(const Inputs& inputs, const QString& scratch, Results& results) {
  WindowRound(inputs, scratch, results).run();
}

void timeRefits(Results& results) {
  Driver user;
  user.choose("preset", "Player");
  for (int seed = 1; seed <= 120; ++seed) {
    user.document().edit("seed", [&](Project& project) { project.settings.chains.seed = seed; });
    user.waitForFinalChart();
    if (seed % 50 == 20)
      results.add("small", QString("memory after %1 refits").arg(seed), residentMegabytes(), "MB");
  }
}

}  // namespace rinkside::test
