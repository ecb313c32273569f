#pragma once

#include <QStringList>

#include "engine/model/description.h"

namespace rinkside {

// A model's description as a textbook would write it. All of it is rich text.
struct Equations {
  explicit Equations(const Description& description);

  QString sheet() const;  // all of them, under headings
  QString symbolTable() const;

  QStringList likelihood;
  QStringList predictors;
  QStringList evidence;  // what else is seen of a played game
  QStringList hierarchy;
  std::vector<std::pair<QString, QString>> symbols;  // each with its meaning
};

// Of the parameter that has this prior.
QString symbolOf(const Prior& prior, const Description& description);

}  // namespace rinkside
