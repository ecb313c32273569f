#include "app/ui/panels/lesson_bar.h"

#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/text/words.h"
#include "app/ui/pages/chart_page.h"
#include "app/ui/widgets.h"

namespace rinkside {

LessonBar::LessonBar(Document& document)
    : document_(document),
      heading_(plainLabel()),
      text_(named(plainLabel(), "lesson-text")),
      question_(named(plainLabel(), "lesson-question")),
      answer_(named(new QPlainTextEdit, "lesson-answer", tr("Your answer"))),
      back_(named(new QPushButton(tr("Back")), "lesson-back")),
      next_(named(new QPushButton, "lesson-next")) {
  setFrameShape(StyledPanel);
  setBackgroundRole(QPalette::AlternateBase);
  setAutoFillBackground(true);
  answer_->setPlaceholderText(answer_->accessibleName());
  answer_->setTabChangesFocus(true);
  answer_->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
  auto* close = named(new QPushButton(tr("End Lesson")), "lesson-end");
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(8, 4, 8, 4);
  grid->setVerticalSpacing(2);
  grid->addWidget(heading_, 0, 0);
  grid->addWidget(back_, 0, 1);
  grid->addWidget(next_, 0, 2);
  grid->addWidget(close, 0, 3);
  for (QWidget* widget : std::initializer_list<QWidget*>{text_, question_, answer_})
    grid->addWidget(widget, grid->rowCount(), 0, 1, 4);
  grid->setColumnStretch(0, 1);

  connect(back_, &QPushButton::clicked, this, [this] { advance(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { advance(1); });
  connect(close, &QPushButton::clicked, this, &LessonBar::end);
  connect(answer_, &QPlainTextEdit::textChanged, this, [this] {
    if (own_ == nobody || step() == nullptr) return;
    document_.edit(
        tr("Answer"),
        [&](Project& project) { project.lessons[own_].steps[step_].answer = answer_->toPlainText(); }, true);
  });
  connect(&document, &Document::replaced, this, [this] {
    end();
    offering_ = !document_.project().lessons.empty();
  });
  connect(&document, &Document::changed, this, &LessonBar::display);
  connect(&document.fitter(), &Fitter::changed, this, &LessonBar::display);
  setZoom(1);
}

void LessonBar::setZoom(double zoom) {
  presenting_ = zoom > 1;
  QFont font = QGuiApplication::font();
  font.setPointSizeF(font.pointSizeF() * zoom * 1.08);
  text_->setFont(font);
  font.setBold(true);
  for (QLabel* label : {heading_, question_}) label->setFont(font);
  display();
}

const Lesson* LessonBar::lesson() const {
  const std::vector<Lesson>& own = document_.project().lessons;
  if (builtIn_) return &*builtIn_;
  return own_ != nobody && own_ < sizeOf(own) ? &own[own_] : nullptr;
}

const LessonStep* LessonBar::step() const {
  return lesson() != nullptr && step_ < sizeOf(lesson()->steps) ? &lesson()->steps[step_] : nullptr;
}

void LessonBar::begin(const Lesson& builtIn) {
  builtIn_ = builtIn;
  own_ = nobody;
  enter(0);
}

void LessonBar::beginOwn(int index) {
  builtIn_.reset();
  own_ = index;
  enter(0);
}

void LessonBar::advance(int steps) {
  if (offering_ && steps > 0) return beginOwn(0);
  if (step() == nullptr || step_ + steps < 0 || (steps > 0 && !next_->isEnabled())) return;
  if (steps > 0 && !std::exchange(revealed_, true)) {
    display();
    emit stepChanged();
  } else if (step_ + steps < sizeOf(lesson()->steps)) {
    enter(step_ + steps);
  } else {
    end();
  }
}

void LessonBar::enter(int step) {
  offering_ = false;
  const LessonStep next = lesson()->steps[step_ = step];
  revealed_ = next.question.isEmpty() || !next.answer.trimmed().isEmpty();
  emit stepChanged();
  document_.fitter().setPace(next.pace.isEmpty() ? Pace::Full
                                                 : (next.pace == u"slow" ? Pace::Slow : Pace::Paused));
  // A lesson's own steps are not work that anyone would want to be asked about saving.
  const bool untouched = !document_.modified() && (document_.path().isEmpty() || own_ != nobody);
  document_.edit(QString(lesson()->title), [&](Project& project) { apply(next, project); });
  if (untouched) document_.undoStack().setClean();
  document_.setAutoSample(true);
  if (!next.pace.isEmpty()) document_.sample();
  QVariantMap state = next.options;
  for (const View& view : viewsFor(document_.project())) {
    if (next.view == QLatin1String(view.id)) state.insert(ChartPage::stateShowing(view));
  }
  document_.setView(state);
  comparisonsDue_ = !next.compared.empty();
  display();
  (answer_->isVisible() && !revealed_ ? static_cast<QWidget*>(answer_) : next_)->setFocus();
}

void LessonBar::end() {
  if (lesson() != nullptr) document_.fitter().setPace(Pace::Full);
  builtIn_.reset();
  own_ = nobody;
  offering_ = false;
  hide();
  emit stepChanged();
}

void LessonBar::display() {
  offering_ = offering_ && !document_.project().lessons.empty();
  if (offering_) {
    heading_->setText(
        tr("This project has a lesson: %1").arg(breakable(document_.project().lessons.front().title)));
    for (QWidget* widget : std::initializer_list<QWidget*>{text_, question_, answer_, back_}) widget->hide();
    next_->setText(tr("Begin"));
    next_->setEnabled(true);
    return show();
  }
  const LessonStep* now = step();
  if (now == nullptr) return own_ == nobody ? hide() : end();
  heading_->setText(tr("%1 · step %2 of %3")
                        .arg(breakable(lesson()->title), QString::number(step_ + 1),
                             QString::number(lesson()->steps.size())));
  // A teacher's text is shown as it was typed.
  text_->setText(builtIn_ ? withFigures(now->text, document_.fitter().fit()) : breakable(now->text));
  question_->setText(breakable(now->question));
  for (QLabel* label : {text_, question_}) label->setVisible(!label->text().isEmpty());
  // A class answers aloud.
  answer_->setVisible(!now->question.isEmpty() && !presenting_);
  if (const QSignalBlocker blocker(answer_); answer_->toPlainText() != now->answer)
    answer_->setPlainText(now->answer);
  back_->show();
  back_->setEnabled(step_ > 0);
  next_->setEnabled(revealed_ || presenting_ || !now->answer.trimmed().isEmpty());
  next_->setText(revealed_ ? (step_ + 1 < sizeOf(lesson()->steps) ? tr("Next") : tr("Finish"))
                           : tr("Show the Chart"));
  show();
  if (document_.prepared() && std::exchange(comparisonsDue_, false))
    document_.fitter().fitForComparison(now->compared);
}

}  // namespace rinkside
