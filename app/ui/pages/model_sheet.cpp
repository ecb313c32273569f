#include "app/ui/pages/model_sheet.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "app/text/equations.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "app/ui/widgets.h"
#include "engine/model/components.h"

namespace rinkside {
namespace {

constexpr int decimals = 3;

// Takes the width that it is given. A plain label lays its text out many times over to find one that it
// likes.
class FlowingLabel : public QLabel {
 public:
  QSize sizeHint() const override { return {16 * fontMetrics().averageCharWidth(), fontMetrics().height()}; }
  QSize minimumSizeHint() const override { return sizeHint(); }
};

QLabel* richLabel(const QString& name, QLabel* blank = new FlowingLabel) {
  QLabel* label = named(blank, name);
  label->setTextFormat(Qt::RichText);
  label->setWordWrap(true);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return label;
}

// A value that the box cannot tell from the standard one is the standard one.
void setOrErase(std::map<std::string, double>& changes, const std::string& id, double shown, double standard,
                double shownPerValue) {
  changes[id] = shown / shownPerValue;
  if (std::abs(shown - standard * shownPerValue) < 0.0005) changes.erase(id);
}

}  // namespace

ModelSheet::ModelSheet(Document& document)
    : document_(document),
      equations_(richLabel("sheet-equations", new QLabel)),
      priors_(new QGridLayout),
      reset_(named(new QPushButton(tr("Reset Priors")), "reset-priors")),
      symbols_(richLabel("sheet-symbols")) {
  auto* toStan = named(new QPushButton(tr("Export to Stan…")), "sheet-stan");
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(reset_);
  buttons->addWidget(toStan);
  buttons->addStretch();
  priors_->setColumnStretch(0, 1);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(equations_);
  layout->addLayout(priors_);
  layout->addLayout(buttons);
  layout->addWidget(symbols_);
  layout->addStretch();
  symbols_->hide();
  connect(reset_, &QPushButton::clicked, this, [this] {
    document_.edit(tr("Reset Priors"), [](Project& project) { project.spec = {project.spec.components}; });
  });
  connect(toStan, &QPushButton::clicked, this, &ModelSheet::stanRequested);
  connect(&document, &Document::changed, this, &ModelSheet::display);
}

void ModelSheet::showEvent(QShowEvent* /*event*/) {
  display();
  // The symbols are last on the page, and as slow to lay out as all the rest, so they come a moment later.
  constexpr int momentMs = 100;
  QTimer::singleShot(momentMs, symbols_, &QWidget::show);
}

void ModelSheet::listPriors(const std::vector<Prior>& priors) {
  while (const std::unique_ptr<QLayoutItem> item{priors_->takeAt(0)}) delete item->widget();
  rows_.clear();
  priors_->addWidget(new QLabel("<b>" + tr("Priors") + "</b>"), 0, 0);
  priors_->addWidget(new QLabel(tr("Centre")), 0, 1);
  priors_->addWidget(new QLabel(tr("Scale")), 0, 2);
  const std::vector<Prior> standards = everyPrior(document_.project().kind(), document_.project().spec);
  for (const Prior& prior : priors) {
    const Prior standard = *std::ranges::find(standards, prior.id, &Prior::id);
    const QString title = parameterTitle(prior.id);
    const auto [lowest, highest] = centresOf(prior);
    const PriorRow& row = rows_.emplace_back(PriorRow{
        prior.id, richLabel({}), decimalBox(toText(prior.id) + "-centre", title, lowest, highest, decimals),
        decimalBox(toText(prior.id) + "-prior", title, prior.narrowest, prior.widest * prior.quotedPerScale(),
                   decimals)});
    row.scale->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    for (QWidget* box : {row.centre, row.scale})
      box->setToolTip(plainTip(tr("The standard prior is %1.").arg(priorText(standard))));
    priors_->addWidget(row.name, sizeOf(rows_), 0);
    priors_->addWidget(row.centre, sizeOf(rows_), 1);
    priors_->addWidget(row.scale, sizeOf(rows_), 2);
    connect(row.centre, &QDoubleSpinBox::valueChanged, this, [=, this](double centre) {
      document_.edit(
          title,
          [&](Project& project) {
            setOrErase(project.spec.centres, standard.id, centre, standard.centre, 1);
          },
          true);
    });
    connect(row.scale, &QDoubleSpinBox::valueChanged, this, [=, this](double scale) {
      document_.edit(
          title,
          [&](Project& project) {
            setOrErase(project.spec.priors, standard.id, scale, standard.scale, standard.quotedPerScale());
          },
          true);
    });
  }
}

void ModelSheet::display() {
  if (!isVisible() || !document_.prepared() || document_.prepared()->forModel->rows() == 0) return;
  const DataSet& data = *document_.prepared()->forModel;
  const Description description = describe(data, applicable(document_.project().spec, data));
  const Equations equations(description);
  equations_->setText(equations.sheet());
  symbols_->setText(equations.symbolTable());

  const std::vector<Prior> priors = description.priors();
  if (!std::ranges::equal(priors, rows_, {}, &Prior::id, &PriorRow::id)) listPriors(priors);
  for (size_t index = 0; index < priors.size(); ++index) {
    const Prior& prior = priors[index];
    QString shape = shapeText(prior);
    if (prior.quotedAsSd) shape = tr("%1, by its sd").arg(shape);
    if (prior.isUniform()) shape = tr("%1, until its scale is lowered").arg(shape);
    rows_[index].name->setText(symbolOf(prior, description) + " ~ " + shape + "<br><small>" +
                               breakable(parameterTitle(prior.id)).toHtmlEscaped() + "</small>");
    showValue(rows_[index].centre, prior.centre);
    showValue(rows_[index].scale, prior.scale * prior.quotedPerScale());
  }
  reset_->setEnabled(document_.project().spec.hasOwnPriors());
}

}  // namespace rinkside
