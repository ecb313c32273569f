#pragma once

#include <QString>

#include "engine/inference/fit.h"
#include "engine/league/league.h"
#include "engine/model/column_terms.h"
#include "engine/model/components.h"

// The engine's ids and codes, in words.
namespace rinkside {

struct Wording {
  QString title;
  QString tip{};
};

Wording componentWording(DataKind kind, const std::string& id);
Wording presetWording(const std::string& id);
QString parameterTitle(const std::string& name);
QString parameterTitle(const Parameter& parameter);
// Its symbol as the title, in rich text, and what it means as the tip.
Wording unknownWording(const std::string& name, const Description& description);
QString covariateSymbol(const std::string& name);
QString shapeText(const Prior& prior);
// Its shape, centre and scale, in the manual's units.
QString priorText(const Prior& prior);
QString obstacleText(Obstacle obstacle);
// Why a column cannot be a term, in full; empty if it can.
QString termProblem(const std::string& id, const ModelSpec& spec, const DataSet& data);
// How a column is read, when it is known, and what stands in for its missing values.
QStringList termNotes(const ColumnTerm& term, const TermValues& values);
QString criterionText(Criterion criterion);
QString leagueTitle(const League& league);

// The nearest preset, and what has been added to it or taken away.
QString modelName(const ModelSpec& spec, const DataSet& data);
inline QString modelName(const Model& model) {
  return modelName(model.spec, *model.data);
}

}  // namespace rinkside
