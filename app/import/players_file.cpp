#include "app/import/players_file.h"

#include <QRegularExpression>
#include <map>
#include <set>

#include "app/import/cells.h"
#include "app/import/spellings.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr double centimetresPerInch = 2.54;
constexpr double kilogramsPerPound = 0.45359237;

std::optional<double> leadingNumber(std::string_view text) {
  const std::optional<double> whole = decimalIn(text);
  return whole ? whole : decimalIn(text.substr(0, text.find_first_not_of("0123456789.,")));
}

// 6' 3", 6-3, 75 (inches), 191 (cm) or 1.91 or 1 m 91.
std::optional<double> centimetresIn(std::string_view text) {
  static const QRegularExpression feet(QStringLiteral(R"(^([4-7])\s*(?:['’′-]|ft)\s*(\d{1,2})?)"));
  if (const auto match = feet.match(toText(text)); match.hasMatch()) {
    return centimetresPerInch * (12 * match.capturedView(1).toInt() + match.capturedView(2).toInt());
  }
  const double value =
      leadingNumber(
          toText(text).replace(QRegularExpression("^([12]) ?m ?(\\d\\d)$"), "\\1.\\2").toStdString())
          .value_or(0);
  for (const double unit : {1.0, centimetresPerInch, 100.0}) {
    if (value * unit >= 130 && value * unit <= 230) return value * unit;
  }
  return std::nullopt;
}

// Hockey players' weights in pounds and in kilograms do not overlap.
std::optional<double> kilogramsIn(std::string_view text) {
  const double value = leadingNumber(text).value_or(0);
  if (value < 40 || value > 400) return std::nullopt;
  return value > 128 ? value * kilogramsPerPound : value;
}

}  // namespace

std::vector<PlayerEntry> readPlayers(const NamedBytes& file, const LayoutAnswers& answers) {
  const RawTables tables = readTables(file);
  const ImportOptions options{answers};
  const Sheet sheet(tables.tables.front(), options, true);
  const bool inParts = sheet.has(Role::FirstName) && sheet.has(Role::LastName);
  if (!inParts) sheet.require({Role::Name, Role::BirthDate});
  sheet.require({Role::BirthDate});

  const std::vector<Day> births = sheet.days(Role::BirthDate);
  std::vector<PlayerEntry> entries;
  for (int index = 0; index < sizeOf(births); ++index) {
    const int row = sheet.rows()[index];
    const auto measure = [&](Role role, auto read, const QString& problem) -> std::optional<double> {
      const std::string_view text = sheet.cell(row, role);
      if (isMissing(text) || decimalIn(text) == 0.0) return std::nullopt;
      if (!read(text)) sheet.fail(row, role, problem);
      return read(text);
    };
    std::string name(sheet.cell(row, inParts ? Role::FirstName : Role::Name));
    if (inParts) name.append(1, ' ').append(sheet.cell(row, Role::LastName));
    entries.push_back(
        {name,
         {births[index], measure(Role::Height, centimetresIn, Tr::tr("is not a player's height")),
          measure(Role::Weight, kilogramsIn, Tr::tr("is not a player's weight"))}});
  }
  if (std::ranges::all_of(entries, [](const PlayerEntry& entry) { return folded(entry.name).empty(); }))
    throw InputError(Tr::tr("%1 names no players.").arg(file.name));
  return entries;
}

PlayerMatches matchPlayers(const std::vector<PlayerEntry>& entries, const std::vector<std::string>& people) {
  std::unordered_map<std::string, std::optional<PersonFacts>> byName;
  for (const auto& [name, facts] : entries) {
    const auto [entry, isNew] = byName.try_emplace(nameKey(name), facts);
    // The same birth date twice is one person listed twice.
    if (!isNew && entry->second && (entry->second->born != facts.born || facts.born == noDay))
      entry->second.reset();
  }
  PlayerMatches matches;
  for (const std::string& person : people) {
    const auto found = byName.find(nameKey(person));
    const bool listed = found != byName.end();
    matches.facts.push_back(listed ? found->second.value_or(PersonFacts()) : PersonFacts());
    if (!listed || !found->second) (listed ? matches.ambiguous : matches.unmatched) << toText(person);
  }
  std::vector<std::string> names;
  for (const QString& name : matches.unmatched) names.push_back(name.toStdString());
  const int unmatched = sizeOf(names);
  for (const PlayerEntry& entry : entries) names.push_back(entry.name);
  for (const auto& [first, second] : likeNames(names)) {
    if (first < unmatched && second >= unmatched) matches.suggested.emplace_back(names[first], names[second]);
  }

  // Pat is taken to be the file's Patrick if neither could be anybody else.
  std::map<std::string, int> uses;
  for (const auto& [own, listed] : std::set(matches.suggested.begin(), matches.suggested.end())) {
    ++uses[nameKey(own)];
    ++uses[nameKey(listed)];
  }
  for (const std::string& person : people) ++uses[nameKey(person)];
  for (const auto& [own, listed] : matches.suggested) {
    const std::optional<PersonFacts>& facts = byName.at(nameKey(listed));
    if (!facts || uses[nameKey(own)] > 2 || uses[nameKey(listed)] > 1) continue;
    matches.facts[std::ranges::find(people, own) - people.begin()] = *facts;
    matches.unmatched.removeAll(toText(own));
  }
  return matches;
}

}  // namespace rinkside
