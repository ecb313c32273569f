#include <QRegularExpression>
#include <random>

#include "app/charts/views/backtest.h"
#include "app/project/samples.h"
#include "app/text/words.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"
#include "tests/support/plotted.h"

using namespace rinkside;
using test::meanOver;
using test::Plotted;
using test::projectWith;

namespace {

Shares plainChances(double eta, double lowCut, double highCut) {
  return {logistic(lowCut - eta), logistic(highCut - eta) - logistic(lowCut - eta), logistic(eta - highCut)};
}

// The published `full` model, from the manual's formulas and the summary's names.
struct PlainFights {
  std::string in(const std::string& name, int season) const {
    return name + '|' + std::to_string(data.seasons[season]);
  }

  Shares chances(int draw, double eta, int season) const {
    return plainChances(eta, draws(draw, "season_cut", in("away_draw", season)),
                        draws(draw, "season_cut", in("draw_home", season)));
  }

  Shares chances(int draw, const Fight& fight) const {
    const auto of = [&](const char* effect, const std::string& name) {
      return draws(draw, effect, in(name, fight.season));
    };
    return chances(
        draw,
        of("player_skill", data.people[fight.homePerson]) -
            of("player_skill", data.people[fight.awayPerson]) + of("team_skill", data.teams[fight.homeTeam]) -
            of("team_skill", data.teams[fight.awayTeam]) + of("team_home", data.teams[fight.homeTeam]),
        fight.season);
  }

  double meanChance(const Fight& fight, Outcome outcome) const {
    return meanOver(draws.count(), [&](int draw) { return chances(draw, fight)[outcome]; });
  }

  // Over those who appear in the season.
  double average(int draw, const char* effect, const std::vector<std::string>& names, int season) const {
    std::vector<double> values;
    for (const std::string& name : names) {
      if (draws.has(effect, in(name, season))) values.push_back(draws(draw, effect, in(name, season)));
    }
    return meanOf(values);
  }

  double centred(const char* effect, const std::vector<std::string>& names, const std::string& name,
                 int season) const {
    return meanOver(draws.count(), [&](int draw) {
      return draws(draw, effect, in(name, season)) - average(draw, effect, names, season);
    });
  }

  Votes vote(const Shares& chances, int voters) {
    std::discrete_distribution<int> voter(chances.begin(), chances.end());
    Votes votes{};
    for (int count = 0; count < voters; ++count) ++votes[voter(stream)];
    return votes;
  }

  template <class Test>
  std::vector<Fight> where(const Test& test) const {
    std::vector<Fight> fights;
    std::ranges::copy_if(data.fights(), std::back_inserter(fights), test);
    return fights;
  }

  const DataSet& data;
  const test::NamedDraws& draws;
  std::mt19937 stream{};  // NOLINT(bugprone-random-generator-seed): a test must repeat
};

double shareOf(const Fight& fight, Outcome outcome) {
  return 1.0 * fight.votes[outcome] / fight.totalVotes();
}

}  // namespace

class FightNumbersTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

  void everyViewPlotsWhatItSays() {
    Scene scene = test::fittedScene(projectWith(test::smallFights, test::preset(DataKind::Fights, "full")));
    const DataSet& data = scene.data();
    const test::NamedDraws draws(*scene.fit);
    PlainFights plain{data, draws};
    const int all = draws.count();
    const Fight pair = data.fights().front();
    const std::string player = data.people[pair.homePerson];
    const std::string rival = data.people[pair.awayPerson];
    const std::string team = data.teams[pair.homeTeam];
    scene.options = {{"season", QString::number(data.seasons[0])},
                     {"rows", "all"},
                     {"player", toText(player)},
                     {"team", toText(team)},
                     {"home", toText(player)},
                     {"away", toText(rival)}};
    const std::vector<Fight> opening = plain.where([](const Fight& fight) { return fight.season == 0; });
    const auto overOpening = [&](const auto& valueOf) {
      return meanOver(sizeOf(opening), [&](int row) { return valueOf(opening[row]); });
    };
    const auto overAll = [&](const auto& valueOf) {
      return meanOver(data.rows(), [&](int row) { return valueOf(data.fights()[row]); });
    };
    const auto homeEdge = [&](int draw) { return plain.average(draw, "team_home", data.teams, 0); };
    const auto teamWins = [&](const Fight& fight, const Votes& votes) {
      return (data.teams[fight.homeTeam] == team && resultOf(votes) == Home) ||
             (data.teams[fight.awayTeam] == team && resultOf(votes) == Away);
    };

    test::PlottedChecks checks = test::sharedChecks(scene, draws);
    checks["outcomes"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).boxes.at(Home).area.height(), overAll([](const Fight& fight) {
                       return fight.votes[Home] > std::max(fight.votes[Away], fight.votes[Draw]);
                     })};
    };
    checks["fights-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.y(), 1.0 * sizeOf(opening)};
    };
    checks["votes"] = [&](const Chart& chart) {
      const QRectF bar = chart.panels.at(0).boxes.at(3).area;
      const auto inBar = [&](const Fight& fight) {
        return std::log10(fight.totalVotes()) >= bar.left() - 1e-9 &&
               std::log10(fight.totalVotes()) < bar.right() - 1e-9;
      };
      return Plotted{bar.height(), data.rows() * overAll(inBar)};
    };
    checks["rows"] = [&](const Chart& chart) {
      return Plotted{chart.table.cell(0, 8).toDouble(), 1.0 * pair.votes[Home]};
    };
    checks["players"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(test::rowNamed(chart, player)).at.x(),
                     plain.centred("player_skill", data.people, player, 0)};
    };
    checks["player-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.y(),
                     plain.centred("player_skill", data.people, player, 0)};
    };
    checks["team-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(1).dots.at(0).at.y(), plain.centred("team_home", data.teams, team, 0)};
    };
    checks["teams-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(1).dots.at(0).at.y(),
                     plain.centred("team_skill", data.teams, data.teams[1], 0)};
    };
    checks["shrinkage"] = [&](const Chart& chart) {
      const auto player =
          std::ranges::find(data.people, chart.rows.at(0).label.toStdString()) - data.people.begin();
      const std::vector<Fight> own = plain.where(
          [&](const Fight& fight) { return fight.awayPerson == player || fight.homePerson == player; });
      return Plotted{chart.panels.at(0).dots.at(0).at.x(),
                     meanOver(sizeOf(own),
                              [&](int row) {
                                return plain.meanChance(own[row],
                                                        own[row].homePerson == player ? Home : Away);
                              }),
                     0.005};
    };
    checks["teams"] = [&](const Chart& chart) {
      const auto atHome = [&](int draw) {
        const double eta = draws(draw, "team_skill", plain.in(team, 0)) -
                           plain.average(draw, "team_skill", data.teams, 0) +
                           draws(draw, "team_home", plain.in(team, 0));
        return logistic(eta - draws(draw, "mu_cut", "draw_home"));
      };
      return Plotted{chart.panels.at(0).dots.at(test::rowNamed(chart, team)).at.x(), meanOver(all, atHome)};
    };
    checks["home-ice"] = [&](const Chart& chart) {
      const auto gap = [&](int draw) {
        return plain.chances(draw, homeEdge(draw), 0)[Home] - plain.chances(draw, homeEdge(draw), 0)[Away];
      };
      return Plotted{chart.panels.at(0).dots.at(0).at.y(), meanOver(all, gap)};
    };
    checks["cutpoints"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(7).at.x(), draws(7, "mu_cut", "away_draw")};
    };
    checks["correlations"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(2).dots.at(0).at.x(), draws.mean("rho_player")};
    };
    checks["residuals"] = [&](const Chart& chart) {
      std::vector<std::pair<double, double>> rows;
      for (const Fight& fight : data.fights())
        rows.emplace_back(plain.meanChance(fight, Home), shareOf(fight, Home));
      std::ranges::sort(rows);
      return Plotted{chart.panels.at(Home).dots.at(0).at.y(),
                     meanOver(30, [&](int row) { return rows[row].second - rows[row].first; })};
    };
    checks["residuals-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(Draw).dots.at(0).at.y(), overOpening([&](const Fight& fight) {
                       return shareOf(fight, Draw) - plain.meanChance(fight, Draw);
                     })};
    };
    checks["shares"] = [&](const Chart& chart) {
      const double votes = overAll([](const Fight& fight) { return fight.totalVotes(); });
      return Plotted{
          chart.panels.at(0).dots.at(Home).at.y() - chart.panels.at(0).boxes.at(Home).area.height(),
          overAll([&](const Fight& fight) {
            return fight.votes[Home] - fight.totalVotes() * plain.meanChance(fight, Home);
          }) / votes};
    };
    checks["vote-spread"] = [&](const Chart& chart) {
      const auto oneSided = [&](const Fight& fight) {
        return meanOver(200, [&](int draw) {
          return 10 * std::ranges::max(plain.vote(plain.chances(5 * draw, fight), fight.totalVotes())) >=
                 9 * fight.totalVotes();
        });
      };
      return Plotted{chart.panels.at(0).dots.back().at.y(), overAll(oneSided), 0.008};
    };
    checks["prior-predictive"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).boxes.back().area.height(), overAll([](const Fight& fight) {
                       return 10 * std::ranges::max(fight.votes) >= 9 * fight.totalVotes();
                     })};
    };
    checks["replay"] = [&](const Chart& chart) {
      return Plotted{
          chart.panels.at(0).dots.at(2 * test::rowNamed(chart, team) + 1).at.x(),
          sizeOf(opening) * overOpening([&](const Fight& fight) { return teamWins(fight, fight.votes); })};
    };
    checks["replay-team"] = [&](const Chart& chart) {
      double mean = 0;
      for (const Box& box : chart.panels.at(0).boxes) mean += box.area.center().x() * box.area.height();
      const auto winChance = [&](const Fight& fight) {
        return meanOver(all, [&](int draw) {
          return teamWins(fight, plain.vote(plain.chances(draw, fight), fight.totalVotes()));
        });
      };
      return Plotted{mean, sizeOf(opening) * overOpening(winChance), 0.3};
    };
    checks["ranks"] = [&](const Chart& chart) {
      const std::string leader = plain.in(chart.rows.at(0).label.toStdString(), 0);
      const auto isBest = [&](int draw) {
        return std::ranges::none_of(data.people, [&](const std::string& name) {
          return draws.has("player_skill", plain.in(name, 0)) &&
                 draws(draw, "player_skill", plain.in(name, 0)) > draws(draw, "player_skill", leader);
        });
      };
      return Plotted{0.35 * square(chart.panels.at(0).boxes.at(0).strength), meanOver(all, isBest)};
    };
    const auto matchup = [&](int draw) {
      return plain.chances(draw,
                           draws(draw, "player_skill", plain.in(player, 0)) -
                               draws(draw, "player_skill", plain.in(rival, 0)) + homeEdge(draw),
                           0);
    };
    checks["matchup"] = [&](const Chart& chart) {
      const auto wins = [&](int replay) {
        return resultOf(plain.vote(matchup(replay % all),
                                   data.fights()[replay / 7 % data.rows()].totalVotes())) == Home;
      };
      return Plotted{chart.panels.at(0).boxes.at(Home).area.width(), meanOver(20000, wins), 0.015};
    };
    checks["checks"] = [&](const Chart& chart) {
      return Plotted{
          chart.table.cell(2, 1).toDouble() - chart.table.cell(2, 2).toDouble(),
          overAll([&](const Fight& fight) { return shareOf(fight, Draw) - plain.meanChance(fight, Draw); }),
          0.004};
    };
    checks["career"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(1).boxes.at(0).area.width(), shareOf(pair, Home)};
    };
    scene.options["from"] = isoDate(data.meetings[data.rows() - 20].day);
    const Table forecasts = backtestRows(scene);
    const auto cell = [&](int row, int column) { return forecasts.cell(row, column).toDouble(); };
    const double averageBehind = meanOver(forecasts.rows, [&](int row) {
      const auto gain = [&](int outcome) {
        return cell(row, 3 + outcome) * std::log(cell(row, 6 + outcome) / cell(row, 9 + outcome));
      };
      return 3 * meanOver(3, gain) / (cell(row, 3) + cell(row, 4) + cell(row, 5));
    });
    checks["backtest"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(1).at.x(), averageBehind};
    };
    checks["backtest-by-season"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.y(), averageBehind};
    };
    checks["calibration"] = [&](const Chart& chart) {
      return Plotted{chart.panels.at(0).dots.at(0).at.x(),
                     meanOver(forecasts.rows, [&](int row) { return cell(row, 8); })};
    };
    checks["ageing"] = [&](const Chart&) {
      const Scene aged = test::fittedScene(projectWith(test::smallFights, {{"age"}}));
      const test::NamedDraws waves(*aged.fit);
      const QList<QPointF> curve = test::chartOf(aged, "ageing").panels.at(0).lines.at(0).points;
      const auto at = [&](double age) {
        return 6 * meanOver(6, [&](int wave) {
                 return waves.mean("age_wave", std::to_string(wave + 1)) *
                        std::cos((wave + 1) * M_PI * (age - 14) / 36) / std::pow(wave + 1, 1.5);
               });
      };
      return Plotted{curve[12].y() - curve[2].y(), at(curve[12].x()) - at(curve[2].x())};
    };
    test::holdEveryView(scene, checks);
    COMPARE_NEAR(test::chartOf(scene, "matchup").panels[1].dots[Home].at.x(),
                 meanOver(all, [&](int draw) { return matchup(draw)[Home]; }), 1e-5);
  }

  void amongSixPlayersZeroIsStillTheAverage() {
    const Scene scene = test::fittedScene(projectWith<FightRecipe>(
        {.teams = 2, .players = 6, .seasons = 1, .fights = 200, .careerShare = 1}, {{"player"}}));
    const std::vector<Dot> dots = test::chartOf(scene, "players").panels[0].dots;
    COMPARE_NEAR(meanOver(6, [&](int row) { return dots[row].at.x(); }), 0, 1e-6);
    QVERIFY(dots[0].outer->high - dots[0].outer->low < 0.5);
  }

  void aPeakIsClaimedOnlyWhereThereIsOne() {
    const auto captionFor = [](double ageing) {
      return test::chartOf(test::fittedScene(projectWith<FightRecipe>({.player = {0.3, 1}, .ageing = ageing},
                                                                      {{"player", "overdispersion", "age"}})),
                           "ageing")
          .caption;
    };
    QVERIFY(captionFor(0.4).contains(QRegularExpression("peaks at about 2[678]")));
    QVERIFY(captionFor(0).startsWith("No peak"));
  }

  void aCorrelationThatTheDataSayNothingOfIsNotAFinding() {
    const Scene scene = test::fittedScene(projectWith<FightRecipe>(
        {.team = {0, 0}, .teamHome = {0, 0}}, {{"team", "player", "exchangeable", "overdispersion"}}));
    const QString caption = test::chartOf(scene, "correlations").caption;
    QVERIFY2(
        caption.startsWith("Team skill carry-over (ρ): the data are silent") && caption.endsWith("it lasts."),
        qPrintable(caption));
    QVERIFY(
        caption.endsWith(test::chartOf(scene, "player-by-season").caption.remove("Over the whole league: ")));
  }

  void theMatchUpStartsOnActivePlayers() {
    const Scene scene = test::fittedScene(
        projectWith<FightRecipe>({.seasons = 8, .fights = 600, .careerShare = 0.3}, {{"player"}}));
    const Chart chart = test::chartOf(scene, "matchup");
    for (const Outcome side : {Away, Home}) {
      const auto isHis = [&](const Fight& fight) {
        return fight.season == 7 &&
               (toText(scene.data().people[fight.awayPerson]) == chart.rows[side].label ||
                toText(scene.data().people[fight.homePerson]) == chart.rows[side].label);
      };
      QVERIFY(std::ranges::any_of(scene.data().fights(), isHis));
    }
  }
};

QTEST_MAIN(FightNumbersTest)
#include "fight_numbers_test.moc"
