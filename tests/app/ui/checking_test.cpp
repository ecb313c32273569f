#include <QtTest>
#include <QtWidgets>

#include "app/files/files.h"
#include "app/import/importer.h"
#include "app/project/fit_tables.h"
#include "app/project/samples.h"
#include "tests/support/driver.h"
#include "tests/support/leagues.h"

using namespace rinkside;

class CheckingTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::Driver::isolate(folder_); }

  void theStatusBarSaysThatAModelDoesNotFitAndShowsWhy() {
    test::Driver user;
    QCOMPARE(user.find<QPushButton>("fit-check").text(), "Passes its checks");
    user.choose("preset", "Team");
    user.waitForFinalChart();
    QVERIFY(user.find<QLabel>("verdict").text().startsWith("Converged"));
    QCOMPARE(user.find<QPushButton>("fit-check").text(), "Does not fit: One-sided fights");
    user.click("fit-check");
    user.waitForFinalChart();
    QCOMPARE(user.chart()->title, "How one-sided are the votes?");
  }

  void aPlayersPageListsEachOfHisFights() {
    test::Driver user;
    user.showView("career");
    user.waitForFinalChart();
    const DataSet& data = *user.document().prepared()->forModel;
    user.choose("player", toText(data.people[3]));
    user.waitForFinalChart();
    QVERIFY(user.chart()->title.startsWith(toText(data.people[3])));
    QCOMPARE(sizeOf(user.chart()->rows), std::ranges::count_if(data.meetings, [](const Meeting& fight) {
               return fight.awayPerson == 3 || fight.homePerson == 3;
             }));
  }

  void chancesAreFoundByTheirNameOrChosenAndTwoModelsAreBacktested() {
    DataSet data = test::invent(test::richGames).data;
    data.columns.push_back(data.columns.back());
    data.columns.back().name = "slot shots";
    const QString path = folder_.filePath("games.csv");
    writeCsv(dataTable(std::make_shared<const DataSet>(data)), path);
    test::Driver user({path});
    user.waitForData("games.csv");
    user.showView("four-parts");
    user.waitForFinalChart();
    QCOMPARE(user.chart()->panels.size(), 4U);
    QVERIFY(user.chart()->subtitle.contains("“shots”"));
    user.choose("chance-column", "slot shots");
    user.showView("hot-and-cold");
    user.waitForFinalChart();
    QVERIFY(user.chart()->subtitle.contains("“slot shots”"));

    user.showView("backtest");
    user.choose("rival", "Without “Chances”");
    user.waitForFinalChart();
    QCOMPARE(user.chart()->rows.at(1).label, "Forecast − chances");
    QVERIFY(user.chart()->panels.at(0).dots.at(1).at.x() != 0);
  }

  void chancesAreFoundInEachUsualSpelling_data() {
    QTest::addColumn<QByteArray>("headers");
    QTest::addColumn<QString>("found");
    QTest::newRow("shots") << QByteArray("Away SOG,Home SOG,Away PIM,Home PIM") << "SOG";
    QTest::newRow("expected goals first") << QByteArray("away_shots,home_shots,away_xG,home_xG") << "xG";
    QTest::newRow("in words") << QByteArray("Away Expected Goals,Home Expected Goals,away_hits,home_hits")
                              << "Expected Goals";
    QTest::newRow("not a projection")
        << QByteArray("away_projected_xg,home_projected_xg,away_hits,home_hits") << "";
  }
  void chancesAreFoundInEachUsualSpelling() {
    QFETCH(QByteArray, headers);
    QFETCH(QString, found);
    const QByteArray text = "date,away,home,away_goals,home_goals," + headers +
                            "\n2024-10-10,A,B,1,2,20,30,4,6\n2024-10-12,B,A,3,2,25,31,2,8\n";
    const DataPointer data = prepare(Project::from(importData({{"games.csv", text}}), {}).data).forModel;
    QCOMPARE(data->chanceColumn == noChances ? QString() : toText(data->columns[data->chanceColumn].name),
             found);
  }

 private:
  QTemporaryDir folder_;
};

QTEST_MAIN(CheckingTest)
#include "checking_test.moc"
