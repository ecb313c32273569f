#include <QtTest>
#include <QtWidgets>

#include "app/cli/command_line.h"
#include "app/project/fit_tables.h"
#include "app/text/words.h"
#include "tests/support/driver.h"
#include "tests/support/leagues.h"

using namespace rinkside;
using test::Driver;

class PublishingTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  DataSet all_ = test::invent(test::smallGames).data;
  QString file_ = folder_.filePath("games.csv");

  void write(const DataSet& data) const { writeCsv(dataTable(std::make_shared<const DataSet>(data)), file_); }

  static void showForecast(Driver& user) {
    user.waitForData("games.csv");
    user.choose("preset", "Goals");
    user.showView("forecast");
    user.waitForFinalChart();
  }

 private slots:
  void initTestCase() { Driver::isolate(folder_); }
  void init() { write(select(all_, {.until = all_.games()[140].day})); }

  void aLosingStreakIsFiveClicksAndIsSpelledOut() {
    Driver user({file_});
    showForecast(user);
    const auto points = [&] {
      user.waitForFinalChart();
      return user.chart()
          ->panels[0]
          .dots[std::ranges::find(user.chart()->rows, Row::Marked, &Row::style) - user.chart()->rows.begin()]
          .at.x();
    };
    const double before = points();
    for (int game = 0; game < 5; ++game) user.pin(game, false);
    const double after = points();
    QVERIFY2(after < before - 5 && user.chart()->whatIf.contains("go 0-5-0"),
             qPrintable(user.chart()->whatIf));
    user.click("remove-pin");
    user.pin(4, false);
    QCOMPARE(user.find<QListWidget>("suppositions").count(), 3);
    user.click("clear-pins");
    QCOMPARE(points(), before);

    user.click("add-change");
    user.type("change-scored", "-1");
    user.acceptDialog();
    QVERIFY(points() < before - 1 && user.chart()->whatIf.contains("−1.00 goals for"));
  }

  void aKeptChartIsExportedAgainAfterAReload() {
    Driver user({file_});
    showForecast(user);
    user.click("export");
    user.choose("size", "Square");
    user.type("headline", "Who is in?");
    user.type("keep-as", "../Weekly odds");
    QVERIFY(!user.find<QLabel>("preview").pixmap().isNull());
    user.acceptDialog();
    user.pickFile(folder_.filePath("first.png"));
    user.trigger("save");
    user.pickFile(folder_.filePath("column"));
    QTRY_VERIFY_WITH_TIMEOUT(!user.document().modified(), 60000);
    const QImage first(folder_.filePath("first.png"));
    QCOMPARE(first.size(), QSize(1080, 1080));

    write(all_);
    user.trigger("reload");
    Driver::waitUntil("the reload", [&] { return user.document().project().resultsBeforeReload != noDay; });
    user.waitForFinalChart();
    user.trigger("export-kept");
    user.pickFile(folder_.path());
    Driver::waitUntil("the chart", [&] { return QFile::exists(folder_.filePath("charts/weekly-odds.png")); });
    const QImage again(folder_.filePath("charts/weekly-odds.png"));
    QVERIFY(again.size() == first.size() && again != first);

    QString said;
    QTextStream stream(&said);
    QCOMPARE(runCommand({"rinkside", "charts", folder_.filePath("column.rinkside"), "--out",
                         folder_.filePath("out")},
                        stream, stream, false),
             0);
    QCOMPARE(QImage(folder_.filePath("out/weekly-odds.png")), again);

    user.showView("movers");
    user.waitForFinalChart();
    QCOMPARE(user.chart()->legend[0].text, dateText(all_.games()[140].day));
  }

  void aTeamsColourAndShortNameReachItsCharts() {
    Driver user({file_});
    showForecast(user);
    user.trigger("team-styles");
    auto& table = user.find<QTableWidget>("team-styles");
    const QString team = table.item(0, 0)->text();
    table.item(0, 1)->setText("Us");
    table.item(0, 3)->setText("#102030");
    user.acceptDialog();
    user.waitForFinalChart();
    const auto row = std::ranges::find(user.chart()->rows, team, &Row::label) - user.chart()->rows.begin();
    QCOMPARE(user.chart()->panels[0].dots[row].ink.rgb, 0xff102030);
    QCOMPARE(std::ranges::find(user.chart()->shortNames, team, &ShortName::full)->shorter[0], "Us");
  }
};

QTEST_MAIN(PublishingTest)
#include "publishing_test.moc"
