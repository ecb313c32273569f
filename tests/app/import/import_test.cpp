#include <QStringEncoder>

#include "app/import/leagues.h"
#include "app/project/project.h"
#include "app/text/words.h"
#include "engine/math/random.h"
#include "tests/support/checks.h"
#include "tests/support/packing.h"

using namespace rinkside;

namespace {

const QByteArray games =
    "date,away_team,away_goals,home_team,home_goals,overtime\n"
    "2024-10-14,Montréal,2,Québec,3,OT\n"
    "2024-11-02,Québec,4,Trois-Rivières,1,\n"
    "2025-01-20,Trois-Rivières,5,Montréal,4,SO\n"
    "2025-03-01,Québec,,Montréal,,\n";
const QByteArray fights =
    "date,left_player,right_player,left_team,right_team,left_votes,right_votes,draw_votes\n"
    "2023-10-14,Abe Ash,Bo Birch,North,South,1242,20,3\n"
    "2024-12-01,Cy Cedar,Abe Ash,South,North,0,7,1\n";

Import read(const QByteArray& bytes, const ImportOptions& options = {}) {
  return importData({{"file.csv", bytes}}, options);
}

QString refusal(const QByteArray& bytes) {
  try {
    read(bytes);
  } catch (const InputError& error) {
    return error.message();
  }
  return "accepted";
}

QByteArray edited(QByteArray text, std::initializer_list<std::pair<const char*, const char*>> changes) {
  for (const auto& [from, to] : changes) text.replace(from, to);
  return text;
}

QByteArray withDates(const char* first, const char* second, const char* third, const char* fourth) {
  return edited(
      games, {{"2024-10-14", first}, {"2024-11-02", second}, {"2025-01-20", third}, {"2025-03-01", fourth}});
}

QByteArray workbook() {
  QByteArray rows;
  for (const QByteArray& line : withDates("45579", "45598", "45677", "45717").split('\n')) {
    rows += "<row>";
    for (const QByteArray& cell : line.split(','))
      rows +=
          cell == "Québec" ? "<c t='s'><v>0</v></c>" : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    rows += "</row>";
  }
  return test::zipped(
      {{"xl/workbook.xml",
        "<workbook xmlns:r='r'><sheets><sheet name='About' r:id='a'/><sheet name='Games' "
        "r:id='g'/></sheets></workbook>"},
       {"xl/_rels/workbook.xml.rels",
        "<R><Relationship Id='a' Target='a.xml'/><Relationship Id='g' Target='/xl/g.xml'/></R>"},
       {"xl/sharedStrings.xml", "<sst><si><r><t>Qué</t></r><r><t>bec</t></r></si></sst>"},
       {"xl/a.xml", "<worksheet><row><c><v>Notes only</v></c></row></worksheet>"},
       {"xl/g.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

}  // namespace

class ImportTest : public QObject {
  Q_OBJECT

 private slots:
  void aReloadCountsFixturesThatCameAndWent() {
    const DataSet before =
        read(games + "2025-03-02,Montréal,,Québec,,\n2025-03-03,Montréal,,Québec,,\n").data;
    const DataSet after = read(edited(games, {{"Québec,,Montréal,,", "Québec,1,Montréal,2,"}}) +
                               "2025-03-09,Québec,,Montréal,,\n")
                              .data;
    QCOMPARE(describeChanges(before, after), "1 new result, fixtures added: 1, fixtures removed: 2");
  }

  void cleanGamesAreReadCellForCell() {
    const DataSet data = read(games).data;
    QCOMPARE(data.teams, (std::vector<std::string>{"Montréal", "Québec", "Trois-Rivières"}));
    QCOMPARE(data.seasons, std::vector{2024});
    QVERIFY(data.games()[0] == (Game{{dayOf({2024, 10, 14}), 0, 0, 1}, 2, 3, Ending::Overtime}));
    QVERIFY(data.games()[1].ending == Ending::Regulation && data.games()[2].ending == Ending::Shootout &&
            !data.games()[3].played());
  }

  void leftIsAwayAndRightIsHome() {
    const DataSet data = read(fights).data;
    QCOMPARE(data.seasons, (std::vector{2023, 2024}));
    QVERIFY(data.fights()[0] == (Fight{{dayOf({2023, 10, 14}), 0, 0, 1, 0, 1}, {1242, 3, 20}}));
    QVERIFY(read(edited(fights, {{"1242", "\"1,242\""}, {",7,", ",7.0,"}})).data == data);
  }

  void aFileAsPeopleSaveItReadsTheSame_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::newRow("semicolons and decimal commas") << edited(games, {{",", ";"}, {";4;", ";4,0;"}});
    QTest::newRow("tabs") << edited(games, {{",", "\t"}});
    QTest::newRow("Excel's separator line") << "sep=;\r\n" + edited(games, {{",", ";"}, {"\n", "\r\n"}});
    QTest::newRow("old Mac line ends") << edited(games, {{"\n", "\r"}});
    QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + games;
    QTest::newRow("Latin-1") << QString::fromUtf8(games).toLatin1();
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(games)));
    QTest::newRow("title, empty rows, footer") << "Results, all games\n,,,,,\n\n" +
                                                      edited(games, {{"OT\n", "OT\n\n,,,,,\n"}}) +
                                                      "Source: the league\n";
    QTest::newRow("repeated header") << edited(
        games, {{"OT\n", "OT\ndate,away_team,away_goals,home_team,home_goals,overtime\n"}});
    QTest::newRow("Hockey-Reference headers") << edited(
        games, {{"date,away_team,away_goals,home_team,home_goals,overtime", "Date,Visitor,G,Home,G,"}});
    QTest::newRow("pandas") << edited(games, {{"date,away_team,away_goals,home_team,home_goals,overtime",
                                               ",Date,Visitor,G,Home,G.1,Unnamed: 5"},
                                              {"\n2", "\n0,2"},
                                              {",4,", ",4.0,"}});
    QTest::newRow("R") << edited(games, {{"\n2024-10", "\n\"1\",2024-10"},
                                         {"\n2024-11", "\n\"2\",2024-11"},
                                         {"\n2025-01", "\n\"3\",2025-01"},
                                         {"\n2025-03", "\n\"4\",2025-03"},
                                         {",,Montréal,,", ",NA,Montréal,NA,NA"},
                                         {"1,\n", "1,NA\n"}});
    QTest::newRow("case and spaces") << edited(
        games, {{"away_team", " AWAY TEAM "}, {",OT", ", ot "}, {"02,Québec", "02, QUEBEC\u00a0"}});
    QTest::newRow("status words") << edited(games, {{"overtime", "time"},
                                                    {",OT", ",Final/2OT"},
                                                    {",SO", ",Final SO"},
                                                    {"1,\n", "1,Final\n"},
                                                    {",,Montréal,,", ",0,Montréal,0,7:00 pm"}});
    QTest::newRow("unplayed as 0-0") << edited(games, {{",,Montréal,,", ",0,Montréal,0,"}});
    QTest::newRow("month first") << withDates("10/14/2024", "11/2/2024", "1/20/2025", "3/1/2025");
    QTest::newRow("day first, with times")
        << withDates("14/10/24 19:30", "02/11/24 19:30", "20/01/25 7:00 PM", "01/03/25 19:30");
    QTest::newRow("dotted") << withDates("14.10.2024", "2.11.2024", "20.01.2025", "01.03.2025");
    QTest::newRow("month names") << withDates("\"Mon, Oct 14, 2024\"", "2-Nov-24", "20 janvier 2025",
                                              "March 1st 2025");
    QTest::newRow("ISO times and digits")
        << withDates("2024-10-14T19:00:00-05:00", "20241102", "2025/01/20", "2025-03-01 00:00:00");
    QTest::newRow("two-digit year first") << withDates("24-10-14", "24-11-02", "25-01-20", "25-03-01");
    QTest::newRow("hours alone, and Unix time")
        << withDates("Oct 14 2024 10 PM", "2.11.2024 18.30", "1737331200", "1740787200000");
    QTest::newRow("dates under any header") << edited(games, {{"date", "Played On"}});
    QTest::newRow("a time zone is not extra time")
        << edited(games, {{"date,", "Start,date,"}, {"\n2", "\n7:00 ET,2"}});
    QTest::newRow("a rink is not a shoot-out") << edited(games, {{"date,", "Rink,date,"}, {"\n2", "\nTB,2"}});
    QTest::newRow("endings as records")
        << edited(games, {{"overtime", "x"}, {",OT", ",OTW"}, {",SO", ",SOL"}, {"1,\n", "1,L\n"}});
    QTest::newRow("endings among notes") << edited(games, {{"overtime", "notes"}, {"1,\n", "1,Ice delay\n"}});
    QTest::newRow("endings past the header") << edited(games, {{",overtime", ""}});
    QTest::newRow("endings beside the goals") << edited(games, {{"3,OT", "3 (OT),"}, {"4,SO", "4 SO,"}});
    QTest::newRow("not played") << edited(
        games, {{"overtime", "status"}, {",,Montréal,,", ",0,Montréal,0,Not played"}});
    QTest::newRow("in progress") << edited(
        games, {{"overtime", "status"}, {",,Montréal,,", ",2,Montréal,2,In Progress - OT"}});
    QTest::newRow("postponed for a score") << edited(games, {{",,Montréal,,", ",PPD,Montréal,PPD,"}});
    QTest::newRow("a total, a bye and a final to come")
        << games + "2025-03-02,Québec,,BYE,,\n2025-04-01,TBD,,TBD,,\nTotal,,11,,8,\n";
    QTest::newRow("the winner's goals first") << QByteArray(
        "Date,Home,Away,Winner,Score\n2024-10-14,Québec,Montréal,Québec,3-2 "
        "OT\n2024-11-02,Trois-Rivières,Québec,Québec,4-1\n"
        "2025-01-20,Montréal,Trois-Rivières,Trois-Rivières,5-4 SO\n2025-03-01,Montréal,Québec,,- : -\n");
    QTest::newRow("the score's order in its header") << QByteArray(
        "Date,Away,Home,Score (H-A)\n2024-10-14,Montréal,Québec,3-2 "
        "(P)\n2024-11-02,Québec,Trois-Rivières,1-4 (0:2; 1:1; 0:1)\n"
        "2025-01-20,Trois-Rivières,Montréal,4-5 n.P.\n2025-03-01,Québec,Montréal,\n");
    QTest::newRow("gzip") << test::gzipped(games);
    QTest::newRow("zip") << test::zipped(
        {{"README.md", "Hello"}, {"__MACOSX/._games.csv", "junk"}, {"games.csv", games}});
    QTest::newRow("xlsx") << workbook();
    QTest::newRow("home first, score in one field") << QByteArray(
        "Date,Home Team,Away Team,Result\n2024-10-14,Québec,Montréal,3 - 2 "
        "(OT)\n2024-11-02,Trois-Rivières,Québec,1-4\n"
        "2025-01-20,Montréal,Trois-Rivières,4:5 SO\n2025-03-01,Montréal,Québec,\n");
  }

  void aFileAsPeopleSaveItReadsTheSame() {
    QFETCH(QByteArray, bytes);
    QCOMPARE(refusal(bytes), "accepted");
    DataSet data = read(bytes).data;
    data.columns.resize(data.standardCount);  // some have a column more, which is kept
    QVERIFY(data == read(games).data);
  }

  void aBadFileNamesItsFault_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
    QTest::newRow("empty") << QByteArray() << "file.csv is empty";
    QTest::newRow("header only") << games.left(games.indexOf('\n')) << "no rows";
    QTest::newRow("negative") << edited(games, {{",4,T", ",-4,T"}})
                              << "file.csv, line 3, column 3 (away_goals): “-4”";
    QTest::newRow("word, after CRLF and blank lines")
        << edited(games, {{"\n", "\r\n\r\n"}, {",1,", ",one,"}}) << "line 5, column 5 (home_goals): “one”";
    QTest::newRow("half a score") << edited(games, {{",1,", ",,"}}) << "line 3, column 5";
    QTest::newRow("fraction") << edited(fights, {{",7,", ",7.5,"}}) << "line 3, column 7 (right_votes)";
    QTest::newRow("no such day") << edited(games, {{"11-02", "11-31"}}) << "line 3, column 1";
    QTest::newRow("open quote") << edited(games, {{"02,Q", "02,\"Q"}})
                                << "line 3, column 2: a quotation mark";
    QTest::newRow("cut-off row") << games + "2025-03-0" << "line 6";
    QTest::newRow("cut-off gzip") << test::gzipped(games).chopped(9) << "cut off";
    QTest::newRow("a picture") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", 20) << "file.csv";
    QTest::newRow("two columns of scores") << QByteArray("home,away,first,last\nA,B,1-0,2-3\n") << "score";
    QTest::newRow("nobody named as winner")
        << "home,away,score\n" + QByteArray("A,B,3-2\nB,A,4-1\n").repeated(8) << "winner";
    QTest::newRow("teams' numbers under headers for goals")
        << "home,away,h(g),a(g),y1,y2\n" + QByteArray("A,B,1,2,0,3\nB,C,2,3,1,1\nC,A,3,1,4,2\n").repeated(4)
        << "away goals, home goals";
    QTest::newRow("unquoted comma") << QByteArray(
                                           "away goals,home goals,away,home\n1,2,A,B\n1,2,Owls, The,B\n")
                                    << "line 3, column 5";
    QTest::newRow("a row with another separator") << games + "Apr 1 2025;Québec;1;Montréal;2\n" << "line 6";
    QTest::newRow("plays itself") << edited(games, {{"2,Québec", "2,Montréal"}}) << "cannot play itself";
    QTest::newRow("too many columns") << QByteArray(5000, ',') + "x\n" << "too large";
    QTest::newRow("too many rows") << QByteArray(7'000'000, '\n') << "too large";
  }

  void aBadFileNamesItsFault() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, expected);
    QVERIFY2(refusal(bytes).contains(expected), qPrintable(refusal(bytes)));
  }

  void whatIsAmbiguousIsAskedAndTheAnswerUsed() {
    const QByteArray unclear = withDates("01/10/2024", "02/11/2024", "05/01/2025", "01/03/2025");
    QVERIFY_THROWS_EXCEPTION(LayoutQuestion, read(unclear));
    QCOMPARE(read(unclear, {{{"", {.dateOrder = DateOrder::DayFirst}}}}).data.games()[1].day,
             dayOf({2024, 11, 2}));

    const QByteArray unnamed = edited(games, {{"away_goals", "y2"}, {"home_goals", "y1"}});
    QVERIFY_THROWS_EXCEPTION(LayoutQuestion, read(unnamed));
    QVERIFY(read(unnamed, {{{"", {{{Role::AwayGoals, "Y2"}, {Role::HomeGoals, "#5"}}}}}}).data ==
            read(games).data);
  }

  void onlyDatedRowsThatAreTheSameAreRepeats() {
    const QByteArray again =
        games + "2024-11-02,Québec,4,Trois-Rivières,1,\n2024-11-02,Québec,4,Trois-Rivières,2,\n";
    const Import import = read(again);
    QCOMPARE(import.data.rows(), 5);
    QVERIFY(import.report.leftOut == (std::vector<LeftOut>{{"file.csv", 6, LeftOut::Repeat, 3}}));
    QCOMPARE(read(again, {.keepRepeats = true}).data.rows(), 6);
    QCOMPARE(read("away,home,away goals,home goals\nA,B,1,2\nA,B,1,2\n").data.rows(), 2);
  }

  void aLaterFileCorrectsAnEarlierOne() {
    const QByteArray later =
        edited(games, {{"4,Trois-Rivières,1", "4,Trois-Rivières,2"}, {",,Montréal,,", ",1,Montréal,0,"}});
    QVERIFY(importData({{"old", games}, {"new", later}}).data == read(later).data);
    QCOMPARE(importData({{"new", later}, {"old", games}}).data.playedRows(), 4);
    QCOMPARE(describeChanges(read(games).data, read(later).data), "1 new result, 1 corrected");
    QVERIFY_THROWS_EXCEPTION(InputError, importData({{"a", games}, {"b", fights}}));
  }

  void aLaterFileThatSaysLessErasesNothing() {
    const DataSet whole = read(games).data;
    QVERIFY(importData({{"a", games}, {"b", edited(games, {{",OT", ","}, {",SO", ","}})}}).data == whole);
    QVERIFY(importData({{"a", games}, {"b", "date,home,away\n2024-11-02,Trois-Rivières,Québec\n"}}).data ==
            whole);
    const QByteArray swapped = "date,home,away,score\n2024-11-02,Québec,Trois-Rivières,4-1\n";
    QCOMPARE(importData({{"a", games}, {"b", swapped}}).data.rows(), 4);
  }

  void stagesAreReadFromTypesAndHeadings() {
    const auto stages = [](const QByteArray& bytes) {
      std::vector<int> found;
      for (const Game& game : read(bytes).data.games()) found.push_back(static_cast<int>(game.stage));
      return found;
    };
    QVERIFY(
        refusal("home,away,score,type\nA,B,1-2,Regular\nA,B,1-2,Premier\n").contains("“Premier” on line 3"));
    QCOMPARE(
        stages("home,away,score,type\nA,B,1-2,Regular\nA,B,1-2,RS\nA,B,3-2,Semi-final\nA,B,1-2,Scrimmage\n"),
        (std::vector{0, 0, 1, 2}));
    QCOMPARE(stages("home,away,score,type\nA,B,1-2,Final\nA,B,3-2,Final\n"), (std::vector{0, 0}));
    QCOMPARE(stages("home,away,score\nA,B,1-2\nPLAYOFFS\nA,B,3-2\n"), (std::vector{0, 1}));
  }

  void aMarkThatIsNotUnderstoodIsAskedAbout() {
    const QByteArray starred = "home,away,score\nA,B,3-2 OT\nB,A,3-2*\n";
    QVERIFY(refusal(starred).contains("“3-2*” on line 3"));
    QCOMPARE(read(starred, {{{"", {.means = {{"*", Meaning::Shootout}}}}}}).data.games()[1].ending,
             Ending::Shootout);
  }

  void finalsWithNoMarkerSayThatRegulationIsUnknown() {
    QVERIFY(read(edited(games, {{",OT", ","}, {",SO", ","}}))
                .report.notes.join(' ')
                .contains("regulation scores are unknown"));
  }

  void aSeasonMayBeNamedByItsLastYear() {
    QCOMPARE(read(edited(games, {{"date,", "season,date,"}, {"\n2", "\n2025,2"}})).data.seasons,
             std::vector{2024});
    QCOMPARE(seasonsOf(std::array{dayOf({2020, 3, 1}), dayOf({2020, 8, 11}), dayOf({2020, 9, 28}),
                                  dayOf({2021, 7, 7}), dayOf({2026, 9, 29})}),
             (std::vector{2019, 2019, 2019, 2020, 2026}));
    QCOMPARE(seasonsOf(std::array{dayOf({2024, 6, 10}), dayOf({2024, 7, 20}), dayOf({2024, 8, 10})}),
             (std::vector{2024, 2024, 2024}));
    QCOMPARE(read("season,home,away,score\n22/23,A,B,1-2\n23/24,A,B,1-2\n").data.seasons,
             (std::vector{2022, 2023}));
  }

  void aClubsNamesAreOneTeam() {
    const DataSet data = read(
                             "date,away,home,score\n2024-10-14,St Louis Blues,New York "
                             "Rangers,1-2\n2024-10-15,NY Rangers,Boston Bruins,1-2\n"
                             "2024-10-16,St. Louis Blues,BOS,3-2\n")
                             .data;
    QCOMPARE(data.teams.size(), 3U);
    QCOMPARE(guessLeague(data).id, "nhl");
    QCOMPARE(guessLeague(read("away,home,score\nBoston,Ottawa,1-1\n").data).id, "3-1-0");
  }

  void namesCanBeMergedAndSplit() {
    Project project = Project::from(read(edited(fights, {{"Ash,South,North", "Ash,South,West"}})), {});
    project.data.nameEdits = {{NameEdit::MergePerson, "Cy Cedar", "Bo Birch"},
                              {NameEdit::SplitPerson, "Abe Ash", "West"}};
    QCOMPARE(prepare(project.data).forModel->people,
             (std::vector<std::string>{"Abe Ash", "Abe Ash (West)", "Bo Birch"}));
  }

  void twoPeopleOfOneNameAreNeverGuessedBetween() {
    const auto entries = readPlayers(
        {"players.csv",
         "name,birthDate,height,weight\nABE ASH,1990-02-01,\"6' 3\"\"\",220\nAbe Ash,1990-02-01,,\n"
         "Bo Birch,1991-01-01,188,90\nBo Birch,1997-01-01,180,80\n"},
        {});
    const PlayerMatches matches = matchPlayers(entries, {"Abe Ash", "Bo Birch", "Cy Cedar"});
    QCOMPARE(matches.facts[0].born, dayOf({1990, 2, 1}));
    COMPARE_NEAR(matches.facts[0].height.value_or(0), 190.5, 1e-9);
    COMPARE_NEAR(matches.facts[0].weight.value_or(0), 99.79, 0.01);
    QCOMPARE(matches.facts[1].born, noDay);
    QCOMPARE(matches.ambiguous, QStringList{"Bo Birch"});
    QCOMPARE(matches.unmatched, QStringList{"Cy Cedar"});
  }

  void damagedBytesAreReadOrRefusedButNeverLoseCount() {
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 1500; ++trial) {
      QByteArray bytes = trial % 2 == 0 ? games : fights;
      bytes[random.below(sizeOf(bytes))] = "\",;-0A \xff"[random.below(8)];
      if (refusal(bytes) != "accepted") {
        ++refused;
      } else if (const Import import = read(bytes); bytes.count('\n') == (trial % 2 == 0 ? 5 : 3)) {
        QVERIFY2(import.data.rows() + sizeOf(import.report.leftOut) == bytes.count('\n') - 1, bytes);
      }
    }
    QVERIFY(refused > 100 && refused < 1400);
  }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
