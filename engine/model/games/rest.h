#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Playing on consecutive days.
Component rest();

}  // namespace rinkside
