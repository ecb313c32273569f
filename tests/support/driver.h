#pragma once

#include <QTemporaryDir>

#include "app/ui/pages/chart_page.h"
#include "app/ui/session.h"

namespace rinkside::test {

// Uses the real window as a person would. Widgets are found by name, and must be showing. Anything
// that cannot be done throws.
class Driver {
 public:
  // Keeps settings and recovery files away from the user's own. Call it once, before the first Driver.
  static void isolate(const QTemporaryDir& folder);

  explicit Driver(const QStringList& paths = {});

  Document& document() { return session_.document(); }
  MainWindow& window() { return session_.window(); }
  std::shared_ptr<const Chart> chart() { return window().currentPage().chart(); }

  template <class Widget>
  Widget& find(const QString& name = {}) {
    Widget* found = nullptr;
    waitUntil(QLatin1String(Widget::staticMetaObject.className()) + ' ' + name, [&] {
      for (Widget* widget : window().findChildren<Widget*>(name))
        found = widget->isVisible() ? widget : found;
      return found != nullptr;
    });
    return *found;
  }

  void click(const QString& button);
  void choose(const QString& list, const QString& text);
  void type(const QString& field, const QString& text);
  // In the panel of what-ifs, which it opens: one of the chosen team's games to come, won or lost in
  // regulation.
  void pin(int game, bool won);
  void trigger(const QString& action);
  void showPage(Page page);
  void showView(const QString& id);
  void acceptDialog();
  void answer(int standardButton);
  void pickFile(const QString& path);
  void drop(const QString& path);

  static void waitUntil(const QString& what, const std::function<bool()>& done);
  void waitForData(const QString& title);
  void waitForChart();       // any, even provisional
  void waitForFinalChart();  // or for the page to say why there is none

 private:
  Session session_;
};

}  // namespace rinkside::test
