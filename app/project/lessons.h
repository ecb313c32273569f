#pragma once

#include "app/project/project.h"

namespace rinkside {

// The model, the rows and the what-if that the step needs.
void apply(const LessonStep& step, Project& project);
// The project as it is now, with one of its views.
LessonStep stepOf(const Project& project, const QString& view, const QVariantMap& options);

// With numbers from the fit in place of {names}; "…" until the fit has finished.
QString withFigures(QString text, const FitPointer& fit);

// From resources/lessons, in the program's language. Those that suit the project's kind of data use its rows
// and its seed.
std::vector<Lesson> builtInLessons(const Project& project);

}  // namespace rinkside
