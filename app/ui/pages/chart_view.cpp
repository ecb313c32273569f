#include "app/ui/pages/chart_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "app/ui/widgets.h"

namespace rinkside {

ChartView::ChartView() {
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setMouseTracking(true);
  viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void ChartView::setChart(std::shared_ptr<const Chart> chart, bool fromTop) {
  chart_ = std::move(chart);
  image_ = {};
  setAccessibleName(chart_->title);
  setAccessibleDescription(chart_->caption);
  if (fromTop) verticalScrollBar()->setValue(0);
  setFaded(false);
}

void ChartView::setZoom(double zoom) {
  zoom_ = zoom;
  viewport()->update();
}

void ChartView::setFaded(bool faded) {
  faded_ = faded;
  viewport()->update();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme{palette().color(QPalette::Window).lightness() < 128, zoom_};
  const QSize pixels = viewport()->size() * devicePixelRatioF();
  QPainter painter(viewport());
  if (!chart_) return painter.fillRect(viewport()->rect(), theme.background());
  if (image_.size() != pixels || theme != theme_ || firstRow_ != verticalScrollBar()->value()) {
    image_ = QImage(pixels, QImage::Format_RGB32);
    image_.setDevicePixelRatio(devicePixelRatioF());
    image_.fill(theme.background());
    theme_ = theme;
    firstRow_ = verticalScrollBar()->value();
    QPainter imagePainter(&image_);
    painted_ = paintChart(imagePainter, *chart_,
                          {viewport()->size(), zoom_ > 1 ? Viewport::Projector : Viewport::Screen, firstRow_},
                          theme);
    verticalScrollBar()->setPageStep(painted_.visibleRows);
    verticalScrollBar()->setRange(0, static_cast<int>(chart_->rows.size()) - painted_.visibleRows);
  }
  painter.drawImage(0, 0, image_);
  QColor veil = theme.background();
  veil.setAlphaF(0.6F);
  if (faded_) painter.fillRect(viewport()->rect(), veil);
}

// Of the marks under the pointer, the smallest; of equals, the nearest.
QString ChartView::tipAt(QPointF position) const {
  const auto rank = [&](const Hotspot& hotspot) {
    return std::tuple(!hotspot.area.contains(position), qRound(hotspot.area.width() * hotspot.area.height()),
                      QLineF(hotspot.area.center(), position).length());
  };
  const auto best = std::ranges::min_element(painted_.hotspots, {}, rank);
  return best != painted_.hotspots.end() && best->area.contains(position) ? best->tip : QString();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  QToolTip::showText(event->globalPosition().toPoint(), plainTip(tipAt(event->position())), viewport());
}

}  // namespace rinkside
