#include "app/ui/pages/chart_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

#include "app/charts/export.h"
#include "app/charts/views/outlook.h"
#include "app/text/fit_words.h"
#include "app/text/model_words.h"
#include "app/ui/dialogs/data_dialogs.h"
#include "app/ui/dialogs/result_dialog.h"
#include "app/ui/pages/chart_view.h"
#include "app/ui/pages/control_bar.h"
#include "app/ui/pages/table_view.h"
#include "app/ui/widgets.h"

namespace rinkside {
namespace {

QString viewKey(Page page) {
  return QStringLiteral("view-%1").arg(static_cast<int>(page));
}

}  // namespace

Scene sceneOf(Document& document, std::shared_ptr<Memo> memo) {
  return {
      document.project(), document.prepared(), document.fitter().fit(),         document.fitter().finished(),
      std::move(memo),    document.view(),     document.fitter().awaitsModels()};
}

ChartPage::ChartPage(Page page, Document& shown, std::shared_ptr<Memo> memo)
    : document(shown),
      page_(page),
      memo_(std::move(memo)),
      bars_(new QVBoxLayout),
      viewBox_(comboBox("view", tr("Show"))),
      controls_(new ControlBar),
      stack_(new QStackedWidget),
      chartView_(new ChartView),
      tableView_(named(new TableView, "table", tr("Table"))),
      message_(named(plainLabel(), "message")),
      remedyButton_(named(new QPushButton, "remedy")),
      caption_(named(plainLabel(), "caption")),
      tableButton_(named(new QPushButton(tr("Table")), "show-table")),
      buttons_(new QWidget) {
  setFocusProxy(viewBox_);
  viewBox_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  auto* top = new QHBoxLayout;
  top->addWidget(new QLabel(tr("Show")));
  top->addWidget(viewBox_);
  top->addSpacing(8);
  top->addWidget(controls_);
  top->addStretch();
  bars_->addLayout(top);

  auto* notice = new QWidget;
  auto* middle = new QVBoxLayout(notice);
  message_->setAlignment(Qt::AlignCenter);
  middle->addStretch();
  middle->addWidget(message_);
  middle->addWidget(remedyButton_, 0, Qt::AlignHCenter);
  middle->addStretch();
  stack_->setFrameShape(QFrame::StyledPanel);
  for (QWidget* widget : std::initializer_list<QWidget*>{notice, chartView_, tableView_})
    stack_->addWidget(widget);

  auto* copyButton = named(new QPushButton(tr("Copy")), "copy");
  auto* exportButton = named(new QPushButton(tr("Export…")), "export");
  tableButton_->setCheckable(true);
  tableButton_->setToolTip(tr("Show the numbers behind the chart"));
  auto* buttons = new QHBoxLayout(buttons_);
  buttons->setContentsMargins({});
  for (QPushButton* button : {tableButton_, copyButton, exportButton}) buttons->addWidget(button);
  caption_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  caption_->setMinimumHeight(2 * caption_->fontMetrics().lineSpacing() +
                             2);  // so that the chart holds still as it changes
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(caption_, 1);
  bottom->addWidget(buttons_, 0, Qt::AlignBottom);

  auto* layout = new QVBoxLayout(this);
  layout->addLayout(bars_);
  layout->addWidget(stack_, 1);
  layout->addLayout(bottom);

  connect(viewBox_, &QComboBox::currentIndexChanged, this,
          [this] { document.setView({{viewKey(page_), viewBox_->currentData()}}); });
  connect(controls_, &ControlBar::chosen, this,
          [this](const QString& id, const QVariant& value) { document.setView({{id, value}}); });
  connect(remedyButton_, &QPushButton::clicked, this, [this] { std::function<void()>{remedy_}(); });
  connect(tableButton_, &QPushButton::toggled, this, [this] {
    if (current_) showChart(chart_, true);
  });
  connect(tableView_, &TableView::activated, this, [this](const QModelIndex& index) {
    if (const std::optional<int> row = tableView_->editableRow(index); row && current_ && document.prepared())
      (new ResultDialog(document, *row, this))->open();
  });
  connect(copyButton, &QPushButton::clicked, this, &ChartPage::copy);
  connect(exportButton, &QPushButton::clicked, this, &ChartPage::exportRequested);
  connect(&document, &Document::changed, this, [this] {
    comparedFit_.reset();
    refresh();
  });
  connect(&document, &Document::viewChanged, this, &ChartPage::refresh);
  connect(&document, &Document::replaced, this, [this] { showMessage({}); });
  connect(&document.fitter(), &Fitter::changed, this, &ChartPage::refresh);
  connect(&feed_, &ChartFeed::outdated, this, [this] { setCurrent(false); });
  connect(&feed_, &ChartFeed::built, this, &ChartPage::showChart);
  connect(&feed_, &ChartFeed::refused, this, &ChartPage::showRefusal);
  connect(&feed_, &ChartFeed::stopped, this, [this] {
    showMessage(tr("Stopped."), tr("Start Again"), [this] {
      feed_.cancel();
      refresh();
    });
  });
  showMessage({});
}

QVariantMap ChartPage::stateShowing(const View& view) {
  return {{QStringLiteral("page"), static_cast<int>(view.page)},
          {viewKey(view.page), QLatin1String(view.id)}};
}

void ChartPage::addBar(QWidget* bar) {
  bars_->addWidget(bar);
}

QWidget* ChartPage::addBeside(QWidget* widget, int width) {
  auto* scroll = new QScrollArea;
  scroll->setWidget(widget);
  scroll->setWidgetResizable(true);
  scroll->setBackgroundRole(QPalette::Base);
  auto* splitter = new QSplitter;
  delete layout()->replaceWidget(stack_, splitter);
  splitter->addWidget(scroll);
  splitter->addWidget(stack_);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({width, 600});
  static_cast<QVBoxLayout*>(layout())->setStretchFactor(splitter, 1);
  return scroll;
}

void ChartPage::setCovered(bool covered) {
  if (std::exchange(covered_, covered) != covered) refresh();
}

void ChartPage::addButton(QWidget* button) {
  bars_->itemAt(0)->layout()->addWidget(button);
}

void ChartPage::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void ChartPage::hideEvent(QHideEvent* /*event*/) {
  if (!feed_.job().running() || feed_.job().activity().isEmpty()) feed_.cancel();  // a backtest may go on
}

// Until the user picks one, the first that the model can show.
View ChartPage::chosenView(const ModelSpec& spec) {
  Views views = viewsFor(document.project());
  std::erase_if(views, [&](const View& view) { return view.page != page_; });
  const auto idOf = [](const View& view) { return QString::fromLatin1(view.id); };
  auto chosen = std::ranges::find(views, document.view().value(viewKey(page_)).toString(), idOf);
  if (chosen == views.end())
    chosen = std::ranges::find_if(views, [&](const View& view) { return !missingComponent(view, spec); });
  if (chosen == views.end()) chosen = views.begin();

  const QSignalBlocker blocker(viewBox_);
  if (viewBox_->count() != sizeOf(views) || viewBox_->itemText(0) != views.front().title ||
      viewBox_->itemData(sizeOf(views) - 1) != idOf(views.back())) {
    viewBox_->clear();
    for (const View& view : views) viewBox_->addItem(view.title, idOf(view));
  }
  if (const auto index = static_cast<int>(chosen - views.begin()); viewBox_->currentIndex() != index)
    viewBox_->setCurrentIndex(index);
  return *chosen;
}

bool ChartPage::explainIfUnable(const View& view, const ModelSpec& spec) {
  Fitter& fitter = document.fitter();
  if (covered_) {
    showMessage(tr("Answer the question to see the chart."));
  } else if (const std::optional<std::string> id = missingComponent(view, spec)) {
    const QString title = componentWording(document.project().kind(), *id).title;
    const Obstacle obstacle = obstacleTo(*id, document.project().spec, *document.prepared()->forModel);
    if (obstacle != Obstacle::None) {
      showMessage(tr("This chart needs the %1 component, which cannot apply: %2.")
                      .arg(title, obstacleText(obstacle)));
    } else {
      showMessage(tr("This chart needs the %1 component.").arg(title), tr("Turn It On"), [this, id, title] {
        document.edit(title,
                      [&](Project& project) { setComponent(project.kind(), project.spec, *id, true); });
      });
    }
  } else if (view.slow && fitter.sampling()) {
    showMessage(tr("Waiting for the fit to finish…"));
  } else if (!view.usesFit || (fitter.fit() && fitter.fit()->draws.total() > 0)) {
    return false;
  } else if (!fitter.problem().isEmpty()) {
    showMessage(fitter.problem());
  } else if (!fitter.sampling()) {
    showMessage(tr("This model has not been sampled."), tr("Sample"), [this] { document.sample(); });
  } else if (stack_->currentIndex() == 0) {
    showMessage(tr("Warming up…"));
  } else {
    setCurrent(false);
  }
  return true;
}

// Once for each fit or edit, so that a stop is not undone.
void ChartPage::askForComparisons(const View& view, const Scene& scene) {
  if (view.compares == nullptr || scene.fit->provisional()) return;
  const std::vector<ModelSpec> specs = view.compares(scene);
  if (specs.empty() || (comparedFit_.lock() == scene.fit && comparedWith_ == specs)) return;
  comparedFit_ = scene.fit;
  comparedWith_ = specs;
  QTimer::singleShot(0, this, [this, specs] { document.fitter().fitForComparison(specs); });
}

void ChartPage::refresh() {
  if (!isVisible()) return;
  if (!document.prepared()) {
    feed_.cancel();
    return setCurrent(false);
  }
  const Scene scene = sceneOf(document, memo_);
  const ModelSpec spec = scene.fit ? scene.model().spec : applicable(scene.project.spec, scene.data());
  const View view = chosenView(spec);
  const bool anotherView = viewId_ != QLatin1String(view.id);
  viewId_ = QLatin1String(view.id);
  // Some options depend on the fit; while the next one starts, they stay as they are.
  if (anotherView || scene.fit || !view.usesFit)
    controls_->show(view.controls == nullptr ? Controls() : view.controls(scene), scene.options);
  if (anotherView) showMessage({});  // another view's chart must not stand in for one that is long in coming
  if (explainIfUnable(view, spec)) return feed_.cancel();
  feed_.request(view, scene);
  askForComparisons(view, scene);
  if (!current_ && feed_.job().running() && (view.slow || stack_->currentIndex() == 0))
    showMessage(view.slow ? tr("Working… This fits the model again, and may take a minute.")
                          : tr("Working…"));
}

void ChartPage::setCurrent(bool current) {
  current_ = current;
  chartView_->setFaded(!current);
  caption_->setEnabled(current);
  emit chartChanged();
}

void ChartPage::showChart(const std::shared_ptr<const Chart>& chart, bool sameSubject) {
  chart_ = chart;
  caption_->setText(breakable(chart->caption));
  tableButton_->setEnabled(!chart->isTableOnly());
  buttons_->setEnabled(true);
  if (showsTable()) {
    tableView_->setTable(chart->table);
    stack_->setCurrentWidget(tableView_);
  } else {
    chartView_->setChart(chart, !sameSubject);
    stack_->setCurrentWidget(chartView_);
  }
  setCurrent(true);
}

void ChartPage::showRefusal(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const ScheduleQuestion& question) {
    showMessage(question.message(), tr("Give the Season's Length…"),
                [this] { (new SeasonLengthDialog(document, this))->open(); });
  } catch (const std::exception&) {
    showMessage(messageOf(error));
  }
}

void ChartPage::showMessage(const QString& text, const QString& remedy, std::function<void()> act) {
  message_->setText(breakable(text));
  remedyButton_->setText(remedy);
  remedyButton_->setVisible(!remedy.isEmpty());
  remedy_ = std::move(act);
  caption_->clear();
  buttons_->setEnabled(false);
  stack_->setCurrentIndex(0);
  setCurrent(false);
}

bool ChartPage::showsTable() const {
  return chart_ && (chart_->isTableOnly() || tableButton_->isChecked());
}

void ChartPage::toggleTable() {
  tableButton_->click();
}

void ChartPage::copy() {
  if (!current_) return;
  if (showsTable()) return tableView_->copy();
  constexpr int tallest = 4000;
  QGuiApplication::clipboard()->setImage(
      chartImage(*chart_, {naturalSize(*chart_).boundedTo({tallest, tallest})}));
}

void ChartPage::setZoom(double zoom) {
  chartView_->setZoom(zoom);
  const auto enlarge = [](QWidget* widget, double times) {
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * times);
    widget->setFont(font);
  };
  enlarge(caption_, zoom);
  enlarge(message_, zoom);
  enlarge(tableView_, zoom > 1 ? 1.2 * zoom : 1);
  tableView_->verticalHeader()->setDefaultSectionSize(tableView_->fontMetrics().height() + 6);
  tableView_->resizeColumnsToContents();
  buttons_->setVisible(zoom == 1);
}

}  // namespace rinkside
