#include "app/document/job.h"

#include <QCoreApplication>

#include "app/text/fit_words.h"
#include "engine/model/posterior.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#if defined(Q_OS_LINUX) && defined(__GLIBC__)
#include <malloc.h>

// Otherwise each new thread may get a heap of its own, and memory creeps up from fit to fit.
[[maybe_unused]] static const int heapsAreShared = mallopt(M_ARENA_MAX, 2);
#endif

namespace rinkside {
namespace {

// With a sampler on every core, the window would otherwise wait its turn. Only on Linux does each thread have
// a priority of its own, which the threads that it starts inherit.
void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
  constexpr int niceness = 5;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
#endif
}

}  // namespace

std::function<void(double)> Job::Run::progress() const {
  return [run = *this](double share) {
    run.post([&job = run.job, share] {
      job.shareDone_ = std::max(job.shareDone_, share);
      emit job.changed();
    });
  };
}

Job::~Job() {
  for (Thread& entry : threads_) entry.thread.request_stop();
  for (Thread& entry : threads_) entry.thread.join();
}

void Job::start(const QString& activity, Work work, ErrorHandler onError) {
  requestStop();
  activity_ = activity;
  shareDone_ = -1;
  Thread& entry = threads_.emplace_back(Thread{++number_});
  entry.thread = std::jthread([this, &entry, work = std::move(work),
                               onError = std::move(onError)](const std::stop_token& stop) mutable {
    giveWayToTheWindow();
    std::exception_ptr error;
    try {
      work({*this, entry.number, stop});
    } catch (const Stopped&) {
      // Whoever asked for the stop knows already.
    } catch (const std::exception&) {
      error = std::current_exception();
    }
    work = nullptr;  // freeing a large fit is slow, and must not hold up the join
    {
      const std::scoped_lock lock(mutex_);
      entry.ended = true;
    }
    post(entry.number, [this, error = std::move(error), onError = std::move(onError)] {
      setRunning(false);
      if (error && onError) onError(error);
      if (error && !onError) emit failed(messageOf(error));
    });
  });
  setRunning(true);
}

void Job::requestStop() {
  if (!threads_.empty()) threads_.back().thread.request_stop();
}

void Job::cancel() {
  requestStop();
  ++number_;
  if (running_) setRunning(false);
}

void Job::setRunning(bool running) {
  running_ = running;
  emit changed();
}

void Job::post(int number, std::function<void()> action) {
  const std::scoped_lock lock(mutex_);
  mailbox_.emplace_back(number, std::move(action));
  QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

// One letter for each event, so that an action may open a dialog and run its own event loop.
void Job::customEvent(QEvent* /*event*/) {
  std::unique_lock lock(mutex_);
  const auto [number, action] = std::move(mailbox_.front());
  mailbox_.erase(mailbox_.begin());
  std::list<Thread> ended;
  if (const auto found = std::ranges::find_if(threads_, &Thread::ended); found != threads_.end())
    ended.splice(ended.end(), threads_, found);
  lock.unlock();
  ended.clear();
  if (number == number_) action();
}

}  // namespace rinkside
