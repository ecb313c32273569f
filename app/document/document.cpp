#include "app/document/document.h"

#include <QFileInfo>

#include "app/text/words.h"

namespace rinkside {

// The one undo command: doing it and undoing it both swap its project with the document's.
class Document::Swap : public QUndoCommand {
 public:
  Swap(Document& document, const QString& name, Project other, bool continuing)
      : QUndoCommand(name), document_(document), other_(std::move(other)), continuing_(continuing) {}

  void redo() override { document_.swapProject(other_); }
  void undo() override { redo(); }
  int id() const override { return continuing_ ? 0 : -1; }
  bool mergeWith(const QUndoCommand* next) override { return next->text() == text(); }

 private:
  Document& document_;
  Project other_;
  bool continuing_;
};

Document::Document(SavedProject saved, QObject* parent) : QObject(parent) {
  undoStack_.setUndoLimit(500);
  connect(&preparing_, &Job::failed, this, &Document::failed);
  replace(std::move(saved));
}

void Document::setView(const QVariantMap& changes) {
  ViewState next = view_;
  next.insert(changes);
  if (std::exchange(view_, next) != next) emit viewChanged();
}

void Document::edit(const QString& name, const std::function<void(Project&)>& change, bool continuing) {
  Project next = project_;
  change(next);
  if (next != project_) undoStack_.push(new Swap(*this, name, std::move(next), continuing));
}

void Document::swapProject(Project& other) {
  std::swap(project_, other);
  useNouns(project_.nouns);
  if (project_.data != other.data) {
    prepareData();
  } else if (project_.spec != other.spec || project_.settings != other.settings ||
             project_.held != other.held) {
    followChoices();
  }
  emit changed();
}

void Document::replace(SavedProject saved) {
  ++openings_;
  project_ = std::move(saved.project);
  useNouns(project_.nouns);
  const QVariant page = view_.value(QStringLiteral("page"));
  view_ = std::move(saved.view);
  if (!view_.contains(QStringLiteral("page")) && page.isValid()) view_[QStringLiteral("page")] = page;
  file_ = saved.file;
  prepareData();
  fitter_.reset(std::move(saved.fits));
  undoStack_.clear();
  emit replaced();
  emit changed();
}

void Document::prepareData() {
  prepared_.reset();
  preparing_.start({}, [this, choices = project_.data](const Job::Run& run) {
    run.post([this, result = std::make_shared<const PreparedData>(prepare(choices))] {
      prepared_ = result;
      followChoices();
      emit changed();
    });
  });
}

void Document::followChoices() {
  if (!prepared_) return;
  fitter_.want({prepared_->forModel, project_.spec, project_.settings, project_.held}, autoSample_);
  if (std::exchange(sampleWhenPrepared_, false)) fitter_.sample();
}

void Document::setAutoSample(bool on) {
  autoSample_ = on;
  followChoices();
  emit changed();
}

void Document::sample() {
  sampleWhenPrepared_ = true;
  followChoices();
}

SavedProject Document::snapshot() const {
  return {project_, view_, fitter_.finished()};
}

void Document::save() {
  write(file_.path, true);
}

void Document::saveAs(const QString& path) {
  write(path, false);
}

void Document::write(const QString& path, bool ifUnchanged) {
  const auto work = [=, this, all = snapshot(), opening = openings_,
                     fits = comparisonFits_](const WriteQueue::Run& run) {
    refuseToReplace(all.project.inputs(), {path});
    SavedProject saved = all;
    const int dropped = dropFitsOfOtherRows(saved);
    saveProject(saved, path, [&] {
      const FileStamp now = FileStamp::of(path);
      if (ifUnchanged && now.exists() && now != run.onGuiThread([this] { return file_.stamp; }))
        throw ChangedOnDisk();
    });
    run.onGuiThread([&, stamp = FileStamp::of(path)] {
      if (opening != openings_) return;
      file_ = {path, stamp};
      if (saved.project == project_ && fits == comparisonFits_) {
        undoStack_.setClean();
      } else {
        undoStack_.resetClean();
      }
      emit changed();
    });
    const QString name = QFileInfo(path).fileName();
    return dropped == 0 ? tr("Saved %1").arg(name)
                        : tr("Saved %1, without fits of other rows (%2)").arg(name, countText(dropped));
  };
  writes_.add(tr("Saving"), work);
}

void Document::compare(std::vector<ModelSpec> specs) {
  fitter_.fitForComparison(std::move(specs), [this] {
    ++comparisonFits_;
    undoStack_.resetClean();
    emit changed();
  });
}

}  // namespace rinkside
