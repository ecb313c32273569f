#pragma once

#include <QAbstractScrollArea>

#include "app/charts/drawing/painter.h"

namespace rinkside {

// Shows a chart: scrolls its rows under a fixed title and axis, and gives exact values on hover.
class ChartView : public QAbstractScrollArea {
  Q_OBJECT

 public:
  ChartView();

  void setChart(std::shared_ptr<const Chart> chart, bool fromTop);
  void setZoom(double zoom);  // above 1 it is being projected, and scrolls only if it must
  const Painted& painted() const { return painted_; }
  void setFaded(bool faded);  // for a chart that is about to be replaced
  QString tipAt(QPointF position) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  std::shared_ptr<const Chart> chart_;
  double zoom_ = 1;
  bool faded_ = false;
  // The last drawing, and what it was drawn with.
  QImage image_;
  Theme theme_;
  int firstRow_ = 0;
  Painted painted_;
};

}  // namespace rinkside
