#include "app/ui/panels/model_panel.h"

#include <QCheckBox>
#include <QPushButton>

#include "app/import/headers.h"
#include "app/text/equations.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "app/ui/dialogs/term_dialog.h"
#include "app/ui/panels/settings_editors.h"
#include "app/ui/widgets.h"

namespace rinkside {

void choosePreset(Document& document, const std::string& id) {
  document.edit(presetWording(id).title, [&](Project& project) {
    project.spec.components = findPreset(project.kind(), id)->components;
  });
}

void holdFit(Document& document, bool on) {
  document.edit(ModelPanel::tr("Hold This Fit"),
                [&](Project& project) { project.held = on ? std::optional(project.spec) : std::nullopt; });
}

void chooseComponent(Document& document, const std::string& id, bool on) {
  document.edit(componentWording(document.project().kind(), id).title,
                [&](Project& project) { setComponent(project.kind(), project.spec, id, on); });
}

std::vector<Component> componentsOffered(const Project& project) {
  ModelSpec all = project.spec;
  all.components.insert(project.terms.begin(), project.terms.end());
  return componentsFor(project.kind(), all);
}

Obstacle obstacleToTicking(const Document& document, const std::string& id) {
  if (!document.prepared()) return Obstacle::None;
  ModelSpec ticked = document.project().spec;
  setComponent(document.project().kind(), ticked, id, true);
  return obstacleTo(id, ticked, *document.prepared()->forModel);
}

ModelPanel::ModelPanel(Document& document)
    : QGroupBox(tr("Model")),
      document_(document),
      presets_(comboBox("preset", tr("Preset"))),
      list_(new QVBoxLayout),
      equation_(named(new QLabel, "equation")),
      tools_(new QWidget),
      hold_(named(new QCheckBox(tr("Hold this fit")), "hold")) {
  hold_->setToolTip(
      plainTip(tr("Keep it in grey behind the next one, to see what a tick or a prior changes")));
  presets_->setPlaceholderText(tr("Your own"));
  equation_->setTextFormat(Qt::RichText);
  equation_->setWordWrap(true);
  equation_->setMargin(6);
  equation_->setFrameShape(QFrame::StyledPanel);
  equation_->setBackgroundRole(QPalette::Base);
  equation_->setAutoFillBackground(true);
  equation_->setToolTip(tr("A prime (′) marks the away side, and t a value that changes with time."));
  list_->setSpacing(1);

  auto* top = new QHBoxLayout;
  top->addWidget(new QLabel(tr("Preset")));
  top->addWidget(presets_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(4);
  layout->addLayout(top);
  layout->addLayout(list_);
  auto* addTerm = named(new QPushButton(tr("Add Term…")), "add-term");
  auto* priors = named(new QPushButton(tr("Priors…")), "show-priors");
  auto* buttons = new QHBoxLayout(tools_);
  buttons->setContentsMargins({});
  buttons->addWidget(addTerm);
  buttons->addWidget(priors);
  layout->addWidget(tools_);
  layout->addWidget(equation_);
  layout->addWidget(hold_);
  connect(hold_, &QCheckBox::clicked, this, [this](bool on) { holdFit(document_, on); });
  connect(addTerm, &QPushButton::clicked, this, [this] {
    if (document_.prepared()) (new TermDialog(document_, this))->open();
  });
  connect(priors, &QPushButton::clicked, this, &ModelPanel::sheetRequested);
  layout->addWidget(sampler_ = foldingSection("sampler-section", tr("Sampler"), new SamplerEditor(document)));

  connect(presets_, &QComboBox::currentIndexChanged, this,
          [this] { choosePreset(document_, presets_->currentData().toString().toStdString()); });
  connect(&document, &Document::changed, this, &ModelPanel::display);
  display();
}

void ModelPanel::setPresenting(bool on) {
  presenting_ = on;
  for (QWidget* widget : {tools_, sampler_}) widget->setVisible(!on);
  display();
}

void ModelPanel::listComponents() {
  const DataKind kind = listed_.emplace(document_.project().kind());
  presets_->clear();
  for (const Preset& preset : presetsFor(kind)) {
    presets_->addItem(presetWording(preset.id).title, toText(preset.id));
    presets_->setItemData(presets_->count() - 1, presetWording(preset.id).tip, Qt::ToolTipRole);
  }
  for (const Entry& entry : std::exchange(entries_, {})) {
    list_->removeWidget(entry.row);
    entry.row->hide();
    entry.row->deleteLater();  // its box may be the one that was clicked
    entry.box->setObjectName(QString());
  }
  chanceColumn_ = nullptr;
  QWidget* before = presets_;
  for (const Component& component : componentsOffered(document_.project())) {
    const auto [title, tip] = componentWording(kind, component.id);
    const Entry& entry = entries_.emplace_back(
        Entry{component.id, new QWidget, named(new QCheckBox, toText(component.id) + "-component"),
              plainLabel({}, true)});
    entry.row->setToolTip(plainTip(tip));
    // A column's name may be long, and may hold an ampersand.
    entry.box->setText(
        fontMetrics().elidedText(title, Qt::ElideRight, 230).replace(u'&', QStringLiteral("&&")));
    QFont small = font();
    small.setPointSizeF(0.88 * small.pointSizeF());
    entry.reason->setFont(small);
    entry.reason->setIndent(22);
    entry.reason->hide();
    auto* row = new QVBoxLayout(entry.row);
    row->setSpacing(0);
    row->setContentsMargins({});
    row->addWidget(entry.box);
    row->addWidget(entry.reason);
    list_->addWidget(entry.row);
    setTabOrder(std::exchange(before, entry.box), entry.box);
    connect(entry.box, &QCheckBox::clicked, this,
            [this, id = component.id](bool on) { chooseComponent(document_, id, on); });
    if (component.id != "chances") continue;
    chanceColumn_ = comboBox("chance-column", tr("The column that measures chances"));
    chanceColumn_->setPlaceholderText(tr("Choose their column"));
    chanceColumn_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* indented = new QHBoxLayout;
    indented->setContentsMargins(22, 0, 0, 0);
    indented->addWidget(chanceColumn_);
    row->addLayout(indented);
    setTabOrder(std::exchange(before, chanceColumn_), chanceColumn_);
    connect(chanceColumn_, &QComboBox::currentTextChanged, this, [this](const QString& name) {
      document_.edit(tr("The column that measures chances"),
                     [&](Project& project) { project.data.chanceColumn = name.toStdString(); });
    });
  }
}

// Only when there is a choice to make.
void ModelPanel::displayChanceColumns(const DataSet& data) {
  const QSignalBlocker blocker(chanceColumn_);
  chanceColumn_->clear();
  for (const int column : chanceCandidates(data)) {
    chanceColumn_->addItem(toText(data.columns[column].name));
    if (column == data.chanceColumn) chanceColumn_->setCurrentIndex(chanceColumn_->count() - 1);
  }
  chanceColumn_->setVisible(chanceColumn_->count() > (data.chanceColumn == noChances ? 0 : 1));
}

void ModelPanel::display() {
  const QSignalBlocker blocker(presets_);
  const Project& project = document_.project();
  if (listed_ != project.kind() ||
      !std::ranges::equal(componentsOffered(project), entries_, {}, &Component::id, &Entry::id))
    listComponents();
  const Preset* preset = presetMatching(project.kind(), project.spec);
  presets_->setCurrentIndex(preset == nullptr ? -1 : presets_->findData(toText(preset->id)));

  hold_->setChecked(project.held.has_value());
  hold_->setText(project.held && project.held != project.spec ? tr("Hold the earlier fit")
                                                              : tr("Hold this fit"));
  if (!document_.prepared()) return;

  const DataSet& data = *document_.prepared()->forModel;
  for (const Entry& entry : entries_) {
    const Obstacle obstacle = obstacleToTicking(document_, entry.id);
    entry.row->setVisible(!presenting_ || obstacle == Obstacle::None);
    entry.box->setEnabled(obstacle == Obstacle::None);
    entry.box->setChecked(project.spec.has(entry.id) && obstacle == Obstacle::None);
    entry.reason->setText(obstacleText(obstacle));
    entry.reason->setVisible(!entry.reason->text().isEmpty());
    entry.box->setAccessibleDescription(entry.reason->text());
  }
  if (chanceColumn_ != nullptr) displayChanceColumns(data);
  if (data.rows() == 0) return equation_->clear();
  const Equations equations(describe(data, applicable(project.spec, data)));
  equation_->setText(
      (equations.predictors + equations.likelihood.mid(0, data.kind == DataKind::Games ? 1 : -1))
          .join(u"<br>"));
}

}  // namespace rinkside
