#pragma once

#include <QVariantMap>
#include <optional>

#include "app/project/what_if.h"
#include "engine/data/selection.h"
#include "engine/inference/fit.h"

namespace rinkside {

// A model, a chart of it, and what to say.
struct LessonStep {
  bool operator==(const LessonStep&) const = default;

  QString text;
  QString view;
  QVariantMap options{};
  ModelSpec spec{};
  FitSettings settings{};
  std::optional<ModelSpec> held{};
  Selection selection{};  // its seasons and its date
  WhatIf whatIf{};
  QString question{};  // to be answered before the chart is shown
  QString answer{};

  // Only the built-in lessons have these.
  std::vector<ModelSpec> compared{};  // to fit in the background

  QString pace{};  // "slow" or "paused" samples afresh at that pace
};

struct Lesson {
  bool operator==(const Lesson&) const = default;

  QString title;
  std::vector<LessonStep> steps{};
  std::optional<DataKind> kind{};
  bool needsTruth = false;
};

}  // namespace rinkside
