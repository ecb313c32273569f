#include "app/project/kept_chart.h"

#include <QRegularExpression>

namespace rinkside {

// Only letters, digits and dashes, so that no name can point out of the folder.
QString KeptChart::fileName() const {
  static const QRegularExpression other(QStringLiteral(R"([^\p{L}\p{N}]+)"));
  const QString stem = name.toLower().split(other, Qt::SkipEmptyParts).join(u'-').left(60);
  return (stem.isEmpty() ? QStringLiteral("chart") : stem) + u'.' + setup.format;
}

}  // namespace rinkside
