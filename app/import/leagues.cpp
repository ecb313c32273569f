#include "app/import/leagues.h"

#include <set>

#include "app/files/files.h"
#include "app/files/json.h"
#include "app/files/limits.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr EnumNames<Criterion, 10> criterionNames{
    {"points", "points-share", "fewer-games", "wins", "regulation-wins", "regulation-overtime-wins",
     "head-to-head", "goal-difference", "goals-for", "head-to-head-even-hosts"}};
constexpr EnumNames<PlayoffFormat, 5> formatNames{
    {"none", "seeded", "division-winners-first", "wild-card", "by-division"}};

int within(const QJsonValue& value, int fallback, int least, int most) {
  return std::clamp(value.toInt(fallback), least, most);
}

Era eraFromJson(const QJsonValue& json, Era era) {
  era.firstSeason = json[u"from"].toInt();
  const QJsonValue points = json[u"points"];
  const auto pointsFor = [&](QStringView result, int before) {
    return within(points[result], before, 0, 10);
  };
  era.points = {pointsFor(u"win", era.points.win), pointsFor(u"overtimeWin", era.points.overtimeWin),
                pointsFor(u"overtimeLoss", era.points.overtimeLoss), pointsFor(u"tie", era.points.tie),
                pointsFor(u"loss", era.points.loss)};
  if (json[u"order"].isArray()) {
    era.order = listIn(json[u"order"],
                       [](const QJsonValue& name) { return criterionNames.valueOf(name.toString()); });
  }
  if (json[u"divisions"].isArray()) {
    era.divisions = listIn(json[u"divisions"], [](const QJsonValue& division) {
      return Division{stringIn(division[u"name"]), stringIn(division[u"conference"]),
                      listIn(division[u"members"], stringIn)};
    });
  }
  if (json[u"playoffs"].isString()) era.playoffs = formatNames.valueOf(json[u"playoffs"].toString());
  era.places = within(json[u"places"], era.places, 0, 64);
  era.seriesLength = within(json[u"seriesLength"], era.seriesLength, 1, 9) | 1;
  era.playInLength = within(json[u"playInLength"], era.playInLength, 0, 9);
  if (era.playInLength > 0) era.playInLength |= 1;
  if (json[u"roundLengths"].isArray())
    era.roundLengths =
        listIn(json[u"roundLengths"], [](const QJsonValue& games) { return within(games, 1, 1, 9) | 1; });
  if (json[u"zones"].isArray()) {
    era.zones = listIn(json[u"zones"], [](const QJsonValue& zone) {
      const int first = within(zone[u"from"], 1, 1, limits::teams);
      return Zone{stringIn(zone[u"name"]), first, within(zone[u"to"], first, first, limits::teams)};
    });
  }
  era.gamesPerTeam = within(json[u"gamesPerTeam"], era.gamesPerTeam, 0, limits::gamesPerTeam);
  era.leagueGames = within(json[u"leagueGames"], era.leagueGames, 0, 1000000);
  return era;
}

QJsonObject eraToJson(const Era& era) {
  const auto division = [](const Division& entry) {
    return QJsonObject{{"name", toText(entry.name)},
                       {"conference", toText(entry.conference)},
                       {"members", jsonArray(entry.members, toText)}};
  };
  return {{"from", era.firstSeason},
          {"points", QJsonObject{{"win", era.points.win},
                                 {"overtimeWin", era.points.overtimeWin},
                                 {"overtimeLoss", era.points.overtimeLoss},
                                 {"tie", era.points.tie},
                                 {"loss", era.points.loss}}},
          {"order", jsonArray(era.order, criterionNames)},
          {"divisions", jsonArray(era.divisions, division)},
          {"playoffs", formatNames(era.playoffs)},
          {"places", era.places},
          {"seriesLength", era.seriesLength},
          {"playInLength", era.playInLength},
          {"roundLengths", jsonArray(era.roundLengths, std::identity())},
          {"zones", jsonArray(era.zones,
                              [](const Zone& zone) {
                                return QJsonObject{
                                    {"name", toText(zone.name)}, {"from", zone.first}, {"to", zone.last}};
                              })},
          {"gamesPerTeam", era.gamesPerTeam},
          {"leagueGames", era.leagueGames}};
}

}  // namespace

League leagueFromJson(const QJsonObject& json) {
  League league{.id = stringIn(json[u"id"]), .name = stringIn(json[u"name"]), .eras = {}};
  for (const auto& era : json[u"eras"].toArray()) {
    league.eras.push_back(eraFromJson(era, league.eras.empty() ? Era() : league.eras.back()));
  }
  if (league.eras.empty()) throw InputError(Tr::tr("The league has no rules."));
  std::ranges::stable_sort(league.eras, {}, &Era::firstSeason);
  league.clubs = listIn(json[u"clubs"], [](const QJsonValue& club) {
    return Club{stringIn(club[u"name"]), stringIn(club[u"franchise"]), club[u"from"].toInt(),
                listIn(club[u"aliases"], stringIn)};
  });
  return league;
}

QJsonObject toJson(const League& league) {
  const auto club = [](const Club& entry) {
    return QJsonObject{{"name", toText(entry.name)},
                       {"franchise", toText(entry.franchise)},
                       {"from", entry.firstSeason},
                       {"aliases", jsonArray(entry.aliases, toText)}};
  };
  return {{"id", toText(league.id)},
          {"name", toText(league.name)},
          {"eras", jsonArray(league.eras, eraToJson)},
          {"clubs", jsonArray(league.clubs, club)}};
}

const std::vector<League>& builtInLeagues() {
  static const std::vector<League> leagues = [] {
    std::vector<League> all;
    for (const char* id : {"nhl", "2-1-0", "3-2-1-0", "3-1-0"}) {
      all.push_back(
          leagueFromJson(readJsonResource(QStringLiteral("leagues/%1.json").arg(QLatin1String(id)))));
    }
    return all;
  }();
  return leagues;
}

const League* builtInLeague(const std::string& id) {
  const auto found = std::ranges::find(builtInLeagues(), id, &League::id);
  return found == builtInLeagues().end() ? nullptr : &*found;
}

const League* leagueOfTeams(const DataSet& data, bool usesNhlCodes) {
  // All-star and exhibition games bring teams from outside a league.
  std::vector<bool> counts(data.teams.size(), data.kind == DataKind::Fights);
  for (const Game& game : data.games()) {
    if (game.stage != Stage::Preseason) counts[game.awayTeam] = counts[game.homeTeam] = true;
  }
  std::vector<std::string> teams;
  for (size_t team = 0; team < counts.size(); ++team) {
    if (counts[team]) teams.push_back(data.teams[team]);
  }
  for (const League& league : builtInLeagues()) {
    if (league.clubs.empty()) continue;
    const ClubIndex index(league);
    std::set<std::string> franchises;
    int known = 0;
    int inFull = 0;
    for (const std::string& team : teams) {
      const Club* club = index.find(team, 0);
      if (club == nullptr) continue;
      ++known;
      inFull += folded(club->name) == folded(team) ? 1 : 0;
      franchises.insert(club->franchise);
    }
    // Smaller leagues play in the same cities, so a few city names prove nothing.
    if (known >= 0.8 * sizeOf(teams) &&
        (franchises.size() >= 16 || 2 * inFull > known || (usesNhlCodes && known > 0)))
      return &league;
  }
  return nullptr;
}

League guessLeague(const DataSet& data, bool usesNhlCodes) {
  if (const League* known = leagueOfTeams(data, usesNhlCodes)) return *known;
  const bool draws = std::ranges::any_of(data.games(), [](const Game& game) {
    return game.ending == Ending::Regulation && game.awayGoals == game.homeGoals;
  });
  return *builtInLeague(data.overtimeKnown ? "3-2-1-0" : draws ? "3-1-0" : "2-1-0");
}

Competition competitionFor(const League& league, const DataSet& data) {
  Competition competition{league};
  const ClubIndex index(league);
  for (const std::string& team : data.teams) {
    const Club* club = index.find(team, 0);
    competition.franchises.push_back(club == nullptr ? std::string() : club->franchise);
  }
  return competition;
}

const Club* ClubIndex::inSeason(const std::string& name, int season) const {
  const Club* best = find(name, season);
  if (best == nullptr || season == 0) return best;
  for (const Club& club : league_.clubs) {
    if (club.franchise == best->franchise && club.firstSeason <= season &&
        (club.firstSeason > best->firstSeason || best->firstSeason > season))
      best = &club;
  }
  return best;
}

ClubIndex::ClubIndex(const League& league) : league_(league) {
  for (const Club& club : league.clubs) {
    clubs_.emplace(folded(club.name), &club);
    for (const std::string& alias : club.aliases) clubs_.emplace(folded(alias), &club);
  }
}

const Club* ClubIndex::find(const std::string& name, int season) const {
  const Club* best = nullptr;
  const auto [first, last] = clubs_.equal_range(folded(name));
  for (auto entry = first; entry != last; ++entry) {
    if (best == nullptr || season == 0 || entry->second->firstSeason <= season) best = entry->second;
  }
  return best;
}

}  // namespace rinkside
