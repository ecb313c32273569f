#pragma once

#include "app/charts/report.h"
#include "app/document/document.h"

namespace rinkside {

class ReportPdf;
class ChartPage;

// Charts, tables, draws and reports, written to files.
class ExportActions : public QObject {
  Q_OBJECT

 public:
  ExportActions(Document& document, std::shared_ptr<Memo> memo, QWidget* window);

  void exportFrom(const ChartPage& page);
  void exportAll();
  // These two need a finished fit.
  void exportDraws();
  void exportReport(const QString& format);  // pdf or html

  void stop();
  const Job& job() const { return job_; }

 signals:
  void news(const QString& text);

 private:
  using Charts = std::shared_ptr<const std::vector<NamedChart>>;
  using Drawn = std::function<void(const std::vector<Encoder>&)>;

  void write(const QString& path, const std::function<void()>& work);
  // One chart for each turn of the event loop, so that the window stays alive.
  void draw(const Charts& charts, const QString& format, const ExportSize& size, const Drawn& then,
            std::vector<Encoder> done = {});
  void drawReport(const std::shared_ptr<ReportPdf>& pdf, const QString& path);

  Document& document_;
  std::shared_ptr<Memo> memo_;
  QWidget* window_;
  Job job_;
};

}  // namespace rinkside
