#pragma once

#include "app/charts/drawing/painter.h"

namespace rinkside {

constexpr double pageMargin = 18;
constexpr double lineHeight = 19;
constexpr int tickPixels = 12;

struct Type {
  int pixels = 12;
  bool bold = false;
};

// What the parts of a chart are laid out on. With no painter it draws nothing, and only finds out whether
// they fit.
class Canvas {
 public:
  Canvas(QPainter* onto, const Chart& shown, const Theme& colours, const Viewport& seen);

  QFont font(Type type) const;
  double widthOf(const QString& words, Type type) const;
  // Level 0 leaves names as they are, 1 shortens them, and 2 uses codes.
  QString shortened(QString words, int level) const;

  // Centred between the top and bottom of the area, and cut short if it is wider.
  void text(const QRectF& area, Qt::Alignment alignment, const QString& words, Type type,
            const QColor& colour);
  // Tries shorter names and smaller type before it cuts. Upright text runs up the area.
  void fittedText(const QRectF& area, Qt::Alignment alignment, const QString& words, Type type,
                  bool upright = false);
  QStringList wrapped(const QString& words, Type type, double width) const;

  QPainter* painter;
  const Chart& chart;
  const Theme& theme;
  const Viewport& viewport;
  Painted painted;
  bool fits = true;
};

// These lay out the chart's panels. Each arrangement after the first sets more blocks of rows side by side,
// or fewer panels.
void layOutRows(Canvas& canvas, const QRectF& area, int arrangement);
void layOutGrid(Canvas& canvas, const QRectF& area, int arrangement);

}  // namespace rinkside
