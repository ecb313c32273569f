#pragma once

#include "app/import/sheet.h"

namespace rinkside {

struct PlayerEntry {
  std::string name;
  PersonFacts facts;

  bool operator==(const PlayerEntry&) const = default;
};

// Names and birth dates, with heights and weights if it has them. Throws InputError.
std::vector<PlayerEntry> readPlayers(const NamedBytes& file, const LayoutAnswers& answers);

struct PlayerMatches {
  std::vector<PersonFacts> facts;  // by person
  QStringList unmatched;
  // A name that the file lacks, and a like one that it has. Where neither could be anybody else, they match.
  std::vector<std::pair<std::string, std::string>> suggested;
  QStringList ambiguous;  // the file has two different people of this name, so neither is used
};

PlayerMatches matchPlayers(const std::vector<PlayerEntry>& entries, const std::vector<std::string>& people);

}  // namespace rinkside
