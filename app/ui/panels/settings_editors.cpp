#include "app/ui/panels/settings_editors.h"

#include <QPushButton>

#include "app/text/model_words.h"
#include "app/text/words.h"
#include "app/ui/widgets.h"

namespace rinkside {

SamplerEditor::SamplerEditor(Document& document) {
  auto* form = new QFormLayout(this);
  form->setContentsMargins(4, 4, 0, 4);
  // `field` finds the setting within the settings that it is given.
  const auto add = [&](const char* name, const QString& title, const QString& tip, int least, int most,
                       auto field) {
    QSpinBox* box = spinBox(name, title, least, most);
    box->setToolTip(plainTip(tip));
    form->addRow(title, box);
    connect(box, &QSpinBox::valueChanged, this, [&document, title, field](int value) {
      document.edit(
          title,
          [&](Project& project) {
            field(project.settings) = value;
            if (project.settings.draws > 0)
              project.settings.draws = std::max(project.settings.draws, Summariser::minimumDraws);
          },
          true);
    });
    const auto display = [&document, box, field] {
      showValue(box, static_cast<int>(field(document.project().settings)));
    };
    connect(&document, &Document::changed, this, display);
    display();
    return box;
  };
  add("seed", tr("Seed"), tr("The same seed gives the same draws."), 0, limits::seed,
      [](auto& settings) -> auto& { return settings.chains.seed; });
  add("chains", tr("Chains"), tr("Independent runs, which are compared to check convergence."), 1,
      limits::chains, [](auto& settings) -> auto& { return settings.chains.chains; });
  add("warmup", tr("Warm-up"), tr("Iterations of each chain that tune the sampler and are then thrown away."),
      Chains::minimumWarmup, limits::draws, [](auto& settings) -> auto& { return settings.chains.warmup; })
      ->setSingleStep(50);
  QSpinBox* draws = add(
      "draws", tr("Draws"),
      tr("Draws per chain. At 0, sampling goes on until R-hat ≤ 1.01 and there are 400 effective draws, or "
         "40,000 draws in all."),
      0, limits::draws, [](auto& settings) -> auto& { return settings.draws; });
  draws->setSingleStep(250);
  draws->setSpecialValueText(tr("Until converged"));
}

}  // namespace rinkside
