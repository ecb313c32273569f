#pragma once

#include <QSize>
#include <QVariantMap>
#include <array>

#include "app/project/what_if.h"

namespace rinkside {

struct ExportSize {
  static constexpr int screenDpi = 96;
  static constexpr qint64 mostPixels = 200'000'000;

  QSize pixels() const { return (QSizeF(layout) * dpi / screenDpi).toSize(); }
  bool operator==(const ExportSize&) const = default;

  QSize
      layout;  // in pixels at 96 to the inch, which fixes how large the type looks; none for the chart's own
  int dpi = 192;
};

// For the web, a square post and a slide: 1200 × 800, 1080 × 1080 and 1920 × 1080 pixels.
constexpr std::array<ExportSize, 3> standardSizes{{{{960, 640}, 120}, {{720, 720}, 144}, {{1280, 720}, 144}}};

// How a chart is to be published. Empty words leave the chart's own.
struct ChartSetup {
  bool operator==(const ChartSetup&) const = default;

  QString format = QStringLiteral("png");
  ExportSize size{};
  QString headline{};
  QString subtitle{};
  QString byline{};
  QString group{};  // a division or conference, whose rows alone are shown
  QStringList hiddenRows{};
  QStringList hiddenColumns{};  // by key
};

// All that it takes to export a chart again from newer results.
struct KeptChart {
  QString fileName() const;
  bool operator==(const KeptChart&) const = default;

  QString name;
  QString view;
  QVariantMap options{};
  WhatIf whatIf{};
  ChartSetup setup{};
};

}  // namespace rinkside
