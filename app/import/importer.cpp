#include "app/import/importer.h"

#include <QScopeGuard>
#include <exception>
#include <map>

#include "app/files/limits.h"
#include "app/import/cells.h"
#include "app/import/column_values.h"
#include "app/import/fight_rows.h"
#include "app/import/game_columns.h"
#include "app/import/game_rows.h"
#include "app/import/head_to_head.h"
#include "app/import/leagues.h"
#include "app/import/overlap.h"
#include "app/import/reshaping/reshape.h"
#include "app/import/spellings.h"
#include "app/text/words.h"
#include "engine/data/selection.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

struct FixtureChanges {
  int added = 0;
  int removed = 0;
};

// Of the first `earlier` games against the rest. A fixture that has been played is not removed.
FixtureChanges fixtureChanges(const Rows<Game>& games, int earlier) {
  struct Growth {
    int rows = 0;
    int results = 0;
  };
  std::map<std::tuple<Day, int, int>, Growth> growth;
  for (int row = 0; row < sizeOf(games); ++row) {
    Growth& own = growth[{games[row].day, games[row].awayTeam, games[row].homeTeam}];
    const int sign = row < earlier ? -1 : 1;
    own.rows += sign;
    own.results += games[row].played() ? sign : 0;
  }
  FixtureChanges changes;
  for (const auto& [key, own] : growth) {
    changes.added += std::max(0, own.rows - std::max(0, own.results));
    changes.removed += std::max(0, std::min(0, own.results) - own.rows);
  }
  return changes;
}

// Since 2005, no NHL game has ended level.
void markShootouts(DataSet& data, bool usesNhlCodes) {
  const League* league = data.kind == DataKind::Games ? leagueOfTeams(data, usesNhlCodes) : nullptr;
  for (int row = 0; league != nullptr && row < data.rows(); ++row) {
    Game game = data.games()[row];
    if (!game.played() || game.awayGoals != game.homeGoals || data.seasons[game.season] < 2005 ||
        game.stage != Stage::Regular)
      continue;
    game.ending = Ending::Shootout;
    data.set(row, game);
  }
}

// A sheet of standings has columns headed Home and Away too, with numbers in them.
bool isSummary(const Sheet& sheet) {
  const auto isRecord = [&](int row) {
    return sheet.cell(row, Role::HomeTeam).find_first_not_of("0123456789-.") == std::string_view::npos;
  };
  return !sheet.has(Role::Date) && !sheet.has(Role::AwayPlayer) && sheet.has(Role::HomeTeam) &&
         std::ranges::all_of(sheet.rows(), isRecord);
}

class Importer {
 public:
  explicit Importer(const ImportOptions& options) : options_(options) {}

  void add(const NamedBytes& file) {
    const auto [tables, skipped] = readTables(file, options_.encoding);
    QStringList unread = skipped;
    std::exception_ptr firstQuestion;
    const size_t before = tableEnds_.size();
    for (const RawTable& table : tables) {
      try {
        add(table, tables.size() > 1);
      } catch (const LayoutQuestion& question) {
        // Beside the data, a workbook or archive may hold notes. A dated table that is nearly understood is
        // not notes.
        const bool nearly = question.guesses.size() >= 3;
        if ((question.guesses.contains(Role::Date) && question.guesses.size() >= 2) ||
            !question.marks.isEmpty())
          throw;
        if (!firstQuestion || nearly) firstQuestion = std::current_exception();
        unread << table.name();
      }
    }
    if (tableEnds_.size() == before) std::rethrow_exception(firstQuestion);
    if (!unread.isEmpty())
      result_.report.notes
          << Tr::tr("Not read, as no fights or games were recognised in them: %1.").arg(unread.join(u", "));
  }

  ImportAttempt seen;  // the layout of the table that was last tried

  Import finish() {
    DataSet& data = result_.data;
    QStringList& notes = result_.report.notes;
    mergeSpellings(data, result_.report);
    markShootouts(data, result_.report.usesNhlCodes);
    const Overlap overlap = removeOverlap(tableEnds_, data);
    if (const int shared = overlap.unchanged + overlap.newResults + overlap.corrected + overlap.overruled;
        shared > 0) {
      notes << Tr::tr(
                   "Rows that are in more than one file, counted once with the columns of all: %1. Rows of "
                   "later files that match none before: %2. Results that a later file corrects: %3.")
                   .arg(countText(shared), countText(overlap.unmatched), countText(overlap.corrected));
    }
    if (overlap.overruled > 0)
      result_.report.doubts << Tr::tr(
                                   "Scores on which the files disagree, taken from the one that says more of "
                                   "overtime and shoot-outs: %1.")
                                   .arg(countText(overlap.overruled));
    const auto undated = std::ranges::count(data.meetings, noDay, &Meeting::day);
    if (undated > 0 && tableEnds_.size() > 1)
      notes << Tr::tr("Rows with no date, which cannot be matched between files and all count: %1.")
                   .arg(countText(undated));
    if (overlap.rescheduled > 0) {
      notes << Tr::tr("Fixtures left out because a later file has moved them: %1.")
                   .arg(countText(overlap.rescheduled));
    }
    data = select(data, {});
    std::ranges::for_each(data.ownColumns(), readLoneMark);
    return std::move(result_);
  }

 private:
  DataSet read(Sheet& sheet, bool amongOthers, ImportReport& report) {
    const auto record = qScopeGuard([&] { seen.layout = sheet.question({}, {}); });
    if (amongOthers && isSummary(sheet))
      throw sheet.question(Tr::tr("%1 holds totals, not games.").arg(sheet.table().name()), {});
    sheet.reportSkippedRows(report);
    // Two people may well have the same result twice in a day.
    if (findOneOutcome(sheet)) return readOneOutcome(sheet, report);
    if (!options_.keepRepeats) sheet.dropRepeats(report);
    return holdsFights(sheet) ? readFights(sheet, report) : readGames(sheet, report);
  }

  // Each pass finds the rows that are bad in one way, such as their dates.
  DataSet readGoodRows(const RawTable& table, bool amongOthers, ImportReport& report) {
    constexpr int mostPasses = 20;
    std::map<int, LeftOut> bad;
    for (int pass = 1;; ++pass) {
      try {
        ImportReport own = report;
        Sheet sheet(table, options_, false, bad);
        DataSet data = read(sheet, amongOthers, own);
        for (const auto& [row, leftOut] : bad) own.leftOut.push_back(leftOut);
        report = std::move(own);
        return data;
      } catch (const BadRows& found) {
        bad.insert(found.rows.begin(), found.rows.end());
        // With most rows bad, the fault lies in the columns.
        if (!options_.skipBadRows || pass == mostPasses || 2 * sizeOf(bad) > table.rows()) throw;
      }
    }
  }

  void add(const RawTable& table, bool amongOthers) {
    ImportReport report;
    seen = {};
    constexpr int rowsShown = 12;
    for (int row = 0; row < std::min(table.rows(), rowsShown); ++row) {
      seen.rawRows.emplace_back();
      for (const std::string_view text : table.cells(row)) seen.rawRows.back() << toText(text).left(100);
    }
    const std::optional<RawTable> other = reshaped(table, options_, report);
    if (!other) seen.rawRows.clear();
    const DataSet data = readGoodRows(other ? *other : table, amongOthers, report);
    if (data.rows() == 0) throw InputError(Tr::tr("%1 has a header but no rows.").arg(table.name()));
    if (!tableEnds_.empty() && data.kind != result_.data.kind) {
      throw InputError(
          Tr::tr("%1 cannot be opened with the files before it: fights and games need a window each.")
              .arg(table.name()));
    }
    if (data.kind == DataKind::Games && !data.overtimeKnown && data.playedRows() > 0) {
      report.notes
          << Tr::tr(
                 "%1 marks no game as overtime, so regulation scores are unknown and final scores are used.")
                 .arg(table.name());
    }
    if (tableEnds_.empty()) result_.data = DataSet(data.kind);
    result_.data.append(data);
    if (result_.data.rows() > limits::rows) refuseRows(table.name());
    tableEnds_.push_back(result_.data.rows());
    result_.report.notes += report.notes;
    result_.report.doubts += report.doubts;
    result_.report.usesNhlCodes = result_.report.usesNhlCodes || report.usesNhlCodes;
    result_.report.leftOut.insert(result_.report.leftOut.end(), report.leftOut.begin(), report.leftOut.end());
  }

  const ImportOptions& options_;
  Import result_;
  std::vector<int> tableEnds_;
};

}  // namespace

Import importData(const std::vector<NamedBytes>& files, const ImportOptions& options) {
  Importer importer(options);
  for (const NamedBytes& file : files) importer.add(file);
  return importer.finish();
}

Import importFiles(const QStringList& paths, const ImportOptions& options) {
  Importer importer(options);
  for (const QString& path : paths) importer.add(readFile(path));
  return importer.finish();
}

ImportAttempt attemptImport(const QStringList& paths, const ImportOptions& options) {
  Importer importer(options);
  ImportAttempt& attempt = importer.seen;
  try {
    for (const QString& path : paths) importer.add(readFile(path));
    attempt.import = importer.finish();
    for (const LeftOut& row : attempt.import->report.leftOut) {
      if (row.reason == LeftOut::Bad) attempt.badRows.push_back(row);
    }
  } catch (const LayoutQuestion& question) {
    attempt.problem = question.message();
    attempt.layout = question;
  } catch (const BadRows& found) {
    attempt.problem = found.message();
    for (const auto& [row, leftOut] : found.rows) attempt.badRows.push_back(leftOut);
  } catch (const InputError& error) {
    attempt.problem = error.message();
  }
  return attempt;
}

QString describeChanges(const DataSet& before, const DataSet& after) {
  if (before == after) return Tr::tr("nothing has changed");
  DataSet both = before;
  both.append(after);
  ImportReport unused;
  mergeSpellings(both, unused);
  const FixtureChanges fixtures = fixtureChanges(both.games(), before.rows());
  const int corrected = removeOverlap(std::array{before.rows(), both.rows()}, both).corrected;
  const int known = after.allDated() ? both.playedRows() : std::max(before.playedRows(), after.playedRows());

  QStringList parts;
  if (const int added = known - before.playedRows(); added > 0) {
    parts << (added == 1 ? Tr::tr("1 new result") : Tr::tr("%1 new results").arg(countText(added)));
  }
  if (corrected > 0) parts << Tr::tr("%1 corrected").arg(countText(corrected));
  if (known > after.playedRows()) parts << Tr::tr("%1 removed").arg(countText(known - after.playedRows()));
  if (fixtures.added > 0) parts << Tr::tr("fixtures added: %1").arg(countText(fixtures.added));
  if (fixtures.removed > 0) parts << Tr::tr("fixtures removed: %1").arg(countText(fixtures.removed));
  QStringList columns;
  for (const DataColumn& column : both.ownColumns().subspan(before.ownColumns().size()))
    columns << toText(column.name);
  if (!columns.isEmpty()) parts << Tr::tr("new columns: %1").arg(columns.join(u", ").left(200));
  return parts.isEmpty() ? Tr::tr("no new results, but other details have changed") : parts.join(u", ");
}

}  // namespace rinkside
