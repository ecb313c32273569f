#pragma once

#include <QFrame>

#include "app/document/document.h"
#include "app/project/lessons.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace rinkside {

// Leads through a lesson: each step sets the model and the page, says what to look at, and may ask a question
// before the chart is shown.
class LessonBar : public QFrame {
  Q_OBJECT

 public:
  explicit LessonBar(Document& document);

  void begin(const Lesson& builtIn);
  void beginOwn(int index);  // of the project's lessons
  void advance(int steps);
  void end();
  void setZoom(double zoom);

  const LessonStep* step() const;  // null outside a lesson
  bool coversChart() const { return step() != nullptr && !revealed_; }

 signals:
  void stepChanged();

 private:
  const Lesson* lesson() const;
  void enter(int step);
  void display();

  Document& document_;
  std::optional<Lesson> builtIn_;
  int own_ = nobody;
  int step_ = 0;
  bool offering_ = false;  // the project's first lesson, which has not been begun
  bool revealed_ = true;
  bool presenting_ = false;
  bool comparisonsDue_ = false;
  QLabel* heading_;
  QLabel* text_;
  QLabel* question_;
  QPlainTextEdit* answer_;
  QPushButton* back_;
  QPushButton* next_;
};

}  // namespace rinkside
