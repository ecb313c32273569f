#pragma once

#include "app/charts/chart.h"
#include "app/project/project.h"
#include "engine/results/memo.h"

namespace rinkside {

// Everything that a chart may be drawn from. It is a snapshot, safe to use on any thread.
struct Scene {
  const DataSet& data() const { return *prepared->forModel; }
  const Model& model() const { return *fit->model; }
  Posterior posterior(int mostDraws = 2000) const { return posteriorOf(*fit, mostDraws, stop); }

  Scene runningOn(std::stop_token token, Progress report) const {
    Scene scene = *this;
    scene.stop = std::move(token);
    scene.progress = std::move(report);
    return scene;
  }

  QString text(const char* option) const { return options.value(QLatin1String(option)).toString(); }
  int number(const char* option) const { return options.value(QLatin1String(option)).toInt(); }
  bool flag(const char* option) const { return options.value(QLatin1String(option)).toBool(); }

  Project project;
  std::shared_ptr<const PreparedData> prepared;
  FitPointer fit{};               // may be null, or still running
  std::vector<ScoredFit> fits{};  // every finished one, of any rows
  std::shared_ptr<Memo> memo = std::make_shared<Memo>();
  QVariantMap options{};
  bool awaitsModels = false;  // more fits are on their way
  bool rough = false;         // a quick look is wanted, before the real thing
  QStringList heldRows{};     // while draws arrive, rows keep this order
  std::stop_token stop{};
  Progress progress{};
  std::function<void(Chart)> preview{};  // for a slow view to show what it has so far, from any thread
};

}  // namespace rinkside
