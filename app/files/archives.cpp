#include "app/files/archives.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>
#include <zlib.h>

#include <QScopeGuard>

#include "app/files/limits.h"
#include "app/text/input_error.h"
#include "app/text/words.h"

namespace rinkside {
namespace {

InputError damaged(const QString& name) {
  return InputError(Tr::tr("%1 is cut off or damaged. Download or save it again.").arg(name));
}

}  // namespace

bool isGzip(const QByteArray& bytes) {
  return bytes.startsWith("\x1f\x8b");
}

bool isZip(const QByteArray& bytes) {
  return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

bool holdsProject(const QStringList& entries) {
  return entries.contains(u"manifest.json") && entries.contains(u"rows.csv");
}

QByteArray gunzip(const NamedBytes& file) {
  z_stream stream{};
  if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const auto release = qScopeGuard([&] { inflateEnd(&stream); });
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(file.bytes.data()));
  stream.avail_in = file.bytes.size();

  QByteArray result;
  constexpr int usualRatio = 8;
  result.reserve(std::min<qsizetype>(usualRatio * file.bytes.size(), limits::unpackedBytes));
  QByteArray piece(1 << 16, Qt::Uninitialized);
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) throw damaged(file.name);
    const qsizetype produced = piece.size() - stream.avail_out;
    if (result.size() + produced > limits::unpackedBytes) refuseSize(file.name);
    result.append(piece.data(), produced);
    if (status != Z_STREAM_END) continue;
    if (stream.avail_in == 0 || *stream.next_in == 0) return result;
    inflateReset(&stream);  // gzip files may be joined end to end
  }
}

ZipReader::ZipReader(NamedBytes file)
    : file_(std::move(file)), buffer_(&file_.bytes), zip_(std::make_unique<QuaZip>(&buffer_)) {
  if (!zip_->open(QuaZip::mdUnzip)) throw damaged(file_.name);
  entries_ = zip_->getFileNameList();
  const auto isEncrypted = [](const QuaZipFileInfo64& entry) { return entry.isEncrypted(); };
  if (std::ranges::any_of(zip_->getFileInfoList64(), isEncrypted))
    throw InputError(Tr::tr("%1 needs a password. Unpack it first.").arg(file_.name));
}

ZipReader::~ZipReader() = default;

std::optional<QByteArray> ZipReader::tryRead(const QString& entry, qint64 limit) {
  QuaZipFile member(zip_.get());
  if (entry.isEmpty() || !zip_->setCurrentFile(entry, QuaZip::csSensitive) ||
      !member.open(QIODevice::ReadOnly)) {
    return std::nullopt;
  }
  // The declared size bounds what is read, so an archive that lies about it gains nothing.
  const qint64 size = member.usize();
  if (size < 0 || size > limit - unpacked_) refuseSize(file_.name);
  unpacked_ += size;
  QByteArray bytes = member.read(size);
  member.close();  // checks the CRC
  if (bytes.size() != size || member.getZipError() != UNZ_OK) return std::nullopt;
  return bytes;
}

QByteArray ZipReader::read(const QString& entry) {
  std::optional<QByteArray> bytes = tryRead(entry, limits::unpackedBytes);
  if (!bytes) throw damaged(file_.name);
  return *bytes;
}

}  // namespace rinkside
