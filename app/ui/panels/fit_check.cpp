#include "app/ui/panels/fit_check.h"

#include "app/charts/views/checks.h"
#include "app/text/check_words.h"
#include "app/ui/pages/chart_page.h"
#include "app/ui/widgets.h"

namespace rinkside {

FitCheck::FitCheck(Document& document) : document_(document) {
  setObjectName(QStringLiteral("fit-check"));
  setFlat(true);
  setCursor(Qt::PointingHandCursor);
  hide();
  connect(&document.fitter(), &Fitter::changed, this, &FitCheck::followFit);
  connect(this, &QPushButton::clicked, this, [this] {
    const char* id = hasFailed() ? viewShowing(failures_.front().statistic) : "checks";
    document_.setView(ChartPage::stateShowing(viewWithId(document_.project(), QLatin1String(id))));
  });
  followFit();
}

void FitCheck::followFit() {
  const FitPointer& shown = document_.fitter().fit();
  const FitPointer fit = shown && !shown->provisional() ? shown : nullptr;
  if (fit && fit == checked_.lock()) return;
  checked_ = fit;
  checking_.cancel();
  display({});
  if (!fit) return;
  checking_.start({}, [this, fit](const Job::Run& run) {
    run.post([this, checks = predictiveChecks(*fit, run.stop)] { display(checks); });
  });
}

void FitCheck::display(const std::vector<PredictiveCheck>& checks) {
  failures_ = failuresAmong(checks);
  QStringList lines;
  for (const PredictiveCheck& check : hasFailed() ? failures_ : checks) lines << checkText(check);
  setText(hasFailed() ? tr("Does not fit: %1").arg(checkTitle(failures_.front().statistic))
                      : tr("Passes its checks"));
  setToolTip(plainTip(lines.join(u'\n')));
  QFont link = font();
  link.setUnderline(true);
  link.setBold(hasFailed());
  setFont(link);
  setVisible(!checks.empty());
  emit judged();
}

}  // namespace rinkside
