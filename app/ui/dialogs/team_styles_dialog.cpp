#include "app/ui/dialogs/team_styles_dialog.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QTableWidget>

#include "app/text/words.h"

namespace rinkside {

TeamStylesDialog::TeamStylesDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Short Names and Colours"), parent) {
  enum Cell { Name, Short, Code, Colour };
  const std::vector<std::string> teams = document.prepared()->forModel->teams;
  const std::vector<TeamStyle> before =
      stylesOf(teams, document.project().data.league, document.project().teamStyles);
  auto* table = named(new QTableWidget(sizeOf(teams), 4), "team-styles", windowTitle());
  table->setHorizontalHeaderLabels({tr("Team"), tr("Short name"), tr("Code"), tr("Colour")});
  table->horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
  table->verticalHeader()->hide();
  table->setTabKeyNavigation(false);
  connect(table, &QTableWidget::itemChanged, this, [](QTableWidgetItem* item) {
    if (item->column() == Colour)
      item->setData(Qt::DecorationRole, QColor(item->text()).isValid() ? QColor(item->text()) : QVariant());
  });
  for (int row = 0; row < sizeOf(teams); ++row) {
    const QStringList cells{toText(teams[row]), before[row].shortName, before[row].code, before[row].colour};
    for (int column = 0; column < cells.size(); ++column)
      table->setItem(row, column, new QTableWidgetItem(cells[column]));
    table->item(row, Name)->setFlags(Qt::ItemIsEnabled);
  }
  form->addRow(table);
  form->addRow(plainLabel(tr("Charts use the short name, and then the code, where there is no room. Type a "
                             "colour as #rrggbb, or double-click it."),
                          true));
  resize(620, 560);

  connect(table, &QTableWidget::itemDoubleClicked, this, [this](QTableWidgetItem* item) {
    if (item->column() != Colour) return;
    auto* picker = new QColorDialog(QColor(item->text()), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QColorDialog::colorSelected, this,
            [item](const QColor& colour) { item->setText(colour.name()); });
    picker->open();
  });
  connect(this, &QDialog::accepted, this, [=, this, &document] {
    document.edit(windowTitle(), [&](Project& project) {
      for (int row = 0; row < sizeOf(teams); ++row) {
        const auto cell = [&](Cell column, const QString& ifBlank) {
          const QString text = table->item(row, column)->text().simplified().left(60);
          return text.isEmpty() ? ifBlank : text;
        };
        const TeamStyle style{cell(Short, toText(teams[row])), cell(Code, before[row].code),
                              cell(Colour, {})};
        if (style != before[row]) project.teamStyles[teams[row]] = style;
      }
    });
  });
}

}  // namespace rinkside
