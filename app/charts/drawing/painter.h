#pragma once

#include "app/charts/theme.h"

class QPainter;

namespace rinkside {

struct Hotspot {
  QRectF area;
  QString tip;
};

// One line of text as it was set.
struct Lettered {
  QRectF area;
  QString words;
  bool cut = false;
};

struct Painted {
  std::vector<Hotspot> hotspots;  // later ones are on top
  std::vector<Lettered> texts;
  int visibleRows = 0;
  double scale = 1;  // by which it shrank to fit
};

struct Viewport {
  // A screen scrolls its rows. A projector does so only if they cannot be made to fit. A page never does, and
  // says in notes what a screen says on hovering.
  enum Medium { Page, Screen, Projector };
  // Outlines need no font where they are shown. Unshaped text has only the glyphs that a PDF can name.
  enum Lettering { Shaped, Outlines, Unshaped };

  QSizeF size;
  Medium medium = Page;
  int firstRow = 0;
  Lettering lettering = Shaped;
};

// The one way a chart is drawn: on screen, in an export, or from the command line. It needs the
// GUI thread, and a chart whose axes have been fitted.
Painted paintChart(QPainter& painter, const Chart& chart, const Viewport& viewport, const Theme& theme);

// A size at which everything shows, in pixels at 96 to the inch.
QSize naturalSize(const Chart& chart);

}  // namespace rinkside
