#pragma once

#include "engine/model/components.h"

namespace rinkside {

Component gameHomeIce();

}  // namespace rinkside
