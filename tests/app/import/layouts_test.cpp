#include <QtTest>

#include "app/import/players_file.h"
#include "app/project/project.h"
#include "engine/math/random.h"

using namespace rinkside;

namespace {

const QByteArray plain =
    "date,away,away goals,home,home goals,overtime\n"
    "2024-10-14,Elk,2,Owls,3,OT\n2024-11-02,Owls,4,Lynx,1,\n2025-01-20,Lynx,0,Elk,2,\n";

Import imported(const QByteArrayList& files, const ImportOptions& options = {}) {
  std::vector<NamedBytes> named;
  for (const QByteArray& bytes : files) named.push_back({"games 2024-25.csv", bytes});
  return importData(named, options);
}

DataSet standardPart(DataSet data) {
  data.columns.resize(data.standardCount);
  return data;
}

QString notesOn(const QByteArrayList& files) {
  return prepare(Project::from(imported(files), {}).data).notes.join(' ');
}

const std::map<QByteArray, QByteArray> layouts{
    {"by id, with situations",
     "team,gameId,opposingTeam,home_or_away,gameDate,situation,iceTime,goalsFor,goalsAgainst\n"
     "Elk,1,Owls,AWAY,20241014,5on5,3000,1,1\nElk,1,Owls,AWAY,20241014,all,3700,2,3\nOwls,1,Elk,HOME,"
     "20241014,all,3700,3,2\n"
     "Owls,2,Lynx,AWAY,20241102,all,3600,4,1\nElk,3,Lynx,HOME,20250120,all,3600,2,0\n"},
    {"by date and opponent",
     "Results\nDate,Team,Opp,Is "
     "home,GF,GA,Result\n2024-10-14,Elk,Owls,no,2,3,OTL\n2024-11-02,Lynx,Owls,yes,1,4,L\n"
     "2025-01-20,Elk,Lynx,yes,2,0,W\n2024-10-14,Owls,(3) ELK,yes,3,2,OTW\n"},
    {"adjacent rows, periods and no year",
     "Date,VH,Team,1st,2nd,3rd,Final\n1014,V,Elk,1,1,0,2\n1014,H,Owls,0,0,2,3\n1102,V,Owls,4,0,0,4\n1102,H,"
     "Lynx,0,0,1,1\n120,V,Lynx,0,0,0,0\n120,H,Elk,1,1,0,2\n"},
    {"by title",
     "Game,Team,TOI,GF,GA\n\"2024-10-14 - Elk 2, Owls 3\",Owls,62:10,3,2\n\"2024-10-14 - Elk 2, Owls "
     "3\",Elk,62:10,2,3\n"
     "\"2024-11-02 - Owls 4, Lynx 1\",Owls,60:00,4,1\n\"2024-11-02 - Owls 4, Lynx 1\",Lynx,60:00,1,4\n"
     "\"2025-01-20 - Lynx 0, Elk 2\",Lynx,60:00,0,2\n\"2025-01-20 - Lynx 0, Elk 2\",Elk,60:00,2,0\n"},
    {"no header", plain.mid(plain.indexOf('\n') + 1)},
    {"one cell",
     "Date,Fixture,Score\n2024-10-14,Elk @ Owls,2-3 (0-1; 1-1; 1-0; 0-1)\n2024-11-02,Owls @ "
     "Lynx,4-1\n2025-01-20,Lynx @ Elk,0-2\n"},
    {"JSON, nested and in UTC",
     R"({"dates":[{"games":[{"gameDate":"2024-10-15T02:00:00Z","ot":true,"teams":{"away":{"score":2,"name":"Elk"},"home":{"score":3,"name":"Owls"}}}]},
        {"games":[{"gameDate":"2024-11-02T19:00:00Z","teams":{"away":{"score":4,"name":"Owls"},"home":{"score":1,"name":"Lynx"}}},
                  {"gameDate":"2025-01-21T00:00:00Z","teams":{"away":{"score":0,"name":"Lynx"},"home":{"score":2,"name":"Elk"}}}]}]})"},
    {"ranks, a winner, and games that never were",
     "date,away,away goals,home,home goals,status,winner\n2024-10-14,(4) Elk,2,No. 12 "
     "Owls,2,OT,home\n2024-10-20,Owls,,Lynx,,Postponed,\n"
     "2024-11-02,Owls,4,Lynx,1,Final,\n2024-11-09,Elk,,Lynx,,Cancelled,\n2025-01-20,Lynx,0,Elk,2,Final,"
     "\n2025-03-01,Elk/Owls,,Lynx,,,\n2025-03-02,Winner A,,TBD,,,\n"}};

}  // namespace

class LayoutsTest : public QObject {
  Q_OBJECT

 private slots:
  void aGameCutShortIsUnplayedUnlessManyAreAsShort() {
    const auto playedOf = [](int everyNthIsShort) {
      QByteArray bytes = "date,away,away goals,home,home goals,iceTime\n";
      for (int game = 1; game <= 150; ++game) {
        bytes += QDate(2024, 10, 1).addDays(game).toString(Qt::ISODate).toLatin1() + ",Elk,1,Owls,3," +
                 (game % everyNthIsShort == 0 ? "1200\n" : "3600\n");
      }
      return imported({bytes}).data.playedRows();
    };
    QCOMPARE(playedOf(100), 149);
    QCOMPARE(playedOf(10), 150);
  }
  void everyLayoutGivesTheSameGames_data() {
    QTest::addColumn<QByteArray>("bytes");
    for (const auto& [name, bytes] : layouts) QTest::newRow(name) << bytes;
  }

  void everyLayoutGivesTheSameGames() {
    QFETCH(QByteArray, bytes);
    QVERIFY(standardPart(imported({bytes}).data) == imported({plain}).data);
    QVERIFY(standardPart(imported({bytes, plain, bytes}).data) == imported({plain}).data);
  }

  void aDamagedLayoutIsReadOrRefused() {
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 1600; ++trial) {
      QByteArray bytes = std::next(layouts.begin(), trial % sizeOf(layouts))->second;
      for (int change = 0; change < 2; ++change)
        bytes[random.below(sizeOf(bytes))] = "\",\n-0A @"[random.below(8)];
      try {
        QVERIFY(prepare(Project::from(imported({bytes, plain}, {.skipBadRows = trial % 3 == 0}), {}).data)
                    .forModel->rows() > 0);
      } catch (const InputError&) {
        ++refused;
      }
    }
    QVERIFY(refused > 100 && refused < 1500);
  }

  void forAndAgainstBecomeAPair() {
    const DataSet data =
        imported({"date,team,opponent,site,goalsFor,goalsAgainst,shotsFor,shotsAgainst\n2024-10-14,Elk,Owls,"
                  "A,2,3,20,31\n2024-10-16,Elk,Lynx,H,2,1,25,26\n"})
            .data;
    const DataColumn& shots = data.ownColumns().front();
    QVERIFY(shots.name == "shots" && shots.known == DataColumn::After);
    QCOMPARE((std::array{shots.at(0, Away), shots.at(0, Home), shots.at(1, Home)}),
             (std::array{20.0, 31.0, 25.0}));
  }

  void aFileWithNoOvertimeOnlyAddsItsColumns() {
    const QByteArray shots =
        "date,home,away,home goals,away goals,home xg,away "
        "xg\n2024-10-14,Elk,Owls,2,2,1.5,2.5\n2024-11-02,Lynx,Owls,1,3,1,3\n";
    const Import both = imported({plain, shots});
    QVERIFY(standardPart(both.data) == imported({plain}).data);
    QCOMPARE(both.data.ownColumns()[0].at(0, Home), 2.5);
    QVERIFY(both.report.doubts.join(' ').contains("that says more of overtime and shoot-outs: 1"));
    const DataSet withOdds =
        imported({plain, "date,home,away,home probability\n2024-10-14,Owls,Elk,0.75\n"}).data;
    QCOMPARE(withOdds.games()[0].quotedHomeWin, 0.75F);
  }

  void aFileThatLacksShootOutWinnersDoesNotCorrectOneThatHasThem() {
    const QByteArray header = "date,away,home,score\n2024-10-12,Owls,Elk,1-2 OT\n2024-10-14,Elk,Owls,";
    const QByteArray results = header + "3-2 SO\n2024-10-16,Owls,Elk,4-1\n";
    QCOMPARE(imported({results, header + "2-2 SO\n2024-10-16,Owls,Elk,3-1\n"}).data.games()[2].awayGoals, 4);
    QCOMPARE(imported({results, header + "3-2 SO\n2024-10-16,Owls,Elk,3-1\n"}).data.games()[2].awayGoals, 3);
  }

  void aShootOutWithNoWinnerIsNotATie() {
    const QByteArray level = "date,away,home,score\n2024-10-14,Elk,Owls,2-2 SO\n";
    QVERIFY(imported({level}).data.games()[0].lacksWinner());
    QVERIFY(notesOn({level}).contains("whose winner is not named"));
    const QByteArray settled = "date,away,home,score\n2024-10-14,Elk,Owls,3-2 SO\n";
    for (const QByteArrayList& files : {QByteArrayList{level, settled}, {settled, level}})
      QCOMPARE(resultOf(imported(files).data.games()[0]), AwayShootout);
  }

  void levelScoresAloneDoNotOverruleOvertime() {
    const QByteArray header = "date,away,home,score\n2024-10-14,Boston Bruins,Dallas Stars,";
    const DataSet data =
        imported({header + "2-3 OT\n", header + "2-3\n2024-10-16,Dallas Stars,Boston Bruins,1-1\n"}).data;
    QVERIFY(data.games()[0].ending == Ending::Overtime && data.games()[1].lacksWinner());
  }

  void foreignMarksAreAskedAbout() {
    const QByteArray marked = QByteArray(plain).replace("overtime", "").replace("OT", "förl.");
    QVERIFY_THROWS_EXCEPTION(LayoutQuestion, imported({marked}));
    QVERIFY(imported({marked}, {{{"", {.means = {{"förl.", Meaning::Overtime}}}}}}).data ==
            imported({plain}).data);
  }

  void badRowsAreListedAndCanBeLeftOut() {
    const QByteArray bytes = plain + "2025-01-32,Elk,1,Owls,2,\n2025-02-01,Elk,one,Owls,2,\n";
    QVERIFY_THROWS_EXCEPTION(BadRows, imported({bytes}));
    const Import import = imported({bytes}, {.skipBadRows = true});
    QVERIFY(import.data == imported({plain}).data);
    QVERIFY(import.report.summary().join(' ').contains("lines 5, 6"));
  }

  void aTeamRowWithNoPartnerIsABadRow() {
    const QByteArray header = "game id,date,team,site,goals\n";
    const QByteArray whole = "1,2024-10-14,Elk,A,2\n1,2024-10-14,Owls,H,3\n";
    const QByteArray bytes = header + "2,2024-10-12,Lynx,A,1\n" + whole;
    QVERIFY_THROWS_EXCEPTION(BadRows, imported({bytes}));
    const Import import = imported({bytes}, {.skipBadRows = true});
    QVERIFY(standardPart(import.data) == standardPart(imported({header + whole}).data));
    QVERIFY(import.report.summary().join(' ').contains("lines 2."));
    // Without ids, leaving it out could pair the wrong teams.
    const QByteArray adjacent =
        "date,team,site,goals\n2024-10-14,Elk,A,2\n2024-10-14,Owls,H,3\n2024-10-15,Lynx,A,1\n";
    QVERIFY_THROWS_EXCEPTION(InputError, imported({adjacent}, {.skipBadRows = true}));
  }

  void aGamePostponedInARemarkCountsOnce() {
    const auto rowsWith = [](const QByteArray& remark) {
      return imported({"date,away,home,score,notes\n2024-10-14,Elk,Owls,," + remark +
                       "\n2024-11-02,Elk,Owls,2-3,Make-up for a postponed game\n"})
          .data.rows();
    };
    for (const char* remark : {"Postponed due to snow", "Game postponed until May", "Rescheduled to Friday"})
      QCOMPARE(rowsWith(remark), 1);
    for (const char* remark : {"Rescheduled from Monday", "Make-up for a postponed game"})
      QCOMPARE(rowsWith(remark), 2);
  }

  void aShortFirstNameFindsItsPlayerOnlyWhereNobodyElseCouldBeMeant() {
    std::vector<PlayerEntry> entries;
    for (const char* name : {"Patrick Oak", "Alexander Elm", "Alexandre Elm", "Daniel Ash", "Matthew Fir"})
      entries.push_back({name, {.born = 100 + sizeOf(entries)}});
    const PlayerMatches matches =
        matchPlayers(entries, {"Pat Oak", "Alex Elm", "Dan Ash", "Daniel Ash", "Mark Fir"});
    QCOMPARE(matches.facts[0].born, 100);
    QCOMPARE(matches.unmatched, (QStringList{"Alex Elm", "Dan Ash", "Mark Fir"}));
    QCOMPARE(std::ranges::count(matches.facts, noDay, &PersonFacts::born), 3);
  }

  void idsTellPeopleApartAndLikeNamesAreSuggested() {
    const QByteArray fights =
        "away_player,home_player,away_player_id,home_player_id,away_votes,draw_votes,home_votes\n"
        "Pat Ash,Bo Elm,1,2,1,2,3\nPatrick Ash,Bo Elm,4,3,1,2,3\nB. Elm,Pat Ash,3,1,1,2,3\n";
    QCOMPARE(imported({fights}).data.people,
             (std::vector<std::string>{"Bo Elm (2)", "Bo Elm (3)", "Pat Ash", "Patrick Ash"}));
    QVERIFY(notesOn({fights}).contains("Pat Ash / Patrick Ash"));
  }

  void whatAPersonWouldNoticeIsSaid() {
    QByteArray season = "date,away,home,score\n";
    for (int day = 1; day <= 24; ++day)
      season += QString("2024-10-%1,%2,%3,1-2\n").arg(day).arg("ABC"[day % 3]).arg("BCA"[day % 3]).toUtf8();
    QVERIFY(prepare(Project::from(imported({season}), {}).data).doubts.isEmpty());
    const QString notes = notesOn({season + "2024-10-03,A,Guests,1-2\n"});
    QVERIFY2(notes.contains("first A on 2024-10-03") && notes.contains("guests: Guests") &&
                 notes.contains("2 points for a win"),
             qPrintable(notes));
  }
};

QTEST_GUILESS_MAIN(LayoutsTest)
#include "layouts_test.moc"
