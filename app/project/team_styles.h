#pragma once

#include <QString>
#include <map>
#include <vector>

#include "engine/league/league.h"

namespace rinkside {

struct TeamStyle {
  bool operator==(const TeamStyle&) const = default;

  QString shortName;
  QString code;
  QString colour{};  // as #rrggbb, or empty for none
};

using TeamStyles = std::map<std::string, TeamStyle>;  // by team

// For each team: the user's own, its club's, or else names made from its own that no other team has.
std::vector<TeamStyle> stylesOf(const std::vector<std::string>& teams, const League& league,
                                const TeamStyles& own);

}  // namespace rinkside
