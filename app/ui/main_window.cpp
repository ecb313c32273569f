#include "app/ui/main_window.h"

#include <QApplication>
#include <QCheckBox>
#include <QCloseEvent>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include "app/ui/dialogs/lesson_dialog.h"
#include "app/ui/dialogs/report_dialog.h"
#include "app/ui/dialogs/simulate_dialog.h"
#include "app/ui/pages/compare_page.h"
#include "app/ui/pages/model_sheet.h"
#include "app/ui/pages/standings_page.h"
#include "app/ui/panels/data_panel.h"
#include "app/ui/panels/lesson_bar.h"
#include "app/ui/panels/model_panel.h"
#include "app/ui/panels/status_bar.h"

namespace rinkside {
namespace {

const QString pageKey = QStringLiteral("page");

// Scrolls only up and down, and is never narrower than what it holds.
class ColumnScroll : public QScrollArea {
 public:
  QSize minimumSizeHint() const override {
    return {std::max(280, widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width()), 0};
  }

 protected:
  bool viewportEvent(QEvent* event) override {
    if (event->type() == QEvent::LayoutRequest) updateGeometry();
    return QScrollArea::viewportEvent(event);
  }
};

QStringList localFilesIn(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  return paths;
}

}  // namespace

MainWindow::MainWindow(Document& document, Appearance& appearance)
    : document_(document),
      files_(document, this),
      exports_(document, memo_, this),
      splitter_(new QSplitter),
      tabs_(named(new QTabWidget, "pages", tr("Pages"))),
      lessonBar_(new LessonBar(document)),
      statusBar_(new StatusBar(document)),
      dataPanel_(new DataPanel(document)),
      modelPanel_(new ModelPanel(document)),
      sampleRow_(new QWidget) {
  setAcceptDrops(true);
  setWindowIcon(QIcon(QStringLiteral(":/icons/rinkside.svg")));
  splitter_->addWidget(makeSidePanel());
  splitter_->addWidget(makePages());
  splitter_->setStretchFactor(1, 1);
  splitter_->setChildrenCollapsible(false);
  setCentralWidget(splitter_);
  setStatusBar(statusBar_);
  addFileMenu();
  addEditMenu();
  addViewMenu(appearance);
  addModelMenu();
  addLessonsMenu();
  addHelpMenu();

  QCoreApplication::instance()->installEventFilter(this);
  statusBar_->watch(files_.reading());
  connect(statusBar_, &StatusBar::stopRequested, this, &MainWindow::stopEverything);
  connect(&files_, &FileActions::news, statusBar_, &StatusBar::announce);

  const auto complain = [this](const QString& message) { showProblem(this, message); };
  statusBar_->watch(exports_.building());
  connect(&exports_.building(), &Job::failed, this, complain);
  connect(&document, &Document::failed, this, complain);
  connect(&document.fitter(), &Fitter::failed, this, complain);
  connect(&document, &Document::changed, this, &MainWindow::display);
  connect(&document, &Document::viewChanged, this, &MainWindow::showChosenPage);
  connect(&document, &Document::replaced, this, &MainWindow::showChosenPage);
  connect(&document.fitter(), &Fitter::changed, this, &MainWindow::display);
  connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::display);
  showChosenPage();
  connect(tabs_, &QTabWidget::currentChanged, this, [this](int index) {
    document_.setView({{pageKey, index}});
    // Otherwise the arrow keys would go on changing the model.
    if (splitter_->widget(0)->isAncestorOf(focusWidget())) pages_[index]->setFocus();
  });
  connect(lessonBar_, &LessonBar::stepChanged, this, &MainWindow::arrangeForLesson);

  constexpr QSize frame(8, 40);  // not known until the window is shown
  resize(QSize(1360, 900).boundedTo(screen()->availableSize() - frame));
  splitter_->setSizes({290, 1070});
  restoreGeometry(QSettings().value("window/geometry").toByteArray());
  splitter_->restoreState(QSettings().value("window/splitter").toByteArray());
}

QWidget* MainWindow::makeSidePanel() {
  connect(dataPanel_, &DataPanel::reportRequested, this, &MainWindow::showImportReport);
  auto* panels = new QWidget;
  auto* column = new QVBoxLayout(panels);
  column->setContentsMargins(0, 0, 2, 0);
  column->addWidget(dataPanel_);
  connect(modelPanel_, &ModelPanel::sheetRequested, this,
          [this] { tabs_->setCurrentIndex(static_cast<int>(Page::Model)); });
  column->addWidget(modelPanel_);
  column->addStretch();
  auto* scroll = new ColumnScroll;
  scroll->setWidget(panels);
  scroll->setWidgetResizable(true);
  scroll->setFrameShape(QFrame::NoFrame);
  scroll->setFocusPolicy(Qt::NoFocus);

  auto* sample = named(new QPushButton(tr("Sample")), "sample");
  auto* automatic = named(new QCheckBox(tr("Auto")), "auto");
  automatic->setToolTip(tr("Fit again whenever the model or the data change"));
  automatic->setChecked(document_.autoSample());
  connect(sample, &QPushButton::clicked, &document_, &Document::sample);
  connect(automatic, &QCheckBox::clicked, &document_, &Document::setAutoSample);
  connect(&document_, &Document::changed, automatic,
          [this, automatic] { automatic->setChecked(document_.autoSample()); });

  auto* row = new QHBoxLayout(sampleRow_);
  row->setContentsMargins({});
  row->addWidget(sample, 1);
  row->addWidget(automatic);
  auto* side = new QWidget;
  auto* layout = new QVBoxLayout(side);
  layout->setContentsMargins(8, 6, 0, 2);
  layout->addWidget(scroll, 1);
  layout->addWidget(sampleRow_);
  return side;
}

QWidget* MainWindow::makePages() {
  for (int index = 0; index <= static_cast<int>(Page::Model); ++index) {
    const auto page = static_cast<Page>(index);
    if (page == Page::Standings) {
      pages_.push_back(new StandingsPage(document_, memo_));
    } else {
      pages_.push_back(page == Page::Compare ? new ComparePage(document_, memo_)
                                             : new ChartPage(page, document_, memo_));
    }
    tabs_->addTab(pages_.back(), pageTitle(page));
    statusBar_->watch(pages_.back()->feed().job());
    connect(pages_.back(), &ChartPage::exportRequested, this, [this] { exports_.exportFrom(currentPage()); });
    connect(pages_.back(), &ChartPage::chartChanged, this, &MainWindow::display);
  }
  auto* sheet = new ModelSheet(document_);
  pages_[static_cast<int>(Page::Model)]->addBeside(sheet, 440);
  connect(sheet, &ModelSheet::stanRequested, &exports_, &ExportActions::exportToStan);

  auto* holder = new QWidget;
  auto* column = new QVBoxLayout(holder);
  column->setContentsMargins(2, 6, 8, 2);
  column->addWidget(lessonBar_);
  column->addWidget(tabs_, 1);
  return holder;
}

ChartPage& MainWindow::currentPage() const {
  return *pages_[tabs_->currentIndex()];
}

// Apart from display(), which a page calls as it appears, before the document has heard of the change.
void MainWindow::showChosenPage() {
  tabs_->setCurrentIndex(document_.view().value(pageKey, static_cast<int>(Page::Skills)).toInt());
  display();
}

void MainWindow::display() {
  QString name =
      document_.path().isEmpty() ? document_.project().title : QFileInfo(document_.path()).fileName();
  setWindowTitle(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + "[*]");
  setWindowModified(document_.modified());
  for (const auto& [action, enabled] : conditions_) action->setEnabled(enabled());
}

void MainWindow::stopEverything() {
  document_.fitter().stop();
  files_.stop();

  for (ChartPage* page : pages_) page->feed().stop();
}

void MainWindow::present(bool on) {
  const double zoom = on ? std::clamp(screen()->size().height() / 620.0, 1.3, 2.2) : 1;
  for (ChartPage* page : pages_) page->setZoom(zoom);
  lessonBar_->setZoom(std::min(zoom, 1.6));
  QFont font = QApplication::font();
  font.setPointSizeF(font.pointSizeF() * (on ? 0.9 * std::min(zoom, 1.6) : 1));
  splitter_->widget(0)->setFont(font);
  dataPanel_->setPresenting(on);
  modelPanel_->setPresenting(on);
  presenting_ = on;
  arrangeForLesson();
  if (on) layoutBeforePresenting_ = saveGeometry();
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
  if (!on) layoutBeforePresenting_.clear();
}

void MainWindow::showImportReport() {
  auto* dialog = new ImportReportDialog(document_, this);
  connect(dialog, &ImportReportDialog::keepRepeatsChosen, this, [this](bool keep) {
    files_.reload([=](Project& project) { project.importOptions.keepRepeats = keep; });
  });
  dialog->open();
}

// A presented lesson has only the controls that its step needs.
void MainWindow::arrangeForLesson() {
  const LessonStep* step = lessonBar_->step();
  dataPanel_->setVisible(!presenting_ || (step != nullptr && step->selection.until));
  sampleRow_->setVisible(!presenting_ || !document_.autoSample());
  tabs_->tabBar()->setVisible(!presenting_ || step == nullptr);
  for (ChartPage* page : pages_) page->setCovered(lessonBar_->coversChart());
  display();
}

void MainWindow::beginLesson(int builtIn) {
  const Project& project = document_.project();
  const Lesson lesson = builtInLessons(project)[builtIn];
  const DataKind kind = lesson.kind.value_or(project.kind());
  if (kind == project.kind() && (project.truth || !lesson.needsTruth)) return lessonBar_->begin(lesson);
  files_.openMade([kind] { return sampleProject(kind); },
                  [this, builtIn] { lessonBar_->begin(builtInLessons(document_.project())[builtIn]); });
}

void MainWindow::editLessons(bool addingStep) {
  std::optional<LessonStep> step;
  if (addingStep) {
    const Scene scene = sceneOf(document_, memo_);
    step = stepOf(scene.project, currentPage().viewId(),
                  optionsOf(viewWithId(scene.project, currentPage().viewId()), scene));
  }
  (new LessonDialog(document_, step, this))->open();
}

void MainWindow::simulateLeague() {
  auto* dialog = new SimulateDialog(document_.project().kind(), this);
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    files_.openMade(dialog->maker(), [this] {
      document_.setView(ChartPage::stateShowing(viewWithId(document_.project(), QStringLiteral("truth"))));
    });
  });
  dialog->open();
}

void MainWindow::rememberLayout() const {
  QSettings().setValue("window/geometry",
                       layoutBeforePresenting_.isEmpty() ? saveGeometry() : layoutBeforePresenting_);
  if (layoutBeforePresenting_.isEmpty()) QSettings().setValue("window/splitter", splitter_->saveState());
}

// Esc that closes a list or a menu is not also the Stop shortcut.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
      QApplication::activePopupWidget() != nullptr)
    event->accept();
  return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  rememberLayout();
  if (mayClose_ || (!document_.modified() && !document_.writes().busy())) return stopEverything();
  event->ignore();
  files_.onceSafe([this] {
    mayClose_ = true;
    QTimer::singleShot(0, this, &QWidget::close);
  });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!localFilesIn(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  files_.open(localFilesIn(*event->mimeData()));
  event->setDropAction(Qt::CopyAction);  // a move would have the file manager delete them
  event->accept();
}

}  // namespace rinkside
