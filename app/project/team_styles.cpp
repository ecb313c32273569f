#include "app/project/team_styles.h"

#include <QSet>

#include "app/files/files.h"
#include "app/files/json.h"
#include "app/import/leagues.h"

namespace rinkside {

std::vector<TeamStyle> stylesOf(const std::vector<std::string>& teams, const League& league,
                                const TeamStyles& own) {
  static const QJsonObject ofClubs = readJsonResource(QStringLiteral("teams.json"));
  const ClubIndex clubs(league);
  QHash<QString, int> lastWords;
  for (const std::string& team : teams) ++lastWords[toText(team).section(u' ', -1)];

  std::vector<TeamStyle> styles;
  QSet<QString> codes;
  for (const std::string& team : teams) {
    const Club* club = clubs.find(team, 0);
    const QJsonValue known = club == nullptr ? QJsonValue() : ofClubs[toText(club->name)];
    const QString name = toText(team);
    if (const auto chosen = own.find(team); chosen != own.end()) {
      styles.push_back(chosen->second);
    } else if (known.isArray()) {
      styles.push_back({std::min(known[0].toString(), name,
                                 [](const QString& a, const QString& b) { return a.size() < b.size(); }),
                        known[1].toString(), known[2].toString()});
    } else {
      // A last word such as "FC" or "2" names nobody.
      const QString last = name.section(u' ', -1);
      const QString stem = toText(folded(team)).left(3).toUpper();
      QString code = stem.isEmpty() ? name : stem;
      for (int copy = 2; codes.contains(code); ++copy) code = stem + QString::number(copy);
      styles.push_back({lastWords[last] == 1 && last.size() > 3 ? last : name, code});
    }
    codes << styles.back().code;
  }
  return styles;
}

}  // namespace rinkside
