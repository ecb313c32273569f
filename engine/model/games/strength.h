#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Goal creation (attack) and goal suppression (defence).
Component teamStrength();

// Lets both wander within a season, and fade over the summer.
Component drift();

}  // namespace rinkside
