#pragma once

#include <map>
#include <span>
#include <string_view>

#include "app/io/import/roles.h"

namespace rinkside {

// The columns that a row of headers names, by the synonyms in resources/columns.json.
std::map<Role, int> rolesNamedBy(std::span<const std::string_view> headers, bool aboutPeople);

}  // namespace rinkside
