#include "app/project/saving/project_file.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

#include "app/files/archives.h"
#include "app/files/json.h"
#include "app/import/leagues.h"
#include "app/project/saving/saved_choices.h"
#include "app/project/saving/saved_fit.h"
#include "app/project/saving/saved_rows.h"
#include "engine/model/components.h"

namespace rinkside {
namespace {

constexpr qint64 mostUnpackedBytes = limits::keptFitBytes + (1LL << 30U);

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

  void addFit(int index, const ScoredFit& scored) {
    add(fitEntry(index, "json"), QJsonDocument(fitToJson(scored)).toJson(QJsonDocument::Compact), true);
    add(fitEntry(index, "draws"), drawsToBytes(*scored.fit), false);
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

void readFit(ZipReader& zip, int index, const DataPointer& data, int format, SavedProject& saved) {
  const std::optional<QByteArray> about = zip.tryRead(fitEntry(index, "json"), mostUnpackedBytes);
  const std::optional<QByteArray> draws = zip.tryRead(fitEntry(index, "draws"), mostUnpackedBytes);
  std::optional<ScoredFit> fit =
      about && draws ? restoreFit(QJsonDocument::fromJson(*about).object(), *draws, data, format)
                     : std::nullopt;
  if (fit) saved.fits.push_back(std::move(*fit));
  saved.unusableFits += fit ? 0 : 1;
  saved.lostFightCount = saved.lostFightCount || (!fit && about && about->contains("\"fight-count\""));
}

// Release 0.1.0 had the 2020 playoffs wrong, and its head-to-head was the NHL's in every league.
void upgradeRulesOfFormatOne(League& league) {
  if (league.id == "nhl" && league.clubs == builtInLeague("nhl")->clubs) league = *builtInLeague("nhl");
  if (league.clubs.empty()) return;
  for (Era& era : league.eras)
    std::ranges::replace(era.order, Criterion::HeadToHead, Criterion::HeadToHeadEvenHosts);
}

// Release 0.1.0 did not find Pat as Patrick in a players file, so its fits gave him an average age and size.
void dropFitsOfOtherFacts(const PlayerMatches& players, SavedProject& saved) {
  const auto isLeft = [&](const auto& pair) { return players.unmatched.contains(toText(pair.first)); };
  if (std::ranges::all_of(players.suggested, isLeft)) return;
  saved.unusableFits += static_cast<int>(std::erase_if(saved.fits, [](const ScoredFit& entry) {
    const ModelSpec& spec = entry.fit->model->spec;
    return spec.has("age") || spec.has("height") || spec.has("weight");
  }));
}

void changePaths(Project& project, const std::function<QString(const QString&)>& change) {
  for (QString& source : project.sources) source = change(source);
  if (!project.playersSource.isEmpty()) project.playersSource = change(project.playersSource);
}

}  // namespace

QString unusableFitsText(const SavedProject& saved) {
  if (saved.unusableFits == 0) return {};
  const QString text =
      Tr::tr("Saved fits that could not be used, and will be sampled again: %1.").arg(saved.unusableFits);
  return saved.lostFightCount ? text + u' ' + Tr::tr("Fight count now counts only earlier fights.") : text;
}

bool isProjectFile(const QString& path) {
  if (path.endsWith(u".rinkside", Qt::CaseInsensitive)) return true;
  QFile file(path);
  // A pipe could not be read a second time.
  if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !isZip(file.peek(4))) return false;
  QuaZip zip(&file);
  return zip.open(QuaZip::mdUnzip) && holdsProject(zip.getFileNameList());
}

int dropFitsOfOtherRows(SavedProject& saved) {
  if (saved.fits.empty()) return 0;
  const DataPointer data = prepare(saved.project.data).forModel;
  return static_cast<int>(std::erase_if(saved.fits, [&](const ScoredFit& entry) {
    const Model& model = *entry.fit->model;
    return !sameInputs(*model.data, *data, model.spec);
  }));
}

QString titleOf(const QStringList& paths) {
  const QString first = QFileInfo(paths.front()).fileName();
  return paths.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, countText(paths.size() - 1));
}

void writeProject(const SavedProject& saved, QIODevice& device) {
  QJsonObject manifest = choicesToJson(saved.project);
  manifest[u"format"] = projectFormat;
  manifest[u"program"] = QStringLiteral("Rinkside " RINKSIDE_VERSION);
  manifest[u"data"] = listsToJson(*saved.project.data.import);
  manifest[u"view"] = QJsonObject::fromVariantMap(saved.view);
  manifest[u"fits"] = sizeOf(saved.fits);

  ZipWriter zip(device);
  zip.add(manifestEntry, QJsonDocument(manifest).toJson(), true);
  zip.add(rowsEntry, rowsToCsv(saved.project.data.import->data), true);
  for (int index = 0; index < sizeOf(saved.fits); ++index) zip.addFit(index, saved.fits[index]);
  zip.finish();
}

void saveProject(const SavedProject& saved, const QString& path,
                 const std::function<void()>& beforeReplacing) {
  // Relative, so that a folder can be moved or handed on whole, and no home folder's name goes with it.
  SavedProject portable = saved;
  changePaths(portable.project,
              [&](const QString& source) { return QFileInfo(path).absoluteDir().relativeFilePath(source); });
  writeFile(path, [&](QIODevice& file) {
    writeProject(portable, file);
    if (beforeReplacing) beforeReplacing();
  });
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
  if (format == 1) upgradeRulesOfFormatOne(saved.project.data.league);
  const int fits = std::min(manifest[u"fits"].toInt(), limits::keptFits);
  if (fits <= 0) return saved;
  const PreparedData prepared = prepare(saved.project.data);
  for (int index = 0; index < fits; ++index) readFit(zip, index, prepared.forModel, format, saved);
  if (format == 1) dropFitsOfOtherFacts(prepared.players, saved);
  return saved;
}

SavedProject loadProject(const QString& path) {
  const ProjectFile file{QFileInfo(path).absoluteFilePath(), FileStamp::of(path)};
  SavedProject saved = readProject(readFile(path, mostUnpackedBytes));
  saved.file = file;
  changePaths(saved.project, [&](const QString& source) {
    return QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(source));
  });
  return saved;
}

void saveFit(const ScoredFit& fit, const QString& path) {
  writeFile(path, [&](QIODevice& file) {
    ZipWriter zip(file);
    zip.addFit(0, fit);
    zip.finish();
  });
}

void loadFits(const QStringList& paths, SavedProject& saved) {
  const DataPointer data = prepare(saved.project.data).forModel;
  for (const QString& path : paths) {
    try {
      ZipReader zip(readFile(path, mostUnpackedBytes));
      readFit(zip, 0, data, projectFormat, saved);
    } catch (const InputError&) {
      ++saved.unusableFits;
    }
  }
}

SavedProject openFiles(const QStringList& paths, const ImportOptions& options) {
  if (std::ranges::any_of(paths, isProjectFile)) {
    if (paths.size() > 1) throw InputError(Tr::tr("A project must be opened by itself."));
    return loadProject(paths.front());
  }
  Project project = Project::from(importFiles(paths, options), titleOf(paths));
  for (const QString& path : paths) project.sources << QFileInfo(path).absoluteFilePath();
  project.importOptions = options;
  return {project};
}

}  // namespace rinkside
