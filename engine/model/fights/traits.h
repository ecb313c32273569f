#pragma once

#include "engine/model/components.h"

namespace rinkside {

// Straight-line effects on skill of facts about a player. An unknown fact counts as average.
Component fightCount();
Component height();
Component weight();

}  // namespace rinkside
