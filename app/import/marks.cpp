#include "app/import/marks.h"

#include <QRegularExpression>

#include "app/import/game_columns.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr size_t mostMarks = 12;  // more kinds than this are free text

// What follows a score, or all of any other text.
QString markIn(std::string_view text) {
  static const QRegularExpression score(QStringLiteral(R"(^\d{1,2}\s*[-–—−:]\s*\d{1,2}\s*)"));
  return toText(text).remove(score).toLower();
}

// "Postponed until May" or "Game rescheduled", but not "Rescheduled from May" or "Make-up for a postponed
// game".
bool remarksOnPostponement(std::string_view text) {
  const QStringList words = toText(text).toLower().split(u' ', Qt::SkipEmptyParts);
  const qsizetype first = words.value(0) == u"game" ? 1 : 0;
  return statusIn(words.value(first).toStdString()).postponed && words.value(first + 1) != u"from";
}

// Numbers and times of day say nothing of how a game ended.
bool couldBeMark(std::string_view text) {
  return !decimalIn(text) && !hasClockTime(text);
}

}  // namespace

Marks::Marks(Sheet& sheet)
    : sheet_(sheet),
      statusColumns_(findStatusColumns(sheet)),
      status_([this](std::string_view text) { return readStatus(text); }),
      stage_([this](std::string_view text) { return readStage(text); }),
      meaning_([this](std::string_view text) { return meaningOf(text); }) {
  findOtherColumns();
  if (statusColumns_.empty() && !sheet.has(Role::Overtime) && !sheet.wasAnswered(Role::Status))
    findSparseMarks();
  const auto stageAt = [&](int row) { return stage_(sheet_.cell(row, Role::Stage)); };
  namesRegular_ = sheet.has(Role::Stage) && std::ranges::contains(sheet.rows(), Stage::Regular, stageAt);
  // Under a header such as Type, "Final" is a round only beside games that are called regular.
  namesStages_ = namesRegular_ || answeredColumns_.contains(sheet.column(Role::Stage)) ||
                 (!std::ranges::contains(statusColumns_, sheet.column(Role::Stage)) &&
                  !std::ranges::all_of(sheet.rows(), [&](int row) {
                    return status_(sheet.cell(row, Role::Stage)).understood;
                  }));
  if (sheet.has(Role::Length)) {
    const auto minutesAt = [&](int row) { return minutesIn(sheet_.cell(row, Role::Length)).value_or(0); };
    const auto whole =
        std::ranges::count_if(sheet.rows(), [](double minutes) { return minutes > 59; }, minutesAt);
    const auto timed =
        std::ranges::count_if(sheet.rows(), [](double minutes) { return minutes > 0; }, minutesAt);
    timesWholeGames_ = 100 * whole >= 99 * timed;
  }
  if (!sheet.has(Role::Status) && !statusColumns_.empty() && sheet.isFree(statusColumns_.front()))
    sheet.assign(Role::Status, statusColumns_.front());
}

std::optional<Meaning> Marks::meaningOf(std::string_view text) const {
  if (sheet_.statedMeanings().empty()) return std::nullopt;
  const auto found = sheet_.statedMeanings().find(markIn(text));
  return found == sheet_.statedMeanings().end() ? std::nullopt : std::optional(found->second);
}

Status Marks::readStatus(std::string_view text) const {
  const std::optional<Meaning> meaning = meaningOf(text);
  if (!meaning) return statusIn(text);
  Status status{.pending = meaning == Meaning::Unplayed || meaning == Meaning::Cancelled,
                .cancelled = meaning == Meaning::Cancelled};
  if (meaning == Meaning::Overtime || meaning == Meaning::Shootout)
    status.ending = meaning == Meaning::Overtime ? Ending::Overtime : Ending::Shootout;
  return status;
}

std::optional<Stage> Marks::readStage(std::string_view text) const {
  const std::optional<Meaning> meaning = meaningOf(text);
  if (!meaning) return stageIn(text);
  return meaning == Meaning::Playoff     ? Stage::Playoff
         : meaning == Meaning::Preseason ? Stage::Preseason
                                         : Stage::Regular;
}

void Marks::findOtherColumns() {
  for (int column = 0; column < sheet_.columns(); ++column) {
    const auto textAt = [&](int row) { return sheet_.cell(row, column); };
    const bool mayHoldMarks = sheet_.isFree(column) ||
                              std::ranges::any_of(std::array{Role::Status, Role::Overtime, Role::Shootout,
                                                             Role::Stage, Role::Notes, Role::Score},
                                                  [&](Role role) { return sheet_.column(role) == column; });
    if (!mayHoldMarks) continue;
    if (!sheet_.statedMeanings().empty() &&
        std::ranges::any_of(sheet_.rows(), [&](int row) { return meaning_(textAt(row)).has_value(); }))
      answeredColumns_.insert(column);
    // Between the two teams, "vs." in place of "@" marks a neutral site.
    const auto isLink = [](std::string_view text) {
      return text == "@" || text == "at" || text == "vs." || text == "vs" || text.empty();
    };
    if (std::ranges::all_of(sheet_.rows(), isLink, textAt) &&
        std::ranges::any_of(sheet_.rows(),
                            [&](int row) { return textAt(row) == "@" || textAt(row) == "at"; }))
      siteColumn_ = column;
  }
}

// Marks in another language show themselves by standing only beside games that were close.
void Marks::findSparseMarks() {
  const auto isClose = [&](int row) {
    if (const std::optional<Score>& score = score_(sheet_.cell(row, Role::Score)))
      return std::abs(score->first - score->second) <= 1;
    const auto goals = [&](Role role) { return countIn(sheet_.cell(row, role), false); };
    return goals(Role::HomeGoals) &&
           std::abs(goals(Role::HomeGoals).value_or(0) - goals(Role::AwayGoals).value_or(0)) <= 1;
  };
  for (int column = 0; column < sheet_.columns(); ++column) {
    std::set<std::string_view> kinds;
    int marked = 0;
    const auto fits = [&](int row) {
      const std::string_view text = sheet_.cell(row, column);
      if (isMissing(text)) return true;
      ++marked;
      kinds.insert(text);
      return kinds.size() <= 4 && text.size() <= 24 && couldBeMark(text) && isClose(row);
    };
    const int fewest = sheet_.header(column).isEmpty() ? 1 : 10;
    if (sheet_.isFree(column) && std::ranges::all_of(sheet_.rows(), fits) && marked >= fewest &&
        marked < sizeOf(sheet_.rows()))
      statusColumns_.push_back(column);
  }
}

void Marks::remember(std::string_view mark, int row, int column) {
  if (unknown_.size() <= mostMarks) unknown_.try_emplace(markIn(mark), Unknown{row, column});
}

Status Marks::statusOf(int row, Status ofScore, bool close) {
  Status total;
  const auto add = [&](const Status& status) {
    for (const auto flag :
         {&Status::finished, &Status::pending, &Status::postponed, &Status::cancelled, &Status::forfeited})
      total.*flag = total.*flag || status.*flag;
    total.understood = total.understood && status.understood;
    total.ending = std::max(total.ending, status.ending);
    if (status.winner != Draw) total.winner = status.winner;
  };
  const auto addMark = [&](const Status& status, int column) {
    add(status);
    const std::string_view text = sheet_.cell(row, column);
    if (!status.understood && !status.finished && close && (couldBeMark(text) || score_(text)))
      remember(text, row, column);
  };
  addMark(meaning_(sheet_.cell(row, Role::Score)) ? Status() : ofScore, sheet_.column(Role::Score));
  for (const int column : statusColumns_) addMark(status_(sheet_.cell(row, column)), column);
  for (const int column : answeredColumns_) {
    if (meaning_(sheet_.cell(row, column))) add(status_(sheet_.cell(row, column)));
  }
  for (const Role role : {Role::Notes, Role::Periods}) {
    const Status& status = status_(sheet_.cell(row, role));
    // Of a longer remark only the start counts: "Make-up for the cancelled game" is a fixture.
    const std::string_view text = sheet_.cell(row, role);
    add(status.understood ? status
                          : Status{.postponed = remarksOnPostponement(text),
                                   .cancelled = status_(text.substr(0, text.find_first_of(" ,:;"))).cancelled,
                                   .forfeited = status.forfeited});
  }
  for (const auto& [role, ending] :
       {std::pair(Role::Overtime, Ending::Overtime), std::pair(Role::Shootout, Ending::Shootout)}) {
    if (!sheet_.has(role)) continue;
    const std::string_view text = sheet_.cell(row, role);
    if (const std::optional<bool> flag = flag_(text)) {
      if (*flag) add({.ending = ending});
    } else if (const std::optional<Score>& goals = score_(text)) {
      if (goals->first + goals->second > 0) add({.ending = ending});
    } else if (status_(text).understood) {
      add(status_(text));
    } else {
      remember(text, row, sheet_.column(role));
    }
  }
  if (sheet_.has(Role::Periods) && countIn(sheet_.cell(row, Role::Periods), false) > 3)
    add({.ending = Ending::Overtime});
  const double minutes = sheet_.has(Role::Length) ? minutesIn(sheet_.cell(row, Role::Length)).value_or(0) : 0;
  if (close && minutes > 60.01) add({.ending = Ending::Overtime});
  // The score of a game that was suspended, or that the file has only a part of, is not its result.
  if (timesWholeGames_ && minutes > 0 && minutes < 40) add({.pending = true});
  return total;
}

Stage Marks::stageOf(int row) {
  const auto ofHeading = [&](std::string_view heading) {
    return heading.size() > 4 ? stageIn(heading) : std::nullopt;
  };
  std::optional<Stage> stage = ofHeading(sheet_.headingAbove(row));
  if (!stage && !sheet_.table().title.isEmpty()) stage = ofHeading(sheet_.table().title.toStdString());
  if (const std::optional<NhlGameId> id = nhlGameIdIn(sheet_.cell(row, Role::GameId))) stage = id->stage;
  if (const std::string_view text = sheet_.cell(row, Role::Stage); namesStages_ && stage_(text)) {
    stage = stage_(text);
  } else if (namesRegular_ && !isMissing(text)) {
    remember(text, row,
             sheet_.column(Role::Stage));  // beside games that are called regular, it is something else
  }
  // Some files name the round here instead of saying yes.
  if (const std::string_view text = sheet_.cell(row, Role::Playoff); flag_(text).value_or(true))
    stage = flag_(text) ? Stage::Playoff : stage_(text).value_or(Stage::Playoff);
  for (const int column : answeredColumns_) {
    const std::optional<Meaning> meaning = meaning_(sheet_.cell(row, column));
    if (meaning == Meaning::Playoff || meaning == Meaning::Preseason)
      stage = stage_(sheet_.cell(row, column));
  }
  return stage.value_or(Stage::Regular);
}

bool Marks::isNeutral(int row) {
  const auto isStated = [&](int column) { return meaning_(sheet_.cell(row, column)) == Meaning::Neutral; };
  return sheet_.cell(row, siteColumn_).starts_with("vs") || std::ranges::any_of(answeredColumns_, isStated) ||
         (sheet_.has(Role::Neutral) && flag_(sheet_.cell(row, Role::Neutral)).value_or(false));
}

void Marks::settle(ImportReport& report) const {
  QStringList asked;
  QStringList listed;
  QStringList ordinary;
  for (const auto& [mark, place] : unknown_) {
    const bool asks = !answeredColumns_.contains(place.column) && unknown_.size() <= mostMarks;
    const QString written = toText(sheet_.cell(place.row, place.column)).left(30);
    (asks ? listed : ordinary)
        << Tr::tr("“%1” on line %2").arg(written, QString::number(sheet_.table().line(place.row)));
    if (asks) asked << mark;
  }
  if (!ordinary.isEmpty())
    report.doubts << Tr::tr("%1: these marks were not understood, so their games count as ordinary: %2.")
                         .arg(sheet_.table().name(), shortList(ordinary));
  if (asked.isEmpty()) return;
  LayoutQuestion question = sheet_.question(
      Tr::tr("%1: these marks could decide a result, and are not understood: %2.")
          .arg(sheet_.table().name(), shortList(listed)),
      QStringLiteral("--means MARK=regular|overtime|shootout|unplayed|cancelled|playoff|preseason|neutral"));
  question.marks = asked;
  throw LayoutQuestion(question);
}

}  // namespace rinkside
