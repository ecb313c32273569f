#pragma once

#include <QJsonObject>

#include "app/io/project.h"

namespace rinkside {

QJsonObject fitToJson(const ScoredFit& scored);
QByteArray drawsToBytes(const Draws& draws);

// Nothing if the fit is damaged, or its columns are not those of today's model.
std::optional<ScoredFit> restoreFit(const QJsonObject& json, const QByteArray& draws,
                                    const DataPointer& data);

}  // namespace rinkside
