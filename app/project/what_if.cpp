#include "app/project/what_if.h"

#include "app/files/table.h"
#include "app/text/words.h"
#include "engine/results/outlook.h"

namespace rinkside {

Supposition WhatIf::of(const DataSet& data) const {
  const auto teamNamed = [&](const std::string& name) {
    const auto found = std::ranges::find(data.teams, name);
    return found == data.teams.end() ? nobody : static_cast<int>(found - data.teams.begin());
  };
  Supposition supposed;
  for (const auto& [game, result] : pins) {
    if (const std::optional<int> row = rowOf(data, game)) supposed.pins[*row] = result;
  }
  for (const auto& [season, winner, loser, game] : seriesPins) {
    if (season == data.seasons.back())
      supposed.seriesPins.push_back({teamNamed(winner), teamNamed(loser), game});
  }
  for (const auto& [team, first, last, scored, conceded] : changes) {
    if (teamNamed(team) != nobody)
      supposed.adjustments.push_back({teamNamed(team), first, last, scored, conceded});
  }
  return supposed;
}

QString pinText(const GameKey& game, Result result) {
  const QString winner = toText(result > Tie ? game.homeTeam : game.awayTeam);
  const QString loser = toText(result > Tie ? game.awayTeam : game.homeTeam);
  const std::array words{Tr::tr("%1 beat %2"), Tr::tr("%1 beat %2 in overtime"),
                         Tr::tr("%1 beat %2 in a shoot-out"), Tr::tr("%1 tie with %2")};
  return words[std::min(result, mirrored(result))].arg(winner, loser);
}

QString pinText(const WhatIf::SeriesGame& pin) {
  return Tr::tr("%1 beat %2 in game %3").arg(toText(pin.winner), toText(pin.loser), countText(pin.game + 1));
}

QString changeText(const WhatIf::Change& change) {
  QStringList parts;
  if (change.scored != 0) parts << Tr::tr("%1 goals for").arg(formatted(change.scored, Format::Signed, 2));
  if (change.conceded != 0)
    parts << Tr::tr("%1 goals against").arg(formatted(change.conceded, Format::Signed, 2));
  return Tr::tr("%1 at %2 a game from %3 to %4")
      .arg(toText(change.team), parts.join(u", "), dayText(change.first), dayText(change.last));
}

}  // namespace rinkside
