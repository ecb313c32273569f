#include <QCheckBox>
#include <QComboBox>
#include <QtTest>
#include <QtWidgets>

#include "app/project/fit_tables.h"
#include "app/text/words.h"
#include "app/ui/date_field.h"
#include "tests/support/driver.h"
#include "tests/support/leagues.h"

using namespace rinkside;
using test::Driver;

class KeepingWorkTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  DataSet games_ = test::invent(test::smallGames).data;

  QString write(const QString& name, const DataSet& data) const {
    writeCsv(dataTable(std::make_shared<const DataSet>(data)), folder_.filePath(name));
    return folder_.filePath(name);
  }

  // Holds up the queue of writes until the flag is set.
  static std::shared_ptr<std::atomic<bool>> block(Driver& user) {
    auto open = std::make_shared<std::atomic<bool>>(false);
    user.document().writes().add("blocked", [open](const WriteQueue::Run&) {
      open->wait(false);
      return QString();
    });
    return open;
  }

 private slots:
  void initTestCase() { Driver::isolate(folder_); }

  void writesOutliveEscAChangeOfLanguageAndQuitting() {
    Driver user({write("games.csv", games_)});
    user.waitForData("games.csv");
    user.choose("preset", "Goals");
    user.waitForFinalChart();
    const auto open = block(user);
    for (const char* action : {"report-pdf", "report-html", "save"}) {
      user.trigger(action);
      if (action != std::string_view("save")) user.acceptDialog();
      user.pickFile(folder_.filePath("kept"));
    }
    user.trigger("stop-now");
    const QPointer<MainWindow> first = &user.window();
    user.trigger("choose-en");
    QTRY_VERIFY(!first);
    user.window().close();
    QVERIFY(user.window().isVisible());
    *open = true;
    open->notify_one();
    Driver::waitUntil("the close", [&] { return !user.window().isVisible(); });
    for (const char* name : {"kept.pdf", "kept.html", "kept.rinkside"})
      QVERIFY2(QFile::exists(folder_.filePath(name)), name);
  }

  void aProjectAsksAboutChangedSourcesAndAChangedFile() {
    const QString path = folder_.filePath("week.rinkside");
    saveProject(openFiles({write("week.csv", select(games_, {.until = games_.games()[140].day}))}, {}), path);
    write("week.csv", games_);
    Driver user({path});
    QVERIFY(user.find<QMessageBox>().text().contains("new results"));
    user.answer(QMessageBox::Yes);
    Driver::waitUntil("the reload", [&] { return user.document().modified(); });
    QCOMPARE(user.document().project().data.import->data.playedRows(), games_.playedRows());

    writeFile(path, "another window's save");
    user.trigger("save");
    QVERIFY(user.find<QMessageBox>().text().contains("has changed on disk"));
    QCOMPARE(readFile(path).bytes, "another window's save");
    user.answer(QMessageBox::Yes);
    Driver::waitUntil("the save", [&] { return !user.document().modified(); });
    QCOMPARE(loadProject(path).project.data.import->data.playedRows(), games_.playedRows());
  }

  void aDateTypedOverAnotherIsThatDate() {
    Driver user({write("games.csv", games_)});
    user.waitForData("games.csv");
    user.click("rewind");
    for (const QDate date : {QDate(2026, 1, 15), QDate(2025, 12, 1)}) {
      user.type("as-of", date.toString(Qt::ISODate));
      QCOMPARE(user.document().project().data.selection.until, dayOf(date));
    }
    user.type("as-of", "2025-13-01");
    QCOMPARE(user.find<DateField>("as-of").text(), "2025-12-01");
  }

  void escThatClosesAListDoesNotStopTheFit() {
    Driver user;
    user.document().fitter().setPace(Pace::Paused);
    user.waitForChart();
    user.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&user.window()));
    auto& list = user.find<QComboBox>("preset");
    QTest::keyClick(&list, Qt::Key_Escape);
    QTRY_VERIFY(!user.document().fitter().sampling());

    user.click("sample");
    user.waitForChart();
    list.showPopup();
    QTest::keyClick(list.view(), Qt::Key_Escape);
    QTest::qWait(200);
    QVERIFY(!list.view()->isVisible() && user.document().fitter().sampling());
  }

  void aMistypedYearAndAMissingScheduleAreAskedAbout() {
    DataSet data = test::invent(GameRecipe{.teams = 6, .seasons = 1, .meetings = 6}).data;
    data.keepRows(data.rowsWithResults());
    data.meetings[20].day += 365;
    Driver user({write("half.csv", data)});
    QVERIFY(user.find<QMessageBox>().text().contains("line 22"));
    user.answer(QMessageBox::Yes);
    user.waitForData("half.csv");
    user.showView("forecast");
    user.waitForFinalChart();
    user.click("remedy");
    user.type("season-length", "30");
    user.acceptDialog();
    user.waitForFinalChart();
    QVERIFY(user.chart()->subtitle.contains("made-up fixtures"));
    QCOMPARE(user.chart()->rows.size(), 6U);
  }

  void aComponentThatCannotApplyIsNotTicked() {
    Driver user({write("games.csv", games_)});
    user.waitForData("games.csv");
    const auto& goalie = user.find<QCheckBox>("goalie-component");
    QVERIFY(user.document().project().spec.has("goalie") && !goalie.isChecked() && !goalie.isEnabled());
  }

  void aLongNameDoesNotWidenTheWindow() {
    DataSet data = games_;
    for (std::string& team : data.teams) team = team.substr(0, 2) + std::string(198, 'W');
    const QString name = QString(200, 'M') + ".csv";
    Driver user({write(name, data)});
    user.waitForData(name);
    for (const View& view : viewsFor(user.document().project())) {
      if (view.slow) continue;
      user.showView(view.id);
      user.waitForFinalChart();
      QVERIFY2(user.window().minimumSizeHint().width() <= 1280, view.id);
    }
  }
};

QTEST_MAIN(KeepingWorkTest)
#include "keeping_work_test.moc"
