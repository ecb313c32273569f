#include "engine/league/season.h"

#include <map>
#include <numeric>

#include "engine/math/scalar.h"

namespace rinkside {

Record& Record::operator+=(const Record& other) {
  for (const auto count : {&Record::games, &Record::wins, &Record::losses, &Record::overtimeLosses,
                           &Record::ties, &Record::points, &Record::regulationWins,
                           &Record::regulationOvertimeWins, &Record::goalsFor, &Record::goalsAgainst}) {
    this->*count += other.*count;
  }
  return *this;
}

Record homeRecord(Result result, const PointsRule& rule) {
  switch (result) {
    case HomeRegulation:
      return {.games = 1, .wins = 1, .points = rule.win, .regulationWins = 1, .regulationOvertimeWins = 1};
    case HomeOvertime:
      return {.games = 1, .wins = 1, .points = rule.overtimeWin, .regulationOvertimeWins = 1};
    case HomeShootout:
      return {.games = 1, .wins = 1, .points = rule.overtimeWin};
    case Tie:
      return {.games = 1, .ties = 1, .points = rule.tie};
    case AwayRegulation:
      return {.games = 1, .losses = 1, .points = rule.loss};
    default:
      return {.games = 1, .overtimeLosses = 1, .points = rule.overtimeLoss};
  }
}

GameRecords recordsOf(const Game& played, const PointsRule& rule) {
  const auto recordOf = [&](Result result, int scored, int conceded, std::optional<int> points) {
    // An overtime loss that forfeits its point goes down as a plain loss.
    const bool forfeited = result < Tie && points == rule.loss && rule.overtimeLoss != rule.loss;
    Record record = homeRecord(forfeited ? AwayRegulation : result, rule);
    if (played.lacksWinner())
      record = {.games = 1, .points = rule.overtimeLoss};  // the least that either earned
    record.points = points.value_or(record.points);
    record.goalsFor = scored;
    record.goalsAgainst = conceded;
    return record;
  };
  const Result result = resultOf(played);
  return {recordOf(mirrored(result), played.awayGoals, played.homeGoals, played.awayPoints),
          recordOf(result, played.homeGoals, played.awayGoals, played.homePoints)};
}

Season::Season(const Competition& competition, const DataSet& data, int seasonIndex)
    : index(seasonIndex), era(competition.league.eraOf(data.seasons[seasonIndex])) {
  std::map<int, int> numbers;
  for (int row = 0; row < sizeOf(data.games()); ++row) {
    const Game& game = data.games()[row];
    if (game.season != index || game.stage != Stage::Regular) continue;
    fixtures.push_back({row, game.awayTeam, game.homeTeam});
    numbers.insert({{game.awayTeam, 0}, {game.homeTeam, 0}});
  }
  std::ranges::stable_sort(fixtures, {},
                           [&](const Fixture& fixture) { return data.games()[fixture.game].day; });
  for (auto& [team, number] : numbers) {
    number = sizeOf(teams);
    teams.push_back(team);
  }
  for (Fixture& fixture : fixtures) fixture = {fixture.game, numbers[fixture.away], numbers[fixture.home]};

  for (const Division& division : era.divisions) divisions.push_back({division.name, division.conference});
  divisions.push_back({.name = {}, .conference = {}, .inPlayoffRace = era.divisions.empty()});
  for (int team = 0; team < teamCount(); ++team) {
    const auto listed = std::ranges::find_if(era.divisions, [&](const Division& division) {
      return std::ranges::any_of(division.members, [&](const std::string& member) {
        return member == data.teams[teams[team]] ||
               (!competition.franchises.empty() && member == competition.franchises[teams[team]]);
      });
    });
    divisions[listed - era.divisions.begin()].teams.push_back(team);
  }
  std::erase_if(divisions, [](const Group& group) { return group.teams.empty(); });

  divisionOf.resize(teams.size());
  std::map<std::string, std::vector<int>> byConference;
  for (int division = 0; division < sizeOf(divisions); ++division) {
    for (const int team : divisions[division].teams) divisionOf[team] = division;
    if (divisions[division].inPlayoffRace) byConference[divisions[division].conference].push_back(division);
  }
  for (const auto& [name, members] : byConference) conferences.push_back(members);
}

std::vector<int> Season::allTeams() const {
  std::vector<int> all(teams.size());
  std::ranges::iota(all, 0);
  return all;
}

}  // namespace rinkside
