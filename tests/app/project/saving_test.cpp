#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <filesystem>

#include <QDir>
#include <QTemporaryDir>
#include <csignal>

#include "app/project/fit_tables.h"
#include "app/project/lessons.h"
#include "app/project/samples.h"
#include "app/project/saving/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"
#include "tests/support/packing.h"

using namespace rinkside;

namespace {

SavedProject editedGames() {
  SavedProject saved{simulatedProject(test::smallGames, 1), {{"page", 3}, {"team", "Alder Bay Herons"}}};
  Project& project = saved.project;
  project.spec = {{"home-ice", "team"}, {{"home_ice", 0.5}}};
  project.settings = {{.seed = 77, .chains = 2}, 60};
  project.data.nameEdits = {{NameEdit::MergePerson, "Nobody", "Somebody"}};
  project.data.points[keyOf(project.data.import->data, 0)] = {0, 3};
  project.whatIf.pins[keyOf(project.data.import->data, project.data.import->data.rows() - 1)] = HomeShootout;
  project.whatIf.seriesPins = {{2025, "A", "B", 3}};
  project.whatIf.changes = {{"A", 20000, 20030, -0.25, 0.5}};
  project.resultsBeforeReload = 20001;
  project.teamStyles["A"] = {"Short", "SHO", "#123456"};
  project.held = {{"team"}, {{"sigma_attack", 0.4}}};
  project.keptCharts = {{"Odds",
                         "forecast",
                         {{"team", "A"}},
                         project.whatIf,
                         {"svg", standardSizes[1], "Head", "Sub", "By", "Lakes", {"B"}, {"cup"}}}};
  project.lessons = {{"Week 1", {stepOf(project, "teams", {{"order", "attack"}})}}};
  project.lessons[0].steps[0].question = "Why?";
  project.lessons[0].steps[0].answer = "Because.";
  project.student = "A student";
  project.data.league.eras[0].zones = {{"Top two", 1, 2}};
  project.data.league.eras[0].roundLengths = {3};
  const FitPointer fit =
      fitModel(modelToFit(prepare(project.data).forModel, project.spec, project.settings), project.settings);
  saved.fits = {{fit, std::make_shared<const HeldOutScores>(psisScores(*fit))}};
  return saved;
}

QString refusal(const test::Entries& entries) {
  try {
    readProject({"p.rinkside", test::zipped(entries)});
  } catch (const InputError& error) {
    return error.message();
  }
  return "accepted";
}

}  // namespace

class SavingTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  QString path_ = folder_.filePath("week.rinkside");
  SavedProject saved_ = editedGames();

  // Saves in a child process whose files cannot grow past a small size.
  int saveWithoutRoom(bool killed, const std::function<void()>& save = {}) const {
    const pid_t child = fork();
    if (child == 0) {
      const rlimit size{4096, 4096};
      setrlimit(RLIMIT_FSIZE, &size);
      std::signal(SIGXFSZ, killed ? +[](int) { raise(SIGKILL); } : SIG_IGN);
      try {
        save ? save() : saveProject(saved_, path_);
      } catch (const InputError& error) {
        _exit(error.message().contains("too large") ? 1 : 2);
      }
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
  }

 private slots:
  void init() { saveProject(saved_, path_); }

  void aProjectComesBackWhole() {
    const SavedProject opened = loadProject(path_);
    Project same = opened.project;
    QVERIFY(same.data.import->data == saved_.project.data.import->data &&
            *same.truth == *saved_.project.truth);
    same.data.import = saved_.project.data.import;
    same.truth = saved_.project.truth;
    QVERIFY(same == saved_.project);
    QCOMPARE(opened.view, saved_.view);
    const Fit& fit = *opened.fits.at(0).fit;
    QCOMPARE(fit.draws.row(119), saved_.fits[0].fit->draws.row(119));
    QVERIFY(fit.convergence.maxRhat == saved_.fits[0].fit->convergence.maxRhat);
    QCOMPARE(opened.fits[0].scores->psis.elpd, saved_.fits[0].scores->psis.elpd);
  }

  void fightsKeepTheirPlayersAndTheirSourcesMoveWithThem() {
    SavedProject saved{simulatedProject(test::smallFights, 1)};
    saved.project.sources = {folder_.filePath("data/fights.csv")};
    saveProject(saved, path_);
    QTemporaryDir elsewhere;
    QFile::copy(path_, elsewhere.filePath("copy.rinkside"));
    const Project opened = loadProject(elsewhere.filePath("copy.rinkside")).project;
    QVERIFY(*prepare(opened.data).forModel == *prepare(saved.project.data).forModel);
    QCOMPARE(opened.sources, QStringList{elsewhere.filePath("data/fights.csv")});
  }

  // These files are never rewritten: every later release must open them as they are.
  void versionOneFilesStillOpen() {
    const SavedProject games = loadProject(QFINDTESTDATA("fixtures/version-1-games.rinkside"));
    QCOMPARE(games.project.data.import->data.rows(), 224);
    QCOMPARE(games.project.settings.chains.seed, 77U);
    QCOMPARE(games.project.spec.priors.at("home_ice"), 0.5);
    QCOMPARE(games.project.whatIf.pins.begin()->second, HomeShootout);
    QCOMPARE(games.project.data.points.begin()->second, std::pair(0, 3));
    QCOMPARE(games.project.data.league.eras.at(0).divisions.size(), 2U);
    QCOMPARE(games.view.value("page"), 3);
    QCOMPARE(games.fits.at(0).fit->draws.total(), 120);
    const SavedProject fights = loadProject(QFINDTESTDATA("fixtures/version-1-fights.rinkside"));
    QCOMPARE(fights.project.data.import->data.rows(), 180);
    QCOMPARE(fights.project.data.players->size(), 30U);
    QVERIFY(fights.fits.at(0).fit->model->spec.has("age"));
  }

  void aFitThatCountedLaterFightsIsSampledAgainWithANotice() {
    const SavedProject saved = loadProject(QFINDTESTDATA("fixtures/version-1-fight-count.rinkside"));
    QCOMPARE(saved.project.data.import->data.rows(), 40);
    QVERIFY(saved.project.spec.has("fight-count") && saved.fits.empty());
    QVERIFY(unusableFitsText(saved).contains("only earlier fights"));
  }

  void versionTwoFilesStillOpen() {
    const SavedProject games = loadProject(QFINDTESTDATA("fixtures/version-2-games.rinkside"));
    QCOMPARE(games.project.terms, (std::set<std::string>{"edge:km", "pace:referee"}));
    QCOMPARE(games.project.spec.centres.at("home_ice"), 0.1);
    QCOMPARE(games.project.data.known.at("referee"), DataColumn::After);
    QCOMPARE(games.project.data.import->data.ownColumns().back().levels.size(), 3U);
    QCOMPARE(games.fits.at(0).fit->draws.total(), 80);
  }

  void aDamagedFitCostsOnlyItself() {
    QByteArray bytes = readFile(path_).bytes;
    bytes[bytes.indexOf("fits/1.draws") + 500] ^= 1;
    const SavedProject opened = readProject({"p.rinkside", bytes});
    QVERIFY(opened.fits.empty() && opened.unusableFits == 1);
    QVERIFY(opened.project.whatIf.pins == saved_.project.whatIf.pins);
  }

  void aNewerOrBrokenFileIsRefusedClearly() {
    test::Entries entries = test::unzipped(readFile(path_).bytes);
    QCOMPARE(refusal(entries), "accepted");
    entries["rows.csv"] += "1,0,99,1,-1,-1,0,0,1,0,0,,,\n";
    QVERIFY(refusal(entries).contains("damaged"));
    entries["manifest.json"].replace("\"format\": 2", "\"format\": 3");
    QVERIFY(refusal(entries).contains("newer version"));
  }

  void aFullDiskLeavesTheOldFileWhole() {
    const QByteArray before = readFile(path_).bytes;
    const int status = saveWithoutRoom(false);
    QVERIFY(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    QCOMPARE(readFile(path_).bytes, before);
  }

  void aFailedWriteOfAnySizeNamesItsCause() {
    for (const int bytes : {5000, 5000000})
      QCOMPARE(WEXITSTATUS(saveWithoutRoom(false, [&] { writeFile(path_, QByteArray(bytes, 'x')); })), 1);
  }

  void aProjectIsKnownByItsContents() {
    for (const QString name : {"week", "week.csv", "week.zip"}) {
      saveProject(saved_, folder_.filePath(name));
      QCOMPARE(openFiles({folder_.filePath(name)}, {}).fits.size(), 1U);
      QVERIFY_THROWS_EXCEPTION(InputError, importFiles({folder_.filePath(name)}));
    }
  }

  void aFitOfOtherRowsOrPriorsIsNotTrusted() {
    const auto fitsAfter = [&](const char* entry, const std::function<void(QByteArray&)>& change) {
      test::Entries entries = test::unzipped(readFile(path_).bytes);
      change(entries[entry]);
      return readProject({"p.rinkside", test::zipped(entries)}).fits.size();
    };
    QCOMPARE(fitsAfter("rows.csv", [](QByteArray&) {}), 1U);
    QCOMPARE(fitsAfter("fits/1.json",
                       [](QByteArray& json) { json.replace("\"home_ice\":0.5", "\"home_ice\":0.4"); }),
             0U);
    QCOMPARE(fitsAfter("rows.csv", [](QByteArray& rows) { rows.replace(",-1,-1,4,2,", ",-1,-1,5,2,"); }), 0U);
  }

  void everySpellingOfAPathIsTheSameFile() {
    const QDir folder(folder_.path());
    QVERIFY(QFile::link(path_, folder.filePath("soft")) &&
            QFile::link(folder.path(), folder.filePath("here")));
    std::filesystem::create_hard_link(path_.toStdString(), folder.filePath("hard").toStdString());
    for (const char* spelling :
         {"soft", "hard", "./week.rinkside", "here/here/week.rinkside", "new/../here/week.rinkside"})
      QVERIFY2(isSameFile(path_, folder.filePath(spelling)), spelling);
    QVERIFY(!isSameFile(path_, folder.filePath("new/week.rinkside")));
  }

  void aKillMidSaveLeavesTheOldFileWhole() {
    const QByteArray before = readFile(path_).bytes;
    const int status = saveWithoutRoom(true);
    QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    QCOMPARE(readFile(path_).bytes, before);
  }

  void namesStayTextInASpreadsheet() {
    const Table table = Table::of({{"name"}, {"value", {}, Format::Number, 1}},
                                  {{"=1+1", -1.5}, {"a,\"b\"", {}}, {"@x", 1e-7}});
    writeCsv(table, folder_.filePath("t.csv"));
    QCOMPARE(readFile(folder_.filePath("t.csv")).bytes,
             "name,value\n'=1+1,-1.5\n\"a,\"\"b\"\"\",\n'@x,1e-07\n");
    QVERIFY(tabSeparated(table, {0}).endsWith("'=1+1\t-1.5\n"));
  }

  void drawsAreLaidOutAsCmdStans() {
    const Fit& fit = *saved_.fits[0].fit;
    writeDraws(fit, folder_.filePath("draws"));
    QByteArrayList lines = readFile(folder_.filePath("draws/chain-2.csv")).bytes.trimmed().split('\n');
    QVERIFY(lines.contains("# Adaptation terminated") && lines.contains("#     algorithm = hmc (Default)"));
    lines.removeIf([](const QByteArray& line) { return line.startsWith('#'); });
    QCOMPARE(lines.size(), 61);
    QVERIFY(
        lines[0].startsWith("lp__,accept_stat__,stepsize__,treedepth__,n_leapfrog__,divergent__,energy__,"));
    const float last = lines[60].split(',').at(lines[0].split(',').indexOf("attack.1")).toFloat();
    QCOMPARE(last,
             static_cast<float>(fit.draws.row(119)[fit.model->column("attack", fit.model->data->teams[0])]));
  }

  void aModelTooLargeForMemoryIsRefusedBeforeSampling() {
    const DataPointer data = prepare(sampleProject(DataKind::Fights).data).forModel;
    QVERIFY_THROWS_EXCEPTION(InputError,
                             modelToFit(data, test::preset(data->kind, "full"), {{.chains = 64}, 100000}));
  }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
