#include "app/ui/dialogs/report_choices_dialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

#include "app/charts/report.h"

namespace rinkside {

ReportChoicesDialog::ReportChoicesDialog(const Scene& scene, QWidget* parent)
    : FormDialog(tr("Report"), parent),
      author_(named(new QLineEdit(scene.project.student), "student", tr("Your name"))),
      stepCharts_(named(new QCheckBox(tr("Show each answer with its chart")), "step-charts")),
      views_(named(new QListWidget, "report-charts", tr("Charts"))) {
  const bool homework = std::ranges::any_of(scene.project.lessons, [](const Lesson& lesson) {
    return !std::ranges::all_of(lesson.steps, &QString::isEmpty, &LessonStep::question);
  });
  stepCharts_->setChecked(true);
  for (const View& view : viewsFor(scene.project)) {
    if (missingComponent(view, scene.model().spec)) continue;
    auto* item = new QListWidgetItem(pageTitle(view.page) + " ▸ " + view.title, views_);
    item->setData(Qt::UserRole, QLatin1String(view.id));
    item->setCheckState(homework || view.slow || isArbitrary(view, scene) ? Qt::Unchecked : Qt::Checked);
  }
  form->addRow(author_->accessibleName(), author_);
  form->addRow(stepCharts_);
  form->setRowVisible(stepCharts_, homework);
  form->addRow(views_);
  form->addRow(plainLabel(tr("Each chart has the options that it has in the window. One that is unfinished, "
                             "or has nothing to show, is left out."),
                          true));
  resize(480, 540);
}

QString ReportChoicesDialog::author() const {
  return author_->text().simplified();
}

QStringList ReportChoicesDialog::views() const {
  QStringList ids;
  for (int row = 0; row < views_->count(); ++row) {
    if (views_->item(row)->checkState() == Qt::Checked)
      ids << views_->item(row)->data(Qt::UserRole).toString();
  }
  return ids;
}

bool ReportChoicesDialog::withStepCharts() const {
  return stepCharts_->isChecked();
}

}  // namespace rinkside
