#include "app/import/overlap.h"

#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "engine/league/oddities.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

using Key = std::tuple<Day, int, int>;

Key keyOf(const Fight& fight) {
  return {fight.day, fight.awayPerson, fight.homePerson};
}
Key keyOf(const Game& game) {
  return {game.day, game.awayTeam, game.homeTeam};
}
bool hasResult(const Fight& fight) {
  return fight.totalVotes() > 0;
}
bool hasResult(const Game& game) {
  return game.played();
}
bool sameResult(const Fight& a, const Fight& b) {
  return a.votes == b.votes;
}
bool sameResult(const Game& a, const Game& b) {
  return std::tie(a.awayGoals, a.homeGoals, a.ending) == std::tie(b.awayGoals, b.homeGoals, b.ending);
}

// The same meeting, with the sides the other way round.
void swapSides(Meeting& row) {
  std::swap(row.awayTeam, row.homeTeam);
  std::swap(row.awayPerson, row.homePerson);
}
Fight mirrored(Fight fight) {
  swapSides(fight);
  std::swap(fight.votes[Away], fight.votes[Home]);
  return fight;
}
Game mirrored(Game game) {
  swapSides(game);
  std::swap(game.awayGoals, game.homeGoals);
  std::swap(game.awayPoints, game.homePoints);
  if (game.quotedHomeWin) game.quotedHomeWin = 1 - *game.quotedHomeWin;
  return game;
}

// A later table that says less than an earlier one does not erase what that one knew.
void inherit(const Fight& /*earlier*/, Fight& /*later*/) {}
void inherit(const Game& earlier, Game& later) {
  if (later.awayPerson == nobody) later.awayPerson = earlier.awayPerson;
  if (later.homePerson == nobody) later.homePerson = earlier.homePerson;
  if (!later.quotedHomeWin) later.quotedHomeWin = earlier.quotedHomeWin;
  if (later.stage == Stage::Regular) later.stage = earlier.stage;
  later.neutral = later.neutral || earlier.neutral;
  if (later.awayGoals != earlier.awayGoals || later.homeGoals != earlier.homeGoals) return;
  if (!later.awayPoints) later.awayPoints = earlier.awayPoints;
  if (!later.homePoints) later.homePoints = earlier.homePoints;
}

// How much a table says of games that were level after regulation.
enum class Detail { None, Overtime, EveryWinner };

Detail detailOf(std::span<const Fight> /*table*/) {
  return Detail::None;
}
Detail detailOf(std::span<const Game> table) {
  if (std::ranges::none_of(table, showsOvertimeIsMarked)) return Detail::None;
  return std::ranges::any_of(table, &Game::lacksWinner) ? Detail::Overtime : Detail::EveryWinner;
}

// Completes a later result from an earlier one that says more of the same game. Returns whether it was
// overruled instead, since its table is the less detailed record of results.
bool reconcile(const Fight& /*earlier*/, Fight& /*later*/, bool /*blind*/) {
  return false;
}
bool reconcile(const Game& earlier, Game& later, bool blind) {
  if (!earlier.played() || !later.played()) return false;
  const bool sameScore = earlier.awayGoals == later.awayGoals && earlier.homeGoals == later.homeGoals;
  const bool lacksDecider = earlier.pastRegulation() && later.awayGoals == later.homeGoals &&
                            later.homeGoals == earlier.homeInRegulation() && (blind || later.lacksWinner());
  if (!blind && !lacksDecider) {
    if (sameScore && earlier.pastRegulation() && later.pastRegulation())
      later.ending = std::max(later.ending, earlier.ending);
    return false;
  }
  std::tie(later.awayGoals, later.homeGoals, later.ending) =
      std::tie(earlier.awayGoals, earlier.homeGoals, earlier.ending);
  return !sameScore && !lacksDecider;
}

// Whether the later row only adds the winner, or the overtime, that the earlier did not know.
bool completes(const Fight& /*earlier*/, const Fight& /*later*/) {
  return false;
}
bool completes(const Game& earlier, const Game& later) {
  return earlier.played() && later.pastRegulation() &&
         ((earlier.awayGoals == later.awayGoals && earlier.homeGoals == later.homeGoals) ||
          (earlier.lacksWinner() && earlier.homeGoals == later.homeInRegulation()));
}

// The file's own columns are joined in the table itself. `swapped` rows list the sides the other way round.
void inheritOwnColumns(int from, int to, bool swapped, bool withResults, DataSet& data) {
  for (DataColumn& column : data.ownColumns()) {
    for (const Outcome side : column.ownSides()) {
      if (std::isnan(column.at(to, side)) && (withResults || column.known == DataColumn::Before))
        column.at(to, side) = column.at(from, swapped ? opposite(side) : side);
    }
  }
}

template <class Row>
class Overlay {
 public:
  explicit Overlay(DataSet& data) : data_(data) {
    const auto found = std::ranges::find(data.ownColumns(), "game_id", &DataColumn::name);
    if (found != data.ownColumns().end()) ids_ = &*found;
  }

  void add(std::span<const Row> table) {
    constexpr size_t enoughToTrust = 10;
    detail_ = detailOf(table);
    std::vector<bool> claimed(kept_.size());
    std::vector<const Row*> rest;
    for (const Row& row : table) rest.push_back(&row);
    const auto pass = [&](const Match& match) {
      std::erase_if(rest, [&](const Row* row) { return claim(*row, claimed, match); });
    };
    // Equal results pair up first, so that a double-header listed in another order still matches.
    if (ids_ != nullptr) pass({.byId = true});
    pass({.onlyIfSame = true});
    pass({.onlyIfSame = true, .swapped = true});
    for (const int shift : {-1, 1}) {
      if (table.size() - rest.size() >= enoughToTrust) pass({.onlyIfSame = true, .shift = shift});
    }
    pass({});
    if constexpr (std::is_same_v<Row, Game>) pass({.swapped = true});
    if (!claimed.empty()) counts.unmatched += sizeOf(rest);
    dropRescheduled(table, claimed);
    for (const Row* row : rest) {
      if (row->day != noDay) places_.emplace(keyOf(*row), sizeOf(kept_));
      if (const std::optional<double> id = idOf(*row)) placesById_.emplace(*id, sizeOf(kept_));
      lastDay_ = std::max(lastDay_, row->day);
      kept_.push_back(*row);
      details_.push_back(detail_);
    }
  }

  std::vector<Row> rows() const {
    std::vector<Row> result;
    for (const std::optional<Row>& row : kept_) {
      if (row) result.push_back(*row);
    }
    return result;
  }

  Overlap counts;

 private:
  struct Match {
    bool byId = false;
    bool onlyIfSame = false;
    bool swapped = false;
    int shift = 0;  // in days
  };

  std::optional<double> idOf(const Row& row) const {
    return ids_ == nullptr || std::isnan(ids_->at(row.row)) ? std::nullopt : std::optional(ids_->at(row.row));
  }

  std::vector<int> candidatesFor(Row later, const Match& match) const {
    std::vector<int> places;
    const auto addAll = [&](const auto& range) {
      for (auto entry = range.first; entry != range.second; ++entry) places.push_back(entry->second);
    };
    if (match.byId) {
      if (const std::optional<double> id = idOf(later)) addAll(placesById_.equal_range(*id));
      // Ids may start again each season.
      std::erase_if(places, [&](int place) {
        const std::optional<Row>& other = kept_[place];
        return !other || std::tie(other->season, other->awayTeam, other->homeTeam) !=
                             std::tie(later.season, later.awayTeam, later.homeTeam);
      });
    } else if (later.day != noDay && later.day + match.shift <= lastDay_) {
      later.day += match.shift;
      addAll(places_.equal_range(keyOf(match.swapped ? mirrored(later) : later)));
    }
    return places;
  }

  bool claim(const Row& row, std::vector<bool>& claimed, const Match& match) {
    for (const int place : candidatesFor(row, match)) {
      std::optional<Row>& earlier = kept_[place];
      if (!earlier || claimed[place]) continue;
      Row later = row;
      const Row before = match.swapped ? mirrored(*earlier) : *earlier;
      const bool overruled = reconcile(before, later, details_[place] > detail_);
      const bool same = sameResult(before, later) || completes(before, later);
      if (match.onlyIfSame && (!same || overruled || (match.shift != 0 && !hasResult(later)))) continue;
      claimed[place] = true;
      const bool news = hasResult(later) && !same;
      ++(overruled           ? counts.overruled
         : !news             ? counts.unchanged
         : hasResult(before) ? counts.corrected
                             : counts.newResults);
      if (match.shift != 0 || later.day == noDay) later.day = before.day;
      // The row that knows less only adds to the other, whose sides stay as they are.
      if (hasResult(before) && (!hasResult(later) || (details_[place] > detail_))) {
        inheritOwnColumns(later.row, before.row, match.swapped, hasResult(later) && !overruled, data_);
        inherit(match.swapped ? mirrored(later) : later, *earlier);
      } else {
        inheritOwnColumns(before.row, later.row, match.swapped, !news, data_);
        inherit(before, earlier.emplace(later));
        details_[place] = detail_;
      }
      return true;
    }
    return false;
  }

  void dropRescheduled(std::span<const Row> table, const std::vector<bool>& claimed) {
    if constexpr (std::is_same_v<Row, Game>) {
      if (std::ranges::none_of(kept_, [](const auto& game) { return game && !game->played(); })) return;
      std::map<int, std::pair<Day, Day>> covered;  // by team
      std::set<std::pair<int, int>> pairings;
      for (const Game& game : table) {
        pairings.insert(std::minmax(game.awayTeam, game.homeTeam));
        for (const int team : {game.awayTeam, game.homeTeam}) {
          auto& [from, to] = covered.try_emplace(team, game.day, game.day).first->second;
          std::tie(from, to) = std::pair(std::min(from, game.day), std::max(to, game.day));
        }
      }
      const auto covers = [&](int team, Day day) {
        const auto found = covered.find(team);
        return found != covered.end() && found->second.first != noDay && day > found->second.first &&
               day < found->second.second;
      };
      for (size_t place = 0; place < claimed.size(); ++place) {
        std::optional<Game>& game = kept_[place];
        if (!game || claimed[place] || game->played() ||
            !pairings.contains(std::minmax(game->awayTeam, game->homeTeam)))
          continue;
        if (!covers(game->awayTeam, game->day) || !covers(game->homeTeam, game->day)) continue;
        game.reset();
        ++counts.rescheduled;
      }
    }
  }

  DataSet& data_;
  Detail detail_ = Detail::None;  // of the table being added
  std::vector<std::optional<Row>> kept_;
  std::vector<Detail> details_;  // of each kept row's table
  std::multimap<Key, int> places_;
  Day lastDay_ = noDay;  // of those, which spares a later season the search
  const DataColumn* ids_ = nullptr;
  std::multimap<double, int> placesById_;
};

template <class Row>
Overlap overlay(std::span<const int> tableEnds, const Rows<Row>& all, DataSet& data) {
  const std::vector<Row> rows(all.begin(), all.end());
  Overlay<Row> result(data);
  int first = 0;
  for (const int end : tableEnds) {
    result.add(std::span<const Row>(rows).subspan(first, end - first));
    first = end;
  }
  std::vector<int> kept;
  for (const Row& row : result.rows()) data.set(kept.emplace_back(row.row), row);
  data.keepRows(kept);
  return result.counts;
}

}  // namespace

Overlap removeOverlap(std::span<const int> tableEnds, DataSet& data) {
  if (tableEnds.size() < 2) return {};
  return data.kind == DataKind::Fights ? overlay(tableEnds, data.fights(), data)
                                       : overlay(tableEnds, data.games(), data);
}

}  // namespace rinkside
