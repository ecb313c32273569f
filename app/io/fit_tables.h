#pragma once

#include "app/io/project.h"
#include "app/io/table.h"

namespace rinkside {

Table dataTable(const DataPointer& data);
Table summaryTable(const FitPointer& fit);  // of a finished fit
Table predictionTable(const Posterior& posterior);

// DIRECTORY/chain-N.csv in CmdStan's layout, and columns.txt to say which index is whose. Throws InputError.
void writeDraws(const Fit& fit, const QString& directory);

}  // namespace rinkside
