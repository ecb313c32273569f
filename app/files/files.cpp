#include "app/files/files.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>
#include <filesystem>

#include "app/text/input_error.h"
#include "app/text/words.h"

namespace rinkside {

namespace {

// On a full disk Qt writes what fits and gives no reason for the rest. Writing again brings the reason.
class InsistentFile : public QSaveFile {
 public:
  using QSaveFile::QSaveFile;

 protected:
  qint64 writeData(const char* data, qint64 size) override {
    for (qint64 done = 0; done < size;) {
      const qint64 written = QSaveFile::writeData(data + done, size - done);
      if (written <= 0) return -1;
      done += written;
    }
    return size;
  }
};

}  // namespace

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
  InsistentFile file(path);
  if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
    write(file);
    if (file.error() == QFile::NoError && file.commit()) return;
  }
  refuseWrite(path, file.errorString());
}

void writeFile(const QString& path, const QByteArray& bytes) {
  writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void refuseWrite(const QString& path, const QString& reason) {
  throw InputError(Tr::tr("%1 could not be written: %2.").arg(QDir::toNativeSeparators(path), reason));
}

void makeFolder(const QString& path) {
  std::error_code error;
  std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), error);
  if (error) refuseWrite(path, toText(error.message()));
}

bool isSameFile(const QString& a, const QString& b) {
  // Resolved at each step back too, since a folder on the way may be one that is about to be made.
  const auto resolved = [](const QString& text) {
    std::error_code unused;
    std::filesystem::path result;
    for (const auto& part : std::filesystem::absolute(text.toStdU16String(), unused)) {
      result /= part;
      if (part == "..") result = std::filesystem::weakly_canonical(result, unused);
    }
    return std::filesystem::weakly_canonical(result, unused);
  };
  std::error_code unused;
  const std::filesystem::path first = resolved(a);
  const std::filesystem::path second = resolved(b);
  return !first.empty() && (first == second || std::filesystem::equivalent(first, second, unused));
}

void refuseToReplace(const QStringList& inputs, const QStringList& outputs) {
  for (const QString& output : outputs) {
    for (const QString& input : inputs) {
      if (!isSameFile(input, output)) continue;
      throw InputError(
          Tr::tr("Writing %1 would replace %2, which is an input. Choose another name or folder.")
              .arg(QDir::toNativeSeparators(output), QDir::toNativeSeparators(input)));
    }
  }
}

FileStamp FileStamp::of(const QString& path) {
  const QFileInfo file(path);
  return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp();
}

void refuseSize(const QString& name) {
  throw InputError(Tr::tr("%1 is too large: a file may hold %2 MB once unpacked.")
                       .arg(name, countText(limits::unpackedBytes >> 20U)));
}

}  // namespace rinkside
