#pragma once

#include "app/charts/views/view.h"

namespace rinkside {

// The finished fit of the project's held model, if it has one and that is not the present model.
FitPointer heldFit(const Scene& scene);

// Builds the view again from the held fit, and puts whichever of its marks differ behind the chart's.
void addHeldFit(const View& view, const Scene& scene, Chart& chart);

}  // namespace rinkside
