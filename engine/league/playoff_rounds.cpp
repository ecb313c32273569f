// The half of Bracket that plays it.
#include <algorithm>
#include <bit>
#include <utility>

#include "engine/league/playoffs.h"
#include "engine/math/scalar.h"

namespace rinkside {

// Where a pod is not a power of two, or is smaller than others, its top seeds sit the round out.
bool Bracket::pairUp() {
  int largest = 0;
  for (int first = 0; const Pod& group : groups_)
    largest = std::max(largest, group.end - std::exchange(first, group.end));
  const int next = static_cast<int>(std::bit_ceil(static_cast<unsigned>(largest))) / 2;
  pairs_.clear();
  for (int first = 0; const Pod& group : groups_) {
    for (int high = first + 2 * next - (group.end - first), low = group.end - 1; next > 0 && high < low;
         ++high, --low)
      pairs_.push_back({high, low});
    first = group.end;
  }
  return !pairs_.empty();
}

// Moves the two teams into one pair of slots. Whoever was there takes the place that is left.
void Bracket::place(const KnownSeries& series) {
  const auto holds = [&](const Slots& slots, int team) {
    return field_[slots.high] == team || field_[slots.low] == team;
  };
  const auto isFree = [&](const Slots& slots) {
    return slots.known == nullptr && std::ranges::none_of(soFar_.series, [&](const KnownSeries& other) {
             return other.isBetween(field_[slots.high], field_[slots.low]) && &other != &series;
           });
  };
  auto slots = std::ranges::find_if(pairs_, [&](const Slots& own) {
    return own.known == nullptr && (holds(own, series.host) || holds(own, series.visitor));
  });
  if (slots == pairs_.end()) slots = std::ranges::find_if(pairs_, isFree);
  if (slots == pairs_.end()) return;
  slots->known = &series;
  for (const int team : {series.host, series.visitor}) {
    if (holds(*slots, team)) continue;
    const int other = series.opponentOf(team);
    int& occupant =
        field_[field_[slots->high] == other || (field_[slots->low] != other && team == series.visitor)
                   ? slots->low
                   : slots->high];
    std::ranges::replace(field_, team, int{occupant});
    occupant = team;
  }
}

void Bracket::followTheFile() {
  const auto isAlive = [&](int team) { return round_ == 0 || std::ranges::contains(field_, team); };
  const auto hasBye = [&](int team) {
    return std::ranges::contains(field_, team) && std::ranges::none_of(pairs_, [&](const Slots& slots) {
             return field_[slots.high] == team || field_[slots.low] == team;
           });
  };
  const int byes = sizeOf(field_) - 2 * sizeOf(pairs_);
  std::vector<bool> busy(season_.teams.size());
  for (size_t index = 0; index < soFar_.series.size(); ++index) {
    const KnownSeries& series = soFar_.series[index];
    if (used_[index]) continue;
    const bool bothRest = hasBye(series.host) && hasBye(series.visitor);
    // Neither a game for third place nor one that only seeds the teams with byes is a series.
    const bool forSeeding = round_ == 0 && bothRest && series.winners.size() == 1 && byes <= sizeOf(pairs_);
    used_[index] = forSeeding || !isAlive(series.host) || !isAlive(series.visitor);
    if (used_[index]) continue;
    if (!busy[series.host] && !busy[series.visitor] && !bothRest) {
      place(series);
      used_[index] = true;
    }
    busy[series.host] = busy[series.visitor] = true;
  }
}

Pairing Bracket::pairingOf(const Slots& slots) const {
  const Era& era = season_.era;
  int length = round_ < sizeOf(era.roundLengths) ? era.roundLengths[round_] : era.seriesLength;
  if (era.playInLength > 0 && 2 * pairs_.size() < field_.size()) length = era.playInLength;
  if (soFar_.seriesLength > 0) length = soFar_.seriesLength;
  Pairing pairing = slots.known == nullptr ? Pairing{round_, field_[slots.high], field_[slots.low], {length}}
                                           : Pairing{round_, slots.known->host, slots.known->visitor,
                                                     SeriesState::of(*slots.known, length)};
  for (const auto& [winner, loser, game] : pins_) {
    if (std::minmax(winner, loser) == std::minmax(pairing.host, pairing.visitor))
      pairing.state.pins[game] = winner == pairing.host;
  }
  return pairing;
}

void Bracket::playRound(const Series& series) {
  if (!soFar_.series.empty()) followTheFile();
  if (round_ == 0) entrants_ = field_;
  // Byes are counted from the whole field, so losers leave it only afterwards.
  for (const Slots& slots : pairs_)
    field_[series(pairingOf(slots)) == field_[slots.high] ? slots.low : slots.high] = nobody;
  ++round_;
  int kept = 0;
  for (int slot = 0; Pod& group : groups_) {
    for (; slot < group.end; ++slot) {
      if (field_[slot] != nobody) survived_[field_[kept++] = field_[slot]] = round_;
    }
    group.end = kept;
  }
  field_.resize(kept);
}

void Bracket::joinPods(bool acrossConferences, std::span<const int> leagueRank) {
  for (size_t group = groups_.size(); group-- > 1;) {
    if (acrossConferences || groups_[group - 1].conference == groups_[group].conference)
      groups_.erase(groups_.begin() + static_cast<int>(group) - 1);
  }
  for (int first = 0; const Pod& group : groups_)
    std::ranges::sort(field_.begin() + std::exchange(first, group.end), field_.begin() + group.end, {},
                      [&](int team) { return leagueRank[team]; });
}

int Bracket::play(std::span<const int> leagueRank, const Series& series) {
  field_ = entrants_;
  groups_ = pods_;
  used_.assign(soFar_.series.size(), false);
  std::ranges::fill(survived_, 0);
  round_ = 0;
  for (int joins = 0; joins < 3; ++joins) {
    if (joins > 0) joinPods(joins == 2, leagueRank);
    while (pairUp()) playRound(series);
  }
  return field_.empty() ? nobody : field_.front();
}

}  // namespace rinkside
