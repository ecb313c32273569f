#include "app/io/saving/project_file.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

#include "app/io/archives.h"
#include "app/io/json.h"
#include "app/io/saving/saved_choices.h"
#include "app/io/saving/saved_fit.h"
#include "app/io/saving/saved_rows.h"

namespace rinkside {
namespace {

constexpr qint64 mostUnpackedBytes = 4LL << 30U;

const QString manifestEntry = QStringLiteral("manifest.json");
const QString rowsEntry = QStringLiteral("rows.csv");

QString fitEntry(int index, const char* suffix) {
  return QStringLiteral("fits/%1.%2").arg(index + 1).arg(QLatin1String(suffix));
}

class ZipWriter {
 public:
  explicit ZipWriter(QIODevice& device) : device_(device), zip_(&device) {
    // Closing would commit a QSaveFile, even on the way out of an error.
    zip_.setAutoClose(false);
    zip_.setZip64Enabled(true);
    check(zip_.open(QuaZip::mdCreate));
  }

  // Draws hardly compress, so they are stored as they are.
  void add(const QString& name, const QByteArray& bytes, bool compress) {
    QuaZipFile entry(&zip_);
    QuaZipNewInfo info(name);
    info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    check(entry.open(QIODevice::WriteOnly, info, nullptr, 0, compress ? Z_DEFLATED : 0,
                     compress ? Z_BEST_SPEED : 0));
    check(entry.write(bytes) == bytes.size());
    entry.close();
    check(entry.getZipError() == ZIP_OK);
  }

  void finish() {
    zip_.close();
    check(zip_.getZipError() == ZIP_OK);
  }

 private:
  void check(bool fine) const {
    if (!fine) throw InputError(Tr::tr("The project could not be saved: %1.").arg(device_.errorString()));
  }

  QIODevice& device_;
  QuaZip zip_;
};

void readFits(ZipReader& zip, int count, SavedProject& saved) {
  if (count <= 0) return;
  const DataPointer data = prepare(saved.project.data).forModel;
  for (int index = 0; index < std::min(count, 100); ++index) {
    const std::optional<QByteArray> about = zip.tryRead(fitEntry(index, "json"), mostUnpackedBytes);
    const std::optional<QByteArray> draws = zip.tryRead(fitEntry(index, "draws"), mostUnpackedBytes);
    std::optional<ScoredFit> fit =
        about && draws ? restoreFit(QJsonDocument::fromJson(*about).object(), *draws, data) : std::nullopt;
    if (fit) saved.fits.push_back(std::move(*fit));
    saved.unusableFits += fit ? 0 : 1;
  }
}

}  // namespace

bool isProjectPath(const QString& path) {
  return path.endsWith(u".rinkside", Qt::CaseInsensitive);
}

QString titleOf(const QStringList& paths) {
  const QString first = QFileInfo(paths.front()).fileName();
  return paths.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, countText(paths.size() - 1));
}

void writeProject(const SavedProject& saved, QIODevice& device, const std::stop_token& stop) {
  QJsonObject manifest = choicesToJson(saved.project);
  manifest[u"format"] = projectFormat;
  manifest[u"program"] = QStringLiteral("Rinkside " RINKSIDE_VERSION);
  manifest[u"data"] = listsToJson(*saved.project.data.import);
  manifest[u"view"] = QJsonObject::fromVariantMap(saved.view);
  manifest[u"fits"] = sizeOf(saved.fits);

  ZipWriter zip(device);
  zip.add(manifestEntry, QJsonDocument(manifest).toJson(), true);
  zip.add(rowsEntry, rowsToCsv(saved.project.data.import->data), true);
  for (int index = 0; index < sizeOf(saved.fits); ++index) {
    if (stop.stop_requested()) throw Stopped();
    zip.add(fitEntry(index, "json"),
            QJsonDocument(fitToJson(saved.fits[index])).toJson(QJsonDocument::Compact), true);
    zip.add(fitEntry(index, "draws"), drawsToBytes(saved.fits[index].fit->draws), false);
  }
  if (stop.stop_requested()) throw Stopped();
  zip.finish();
}

void saveProject(const SavedProject& saved, const QString& path, const std::stop_token& stop) {
  // Relative, so that a folder can be moved or handed on whole, and no home folder's name goes with it.
  SavedProject portable = saved;
  for (QString& source : portable.project.sources)
    source = QFileInfo(path).absoluteDir().relativeFilePath(source);
  writeFile(path, [&](QIODevice& file) { writeProject(portable, file, stop); });
}

SavedProject readProject(const NamedBytes& file) {
  const InputError notProject(Tr::tr("%1 is not a Rinkside project, or is damaged.").arg(file.name));
  if (!isZip(file.bytes)) throw InputError(notProject);
  ZipReader zip(file);
  if (!zip.entries().contains(manifestEntry)) throw InputError(notProject);
  const QJsonObject manifest = QJsonDocument::fromJson(zip.read(manifestEntry)).object();
  const int format = manifest[u"format"].toInt();
  if (format > projectFormat) {
    throw InputError(Tr::tr("%1 was saved by a newer version (%2). Update Rinkside to open it.")
                         .arg(file.name, manifest[u"program"].toString().left(40)));
  }
  std::optional<Import> import =
      format < 1 ? std::nullopt : importFrom(manifest[u"data"].toObject(), zip.read(rowsEntry));
  if (!import) throw InputError(notProject);

  SavedProject saved{choicesFromJson(manifest, std::move(*import)),
                     manifest[u"view"].toObject().toVariantMap()};
  readFits(zip, manifest[u"fits"].toInt(), saved);
  return saved;
}

SavedProject loadProject(const QString& path) {
  SavedProject saved = readProject(readFile(path, mostUnpackedBytes));
  for (QString& source : saved.project.sources)
    source = QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(source));
  return saved;
}

SavedProject openFiles(const QStringList& paths, const ImportOptions& options) {
  if (std::ranges::any_of(paths, isProjectPath)) {
    if (paths.size() > 1) throw InputError(Tr::tr("A project must be opened by itself."));
    return loadProject(paths.front());
  }
  Project project = Project::from(importFiles(paths, options), titleOf(paths));
  for (const QString& path : paths) project.sources << QFileInfo(path).absoluteFilePath();
  project.importOptions = options;
  return {project};
}

}  // namespace rinkside
