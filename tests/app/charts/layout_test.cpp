#include <QTest>

#include "app/charts/export.h"
#include "app/charts/setup.h"
#include "app/import/leagues.h"
#include "tests/support/leagues.h"
#include "tests/support/plotted.h"

using namespace rinkside;

namespace {

// Half a season of simulated games under the NHL's names, which are long, and its rules.
Project underNhlNames() {
  DataSet data =
      test::invent(GameRecipe{.teams = 32, .seasons = 1, .meetings = 1, .sigmaConversion = 0.05}).data;
  League league = *builtInLeague("nhl");
  for (Era& era : league.eras) era.gamesPerTeam = 31;
  data.teams.clear();
  const ClubIndex clubs(league);
  for (const Division& division : league.eras.back().divisions) {
    for (const std::string& code : division.members)
      data.teams.push_back(clubs.inSeason(code, data.seasons.back())->name);
  }
  Project project = Project::from({select(data, {}), {}}, "games.csv");
  project.data.league = league;
  project.spec.components.erase("late-game");
  project.spec.components.erase("score-effects");
  return project;
}

QStringList faultsOf(const Chart& chart, const ExportSize& size) {
  Painted painted;
  const QRectF page = chartImage(chart, {size.layout, ExportSize::screenDpi}, {}, &painted).rect();
  QStringList faults;
  if (painted.visibleRows < sizeOf(chart.rows)) faults << "rows are dropped";
  for (auto text = painted.texts.begin(); text != painted.texts.end(); ++text) {
    if (text->cut || !page.contains(text->area)) faults << "cut: " + text->words;
    for (const Lettered& other : std::span(painted.texts.begin(), text)) {
      if (other.area.intersects(text->area)) faults << other.words + " overlaps " + text->words;
    }
  }
  return faults.mid(0, 3);
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT

  Scene games_ = test::fittedScene(underNhlNames());

 private slots:
  void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

  void noViewCutsOrOverlapsTextAtAnySize() {
    games_.options = {{"grouping", "division"}, {"scope", "all"}};
    QStringList faults;
    int drawn = 0;
    for (const Scene& scene : {games_, test::fittedScene(simulatedProject(test::luckyFights, 1))}) {
      for (const View& view : viewsFor(scene.project)) {
        const std::optional<Chart> chart = chartIfAny(view, scene);
        if (!chart || chart->isTableOnly()) continue;
        ++drawn;
        for (const ExportSize& size : standardSizes) {
          for (const QString& fault : faultsOf(*chart, size))
            faults << QString("%1 at %2: %3").arg(view.id).arg(size.layout.width()).arg(fault);
        }
      }
    }
    for (const QString& fault : faults) qWarning("%s", qPrintable(fault));
    QVERIFY(faults.isEmpty() && drawn > 60);
  }

  void aChartThatCannotFitSaysSo() {
    Chart chart{.title = "Many"};
    chart.rows.resize(2000, {"A row"});
    Painted painted;
    chartImage(chart, standardSizes[1], {}, &painted);
    QVERIFY(painted.texts.back().words.endsWith("of 2,000 rows"));
  }

  void aDivisionKeepsItsOwnMarksAndColumns() {
    games_.options = {{"grouping", "division"}};
    const Chart all = test::chartOf(games_, "forecast");
    const Chart chart =
        asSetUp(all, {.group = "Pacific", .hiddenRows = {"Seattle Kraken"}, .hiddenColumns = {"now"}});
    QCOMPARE(chart.rows.size(), 7U);
    QCOMPARE(chart.panels[0].dots.size(), 7U);
    for (const Dot& dot : chart.panels[0].dots)
      QCOMPARE(chart.rows.at(qRound(dot.at.y())).cells[0].toInt(), qRound(dot.at.x()));
  }

  void anSvgNeedsNoFont() {
    const QByteArray svg = drawChart(test::chartOf(games_, "teams"), "svg", standardSizes[0])();
    QVERIFY(!svg.contains("<text") && svg.count("<path") > 32);
  }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
