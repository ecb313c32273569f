#pragma once

#include "app/charts/views/view.h"
#include "engine/results/strengths.h"

namespace rinkside {

// The chosen season's, with their names, and the moment in words.
struct NamedStrengths : Strengths {
  explicit NamedStrengths(const Scene& scene);

  QStringList names;
  QString moment;
};

// The choice of that season; empty if strength is constant.
Controls momentControls(const Scene& scene);

}  // namespace rinkside
