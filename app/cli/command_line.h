#pragma once

#include <QStringList>
#include <QTextStream>

namespace rinkside {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2, NotConverged = 3 };

// Whether the arguments, the program's name first, ask for something other than the window.
bool isHeadless(const QStringList& arguments);
// Drawing needs a QApplication, which takes a while to start.
bool drawsCharts(const QStringList& arguments);

int runCommand(const QStringList& arguments, QTextStream& out, QTextStream& errors,
               bool showProgress = false);

}  // namespace rinkside
