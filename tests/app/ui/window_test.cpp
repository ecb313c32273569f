#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

#include "app/project/fit_tables.h"
#include "app/ui/pages/table_view.h"
#include "app/ui/widgets.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/leagues.h"

using namespace rinkside;
using test::Driver;

class WindowTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  QString write(const QString& name, const DataSet& data) const {
    writeCsv(dataTable(std::make_shared<const DataSet>(data)), folder_.filePath(name));
    return folder_.filePath(name);
  }

  QString fightsFile() const { return write("fights.csv", test::invent(test::smallFights).data); }
  QString gamesFile() const { return write("games.csv", test::invent(test::smallGames).data); }

 private slots:
  void initTestCase() { Driver::isolate(folder_); }

  void theFirstLaunchShowsTheSampleBeingFitted() {
    Driver user;
    user.document().fitter().setPace(Pace::Paused);
    user.waitForChart();
    QVERIFY(user.chart()->provisional && user.chart()->source.contains("Simulated"));
    QCOMPARE(user.chart()->rows.size(), 20U);
  }

  void fromAFileToAPngOnDisk() {
    Driver user;
    user.trigger("open");
    user.pickFile(fightsFile());
    user.waitForData("fights.csv");
    user.choose("preset", "Team");
    QVERIFY(!user.find<QLabel>("equation").text().contains("θ"));
    user.click("player-component");
    QCOMPARE(user.find<QComboBox>("preset").currentText(), "Player");
    QVERIFY(user.find<QLabel>("equation").text().contains("θ"));
    user.waitForFinalChart();
    QVERIFY(user.find<QLabel>("verdict").text().startsWith("Converged"));
    QCOMPARE(user.chart()->title, "Who wins fights?");
    for (const Page page : {Page::Residuals, Page::Standings}) {
      user.showPage(page);
      user.waitForFinalChart();
      QVERIFY(user.chart() && !user.chart()->provisional);
    }

    user.click("export");
    user.type("width", "8");
    user.type("height", "5");
    user.type("dpi", "150");
    user.acceptDialog();
    user.pickFile(folder_.filePath("chart.png"));
    Driver::waitUntil("the PNG", [&] { return QFile::exists(folder_.filePath("chart.png")); });
    QCOMPARE(QImage(folder_.filePath("chart.png")).size(), QSize(1200, 750));
  }

  void rapidTicksAStopAndClosingMidFitAreSafe() {
    Driver user({fightsFile()});
    user.waitForData("fights.csv");
    for (int tick = 0; tick < 41; ++tick) {
      user.click(std::array{"luck-component", "team-component", "exchangeable-component",
                            "home-ice-component"}[tick % 4]);
      QTest::qWait(tick % 7 * 4);
    }
    user.waitForFinalChart();
    QVERIFY(!user.document().fitter().fit()->model->spec.has("luck") &&
            user.document().fitter().fit()->model->spec.has("team"));

    user.trigger("pause");
    user.click("sample");
    user.click("stop");
    user.waitForFinalChart();
    QVERIFY(user.find<QLabel>("verdict").text().startsWith("Stopped"));

    user.click("sample");
    user.window().close();
    user.answer(QMessageBox::Discard);
    QTRY_VERIFY(!user.window().isVisible());
  }

  void aBadFileLeavesWhatWasOpen() {
    Driver user({fightsFile()});
    user.waitForData("fights.csv");
    writeFile(folder_.filePath("bad.csv"), "date,away,home,away goals,home goals\n2024-10-14,A,B,two,3\n");
    user.drop(folder_.filePath("bad.csv"));
    Driver::waitUntil("the fault", [&] {
      return user.find<QLabel>("import-verdict").text().contains("bad.csv, line 2, column 4");
    });
    user.find<QDialog>().reject();
    QCOMPARE(user.document().project().title, "fights.csv");
  }

  void anUnknownLayoutIsAskedAboutOnce() {
    writeFile(folder_.filePath("odd.csv"), "when,one,two,a,b\n01/02/2024,A,B,2,3\n03/02/2024,B,A,1,0\n");
    for (const bool first : {true, false}) {
      Driver user({folder_.filePath("odd.csv")});
      if (first) {
        int column = 0;
        for (const char* role : {"Date", "Home team", "Away team", "Home goals", "Away goals"})
          user.choose(QString("role-%1").arg(++column), role);
        user.choose("date-order", "Day first");
        user.acceptDialog();
      }
      user.waitForData("odd.csv");
      QVERIFY(user.document().prepared()->forModel->games()[0] ==
              (Game{{19754, 0, 1, 0}, 3, 2, Ending::Regulation}));
    }
  }

  void columnsCanBeChosenAgain() {
    writeFile(folder_.filePath("swapped.csv"), "away,home,ag,hg\nA,B,2,3\nB,A,1,0\n");
    Driver user({folder_.filePath("swapped.csv")});
    user.waitForData("swapped.csv");
    user.trigger("choose-columns");
    user.choose("role-3", "Home goals");
    user.choose("role-4", "Away goals");
    user.acceptDialog();
    Driver::waitUntil("the reload",
                      [&] { return user.document().project().data.import->data.games()[0].homeGoals == 2; });
    QCOMPARE(user.document().project().data.import->data.games()[0].awayGoals, 3);
  }

  void aMissingComponentIsOffered() {
    Driver user({fightsFile()});
    user.waitForData("fights.csv");
    user.choose("preset", "No home ice");
    user.showView("matchup");
    QVERIFY(user.find<QLabel>("message").text().contains("needs the Player component"));
    user.click("remedy");
    user.waitForChart();
    QCOMPARE(user.chart()->table.rows, 3);
  }

  void changingWhatIsShownNeverRefits() {
    Driver user({fightsFile()});
    user.waitForData("fights.csv");
    user.waitForFinalChart();
    const FitPointer fit = user.document().fitter().fit();
    const QString name = user.chart()->rows.at(4).label;
    user.type("find", name.toLower());
    user.waitForFinalChart();
    QCOMPARE(user.chart()->rows.size(), 1U);
    QCOMPARE(user.chart()->rows[0].label, name);
    QVERIFY(user.document().fitter().fit() == fit && !user.document().modified());

    user.click("show-table");
    const QAbstractItemModelTester tester(user.find<TableView>("table").model());
    user.find<TableView>("table").sortByColumn(1, Qt::AscendingOrder);
    user.click("copy");
    QVERIFY(QApplication::clipboard()->text().contains('\n' + name + '\t'));
  }

  void aTooltipShowsANameAsText() {
    QTextDocument shown;
    shown.setHtml(plainTip("<b>x</b>"));
    QCOMPARE(shown.toPlainText(), "<b>x</b>");
  }

  void anAnalystsWeek() {
    const DataSet all = test::invent(test::smallGames).data;
    Driver user({write("week.csv", select(all, {.until = all.games()[140].day}))});
    user.waitForData("week.csv");
    user.showView("forecast");
    user.waitForFinalChart();
    const auto marked = [&] { return *std::ranges::find(user.chart()->rows, Row::Marked, &Row::style); };
    user.pin(0, false);
    user.waitForFinalChart();
    QVERIFY2(marked().cells.at(3).startsWith("−"), qPrintable(marked().cells.join(' ')));

    user.trigger("save");
    user.pickFile(folder_.filePath("week"));
    QTRY_VERIFY_WITH_TIMEOUT(!user.document().modified(), 60000);
    const QStringList before = marked().cells;
    user.drop(folder_.filePath("week.rinkside"));
    QSignalSpy(&user.document(), &Document::replaced).wait(60000);
    Driver::waitUntil("the data", [&] { return user.document().prepared() != nullptr; });
    QVERIFY(!user.document().fitter().sampling());
    user.waitForFinalChart();
    QCOMPARE(marked().cells, before);

    const int fresh = all.playedRows() - user.document().prepared()->forModel->playedRows();
    write("week.csv", all);
    user.trigger("reload");
    Driver::waitUntil("the news", [&] {
      return user.find<QLabel>("activity").text() == QString("Reloaded: %1 new results").arg(fresh);
    });
    user.waitForFinalChart();
    QCOMPARE(user.document().fitter().fit()->model->data->playedRows(), all.playedRows());
    QCOMPARE(user.window().currentPage().viewId(), "forecast");
  }

  void rulesPointsAndNamesCanBeEditedAndUndone() {
    Driver user({gamesFile()});
    user.waitForData("games.csv");
    user.click("auto");
    user.showView("table");
    const auto leadersPoints = [&] {
      user.waitForFinalChart();
      return user.chart()->table.cell(0, 9).toInt();
    };
    const int before = leadersPoints();
    user.trigger("rules");
    user.type("win", "10");
    user.acceptDialog();
    QVERIFY(leadersPoints() > 2 * before);
    user.trigger("undo");
    QCOMPARE(leadersPoints(), before);

    user.trigger("game-points");
    user.choose("points-team", user.chart()->table.cell(0, 1).toString());
    for (const char* side : {"away-points", "home-points"}) user.type(side, "9");
    user.acceptDialog();
    QVERIFY(leadersPoints() >= before + 6);

    user.trigger("names");
    user.find<QComboBox>("other-name").setCurrentIndex(1);
    user.acceptDialog();
    user.waitForFinalChart();
    QCOMPARE(user.chart()->table.rows, 7);
  }

  void everyExportReachesTheDisk() {
    Driver user({gamesFile()});
    user.waitForData("games.csv");
    user.choose("preset", "Goals");
    user.waitForFinalChart();
    const auto appears = [&](const QString& name) {
      Driver::waitUntil(name, [&] { return QFile::exists(folder_.filePath(name)); });
    };
    for (const QString format : {"pdf", "html"}) {
      user.trigger("report-" + format);
      user.acceptDialog();
      user.pickFile(folder_.filePath("report"));
      appears("report." + format);
    }
    QVERIFY(readFile(folder_.filePath("report.html")).bytes.count("data:image/png;base64,iVBOR") > 15);
    user.trigger("export-all");
    user.choose("format", "SVG");
    user.acceptDialog();
    user.pickFile(folder_.path());
    appears("charts/traces.svg");
    user.trigger("export-draws");
    user.pickFile(folder_.path());
    appears("draws/chain-4.csv");
    user.click("copy");
    QVERIFY(QApplication::clipboard()->image().width() > 1200);
    QSettings().remove("export");
  }

  void everyControlHasANameAndTakesTheFocus() {
    for (const QString& file : {fightsFile(), gamesFile()}) {
      Driver user({file});
      user.waitForData(QFileInfo(file).fileName());
      user.click("sampler-section");
      for (int page = 0; page <= static_cast<int>(Page::Model); ++page) {
        user.showPage(static_cast<Page>(page));
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
          const bool control = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                               widget->inherits("QAbstractSpinBox");
          if (!control || !widget->isVisible() || widget->parent()->inherits("QLineEdit")) continue;
          QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                   qPrintable(widget->objectName()));
          QVERIFY2(widget->focusPolicy() & Qt::TabFocus, qPrintable(widget->objectName()));
        }
        QVERIFY(user.window().minimumSizeHint().width() <= 1280 &&
                user.window().minimumSizeHint().height() <= 680);
      }
    }
  }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
