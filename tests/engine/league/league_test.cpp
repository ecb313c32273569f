#include <numeric>

#include "engine/inference/game_odds.h"
#include "engine/league/playoffs.h"
#include "engine/league/schedule.h"
#include "engine/league/score_drawer.h"
#include "engine/league/standings.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

Competition rules(std::vector<Criterion> order, PlayoffFormat format = PlayoffFormat::None, int places = 0) {
  return {{"test", "Test", {{.order = std::move(order), .playoffs = format, .places = places}}}};
}

DataSet gamesOf(int teams, std::vector<Game> games) {
  DataSet data(DataKind::Games);
  data.seasons = {2020};
  for (int team = 0; team < teams; ++team) data.teams.emplace_back(1, static_cast<char>('A' + team));
  for (Game& game : games) {
    game.day = data.rows();
    data.add(game);
  }
  return data;
}

Game game(int away, int awayGoals, int home, int homeGoals, Ending ending = Ending::Regulation) {
  return {{.awayTeam = away, .homeTeam = home}, awayGoals, homeGoals, ending};
}

// One draw, in which every open game has these chances.
SeasonOdds oddsWith(const ResultChances& chances, std::vector<int> open) {
  SeasonOdds::Game odds{.awayRate = 3, .homeRate = 3};
  std::partial_sum(chances.begin(), chances.end() - 1, odds.upTo.begin());
  const size_t count = open.size();
  return {std::move(open), std::vector(count, odds), {{}}, {}};
}

}  // namespace

class LeagueTest : public QObject {
  Q_OBJECT

 private slots:
  void scoresDrawnForTieBreaksFollowTheModel() {
    const ScoreShape shape{{0.3, -0.4, 0, 0.3, 0.1}, 0.8};
    const SeasonOdds odds{{0}, {{.awayRate = 2.2F, .homeRate = 3.6F}}, {shape}, {}};
    ScoreDrawer drawer(odds);
    for (const Outcome winner : sides) {
      std::array<double, 3> expected{};  // the chance, and its products with the margin and the loser's goals
      for (int won = 1; won < 40; ++won) {
        for (int lost = 0; lost < won; ++lost) {
          const auto [away, home] = winner == Home ? std::pair(lost, won) : std::pair(won, lost);
          const double chance = std::pow(2.2, away) * std::pow(3.6, home) / std::tgamma(away + 1) /
                                std::tgamma(home + 1) *
                                std::exp(shape.logWeight(home - away, std::log(3.6 / 2.2)));
          expected = {expected[0] + chance, expected[1] + chance * (won - lost), expected[2] + chance * lost};
        }
      }
      constexpr int steps = 100000;
      double margins = 0;
      double goals = 0;
      for (int step = 0; step < steps; ++step) {
        const int margin = drawer.margin(0, 0, winner, (step + 0.5) / steps);
        margins += margin;
        goals += drawer.losersGoals(0, 0, margin, std::fmod(step * 0.6180339887, 1));
      }
      COMPARE_NEAR(margins / steps, expected[1] / expected[0], 1e-3);
      COMPARE_NEAR(goals / steps, expected[2] / expected[0], 2e-3);
    }
  }
  void recordsFollowThePointsRule() {
    DataSet data = gamesOf(2, {game(0, 3, 1, 1), game(0, 2, 1, 3, Ending::Overtime),
                               game(1, 1, 0, 2, Ending::Shootout), game(1, 2, 0, 2)});
    Competition competition = rules({Criterion::Points});
    competition.league.eras[0].points = {3, 2, 1, 1, 0};
    const Record first = recordsSoFar(Season(competition, data, 0), data)[0];
    QCOMPARE((std::array{first.wins, first.overtimeLosses, first.ties, first.points, first.regulationWins,
                         first.regulationOvertimeWins, first.goalsFor}),
             (std::array{2, 1, 1, 7, 1, 1, 9}));
    data.columns[Game::Points].at(1, Away) = 0;
    const Record forfeited = recordsSoFar(Season(competition, data, 0), data)[0];
    QCOMPARE((std::array{forfeited.losses, forfeited.overtimeLosses, forfeited.points}),
             (std::array{1, 0, 6}));
  }

  void aTieSaysWhichRuleBrokeIt() {
    const DataSet data = gamesOf(3, {game(0, 3, 2, 2, Ending::Shootout), game(1, 3, 2, 2)});
    const auto rows = standingsOf(
        Season(rules({Criterion::Points, Criterion::FewerGames, Criterion::RegulationWins}), data, 0), data);
    QCOMPARE(rows[1].leagueRank, 1);
    QCOMPARE(rows[0].leagueTies.size(), 1U);
    QCOMPARE(rows[0].leagueTies[0].rival, 1);
    QVERIFY(!rows[0].leagueTies[0].ahead && rows[0].leagueTies[0].by == Criterion::RegulationWins);
    QVERIFY(rows[2].leagueTies.empty());
  }

  // A takes two of three from B, but the first in A's city does not count, so goal difference decides.
  void onlyTheNhlsHeadToHeadLeavesOutTheExtraHomeGame() {
    const DataSet data = gamesOf(3, {game(1, 0, 0, 1), game(1, 0, 0, 1), game(0, 0, 1, 9), game(2, 0, 1, 1)});
    const auto tableBy = [&](Criterion headToHead) {
      return standingsOf(Season(rules({Criterion::Points, headToHead, Criterion::GoalDifference}), data, 0),
                         data);
    };
    const auto rows = tableBy(Criterion::HeadToHeadEvenHosts);
    QCOMPARE(rows[1].leagueRank, 1);
    QVERIFY(rows[1].leagueTies.at(0).by == Criterion::GoalDifference);
    QCOMPARE(tableBy(Criterion::HeadToHead)[0].leagueRank, 1);
  }

  void topSeedsSitOutAShorterPlayInRound() {
    std::vector<Game> games;
    for (int team = 0; team < 12; ++team)
      games.push_back(game(team, 0, (team + 1) % 12, 0, Ending::Unplayed));
    const DataSet data = gamesOf(12, games);
    Competition competition = rules({}, PlayoffFormat::Seeded, 12);
    competition.league.eras[0].playInLength = 5;
    const Season season(competition, data, 0);
    Bracket bracket(season);
    bracket.seed([](std::span<int> teams) { std::ranges::sort(teams); });
    std::vector<std::array<int, 3>> played;
    bracket.play(season.allTeams(), [&](const Pairing& own) {
      return played.emplace_back(std::array{own.host, own.visitor, own.state.length})[0];
    });
    QCOMPARE(played.at(0), (std::array{4, 11, 5}));
    QCOMPARE(played.at(4), (std::array{0, 7, 7}));
  }

  void aScheduleIsWholeOnlyIfSomethingSaysSo() {
    DataSet data = gamesOf(3, {game(0, 1, 1, 2), game(1, 1, 2, 2), game(2, 1, 0, 2)});
    Competition competition = rules({});
    const auto verdict = [&](int year, int stated = 0) {
      return checkSchedule(competition, data, year, stated).verdict;
    };
    QCOMPARE(verdict(2020), ScheduleCheck::UnknownLength);
    QCOMPARE(verdict(2020, 2), ScheduleCheck::Whole);
    competition.league.eras[0].gamesPerTeam = 20;
    QCOMPARE(verdict(2020), ScheduleCheck::Short);
    competition = rules({});
    data.seasons.push_back(2021);
    data.add(Game{{400, 1, 0, 1}, 1, 2, Ending::Regulation});
    QCOMPARE(verdict(2020), ScheduleCheck::Whole);
    QCOMPARE(verdict(2021), ScheduleCheck::FewTeams);
  }

  void madeUpFixturesCompleteARoundRobin() {
    for (const int teams : {4, 7, 10}) {
      DataSet data =
          test::invent(GameRecipe{.teams = teams, .seasons = 1, .meetings = 4, .playedShare = 0.4}).data;
      data.keepRows(data.rowsWithResults());
      const Day last = data.games().back().day;
      std::map<std::pair<int, int>, int> meetings;
      std::vector<int> games(teams);
      std::vector<int> atHome(teams);
      std::vector<Game> all = evenFixtures(Season(rules({}), data, 0), data, 4 * (teams - 1));
      QVERIFY(all.front().imagined && all.front().day > last && all.back().day < last + 150);
      all.insert(all.end(), data.games().begin(), data.games().end());
      for (const Game& own : all) {
        ++meetings[std::minmax(own.awayTeam, own.homeTeam)];
        ++games[own.awayTeam];
        ++games[own.homeTeam];
        ++atHome[own.homeTeam];
      }
      QCOMPARE(games, std::vector(teams, 4 * (teams - 1)));
      for (const auto& [pair, count] : meetings) COMPARE_NEAR(count, 4, 1);
      for (const int count : atHome) COMPARE_NEAR(count, 2 * (teams - 1), 1);
    }
  }

  void theBestDivisionWinnerMeetsTheSecondWildCard() {
    std::vector<Game> games;
    for (int team = 0; team < 10; ++team)
      games.push_back(game(team, 0, (team + 1) % 10, 0, Ending::Unplayed));
    const DataSet data = gamesOf(10, games);
    Competition competition = rules({}, PlayoffFormat::WildCard, 8);
    competition.league.eras[0].divisions = {{"Strong", "", {"A", "B", "C", "D", "E"}},
                                            {"Weak", "", {"F", "G", "H", "I", "J"}}};
    const Season season(competition, data, 0);
    Bracket bracket(season);
    bracket.seed([](std::span<int> teams) { std::ranges::sort(teams); });
    QCOMPARE(bracket.entrants(), (std::vector{0, 1, 2, 4, 5, 6, 7, 3}));

    std::vector<std::pair<int, int>> played;
    const int champion = bracket.play(season.allTeams(), [&](const Pairing& own) {
      return played.emplace_back(own.host, own.visitor).second;
    });
    QCOMPARE(played,
             (std::vector<std::pair<int, int>>{{0, 4}, {1, 2}, {5, 3}, {6, 7}, {2, 4}, {7, 3}, {3, 4}}));
    QCOMPARE(champion, 4);
  }

  void unflaggedGamesAfterAFullScheduleArePlayoffs() {
    DataSet data = gamesOf(2, {game(0, 1, 1, 2), game(1, 1, 0, 2), game(0, 1, 1, 2), game(0, 1, 1, 2)});
    data.seasons.push_back(2021);  // whose flags say nothing about the season before
    data.meetings[3].season = 1;
    data.columns[Game::Stages].at(3) = static_cast<int>(Stage::Playoff);
    Competition competition = rules({});
    competition.league.eras[0].gamesPerTeam = 2;
    markPlayoffs(competition, data);
    QVERIFY(data.games()[1].stage == Stage::Regular && data.games()[2].stage == Stage::Playoff);
  }

  void simulatedWinsAreBinomial() {
    const DataSet data = gamesOf(2, std::vector(3, game(0, 0, 1, 0, Ending::Unplayed)));
    const Season season(rules({Criterion::Points}), data, 0);
    const SeasonForecast forecast =
        simulateSeason(season, data, oddsWith({0.2, 0.05, 0.05, 0, 0.05, 0.15, 0.5}, {0, 1, 2}), {}).value();
    COMPARE_NEAR(forecast.teams[1].wins[3], 0.343, 0.005);
    COMPARE_NEAR(forecast.teams[1].wins[0], 0.027, 0.002);
    COMPARE_NEAR(meanOfCount(forecast.teams[0].points), 3 * (2 * 0.3 + 0.2), 0.02);
  }

  // Each team wins once, A by one goal for certain, so B is ahead unless it also wins by one.
  void goalDifferenceIsSimulatedWhenItIsNeeded() {
    const DataSet data = gamesOf(2, {game(0, 1, 1, 0), game(0, 0, 1, 0, Ending::Unplayed)});
    const Season season(rules({Criterion::Points, Criterion::GoalDifference}), data, 0);
    const SeasonForecast forecast =
        simulateSeason(season, data, oddsWith({0, 0, 0, 0, 0, 0, 1}, {1}), {}).value();
    const double byOne =
        std::exp(-6) * std::cyl_bessel_i(1, 6) / ((1 - std::exp(-6) * std::cyl_bessel_i(0, 6)) / 2);
    COMPARE_NEAR(forecast.teams[0].leaguePlace[0], byOne / 2, 0.005);
  }

  // Both teams have won 70% of their decided games, so the rule gives the home team 42% of ties.
  void thePublishedOvertimeRuleIsLopsided() {
    std::vector<Game> games{game(0, 0, 1, 0, Ending::Unplayed)};
    for (int index = 0; index < 20; ++index)
      games.push_back(game(index % 2, index < 14 ? 1 : 0, 2, index < 14 ? 0 : 1));
    const DataSet data = gamesOf(3, games);
    const SeasonForecast forecast =
        simulateSeason(Season(rules({Criterion::Points}), data, 0), data,
                       oddsWith({0, 0.5, 0, 0, 0, 0.5, 0}, {0}), {.publishedOvertime = true})
            .value();
    COMPARE_NEAR(forecast.nextGames[0].homeWin, 0.42, 0.005);
  }

  void aForecastAddsUpAndFollowsItsPins() {
    const DataSet data = test::invent(test::smallGames).data;
    const Season season(rules({Criterion::Points, Criterion::HeadToHead, Criterion::GoalDifference},
                              PlayoffFormat::Seeded, 3),
                        data, 1);
    const SeasonOdds odds = seasonOddsOf(
        posteriorOf(*test::fitOf(data, test::preset(data.kind, "forecast"), {.draws = 100}), 400), season);
    const SeasonForecast forecast =
        simulateSeason(season, data, odds, {.seasons = 40000, .threads = 1}).value();
    std::array<double, 3> totals{};
    for (const SeasonForecast::Team& team : forecast.teams)
      totals = {totals[0] + team.playoffs, totals[1] + team.cup(), totals[2] + meanOfCount(team.wins)};
    COMPARE_NEAR(totals[0], 3, 1e-6 * season.teamCount());  // an open chance is kept a millionth from 0 and 1
    COMPARE_NEAR(totals[1], 1, 1e-6 * season.teamCount());
    COMPARE_NEAR(totals[2], sizeOf(season.fixtures), 1e-6);
    QCOMPARE(simulateSeason(season, data, odds, {.seasons = 40000, .threads = 3})->teams[0].points,
             forecast.teams[0].points);

    const Season::Fixture& next = season.fixtures[odds.open.front()];
    const SeasonForecast pinned =
        simulateSeason(season, data, odds, {.seasons = 40000, .pins = {{next.game, AwayRegulation}}}).value();
    COMPARE_NEAR(pinned.nextGames[0].awayWin, 1, 1e-9);
    QVERIFY(meanOfCount(pinned.teams[next.home].points) <
            meanOfCount(forecast.teams[next.home].points) - 0.5);
  }
};

QTEST_GUILESS_MAIN(LeagueTest)
#include "league_test.moc"
