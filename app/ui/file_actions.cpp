#include "app/ui/file_actions.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "app/project/reloading.h"
#include "app/project/saving/saved_choices.h"
#include "app/text/fit_words.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "app/ui/file_prompts.h"
#include "app/ui/importing/import_window.h"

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

// A project's own answers come before those remembered from other files.
ImportOptions withRememberedLayouts(ImportOptions options = {}) {
  options.answers.merge(rememberedLayouts());
  return options;
}

void applyLeague(const League* league, Project& project) {
  if (league == nullptr) return;
  project.data.league = *league;
  project.data.rulesConfirmed = true;
}

}  // namespace

FileActions::FileActions(Document& document, QWidget* window) : document_(document), window_(window) {
  connect(&document.writes(), &WriteQueue::failed, this, &FileActions::reportFailedWrite);
  connect(&checking_, &Job::failed, this, [this](const QString& message) {
    emit news(tr("The source files cannot be checked: %1").arg(message));
  });
  connect(&document, &Document::replaced, &checking_, &Job::cancel);
}

QString FileActions::fileFilter(bool withProjects) const {
  const QString tables = QStringLiteral("*.csv *.tsv *.txt *.xlsx *.json *.gz *.zip");
  return (withProjects ? tr("Tables and projects (%1)").arg(tables + " *.rinkside")
                       : tr("Tables (%1)").arg(tables)) +
         ";;" + tr("All files (*)");
}

void FileActions::read(const QString& activity, const Read& readFiles, const Reading& reading) {
  const auto again = [=, this](const Reading& answered) { read(activity, readFiles, answered); };
  reading_.start(
      activity, [readFiles, reading](const Job::Run& run) { run.post(readFiles(reading)); },
      [=, this](const std::exception_ptr& error) {
        try {
          std::rethrow_exception(error);
        } catch (const StrayYearQuestion& asked) {
          askAbout(asked, [=](StrayYears answer) {
            Reading answered = reading;
            answered.options.strayYears = answer;
            again(answered);
          });
        } catch (const LayoutQuestion& asked) {
          askHowToRead(asked.aboutPeople ? Reading{{}, reading.options} : reading, asked,
                       [=](Reading answered) {
                         answered.paths = reading.paths;
                         again(answered);
                       });
        } catch (const ImportQuestion& asked) {
          if (reading.paths.isEmpty()) return showProblem(window_, asked.message());
          askHowToRead(reading, std::nullopt, again);
        } catch (const std::exception&) {
          showProblem(window_, messageOf(error));
        }
      });
}

void FileActions::askHowToRead(const Reading& reading, const std::optional<LayoutQuestion>& asked,
                               const std::function<void(const Reading&)>& then) {
  auto* dialog = new ImportWindow(reading.paths, reading.options, asked, window_);
  connect(dialog, &QDialog::accepted, this, [=] {
    LayoutAnswers answers = dialog->options().answers;
    answers.erase(QString());  // the command line's, which would hold for every file
    answers.merge(rememberedLayouts());
    QSettings().setValue("layouts", QJsonDocument(toJson(answers)).toJson(QJsonDocument::Compact));
    then({reading.paths, dialog->options(), dialog->league() != nullptr ? dialog->league() : reading.league,
          true});
  });
  dialog->open();
}

void FileActions::askAbout(const StrayYearQuestion& asked, const std::function<void(StrayYears)>& then) {
  QMessageBox* box = questionBox(window_, asked.message() + "\n\n" + tr("The file itself is never changed."),
                                 QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
  box->button(QMessageBox::Yes)->setText(tr("Use the Year That Fits"));
  box->button(QMessageBox::No)->setText(tr("Keep as Written"));
  connect(box, &QMessageBox::finished, this, [then](int answer) {
    if (answer == QMessageBox::Yes || answer == QMessageBox::No)
      then(answer == QMessageBox::Yes ? StrayYears::Correct : StrayYears::Keep);
  });
  box->open();
}

void FileActions::chooseColumns() {
  const Project& project = document_.project();
  askHowToRead({project.sources, withRememberedLayouts(project.importOptions)}, std::nullopt,
               [this](const Reading& reading) { readAgain(document_.project(), reading); });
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
  read(tr("Reading"),
       [this, paths, mayBePlayers](const Reading& reading) -> Then {
         SavedProject saved;
         try {
           saved = openFiles(paths, reading.options);
           applyLeague(reading.league, saved.project);
         } catch (const LayoutQuestion&) {
           const std::exception_ptr asked = std::current_exception();
           try {
             if (mayBePlayers) return withPlayers(paths.front(), reading.options.answers);
           } catch (const InputError&) {
             // It is not a players file either, so the first question stands.
           }
           std::rethrow_exception(asked);
         }
         const QStringList& doubts = saved.project.data.import->report.doubts;
         if (saved.file.path.isEmpty() && !reading.seen && !doubts.isEmpty())
           throw ImportQuestion(doubts.front());
         return [this, saved] { onceSafe([this, saved] { show(saved); }); };
       },
       {paths, withRememberedLayouts()});
}

void FileActions::show(const SavedProject& saved) {
  document_.replace(saved);
  const bool isProject = !saved.file.path.isEmpty();
  addRecent(isProject ? QStringList{saved.file.path} : saved.project.sources);
  if (saved.unusableFits > 0) emit news(unusableFitsText(saved));
  if (isProject) checkSources();
}

void FileActions::checkSources() {
  checking_.start({}, [this, project = document_.project()](const Job::Run& run) {
    const Reloaded now = reloaded(project);
    if (!now.differs) return;
    run.post([this, changes = now.changes] {
      QMessageBox* box = questionBox(
          window_, tr("The project's source files have changed since it was saved: %1.").arg(changes),
          QMessageBox::Yes | QMessageBox::No);
      box->button(QMessageBox::Yes)->setText(tr("Reload"));
      box->button(QMessageBox::No)->setText(tr("Keep the Saved Rows"));
      connect(box, &QMessageBox::finished, this, [this](int answer) {
        if (answer == QMessageBox::Yes) reload();
      });
      box->open();
    });
  });
}

void FileActions::openMade(const std::function<Project()>& make, const Then& then) {
  read(tr("Simulating"),
       [this, make, then](const Reading&) -> Then {
         return [this, project = make(), then] {
           onceSafe([this, project, then] {
             document_.replace({project});
             if (then) then();
           });
         };
       },
       {});
}

FileActions::Then FileActions::withPlayers(const QString& path, const LayoutAnswers& answers) {
  const auto players = std::make_shared<const std::vector<PlayerEntry>>(readPlayers(readFile(path), answers));
  return [this, players, path] {
    document_.edit(tr("Add Players File"), [&](Project& project) {
      project.data.players = players;
      project.playersSource = QFileInfo(path).absoluteFilePath();
    });
    emit news(tr("Players read: %1. The import notes list any that did not match.")
                  .arg(countText(sizeOf(*players))));
  };
}

void FileActions::askForPlayers() {
  askForFiles(window_, tr("Add Players File"), fileFilter(false), false, [this](const QStringList& paths) {
    read(
        tr("Reading"),
        [this, paths](const Reading& reading) { return withPlayers(paths.front(), reading.options.answers); },
        {{}, withRememberedLayouts()});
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
  readAgain(next, {next.sources, withRememberedLayouts(next.importOptions)});
}

void FileActions::readAgain(const Project& next, const Reading& asGiven) {
  read(
      tr("Reading"),
      [this, next](const Reading& reading) -> Then {
        Project asked = next;
        asked.importOptions = reading.options;
        return [this, league = reading.league, before = next.data.import, now = reloaded(asked)] {
          if (document_.project().data.import != before) return;  // something else was opened meanwhile
          document_.edit(tr("Reload"), [&](Project& project) {
            const Project& fresh = now.project;
            project.title = fresh.title;
            project.sources = fresh.sources;
            project.resultsBeforeReload = fresh.resultsBeforeReload;
            project.data.import = fresh.data.import;
            project.data.players = fresh.data.players;
            project.importOptions.keepRepeats = fresh.importOptions.keepRepeats;
            if (fresh.data.import != before) project.importOptions = fresh.importOptions;
            applyLeague(league, project);
          });
          emit news(tr("Reloaded: %1").arg(now.changes));
        };
      },
      asGiven);
}

void FileActions::afterSave(const Then& then) {
  document_.writes().whenWritten(this, [this, then] {
    addRecent({document_.path()});
    if (then) then();
  });
}

void FileActions::save(const Then& then) {
  if (document_.path().isEmpty()) return saveAs(then);
  document_.save();
  afterSave(then);
}

void FileActions::saveAs(const Then& then) {
  const QFileInfo present(document_.path().isEmpty() ? document_.project().title : document_.path());
  const QString name =
      document_.path().isEmpty() ? present.baseName() : present.dir().filePath(present.completeBaseName());
  askWhereToSave(window_, tr("Save Project"), name + ".rinkside", [this, then](const QString& path) {
    document_.saveAs(path);
    afterSave(then);
  });
}

void FileActions::reportFailedWrite(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const ChangedOnDisk&) {
    const QString text =
        tr("%1 has changed on disk since it was opened here, perhaps in another window. It has not been "
           "saved over.");
    QMessageBox* box = questionBox(window_, text.arg(QFileInfo(document_.path()).fileName()),
                                   QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("Save Under Another Name…"));
    box->button(QMessageBox::Yes)->setText(tr("Replace It"));
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, this, [this](int answer) {
      if (answer == QMessageBox::Save) saveAs();
      if (answer == QMessageBox::Yes) document_.saveAs(document_.path());
    });
    box->open();
  } catch (const std::exception&) {
    showProblem(window_, messageOf(error));
  }
}

void FileActions::onceSafe(const Then& then) {
  if (document_.writes().busy())
    return document_.writes().whenWritten(this, [this, then] { onceSafe(then); });
  if (!document_.modified()) return then();
  QMessageBox* box =
      questionBox(window_, tr("Save the changes to “%1” as a project?").arg(document_.project().title),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  connect(box, &QMessageBox::finished, this, [this, then](int answer) {
    // Asked again, in case more was changed while the save was being written.
    if (answer == QMessageBox::Save) save([this, then] { onceSafe(then); });
    if (answer == QMessageBox::Discard) then();
  });
  box->open();
}

void FileActions::offerRecovery(Autosave& autosave) {
  const QString file = autosave.abandoned().value(0);
  if (file.isEmpty()) return;
  QMessageBox* box =
      questionBox(window_,
                  tr("Rinkside did not close properly. Recover the unsaved work from %1?")
                      .arg(QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat)),
                  QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
  box->button(QMessageBox::Yes)->setText(tr("Recover"));
  box->button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
  connect(box, &QMessageBox::finished, this, [this, &autosave, file](int answer) {
    if (answer == QMessageBox::Discard) Autosave::discard(file);
    if (answer != QMessageBox::Yes) return;
    read(tr("Reading"),
         [&autosave, file](const Reading&) -> Then {
           return [&autosave, file, saved = Autosave::load(file)] { autosave.recover(file, saved); };
         },
         {});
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
}

}  // namespace rinkside
