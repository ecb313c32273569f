#pragma once

#include <QElapsedTimer>
#include <QStringList>
#include <functional>
#include <vector>

namespace rinkside::test {

// The files that one round of the benchmark uses.
struct Inputs {
  QString name;
  QString fights;
  QStringList games;     // several seasons, the last of them half played
  QString backtestFrom;  // empty to leave out the backtest and the comparison, and to time only some presets
                         // in the window
};

// Prints each figure as it comes, and the longest waits at the end.
class Results {
 public:
  void add(const QString& input, const QString& what, double value, const char* unit);
  void time(const QString& input, const QString& what, const std::function<void()>& action);
  void printLongestWaits();

 private:
  std::vector<std::pair<double, QString>> waits_;
};

void timeEngine(Results& results);
void timeCommandLine(const Inputs& inputs, const QString& scratch, Results& results);
void timeWindow(const Inputs& inputs, const QString& scratch, Results& results);
void timeRefits(Results& results);

}  // namespace rinkside::test
