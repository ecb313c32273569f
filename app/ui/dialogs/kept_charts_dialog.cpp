#include "app/ui/dialogs/kept_charts_dialog.h"

#include <QListWidget>
#include <QPushButton>

namespace rinkside {

KeptChartsDialog::KeptChartsDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Kept Charts"), parent, false) {
  auto* list = named(new QListWidget, "kept-charts", windowTitle());
  auto* change = named(new QPushButton(tr("Change…")), "change-kept");
  auto* remove = named(new QPushButton(tr("Remove")), "remove-kept");
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(change);
  buttons->addWidget(remove);
  buttons->addStretch();
  form->addRow(list);
  form->addRow(buttons);
  resize(440, 320);

  const auto display = [=, &document] {
    list->clear();
    for (const KeptChart& chart : document.project().keptCharts)
      list->addItem(chart.name + "  ·  " + chart.fileName());
    list->setCurrentRow(0);
    for (QPushButton* button : {change, remove}) button->setEnabled(list->count() > 0);
  };
  connect(&document, &Document::changed, this, display);
  connect(remove, &QPushButton::clicked, this, [list, &document] {
    document.edit(tr("Remove"), [&](Project& project) {
      project.keptCharts.erase(project.keptCharts.begin() + list->currentRow());
    });
  });
  connect(change, &QPushButton::clicked, this, [this, list, &document] {
    emit changeRequested(document.project().keptCharts.at(list->currentRow()));
    accept();
  });
  display();
}

}  // namespace rinkside
