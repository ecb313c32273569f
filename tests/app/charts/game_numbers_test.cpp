#include "app/charts/views/backtest.h"
#include "app/project/samples.h"
#include "app/text/words.h"
#include "engine/math/special.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"
#include "tests/support/plotted.h"

using namespace rinkside;
using test::meanOver;
using test::Plotted;
using test::projectWith;

namespace {

double poisson(int goals, double rate) {
  return std::exp(goals * std::log(rate) - rate - logGamma(goals + 1));
}

// Home ice, team strength and overtime, from the manual's formulas and the summary's names.
struct PlainGames {
  double rate(int draw, const Game& game, Outcome side) const {
    const auto [own, other] =
        side == Home ? std::pair(game.homeTeam, game.awayTeam) : std::pair(game.awayTeam, game.homeTeam);
    return std::exp(draws(draw, "intercept") + (side == Home ? draws(draw, "home_ice") : 0) +
                    draws(draw, "attack", data.teams[own]) - draws(draw, "defence", data.teams[other]));
  }

  Shares regulation(int draw, const Game& game) const {
    const double away = rate(draw, game, Away);
    const double home = rate(draw, game, Home);
    Shares chances{};
    double awayBelow = 0;
    for (int goals = 0; goals < 25; awayBelow += poisson(goals++, away)) {
      chances[Home] += poisson(goals, home) * awayBelow;
      chances[Draw] += poisson(goals, home) * poisson(goals, away);
    }
    chances[Away] = 1 - chances[Home] - chances[Draw];
    return chances;
  }

  double homeWin(int draw, const Game& game) const {
    const Shares chances = regulation(draw, game);
    const double decided = logistic(draws(draw, "overtime_decided"));
    const double inOvertime =
        logistic(draws(draw, "overtime_home") +
                 draws(draw, "overtime_edge") * std::log(rate(draw, game, Home) / rate(draw, game, Away)));
    return chances[Home] +
           chances[Draw] * (decided * inOvertime + (1 - decided) * logistic(draws(draw, "shootout_home")));
  }

  double mean(const Game& game, Outcome outcome) const {
    return meanOver(draws.count(), [&](int draw) { return regulation(draw, game)[outcome]; });
  }
  double meanHomeWin(const Game& game) const {
    return meanOver(draws.count(), [&](int draw) { return homeWin(draw, game); });
  }

  template <class Test>
  std::vector<Game> where(const Test& test) const {
    std::vector<Game> games;
    std::ranges::copy_if(data.games(), std::back_inserter(games), test);
    return games;
  }

  const DataSet& data;
  const test::NamedDraws& draws;
};

template <class ValueOf>
double sumOver(const std::vector<Game>& games, const ValueOf& valueOf) {
  return sizeOf(games) * meanOver(sizeOf(games), [&](int row) { return valueOf(games[row]); });
}

double meanOfBars(const Chart& chart) {
  double mean = 0;
  double total = 0;
  const std::vector<Box>& boxes = chart.panels.at(0).boxes;
  for (const Box& box : boxes) {
    if (box.ink != boxes.front().ink && boxes.front().ink == Ink::Faint) continue;  // a part of a grey bar
    mean += box.area.center().x() * box.area.height();
    total += box.area.height();
  }
  return mean / total;
}

}  // namespace

class GameNumbersTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

  void everyViewPlotsWhatItSays() {
    const GameRecipe recipe{.teams = 6, .seasons = 1, .meetings = 8, .sigmaAttack = 0.3};
    Scene scene = test::fittedScene(projectWith(recipe, {{"home-ice", "team", "overtime"}}));
    const DataSet& data = scene.data();
    const test::NamedDraws draws(*scene.fit);
    const PlainGames plain{data, draws};
    const std::string team = data.teams[0];
    scene.options = {{"team", toText(team)},
                     {"home", toText(team)},
                     {"away", toText(data.teams[1])},
                     {"predictions", "fitted"},
                     {"grouping", "league"}};
    const std::vector<Game> played = plain.where(&Game::played);
    const Game next = data.games()[played.size()];
    const auto overPlayed = [&](const auto& valueOf) { return sumOver(played, valueOf) / sizeOf(played); };
    const auto isOwn = [](const Game& game) { return game.awayTeam == 0 || game.homeTeam == 0; };
    const std::vector<Game> ownPlayed =
        plain.where([&](const Game& game) { return isOwn(game) && game.played(); });
    const auto won = [](const Game& game) {
      return (game.homeGoals > game.awayGoals) == (game.homeTeam == 0);
    };
    const auto winChance = [&](const Game& game) {
      return game.homeTeam == 0 ? plain.meanHomeWin(game) : 1 - plain.meanHomeWin(game);
    };
    const auto isLevel = [](const Game& game) { return game.pastRegulation(); };
    const double points = sumOver(ownPlayed, [&](const Game& game) {
      return won(game) ? 2 : isLevel(game) ? 1 : 0;
    });
    const double finalPoints =
        points + sumOver(plain.where([&](const Game& game) { return isOwn(game) && !game.played(); }),
                         [&](const Game& game) {
                           return 1 + winChance(game) - plain.mean(game, game.homeTeam == 0 ? Away : Home);
                         });

    test::PlottedChecks checks = test::sharedChecks(scene, draws);
    checks["margins"] = [&](const Chart& chart) {
      return Plotted{meanOfBars(chart), overPlayed([](const Game& game) {
                       return game.pastRegulation() ? 0 : game.homeGoals - game.awayGoals;
                     })};
    };
    checks["games-by-season"] = [&](const Chart& chart) {
      // At the end of Wilson's interval, the observed rate is 1.96 standard errors away.
      const double end = chart.panels.at(1).dots.at(0).outer.value().high;
      return Plotted{end - 1.96 * std::sqrt(end * (1 - end) / sizeOf(played)),
                     overPlayed([](const Game& game) { return game.homeGoals > game.awayGoals; })};
    };
    checks["rows"] = [&](const Chart& chart) {
      return Plotted{chart.table.cell(0, 5).toDouble(), 1.0 * played[0].homeGoals};
    };
    checks["teams"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(1).dots.at(test::rowNamed(chart, team)).at.x(),
                     draws.mean("defence", team)};
    };
    checks["plane"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.y(), draws.mean("attack", team)};
    };
    checks["shrinkage"] = [&](const Chart& chart) {
      const double league = overPlayed(
          [](const Game& game) { return (game.awayInRegulation() + game.homeInRegulation()) / 2.0; });
      return Plotted{
          chart.panels.at(0).dots.at(test::rowNamed(chart, team)).at.x(),
          meanOver(draws.count(), [&](int draw) { return league * std::exp(draws(draw, "attack", team)); })};
    };
    checks["residuals"] = [&](const Chart& chart) {
      std::vector<std::pair<double, bool>> rows;
      for (const Game& game : played) rows.emplace_back(plain.mean(game, Draw), isLevel(game));
      std::ranges::sort(rows);
      const int size = chart.table.cell(sizeOf(chart.panels[Away].dots), 3).toInt();
      return Plotted{chart.panels.at(Draw).dots.at(0).at.y(),
                     meanOver(size, [&](int row) { return (rows[row].second ? 1 : 0) - rows[row].first; })};
    };
    const double level = overPlayed([&](const Game& game) { return plain.mean(game, Draw); });
    checks["residuals-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(Draw).dots.at(0).at.y(), overPlayed(isLevel) - level};
    };
    checks["shares"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).boxes.at(Draw).area.height(), level};
    };
    checks["predicted-margins"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.y(), level, 0.002};
    };
    checks["predicted-goals"] = [&](const Chart& chart) {
      const auto twoGoals = [&](const Game& game) {
        return meanOver(draws.count(), [&](int draw) {
          return (poisson(2, plain.rate(draw, game, Away)) + poisson(2, plain.rate(draw, game, Home))) / 2;
        });
      };
      return Plotted{chart.panels.at(0).dots.at(2).at.y(), overPlayed(twoGoals), 0.002};
    };
    checks["prior-predictive"] = [&](const Chart&) {
      // With a rate of one goal for certain, a side is shut out with chance 1/e.
      const Scene certain = test::fittedScene(projectWith(recipe, {{}, {{"intercept", 0.001}}}));
      return Plotted{test::chartOf(certain, "prior-predictive").panels.at(0).dots.at(0).at.y(), std::exp(-1),
                     0.001};
    };
    checks["forecast"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(test::rowNamed(chart, team)).at.x(), finalPoints, 0.06};
    };
    checks["forecast-team"] = [&](const Chart& chart) {
      return Plotted{meanOfBars(chart), finalPoints, 0.06};
    };
    const Chart forecast = test::chartOf(scene, "forecast");
    const double inPlayoffs = forecast.table.cell(test::rowNamed(forecast, team), 5).toDouble();
    checks["race"] = [&](const Chart& chart) {
      const std::vector<Game> toCome =
          plain.where([&](const Game& game) { return isOwn(game) && !game.played(); });
      // An average team in its place, near enough: the mean of all six.
      const auto ease = [&](const Game& game) {
        return meanOver(6, [&](int other) {
          Game swapped = game;
          (game.homeTeam == 0 ? swapped.homeTeam : swapped.awayTeam) = other;
          return game.homeTeam == 0 ? plain.meanHomeWin(swapped) : 1 - plain.meanHomeWin(swapped);
        });
      };
      return Plotted{chart.table.cell(test::rowNamed(chart, team), sizeOf(chart.columns)).toDouble(),
                     sumOver(toCome, ease) / sizeOf(toCome), 0.01};
    };
    checks["timeline"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.back().at.y(), inPlayoffs};
    };
    checks["movers"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(2 * test::rowNamed(chart, team) + 1).at.x(), inPlayoffs};
    };
    checks["bracket"] = [&](const Chart& chart) {
      double cups = 0;
      for (const Box& box : chart.panels.back().boxes) cups += (box.strength - 0.08) / 0.5;
      return Plotted{cups, 1};
    };
    checks["series"] = [&](const Chart&) {
      GameRecipe finished = recipe;
      finished.playedShare = 1;
      Scene over = test::fittedScene(projectWith(finished, scene.project.spec));
      const test::NamedDraws ended(*over.fit);
      const PlainGames rules{over.data(), ended};
      const Table series = test::chartOf(over, "bracket").table;
      over.options["team"] = series.cell(0, 1);
      const auto teamAt = [&](int column) {
        return static_cast<int>(
            std::ranges::find(over.data().teams, series.cell(0, column).toString().toStdString()) -
            over.data().teams.begin());
      };
      // Overtime goes on until somebody scores.
      const auto hostsWin = [&](int draw, const Game& game) {
        const Shares chances = rules.regulation(draw, game);
        return chances[Home] + chances[Draw] * logistic(ended(draw, "overtime_home") +
                                                        ended(draw, "overtime_edge") *
                                                            std::log(rules.rate(draw, game, Home) /
                                                                     rules.rate(draw, game, Away)));
      };
      const auto sweep = [&](int draw) {
        return square(hostsWin(draw, {{.awayTeam = teamAt(2), .homeTeam = teamAt(1)}}) *
                      (1 - hostsWin(draw, {{.awayTeam = teamAt(1), .homeTeam = teamAt(2)}})));
      };
      return Plotted{test::chartOf(over, "series").panels.at(0).boxes.at(0).area.width(),
                     meanOver(ended.count(), sweep)};
    };
    checks["places"] = [&](const Chart& chart) {
      // The best team of the league wins its division, and three of the six teams are in the top three.
      double topThree = 0;
      for (const Box& box : chart.panels.at(0).boxes)
        topThree += box.area.center().x() < 3.5 ? 0.35 * square(box.strength) : 0;
      return Plotted{topThree, 3};
    };
    checks["table"] = [&](const Chart& chart) {
      const auto row =
          std::ranges::find_if(chart.rows, [&](const Row& own) { return own.label.contains(toText(team)); });
      return Plotted{row->cells.at(4).toDouble(), points};
    };
    checks["next-games"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).boxes.at(1).area.width(), plain.meanHomeWin(next)};
    };
    checks["fixtures"] = [&](const Chart& chart) {
      return Plotted{1 - chart.panels.at(0).boxes.at(HomeShootout).area.left(), plain.meanHomeWin(next)};
    };
    checks["replay"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(2 * test::rowNamed(chart, team) + 1).at.x(),
                     sumOver(ownPlayed, won)};
    };
    checks["replay-team"] = [&](const Chart& chart) {
      return Plotted{meanOfBars(chart), sumOver(ownPlayed, winChance), 0.06};
    };
    checks["matchup"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).boxes.back().area.height(),
                     plain.mean({{.awayTeam = 1, .homeTeam = 0}}, Home)};
    };

    scene.options["from"] = isoDate(played[played.size() - 20].day);
    const Table forecasts = backtestRows(scene);
    const auto overForecasts = [&](const auto& valueOf) {
      return meanOver(forecasts.rows, [&](int row) {
        return valueOf([&](int column) { return forecasts.cell(row, column).toDouble(); });
      });
    };
    checks["backtest"] = [&](const Chart& chart) {
      const auto behindModel = [](const auto& cell) {
        return std::log(cell(5) == 1 ? cell(3) / cell(7) : (1 - cell(3)) / (1 - cell(7)));
      };
      return Plotted{chart.panels.at(0).dots.at(2).at.x(), overForecasts(behindModel)};
    };
    checks["backtest-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(1).dots.at(0).at.y(),
                     test::chartOf(scene, "backtest").panels.at(0).dots.at(2).at.x()};
    };
    checks["checks"] = [&](const Chart& chart) {
      const double level = meanOver(sizeOf(played), [&](int row) { return plain.mean(played[row], Draw); });
      return Plotted{chart.table.cell(0, 2).toDouble(), level, 0.01};
    };
    const Scene shots = test::fittedScene(
        projectWith(GameRecipe{.teams = 8, .seasons = 1, .sigmaConversion = 0.1}, {{"team", "chances"}}));
    const test::NamedDraws parts(*shots.fit);
    const std::string& club = shots.data().teams[0];
    checks["four-parts"] = [&](const Chart&) {
      const Chart chart = test::chartOf(shots, "four-parts");
      const Chart whole = test::chartOf(shots, "teams");
      return Plotted{whole.panels.at(0).dots.at(test::rowNamed(whole, club)).at.x() -
                         chart.panels.at(0).dots.at(test::rowNamed(chart, club)).at.x(),
                     parts.mean("finishing", club)};
    };
    checks["hot-and-cold"] = [&](const Chart&) {
      const DataColumn& counts = shots.data().ownColumns().front();
      double goals = 0;
      double allShots = 0;
      std::array<double, 3> own{};  // games, and the differences in goals and in shots
      for (const Game& game : shots.data().games().where(&Game::played)) {
        const bool shootout = game.ending == Ending::Shootout;
        goals += game.awayGoals + game.homeGoals - (shootout ? 1 : 0);
        allShots += counts.at(game.row, Away) + counts.at(game.row, Home);
        const int sign = game.homeTeam == 0 ? 1 : (game.awayTeam == 0 ? -1 : 0);
        own = {own[0] + std::abs(sign), own[1] + (shootout ? 0 : sign * (game.homeGoals - game.awayGoals)),
               own[2] + sign * (counts.at(game.row, Home) - counts.at(game.row, Away))};
      }
      const Chart chart = test::chartOf(shots, "hot-and-cold");
      return Plotted{chart.panels.at(0).dots.at(2 * test::rowNamed(chart, club) + 1).at.x(),
                     (own[1] - own[2] * goals / allShots) / own[0]};
    };
    checks["calibration"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.x(),
                     overForecasts([](const auto& cell) { return cell(3); })};
    };

    Project seasons = projectWith(test::smallGames, {{"team", "exchangeable", "goalie"}});
    seasons.data.import =
        std::make_shared<const Import>(Import{test::withGoalies(seasons.data.import->data), {}});
    const Scene varying = test::fittedScene(seasons);
    const test::NamedDraws bySeason(*varying.fit);
    checks["over-time"] = [&](const Chart&) {
      return Plotted{test::chartOf(varying, "over-time").panels.at(0).dots.at(1).at.y(),
                     bySeason.mean("attack", varying.data().teams[0] + "|2025")};
    };
    checks["correlations"] = [&](const Chart&) {
      return Plotted{test::chartOf(varying, "correlations").panels.at(0).dots.at(0).at.x(),
                     bySeason.mean("rho_attack")};
    };
    checks["goalies"] = [&](const Chart&) {
      const std::vector<std::string>& names = varying.data().people;
      const auto career = [&](int goalie) {
        return (bySeason.mean("goalie", names[goalie] + "|2024") +
                bySeason.mean("goalie", names[goalie] + "|2025")) /
               2;
      };
      const Chart chart = test::chartOf(varying, "goalies");
      return Plotted{chart.panels.at(0).dots.at(test::rowNamed(chart, names[0])).at.x(),
                     career(0) - meanOver(sizeOf(names), career)};
    };
    test::holdEveryView(scene, checks);
    QVERIFY(test::chartOf(scene, "next-games")
                .panels[0]
                .boxes[1]
                .text.endsWith(test::chartOf(scene, "fixtures").rows[0].cells[2]));
  }

  void scoresOfSixtyASideAreNotCutOff() {
    const Scene scene = test::fittedScene(projectWith<GameRecipe>({.teams = 6,
                                                                   .seasons = 1,
                                                                   .meetings = 20,
                                                                   .playedShare = 1,
                                                                   .intercept = 4.1,
                                                                   .sigmaAttack = 0.03,
                                                                   .sigmaDefence = 0.03},
                                                                  {{"team"}}));
    const Panel margins = test::chartOf(scene, "predicted-margins").panels[0];
    for (size_t margin = 0; margin < margins.dots.size(); ++margin)
      COMPARE_NEAR(margins.dots[margin].at.y(), margins.boxes[margin].area.height(), 0.05);
    const std::vector<Box> grid = test::chartOf(scene, "matchup").panels[1].boxes;
    COMPARE_NEAR(std::ranges::max(grid, {}, &Box::strength).area.center().x(), 62, 8);
  }

  void aFinishedSeasonsForecastIsInTheTablesOrder() {
    int ties = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      Project project =
          simulatedProject(GameRecipe{.teams = 12, .seasons = 1, .meetings = 1, .playedShare = 1}, seed);
      project.spec = {};
      const Scene scene = test::fittedScene(project);
      const Table table = test::chartOf(scene, "table").table;
      const Chart forecast = test::chartOf(scene, "forecast");
      for (int row = 0; row < table.rows; ++row) {
        QCOMPARE(forecast.rows[row].label, table.cell(row, 1).toString());
        QCOMPARE(forecast.table.cell(row, 0), table.cell(row, 1));
        ties += row > 0 && table.cell(row, 9) == table.cell(row - 1, 9) ? 1 : 0;
      }
    }
    QVERIFY(ties > 5);
  }
};

QTEST_MAIN(GameNumbersTest)
#include "game_numbers_test.moc"
