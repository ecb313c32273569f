// Takes the manual's screenshots, or one of every view of some files: rinkside_screenshots DIR [FILE...]
// With RINKSIDE_LESSONS set to a language, it presents each step of each lesson instead.
#include <QtWidgets>

#include "app/project/samples.h"
#include "app/project/saving/project_file.h"
#include "tests/support/driver.h"

using namespace rinkside;

namespace {

void save(test::Driver& user, const QString& name) {
  if (!user.window().grab().save(QDir(QApplication::arguments().value(1, ".")).filePath(name + ".png")))
    throw std::runtime_error("the folder cannot be written to");
}

void shoot(test::Driver& user, const QString& view) {
  user.showView(view);
  user.waitForFinalChart();
  save(user, view);
}

void presentLessons(test::Driver& user, bool onOwnFiles) {
  user.trigger("present");
  user.window().showNormal();
  user.window().resize(1280, 720);
  for (int index = 0; index < sizeOf(builtInLessons(user.document().project())); ++index) {
    const Lesson offered = builtInLessons(user.document().project())[index];
    const DataKind kind = offered.kind.value_or(user.document().project().kind());
    if (onOwnFiles && (offered.needsTruth || kind != user.document().project().kind())) continue;
    if (kind != user.document().project().kind()) user.document().replace({sampleProject(kind)});
    const Lesson lesson = builtInLessons(user.document().project())[index];
    user.window().findChild<QMenu*>("lessons")->actions()[index]->trigger();
    for (int step = 0; step < sizeOf(lesson.steps); ++step) {
      if (lesson.steps[step].pace.isEmpty()) user.waitForFinalChart();
      user.waitForChart();
      save(user, QString("%1-%2").arg(index + 1).arg(step + 1));
      user.click("lesson-next");
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const QTemporaryDir scratch;
  test::Driver::isolate(scratch);
  const QStringList files = QApplication::arguments().mid(2);
  const QString language = qEnvironmentVariable("RINKSIDE_LESSONS");
  if (!language.isEmpty()) QSettings().setValue("language", language);
  try {
    test::Driver user(files);
    user.window().resize(1280, 720);
    if (!files.isEmpty()) user.waitForData(titleOf(files));
    if (!language.isEmpty()) {
      presentLessons(user, !files.isEmpty());
    } else if (!files.isEmpty()) {
      user.waitForFinalChart();
      for (const View& view : viewsFor(user.document().project())) shoot(user, view.id);
    } else {
      shoot(user, "players");
      shoot(user, "residuals");
      user.showView("ranking");
      user.click("compare-all");
      shoot(user, "ranking");
      user.document().replace({sampleProject(DataKind::Games)});
      user.showView("forecast");
      user.waitForFinalChart();
      user.pin(0, false);
      shoot(user, "forecast");
    }
  } catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
  }
}
