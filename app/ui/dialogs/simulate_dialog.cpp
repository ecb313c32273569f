#include "app/ui/dialogs/simulate_dialog.h"

#include <QStackedWidget>

#include "app/text/model_words.h"

namespace rinkside {
namespace {

// Each box writes straight into its field.
class Fields : public QWidget {
 public:
  Fields() { form_.setContentsMargins({}); }

  void add(const char* name, const QString& title, int& field, int least, int most) {
    QSpinBox* box = spinBox(name, title, least, most, field);
    connect(box, &QSpinBox::valueChanged, this, [&field](int value) { field = value; });
    form_.addRow(title, box);
  }

  QDoubleSpinBox* add(const char* parameter, double& field, double least, double most,
                      const QString& label = {}) {
    const QString title = label.isEmpty() ? parameterTitle(parameter) : label;
    QDoubleSpinBox* box = decimalBox(parameter, title, least, most, 2, field);
    connect(box, &QDoubleSpinBox::valueChanged, this, [&field](double value) { field = value; });
    form_.addRow(title, box);
    return box;
  }

 private:
  QFormLayout form_{this};
};

}  // namespace

SimulateDialog::SimulateDialog(DataKind kind, QWidget* parent)
    : FormDialog(tr("Simulate a League"), parent),
      kind_(comboBox("simulated-kind", tr("Data"))),
      seed_(spinBox("simulated-seed", tr("Seed"), 0, limits::seed, 2)) {
  fights_.ageing = 0;
  auto* stack = new QStackedWidget;
  stack->addWidget(fightFields());
  stack->addWidget(gameFields());
  kind_->addItems({tr("Fights"), tr("Games")});
  connect(kind_, &QComboBox::currentIndexChanged, stack, &QStackedWidget::setCurrentIndex);
  kind_->setCurrentIndex(static_cast<int>(kind));
  form->addRow(
      plainLabel(tr("Choose the truth. Rinkside simulates a league from it, fits that league, and plots "
                    "truth against estimate.")));
  form->addRow(tr("Data"), kind_);
  form->addRow(tr("Seed"), seed_);
  form->addRow(stack);
}

QWidget* SimulateDialog::fightFields() {
  auto* fields = new Fields;
  fields->add("fight-seasons", tr("Seasons"), fights_.seasons, 1, 30);
  fields->add("players", tr("Players"), fights_.players, 4, 20000);
  fields->add("fights", tr("Fights"), fights_.fights, 30, 100000);
  fields->add("votes", tr("Typical votes per fight"), fights_.typicalVotes, 1, 1000);
  fields->add("away-cut", fights_.awayCut, -4, 4, parameterTitle(Parameter{"mu_cut", "away_draw"}));
  fields->add("home-cut", fights_.homeCut, -4, 4, parameterTitle(Parameter{"mu_cut", "draw_home"}));
  fields->add("sigma_team", fights_.team.sigma, 0, 3);
  fields->add("sigma_player", fights_.player.sigma, 0, 3);
  fields->add("rho_player", fights_.player.rho, 0, 0.99);
  fields->add("luck_edge", fights_.luck.edgeSd, 0, 4);
  fields->add("luck_width", fights_.luck.widthSd, 0, 1.5);
  return fields;
}

QWidget* SimulateDialog::gameFields() {
  auto* fields = new Fields;
  fields->add("game-seasons", tr("Seasons"), games_.seasons, 1, 20);
  fields->add("teams", tr("Teams"), games_.teams, 4, 100);
  fields->add("meetings", tr("Meetings of each pair"), games_.meetings, 1, 12);
  fields->add("played", games_.playedShare, 0.05, 1, tr("Share of the last season played"));
  fields->add("intercept", games_.intercept, -1, 2);
  fields->add("home_ice", games_.homeIce, -0.5, 0.5);
  fields->add("sigma_attack", games_.sigmaAttack, 0, 0.5);
  fields->add("sigma_defence", games_.sigmaDefence, 0, 0.5);
  return fields;
}

std::function<Project()> SimulateDialog::maker() const {
  const auto seed = static_cast<std::uint64_t>(seed_->value());
  if (kind_->currentIndex() == static_cast<int>(DataKind::Games)) {
    return [recipe = games_, seed] {
      Project project = simulatedProject(recipe, seed);
      project.spec.components = findPreset(DataKind::Games, "goals")->components;
      return project;
    };
  }
  return [recipe = fights_, seed] {
    Project project = simulatedProject(recipe, seed);
    project.spec.components = findPreset(DataKind::Fights, "full")->components;
    setComponent(project.kind(), project.spec, "luck", recipe.luck.edgeSd > 0 || recipe.luck.widthSd > 0);
    return project;
  };
}

}  // namespace rinkside
