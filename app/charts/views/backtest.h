#pragma once

#include "app/charts/views/view.h"

namespace rinkside {

// The choice of a second model: none, a preset's id, without:COMPONENT, or the name of one that has been
// fitted.
Control rivalControl(const Scene& scene);

// Each row's forecast, from the day in the scene's "from" option.
Table backtestRows(const Scene& scene);
// Whether every fit behind those forecasts passed its checks.
bool backtestConverged(const Scene& scene);

}  // namespace rinkside
