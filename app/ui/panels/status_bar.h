#pragma once

#include <QStatusBar>
#include <QTimer>

#include "app/document/document.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace rinkside {

class FitCheck;

// The verdict on the fit, and the progress of whatever is running.
class StatusBar : public QStatusBar {
  Q_OBJECT

 public:
  explicit StatusBar(Document& document);

  void watch(const Job& job);
  void announce(const QString& news);  // for a few seconds, beside the verdict

 signals:
  void stopRequested();

 private:
  void display();

  Document& document_;
  std::vector<const Job*> jobs_;
  QLabel* light_;
  QLabel* verdict_;
  FitCheck* check_;
  QLabel* activity_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QString news_;
  QTimer newsTimer_;
};

}  // namespace rinkside
