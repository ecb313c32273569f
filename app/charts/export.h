#pragma once

#include <QImage>

#include "app/charts/theme.h"

namespace rinkside {

struct ExportSize {
  static constexpr int screenDpi = 96;
  static constexpr qint64 mostPixels = 200'000'000;

  QSize pixels() const { return (QSizeF(layout) * dpi / screenDpi).toSize(); }

  QSize layout;  // in pixels at 96 to the inch, which fixes how large the type looks
  int dpi = 192;
};

// Drawing needs the GUI thread. What is left, compressing a PNG, is slower and can run on any.
using Encoder = std::function<QByteArray()>;

// These throw InputError. The format is "png", "svg" or "pdf".
QImage chartImage(const Chart& chart, const ExportSize& size, const Theme& theme = {});
Encoder drawChart(const Chart& chart, const QString& format, const ExportSize& size, const Theme& theme = {});

}  // namespace rinkside
