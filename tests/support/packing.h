#pragma once

#include <QByteArray>
#include <QMap>

namespace rinkside::test {

using Entries = QMap<QString, QByteArray>;

QByteArray gzipped(const QByteArray& bytes);
QByteArray zipped(const Entries& entries);
Entries unzipped(const QByteArray& archive);

}  // namespace rinkside::test
