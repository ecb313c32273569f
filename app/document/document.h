#pragma once

#include <QUndoStack>

#include "app/document/fitter.h"
#include "app/io/saving/project_file.h"

namespace rinkside {

// The open project. Every change goes through its undo stack, and it keeps the prepared data and
// the fit in step with the choices.
class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(SavedProject saved, QObject* parent = nullptr);

  const Project& project() const { return project_; }
  // Null until the present choices have been applied to the rows.
  const std::shared_ptr<const PreparedData>& prepared() const { return prepared_; }
  Fitter& fitter() { return fitter_; }
  QUndoStack& undoStack() { return undoStack_; }
  const QString& path() const { return path_; }
  bool modified() const { return !undoStack_.isClean(); }

  const ViewState& view() const { return view_; }
  void setView(const QVariantMap& changes);

  // Edits of the same name that are marked as `continuing`, such as a slider's, are undone together.
  void edit(const QString& name, const std::function<void(Project&)>& change, bool continuing = false);
  void replace(SavedProject saved, const QString& path = {});
  SavedProject snapshot() const;
  void markSaved(const Project& saved, const QString& path);

  bool autoSample() const { return autoSample_; }
  void setAutoSample(bool on);
  void sample();  // even if this model has been fitted before

 signals:
  void replaced();
  void changed();  // the project or its prepared data
  void viewChanged();
  void failed(const QString& message);

 private:
  class Swap;

  void swapProject(Project& other);
  void prepareData();
  void followChoices();

  Project project_;
  ViewState view_;
  QString path_;
  std::shared_ptr<const PreparedData> prepared_;
  bool autoSample_ = true;
  bool sampleWhenPrepared_ = false;
  QUndoStack undoStack_;
  Fitter fitter_;
  Job preparing_;
};

}  // namespace rinkside
