#include "app/ui/panels/data_panel.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSlider>

#include "app/text/words.h"
#include "app/ui/widgets.h"

namespace rinkside {

DataPanel::DataPanel(Document& document)
    : QGroupBox(tr("Data")),
      document_(document),
      title_(named(plainLabel(), "data-title")),
      counts_(named(plainLabel(), "data-counts")),
      notes_(named(new QPushButton, "data-notes")),
      first_(comboBox("first-season", tr("First season"))),
      last_(comboBox("last-season", tr("Last season"))),
      rewind_(named(new QCheckBox(tr("As of")), "rewind")),
      date_(new DateField("as-of", tr("As-of date"))),
      slider_(named(new QSlider(Qt::Horizontal), "as-of-slider", tr("As-of date"))),
      seasons_(new QLabel(tr("Seasons"))) {
  QFont bold = title_->font();
  bold.setBold(true);
  title_->setFont(bold);
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  notes_->setToolTip(tr("What was left out or assumed, and why"));
  rewind_->setToolTip(tr("Look back from an earlier day, using only the results up to it"));

  auto* grid = new QGridLayout(this);
  grid->setVerticalSpacing(4);
  grid->addWidget(title_, 0, 0, 1, 3);
  grid->addWidget(counts_, 1, 0, 1, 3);
  grid->addWidget(notes_, 2, 0, 1, 3);
  grid->addWidget(seasons_, 3, 0);
  grid->addWidget(first_, 3, 1);
  grid->addWidget(last_, 3, 2);
  grid->addWidget(rewind_, 4, 0);
  grid->addWidget(date_, 4, 1, 1, 2);
  grid->addWidget(slider_, 5, 0, 1, 3);

  connect(notes_, &QPushButton::clicked, this, &DataPanel::reportRequested);
  for (const QComboBox* box : {first_, last_})
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] { chooseSeasons(box); });
  connect(rewind_, &QCheckBox::clicked, this,
          [this](bool on) { chooseDay(on ? std::optional(dayOf(date_->date())) : std::nullopt); });
  connect(date_, &DateField::chosen, this, [this](QDate date) { chooseDay(dayOf(date)); });
  connect(slider_, &QSlider::valueChanged, this, [this](int index) { chooseDay(days_[index]); });
  connect(&document, &Document::changed, this, &DataPanel::display);
  display();
}

void DataPanel::setPresenting(bool on) {
  presenting_ = on;
  for (QWidget* widget : std::initializer_list<QWidget*>{title_, seasons_, first_, last_})
    widget->setVisible(!on);
  display();
}

void DataPanel::chooseSeasons(const QComboBox* changed) {
  // The other end gives way. An end that is left open takes in new seasons on a reload.
  const int first = std::min(first_->currentIndex(), changed->currentIndex());
  const int last = std::max(last_->currentIndex(), changed->currentIndex());
  document_.edit(tr("Seasons"), [&](Project& project) {
    project.data.selection.firstSeason = first == 0 ? 0 : listed_->data.seasons[first];
    project.data.selection.lastSeason =
        last + 1 == last_->count() ? Selection().lastSeason : listed_->data.seasons[last];
  });
}

void DataPanel::chooseDay(std::optional<Day> day) {
  document_.edit(tr("As-of Date"), [&](Project& project) { project.data.selection.until = day; }, true);
}

void DataPanel::displayImport() {
  listed_ = document_.project().data.import;
  const DataSet& data = listed_->data;
  for (QComboBox* box : {first_, last_}) {
    box->clear();
    for (const int year : data.seasons) box->addItem(seasonName(year));
    box->setEnabled(data.seasons.size() > 1);
  }
  std::set<Day> days;
  const Selection& chosen = document_.project().data.selection;
  for (const int row : data.rowsWithResults()) {
    const int year = data.seasons[data.meetings[row].season];
    if (year >= chosen.firstSeason && year <= chosen.lastSeason) days.insert(data.meetings[row].day);
  }
  days.erase(noDay);
  days_.assign(days.begin(), days.end());
  rewind_->setEnabled(!days_.empty() || chosen.until);
  slider_->setRange(0, std::max(0, sizeOf(days_) - 1));
}

void DataPanel::display() {
  const std::array blockers{QSignalBlocker(first_), QSignalBlocker(last_), QSignalBlocker(slider_)};
  const Project& project = document_.project();
  const Selection& selection = project.data.selection;
  const std::pair years(selection.firstSeason, selection.lastSeason);
  if (std::exchange(listedYears_, years) != years || listed_ != project.data.import) displayImport();
  title_->setText(breakable(project.title));
  const std::vector<int>& seasons = listed_->data.seasons;
  first_->setCurrentIndex(
      std::min(sizeOf(seasons) - 1,
               static_cast<int>(std::ranges::lower_bound(seasons, selection.firstSeason) - seasons.begin())));
  last_->setCurrentIndex(std::max(
      0, static_cast<int>(std::ranges::upper_bound(seasons, selection.lastSeason) - seasons.begin()) - 1));

  const bool rewound = selection.until.has_value();
  rewind_->setChecked(rewound);
  date_->setEnabled(rewound);
  slider_->setVisible(rewound && !days_.empty());
  const Day day = selection.until.value_or(days_.empty() ? 0 : days_.back());
  date_->setDate(dateOf(day));
  slider_->setValue(static_cast<int>(std::ranges::upper_bound(days_, day) - days_.begin()) - 1);

  if (!document_.prepared()) return;
  const DataSet& data = *document_.prepared()->forModel;
  counts_->setText(
      data.kind == DataKind::Fights
          ? Tr::tr("%1 fights, %2 players").arg(countText(data.rows()), countText(sizeOf(data.people)))
          : tr("%1 games played, %2 to come")
                .arg(countText(data.playedRows()), countText(data.rows() - data.playedRows())));
  const int repeats = listed_->report.repeats();
  const qsizetype notes = listed_->report.summary().size() + document_.prepared()->notes.size();
  notes_->setVisible(!presenting_ && (notes > 0 || project.importOptions.keepRepeats));
  notes_->setText(repeats > 0 && notes == 1 ? tr("Repeats left out: %1…").arg(countText(repeats))
                                            : tr("Notes on the import: %1…").arg(notes));
}

}  // namespace rinkside
