#pragma once

#include <QColor>
#include <QFont>

#include "app/charts/chart.h"

namespace rinkside {

// Sizes are in pixels at 96 to the inch; the painter's own scale does the rest.
struct Theme {
  QColor background() const { return dark ? QColor(0x1e2227) : QColor(Qt::white); }
  QColor text() const { return dark ? QColor(0xe6e9ec) : QColor(0x1c2530); }
  QColor muted() const { return dark ? QColor(0xa3acb6) : QColor(0x5a6572); }
  QColor grid() const { return dark ? QColor(0x333a42) : QColor(0xe4e8ec); }
  QColor colour(Ink ink) const;
  QColor blend(const QColor& colour, double strength) const;  // with the background
  static QFont font(int pixels, bool bold = false);

  bool dark = false;
  double zoom = 1;  // of type and lines

  bool operator==(const Theme&) const = default;
};

}  // namespace rinkside
