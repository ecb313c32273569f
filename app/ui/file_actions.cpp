#include "app/ui/file_actions.h"

#include <QDir>
#include <QJsonDocument>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "app/io/saving/saved_choices.h"
#include "app/io/words.h"
#include "app/ui/dialogs/import_dialogs.h"
#include "app/ui/file_prompts.h"

namespace rinkside {
namespace {

LayoutAnswers rememberedLayouts() {
  return answersFromJson(QJsonDocument::fromJson(QSettings().value("layouts").toByteArray()).object());
}

void addRecent(const QStringList& paths) {
  constexpr int most = 10;
  QVariantList recent = QSettings().value("recent").toList();
  recent.removeIf([&](const QVariant& entry) { return entry.toStringList() == paths; });
  recent.prepend(paths);
  QSettings().setValue("recent", recent.mid(0, most));
}

QMessageBox* question(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons) {
  auto* box = new QMessageBox(QMessageBox::Question, QStringLiteral("Rinkside"), text, buttons, window);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  return box;
}

}  // namespace

FileActions::FileActions(Document& document, QWidget* window) : document_(document), window_(window) {
  connect(&writing_, &Job::failed, this, [this](const QString& message) { showProblem(window_, message); });
}

QString FileActions::fileFilter(bool withProjects) const {
  const QString tables = QStringLiteral("*.csv *.tsv *.txt *.xlsx *.gz *.zip");
  return (withProjects ? tr("Tables and projects (%1)").arg(tables + " *.rinkside")
                       : tr("Tables (%1)").arg(tables)) +
         ";;" + tr("All files (*)");
}

void FileActions::read(const QString& activity, const Read& readFiles) {
  reading_.start(
      activity,
      [readFiles, answers = rememberedLayouts()](const Job::Run& run) { run.post(readFiles(answers)); },
      [this, activity, readFiles](const std::exception_ptr& error) {
        try {
          std::rethrow_exception(error);
        } catch (const LayoutQuestion& asked) {
          askAbout(asked, [this, activity, readFiles] { read(activity, readFiles); });
        } catch (const std::exception&) {
          showProblem(window_, Job::messageOf(error));
        }
      });
}

void FileActions::askAbout(const LayoutQuestion& asked, const Then& then) {
  auto* dialog = new LayoutDialog(asked, window_);
  connect(dialog, &QDialog::accepted, this, [dialog, then, signature = asked.signature] {
    LayoutAnswers answers = rememberedLayouts();
    answers[signature] = dialog->answer();
    QSettings().setValue("layouts", QJsonDocument(toJson(answers)).toJson(QJsonDocument::Compact));
    then();
  });
  dialog->open();
}

void FileActions::chooseColumns() {
  read(tr("Reading"), [this, project = document_.project()](LayoutAnswers answers) -> Then {
    answers.insert(project.importOptions.answers.begin(), project.importOptions.answers.end());
    return [this, asked = layoutOf(readFile(project.sources.back()), answers)] {
      askAbout(asked, [this] { reload(); });
    };
  });
}

void FileActions::forgetLayouts() {
  QSettings().remove("layouts");
  document_.edit(tr("Forget Column Choices"),
                 [](Project& project) { project.importOptions.answers.clear(); });
}

void FileActions::askToOpen() {
  askForFiles(window_, tr("Open"), fileFilter(true), true, [this](const QStringList& paths) { open(paths); });
}

void FileActions::open(const QStringList& paths) {
  const bool mayBePlayers = paths.size() == 1 && document_.project().kind() == DataKind::Fights;
  read(tr("Reading"), [this, paths, mayBePlayers](const LayoutAnswers& answers) -> Then {
    SavedProject saved;
    try {
      saved = openFiles(paths, {answers});
    } catch (const LayoutQuestion&) {
      const std::exception_ptr asked = std::current_exception();
      try {
        if (mayBePlayers) return withPlayers(paths.front(), answers);
      } catch (const InputError&) {
        // It is not a players file either, so the first question stands.
      }
      std::rethrow_exception(asked);
    }
    return [this, saved, paths] {
      onceSafe([this, saved, paths] {
        const QString path =
            isProjectPath(paths.front()) ? QFileInfo(paths.front()).absoluteFilePath() : QString();
        document_.replace(saved, path);
        addRecent(path.isEmpty() ? saved.project.sources : QStringList{path});
        if (saved.unusableFits > 0)
          emit news(
              tr("Saved fits that could not be used, and will be sampled again: %1").arg(saved.unusableFits));
      });
    };
  });
}

void FileActions::openMade(const std::function<Project()>& make, const Then& then) {
  read(tr("Simulating"), [this, make, then](const LayoutAnswers&) -> Then {
    return [this, project = make(), then] {
      onceSafe([this, project, then] {
        document_.replace({project});
        if (then) then();
      });
    };
  });
}

FileActions::Then FileActions::withPlayers(const QString& path, const LayoutAnswers& answers) {
  const auto players = std::make_shared<const std::vector<PlayerEntry>>(readPlayers(readFile(path), answers));
  return [this, players] {
    document_.edit(tr("Add Players File"), [&](Project& project) { project.data.players = players; });
    emit news(tr("Players read: %1. The import notes list any that did not match.")
                  .arg(countText(sizeOf(*players))));
  };
}

void FileActions::askForPlayers() {
  askForFiles(window_, tr("Add Players File"), fileFilter(false), false, [this](const QStringList& paths) {
    read(tr("Reading"),
         [this, paths](const LayoutAnswers& answers) { return withPlayers(paths.front(), answers); });
  });
}

void FileActions::askToAddFiles() {
  askForFiles(window_, tr("Add Data Files"), fileFilter(false), true, [this](const QStringList& paths) {
    reload([&](Project& project) {
      project.sources += paths;
      project.sources.removeDuplicates();
      project.title = titleOf(project.sources);
    });
  });
}

void FileActions::reload(const std::function<void(Project&)>& change) {
  Project next = document_.project();
  if (change) change(next);
  read(tr("Reading"), [this, next](const LayoutAnswers& remembered) -> Then {
    ImportOptions options = next.importOptions;
    for (const auto& [signature, answer] : remembered) options.answers[signature] = answer;
    auto import = std::make_shared<const Import>(importFiles(next.sources, options));
    const Import& before = *next.data.import;
    if (import->data.kind != before.data.kind)
      throw InputError(tr("The files no longer hold the same kind of data. Open them afresh."));
    const QString changes = describeChanges(before.data, import->data);
    if (import->data == before.data && import->report == before.report) import = next.data.import;
    return [this, next, options, import, changes] {
      if (document_.project().data.import != next.data.import) return;  // something else was opened meanwhile
      document_.edit(tr("Reload"), [&](Project& project) {
        std::tie(project.title, project.sources, project.data.import) =
            std::tie(next.title, next.sources, import);
        project.importOptions.keepRepeats = options.keepRepeats;
        if (import != next.data.import) project.importOptions = options;
      });
      emit news(tr("Reloaded: %1").arg(changes));
    };
  });
}

void FileActions::write(const QString& path, const Then& then) {
  writing_.start(tr("Saving"), [this, path, then, saved = document_.snapshot()](const Job::Run& run) {
    saveProject(saved, path, run.stop);
    run.post([this, path, then, project = saved.project] {
      if (project.data.import == document_.project().data.import) document_.markSaved(project, path);
      addRecent({path});
      emit news(tr("Saved %1").arg(QFileInfo(path).fileName()));
      if (then) then();
    });
  });
}

void FileActions::save(const Then& then) {
  if (document_.path().isEmpty()) return saveAs(then);
  write(document_.path(), then);
}

void FileActions::saveAs(const Then& then) {
  const QString suggestion = document_.path().isEmpty()
                                 ? QFileInfo(document_.project().title).baseName() + ".rinkside"
                                 : document_.path();
  askWhereToSave(window_, tr("Save Project"), suggestion,
                 [this, then](const QString& path) { write(path, then); });
}

void FileActions::onceSafe(const Then& then) {
  if (writing_.running()) return QTimer::singleShot(50, this, [this, then] { onceSafe(then); });
  if (!document_.modified()) return then();
  QMessageBox* box =
      question(window_, tr("Save the changes to “%1” as a project?").arg(document_.project().title),
               QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  connect(box, &QMessageBox::finished, this, [this, then](int answer) {
    if (answer == QMessageBox::Save) save(then);
    if (answer == QMessageBox::Discard) then();
  });
  box->open();
}

void FileActions::offerRecovery(Autosave& autosave) {
  const QString file = autosave.abandoned().value(0);
  if (file.isEmpty()) return;
  QMessageBox* box =
      question(window_,
               tr("Rinkside did not close properly. Recover the unsaved work from %1?")
                   .arg(QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat)),
               QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
  box->button(QMessageBox::Yes)->setText(tr("Recover"));
  box->button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
  connect(box, &QMessageBox::finished, this, [this, &autosave, file](int answer) {
    if (answer == QMessageBox::Discard) QFile::remove(file);
    if (answer != QMessageBox::Yes) return;
    read(tr("Reading"), [&autosave, file](const LayoutAnswers&) -> Then {
      return [&autosave, file, saved = loadProject(file)] { autosave.recover(file, saved); };
    });
  });
  box->open();
}

void FileActions::listRecent(QMenu* menu) {
  menu->clear();
  for (const QVariant& entry : QSettings().value("recent").toList()) {
    const QStringList paths = entry.toStringList();
    if (!paths.isEmpty())
      menu->addAction(titleOf(paths).replace(u'&', QStringLiteral("&&")), this,
                      [this, paths] { open(paths); });
  }
  menu->setEnabled(!menu->isEmpty());
}

void FileActions::stop() {
  reading_.cancel();
  writing_.requestStop();
}

}  // namespace rinkside
