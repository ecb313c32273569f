#include "app/charts/export.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "app/charts/drawing/painter.h"
#include "app/text/input_error.h"
#include "app/text/words.h"

namespace rinkside {
namespace {

QByteArray chartPdf(const Chart& chart, QSize layout, const Theme& theme) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(chart.title);
  writer.setCreator(QStringLiteral("Rinkside"));
  writer.setResolution(ExportSize::screenDpi);
  writer.setPageSize(
      QPageSize(QSizeF(layout) / ExportSize::screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
  writer.setPageMargins({});
  QPainter painter(&writer);
  paintChart(painter, chart, {.size = layout, .lettering = Viewport::Unshaped}, theme);
  painter.end();
  return buffer.data();
}

QByteArray chartSvg(const Chart& chart, QSize layout, const Theme& theme) {
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  generator.setResolution(ExportSize::screenDpi);
  generator.setSize(layout);
  generator.setViewBox(QRect({}, layout));
  // Only some versions of Qt escape these two, so they are filled in afterwards.
  generator.setTitle(QStringLiteral("-"));
  generator.setDescription(QStringLiteral("-"));
  QPainter painter(&generator);
  paintChart(painter, chart, {.size = layout, .lettering = Viewport::Outlines}, theme);
  painter.end();
  // XML cannot hold these even when escaped, and a file's name or an old project may have them.
  static const QRegularExpression notXml(QStringLiteral(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"));
  return QString::fromUtf8(buffer.data())
      .replace(QStringLiteral("<title>-<"), "<title>" + chart.title.toHtmlEscaped() + u'<')
      .replace(QStringLiteral("<desc>-<"), "<desc>" + chart.caption.toHtmlEscaped() + u'<')
      .remove(notXml)
      .toUtf8();
}

}  // namespace

QImage chartImage(const Chart& chart, const ExportSize& size, const Theme& theme, Painted* painted) {
  const QSize pixels = size.pixels();
  const bool possible = qint64{pixels.width()} * pixels.height() <= ExportSize::mostPixels &&
                        std::max(pixels.width(), pixels.height()) < 32768;
  QImage image = possible ? QImage(pixels, QImage::Format_RGB32) : QImage();
  if (image.isNull()) {
    throw InputError(
        Tr::tr("An image of %1 × %2 pixels is too large. Lower the size or the DPI, or export as PDF.")
            .arg(countText(pixels.width()), countText(pixels.height())));
  }
  image.fill(theme.background());
  QPainter painter(&image);
  painter.scale(1.0 * size.dpi / ExportSize::screenDpi, 1.0 * size.dpi / ExportSize::screenDpi);
  Painted result = paintChart(painter, chart, {size.layout}, theme);
  if (painted != nullptr) *painted = std::move(result);
  painter.end();
  image.setDotsPerMeterX(qRound(size.dpi / 0.0254));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

Encoder drawChart(const Chart& chart, const QString& format, const ExportSize& size, const Theme& theme) {
  if (format == u"csv") {
    return [table = chart.table] {
      QBuffer buffer;
      buffer.open(QIODevice::WriteOnly);
      buffer.write("\xef\xbb\xbf");  // without it, Excel misreads accents
      writeCsv(table, buffer);
      return buffer.data();
    };
  }
  if (size.layout.isEmpty()) return drawChart(chart, format, {naturalSize(chart), size.dpi}, theme);
  if (format == u"svg") return [bytes = chartSvg(chart, size.layout, theme)] { return bytes; };
  if (format == u"pdf") return [bytes = chartPdf(chart, size.layout, theme)] { return bytes; };
  return [image = chartImage(chart, size, theme)] {
    constexpr int quickCompression = 70;
    QBuffer buffer;
    image.save(&buffer, "PNG", quickCompression);
    return buffer.data();
  };
}

}  // namespace rinkside
