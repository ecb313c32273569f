// Writes a table of teams' rows as one of games: what both sides share once, and the rest as away and home.

#include <QFileInfo>
#include <QRegularExpression>
#include <set>

#include "app/import/cells.h"
#include "app/import/reshaping/reshape.h"
#include "app/import/reshaping/team_rows.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr int absent = TeamRows::absent;
using Pair = TeamRows::Pair;

struct Output {
  std::string name;
  int own = absent;      // the column that has a side's value in its own row
  int against = absent;  // and the one that has it in its opponent's
  bool shared = false;
};

// Such as shotsFor and shotsAgainst, xGF and xGA, or team_pim and opponent_pim.
std::optional<Output> forAndAgainst(const TeamRows& rows, int column) {
  static const std::array<std::pair<QRegularExpression, const char*>, 4> patterns{
      {{QRegularExpression("[ _]for\\b|For(?![a-z])"), "against"},
       {QRegularExpression("(?<=\\w)[Ff]$"), "a"},
       {QRegularExpression("^[Tt]eam[ _]?"), "opponent"},
       {QRegularExpression("^[Tt]eam[ _]?"), "opp"}}};
  const QString header = toText(rows.headers[column]);
  for (const auto& [own, theirs] : patterns) {
    if (!header.contains(own)) continue;
    const std::string wanted = folded(QString(header).replace(own, QLatin1String(theirs)).toStdString());
    const auto found = std::ranges::find(rows.headers, wanted, folded);
    if (found != rows.headers.end())
      return Output{QString(header).remove(own).toStdString(), column,
                    static_cast<int>(found - rows.headers.begin())};
  }
  return std::nullopt;
}

bool describesTheGame(const TeamRows& rows, std::span<const Pair> pairs, int column) {
  bool compared = false;
  for (const auto& [both, neutral] : pairs) {
    if (both[0] == absent || both[1] == absent) continue;
    if (rows.table.cell(both[0], column) != rows.table.cell(both[1], column)) return false;
    compared = true;
  }
  const bool hasRole =
      std::ranges::any_of(rows.roles, [&](const auto& role) { return role.second == column; });
  const std::vector<std::string_view> cells = sampleOf(rows.table, rows.headerRow, column);
  return compared || hasRole ||
         std::ranges::none_of(cells, [](std::string_view text) { return decimalIn(text).has_value(); });
}

std::vector<Output> outputsOf(const TeamRows& rows, std::span<const Pair> pairs) {
  std::vector<Output> outputs{{"team name", rows.team, rows.opponent},
                              {"goals", rows.goals, rows.goalsAgainst}};
  std::set<int> used{rows.team, rows.opponent, rows.goals, rows.goalsAgainst, rows.side, rows.situation};
  for (int column = 0; column < sizeOf(rows.headers); ++column) {
    const std::optional<Output> pair = used.contains(column) ? std::nullopt : forAndAgainst(rows, column);
    if (!pair) continue;
    used.insert({pair->own, pair->against});
    outputs.push_back(*pair);
  }
  const std::vector<std::string_view> teams = sampleOf(rows.table, rows.headerRow, rows.team);
  for (int column = 0; column < sizeOf(rows.headers); ++column) {
    if (used.contains(column) || sampleOf(rows.table, rows.headerRow, column) == teams) continue;
    const bool decides = std::ranges::any_of(
        std::array{Role::Length, Role::Overtime, Role::Shootout},
        [&](Role role) { return rows.roles.contains(role) && rows.roles.at(role) == column; });
    const bool shared = decides || describesTheGame(rows, pairs, column);
    // One side's "W" or "Result" says who won, and may say how.
    const std::string name = column == rows.won ? "result for one side" : std::string(rows.headers[column]);
    if (column != rows.title && (shared || column == rows.won || !name.empty()))
      outputs.push_back({name, column, absent, shared || column == rows.won});
  }
  return outputs;
}

// "home", "away" or nothing, by a side's own word on whether it won.
std::string_view winnerOf(const TeamRows& rows, const Pair& pair) {
  for (const int side : {0, 1}) {
    const std::string word =
        pair.rows[side] == absent ? std::string() : folded(rows.table.cell(pair.rows[side], rows.won));
    const bool won =
        word == "true" || word == "1" || word == "yes" || word.starts_with('w') || word.ends_with('w');
    const bool lost = word.starts_with('l') || word.ends_with('l');
    if (won || lost) return (side == 1) == won ? "home" : "away";
  }
  return {};
}

}  // namespace

std::optional<RawTable> withRowsPaired(const RawTable& table, int headerRow, const ImportOptions& options,
                                       ImportReport& report) {
  const bool insist = options.shape == RowShape::OneForEachTeam;
  const TeamRows rows(table, headerRow);
  if (!rows.looksLikeOne() && !(insist && rows.team != absent && rows.goals != absent)) {
    if (!insist) return std::nullopt;
    throw ImportQuestion(
        Tr::tr("%1 cannot be read as a row for each team: it needs columns headed Team and Goals.")
            .arg(table.name()));
  }
  const std::vector<Pair> pairs = rows.pairs(options.skipBadRows, report);
  const std::vector<Output> outputs = outputsOf(rows, pairs);
  const std::string unnamedTeam =
      QFileInfo(table.title.isEmpty() ? table.name() : table.title).baseName().toStdString();

  RawTable result = table.emptyCopy();
  for (const Output& output : outputs) {
    for (const char* side : output.shared ? std::vector{""} : std::vector{"away ", "home "})
      result.addCell(side + output.name);
  }
  const bool anyNeutral = std::ranges::any_of(pairs, &Pair::neutral);
  if (anyNeutral) result.addCell("neutral");
  if (rows.won != absent) result.addCell("winner");
  if (rows.title != absent) result.addCell("game date");
  result.endRow(table.line(headerRow));

  int halves = 0;
  for (const Pair& pair : pairs) {
    const int any = std::max(pair.rows[0], pair.rows[1]);
    halves += std::ranges::contains(pair.rows, absent) ? 1 : 0;
    for (const Output& output : outputs) {
      for (int side = 0; side < (output.shared ? 1 : 2); ++side) {
        const bool ownRow = output.shared || pair.rows[side] != absent;
        const std::string_view text = table.cell(output.shared || !ownRow ? any : pair.rows[side],
                                                 ownRow ? output.own : output.against);
        result.addCell(&output == outputs.data() && ownRow && rows.team == absent ? unnamedTeam : text);
      }
    }
    if (anyNeutral) result.addCell(pair.neutral ? "yes" : "no");
    if (rows.won != absent) result.addCell(winnerOf(rows, pair));
    if (rows.title != absent)
      result.addCell(table.cell(any, rows.title).substr(0, table.cell(any, rows.title).find(" - ")));
    result.endRow(table.line(any));
  }
  // A few unpaired rows among pairs may be games that count twice, under a misspelled name or date.
  (halves > 0 && 2 * halves < sizeOf(pairs) ? report.doubts : report.notes)
      << Tr::tr("%1 has a row for each team and game. Games: %2, of which %3 have only one team's row.")
             .arg(table.name(), countText(sizeOf(pairs)), countText(halves));
  if (rows.team == absent)
    report.doubts << Tr::tr("%1 lists one team's games without naming it, so it is called “%2”.")
                         .arg(table.name(), toText(unnamedTeam));
  return result;
}

}  // namespace rinkside
