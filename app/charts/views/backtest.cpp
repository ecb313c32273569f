#include "app/charts/views/backtest.h"

#include <map>

#include "app/charts/views/catalogue.h"
#include "app/charts/views/parts.h"
#include "app/text/model_words.h"
#include "engine/inference/backtest.h"

namespace rinkside {
namespace {

struct Rival {
  Choice choice;
  ModelSpec spec;
};

std::vector<Rival> rivalsOf(const Scene& scene) {
  const DataSet& data = scene.data();
  const ModelSpec own = applicable(scene.project.spec, data);
  std::vector<Rival> rivals;
  for (const Preset& preset : presetsFor(data.kind)) {
    if (const ModelSpec spec = applicable({preset.components}, data); spec != own)
      rivals.push_back({{toText(preset.id), presetWording(preset.id).title}, spec});
  }
  for (const Component& component : componentsFor(data.kind, own)) {
    ModelSpec less = own;
    if (less.components.erase(component.id) > 0)
      rivals.push_back({{"without:" + toText(component.id),
                         Tr::tr("Without “%1”").arg(componentWording(data.kind, component.id).title)},
                        applicable(less, data)});
  }
  for (const ScoredFit& other : fitsToCompare(scene.fits, data)) {
    const Model& model = *other.fit->model;
    if (model.spec != own && !std::ranges::contains(rivals, model.spec, &Rival::spec))
      rivals.push_back({{modelName(model), modelName(model)}, model.spec});
  }
  return rivals;
}

// The scene's backtest, with its words.
class Backtest {
 public:
  explicit Backtest(const Scene& scene) : data(scene.data()), games(data.kind == DataKind::Games) {
    if (!data.allDated()) throw InputError(Tr::tr("A backtest needs a date for every row."));
    const std::vector<Rival> rivals = scene.text("rival").isEmpty() ? std::vector<Rival>() : rivalsOf(scene);
    const auto rival =
        std::ranges::find(rivals, scene.text("rival"), [](const Rival& other) { return other.choice.value; });
    const int models = rival == rivals.end() ? 1 : 2;
    const auto run = [&](const ModelSpec& spec, int index) {
      const ChainSettings& chains = scene.project.settings.chains;
      const BacktestSettings settings{dayOf(QDate::fromString(scene.text("from"), Qt::ISODate)),
                                      {chains.seed, chains.threads}};
      return *scene.memo->get(std::pair(settings, spec), {scene.prepared->forModel}, [&] {
        return backtest(data, spec, settings, scene.stop, [&](double share) {
          if (scene.progress) scene.progress((index + share) / models);
        });
      });
    };
    const ModelSpec own = applicable(scene.project.spec, data);
    rows = run(own, 0);
    if (rows.empty())
      throw InputError((games ? Tr::tr("No regular-season game has been played since %1.")
                              : Tr::tr("No fight since %1 has any votes."))
                           .arg(scene.text("from")));
    names_ = {modelName(own, data),
              {},
              games ? Tr::tr("Home win rate") : Tr::tr("League average"),
              Tr::tr("Elo"),
              Tr::tr("The file's odds")};
    if (models == 1) return;
    rows = withRival(std::move(rows), run(rival->spec, 1));
    names_[static_cast<int>(Forecaster::Rival)] = modelName(rival->spec, data);
  }

  const QString& nameOf(Forecaster forecaster) const { return names_[static_cast<int>(forecaster)]; }
  QString rowsTitle() const { return games ? Tr::tr("Games") : Tr::tr("Fights"); }

  QString method() const {
    QString text = (games ? Tr::tr("%1 games from %2 to %3, each predicted from earlier days only.")
                          : Tr::tr("%1 fights from %2 to %3, each predicted from earlier days only."))
                       .arg(countText(sizeOf(rows)), isoDate(data.meetings[rows.front().row].day),
                            isoDate(data.meetings[rows.back().row].day));
    text += u' ' + Tr::tr(
                       "The sampler runs for each season and as results build up; a Laplace approximation "
                       "updates it in between.");
    if (const auto doubtful = std::ranges::count(rows, false, &BacktestRow::converged); doubtful > 0)
      text += u' ' + Tr::tr("Not to be trusted: the refits behind %1 of these forecasts did not converge.")
                         .arg(countText(doubtful));
    return text;
  }

  const DataSet& data;
  bool games;
  std::vector<BacktestRow> rows;

 private:
  std::array<QString, forecasters.size()> names_;
};

QString slopeText(const CalibrationSlope& slope) {
  const QString figure = marginText({slope.value, slope.error}, Format::Number, 2);
  if (WithError{slope.value - 1, slope.error}.negligible())
    return Tr::tr("Its calibration slope is %1, where 1 is right.").arg(figure);
  return (slope.value > 1 ? Tr::tr("Its calibration slope of %1 shows that it is too timid.")
                          : Tr::tr("Its calibration slope of %1 shows that it is too bold."))
      .arg(figure);
}

QString verdictOf(const Backtest& test, const std::vector<ForecasterScore>& scores) {
  std::array<QStringList, 3> beaten;  // worse than the model, level with it, and better
  for (const ForecasterScore& other : std::span(scores).subspan(1))
    beaten[other.logLossOverModel.negligible() ? 1 : (other.logLossOverModel.value > 0 ? 0 : 2)]
        << test.nameOf(other.forecaster);
  const std::array words{Tr::tr("The model is ahead of: %1."), Tr::tr("Too close to call: %1."),
                         Tr::tr("The model is behind: %1.")};
  QStringList sentences;
  for (size_t place = 0; place < beaten.size(); ++place) {
    if (!beaten[place].isEmpty()) sentences << words[place].arg(beaten[place].join(u"; "));
  }
  const ForecasterScore& own = scores.front();
  if (own.gapClosed) {
    sentences << Tr::tr("On the games with odds, the model closes %1 of the gap from Elo to the odds.")
                     .arg(marginText(*own.gapClosed, Format::Percent, 0));
  } else if (scores.back().forecaster == Forecaster::Quoted) {
    sentences << Tr::tr("On these games the odds are not clearly ahead of Elo, so there is no gap to close.");
  }
  if (own.slope) sentences << slopeText(*own.slope);
  if (std::ranges::any_of(test.data.games(),
                          [](const Game& game) { return game.played() && game.homeGoals == game.awayGoals; }))
    sentences << Tr::tr("Games that ended level have no winner, and are left out.");
  return sentences.join(u' ');
}

std::vector<Column> scoreColumns(const Backtest& test) {
  return {{test.games ? "games" : "fights", test.rowsTitle(), Format::Count},
          {"log_loss", Tr::tr("Log loss"), Format::Number, 4,
           test.games ? Tr::tr("Lower is better; a coin scores 0.693.")
                      : Tr::tr("Of the shares of the votes. Lower is better.")},
          {"brier", Tr::tr("Brier"), Format::Number, 4, Tr::tr("Mean squared error. Lower is better.")},
          {"log_loss_gap", Tr::tr("Gap"), Format::Signed, 4,
           Tr::tr("Log loss minus the model's, on the same rows.")},
          {"log_loss_gap_se", Tr::tr("SE"), Format::Number, 4, Tr::tr("Its standard error.")},
          {"brier_gap", Tr::tr("Brier gap"), Format::Signed, 4},
          {"brier_gap_se", Tr::tr("SE"), Format::Number, 4},
          {"forecaster", Tr::tr("Forecaster")},
          {"slope", Tr::tr("Slope"), Format::Number, 2,
           Tr::tr("The calibration slope. Above 1 the forecasts are too timid, and below it too bold.")},
          {"slope_se", Tr::tr("SE"), Format::Number, 2},
          {"gap_closed", Tr::tr("Gap closed"), Format::Percent, 0,
           Tr::tr("How much of the way it gets from Elo's log loss to that of the odds.")},
          {"gap_closed_se", Tr::tr("SE"), Format::Percent, 0}};
}

Table::Row scoreCells(const Backtest& test, const ForecasterScore& score) {
  const auto& [forecaster, count, logLoss, brier, gap, brierGap, slope, closed] = score;
  return {count,
          logLoss.value,
          brier.value,
          gap.value,
          gap.error,
          brierGap.value,
          brierGap.error,
          forecaster == Forecaster::Model ? Tr::tr("This model") : test.nameOf(forecaster),
          slope ? slope->value : QVariant(),
          slope ? slope->error : QVariant(),
          closed ? closed->value : QVariant(),
          closed ? closed->error : QVariant()};
}

Dot gapDot(const WithError& gap, double position, bool upright, const QString& name, Ink ink) {
  return {.at = upright ? QPointF(position, gap.value) : QPointF(gap.value, position),
          .ink = ink,
          .outer = Interval{gap.value - 2 * gap.error, gap.value + 2 * gap.error},
          .upright = upright,
          .tip = Tr::tr("%1: %2").arg(name, marginText(gap, Format::Signed, 4))};
}

Chart scores(const Scene& scene) {
  const Backtest test(scene);
  const std::vector<ForecasterScore> all = scoreForecasters(test.rows);
  const std::vector<Column> columns = scoreColumns(test);
  Chart chart{.title = test.games ? Tr::tr("How well would the model have picked winners?")
                                  : Tr::tr("How well would the model have predicted the votes?"),
              .subtitle = test.method() + u' ' + Tr::tr("Every ± is two standard errors."),
              .caption = verdictOf(test, all),
              .columns = {columns[0], columns[1], columns[8]}};
  if (all.front().gapClosed) chart.columns.push_back(columns[10]);
  Panel panel{.x = {Tr::tr("Log loss minus the model's; lower is better")}, .rules = {{Qt::Vertical, 0}}};
  std::vector<Table::Row> rows;
  for (const ForecasterScore& score : all) {
    panel.dots.push_back(
        gapDot(score.logLossOverModel, sizeOf(rows), false, test.nameOf(score.forecaster), Ink::Blue));
    rows.push_back(scoreCells(test, score));
    Row& row = chart.rows.emplace_back(Row{
        test.nameOf(score.forecaster),
        score.forecaster == Forecaster::Model ? Row::Marked : Row::Plain,
        {countText(score.rows), numberText(score.logLoss.value, 4),
         score.slope ? marginText({score.slope->value, score.slope->error}, Format::Number, 2) : QString()}});
    if (all.front().gapClosed)
      row.cells << (score.gapClosed ? marginText(*score.gapClosed, Format::Percent, 0) : QString());
  }
  chart.panels = {panel};
  chart.table = Table::of(columns, std::move(rows));
  return chart;
}

Chart bySeason(const Scene& scene) {
  const Backtest test(scene);
  std::map<int, std::vector<BacktestRow>> seasons;
  for (const BacktestRow& row : test.rows)
    seasons[test.data.seasons[test.data.meetings[row.row].season]].push_back(row);
  Chart chart{.title = Tr::tr("Does the model do as well in every season?"),
              .subtitle = test.method(),
              .caption = Tr::tr("Each point is another forecaster's log loss minus the model's, ±2 standard "
                                "errors. Above the line, the model did better."),
              .sharedY = true,
              .panelsAcross = 2};
  std::map<Forecaster, Panel> panels;
  std::vector<Table::Row> rows;
  for (const auto& [year, own] : seasons) {
    for (const ForecasterScore& score : scoreForecasters(own)) {
      rows.push_back(Table::Row{year} + scoreCells(test, score));
      if (score.forecaster != Forecaster::Model)
        panels[score.forecaster].dots.push_back(
            gapDot(score.logLossOverModel, year, true, seasonName(year), Ink::Blue));
    }
  }
  for (auto& [forecaster, panel] : panels) {
    chart.panels.push_back({.title = test.nameOf(forecaster),
                            .x = seasonAxis(),
                            .y = {Tr::tr("Extra log loss")},
                            .dots = std::move(panel.dots),
                            .rules = {{Qt::Horizontal, 0}}});
    chart.panels.back().x.range = {seasons.begin()->first - 0.5, seasons.rbegin()->first + 0.5};
  }
  std::vector<Column> columns = scoreColumns(test);
  columns.insert(columns.begin(), {"season_start", Tr::tr("Season"), Format::Year});
  chart.table = Table::of(std::move(columns), std::move(rows));
  return chart;
}

Chart calibrationPlot(const Scene& scene) {
  const Backtest test(scene);
  Chart chart{.title = test.games ? Tr::tr("Do 60% favourites win 60% of the time?")
                                  : Tr::tr("Does a forecast of 60% of the votes bring 60%?"),
              .subtitle = test.method(),
              .caption = Tr::tr("Each point is a group of similar forecasts, ±2 standard errors. "
                                "Well-calibrated forecasts follow the dashed line, with a slope of 1."),
              .sharedY = true,
              .panelsAcross = 2};
  std::vector<Table::Row> rows;
  Interval range{0.3, 0.7};
  for (const ForecasterScore& score : scoreForecasters(test.rows)) {
    if (score.forecaster == Forecaster::Average) continue;
    std::vector<Prediction> predictions;
    for (const BacktestRow& row : test.rows) {
      if (const std::optional<Shares>& forecast = row.by(score.forecaster))
        predictions.push_back({.observed = row.observed, .predicted = *forecast});
    }
    const QString& name = test.nameOf(score.forecaster);
    Panel& panel = chart.panels.emplace_back(Panel{
        .title = score.slope
                     ? Tr::tr("%1: slope %2")
                           .arg(name, marginText({score.slope->value, score.slope->error}, Format::Number, 2))
                     : name,
        .x = {test.games ? Tr::tr("Forecast chance of a home win")
                         : Tr::tr("Forecast share for the home player"),
              Scale::Percent},
        .y = {Tr::tr("Observed"), Scale::Percent}});
    for (const ResidualBin& bin : binsByPrediction(predictions, Home, 10)) {
      panel.dots.push_back(
          {.at = {bin.predicted, bin.observed},
           .outer = Interval{bin.observed - 2 * bin.standardError, bin.observed + 2 * bin.standardError},
           .upright = true,
           .tip = Tr::tr("%1\nRows: %2\nPredicted: %3\nObserved: %4")
                      .arg(name, countText(bin.rows), percentText(bin.predicted, 1),
                           percentText(bin.observed, 1))});
      range = {std::min(range.low, bin.predicted), std::max(range.high, bin.predicted)};
      rows.push_back({name, bin.rows, bin.predicted, bin.observed});
    }
  }
  for (Panel& panel : chart.panels)
    panel.lines = {{{{range.low, range.low}, {range.high, range.high}}, Ink::Strong, Stroke::Dashed}};
  chart.table = Table::of({{"forecaster", Tr::tr("Forecaster")},
                           scoreColumns(test).front(),
                           {"predicted", Tr::tr("Predicted"), Format::Percent, 1},
                           {"observed", Tr::tr("Observed"), Format::Percent, 1}},
                          std::move(rows));
  return chart;
}

// At first, the last three seasons that have results, while that leaves one to learn from.
Controls controlsOf(const Scene& scene) {
  std::map<int, Day> openingDays;
  for (const int row : scene.data().rowsWithResults()) {
    const Meeting& meeting = scene.data().meetings[row];
    if (meeting.day == noDay) continue;
    Day& first = openingDays.try_emplace(meeting.season, meeting.day).first->second;
    first = std::min(first, meeting.day);
  }
  const Day from = openingDays.empty()
                       ? 0
                       : std::prev(openingDays.end(), std::clamp(sizeOf(openingDays) - 1, 1, 3))->second;
  return {{"from", Tr::tr("From"), Control::Date, {}, isoDate(from)}, rivalControl(scene)};
}

QVariant homeShare(const std::optional<Shares>& forecast) {
  return forecast ? (*forecast)[Home] : QVariant();
}

Table gameRows(const Backtest& test) {
  std::vector<Table::Row> rows;
  for (const BacktestRow& own : test.rows) {
    const Meeting& game = test.data.meetings[own.row];
    rows.push_back(
        {isoDate(game.day), toText(test.data.teams[game.awayTeam]), toText(test.data.teams[game.homeTeam]),
         homeShare(own.by(Forecaster::Model)), own.pastRegulation, static_cast<int>(own.observed[Home]),
         homeShare(own.by(Forecaster::Average)), homeShare(own.by(Forecaster::Elo)),
         homeShare(own.by(Forecaster::Quoted)), own.converged ? 1 : 0, homeShare(own.by(Forecaster::Rival))});
  }
  return Table::of({{"date"},
                    {"away_team"},
                    {"home_team"},
                    {"p_home_win"},
                    {"p_overtime"},
                    {"home_won"},
                    {"p_home_rate"},
                    {"p_elo"},
                    {"p_quoted"},
                    {"converged"},
                    {"p_beside"}},
                   std::move(rows));
}

Table fightRows(const Backtest& test) {
  std::vector<Table::Row> rows;
  for (const BacktestRow& own : test.rows) {
    const Fight fight = test.data.fights()[own.row];
    Table::Row& cells = rows.emplace_back(Table::Row{
        isoDate(fight.day), toText(test.data.people[fight.awayPerson]),
        toText(test.data.people[fight.homePerson]), fight.votes[Away], fight.votes[Draw], fight.votes[Home]});
    for (const Forecaster forecaster : {Forecaster::Model, Forecaster::Average, Forecaster::Rival}) {
      const std::optional<Shares>& forecast = own.by(forecaster);
      for (const Outcome outcome : outcomes) cells << (forecast ? (*forecast)[outcome] : QVariant());
    }
    cells << (own.converged ? 1 : 0);
  }
  return Table::of({{"date"},
                    {"away_player"},
                    {"home_player"},
                    {"away_votes"},
                    {"draw_votes"},
                    {"home_votes"},
                    {"p_away"},
                    {"p_draw"},
                    {"p_home"},
                    {"average_away"},
                    {"average_draw"},
                    {"average_home"},
                    {"beside_away"},
                    {"beside_draw"},
                    {"beside_home"},
                    {"converged"}},
                   std::move(rows));
}

}  // namespace

Control rivalControl(const Scene& scene) {
  Control control{"rival", Tr::tr("Beside"), Control::List, {{{}, Tr::tr("No other model")}}};
  for (const Rival& rival : rivalsOf(scene)) control.choices.push_back(rival.choice);
  return control;
}

bool backtestConverged(const Scene& scene) {
  return std::ranges::all_of(Backtest(scene).rows, &BacktestRow::converged);
}

Table backtestRows(const Scene& scene) {
  const Backtest test(scene);
  return test.games ? gameRows(test) : fightRows(test);
}

Views backtestViews() {
  const auto view = [](const char* id, const QString& title, Chart (*build)(const Scene&)) {
    return View{.id = id,
                .page = Page::Compare,
                .title = title,
                .build = build,
                .controls = controlsOf,
                .usesFit = false,
                .slow = true};
  };
  return {view("backtest", Tr::tr("Backtest"), scores),
          view("backtest-by-season", Tr::tr("Backtest by season"), bySeason),
          view("calibration", Tr::tr("Backtest calibration"), calibrationPlot)};
}

}  // namespace rinkside
