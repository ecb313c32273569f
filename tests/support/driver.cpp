#include "tests/support/driver.h"

#include <QtTest>
#include <QtWidgets>

#include "app/ui/date_field.h"

namespace rinkside::test {

void Driver::isolate(const QTemporaryDir& folder) {
  qputenv("XDG_DATA_HOME", folder.filePath("data").toLocal8Bit());
  qputenv("XDG_CACHE_HOME", folder.filePath("cache").toLocal8Bit());
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath("settings"));
  QCoreApplication::setOrganizationName("rinkside-test");
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QSettings().setValue("language", "en");
  QSettings().setValue("folder", folder.path());
}

Driver::Driver(const QStringList& paths) : session_(paths) {
  waitUntil("the window", [this] { return window().windowHandle()->isExposed(); });
}

void Driver::waitUntil(const QString& what, const std::function<bool()>& done) {
  // A real event loop, as the program has, with a timer that looks in on it.
  const QDeadlineTimer deadline(240000);
  QEventLoop loop;
  QTimer timer;
  QObject::connect(&timer, &QTimer::timeout, [&] {
    if (done() || deadline.hasExpired()) loop.quit();
  });
  timer.start(4);
  if (!done()) loop.exec();
  if (deadline.hasExpired()) throw std::runtime_error("gave up waiting for " + what.toStdString());
}

void Driver::click(const QString& button) {
  auto& widget = find<QAbstractButton>(button);
  QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void Driver::choose(const QString& list, const QString& text) {
  auto& box = find<QComboBox>(list);
  const int index = box.findText(text, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
  if (index < 0) throw std::runtime_error("no choice " + text.toStdString());
  box.setCurrentIndex(index);
}

void Driver::type(const QString& field, const QString& text) {
  auto& widget = find<QWidget>(field);
  widget.setFocus();
  QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(&widget, text);
  if (auto* box = qobject_cast<QAbstractSpinBox*>(&widget)) box->interpretText();
  if (auto* date = qobject_cast<DateField*>(&widget)) QTest::keyClick(date, Qt::Key_Return);
}

void Driver::pin(int game, bool won) {
  if (!find<QPushButton>("what-if").isChecked()) click("what-if");
  auto& schedule = find<QTableWidget>("schedule");
  const QTableWidgetItem* cell = schedule.item(game, won ? 1 : schedule.columnCount() - 1);
  if (cell == nullptr) throw std::runtime_error("no such game to pin");
  QCoreApplication::processEvents();
  schedule.scrollToItem(cell);
  QTest::mouseClick(schedule.viewport(), Qt::LeftButton, {}, schedule.visualItemRect(cell).center());
}

void Driver::trigger(const QString& action) {
  auto* found = window().findChild<QAction*>(action);
  waitUntil(action, [=] { return found != nullptr && found->isEnabled(); });
  found->trigger();
}

void Driver::showPage(Page page) {
  QTabBar* bar = find<QTabWidget>("pages").tabBar();
  QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(static_cast<int>(page)).center());
}

void Driver::showView(const QString& id) {
  const View view = viewWithId(document().project(), id);
  showPage(view.page);
  waitUntil("the data", [this] { return document().prepared() != nullptr; });
  auto& box = find<QComboBox>("view");
  box.setCurrentIndex(box.findData(id));
}

void Driver::acceptDialog() {
  QTest::mouseClick(find<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
}

void Driver::answer(int standardButton) {
  QTest::mouseClick(find<QMessageBox>().button(static_cast<QMessageBox::StandardButton>(standardButton)),
                    Qt::LeftButton);
}

void Driver::pickFile(const QString& path) {
  auto* name = find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
  name->setText(path);
  QTest::keyClick(name, Qt::Key_Return);
}

void Driver::drop(const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  // Newer Qt takes a QPointF here, and deprecates the QPoint that older Qt needs.
  constexpr bool takesFractions =
      std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*, Qt::MouseButtons,
                              Qt::KeyboardModifiers>;
  QDragEnterEvent enter(std::conditional_t<takesFractions, QPointF, QPoint>(600, 300), Qt::CopyAction, &data,
                        Qt::LeftButton, {});
  QDropEvent release({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(&window(), &enter);
  QApplication::sendEvent(&window(), &release);
}

void Driver::waitForData(const QString& title) {
  waitUntil(title, [&] { return document().project().title == title && document().prepared(); });
}

void Driver::waitForChart() {
  waitUntil("a chart", [this] { return chart() != nullptr; });
}

void Driver::waitForFinalChart() {
  // Idle twice running, because one job's end starts the next through the event loop.
  int idle = 0;
  waitUntil("the final chart", [&] {
    const Fitter& fitter = document().fitter();
    const bool busy = !document().prepared() || fitter.sampling() || fitter.comparing().running() ||
                      window().currentPage().feed().job().running();
    idle = busy ? 0 : idle + 1;
    return idle > 2;
  });
}

}  // namespace rinkside::test
