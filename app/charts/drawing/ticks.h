#pragma once

#include "app/charts/chart.h"

class QFontMetricsF;

namespace rinkside {

// As many round values as have room for their labels on an axis this long.
std::vector<Tick> ticksFor(const Axis& axis, Qt::Orientation direction, double length,
                           const QFontMetricsF& metrics);

}  // namespace rinkside
