#pragma once

#include <QWidget>

#include "app/document/document.h"
#include "app/ui/pages/chart_feed.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace rinkside {

class ChartView;
class ControlBar;
class TableView;

// The document as charts see it. It must have prepared data.
Scene sceneOf(Document& document, std::shared_ptr<Memo> memo);

// One tab: a choice of views, their options, and the chart or its table.
class ChartPage : public QWidget {
  Q_OBJECT

 public:
  ChartPage(Page page, Document& document, std::shared_ptr<Memo> memo);

  // The entries of a document's view state that bring a view to the front.
  static QVariantMap stateShowing(const View& view);

  // Null unless it is up to date with the choices.
  std::shared_ptr<const Chart> chart() const { return current_ ? chart_ : nullptr; }
  const QString& viewId() const { return viewId_; }
  bool showsTable() const;
  void copy();
  void toggleTable();
  void setZoom(double zoom);
  // Puts a widget that scrolls to the left of the chart, and returns what holds it.
  QWidget* addBeside(QWidget* widget, int width);
  // While a question waits for its answer.
  void setCovered(bool covered);
  ChartFeed& feed() { return feed_; }

 signals:
  void chartChanged();
  void exportRequested();

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void addBar(QWidget* bar);        // under the options
  void addButton(QWidget* button);  // beside them

  Document& document;

 private:
  void refresh();
  void askForComparisons(const View& view, const Scene& scene);
  View chosenView(const ModelSpec& spec);
  bool explainIfUnable(const View& view, const ModelSpec& spec);
  void showChart(const std::shared_ptr<const Chart>& chart, bool sameSubject);
  void showMessage(const QString& text, const QString& remedy = {}, std::function<void()> act = {});
  void showRefusal(const std::exception_ptr& error);
  void setCurrent(bool current);

  Page page_;
  std::shared_ptr<Memo> memo_;
  QString viewId_;
  std::weak_ptr<const Fit> comparedFit_;
  std::vector<ModelSpec> comparedWith_;
  std::shared_ptr<const Chart> chart_;
  bool current_ = false;
  bool covered_ = false;
  std::function<void()> remedy_;
  QVBoxLayout* bars_;
  QComboBox* viewBox_;
  ControlBar* controls_;
  QStackedWidget* stack_;
  ChartView* chartView_;
  TableView* tableView_;
  QLabel* message_;
  QPushButton* remedyButton_;
  QLabel* caption_;
  QPushButton* tableButton_;
  QWidget* buttons_;
  ChartFeed feed_;
};

}  // namespace rinkside
