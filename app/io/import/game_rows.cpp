#include "app/io/import/game_rows.h"

#include <QRegularExpression>

#include "app/io/import/cells.h"
#include "app/io/import/row_reader.h"
#include "app/io/limits.h"
#include "app/io/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

// Whether nearly all of a column's filled cells fit, and at least one is `telling`.
template <class Fits, class Telling>
bool columnHolds(const Sheet& sheet, int column, Fits& fits, Telling& telling) {
  int hits = 0;
  int misses = 0;
  bool told = false;
  for (const int row : sheet.rows()) {
    const std::string_view text = sheet.cell(row, column);
    const std::string_view goals = sheet.cell(row, Role::HomeGoals);
    const bool mayBeUnplayed =
        sheet.has(Role::HomeGoals) &&
        (isMissing(goals) || (goals == "0" && sheet.cell(row, Role::AwayGoals) == "0"));
    if (mayBeUnplayed || isMissing(text)) continue;
    if (!fits(text)) {
      if (++misses > 20 + hits / 10) return false;
      continue;
    }
    ++hits;
    told = told || telling(text);
  }
  return told && misses <= hits / 10;
}

struct Remarks {
  bool neutralSite = false;
  bool noPointForLoser = false;
};

// Hockey-Reference's notes name games played abroad, and a point lost by pulling the goalie in overtime.
Remarks remarksIn(std::string_view text) {
  static const QRegularExpression abroad(
      QStringLiteral(R"(^at .*\b(AU|CH|CN|CZ|DE|FI|GB|JP|SE)\)?$|Global Series|Lake Tahoe|(?i)neutral)"));
  const QString notes = toText(text);
  return {notes.contains(abroad), notes.startsWith(u"No point for", Qt::CaseInsensitive)};
}

class GameReader {
 public:
  GameReader(Sheet& sheet, ImportReport& report) : sheet_(sheet), report_(report) {}

  DataSet read() {
    findScoreColumn();
    sheet_.require({Role::AwayTeam, Role::HomeTeam});
    if (!sheet_.has(Role::Score)) sheet_.require({Role::AwayGoals, Role::HomeGoals});
    findStatusColumns();

    data_.kind = DataKind::Games;
    RowReader reader(sheet_, data_, report_);
    for (int index = 0; index < sizeOf(sheet_.rows()); ++index) {
      Game& game = data_.games.emplace_back(Game{reader.meeting(index, Role::AwayGoalie, Role::HomeGoalie)});
      readResult(sheet_.rows()[index], reader, game);
      readDetails(sheet_.rows()[index], game);
    }
    unplayPlaceholders();
    data_.overtimeKnown = std::ranges::any_of(data_.games, &Game::pastRegulation);
    note(
        Tr::tr(
            "%1: games marked as overtime but won by more than a goal, taken as level after regulation: %2."),
        std::ranges::count_if(data_.games, [](const Game& game) {
          return game.pastRegulation() && std::abs(game.homeGoals - game.awayGoals) > 1;
        }));
    note(Tr::tr("%1: games with a score that are marked as unfinished, taken as unplayed: %2."), unfinished_);
    note(Tr::tr("%1: overtime losses that earn no point, as the notes say: %2."), forfeits_);
    return std::move(data_);
  }

 private:
  void note(const QString& text, qint64 count) {
    if (count > 0) report_.notes << text.arg(sheet_.table().name(), countText(count));
  }

  void findScoreColumn() {
    const bool answered = sheet_.wasAnswered(Role::Score);
    const int named = sheet_.column(Role::Score);
    if (answered && named != Sheet::absent) return;
    sheet_.assign(Role::Score, Sheet::absent);
    if (answered || (sheet_.has(Role::AwayGoals) && sheet_.has(Role::HomeGoals))) return;
    // Not "2:33", which is a time unless the header says otherwise.
    auto withDash = [&](std::string_view text) {
      return score_(text) && text.find(':') == std::string_view::npos;
    };
    for (int column = 0; named == Sheet::absent && column < sheet_.columns(); ++column) {
      if (sheet_.isFree(column) && columnHolds(sheet_, column, withDash, withDash))
        return sheet_.assign(Role::Score, column);
    }
    sheet_.assign(Role::Score, named);
  }

  // Overtime markers turn up under any header, or none.
  void findStatusColumns() {
    if (sheet_.has(Role::Status)) statusColumns_.push_back(sheet_.column(Role::Status));
    auto fits = [&](std::string_view text) { return status_(text).understood; };
    auto telling = [&](std::string_view text) { return status_(text).ending != Ending::Regulation; };
    for (int column = 0; !sheet_.wasAnswered(Role::Status) && column < sheet_.columns(); ++column) {
      const bool open = sheet_.isFree(column) || column == sheet_.column(Role::Notes) ||
                        column == sheet_.column(Role::Stage);
      if (open && columnHolds(sheet_, column, fits, telling)) statusColumns_.push_back(column);
    }
  }

  Status statusOf(int row, Status total) {
    const auto add = [&](const Status& status) {
      total.finished = total.finished || status.finished;
      total.pending = total.pending || status.pending;
      total.understood = total.understood && status.understood;
      total.ending = std::max(total.ending, status.ending);
      if (status.winner != Draw) total.winner = status.winner;
    };
    for (const int column : statusColumns_) add(status_(sheet_.cell(row, column)));
    for (const auto& [role, ending] :
         {std::pair(Role::Overtime, Ending::Overtime), std::pair(Role::Shootout, Ending::Shootout)}) {
      if (!sheet_.has(role)) continue;
      const std::string_view text = sheet_.cell(row, role);
      if (const std::optional<bool> flag = flag_(text)) {
        if (*flag) total.ending = std::max(total.ending, ending);
      } else if (status_(text).understood) {
        add(status_(text));
      } else {
        sheet_.fail(row, role, Tr::tr("is not yes, no, OT or SO"));
      }
    }
    if (sheet_.has(Role::Periods) && countIn(sheet_.cell(row, Role::Periods), false) > 3) {
      total.ending = std::max(total.ending, Ending::Overtime);
    }
    return total;
  }

  // Nothing for a game with no score.
  std::optional<Status> readScore(int row, const RowReader& reader, Game& game) {
    if (!sheet_.has(Role::Score)) {
      if (isMissing(sheet_.cell(row, Role::AwayGoals)) && isMissing(sheet_.cell(row, Role::HomeGoals)))
        return std::nullopt;
      game.awayGoals = reader.count(row, Role::AwayGoals, limits::goals, false, notGoals_);
      game.homeGoals = reader.count(row, Role::HomeGoals, limits::goals, false, notGoals_);
      return Status();
    }
    const std::string_view text = sheet_.cell(row, Role::Score);
    const std::optional<Score>& score = score_(text);
    if (!score) {
      if (isMissing(text) || status_(text).pending || text == "v" || text == "vs" || text == "-:-")
        return std::nullopt;
      sheet_.fail(row, Role::Score, Tr::tr("is not a score such as 3-2"));
    }
    const bool awayFirst = sheet_.column(Role::AwayTeam) < sheet_.column(Role::HomeTeam);
    game.awayGoals = awayFirst ? score->first : score->second;
    game.homeGoals = awayFirst ? score->second : score->first;
    return score->status;
  }

  void readResult(int row, const RowReader& reader, Game& game) {
    const std::optional<Status> withScore = readScore(row, reader, game);
    if (!withScore) return;
    const Status status = statusOf(row, *withScore);
    const bool scoreless = game.awayGoals + game.homeGoals == 0;
    if (!status.finished &&
        (status.pending || (scoreless && !status.understood && !statusColumns_.empty()))) {
      unfinished_ += scoreless ? 0 : 1;
      game = unplayed(game);
      return;
    }
    game.ending = status.ending;
    if (scoreless && !status.finished && !game.pastRegulation()) doubtful_.push_back(sizeOf(data_.games) - 1);
    if (game.ending == Ending::Shootout && game.awayGoals == game.homeGoals) {
      if (status.winner == Draw) {
        sheet_.fail(row, sheet_.has(Role::Score) ? Role::Score : Role::HomeGoals,
                    Tr::tr("leaves a shoot-out level; give its winner one more goal"));
      }
      ++(status.winner == Home ? game.homeGoals : game.awayGoals);
    }
  }

  void readDetails(int row, Game& game) {
    if (sheet_.has(Role::Stage)) game.stage = stage_(sheet_.cell(row, Role::Stage)).value_or(Stage::Regular);
    // Some files name the round here instead of saying yes.
    if (sheet_.has(Role::Playoff) && flag_(sheet_.cell(row, Role::Playoff)).value_or(true))
      game.stage = Stage::Playoff;
    const Remarks remarks = remarks_(sheet_.cell(row, Role::Notes));
    game.neutral = remarks.neutralSite ||
                   (sheet_.has(Role::Neutral) && flag_(sheet_.cell(row, Role::Neutral)).value_or(false));
    if (remarks.noPointForLoser && game.pastRegulation()) {
      (game.homeGoals < game.awayGoals ? game.homePoints : game.awayPoints) = 0;
      ++forfeits_;
    }

    const std::optional<double> away = odds_(sheet_.cell(row, Role::AwayOdds));
    const std::optional<double> home = odds_(sheet_.cell(row, Role::HomeOdds));
    if (away && home) game.quotedHomeWin = *home / (*home + *away);
    std::string_view text = sheet_.cell(row, Role::HomeProbability);
    if (text.empty()) return;
    const bool percent = text.ends_with('%');
    const double quoted = decimalIn(text.substr(0, text.find_first_of(" %"))).value_or(0);
    if (quoted > 0 && quoted < 100 && quoted != 1)
      game.quotedHomeWin = percent || quoted > 1 ? quoted / 100 : quoted;
  }

  // Some files give games to come a score of 0-0, with nothing else to mark them.
  void unplayPlaceholders() {
    int results = 0;
    int ties = 0;
    Day lastResult = noDay;
    for (const Game& game : data_.games) {
      if (game.awayGoals + game.homeGoals == 0) continue;
      ++results;
      ties += game.awayGoals == game.homeGoals ? 1 : 0;
      lastResult = std::max(lastResult, game.day);
    }
    const auto isLate = [&](int index) { return data_.games[index].day > lastResult; };
    const bool noTies = ties == 0 && results >= 30;
    const bool lateOnesAreFixtures = ties == 0 || std::ranges::count_if(doubtful_, isLate) > 2;
    std::erase_if(doubtful_, [&](int index) { return !noTies && !(lateOnesAreFixtures && isLate(index)); });
    for (const int index : doubtful_) data_.games[index] = unplayed(data_.games[index]);
    note(Tr::tr("%1: games scored 0-0 that are taken as not yet played: %2."), sizeOf(doubtful_));
  }

  template <auto function>
  using Cached = Remembered<decltype(function)>;

  Sheet& sheet_;
  ImportReport& report_;
  DataSet data_;
  const QString notGoals_ = Tr::tr("is not a number of goals from 0 to %1");
  std::vector<int> statusColumns_;
  std::vector<int> doubtful_;
  int unfinished_ = 0;
  int forfeits_ = 0;
  Cached<statusIn> status_{statusIn};
  Cached<scoreIn> score_{scoreIn};
  Cached<flagIn> flag_{flagIn};
  Cached<stageIn> stage_{stageIn};
  Cached<remarksIn> remarks_{remarksIn};
  Cached<impliedChance> odds_{impliedChance};
};

}  // namespace

DataSet readGames(Sheet& sheet, ImportReport& report) {
  return GameReader(sheet, report).read();
}

}  // namespace rinkside
