#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "app/charts/report.h"

namespace rinkside {

// Made one part at a time, because charts can be painted only on the window's thread.
class ReportPdf {
 public:
  explicit ReportPdf(Report report);

  bool addNextPart();  // false if there are no more
  QByteArray finish();

 private:
  void numberPage();
  void turnPage();

  Report report_;
  QBuffer buffer_;
  QPdfWriter writer_{&buffer_};
  QPainter painter_;
  double pageHeight_ = 0;
  double top_ = 0;
  size_t next_ = 0;
  int page_ = 1;
};

}  // namespace rinkside
