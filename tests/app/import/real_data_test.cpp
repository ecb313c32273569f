#include "app/project/saving/project_file.h"
#include "engine/league/standings.h"
#include "engine/results/skills.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

// RINKSIDE_DATA names a folder of public files, laid out as docs/testing.md says.
class RealDataTest : public QObject {
  Q_OBJECT

  static Project open(const char* file, const ImportOptions& options = {}) {
    return openFiles({qEnvironmentVariable("RINKSIDE_DATA") + '/' + file}, options).project;
  }

  static Project studyFights() {
    Project project = open("fights/nhl-fights-2010-2025.csv.gz", {.keepRepeats = true});
    project.data.selection = {2013, 2024};
    return project;
  }

 private slots:
  void initTestCase() {
    if (!qEnvironmentVariableIsSet("RINKSIDE_DATA")) QSKIP("RINKSIDE_DATA is not set");
  }

  void theFightsStudysFindingsHold() {
    const DataSet data = *prepare(studyFights().data).forModel;
    QCOMPARE((std::array{data.rows(), sizeOf(data.teams), sizeOf(data.people)}),
             (std::array{3746, 33, 1048}));
    const FitPointer fit = test::fitOf(data, test::preset(data.kind, "full"));
    QVERIFY(fit->convergence.converged());
    COMPARE_NEAR(test::summaryOf(*fit, "rho_player").mean, 0.30, 0.01);
    for (const char* name : {"rho_team", "rho_team_home"})
      QVERIFY(test::summaryOf(*fit, name).hdi.low < 0 && test::summaryOf(*fit, name).hdi.high > 0);
    const Posterior posterior = posteriorOf(*fit, 4000);
    std::map<double, std::string> bySkill;
    for (int player = 0; player < sizeOf(data.people); ++player)
      bySkill[meanOf(wholeEffect(posterior, "player_skill", player, wholeCareer))] = data.people[player];
    QCOMPARE(bySkill.begin()->second, "Jeff Carter");
    QCOMPARE((std::set{bySkill.rbegin()->second, std::next(bySkill.rbegin())->second}),
             (std::set<std::string>{"Kurtis MacDermid", "Milan Lucic"}));
  }

  void minnesotasForfeitedPointIsHonoured() {
    const PreparedData prepared = prepare(open("games/nhl/2023-24.csv").data);
    const DataSet& data = *prepared.forTable;
    QCOMPARE(data.rows(), 1312);
    const Record record =
        recordsSoFar(Season(prepared.competition, data, 0),
                     data)[std::ranges::find(data.teams, "Minnesota Wild") - data.teams.begin()];
    QCOMPARE((std::array{record.wins, record.losses, record.overtimeLosses, record.points}),
             (std::array{39, 34, 9, 87}));
  }

  // It takes about half an hour, so it also needs RINKSIDE_SLOW.
  void everyCombinationConverges() {
    if (!qEnvironmentVariableIsSet("RINKSIDE_SLOW")) QSKIP("RINKSIDE_SLOW is not set");
    Project project = open("fights/nhl-fights-2010-2025.csv.gz");
    project.data.players = std::make_shared<const std::vector<PlayerEntry>>(
        readPlayers(readFile(qEnvironmentVariable("RINKSIDE_DATA") + "/players/nhl-players.csv"), {}));
    for (const Selection& selection : {Selection{2023, 2023}, Selection{2018, 2020}, Selection{}}) {
      project.data.selection = selection;
      DataSet data = *prepare(project.data).forModel;
      data.columns.resize(data.standardCount);
      for (const ModelSpec& spec : test::everySpec(data))
        QVERIFY2(test::fitOf(data, spec)->convergence.converged(), test::describe(spec));
    }
  }
};

QTEST_GUILESS_MAIN(RealDataTest)
#include "real_data_test.moc"
