#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace rinkside {

// The pages of docs/, which are built into the program.
class ManualWindow : public QDialog {
  Q_OBJECT

 public:
  ManualWindow(const QString& page, QWidget* parent);

 private:
  void follow(const QUrl& link);

  QListWidget* pages_;
  QTextBrowser* text_;
};

}  // namespace rinkside
