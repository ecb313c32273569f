#pragma once

#include <QTimer>

#include "app/charts/views/view.h"
#include "app/document/job.h"

namespace rinkside {

// Builds a view's chart in the background, as often as its inputs change but no more often than
// leaves the sampler most of the processor.
class ChartFeed : public QObject {
  Q_OBJECT

 public:
  ChartFeed();

  // Does nothing if this is what was last asked for.
  void request(const View& view, Scene scene);
  void cancel();  // and forget the last request
  void stop();    // at the user's wish
  const Job& job() const { return job_; }

 signals:
  void outdated();  // the chart on show is of another model, view or option
  void built(const std::shared_ptr<const rinkside::Chart>& chart, bool sameSubject);
  void refused(const std::exception_ptr& why);
  void stopped();

 private:
  struct Request {
    View view;
    Scene scene;
    bool newWhatIf = false;
  };

  void buildLatest();

  std::optional<Request> latest_;
  bool waiting_ = false;
  std::shared_ptr<const Chart> earlier_;  // of the same subject
  QTimer rest_;
  Job job_;
};

}  // namespace rinkside
