#pragma once

#include "engine/model/components.h"

namespace rinkside {

Component teamSkill();
Component playerSkill();

}  // namespace rinkside
