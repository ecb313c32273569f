#pragma once

#include <QMainWindow>

#include "app/project/lessons.h"
#include "app/ui/export_actions.h"
#include "app/ui/file_actions.h"

class QSplitter;
class QTabWidget;

namespace rinkside {

class Appearance;
class DataPanel;
class LessonBar;
class ModelPanel;
class StatusBar;

// Lays out the panels and pages around one document. Its menus are in menus.cpp.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow(Document& document, Appearance& appearance);

  FileActions& files() { return files_; }
  ChartPage& currentPage() const;
  void rememberLayout() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  QWidget* makeSidePanel();
  QWidget* makePages();
  void showChosenPage();
  void display();
  void stopEverything();
  void present(bool on);
  void showImportReport();
  void arrangeForLesson();
  void beginLesson(int builtIn);
  void editLessons(bool addingStep);
  void simulateLeague();

  // `enabled` is asked again whenever the document changes.
  QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                      const std::function<void()>& act, const std::function<bool()>& enabled = {});
  void addFileMenu();
  void addEditMenu();
  void addViewMenu(Appearance& appearance);
  void addModelMenu();
  void listModels(QMenu* presets, QMenu* components);
  void addLessonsMenu();
  void addHelpMenu();

  Document& document_;
  std::shared_ptr<Memo> memo_ = std::make_shared<Memo>();
  FileActions files_;
  ExportActions exports_;
  QSplitter* splitter_;
  QTabWidget* tabs_;
  LessonBar* lessonBar_;
  StatusBar* statusBar_;
  DataPanel* dataPanel_;
  ModelPanel* modelPanel_;
  QWidget* sampleRow_;
  std::vector<ChartPage*> pages_;
  std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
  QByteArray layoutBeforePresenting_;
  bool presenting_ = false;
  bool mayClose_ = false;
};

}  // namespace rinkside
