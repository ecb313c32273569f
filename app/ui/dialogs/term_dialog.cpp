#include "app/ui/dialogs/term_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "app/text/model_words.h"
#include "app/text/words.h"
#include "app/ui/pages/chart_page.h"
#include "engine/model/column_terms.h"

namespace rinkside {
namespace {

QString summaryOf(const TermValues& values) {
  if (values.isText())
    return Tr::tr("Text with %1 values, each of which gets a pooled effect.")
        .arg(countText(sizeOf(values.column.levels)));
  return values.isFlag ? Tr::tr("Yes or no.")
                       : Tr::tr("A number, typically %1.").arg(significantText(values.typical));
}

}  // namespace

TermDialog::TermDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Add Term"), parent),
      document_(document),
      data_(document.prepared()->forModel),
      column_(comboBox("term-column", tr("Column"))),
      use_(comboBox("term-use", tr("It may"))),
      after_(named(new QCheckBox(tr("It is known only afterwards, as shots are")), "term-after")),
      notes_(named(plainLabel(), "term-notes")) {
  const auto list = [&](const std::string& name) { column_->addItem(toText(name), toText(name)); };
  std::ranges::for_each(termColumns(*data_), list);
  for (const DataColumn& pair : data_->ownColumns()) {
    if (pair.sided) std::ranges::for_each(std::array{"away_" + pair.name, "home_" + pair.name}, list);
  }
  use_->addItems({tr("Favour the home side, or the visitors (edge)"),
                  data_->kind == DataKind::Games ? tr("Raise or lower both teams' scoring (pace)")
                                                 : tr("Make draws more or less likely (pace)")});
  notes_->setMinimumHeight(5 * notes_->fontMetrics().lineSpacing());
  notes_->setAlignment(Qt::AlignTop);
  okButton->setText(tr("Add"));
  form->addRow(plainLabel(tr("Any column of your file can enter the model. To use one that is not listed, "
                             "add it to the file and press F5."),
                          true));
  form->addRow(tr("Column"), column_);
  form->addRow(tr("It may"), use_);
  form->addRow(QString(), after_);
  form->addRow(notes_);
  connect(column_, &QComboBox::currentIndexChanged, this, &TermDialog::showColumn);
  connect(use_, &QComboBox::currentIndexChanged, this, &TermDialog::explain);
  connect(after_, &QCheckBox::clicked, this, &TermDialog::explain);
  showColumn();
  column_->setFocus();
  resize(500, sizeHint().height());
}

std::string TermDialog::chosenId() const {
  return ColumnTerm{static_cast<ColumnTerm::Use>(use_->currentIndex()),
                    column_->currentData().toString().toStdString()}
      .id();
}

void TermDialog::showColumn() {
  const std::string name = column_->currentData().toString().toStdString();
  const std::optional<DataColumn> column = columnNamed(*data_, name);
  after_->setChecked(column && column->known == DataColumn::After);
  after_->setEnabled(std::ranges::contains(data_->ownColumns(), name, &DataColumn::name));
  explain();
}

void TermDialog::explain() {
  const std::optional<ColumnTerm> term = ColumnTerm::withId(chosenId());
  const QString problem =
      term ? termProblem(term->id(), document_.project().spec, *data_) : tr("The file has no other columns.");
  okButton->setEnabled(problem.isEmpty());
  if (!term || !problem.isEmpty()) return notes_->setText(breakable(problem));
  TermValues values(*data_, *term);
  values.column.known = after_->isChecked() ? DataColumn::After : DataColumn::Before;
  notes_->setText((QStringList{summaryOf(values)} + termNotes(*term, values)).join(u' '));
}

void TermDialog::accept() {
  const ColumnTerm term = ColumnTerm::withId(chosenId()).value();
  const DataColumn::Known known = after_->isChecked() ? DataColumn::After : DataColumn::Before;
  document_.edit(tr("Add Term"), [&](Project& project) {
    project.terms.insert(term.id());
    project.spec.components.insert(term.id());
    if (known != TermValues(*data_, term).column.known) project.data.known[term.column] = known;
  });
  QVariantMap state = ChartPage::stateShowing(viewWithId(document_.project(), QStringLiteral("terms")));
  state[QStringLiteral("term")] = toText(term.id());
  document_.setView(state);
  FormDialog::accept();
}

NounsDialog::NounsDialog(Document& document, QWidget* parent) : FormDialog(tr("Nouns"), parent) {
  const QStringList standard{tr("fight"), tr("fights"), tr("player"), tr("players"), tr("team"), tr("teams")};
  form->addRow(plainLabel(tr("Your own words take the place of these in charts and messages."), true));
  QList<QLineEdit*> edits;
  for (int noun = 0; noun < Nouns::Count; ++noun) {
    edits << named(new QLineEdit(document.project().nouns.words[noun]),
                   QStringLiteral("noun-%1").arg(noun + 1), standard[noun]);
    edits.back()->setPlaceholderText(standard[noun]);
    form->addRow(standard[noun], edits.back());
  }
  connect(this, &QDialog::accepted, this, [&document, edits] {
    QStringList words;
    for (const QLineEdit* edit : edits) words << edit->text();
    document.edit(tr("Nouns"), [&](Project& project) { project.nouns = Nouns::from(words); });
  });
}

}  // namespace rinkside
