#pragma once

#include "app/charts/views/view.h"

namespace rinkside {

// The chart with the setup's words, and only its rows and columns.
Chart asSetUp(Chart chart, const ChartSetup& setup);

// From the scene's data and fit, with the kept chart's own options and what-if. Throws Stopped or InputError.
Chart buildKeptChart(const KeptChart& kept, Scene scene);

// One that cannot be made, such as tonight's games in June, does not stop the rest. An InputError at the end
// names any such.
void writeKeptCharts(const Scene& scene, const std::function<void(const KeptChart&, const Chart&)>& write);

}  // namespace rinkside
