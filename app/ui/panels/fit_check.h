#pragma once

#include <QPushButton>

#include "app/document/document.h"
#include "engine/results/predictive_checks.h"

namespace rinkside {

// Says whether a finished fit passes its predictive checks, and opens the chart that shows why.
class FitCheck : public QPushButton {
  Q_OBJECT

 public:
  explicit FitCheck(Document& document);

  bool hasFailed() const { return !failures_.empty(); }

 signals:
  void judged();

 private:
  void followFit();
  void display(const std::vector<PredictiveCheck>& checks);

  Document& document_;
  std::weak_ptr<const Fit> checked_;
  std::vector<PredictiveCheck> failures_;
  Job checking_;
};

}  // namespace rinkside
