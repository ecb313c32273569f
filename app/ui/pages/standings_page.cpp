#include "app/ui/pages/standings_page.h"

#include <QCheckBox>
#include <QPushButton>

#include "app/text/league_words.h"
#include "app/ui/dialogs/league_dialog.h"
#include "app/ui/panels/what_if_panel.h"
#include "app/ui/widgets.h"

namespace rinkside {

StandingsPage::StandingsPage(Document& shown, std::shared_ptr<Memo> memo)
    : ChartPage(Page::Standings, shown, std::move(memo)),
      assumedRules_(new QWidget),
      assumedPoints_(plainLabel()),
      whatIfButton_(named(new QPushButton(tr("What If…")), "what-if")),
      whatIfs_(addBeside(new WhatIfPanel(shown), 380)),
      publishedRule_(
          named(new QCheckBox(tr("Settle ties by the goals study's rule")), "published-overtime")) {
  addRulesBar();
  whatIfButton_->setCheckable(true);
  addButton(whatIfButton_);
  publishedRule_->setToolTip(
      plainTip(tr("The study's rule favours the visitor between two strong teams. Otherwise, ties follow the "
                  "real overtime and shoot-out results.")));
  addBar(publishedRule_);

  connect(whatIfButton_, &QPushButton::toggled, this, &StandingsPage::updateBars);
  connect(publishedRule_, &QCheckBox::clicked, this, [this](bool on) {
    document.edit(tr("Overtime Rule"), [=](Project& project) { project.publishedOvertime = on; });
  });
  connect(this, &ChartPage::chartChanged, this, &StandingsPage::updateBars);
  updateBars();
}

void StandingsPage::addRulesBar() {
  auto* confirm = named(new QPushButton(tr("That Is Right")), "confirm-rules");
  auto* change = named(new QPushButton(tr("Change…")), "change-rules");
  auto* row = new QHBoxLayout(assumedRules_);
  row->setContentsMargins({});
  row->addWidget(assumedPoints_, 1);
  row->addWidget(confirm);
  row->addWidget(change);
  addBar(assumedRules_);
  connect(confirm, &QPushButton::clicked, this, [this] {
    document.edit(tr("Confirm Points"), [](Project& project) { project.data.rulesConfirmed = true; });
  });
  connect(change, &QPushButton::clicked, this, [this] {
    if (document.prepared()) (new LeagueDialog(document, this))->open();
  });
}

void StandingsPage::updateBars() {
  const Project& project = document.project();
  assumedRules_->setVisible(!project.data.rulesConfirmed);
  assumedPoints_->setText(
      tr("Does this league give %1?")
          .arg(pointsText(project.data.league.eras.back().points, project.data.import->data.overtimeKnown)));
  const bool games = project.kind() == DataKind::Games;
  const bool replay = viewId().startsWith(u"replay");
  publishedRule_->setVisible(games && (replay || project.publishedOvertime));
  publishedRule_->setChecked(project.publishedOvertime);
  const bool supposes = games && !replay && !QStringList{"table", "timeline", "movers"}.contains(viewId());
  whatIfButton_->setVisible(supposes);
  whatIfs_->setVisible(supposes && whatIfButton_->isChecked());
}

}  // namespace rinkside
