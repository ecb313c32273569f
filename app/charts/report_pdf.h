#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "app/charts/report.h"

namespace rinkside {

// Made one chart at a time, because charts can be painted only on the window's thread.
class ReportPdf {
 public:
  explicit ReportPdf(Report report);

  bool addNextChart();  // false if there are no more
  QByteArray finish();

 private:
  double write(double left, const QString& text, const QFont& font);  // returns the height used

  Report report_;
  QBuffer buffer_;
  QPdfWriter writer_{&buffer_};
  QPainter painter_;
  double pageHeight_ = 0;
  double top_ = 0;
  size_t next_ = 0;
};

}  // namespace rinkside
