#include "app/ui/dialogs/import_dialogs.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableWidget>

#include "app/ui/pages/table_view.h"

namespace rinkside {

LayoutDialog::LayoutDialog(const LayoutQuestion& question, QWidget* parent)
    : FormDialog(tr("What do the columns mean?"), parent),
      dates_(comboBox("date-order", tr("Dates"))),
      aboutPeople_(question.aboutPeople) {
  constexpr qsizetype mostColumns = 100;
  const auto columns = static_cast<int>(std::min(mostColumns, question.headers.size()));
  auto* preview = named(new QTableWidget(static_cast<int>(question.firstRows.size()) + 1, columns), "preview",
                        tr("First rows"));
  preview->setHorizontalHeaderLabels(question.headers);
  preview->verticalHeader()->hide();
  preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
  preview->setTabKeyNavigation(false);
  for (int column = 0; column < columns; ++column) {
    QComboBox* box =
        roles_.emplace_back(comboBox(QStringLiteral("role-%1").arg(column + 1), question.headers[column]));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(9);
    box->addItem(tr("Not used"), -1);
    for (const RoleInfo& info : allRoles()) {
      if (describesPeople(info.role) != aboutPeople_) continue;
      box->addItem(info.title, static_cast<int>(info.role));
      if (question.guesses.contains(info.role) && question.guesses.at(info.role) == column)
        box->setCurrentIndex(box->count() - 1);
    }
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 30);
    // A role belongs to one column.
    connect(box, &QComboBox::currentIndexChanged, this, [this, box](int index) {
      for (QComboBox* other : roles_) {
        if (other != box && index > 0 && other->currentIndex() == index) other->setCurrentIndex(0);
      }
    });
    preview->setCellWidget(0, column, box);
    for (int row = 0; row < question.firstRows.size(); ++row)
      preview->setItem(row + 1, column, new QTableWidgetItem(question.firstRows[row][column]));
  }
  preview->resizeColumnsToContents();
  dates_->addItems({tr("Work it out from the file"), tr("Day first: 01/02 is 1 February"),
                    tr("Month first: 01/02 is 2 January")});

  form->addRow(plainLabel(question.message()));
  form->addRow(preview);
  form->addRow(tr("Dates"), dates_);
  form->addRow(plainLabel(tr("Your answer is remembered for files with these headers."), true));
  resize(960, 540);
}

LayoutAnswer LayoutDialog::answer() const {
  LayoutAnswer result{.dateOrder = static_cast<DateOrder>(dates_->currentIndex())};
  // Overtime markers are still found by their values, unless a column is named for them.
  for (const RoleInfo& info : allRoles()) {
    if (describesPeople(info.role) == aboutPeople_ && info.role != Role::Status)
      result.columns[info.role] = {};
  }
  for (int column = 0; column < sizeOf(roles_); ++column) {
    if (const int role = roles_[column]->currentData().toInt(); role >= 0)
      result.columns[static_cast<Role>(role)] = QStringLiteral("#%1").arg(column + 1);
  }
  return result;
}

ImportReportDialog::ImportReportDialog(const Document& document, QWidget* parent)
    : FormDialog(tr("Import Report"), parent, false) {
  const std::shared_ptr<const Import> import = document.project().data.import;
  const QStringList notes =
      import->report.summary() + (document.prepared() ? document.prepared()->notes : QStringList());
  auto* text =
      named(new QPlainTextEdit(notes.isEmpty() ? tr("Every row was read as it is.") : notes.join(u"\n\n")),
            "notes", tr("Notes"));
  text->setReadOnly(true);
  text->setTabChangesFocus(true);
  form->addRow(text);
  if (!import->report.leftOut.empty()) {
    auto* table = named(new TableView, "left-out", tr("Rows left out"));
    table->setTable(
        {{{"file", tr("File")}, {"line", tr("Line"), Format::Count}, {"why", tr("Why it was left out")}},
         sizeOf(import->report.leftOut),
         [import](int index, int column) {
           const LeftOut& row = import->report.leftOut[index];
           return column == 1 ? QVariant(row.line) : QVariant(column == 0 ? row.file : row.why());
         }});
    form->addRow(table);
  }
  auto* keep = named(new QCheckBox(tr("Keep rows that repeat an earlier row")), "keep-repeats");
  keep->setChecked(document.project().importOptions.keepRepeats);
  keep->setEnabled(!document.project().sources.isEmpty());
  form->addRow(keep);
  connect(keep, &QCheckBox::clicked, this, [this](bool on) {
    emit keepRepeatsChosen(on);
    accept();
  });
  resize(680, 480);
}

}  // namespace rinkside
