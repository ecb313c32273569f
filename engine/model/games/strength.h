#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Goal creation (attack) and goal suppression (defence).
Component teamStrength();

}  // namespace rinkside
