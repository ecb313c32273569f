#include "engine/inference/backtest.h"

#include <algorithm>
#include <cmath>

#include "engine/inference/baselines.h"
#include "engine/inference/game_odds.h"
#include "engine/model/families/votes.h"

namespace rinkside {
namespace {

Shares winnerShares(double homeWin) {
  return {1 - homeWin, 0, homeWin};
}

// These two list the rows by date, with every forecast but the model's.
std::vector<BacktestRow> gamesFrom(Day from, const DataSet& data) {
  std::vector<BacktestRow> rows;
  for (const auto& [row, homeRate, elo] : baselineForecasts(data)) {
    const Game game = data.games()[row];
    if (game.day < from || game.stage != Stage::Regular || game.homeGoals == game.awayGoals) continue;
    BacktestRow& own =
        rows.emplace_back(BacktestRow{row, winnerShares(game.homeGoals > game.awayGoals ? 1 : 0)});
    own.by(Forecaster::Average) = winnerShares(homeRate);
    own.by(Forecaster::Elo) = winnerShares(elo);
    if (game.quotedHomeWin) own.by(Forecaster::Quoted) = winnerShares(*game.quotedHomeWin);
  }
  return rows;
}

std::vector<BacktestRow> fightsFrom(Day from, const DataSet& data) {
  std::vector<BacktestRow> rows;
  for (const auto& [row, average] : averageShareForecasts(data)) {
    if (data.meetings[row].day >= from)
      rows.emplace_back(BacktestRow{row, sharesOf(data.fights()[row].votes)}).by(Forecaster::Average) =
          average;
  }
  return rows;
}

void predictGames(const Morning& morning, std::span<BacktestRow> rows) {
  ResultPredictor predict(morning.posterior);
  for (BacktestRow& own : rows) {
    const ResultChances chances =
        predict.mean(morning.posterior.data().games()[morning.rowInPosterior[own.row]]);
    own.by(Forecaster::Model) = winnerShares(homeWinChance(chances) / (1 - chances[Tie]));
    own.pastRegulation = pastRegulationChance(chances);
  }
}

void predictFights(const Morning& morning, std::span<BacktestRow> rows) {
  FightPredictor predict(morning.posterior);
  for (BacktestRow& own : rows)
    own.by(Forecaster::Model) =
        meanChances(predict(Occasion(morning.posterior.data(), morning.rowInPosterior[own.row], true)));
}

double logLossOf(const BacktestRow& row, Forecaster forecaster) {
  return shareLogLoss(row.observed, row.by(forecaster).value());
}

// Halved, so that for a game it is the squared error of the chance of a home win.
double brierOf(const BacktestRow& row, Forecaster forecaster) {
  double total = 0;
  for (const Outcome outcome : outcomes)
    total += square(row.observed[outcome] - row.by(forecaster).value()[outcome]) / 2;
  return total;
}

std::optional<WithError> gapClosedBy(Forecaster forecaster, std::span<const BacktestRow> rows) {
  std::vector<double> gains;
  std::vector<double> gaps;
  for (const BacktestRow& row : rows) {
    if (!row.by(Forecaster::Quoted)) continue;
    gains.push_back(logLossOf(row, Forecaster::Elo) - logLossOf(row, forecaster));
    gaps.push_back(logLossOf(row, Forecaster::Elo) - logLossOf(row, Forecaster::Quoted));
  }
  if (gaps.size() < 2) return std::nullopt;
  const WithError gap = averageOf(gaps);
  if (gap.value <= gap.error) return std::nullopt;
  const double share = meanOf(gains) / gap.value;
  for (size_t row = 0; row < gains.size(); ++row) gains[row] -= share * gaps[row];
  return WithError{share, averageOf(gains).error / gap.value};
}

}  // namespace

std::vector<BacktestRow> backtest(const DataSet& data, const ModelSpec& spec,
                                  const BacktestSettings& settings, const std::stop_token& stop,
                                  const Progress& progress) {
  const bool games = data.kind == DataKind::Games;
  std::vector<BacktestRow> rows = games ? gamesFrom(settings.from, data) : fightsFrom(settings.from, data);
  const auto dayOf = [&](const BacktestRow& own) { return data.meetings[own.row].day; };
  std::vector<Day> days;
  for (const BacktestRow& own : rows) {
    if (days.empty() || days.back() != dayOf(own)) days.push_back(dayOf(own));
  }
  const auto predictDay = [&](const Morning& morning) {
    const std::span<BacktestRow> today(std::ranges::lower_bound(rows, morning.day, {}, dayOf),
                                       std::ranges::upper_bound(rows, morning.day, {}, dayOf));
    if (games) {
      predictGames(morning, today);
    } else {
      predictFights(morning, today);
    }
    for (BacktestRow& own : today) own.converged = morning.converged;
  };
  walkForward(data, spec, days, settings.walk, predictDay, stop, progress);
  return rows;
}

std::vector<BacktestRow> withRival(std::vector<BacktestRow> rows, std::span<const BacktestRow> rival) {
  for (size_t index = 0; index < rows.size(); ++index) {
    rows[index].by(Forecaster::Rival) = rival[index].by(Forecaster::Model);
    rows[index].converged = rows[index].converged && rival[index].converged;
  }
  return rows;
}

std::vector<ForecasterScore> scoreForecasters(std::span<const BacktestRow> rows) {
  std::vector<ForecasterScore> scores;
  for (const Forecaster forecaster : forecasters) {
    const auto each = [&](auto measure, Forecaster of) {
      std::vector<decltype(measure(rows.front(), of))> values;
      for (const BacktestRow& row : rows) {
        if (row.by(forecaster)) values.push_back(measure(row, of));
      }
      return values;
    };
    const auto wagerOf = [](const BacktestRow& row, Forecaster of) {
      return Wager{std::log(row.by(of).value()[Home] / row.by(of).value()[Away]), row.observed[Home],
                   row.observed[Away]};
    };
    const std::vector<double> losses = each(logLossOf, forecaster);
    if (losses.empty()) continue;
    const std::vector<double> briers = each(brierOf, forecaster);
    const bool isModel = forecaster == Forecaster::Model || forecaster == Forecaster::Rival;
    scores.push_back(
        {forecaster, sizeOf(losses), averageOf(losses), averageOf(briers),
         averageOf(differences(losses, each(logLossOf, Forecaster::Model))),
         averageOf(differences(briers, each(brierOf, Forecaster::Model))),
         forecaster == Forecaster::Average ? std::nullopt : calibrationSlope(each(wagerOf, forecaster)),
         isModel ? gapClosedBy(forecaster, rows) : std::nullopt});
  }
  return scores;
}

}  // namespace rinkside
