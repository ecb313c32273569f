#pragma once

#include <QJsonObject>

#include "app/project/project.h"

namespace rinkside {

QJsonObject fitToJson(const ScoredFit& scored);
QByteArray drawsToBytes(const Fit& fit);

// Nothing if the fit is damaged, or is not one of today's model on these rows. `format` is its project's.
std::optional<ScoredFit> restoreFit(const QJsonObject& json, const QByteArray& draws, const DataPointer& data,
                                    int format);

}  // namespace rinkside
