#include <QApplication>
#include <cstdio>

#include "app/cli/command_line.h"
#include "app/ui/session.h"

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace {

bool errorsGoToTerminal() {
#ifdef Q_OS_UNIX
  return isatty(STDERR_FILENO) != 0;
#else
  return false;
#endif
}

int runHeadless(int argc, char** argv, bool drawsCharts) {
  // Scripts get the same words and numbers whatever the locale, and no remarks about it or the desktop.
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("LC_ALL", "C.UTF-8");
  qputenv("QT_LOGGING_RULES", "*.warning=false");
  const std::unique_ptr<QCoreApplication> application(drawsCharts ? new QApplication(argc, argv)
                                                                  : new QCoreApplication(argc, argv));
  QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
  QTextStream out(stdout);
  QTextStream errors(stderr);
  return rinkside::runCommand(QCoreApplication::arguments(), out, errors, errorsGoToTerminal());
}

}  // namespace

int main(int argc, char** argv) {
  QStringList arguments;
  for (const char* argument : std::span(argv, argc)) arguments << QString::fromLocal8Bit(argument);
  QCoreApplication::setOrganizationName(QStringLiteral("rinkside"));
  QCoreApplication::setApplicationName(QStringLiteral("rinkside"));
  if (rinkside::isHeadless(arguments)) return runHeadless(argc, argv, rinkside::drawsCharts(arguments));

  const QApplication application(argc, argv);
  QGuiApplication::setApplicationDisplayName(QStringLiteral("Rinkside"));
  QGuiApplication::setDesktopFileName(QStringLiteral("org.rinkside.Rinkside"));
  rinkside::Session session(QCoreApplication::arguments().mid(1));
  return QApplication::exec();
}
