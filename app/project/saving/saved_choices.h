#pragma once

#include <QJsonObject>

#include "app/project/project.h"

namespace rinkside {

QJsonObject choicesToJson(const Project& project);
Project choicesFromJson(const QJsonObject& json, Import import);  // throws InputError

QJsonObject toJson(const ModelSpec& spec, const FitSettings& settings);
std::pair<ModelSpec, FitSettings> modelFromJson(const QJsonValue& json, DataKind kind);

// Its keys stand among the project's other choices, and again in each kept chart and lesson step.
void addWhatIf(const WhatIf& whatIf, QJsonObject& json);
WhatIf whatIfIn(const QJsonValue& json);

Day dayIn(const QJsonValue& date);

QJsonObject toJson(const LayoutAnswers& answers);
LayoutAnswers answersFromJson(const QJsonObject& json);

}  // namespace rinkside
