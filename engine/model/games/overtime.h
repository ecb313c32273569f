#pragma once

#include "engine/model/components.h"

namespace rinkside {

// The four coefficients' columns, counted from the first.
enum OvertimeCoefficient { DecidedInOvertime, OvertimeEdge, OvertimeHome, ShootoutHome };

// Of the games level after regulation: which end in overtime, and who wins.
void addOvertimeLikelihood(Model& model);
Component overtime();

}  // namespace rinkside
