#include "app/ui/dialogs/change_dialog.h"

#include <QPushButton>

#include "app/charts/views/outlook.h"
#include "app/ui/date_field.h"
#include "app/ui/pages/chart_page.h"

namespace rinkside {

ChangeDialog::ChangeDialog(Document& document, QWidget* parent) : FormDialog(tr("Injury or Trade"), parent) {
  const Scene scene = sceneOf(document, nullptr);
  const Control teams = seasonTeamControl(scene);
  QComboBox* team = comboBox("change-team", tr("Team"));
  for (const Choice& choice : teams.choices) team->addItem(choice.text);
  team->setCurrentText(teams.valueIn(scene.options).toString());
  QDoubleSpinBox* scored =
      decimalBox("change-scored", tr("Goals for, a game"), -WhatIf::mostGoals, WhatIf::mostGoals, 2);
  QDoubleSpinBox* conceded =
      decimalBox("change-conceded", tr("Goals against, a game"), -WhatIf::mostGoals, WhatIf::mostGoals, 2);
  auto* first = new DateField("change-from", tr("From"));
  auto* last = new DateField("change-to", tr("To"));
  const Day today = playoffScheduleOf(scene).lastResult(scene.data());
  first->setDate(today == noDay ? QDate::currentDate() : dateOf(today + 1));
  last->setDate(first->date().addMonths(1));
  form->addRow(tr("Team"), team);
  for (QWidget* field : std::initializer_list<QWidget*>{scored, conceded, first, last})
    form->addRow(field->accessibleName(), field);
  form->addRow(plainLabel(tr("Give the change, not the new level: −0.3 goals for is a lost scorer, and +0.3 "
                             "against a lost goalie. It applies to games to come, "
                             "and the fit stays as it is."),
                          true));

  const auto update = [=, this] {
    okButton->setEnabled((scored->value() != 0 || conceded->value() != 0) && first->date() <= last->date());
  };
  for (QDoubleSpinBox* box : {scored, conceded}) {
    box->setKeyboardTracking(true);
    connect(box, &QDoubleSpinBox::valueChanged, this, update);
  }
  for (const DateField* field : {first, last}) connect(field, &DateField::chosen, this, update);
  connect(this, &QDialog::accepted, this, [=, this, &document] {
    document.edit(windowTitle(), [&](Project& project) {
      project.whatIf.changes.push_back({team->currentText().toStdString(), dayOf(first->date()),
                                        dayOf(last->date()), scored->value(), conceded->value()});
    });
  });
  update();
}

}  // namespace rinkside
