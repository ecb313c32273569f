#include "app/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

#include "app/io/input_error.h"
#include "app/io/words.h"

namespace rinkside {

NamedBytes readFile(const QString& path, qint64 mostBytes) {
  QFile file(path);
  NamedBytes result{QFileInfo(path).fileName(), {}};
  const auto fail = [&] {
    return InputError(
        Tr::tr("%1 cannot be read: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
  };
  if (!file.open(QIODevice::ReadOnly)) throw fail();
  if (file.size() > mostBytes) refuseSize(result.name);
  // A pipe has no size, so it is read piece by piece.
  for (QByteArray piece; !(piece = file.read(std::max<qint64>(file.size(), 1 << 20))).isEmpty();) {
    result.bytes += piece;
    if (result.bytes.size() > mostBytes) refuseSize(result.name);
  }
  if (file.error() != QFile::NoError) throw fail();
  return result;
}

QJsonObject readJsonResource(const QString& path) {
  return QJsonDocument::fromJson(readFile(QStringLiteral(":/") + path).bytes).object();
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly)) {
    write(file);
    if (file.commit()) return;
  }
  throw InputError(
      Tr::tr("%1 could not be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

void writeFile(const QString& path, const QByteArray& bytes) {
  writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void refuseSize(const QString& name) {
  throw InputError(Tr::tr("%1 is too large: a file may hold %2 MB once unpacked.")
                       .arg(name, countText(limits::unpackedBytes >> 20U)));
}

}  // namespace rinkside
