#pragma once

#include <QImage>

#include "app/charts/drawing/painter.h"
#include "app/project/kept_chart.h"

namespace rinkside {

// Drawing needs the GUI thread. What is left, compressing a PNG, is slower and can run on any.
using Encoder = std::function<QByteArray()>;

// These throw InputError. The format is "png", "svg", "pdf" or, for the table, "csv".
QImage chartImage(const Chart& chart, const ExportSize& size, const Theme& theme = {},
                  Painted* painted = nullptr);
Encoder drawChart(const Chart& chart, const QString& format, const ExportSize& size, const Theme& theme = {});

}  // namespace rinkside
