#include "app/ui/panels/lesson_bar.h"

#include <QGuiApplication>
#include <QPushButton>

#include "app/ui/pages/chart_page.h"
#include "app/ui/widgets.h"
#include "engine/model/components.h"

namespace rinkside {

LessonBar::LessonBar(Document& document)
    : document_(document),
      heading_(plainLabel()),
      text_(named(plainLabel(), "lesson-text")),
      back_(named(new QPushButton(tr("Back")), "lesson-back")),
      next_(named(new QPushButton, "lesson-next")) {
  setFrameShape(StyledPanel);
  setBackgroundRole(QPalette::AlternateBase);
  setAutoFillBackground(true);
  auto* close = named(new QPushButton(tr("End Lesson")), "lesson-end");
  auto* grid = new QGridLayout(this);
  grid->addWidget(heading_, 0, 0);
  grid->addWidget(back_, 0, 1);
  grid->addWidget(next_, 0, 2);
  grid->addWidget(close, 0, 3);
  grid->addWidget(text_, 1, 0, 1, 4);
  grid->setColumnStretch(0, 1);
  setZoom(1);
  hide();

  connect(back_, &QPushButton::clicked, this, [this] { advance(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { advance(1); });
  connect(close, &QPushButton::clicked, this, &LessonBar::end);
  connect(&document, &Document::replaced, this, &LessonBar::end);
  connect(&document, &Document::changed, this, &LessonBar::display);
  connect(&document.fitter(), &Fitter::changed, this, &LessonBar::display);
}

void LessonBar::setZoom(double zoom) {
  QFont font = QGuiApplication::font();
  font.setPointSizeF(font.pointSizeF() * zoom * 1.08);
  text_->setFont(font);
  font.setBold(true);
  heading_->setFont(font);
}

void LessonBar::begin(const Lesson& lesson) {
  lesson_ = lesson;
  step_ = 0;
  show();
  advance(0);
  next_->setFocus();
}

void LessonBar::advance(int steps) {
  if (!lesson_ || step_ + steps < 0) return;
  if (step_ + steps >= sizeOf(lesson_->steps)) return end();
  const LessonStep& step = lesson_->steps[step_ += steps];
  document_.fitter().setPace(step.pace.isEmpty() ? Pace::Full
                                                 : (step.pace == u"slow" ? Pace::Slow : Pace::Paused));
  // A lesson's own steps are not work that anyone would want to be asked about saving.
  const bool untouched = !document_.modified() && document_.path().isEmpty();
  document_.edit(lesson_->title, [&](Project& project) { step.applyTo(project); });
  if (untouched) document_.undoStack().setClean();
  document_.setAutoSample(true);
  if (!step.pace.isEmpty()) document_.sample();
  QVariantMap state = ChartPage::stateShowing(viewWithId(document_.project(), step.view));
  state.insert(step.options);
  document_.setView(state);
  comparisonsDue_ = !step.compareWith.isEmpty();
  display();
}

void LessonBar::end() {
  if (lesson_) document_.fitter().setPace(Pace::Full);
  lesson_.reset();
  hide();
}

void LessonBar::display() {
  if (!lesson_) return;
  const LessonStep& step = lesson_->steps[step_];
  heading_->setText(
      tr("%1 · step %2 of %3")
          .arg(lesson_->title, QString::number(step_ + 1), QString::number(lesson_->steps.size())));
  text_->setText(step.textFor(document_.fitter().fit()));
  back_->setEnabled(step_ > 0);
  next_->setText(step_ + 1 < sizeOf(lesson_->steps) ? tr("Next") : tr("Finish"));
  if (!document_.prepared() || !std::exchange(comparisonsDue_, false)) return;
  std::vector<ModelSpec> specs;
  for (const QString& id : step.compareWith)
    specs.push_back({findPreset(document_.project().kind(), id.toStdString())->components});
  document_.fitter().fitForComparison(std::move(specs));
}

}  // namespace rinkside
