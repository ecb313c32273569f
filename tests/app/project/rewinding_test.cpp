#include "app/project/samples.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

class RewindingTest : public QObject {
  Q_OBJECT

 private slots:
  void aSeasonIsInProgressUntilItsPlayoffsAreOver() {
    DataSet data = test::invent(test::smallGames).data;
    const int nextSeason = static_cast<int>(std::ranges::count(data.meetings, 0, &Meeting::season));
    Game playoff = data.games()[nextSeason - 1];
    playoff.stage = Stage::Playoff;
    for (int game = 0; game < 3; ++game) {
      playoff.day += 2;
      data.add(playoff);
    }
    DataChoices choices = Project::from({data, {}}, {}).data;

    choices.selection.until = playoff.day - 1;
    const PreparedData during = prepare(choices);
    QCOMPARE(sizeOf(during.forModel->seasons), 1);
    QCOMPARE(sizeOf(during.playoffs), 3);
    choices.selection.until = playoff.day + 1;
    QCOMPARE(sizeOf(prepare(choices).forModel->seasons), 2);
  }
};

QTEST_GUILESS_MAIN(RewindingTest)
#include "rewinding_test.moc"
