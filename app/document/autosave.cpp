#include "app/document/autosave.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace rinkside {
namespace {

const QString originKey = QStringLiteral("recovered-from");

QString lockFor(const QString& path) {
  return path + ".lock";
}

}  // namespace

Autosave::Autosave(Document& document, const QString& folder)
    : document_(document),
      folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".rinkside")),
      lock_(lockFor(path_)) {
  delay_.setSingleShot(true);
  delay_.setInterval(1000);
  connect(&delay_, &QTimer::timeout, this, &Autosave::write);
  connect(writing_.get(), &Job::failed, this, &Autosave::failed);
  const auto soon = [this] {
    if (!delay_.isActive()) delay_.start();
  };
  connect(&document, &Document::changed, this, soon);
  connect(&document, &Document::viewChanged, this, soon);
}

Autosave::~Autosave() {
  writing_.reset();
  QFile::remove(path_);
  if (!recovered_.isEmpty()) QFile::remove(recovered_);
}

QString Autosave::standardFolder() {
  return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void Autosave::write() {
  if (writing_->running()) return delay_.start();
  if (!document_.modified()) {
    QFile::remove(path_);
    return;
  }
  if (!lock_.isLocked() && QDir().mkpath(folder_)) lock_.tryLock();
  // Fits are left out: they are large, and the same seed makes them again.
  SavedProject saved{document_.project(), document_.view()};
  saved.view[originKey] = document_.path();
  writing_->start({}, [this, saved, path = path_](const Job::Run& run) {
    saveProject(saved, path, run.stop);
    run.post([this] {
      if (!recovered_.isEmpty()) QFile::remove(std::exchange(recovered_, {}));
    });
  });
}

QStringList Autosave::abandoned() const {
  QStringList files;
  for (const QFileInfo& file :
       QDir(folder_).entryInfoList({QStringLiteral("*.rinkside")}, QDir::Files, QDir::Time)) {
    QLockFile lock(lockFor(file.filePath()));
    lock.setStaleLockTime(0);  // stale only when its process has gone, however old it is
    if (file.filePath() != path_ && lock.tryLock()) files << file.filePath();
  }
  return files;
}

void Autosave::recover(const QString& file, SavedProject saved) {
  const QString origin = saved.view.take(originKey).toString();
  document_.replace(std::move(saved), origin);
  document_.undoStack().resetClean();
  recovered_ = file;
}

}  // namespace rinkside
