#pragma once

#include "app/charts/views/outlook.h"

namespace rinkside {

// A row for each team and week. Throws Stopped or InputError.
Table timelineTable(const Scene& scene);

}  // namespace rinkside
