#pragma once

#include <QLockFile>
#include <QTimer>

#include "app/document/document.h"

namespace rinkside {

// Keeps unsaved changes in a recovery file, which outlives the program only if it crashes.
class Autosave : public QObject {
  Q_OBJECT

 public:
  Autosave(Document& document, const QString& folder);
  ~Autosave() override;

  static QString standardFolder();

  // Recovery files whose programs are no longer running, newest first.
  QStringList abandoned() const;
  // Opens one's contents as unsaved changes to the project that they came from.
  void recover(const QString& file, SavedProject saved);

 signals:
  void failed(const QString& message);

 private:
  void write();

  Document& document_;
  QString folder_;
  QString path_;
  QLockFile lock_;
  QTimer delay_;
  QString recovered_;  // kept until its contents are safe elsewhere
  std::unique_ptr<Job> writing_ = std::make_unique<Job>();
};

}  // namespace rinkside
