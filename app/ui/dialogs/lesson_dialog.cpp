#include "app/ui/dialogs/lesson_dialog.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/charts/views/view.h"

namespace rinkside {

LessonDialog::LessonDialog(Document& document, const std::optional<LessonStep>& added, QWidget* parent)
    : FormDialog(tr("Lesson Steps"), parent),
      project_(document.project()),
      steps_(named(new QListWidget, "steps", tr("Steps"))),
      lesson_(named(new QLineEdit, "lesson-title", tr("Lesson"))),
      text_(named(new QPlainTextEdit, "step-text", tr("Text"))),
      question_(named(new QPlainTextEdit, "step-question", tr("Question"))) {
  for (const Lesson& lesson : project_.lessons) {
    for (const LessonStep& step : lesson.steps) entries_.push_back({lesson.title, step});
  }
  if (added) entries_.push_back({entries_.empty() ? tr("Homework") : entries_.back().lesson, *added});
  lesson_->setMaxLength(100);
  question_->setPlaceholderText(tr("If there is one, it must be answered before the chart is shown."));
  auto* buttons = new QHBoxLayout;
  const auto addButton = [&](const char* name, const QString& title, const std::function<void()>& act) {
    auto* button = named(new QPushButton(title), name);
    button->setAutoDefault(false);
    buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, act] {
      if (!entries_.empty()) act();
    });
  };
  addButton("step-up", tr("Earlier"), [this] { move(-1); });
  addButton("step-down", tr("Later"), [this] { move(1); });
  addButton("step-remove", tr("Remove"), [this] {
    entries_.erase(entries_.begin() + steps_->currentRow());
    list(std::min(steps_->currentRow(), sizeOf(entries_) - 1));
  });
  addButton("clear-answers", tr("Clear All Answers"), [this] {
    for (Entry& entry : entries_) entry.step.answer.clear();
    list(steps_->currentRow());
  });
  form->addRow(steps_);
  form->addRow(buttons);
  for (QWidget* field : std::initializer_list<QWidget*>{lesson_, text_, question_})
    form->addRow(field->accessibleName(), field);
  resize(600, 560);

  const auto read = [this] {
    Entry& entry = entries_[steps_->currentRow()];
    entry.lesson = lesson_->text().simplified();
    entry.step.text = text_->toPlainText().trimmed();
    entry.step.question = question_->toPlainText().trimmed();
  };
  connect(lesson_, &QLineEdit::textEdited, this, read);
  for (QPlainTextEdit* field : {text_, question_}) {
    field->setTabChangesFocus(true);
    connect(field, &QPlainTextEdit::textChanged, this, read);
  }
  connect(steps_, &QListWidget::currentRowChanged, this, &LessonDialog::display);
  connect(this, &QDialog::accepted, this, [this, &document] {
    document.edit(windowTitle(), [&](Project& project) { project.lessons = lessons(); });
  });
  list(sizeOf(entries_) - 1);
  text_->setFocus();
}

void LessonDialog::list(int current) {
  const QSignalBlocker blocker(steps_);
  const Views views = viewsFor(project_);
  steps_->clear();
  for (const auto& [lesson, step] : entries_) {
    const auto view =
        std::ranges::find(views, step.view, [](const View& own) { return QLatin1String(own.id); });
    const QString label =
        QStringLiteral("%1  %2").arg(steps_->count() + 1).arg(view == views.end() ? step.view : view->title);
    steps_->addItem(step.answer.isEmpty() ? label : tr("%1 (answered)").arg(label));
  }
  steps_->setCurrentRow(current);
  display();
}

void LessonDialog::display() {
  const std::array blockers{QSignalBlocker(text_), QSignalBlocker(question_)};
  const Entry entry = entries_.empty() ? Entry() : entries_[steps_->currentRow()];
  lesson_->setText(entry.lesson);
  text_->setPlainText(entry.step.text);
  question_->setPlainText(entry.step.question);
  for (QWidget* field : std::initializer_list<QWidget*>{lesson_, text_, question_})
    field->setEnabled(!entries_.empty());
}

void LessonDialog::move(int places) {
  const int to = std::clamp(steps_->currentRow() + places, 0, sizeOf(entries_) - 1);
  std::swap(entries_[steps_->currentRow()], entries_[to]);
  list(to);
}

// Steps with one title are one lesson.
std::vector<Lesson> LessonDialog::lessons() const {
  std::vector<Lesson> all;
  for (const auto& [typed, step] : entries_) {
    const QString title = typed.isEmpty() ? tr("Homework") : typed;
    const auto found = std::ranges::find(all, title, &Lesson::title);
    (found == all.end() ? all.emplace_back(Lesson{title}) : *found).steps.push_back(step);
  }
  return all;
}

}  // namespace rinkside
