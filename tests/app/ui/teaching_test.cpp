#include <QtTest>
#include <QtWidgets>

#include "app/project/lessons.h"
#include "app/project/samples.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/leagues.h"

using namespace rinkside;
using test::Driver;

class TeachingTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

 private slots:
  void initTestCase() { Driver::isolate(folder_); }

  void everyStepOfEveryLessonShowsAChartAndRealNumbers() {
    Driver user;
    const std::vector<Lesson> lessons = builtInLessons(user.document().project());
    QCOMPARE(lessons.size(), 6U);
    for (const Lesson& lesson : lessons) {
      user.document().replace({lesson.kind == DataKind::Games ? simulatedProject(test::smallGames, 1)
                                                              : simulatedProject(test::smallFights, 1)});
      for (QAction* action : user.window().findChild<QMenu*>("lessons")->actions()) {
        if (action->text().endsWith(lesson.title)) action->trigger();
      }
      for (const LessonStep& step : lesson.steps) {
        if (step.pace.isEmpty()) user.waitForFinalChart();
        user.waitForChart();
        QCOMPARE(user.window().currentPage().viewId(), step.view);
        QCOMPARE(user.chart()->provisional, !step.pace.isEmpty());
        const QString text = user.find<QLabel>("lesson-text").text();
        QVERIFY2(!text.contains(QRegularExpression("[{…]|not available")), qPrintable(text));
        user.click("lesson-next");
      }
      QCOMPARE(user.document().fitter().pace(), Pace::Full);
    }
  }

  void aSimulatedLeagueShowsTruthAgainstEstimate() {
    Driver user;
    user.trigger("simulate-league");
    user.choose("simulated-kind", "Games");
    user.type("home_ice", "0.3");
    user.acceptDialog();
    user.waitForData("Simulated games");
    user.waitForFinalChart();
    QCOMPARE(user.window().currentPage().viewId(), "truth");
    const Summary homeIce = test::summaryOf(*user.document().fitter().fit(), "home_ice");
    COMPARE_NEAR(homeIce.mean, 0.3, 3 * homeIce.sd);
  }

  void presentationModeKeepsTheTicksAndObeysAClicker() {
    Driver user;
    user.document().replace({simulatedProject(test::smallFights, 1)});
    const QWidget& seasons = user.find<QComboBox>("first-season");
    const int size = user.find<QLabel>("caption").fontInfo().pixelSize();
    user.trigger("present");
    QVERIFY(!seasons.isVisible() && user.find<QLabel>("caption").fontInfo().pixelSize() > size);
    QVERIFY(user.find<QCheckBox>("team-component").isEnabled() &&
            !user.find<QLabel>("equation").text().isEmpty());
    user.window().findChild<QMenu*>("lessons")->actions().front()->trigger();
    const QString first = user.find<QLabel>("lesson-text").text().left(20);
    user.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&user.window()));
    for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageUp}) {
      QTest::keyClick(&user.window(), key);
      QCOMPARE(user.find<QLabel>("lesson-text").text().startsWith(first), key == Qt::Key_PageUp);
    }
    user.trigger("present");
    QVERIFY(seasons.isVisible());
  }

  void homeworkGoesFromATeacherToAStudentsReport() {
    const QString path = folder_.filePath("homework.rinkside");
    {
      Driver teacher;
      teacher.document().replace({simulatedProject(test::smallFights, 1)});
      for (const QString preset : {"Player", "Team"}) {
        teacher.choose("preset", preset);
        teacher.showView(preset == "Player" ? "players" : "teams");
        teacher.waitForFinalChart();
        teacher.trigger("add-step");
        teacher.type("step-question", "Which <b>" + preset + "</b> is best?");
        teacher.acceptDialog();
        teacher.click("hold");
      }
      teacher.trigger("save");
      teacher.pickFile(path);
      QTRY_VERIFY_WITH_TIMEOUT(!teacher.document().modified(), 60000);
    }
    Driver student({path});
    student.click("lesson-next");
    for (const QString title : {"Who wins fights?", "Which teams win fights?"}) {
      student.waitForFinalChart();
      QVERIFY(!student.chart() && !student.find<QPushButton>("lesson-next").isEnabled());
      student.type("lesson-answer", "My answer to " + title);
      student.click("lesson-next");
      student.waitForFinalChart();
      QCOMPARE(student.chart()->title, title);
      QCOMPARE(student.chart()->legend.back().text.startsWith("Held"), title.contains("teams"));
      student.click("lesson-next");
    }
    student.trigger("report-html");
    student.type("student", "A Student");
    student.acceptDialog();
    student.pickFile(folder_.filePath("homework.html"));
    Driver::waitUntil("the report", [&] { return QFile::exists(folder_.filePath("homework.html")); });
    const QByteArray html = readFile(folder_.filePath("homework.html")).bytes;
    for (const char* part :
         {"A Student", "1. Which &lt;b&gt;Player", "My answer to Which teams", "Likelihood", "R-hat</th>"})
      QVERIFY2(QByteArray(html).replace("&nbsp;", "").contains(part), part);
    QCOMPARE(html.count("<img"), 2);
  }

  void everyPageOfTheManualOpens() {
    Driver user;
    user.trigger("manual-now");
    auto& pages = user.find<QListWidget>("manual-pages");
    for (int page = 0; page < pages.count(); ++page) {
      pages.setCurrentRow(page);
      const QString title = pages.item(page)->text();
      QVERIFY(!title.isEmpty() && user.find<QTextBrowser>("manual").toPlainText().startsWith(title));
    }
  }

  void frenchChangesWordsAndNumbersAndKeepsTheWork() {
    Driver user;
    user.choose("preset", "Home ice by season");
    user.trigger("choose-fr");
    Driver::waitUntil("French", [&] { return user.find<QPushButton>("sample").text() != "Sample"; });
    user.waitForFinalChart();
    QVERIFY(user.document().modified() && user.document().project().spec.has("season-cutpoints"));
    QVERIFY2(user.find<QLabel>("verdict").text().contains("≤ 1,0"),
             qPrintable(user.find<QLabel>("verdict").text()));
    QVERIFY(user.chart()->title.contains("glace"));
    user.trigger("choose-en");
  }

  void theDarkThemeReachesTheCharts() {
    Driver user;
    user.waitForChart();
    for (const bool dark : {true, false}) {
      user.trigger(dark ? "choose-dark" : "choose-light");
      QCoreApplication::processEvents();
      const QImage page = user.window().currentPage().grab().toImage();
      QCOMPARE(page.pixelColor(page.width() - 20, page.height() / 2).lightness() < 100, dark);
      const QImage list = user.find<QComboBox>("preset").grab().toImage();
      QCOMPARE(list.pixelColor(list.width() - 30, list.height() / 2).lightness() < 128, dark);
    }
  }
};

QTEST_MAIN(TeachingTest)
#include "teaching_test.moc"
