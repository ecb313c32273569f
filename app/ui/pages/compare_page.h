#pragma once

#include "app/ui/pages/chart_page.h"

namespace rinkside {

// Fitted models are scored while this page is showing.
class ComparePage : public ChartPage {
  Q_OBJECT

 public:
  ComparePage(Document& shown, std::shared_ptr<Memo> memo);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
};

}  // namespace rinkside
