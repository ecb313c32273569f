#pragma once

#include "app/charts/chart.h"
#include "app/charts/views/scene.h"
#include "app/document/document.h"

class QWidget;

namespace rinkside {

class ChartPage;

// Asks where to put charts, tables, draws and reports, and queues their writing.
class ExportActions : public QObject {
  Q_OBJECT

 public:
  ExportActions(Document& document, std::shared_ptr<Memo> memo, QWidget* window);

  void exportFrom(const ChartPage& page);
  void exportAll();
  void exportToStan();
  // These need a finished fit.
  void exportKept();
  void listKept();
  void exportDraws(bool withLogLikelihoods);
  void exportReport(const QString& format);  // pdf or html

  const Job& building() const { return building_; }

 private:
  void setUp(std::shared_ptr<const Chart> chart, KeptChart kept);
  // The work must not use the window, which may be gone before it runs.
  void write(const QString& path, const std::function<void(const WriteQueue::Run&)>& work);

  Document& document_;
  std::shared_ptr<Memo> memo_;
  QWidget* window_;
  Job building_;
};

}  // namespace rinkside
