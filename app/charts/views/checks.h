#pragma once

#include "engine/results/predictive_checks.h"

namespace rinkside {

// The id of the view that shows a failed check best.
const char* viewShowing(PredictiveCheck::Statistic statistic);

}  // namespace rinkside
