#include <QTest>

#include "engine/data/selection.h"
#include "engine/league/settled.h"
#include "engine/league/standings.h"
#include "engine/math/random.h"
#include "engine/results/odds_over_time.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

namespace {

Competition rules(int places) {
  return {{"test",
           "Test",
           {{.order = {Criterion::Points, Criterion::Wins, Criterion::GoalDifference},
             .playoffs = PlayoffFormat::Seeded,
             .places = places}}}};
}

// A game every other day, at the first team's rink in turn, won as the letters say: H by the first.
void addSeries(Day first, int host, int visitor, std::string_view winners, std::vector<PlayoffGame>& games) {
  for (int game = 0; game < sizeOf(winners); ++game) {
    const bool atHome = hostIsAtHome(game, 7);
    games.push_back({first + 2 * game, atHome ? visitor : host, atHome ? host : visitor,
                     winners[game] == 'H' ? host : visitor});
  }
  std::ranges::stable_sort(games, {}, &PlayoffGame::day);
}

}  // namespace

class PlayoffsTest : public QObject {
  Q_OBJECT

  DataPointer data_ = std::make_shared<const DataSet>(
      test::invent(GameRecipe{.teams = 8, .seasons = 1, .playedShare = 1}).data);
  FitPointer fit_ = test::fitOf(*data_, {{"home-ice", "team"}}, {.draws = 100});
  Day end_ = data_->meetings.back().day;

  // From first to last.
  std::vector<int> table() const {
    const Season season(rules(4), *data_, 0);
    std::vector<int> teams = season.allTeams();
    std::ranges::sort(teams, {},
                      [rows = standingsOf(season, *data_)](int team) { return rows[team].leagueRank; });
    return teams;
  }

  SeasonOutlook outlookOn(Day day, std::vector<PlayoffGame> games, Supposition whatIf = {}) const {
    Memo memo;
    return {rules(4),
            {.fit = fit_, .table = data_, .playoffs = {std::move(games), day}, .whatIf = std::move(whatIf)},
            memo};
  }

 private slots:
  void seriesChancesAreExact() {
    COMPARE_NEAR(hostWinsSeries({7}, 0.6, 0.6), 0.710208, 1e-12);
    COMPARE_NEAR(hostWinsSeries({3}, 0.7, 0.4), 0.7 * 0.4 + 0.7 * 0.6 * 0.7 + 0.3 * 0.4 * 0.7, 1e-12);
    COMPARE_NEAR(hostWinsSeries({7}, 1, 0), 1, 1e-12);
    const SeriesChances ahead = seriesChances({7, 3, 1}, 0.7, 0.4);
    COMPARE_NEAR(ahead.host[5], 0.7, 1e-12);
    COMPARE_NEAR(ahead.host[6], 0.3 * 0.4, 1e-12);
    COMPARE_NEAR(ahead.visitor[7], 0.3 * 0.6 * 0.3, 1e-12);
    COMPARE_NEAR(hostWinsSeries({7, 3, 1, {{4, false}, {5, false}}}, 0.7, 0.4), 0.7, 1e-12);
  }

  void theFilesPairingsAndResultsCount() {
    const std::vector<int> seed = table();
    std::vector<PlayoffGame> games;
    addSeries(end_ + 3, seed[0], seed[2], "VVVV", games);  // the rules would pair the first with the fourth
    addSeries(end_ + 3, seed[1], seed[3], "HHVH", games);
    const SeasonOutlook outlook = outlookOn(end_ + 30, games);
    const std::vector<SeasonForecast::Team>& teams = outlook.forecast->teams;
    QVERIFY(teams[seed[0]].cup() == 0 && teams[seed[0]].playoffs == 1 && teams[seed[2]].rounds[0] == 1 &&
            teams[seed[4]].playoffs == 0);
    const Pairing& open = *std::ranges::find(outlook.forecast->pairings, seed[1], &Pairing::host);
    QCOMPARE(std::pair(open.state.wins, open.state.losses), std::pair(3, 1));
    COMPARE_NEAR(teams[seed[1]].rounds[0], outlook.hostChance(open), 0.005);

    const SeasonOutlook pinned = outlookOn(end_ + 30, games, {.seriesPins = {{seed[1], seed[3], 4}}});
    QVERIFY(pinned.forecast->teams[seed[3]].cup() == 0 && pinned.withoutWhatIf->teams[seed[3]].cup() > 0.001);
  }

  void aRewoundDateLearnsNothingFromLaterGames() {
    const std::vector<int> seed = table();
    std::vector<PlayoffGame> quick;
    addSeries(end_ + 3, seed[1], seed[2], "HHHH", quick);
    std::vector<PlayoffGame> slow = quick;
    addSeries(end_ + 3, seed[0], seed[3], "HHHH", quick);
    addSeries(end_ + 3, seed[0], seed[3], "HHHVVVV", slow);
    addSeries(end_ + 20, seed[1], seed[3], "HHHH", slow);
    const auto cupsOn = [&](Day day, const std::vector<PlayoffGame>& games) {
      std::vector<double> cups;
      for (const SeasonOutlook outlook = outlookOn(day, games);
           const SeasonForecast::Team& team : outlook.forecast->teams)
        cups.push_back(team.cup());
      return cups;
    };
    QCOMPARE(cupsOn(end_ + 7, slow), cupsOn(end_ + 7, quick));
    QCOMPARE(cupsOn(end_ + 40, slow)[seed[1]], 1);
  }

  // Whatever the games to come bring, no claim may turn out false.
  void clinchedAndEliminatedAreCertain() {
    int claims = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
      const DataSet data =
          test::invent(GameRecipe{.teams = 6, .seasons = 1, .playedShare = 0.85, .sigmaAttack = 0.3}, seed)
              .data;
      const Season season(rules(3), data, 0);
      // A model that is sure that the home side wins must not be believed.
      SeasonOdds odds{{}, {}, {{}}, {std::vector(36, 0.5F)}, 6};
      for (int fixture = data.playedRows(); fixture < data.rows(); ++fixture) odds.open.push_back(fixture);
      odds.games.assign(odds.open.size(), {.awayRate = 3, .homeRate = 3});
      const SeasonForecast forecast = simulateSeason(season, data, odds, {.seasons = 200}).value();
      Random random(seed);
      for (int trial = 0; trial < 150; ++trial) {
        DataSet ended = data;
        for (Game game : data.games().where(std::not_fn(&Game::played))) {
          (random.below(2) == 0 ? game.homeGoals : game.awayGoals) = 1;
          game.ending = random.below(2) == 0 ? Ending::Regulation : Ending::Overtime;
          ended.set(game.row, game);
        }
        const std::vector<StandingsRow> rows = standingsOf(season, ended);
        for (int team = 0; team < 6; ++team)
          QVERIFY(forecast.teams[team].playoffs != (rows[team].inPlayoffs ? 0 : 1));
      }
      for (const SeasonForecast::Team& team : forecast.teams)
        claims += team.playoffs == 0 || team.playoffs == 1 ? 1 : 0;
    }
    QVERIFY2(claims >= 12, QByteArray::number(claims));
  }

  void anAdjustmentMovesGoalsByWhatItSaysWhileItLasts() {
    const Posterior posterior = posteriorOf(*fit_, 400);
    ResultPredictor predict(posterior);
    const auto homeGoals = [&](Day day) {
      predict(data_->games()[0], inForceOn(day, {{data_->meetings[0].homeTeam, 10, 20, -0.5, 0}}));
      double total = 0;
      for (const double logRate : predict.scores().homeLogRates) total += std::exp(logRate);
      return total / posterior.draws.total();
    };
    COMPARE_NEAR(homeGoals(20) - homeGoals(21), -0.5, 0.01);
    QCOMPARE(homeGoals(9), homeGoals(21));
  }

  void eachPointInTimeKnowsOnlyItsOwnPast() {
    const Day day = data_->meetings[60].day;
    DataSet reversed = *data_;
    test::changeRows<Game>(reversed, [&](Game& game) {
      if (game.day > day) std::swap(game.awayGoals, game.homeGoals);
    });
    const auto oddsOf = [&](const DataSet& data) {
      const FitPointer fit = test::fitOf(data, fit_->model->spec, {.draws = 50});
      return oddsOverTime(rules(4), {fit, fit->model->data}, std::array{day - 3, day})
          .back()
          .teams[0]
          .playoffs;
    };
    const double then = oddsOf(*data_);
    QCOMPARE(oddsOf(reversed), then);
    const FitPointer refit = test::fitOf(select(*data_, {.until = day}), fit_->model->spec);
    Memo memo;
    COMPARE_NEAR(then, SeasonOutlook(rules(4), {refit, refit->model->data}, memo).forecast->teams[0].playoffs,
                 0.04);
  }
};

QTEST_GUILESS_MAIN(PlayoffsTest)
#include "playoffs_test.moc"
