#pragma once

#include <QJsonObject>

#include "app/project/project.h"

// What a project holds for showing to others: teams' names and colours, kept charts, and lessons.
namespace rinkside {

void addMaterial(const Project& project, QJsonObject& json);
void readMaterial(const QJsonObject& json, Project& project);  // throws InputError

}  // namespace rinkside
