#pragma once

#include <QString>

#include "engine/results/predictive_checks.h"

namespace rinkside {

QString checkTitle(PredictiveCheck::Statistic statistic);
QString checkValueText(PredictiveCheck::Statistic statistic, double value);

// Such as "One-sided fights: 21.9% observed, 12.4% simulated".
QString checkText(const PredictiveCheck& check);

}  // namespace rinkside
