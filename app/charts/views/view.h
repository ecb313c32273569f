#pragma once

#include "app/charts/chart.h"
#include "app/charts/views/scene.h"

namespace rinkside {

enum class Page { Overview, Skills, Residuals, Standings, Matchup, Compare, Sampler, Model };

struct Choice {
  QString value;
  QString text;

  bool operator==(const Choice&) const = default;
};

// One of a view's options. Views that use the same id share its value.
struct Control {
  enum Kind { List, Search, Number, Check, Date };

  const char* id = "";
  QString label;
  Kind kind = List;
  std::vector<Choice> choices{};
  QVariant standard{};  // a list's is its first choice, unless given

  QVariant valueIn(const QVariantMap& options) const;
  bool operator==(const Control&) const = default;
};

using Controls = std::vector<Control>;

// One chart or table that a page can show.
struct View {
  const char* id = "";
  Page page = Page::Overview;
  QString title;
  // May throw Stopped, or an InputError that says why there is nothing to show.
  Chart (*build)(const Scene&) = nullptr;
  Controls (*controls)(const Scene&) = nullptr;
  std::vector<std::string> needs{};  // components
  bool usesFit = true;
  bool slow = false;  // it runs fits of its own
  // Other models that it would like to find fitted and scored, once the scene's own fit has finished.
  std::vector<ModelSpec> (*compares)(const Scene&) = nullptr;
  bool showsHeld = true;  // whether a held fit's marks would mean anything behind its own
};

using Views = std::vector<View>;

// In the order of the pages.
Views viewsFor(const Project& project);
View viewWithId(const Project& project, const QString& id);
QString pageTitle(Page page);

// The first component that the view needs and the model lacks.
std::optional<std::string> missingComponent(const View& view, const ModelSpec& spec);

// Rows and axes hold still against `earlier`, a provisional chart of the same thing.
Chart buildChart(const View& view, Scene scene, const Chart* earlier = nullptr);
// The values of the view's own options alone.
QVariantMap optionsOf(const View& view, const Scene& scene);
// For making many at once: nothing where there is nothing to show.
std::optional<Chart> chartIfAny(const View& view, const Scene& scene);

}  // namespace rinkside
