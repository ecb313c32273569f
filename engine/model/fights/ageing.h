#pragma once

#include "engine/model/components.h"

namespace rinkside {

// A player's age in years at a fight, if it is known and believable.
std::optional<double> ageAt(const DataSet& data, int player, const Fight& fight);

Component ageing();

}  // namespace rinkside
