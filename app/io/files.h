#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QString>
#include <functional>

#include "app/io/limits.h"

class QIODevice;

// All of these throw InputError.
namespace rinkside {

struct NamedBytes {
  QString name;  // for messages
  QByteArray bytes;
};

NamedBytes readFile(const QString& path, qint64 mostBytes = limits::unpackedBytes);
QJsonObject readJsonResource(const QString& path);

// Replaces the file in one step, or leaves it as it was.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

[[noreturn]] void refuseSize(const QString& name);

}  // namespace rinkside
