#include "app/charts/report_pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

#include "app/text/words.h"

namespace rinkside {
namespace {

constexpr double pageWidth = 960;
constexpr double inset = 18;
constexpr double roomForNumber = 36;

QFont fontOf(int pixels) {
  QFont font = Theme::font(pixels);
  font.setStyleStrategy(QFont::PreferNoShaping);  // see Viewport::Unshaped
  return font;
}

}  // namespace

ReportPdf::ReportPdf(Report report) : report_(std::move(report)) {
  buffer_.open(QIODevice::WriteOnly);
  writer_.setTitle(report_.title);
  writer_.setResolution(ExportSize::screenDpi);
  writer_.setPageSize(QPageSize(QPageSize::Letter));
  writer_.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
  painter_.begin(&writer_);
  const double scale = writer_.width() / pageWidth;
  pageHeight_ = writer_.height() / scale - roomForNumber;
  painter_.scale(scale, scale);
}

void ReportPdf::numberPage() {
  const QRectF line(inset, pageHeight_, pageWidth - 2 * inset, roomForNumber);
  painter_.setFont(fontOf(13));
  painter_.setPen(Theme().muted());
  painter_.drawText(line, Qt::AlignBottom | Qt::AlignLeft, report_.author.left(80));
  painter_.drawText(line, Qt::AlignBottom | Qt::AlignRight, Tr::tr("Page %1").arg(page_));
}

void ReportPdf::turnPage() {
  numberPage();
  writer_.newPage();
  ++page_;
  top_ = 0;
}

bool ReportPdf::addNextPart() {
  if (next_ == report_.parts.size()) return false;
  const auto& [html, chart] = report_.parts[next_++];
  QTextDocument text;
  text.setDefaultFont(fontOf(15));
  text.setDocumentMargin(inset);
  text.setHtml(html);
  text.setTextWidth(pageWidth);
  const double forText = text.size().height() - inset;

  double forChart = 0;
  if (chart) {
    forChart = std::min<double>(naturalSize(*chart).height(),
                                (chart->rows.empty() ? pageHeight_ / 2 : pageHeight_) - forText - 1);
    // A plot may shrink a little to use up its page.
    if (const double left = pageHeight_ - top_ - forText - 1; left > 0.75 * forChart)
      forChart = std::min(forChart, left);
  }
  if (top_ > 0 && top_ + forChart + forText > pageHeight_) turnPage();
  // Text longer than a page is broken between its lines.
  if (forText > pageHeight_) text.setPageSize({pageWidth, pageHeight_});
  for (int page = 0; page < text.pageCount(); ++page) {
    if (page > 0) turnPage();
    painter_.save();
    painter_.translate(0, top_ - page * pageHeight_);
    if (chart)
      paintChart(painter_, *chart, {.size = {pageWidth, forChart}, .lettering = Viewport::Unshaped}, {});
    painter_.translate(0, chart ? forChart - inset / 2 : 0);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Theme().text());
    context.clip = {0, page * pageHeight_, pageWidth, pageHeight_};
    painter_.setClipRect(context.clip);
    text.documentLayout()->draw(&painter_, context);
    painter_.restore();
  }
  top_ = text.pageCount() > 1 ? pageHeight_ : top_ + forChart + forText;
  return true;
}

QByteArray ReportPdf::finish() {
  numberPage();
  painter_.end();
  return buffer_.data();
}

}  // namespace rinkside
