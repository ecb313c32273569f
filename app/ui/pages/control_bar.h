#pragma once

#include <QWidget>

#include "app/charts/views/view.h"

namespace rinkside {

// A widget for each of a view's options.
class ControlBar : public QWidget {
  Q_OBJECT

 public:
  ControlBar();

  // Widgets are kept while their controls stay the same, so that typing is not interrupted.
  void show(const Controls& controls, const QVariantMap& options);

 signals:
  void chosen(const QString& id, const QVariant& value);

 private:
  struct Entry {
    Control control;
    QWidget* holder = nullptr;
    std::function<void(const QVariant&)> display;
  };

  Entry make(const Control& control);
  QWidget* makeList(const Control& control, Entry& entry);

  std::vector<Entry> entries_;
};

}  // namespace rinkside
