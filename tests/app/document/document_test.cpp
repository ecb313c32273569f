#include <QSignalSpy>
#include <QTemporaryDir>

#include "app/document/autosave.h"
#include "app/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

constexpr int patience = 120000;

bool finished(Document& document) {
  return document.prepared() && document.fitter().fit() && !document.fitter().fit()->provisional();
}

void choose(Document& document, const char* preset) {
  document.edit(preset, [&](Project& project) { project.spec = test::preset(project.kind(), preset); });
}

SavedProject smallProject() {
  Project project = simulatedProject(test::smallFights, 1);
  project.spec = test::preset(project.kind(), "home");
  return {project};
}

}  // namespace

class DocumentTest : public QObject {
  Q_OBJECT

 private slots:
  void aSupersededRunIsNeverHeardFrom() {
    Job job;
    QStringList heard;
    std::atomic<bool> firstHasReported = false;
    job.start({}, [&](const Job::Run& run) {
      while (!run.stop.stop_requested()) std::this_thread::yield();
      run.post([&] { heard << "first"; });
      firstHasReported = true;
    });
    job.start({}, [&](const Job::Run& run) {
      while (!firstHasReported) std::this_thread::yield();
      run.post([&] { heard << "second"; });
    });
    QTRY_VERIFY(!job.running());
    QCOMPARE(heard, QStringList{"second"});
  }

  void anErrorOnTheOtherThreadBecomesAMessage() {
    Job job;
    const QSignalSpy failures(&job, &Job::failed);
    job.start({}, [](const Job::Run&) { throw InputError("Bad é"); });
    QTRY_COMPARE(failures.size(), 1);
    QCOMPARE(failures[0][0], "Bad é");
  }

  void undoBringsBackTheEarlierFitAtOnce() {
    Document document(smallProject());
    QTRY_VERIFY_WITH_TIMEOUT(finished(document), patience);
    const FitPointer first = document.fitter().fit();
    choose(document, "team");
    QVERIFY(document.modified() && !document.fitter().fit());
    QTRY_VERIFY_WITH_TIMEOUT(finished(document), patience);
    document.undoStack().undo();
    QVERIFY(document.fitter().fit() == first && !document.modified());
    document.undoStack().redo();
    QVERIFY(document.fitter().fit()->model->spec.has("team"));
  }

  void withAutoOffATickWaitsForSample() {
    Document document(smallProject());
    QTRY_VERIFY_WITH_TIMEOUT(finished(document), patience);
    document.setAutoSample(false);
    choose(document, "team");
    QVERIFY(!document.fitter().sampling() && !document.fitter().fit());
    document.sample();
    QTRY_VERIFY_WITH_TIMEOUT(finished(document), patience);
  }

  void pointsAndPinsNeverRefit() {
    Project games = simulatedProject(test::smallGames, 1);
    games.spec = {{"team"}};
    Document document({games});
    QTRY_VERIFY_WITH_TIMEOUT(finished(document), patience);
    const FitPointer fit = document.fitter().fit();
    document.edit("points", [](Project& project) {
      project.data.points[keyOf(project.data.import->data, 0)] = {5, 5};
    });
    QTRY_VERIFY(document.prepared());
    QVERIFY(document.fitter().fit() == fit);
    QVERIFY(document.prepared()->forTable->games[0].homePoints == 5);
  }

  void whenPsisFailsTheRefitsFollowByThemselves() {
    Document document(smallProject());
    choose(document, "player");
    document.fitter().setScoring(true);
    const auto repaired = [&] {
      const std::vector<ScoredFit>& fits = document.fitter().finished();
      return !fits.empty() && fits.back().scores && fits.back().scores->refits > 0;
    };
    QTRY_VERIFY_WITH_TIMEOUT(repaired(), patience);
  }

  void workIsRecoveredAfterACrashAndOnlyThen() {
    const QTemporaryDir folder;
    const auto files = [&] { return QDir(folder.path()).entryList({"*.rinkside"}); };
    Document other(smallProject());
    Autosave second(other, folder.path());
    {
      Document document(smallProject());
      const Autosave first(document, folder.path());
      choose(document, "season-home");
      QTRY_COMPARE_WITH_TIMEOUT(files().size(), 1, patience);
      QVERIFY(second.abandoned().isEmpty());
      // What a crash leaves: the file, and no living owner.
      QFile::copy(folder.filePath(files()[0]), folder.filePath("crashed.rinkside"));
    }
    QCOMPARE(second.abandoned(), QStringList{folder.filePath("crashed.rinkside")});
    second.recover(second.abandoned()[0], loadProject(second.abandoned()[0]));
    QVERIFY(other.modified() && other.project().spec.has("season-cutpoints"));
    QTRY_VERIFY_WITH_TIMEOUT(second.abandoned().isEmpty() && files().size() == 1, patience);
  }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
