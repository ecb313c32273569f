#include "app/ui/export_actions.h"

#include <QDir>
#include <QFileInfo>
#include <QTimer>

#include "app/charts/export.h"
#include "app/charts/report.h"
#include "app/charts/report_pdf.h"
#include "app/charts/setup.h"
#include "app/project/fit_tables.h"
#include "app/ui/dialogs/export_dialog.h"
#include "app/ui/dialogs/kept_charts_dialog.h"
#include "app/ui/dialogs/report_choices_dialog.h"
#include "app/ui/file_prompts.h"
#include "app/ui/pages/chart_page.h"

namespace rinkside {
namespace {

using Run = WriteQueue::Run;

QByteArray bytesOf(const Chart& chart, const QString& format, const ExportSize& size, const Run& run) {
  return run.onGuiThread([&] { return drawChart(chart, format, size); })();
}

// One part for each turn of the event loop, so that the window stays alive.
QByteArray pdfOf(const Report& report, const Run& run) {
  std::unique_ptr<ReportPdf> pdf = run.onGuiThread([&] { return std::make_unique<ReportPdf>(report); });
  while (run.onGuiThread([&] { return pdf->addNextPart(); })) {
  }
  return run.onGuiThread([&] { return std::exchange(pdf, nullptr)->finish(); });
}

QByteArray htmlOf(const Report& report, const Run& run) {
  return reportHtml(
      report, [&](const Chart& chart) { return bytesOf(chart, QStringLiteral("png"), {{}, 144}, run); });
}

}  // namespace

ExportActions::ExportActions(Document& document, std::shared_ptr<Memo> memo, QWidget* window)
    : document_(document), memo_(std::move(memo)), window_(window) {}

void ExportActions::write(const QString& path, const std::function<void(const Run&)>& work) {
  document_.writes().add(tr("Exporting"),
                         [path, work, inputs = document_.project().inputs()](const Run& run) {
                           refuseToReplace(inputs, {path});
                           work(run);
                           return tr("Exported %1").arg(QFileInfo(path).fileName());
                         });
}

void ExportActions::exportFrom(const ChartPage& page) {
  if (!page.chart()) return;
  const Scene scene = sceneOf(document_, memo_);
  if (!page.showsTable())
    return setUp(page.chart(), {{},
                                page.viewId(),
                                optionsOf(viewWithId(scene.project, page.viewId()), scene),
                                scene.project.whatIf});
  askWhereToSave(
      window_, tr("Export"), page.viewId() + ".csv", [this, chart = page.chart()](const QString& path) {
        write(path,
              [=](const Run& run) { writeFile(path, bytesOf(*chart, QStringLiteral("csv"), {}, run)); });
      });
}

void ExportActions::setUp(std::shared_ptr<const Chart> chart, KeptChart kept) {
  auto* dialog = new ExportDialog(chart, window_);
  if (!kept.name.isEmpty()) dialog->display(kept.setup, kept.name);
  connect(dialog, &QDialog::accepted, this,
          [this, dialog, chart = std::move(chart), kept = std::move(kept)]() mutable {
            kept.name = dialog->keptAs();
            kept.setup = dialog->setup();
            if (!kept.name.isEmpty()) {
              document_.edit(tr("Keep Chart"), [&](Project& project) {
                std::erase_if(project.keptCharts,
                              [&](const KeptChart& other) { return other.fileName() == kept.fileName(); });
                project.keptCharts.push_back(kept);
              });
            }
            askWhereToSave(window_, tr("Export"),
                           kept.name.isEmpty() ? kept.view + u'.' + kept.setup.format : kept.fileName(),
                           [this, chart, setup = kept.setup](const QString& path) {
                             write(path, [=](const Run& run) {
                               writeFile(path,
                                         bytesOf(asSetUp(*chart, setup), setup.format, setup.size, run));
                             });
                           });
          });
  dialog->open();
}

void ExportActions::listKept() {
  auto* dialog = new KeptChartsDialog(document_, window_);
  connect(dialog, &KeptChartsDialog::changeRequested, this,
          [this, scene = sceneOf(document_, memo_)](const KeptChart& kept) {
            building_.start(kept.name, [this, scene, kept](const Job::Run& run) {
              KeptChart whole = kept;
              whole.setup = {};
              run.post([this, kept,
                        chart = std::make_shared<const Chart>(buildKeptChart(
                            whole, scene.runningOn(run.stop, run.progress())))] { setUp(chart, kept); });
            });
          });
  dialog->open();
}

void ExportActions::exportKept() {
  askForNewFolder(window_, tr("Export Kept Charts"), QStringLiteral("charts"),
                  [this, scene = sceneOf(document_, memo_)](const QString& folder) {
                    write(folder, [=](const Run& run) {
                      writeKeptCharts(scene.runningOn({}, run.progress()),
                                      [&](const KeptChart& kept, const Chart& chart) {
                                        writeFile(QDir(folder).filePath(kept.fileName()),
                                                  bytesOf(chart, kept.setup.format, kept.setup.size, run));
                                      });
                    });
                  });
}

void ExportActions::exportAll() {
  auto* dialog = new ExportDialog(nullptr, window_);
  connect(dialog, &QDialog::accepted, this, [this, dialog, scene = sceneOf(document_, memo_)] {
    const auto writeAll = [this, scene, format = dialog->setup().format,
                           dpi = dialog->setup().size.dpi](const QString& folder) {
      write(folder, [=](const Run& run) {
        for (const auto& [id, chart] : allCharts(scene.runningOn({}, run.progress())))
          writeFile(QDir(folder).filePath(id + u'.' + format), bytesOf(chart, format, {{}, dpi}, run));
      });
    };
    askForNewFolder(window_, tr("Export All Charts"), QStringLiteral("charts"), writeAll);
  });
  dialog->open();
}

void ExportActions::exportToStan() {
  if (!document_.prepared()) return;
  askForNewFolder(
      window_, tr("Export to Stan"), QStringLiteral("stan"),
      [this, data = document_.prepared()->forModel, project = document_.project()](const QString& folder) {
        write(folder, [=](const Run&) {
          writeStanExport(*modelToFit(data, project.spec, project.settings), folder);
        });
      });
}

void ExportActions::exportDraws(bool withLogLikelihoods) {
  askForNewFolder(window_, tr("Export Draws"), QStringLiteral("draws"),
                  [=, this, fit = document_.fitter().fit()](const QString& folder) {
                    write(folder, [=](const Run&) { writeDraws(*fit, folder, withLogLikelihoods); });
                  });
}

void ExportActions::exportReport(const QString& format) {
  auto* dialog = new ReportChoicesDialog(sceneOf(document_, memo_), window_);
  connect(dialog, &QDialog::accepted, this,
          [this, dialog, format, scene = sceneOf(document_, memo_)]() mutable {
            scene.project.student = dialog->author();
            document_.edit(tr("Name"), [&](Project& project) { project.student = dialog->author(); });
            askWhereToSave(window_, tr("Export Report"), "report." + format,
                           [this, format, scene, views = dialog->views(),
                            withSteps = dialog->withStepCharts()](const QString& path) {
                             write(path, [=](const Run& run) {
                               const Report report(scene.runningOn({}, run.progress()), views, withSteps);
                               writeFile(path, format == u"pdf" ? pdfOf(report, run) : htmlOf(report, run));
                             });
                           });
          });
  dialog->open();
}

}  // namespace rinkside
