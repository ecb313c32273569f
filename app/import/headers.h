#pragma once

#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "app/import/roles.h"
#include "engine/data/data_column.h"
#include "engine/data/data_set.h"

namespace rinkside {

// The columns that a row of headers names, by the synonyms in resources/columns.json.
std::map<Role, int> rolesNamedBy(std::span<const std::string_view> headers, bool aboutPeople);

// The best of the headers for one of the file's `perTeam` entries, or −1.
int perTeamColumn(std::span<const std::string_view> headers, QStringView entry);

// A header less its word for a side: "SOG" for "Home SOG". Nothing if it has none.
std::optional<QString> stemOf(const QString& header, Outcome side);
// The table's own pairs of numbers that are known only after a game, any of which could measure chances.
std::vector<int> chanceCandidates(const DataSet& data);
// Of those whose names say that they do, the best that nearly as many games have as any; or noChances.
int likelyChanceColumn(const DataSet& data);

// Whether a header's words say that the column is known only after the meeting, or before it.
std::optional<DataColumn::Known> knownByName(const QString& header);

}  // namespace rinkside
