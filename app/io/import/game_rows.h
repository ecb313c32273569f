#pragma once

#include "app/io/import/sheet.h"

namespace rinkside {

DataSet readGames(Sheet& sheet, ImportReport& report);

}  // namespace rinkside
