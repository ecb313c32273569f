#pragma once

#include "engine/model/components.h"

namespace rinkside {

Component goalie();

}  // namespace rinkside
