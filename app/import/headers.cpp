#include "app/import/headers.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <set>
#include <unordered_map>

#include "app/files/files.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

std::vector<std::string> keysIn(const QJsonValue& list) {
  std::vector<std::string> keys;
  for (const auto& word : list.toArray()) keys.push_back(folded(word.toString().toStdString()));
  return keys;
}

struct Synonyms {
  struct Meaning {
    Role role;
    int rank;
  };

  Synonyms() {
    const QJsonObject file = readJsonResource(QStringLiteral("columns.json"));
    for (const RoleInfo& info : allRoles()) {
      const QString id = QString::fromLatin1(info.id);
      int rank = 0;
      for (const std::string& thing : keysIn(file[u"sided"][id.section(u'_', 1)])) {
        for (const std::string& side : keysIn(file[u"sides"][id.section(u'_', 0, 0)])) {
          for (const std::string& key : {side + thing, thing + side})
            meanings.insert({key, {info.role, rank}});
        }
        ++rank;
      }
      for (const std::string& key : keysIn(file[u"plain"][id])) meanings.insert({key, {info.role, rank++}});
    }
    for (const std::string& key : keysIn(file[u"unsidedGoals"])) unsidedGoals.insert(key);
  }

  std::unordered_multimap<std::string, Meaning> meanings;
  std::set<std::string> unsidedGoals;
};

// Two columns both called G, or G and G.1, belong to the teams in the same order.
void pairUnsidedGoals(const Synonyms& synonyms, std::span<const std::string> keys,
                      std::map<Role, int>& roles) {
  if (!roles.contains(Role::AwayTeam) || !roles.contains(Role::HomeTeam)) return;
  if (roles.contains(Role::AwayGoals) || roles.contains(Role::HomeGoals)) return;
  std::map<std::string, std::vector<int>> columnsByStem;
  for (int column = 0; column < sizeOf(keys); ++column) {
    const std::string stem = keys[column].substr(0, keys[column].find_last_not_of("0123456789") + 1);
    if (synonyms.unsidedGoals.contains(stem)) columnsByStem[stem].push_back(column);
  }
  for (const auto& [stem, columns] : columnsByStem) {
    if (columns.size() != 2) continue;
    const bool awayFirst = roles[Role::AwayTeam] < roles[Role::HomeTeam];
    roles[Role::AwayGoals] = columns[awayFirst ? 0 : 1];
    roles[Role::HomeGoals] = columns[awayFirst ? 1 : 0];
    return;
  }
}

}  // namespace

int perTeamColumn(std::span<const std::string_view> headers, QStringView entry) {
  static const QJsonObject file = readJsonResource(QStringLiteral("columns.json"));
  std::vector<std::string> keys;
  for (const std::string_view header : headers) keys.push_back(folded(header.substr(0, 100)));
  for (const std::string& key : keysIn(file[u"perTeam"][entry])) {
    if (const auto found = std::ranges::find(keys, key); found != keys.end())
      return static_cast<int>(found - keys.begin());
  }
  return -1;
}

std::optional<QString> stemOf(const QString& header, Outcome side) {
  static const auto patterns = [] {
    const QJsonValue all = readJsonResource(QStringLiteral("columns.json"))[u"sides"];
    const auto patternOf = [&](QStringView key) {
      QStringList words = all[key].toVariant().toStringList();
      std::ranges::stable_sort(words, std::greater(), &QString::size);
      return QRegularExpression(
          QStringLiteral(R"(^(%1)[\W_]*|[\W_]*(%1)\W*$|[\W_](%1)(?=[\W_]))").arg(words.join(u'|')),
          QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    };
    return std::array{patternOf(u"away"), patternOf(u"home")};
  }();
  const QRegularExpressionMatch match = patterns[side == Home ? 1 : 0].match(header);
  const QString stem = QString(header).remove(match.capturedStart(), match.capturedLength());
  return match.hasMatch() && !stem.isEmpty() ? std::optional(stem) : std::nullopt;
}

std::optional<DataColumn::Known> knownByName(const QString& header) {
  static const QJsonObject file = readJsonResource(QStringLiteral("columns.json"));
  static const QRegularExpression betweenWords(QStringLiteral(R"([\W_]+|(?<=[a-z]{2})(?=[A-Z]))"),
                                               QRegularExpression::UseUnicodePropertiesOption);
  const QStringList words = header.split(betweenWords);
  const auto hasWordOf = [&](QStringView list) {
    return std::ranges::any_of(
        words, [&](const QString& word) { return file[list].toArray().contains(word.toLower()); });
  };
  if (hasWordOf(u"knownBefore")) return DataColumn::Before;
  return hasWordOf(u"knownAfter") ? std::optional(DataColumn::After) : std::nullopt;
}

std::vector<int> chanceCandidates(const DataSet& data) {
  std::vector<int> candidates;
  for (int index = sizeOf(data.standardColumns());
       data.kind == DataKind::Games && index < sizeOf(data.columns); ++index) {
    const DataColumn& column = data.columns[index];
    if (column.sided && column.type == DataColumn::Number && column.known == DataColumn::After)
      candidates.push_back(index);
  }
  return candidates;
}

int likelyChanceColumn(const DataSet& data) {
  const std::vector<int> candidates = chanceCandidates(data);
  if (candidates.empty()) return noChances;
  static const std::vector<std::string> names =
      keysIn(readJsonResource(QStringLiteral("columns.json"))[u"chances"]);
  int best = noChances;
  double toBeat = 0;
  for (const std::string& name : names) {
    for (const int index : candidates) {
      if (folded(data.columns[index].name) != name) continue;
      const auto games = static_cast<double>(
          std::ranges::count_if(data.columns[index].values[0], [](double value) { return value > 0; }));
      if (games > toBeat) std::tie(best, toBeat) = std::pair(index, 1.1 * games);
    }
  }
  return best;
}

std::map<Role, int> rolesNamedBy(std::span<const std::string_view> headers, bool aboutPeople) {
  static const Synonyms synonyms;
  std::vector<std::string> keys;
  std::map<Role, int> roles;
  std::map<Role, int> ranks;
  for (int column = 0; column < sizeOf(headers); ++column) {
    std::string_view name = headers[column].substr(0, 100);
    keys.push_back(folded(name));
    // A nested header, such as teams.away.score, may lose outer parts, as long as they name no side.
    for (int lost = 0;; lost += 100) {
      const auto [first, last] = synonyms.meanings.equal_range(lost == 0 ? keys.back() : folded(name));
      for (auto entry = first; entry != last; ++entry) {
        const auto [role, rank] = entry->second;
        if (describesPeople(role) != aboutPeople || (ranks.contains(role) && ranks[role] <= lost + rank))
          continue;
        roles[role] = column;
        ranks[role] = lost + rank;
      }
      const size_t dot = name.find('.');
      const std::string outer = dot == std::string_view::npos ? std::string() : folded(name.substr(0, dot));
      if (outer.size() < 3 || outer.starts_with("away") || outer.starts_with("home") ||
          outer.starts_with("visit"))
        break;
      name.remove_prefix(dot + 1);
    }
  }
  pairUnsidedGoals(synonyms, keys, roles);
  return roles;
}

}  // namespace rinkside
