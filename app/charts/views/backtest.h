#pragma once

#include "app/charts/views/parts.h"

namespace rinkside {

// Each game's forecast, from the day in the scene's "from" option.
Table backtestGames(const Scene& scene);

}  // namespace rinkside
