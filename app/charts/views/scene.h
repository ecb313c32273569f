#pragma once

#include <deque>
#include <mutex>

#include "app/io/project.h"

namespace rinkside {

// Keeps the last few slow results, for as long as what they were worked out from exists.
class Memo {
 public:
  using Sources = std::vector<std::shared_ptr<const void>>;

  template <class Compute>
  auto get(const QString& key, const Sources& sources, const Compute& compute) {
    using Value = decltype(compute());
    if (const auto known = find(key, sources)) return std::static_pointer_cast<const Value>(known);
    auto value = std::make_shared<const Value>(compute());
    keep(key, sources, value);
    return value;
  }

 private:
  struct Entry {
    QString key;
    std::vector<std::weak_ptr<const void>> sources;
    std::shared_ptr<const void> value;
  };

  std::shared_ptr<const void> find(const QString& key, const Sources& sources);
  void keep(const QString& key, const Sources& sources, std::shared_ptr<const void> value);

  std::mutex mutex_;
  std::deque<Entry> entries_;
};

// Everything that a chart may be drawn from. It is a snapshot, safe to use on any thread.
struct Scene {
  const DataSet& data() const { return *prepared->forModel; }
  const Model& model() const { return *fit->model; }
  Posterior posterior(int mostDraws = 2000) const { return Posterior::of(*fit, mostDraws, stop); }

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
  QStringList heldRows{};  // while draws arrive, rows keep this order
  std::stop_token stop{};
  Progress progress{};
};

}  // namespace rinkside
