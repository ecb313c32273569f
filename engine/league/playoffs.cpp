#include "engine/league/playoffs.h"

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr int placesPerDivision = 3;

}  // namespace

bool PlayoffsSoFar::begun() const {
  return std::ranges::any_of(series, [](const KnownSeries& own) { return !own.winners.empty(); });
}

Bracket::Bracket(const Season& season, PlayoffsSoFar soFar, std::vector<SeriesPin> pins)
    : season_(season),
      soFar_(std::move(soFar)),
      pins_(std::move(pins)),
      divisions_(season.divisions.size()),
      survived_(season.teams.size()) {}

void Bracket::enter(std::span<const int> teams, int most) {
  entrants_.insert(entrants_.end(), teams.begin(), teams.begin() + std::clamp(most, 0, sizeOf(teams)));
}

void Bracket::seedConference(int conference, const Order& order) {
  const int guaranteed = season_.era.playoffs == PlayoffFormat::Seeded ? 0 : 1;
  leaders_.clear();
  rest_.clear();
  for (const int division : season_.conferences[conference]) {
    const std::vector<int>& teams = divisions_[division];
    leaders_.insert(leaders_.end(), teams.begin(), teams.begin() + guaranteed);
    rest_.insert(rest_.end(), teams.begin() + guaranteed, teams.end());
  }
  order(leaders_);
  order(rest_);
  enter(leaders_, season_.era.places);
  enter(rest_, season_.era.places - sizeOf(leaders_));
  pods_.push_back({conference, sizeOf(entrants_)});
}

void Bracket::seedWithWildCards(int conference, const Order& order) {
  leaders_.clear();
  rest_.clear();
  for (const int division : season_.conferences[conference]) {
    const std::vector<int>& teams = divisions_[division];
    leaders_.push_back(teams.front());
    rest_.insert(rest_.end(), teams.begin() + placesPerDivision, teams.end());
  }
  order(leaders_);
  order(rest_);
  wildCards_.insert(wildCards_.end(), rest_.begin(), rest_.begin() + sizeOf(leaders_));
  // The best division winner meets the last wild card.
  for (int pod = 0; pod < sizeOf(leaders_); ++pod) {
    enter(divisions_[season_.divisionOf[leaders_[pod]]], placesPerDivision);
    entrants_.push_back(rest_[sizeOf(leaders_) - 1 - pod]);
    pods_.push_back({conference, sizeOf(entrants_)});
  }
}

void Bracket::seed(const Order& order) {
  for (size_t division = 0; division < divisions_.size(); ++division) {
    divisions_[division] = season_.divisions[division].teams;
    order(divisions_[division]);
  }
  entrants_.clear();
  wildCards_.clear();
  pods_.clear();
  if (!soFar_.field.empty()) {
    entrants_ = soFar_.field;
    pods_.push_back({0, sizeOf(entrants_)});
    return;
  }
  const PlayoffFormat format = season_.era.playoffs;
  for (int conference = 0; format != PlayoffFormat::None && conference < sizeOf(season_.conferences);
       ++conference) {
    const std::vector<int>& members = season_.conferences[conference];
    const bool fullDivisions = std::ranges::all_of(
        members, [&](int division) { return sizeOf(divisions_[division]) > placesPerDivision; });
    if (format == PlayoffFormat::ByDivision) {
      for (const int division : members) {
        enter(divisions_[division], season_.era.places);
        pods_.push_back({conference, sizeOf(entrants_)});
      }
    } else if (format == PlayoffFormat::WildCard && fullDivisions) {
      seedWithWildCards(conference, order);
    } else {
      seedConference(conference, order);
    }
  }
}

}  // namespace rinkside
