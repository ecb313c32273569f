#include "app/charts/drawing/canvas.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

#include "app/text/words.h"

namespace rinkside {

Canvas::Canvas(QPainter* onto, const Chart& shown, const Theme& colours, const Viewport& seen)
    : painter(onto), chart(shown), theme(colours), viewport(seen) {}

QFont Canvas::font(Type type) const {
  QFont result = Theme::font(type.pixels, type.bold);
  if (viewport.lettering == Viewport::Unshaped) result.setStyleStrategy(QFont::PreferNoShaping);
  return result;
}

double Canvas::widthOf(const QString& words, Type type) const {
  return words.isEmpty() ? 0 : QFontMetricsF(font(type)).horizontalAdvance(words);
}

QString Canvas::shortened(QString words, int level) const {
  if (level == 0) return words;
  // Longer names come first, and each is taken out before any short one goes in, which might hold another.
  QStringList found;
  constexpr char16_t placeholder = 0xe000;
  for (const ShortName& name : chart.shortNames) {
    if (!words.contains(name.full)) continue;
    words.replace(name.full, QChar(static_cast<char16_t>(placeholder + found.size())));
    found << name.shorter[level - 1];
  }
  for (int index = 0; index < found.size(); ++index) words.replace(QChar(placeholder + index), found[index]);
  return words;
}

void Canvas::text(const QRectF& area, Qt::Alignment alignment, const QString& words, Type type,
                  const QColor& colour) {
  if (words.isEmpty()) return;
  const QFont face = font(type);
  const QFontMetricsF metrics(face);
  QString shown = QString(words).replace(u'\n', u' ');
  double width = metrics.horizontalAdvance(shown);
  const bool cut = width > area.width() + 1;
  if (cut) {
    fits = false;
    shown = metrics.elidedText(shown, Qt::ElideRight, area.width() + 1);
    width = metrics.horizontalAdvance(shown);
  }
  if (painter == nullptr) return;

  const double share = alignment == Qt::AlignLeft ? 0 : (alignment == Qt::AlignRight ? 1 : 0.5);
  const QPointF start(area.left() + share * (area.width() - width),
                      area.center().y() + metrics.capHeight() / 2);
  if (viewport.lettering == Viewport::Outlines) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(start, face, shown);
    painter->fillPath(path, colour);
  } else {
    painter->setFont(face);
    painter->setPen(colour);
    painter->drawText(start, shown);
  }
  const QRectF covered(start.x(), start.y() - metrics.capHeight(), width, metrics.capHeight() + 2);
  painted.texts.push_back({painter->transform().mapRect(covered), shown, cut});
}

void Canvas::fittedText(const QRectF& area, Qt::Alignment alignment, const QString& words, Type type,
                        bool upright) {
  const QRectF along = upright ? QRectF(0, 0, area.height(), area.width()) : area;
  QString shown = words;
  const auto isTooWide = [&] { return widthOf(shown, type) > along.width(); };
  if (isTooWide()) shown = shortened(words, 1);
  while (type.pixels > 10 && isTooWide()) --type.pixels;
  if (isTooWide()) shown = shortened(words, 2);
  const bool turns = upright && painter != nullptr;
  if (turns) {
    painter->save();
    painter->translate(area.bottomLeft());
    painter->rotate(-90);
  }
  text(along, alignment, shown, type, theme.text());
  if (turns) painter->restore();
}

QStringList Canvas::wrapped(const QString& words, Type type, double width) const {
  QStringList lines;
  QTextLayout layout(words.simplified(), font(type));
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(option);
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid() && !words.isEmpty(); line = layout.createLine()) {
    line.setLineWidth(width - 2);
    lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
  }
  layout.endLayout();
  return lines;
}

}  // namespace rinkside
