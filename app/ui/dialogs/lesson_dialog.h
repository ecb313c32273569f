#pragma once

#include "app/document/document.h"
#include "app/ui/widgets.h"

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace rinkside {

// Words, orders and removes the steps of the project's lessons.
class LessonDialog : public FormDialog {
  Q_OBJECT

 public:
  // Any new step joins the end of the last lesson.
  LessonDialog(Document& document, const std::optional<LessonStep>& added, QWidget* parent);

 private:
  struct Entry {
    QString lesson;
    LessonStep step;
  };

  void list(int current);
  void display();
  void move(int places);
  std::vector<Lesson> lessons() const;

  Project project_;
  std::vector<Entry> entries_;
  QListWidget* steps_;
  QLineEdit* lesson_;
  QPlainTextEdit* text_;
  QPlainTextEdit* question_;
};

}  // namespace rinkside
