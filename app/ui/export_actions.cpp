#include "app/ui/export_actions.h"

#include <QBuffer>
#include <QDir>
#include <QTimer>

#include "app/charts/drawing/painter.h"
#include "app/charts/report_pdf.h"
#include "app/io/fit_tables.h"
#include "app/ui/dialogs/export_dialog.h"
#include "app/ui/file_prompts.h"
#include "app/ui/pages/chart_page.h"

namespace rinkside {
namespace {

Encoder csvOf(const Table& table) {
  return [table] {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    buffer.write("\xef\xbb\xbf");  // without it, Excel misreads accents
    writeCsv(table, buffer);
    return buffer.data();
  };
}

}  // namespace

ExportActions::ExportActions(Document& document, std::shared_ptr<Memo> memo, QWidget* window)
    : document_(document), memo_(std::move(memo)), window_(window) {
  connect(&job_, &Job::failed, this, [this](const QString& message) { showProblem(window_, message); });
}

void ExportActions::write(const QString& path, const std::function<void()>& work) {
  job_.start(tr("Exporting"), [this, path, work](const Job::Run& run) {
    work();
    run.post([this, path] { emit news(tr("Exported %1").arg(QFileInfo(path).fileName())); });
  });
}

void ExportActions::draw(const Charts& charts, const QString& format, const ExportSize& size,
                         const Drawn& then, std::vector<Encoder> done) {
  if (done.size() == charts->size()) return then(done);
  const Chart& chart = (*charts)[done.size()].chart;
  try {
    done.push_back(
        format == u"csv"
            ? csvOf(chart.table)
            : drawChart(chart, format, {size.layout.isEmpty() ? naturalSize(chart) : size.layout, size.dpi}));
  } catch (const InputError& error) {
    return showProblem(window_, error.message());
  }
  // Compressing as we go keeps one image in memory, not all of them.
  job_.start(tr("Exporting"), [=, this](const Job::Run& run) mutable {
    done.back() = [bytes = done.back()()] { return bytes; };
    run.post([=, this] { draw(charts, format, size, then, done); });
  });
}

void ExportActions::drawReport(const std::shared_ptr<ReportPdf>& pdf, const QString& path) {
  if (pdf->addNextChart()) return QTimer::singleShot(1, this, [this, pdf, path] { drawReport(pdf, path); });
  write(path, [path, bytes = pdf->finish()] { writeFile(path, bytes); });
}

void ExportActions::exportFrom(const ChartPage& page) {
  if (!page.chart()) return;
  const auto charts =
      std::make_shared<const std::vector<NamedChart>>(1, NamedChart{page.viewId(), *page.chart()});
  const auto save = [this, charts](const QString& format, const ExportSize& size) {
    askWhereToSave(window_, tr("Export"), charts->front().id + u'.' + format, [=, this](const QString& path) {
      draw(charts, format, size, [this, path](const std::vector<Encoder>& files) {
        write(path, [=] { writeFile(path, files.front()()); });
      });
    });
  };
  if (page.showsTable()) return save(QStringLiteral("csv"), {});
  auto* dialog = new ExportDialog(page.chart().get(), window_);
  connect(dialog, &QDialog::accepted, this, [=] { save(dialog->format(), dialog->size()); });
  dialog->open();
}

void ExportActions::exportAll() {
  auto* dialog = new ExportDialog(nullptr, window_);
  connect(dialog, &QDialog::accepted, this, [this, dialog, scene = sceneOf(document_, memo_)] {
    askForFolder(window_, tr("Export All Charts"),
                 [this, scene, format = dialog->format(), dpi = dialog->size().dpi](const QString& parent) {
                   const QString folder = newFolderIn(parent, QStringLiteral("charts"));
                   job_.start(tr("Exporting"), [=, this](const Job::Run& run) {
                     const auto charts = std::make_shared<const std::vector<NamedChart>>(
                         allCharts(scene.runningOn(run.stop, run.progress())));
                     const auto writeAll = [=, this](const std::vector<Encoder>& files) {
                       write(folder, [=] {
                         QDir().mkpath(folder);
                         for (size_t index = 0; index < files.size(); ++index)
                           writeFile(QDir(folder).filePath((*charts)[index].id + u'.' + format),
                                     files[index]());
                       });
                     };
                     run.post([=, this] { draw(charts, format, {{}, dpi}, writeAll); });
                   });
                 });
  });
  dialog->open();
}

void ExportActions::exportDraws() {
  askForFolder(window_, tr("Export Draws"), [this, fit = document_.fitter().fit()](const QString& parent) {
    const QString folder = newFolderIn(parent, QStringLiteral("draws"));
    write(folder, [=] { writeDraws(*fit, folder); });
  });
}

void ExportActions::exportReport(const QString& format) {
  askWhereToSave(window_, tr("Export Report"), "report." + format,
                 [this, format, scene = sceneOf(document_, memo_)](const QString& path) {
                   job_.start(tr("Exporting"), [=, this](const Job::Run& run) {
                     const auto report =
                         std::make_shared<const Report>(scene.runningOn(run.stop, run.progress()));
                     run.post([=, this] {
                       if (format == u"pdf") return drawReport(std::make_shared<ReportPdf>(*report), path);
                       draw({report, &report->charts}, QStringLiteral("png"), {{}, 144},
                            [=, this](const std::vector<Encoder>& images) {
                              write(path, [=] { writeFile(path, reportHtml(*report, images)); });
                            });
                     });
                   });
                 });
}

void ExportActions::stop() {
  job_.cancel();
}

}  // namespace rinkside
