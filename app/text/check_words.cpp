#include "app/text/check_words.h"

#include "app/text/words.h"

namespace rinkside {

QString checkTitle(PredictiveCheck::Statistic statistic) {
  return std::array{Tr::tr("One-sided fights"),       Tr::tr("Votes for the visitor"),
                    Tr::tr("Votes for a draw"),       Tr::tr("Votes for the home player"),
                    Tr::tr("Level after regulation"), Tr::tr("Won by one goal"),
                    Tr::tr("Won by two goals"),       Tr::tr("Won by three goals"),
                    Tr::tr("Won by four or more"),    Tr::tr("Home wins"),
                    Tr::tr("Calibration slope")}[statistic];
}

QString checkValueText(PredictiveCheck::Statistic statistic, double value) {
  return statistic == PredictiveCheck::Calibration ? numberText(value, 2) : percentText(value, 1);
}

QString checkText(const PredictiveCheck& check) {
  return Tr::tr("%1: %2 observed, %3 simulated")
      .arg(checkTitle(check.statistic), checkValueText(check.statistic, check.observed),
           checkValueText(check.statistic, check.simulated));
}

}  // namespace rinkside
