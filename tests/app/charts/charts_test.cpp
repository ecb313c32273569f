#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "app/charts/drawing/canvas.h"
#include "app/charts/drawing/ticks.h"
#include "app/charts/report_pdf.h"
#include "app/project/samples.h"
#include "app/text/words.h"
#include "engine/model/components.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

Scene sceneFor(const Project& project, const FitObserver& observe = {}) {
  Scene scene{project, std::make_shared<const PreparedData>(prepare(project.data))};
  scene.fit = fitModel(modelToFit(scene.prepared->forModel, project.spec, project.settings), {.draws = 100},
                       {}, observe);
  scene.fits = {{scene.fit, std::make_shared<const HeldOutScores>(psisScores(*scene.fit))}};
  return scene;
}

Chart chartOf(const Scene& scene, const char* id, const Chart* earlier = nullptr) {
  return buildChart(viewWithId(scene.project, id), scene, earlier);
}

// The share of pixels that are not background.
double inkIn(const QImage& image) {
  const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
  return 1 - static_cast<double>(std::ranges::count(pixels, image.pixel(0, 0))) / sizeOf(pixels);
}

QStringList labelsOf(const std::vector<Tick>& ticks) {
  QStringList labels;
  for (const Tick& tick : ticks) labels << tick.label;
  return labels;
}

}  // namespace

class ChartsTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

  void everyViewDrawsOrSaysWhyNot_data() {
    QTest::addColumn<Project>("project");
    QTest::addColumn<int>("least");
    Project fights = simulatedProject(test::smallFights, 1);
    fights.spec.components.insert("age");
    QTest::newRow("fights") << fights << 29;
    fights.spec = {};
    QTest::newRow("fights, simplest model") << fights << 18;
    QTest::newRow("three fights") << simulatedProject(FightRecipe{.seasons = 1, .fights = 3}, 1) << 20;
    Project games = simulatedProject(test::smallGames, 1);
    games.data.import =
        std::make_shared<const Import>(Import{test::withGoalies(games.data.import->data), {}});
    QTest::newRow("games") << games << 31;
    games.spec = {{"team", "exchangeable"}};
    QTest::newRow("games by season") << games << 31;
    games.spec = {};
    QTest::newRow("games, simplest model") << games << 24;
    QTest::newRow("two teams") << simulatedProject(
                                      GameRecipe{.teams = 2, .seasons = 1, .meetings = 2, .playedShare = 1},
                                      1)
                               << 22;
  }

  void everyViewDrawsOrSaysWhyNot() {
    QFETCH(Project, project);
    QFETCH(int, least);
    const Scene scene = sceneFor(project);
    int drawn = 0;
    for (const View& view : viewsFor(project)) {
      const std::optional<Chart> chart = chartIfAny(view, scene);
      if (!chart) continue;
      ++drawn;
      QVERIFY2(!chart->title.isEmpty() && chart->table.rows > 0, view.id);
      QVERIFY2(!(chart->caption + chart->subtitle).contains(QRegularExpression("\\bnan\\b|\\binf\\b|%[1-9]")),
               view.id);
      if (!chart->isTableOnly())
        QVERIFY2(inkIn(chartImage(*chart, {naturalSize(*chart), 96})) > 0.01, view.id);
    }
    QVERIFY2(drawn >= least, QByteArray::number(drawn));
  }

  void rowsAndAxesHoldStillWhileDrawsArrive() {
    std::vector<FitPointer> live;
    Scene scene = sceneFor(simulatedProject(test::smallFights, 1),
                           [&](const FitPointer& soFar) { live.push_back(soFar); });
    const FitPointer finished = std::exchange(scene.fit, live.front());
    const Chart first = chartOf(scene, "players");
    scene.fit = live.back();
    const Chart later = chartOf(scene, "players", &first);
    QVERIFY(first.provisional && later.provisional);
    QVERIFY(std::ranges::equal(first.rows, later.rows, {}, &Row::label, &Row::label));
    QVERIFY(later.panels[0].x.range->low <= first.panels[0].x.range->low &&
            later.panels[0].x.range->high >= first.panels[0].x.range->high);
    QVERIFY(later.panels[0].dots[0].at != first.panels[0].dots[0].at);

    // Players who were out of sight while draws arrived have their estimates when asked for.
    scene.options["rows"] = "all";
    const Chart everyone = chartOf(scene, "players");
    QVERIFY(everyone.rows.size() > later.rows.size());
    for (const Dot& dot : std::span(everyone.panels[0].dots).first(everyone.rows.size()))
      QVERIFY(dot.outer->high > dot.outer->low);
    scene.options.clear();

    scene.fit = finished;
    const Chart last = chartOf(scene, "players", &later);
    QVERIFY(!last.provisional &&
            std::ranges::is_sorted(std::span(last.panels[0].dots).first(last.rows.size()), std::greater(),
                                   [](const Dot& dot) { return dot.at.x(); }));
  }

  void aHeldFitIsDrawnBehindOnItsOwnRows() {
    Project project = simulatedProject(test::smallGames, 1);
    project.truth.reset();
    project.spec = {{"team"}};
    const Scene first = sceneFor(project);
    project.held = std::exchange(project.spec, {{"team"}, {{"sigma_attack", 0.001}}});
    Scene scene = sceneFor(project);
    scene.project.settings = scene.fit->settings;
    scene.fits.push_back({first.fit});
    const Chart before = chartOf(first, "teams");
    const Chart both = chartOf(scene, "teams");
    QCOMPARE(both.panels[0].dots.size(), 2 * both.rows.size());
    for (const Dot& dot : std::span(both.panels[0].dots).first(both.rows.size())) {
      const auto row = std::ranges::find(before.rows, both.rows[qRound(dot.at.y())].label, &Row::label) -
                       before.rows.begin();
      QVERIFY(dot.ink == Ink::Held && dot.at.x() == before.panels[0].dots[row].at.x() &&
              dot.outer->high <= both.panels[0].x.range->high);
    }
    for (const char* view : {"parameters", "predicted-goals", "forecast", "residuals"})
      QVERIFY2(chartOf(scene, view).legend.back().text.startsWith("Held"), view);
  }

  void moreDpiIsSharperNotSmaller() {
    const Chart chart = chartOf(sceneFor(simulatedProject(test::smallFights, 1)), "players");
    const QImage coarse = chartImage(chart, {{800, 500}, 96});
    const QImage fine = chartImage(chart, {{800, 500}, 288});
    QCOMPARE(fine.size(), QSize(2400, 1500));
    QCOMPARE(qRound(fine.dotsPerMeterX() * 0.0254), 288);
    const auto blurred = [](const QImage& image) {
      return image.scaled(40, 25, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = blurred(coarse);
    const QImage b = blurred(fine);
    for (int pixel = 0; pixel < 40 * 25; ++pixel)
      COMPARE_NEAR(qGray(a.pixel(pixel % 40, pixel / 40)), qGray(b.pixel(pixel % 40, pixel / 40)), 25);
    QVERIFY_THROWS_EXCEPTION(InputError, chartImage(chart, {{9000, 9000}, 1200}));
  }

  void aNameInMarkupStaysText() {
    Project project = simulatedProject(test::smallGames, 1);
    project.title = "<script>x</script>\x01.csv";
    project.data.nameEdits = {{NameEdit::MergeTeam, project.data.import->data.teams[0], "<b>x</b> & co"}};
    Scene scene = sceneFor(project);
    scene.options["team"] = "<b>x</b> & co";
    QXmlStreamReader svg(drawChart(chartOf(scene, "replay-team"), "svg", {{900, 600}})());
    QString text;
    while (!svg.atEnd())
      text += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
    QVERIFY(!svg.hasError());
    QVERIFY(text.contains("<b>x</b> & co: wins"));

    scene.project.student = "<b>x</b>";
    const Report report(scene, {"replay-team", "forecast"});
    const QByteArray html = reportHtml(report, [](const Chart&) { return QByteArray(); });
    QVERIFY(html.contains("&lt;b&gt;x") && !html.contains("<b>x") && !html.contains("<script>"));
    ReportPdf pdf(report);
    size_t drawn = 0;
    while (pdf.addNextPart()) ++drawn;
    QVERIFY(html.contains("Seed 1") && drawn == report.parts.size() && pdf.finish().startsWith("%PDF"));
  }

  void ticksAreRoundAndFit() {
    const QFontMetricsF metrics(Theme::font(tickPixels));
    QCOMPARE(labelsOf(ticksFor({.scale = Scale::Percent, .range = Interval{0.08, 0.63}}, Qt::Horizontal, 200,
                               metrics)),
             (QStringList{"20%", "40%", "60%"}));
    QCOMPARE(labelsOf(ticksFor({.scale = Scale::Season, .range = Interval{2021.6, 2023.4}}, Qt::Horizontal,
                               900, metrics)),
             (QStringList{"2022-23", "2023-24"}));
    QCOMPARE(labelsOf(ticksFor({.range = Interval{-0.11, 0.11}}, Qt::Vertical, 100, metrics)),
             (QStringList{"−0.1", "0.0", "0.1"}));
  }

  void aSmallParameterIsNotShownAsZero() {
    QCOMPARE(formatted(0.0000123, Format::Parameter, 3), "0.0000123");
    QCOMPARE(formatted(0.0123, Format::Parameter, 3), "0.012");
  }

  void aSimulatedCertaintyIsNeverShownAsOne() {
    QCOMPARE(chanceText(1), ">99.9%");
    QCOMPARE(chanceText(0), "<0.1%");
    QCOMPARE((QStringList{oddsText(0), oddsText(1e-6), oddsText(0.996, 0), oddsText(1)}),
             (QStringList{"0%", "<0.1%", ">99%", "100%"}));
  }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
