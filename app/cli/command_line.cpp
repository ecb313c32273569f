#include "app/cli/command_line.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <future>

#include "app/charts/export.h"
#include "app/charts/setup.h"
#include "app/charts/views/backtest.h"
#include "app/charts/views/odds_over_time.h"
#include "app/cli/request.h"
#include "app/files/json.h"
#include "app/project/fit_tables.h"
#include "app/project/reloading.h"
#include "app/text/fit_words.h"
#include "engine/data/selection.h"
#include "engine/inference/calibration.h"
#include "engine/math/vector_kernels.h"
#include "engine/model/column_terms.h"

namespace rinkside {
namespace {

class Command {
 public:
  Command(const Request& request, QTextStream& out, QTextStream& errors, bool showProgress)
      : request_(request), out_(out), errors_(errors), showProgress_(showProgress) {}

  int run() {
    const QString& name = request_.command();
    if (name == u"calibrate") return calibrateSampler();
    if (name != u"inspect") folder_.setPath(request_.required("out"));
    if (name == u"backtest") scene_.options[QStringLiteral("from")] = isoDate(request_.day("from"));
    open();
    if (name == u"inspect") return inspect();

    protectInputs();
    for (const QString& note : notes()) errors_ << note.left(400) << '\n';
    checkTerms();
    makeFolder(folder_.path());
    if (name == u"fit") fit();
    if (name == u"export")
      writeStanExport(
          *modelToFit(scene_.prepared->forModel, reported(scene_.project.spec), scene_.project.settings),
          folder_.path());
    if (name == u"compare") compare();
    if (name == u"standings") writeView("table", "standings.csv");
    if (name == u"simulate") simulate();
    if (name == u"backtest") backtest();
    if (name == u"charts") exportKept();
    return converged_ ? Done : NotConverged;
  }

 private:
  void open() {
    SavedProject saved = request_.open();
    if (saved.unusableFits > 0) errors_ << unusableFitsText(saved) << '\n';
    if (request_.command() == u"charts") {
      saved.project = withLatestRows(saved.project);
    } else if (!saved.file.path.isEmpty()) {
      reportChangedSources(saved.project);
    }
    scene_.project = std::move(saved.project);
    scene_.fits = std::move(saved.fits);
    specs_ = request_.specs(scene_.project);
    scene_.project.spec = specs_.back();
    useNouns(scene_.project.nouns);
    for (const std::string& id : request_.addedTerms()) scene_.project.terms.insert(id);
    scene_.prepared = std::make_shared<const PreparedData>(prepare(scene_.project.data));
  }

  // A term that was asked for by name is refused, where a preset's component is only left out.
  void checkTerms() {
    for (const std::string& id : request_.addedTerms()) {
      if (const QString problem = termProblem(id, scene_.project.spec, scene_.data()); !problem.isEmpty())
        throw InputError(problem);
      const ColumnTerm term = ColumnTerm::withId(id).value();
      for (const QString& note : termNotes(term, TermValues(scene_.data(), term)))
        errors_ << Tr::tr("%1: %2").arg(parameterTitle(id), note) << '\n';
    }
  }

  void reportChangedSources(const Project& project) {
    try {
      if (const Reloaded now = reloaded(project); now.differs)
        errors_
            << Tr::tr("The project's own copy of the rows is used, though its source files have changed: %1.")
                   .arg(now.changes)
            << '\n';
    } catch (const InputError&) {
      // A project is whole without its sources.
    }
  }

  Project withLatestRows(const Project& project) {
    if (project.keptCharts.empty())
      throw InputError(Tr::tr("No charts are kept in this project. The window's Export dialog keeps them."));
    const Reloaded now = reloaded(project);
    errors_ << Tr::tr("Reloaded: %1").arg(now.changes) << '\n';
    return now.project;
  }

  bool savesDraws() const { return request_.has("save-draws") || request_.has("log-lik"); }

  // Every file that the command may write. pathOf() gives no other.
  QStringList outputs() const {
    static const QHash<QString, QStringList> byCommand{
        {"fit", {"summary.csv", "predictions.csv", "checks.csv", "run.json"}},
        {"export", {"model.stan", "data.json"}},
        {"compare", {"comparison.csv"}},
        {"standings", {"standings.csv"}},
        {"simulate", {"forecast.csv", "wins.csv", "margins.csv", "series.csv", "timeline.csv"}},
        {"backtest", {"scores.csv", "seasons.csv", "games.csv", "fights.csv"}}};
    QStringList names = byCommand[request_.command()];
    for (const View& view : request_.has("charts") ? viewsFor(scene_.project) : Views())
      names << QLatin1String(view.id) + QStringLiteral(".png");
    for (const KeptChart& kept : scene_.project.keptCharts) names << kept.fileName();
    if (savesDraws()) {
      names << QStringLiteral("draws/columns.txt");
      for (int chain = 1; chain <= limits::chains; ++chain)
        names << QStringLiteral("draws/chain-%1.csv").arg(chain);
    }
    for (QString& name : names) name = folder_.filePath(name);
    return names;
  }

  void protectInputs() const {
    const QStringList inputs = request_.inputs() + scene_.project.inputs();
    refuseToReplace(inputs, outputs());
    if (!request_.has("save-project")) return;
    const QString path = request_.required("save-project");
    refuseToReplace(inputs, {path});
    const bool isResult =
        std::ranges::any_of(outputs(), [&](const QString& output) { return isSameFile(output, path); });
    if (isResult || (QFileInfo::exists(path) && !isProjectFile(path)))
      throw InputError(
          Tr::tr("%1 is not a project, so it will not be replaced by one. Choose another name.").arg(path));
  }

  QStringList notes() const {
    const ImportReport& report = scene_.project.data.import->report;
    QStringList bad;
    for (const LeftOut& row : report.leftOut) {
      if (row.reason == LeftOut::Bad) bad << row.why();
    }
    return report.summary() + bad + scene_.prepared->notes;
  }

  int inspect() {
    Selection everyStage = scene_.project.data.selection;
    everyStage.regularOnly = false;
    const DataSet data = select(scene_.project.data.import->data, everyStage);
    const QJsonObject json{
        {"kind", data.kind == DataKind::Fights ? "fights" : "games"},
        {"rows", data.rows()},
        {"played", data.playedRows()},
        {"unplayed", data.rows() - data.playedRows()},
        {"past_regulation", static_cast<int>(std::ranges::count_if(data.games(), &Game::pastRegulation))},
        {"repeats", scene_.project.data.import->report.repeats()},
        {"teams", sizeOf(data.teams)},
        {"players", sizeOf(data.people)},
        {"seasons", jsonArray(data.seasons, std::identity())},
        {"league", toText(scene_.project.data.league.id)},
        {"columns", jsonArray(termColumns(data), toText)},
        {"chances", scene_.data().chanceColumn == noChances
                        ? QJsonValue()
                        : toText(scene_.data().columns[scene_.data().chanceColumn].name)},
        {"notes", QJsonArray::fromStringList(notes())}};
    out_ << QJsonDocument(json).toJson();
    return Done;
  }

  // May be called from any thread.
  Progress progress(const QString& task) {
    return [this, task](double share) {
      const std::scoped_lock lock(terminal_);
      if (showProgress_)
        errors_ << "\r\x1b[K" << (share < 1 ? task + u' ' + percentText(share) : QString()) << Qt::flush;
    };
  }

  // Says which components cannot apply.
  ModelSpec reported(const ModelSpec& spec) {
    for (const std::string& id : spec.components) {
      const Obstacle obstacle = obstacleTo(id, spec, scene_.data());
      if (obstacle != Obstacle::None)
        errors_ << Tr::tr("Component %1 is left out: %2.").arg(toText(id), obstacleText(obstacle)) << '\n';
    }
    return spec;
  }

  FitPointer fitted(const ModelSpec& spec) {
    const FitSettings& settings = scene_.project.settings;
    reported(spec);
    const FitPointer saved = finishedFitOf(scene_.fits, scene_.data(), spec, settings);
    const Progress show = progress(Tr::tr("Sampling"));
    const FitObserver observe = [&](const FitPointer& soFar) { show(soFar->shareDone); };
    scene_.fit = saved ? saved
                       : fitModel(modelToFit(scene_.prepared->forModel, spec, settings), settings, {},
                                  showProgress_ ? observe : nullptr);
    show(1);
    errors_ << Tr::tr("%1: %2").arg(modelName(scene_.model()), verdictOn(*scene_.fit)) << Qt::endl;
    converged_ = converged_ && scene_.fit->convergence.converged();
    return scene_.fit;
  }

  QString pathOf(const QString& file) const {
    if (!outputs().contains(folder_.filePath(file))) throw std::logic_error("an output was not declared");
    return folder_.filePath(file);
  }

  Chart writeView(const char* id, const char* file) {
    const View view = viewWithId(scene_.project, QLatin1String(id));
    Chart chart = buildChart(view, scene_);
    writeCsv(chart.table, pathOf(file));
    writeChart(view, chart);
    return chart;
  }

  void writeChart(const View& view, const Chart& chart) const {
    if (!request_.has("charts") || chart.isTableOnly()) return;
    writeFile(pathOf(QLatin1String(view.id) + QStringLiteral(".png")),
              drawChart(chart, QStringLiteral("png"), {})());
  }

  void writeCharts(const std::function<bool(const View&)>& belongs) {
    for (const View& view : request_.has("charts") ? viewsFor(scene_.project) : Views()) {
      if (!belongs(view)) continue;
      if (const std::optional<Chart> chart = chartIfAny(view, scene_)) writeChart(view, *chart);
    }
  }

  void fit() {
    const FitPointer fit = fitted(scene_.project.spec);
    // Writing text takes one core, so it goes on beside the rest.
    std::future<void> tables = std::async(std::launch::async, [&] {
      writeCsv(summaryTable(fit), pathOf("summary.csv"));
      writeCsv(predictionTable(scene_.posterior()), pathOf("predictions.csv"));
      if (savesDraws()) writeDraws(*fit, folder_.filePath(QStringLiteral("draws")), request_.has("log-lik"));
    });
    errors_ << writeView("checks", "checks.csv").caption << '\n';
    const Convergence& worst = fit->convergence;
    const QJsonObject json{{"rows", scene_.data().playedRows()},
                           {"components", jsonArray(fit->model->spec.components, toText)},
                           {"seed", static_cast<qint64>(fit->settings.chains.seed)},
                           {"chains", fit->draws.chains()},
                           {"draws", fit->draws.perChain()},
                           {"seconds", fit->seconds},
                           {"gradients", static_cast<qint64>(fit->gradients)},
                           {"min_ess_bulk", worst.minEssBulk},
                           {"min_ess_tail", worst.minEssTail},
                           {"max_rhat", worst.maxRhat},
                           {"divergences", worst.divergences},
                           {"irreversible", worst.endsKnown ? worst.irreversible : QJsonValue()},
                           {"converged", worst.converged()},
                           {"instruction_set", instructionSet()}};
    writeFile(pathOf("run.json"), QJsonDocument(json).toJson());
    if (request_.has("save-project"))
      saveProject({scene_.project, {}, {{fit}}}, request_.text("save-project"));
    writeCharts([](const View& view) {
      return view.page != Page::Standings && view.page != Page::Compare && !view.slow;
    });
    tables.get();
  }

  void compare() {
    std::vector<ScoredFit> scored;
    for (const ModelSpec& spec : specs_) {
      const FitPointer fit = fitted(spec);
      scored.push_back({fit, std::make_shared<const HeldOutScores>(psisScores(*fit))});
    }
    const HoldOut holdOut = holdOutFor(scored);
    for (auto& [fit, scores] : scored) {
      scores = std::make_shared<const HeldOutScores>(
          withRefits(*scores, holdOut, *fit, {}, progress(Tr::tr("Refitting"))));
      converged_ = converged_ && scores->by(holdOut)->failedRefits == 0;
    }
    scene_.fits = scored;
    errors_ << writeView("ranking", "comparison.csv").caption << '\n';
    scene_.options[QStringLiteral("predictions")] = QStringLiteral("held-out");
    if (scored.size() > 1) scene_.project.held = specs_[specs_.size() - 2];
    writeCharts([](const View& view) {
      return QByteArrayList{"pareto-k", "residuals", "residuals-by-season", "cutpoints"}.contains(view.id);
    });
  }

  void simulate() {
    const bool replay = request_.has("replay");
    if (replay && request_.has("timeline"))
      throw UsageError(Tr::tr("--timeline is for a forecast, not a replay."));
    if (!replay) {
      viewWithId(scene_.project, QStringLiteral("forecast"));  // fights have no fixtures to come
      requireWholeSchedule(scene_);
    }
    fitted(scene_.project.spec);
    if (scene_.project.kind() == DataKind::Fights) {
      writeView("replay", "forecast.csv");
      writeCsv(winsTable(replayedFightWins(scene_)), pathOf("wins.csv"));
    } else {
      const Outlook outlook(scene_, replay ? SimulatedGames::Played : SimulatedGames::Remaining);
      if (const QString warning = scheduleWarning(outlook.season); !replay && !warning.isEmpty())
        errors_ << warning << '\n';
      writeCsv(outlook.table(), pathOf("forecast.csv"));
      writeCsv(winsTable(outlook.wins()), pathOf("wins.csv"));
      if (!replay) writeCsv(outlook.seriesTable(), pathOf("series.csv"));
      writeView("predicted-margins", "margins.csv");
      scene_.progress = progress(Tr::tr("Odds through the season"));
      if (request_.has("timeline")) writeCsv(timelineTable(scene_), pathOf("timeline.csv"));
    }
    writeCharts([&](const View& view) {
      const QByteArray id = view.id;
      return view.page == Page::Standings && (id.startsWith("replay") || id == "ranks") == replay &&
             (!view.slow || request_.has("timeline"));
    });
  }

  void exportKept() {
    if (scene_.project.held) scene_.fits.push_back({fitted(*scene_.project.held)});
    fitted(scene_.project.spec);
    writeKeptCharts(scene_, [&](const KeptChart& kept, const Chart& chart) {
      writeFile(pathOf(kept.fileName()), drawChart(chart, kept.setup.format, kept.setup.size)());
    });
  }

  void backtest() {
    scene_.progress = progress(Tr::tr("Backtest"));
    if (request_.has("beside")) {
      const std::vector<Choice> rivals = rivalControl(scene_).choices;
      QStringList names;
      for (const Choice& rival : std::span(rivals).subspan(1)) names << rival.value;
      if (!names.contains(request_.text("beside")))
        Request::refuse("beside", request_.text("beside"), names.join(u", "));
      scene_.options[QStringLiteral("rival")] = request_.text("beside");
    }
    const Chart scores = writeView("backtest", "scores.csv");
    errors_ << scores.subtitle << '\n' << scores.caption << '\n';
    writeView("backtest-by-season", "seasons.csv");
    writeCsv(backtestRows(scene_),
             pathOf(scene_.project.kind() == DataKind::Games ? "games.csv" : "fights.csv"));
    converged_ = backtestConverged(scene_);
    writeCharts([](const View& view) { return view.id == QByteArray("calibration"); });
  }

  int calibrateSampler() {
    const auto leagues = static_cast<int>(request_.number("leagues", 50, 1000000, 1000));
    std::vector<double> pValues;
    out_ << "likelihood,parameter,p_value,rank_counts\n";
    for (int index = 0; index < sizeOf(likelihoodNames); ++index) {
      const char* name = likelihoodNames[index];
      for (const RankHistogram& ranks : calibrate(
               static_cast<Likelihood>(index), leagues, request_.number("seed", 0, limits::seed, 1),
               static_cast<int>(request_.number("threads", 1, 1024, 0)), progress(QLatin1String(name)))) {
        out_ << name << ',' << toText(ranks.parameter) << ',' << pValues.emplace_back(ranks.pValue()) << ',';
        for (const int count : ranks.counts) out_ << ' ' << count;
        out_ << Qt::endl;
      }
    }
    // One chance in a hundred of a false alarm, over all the parameters together.
    const bool uniform = std::ranges::min(pValues) * sizeOf(pValues) > 0.01;
    errors_ << (uniform ? Tr::tr("The ranks are uniform.") : Tr::tr("The ranks are not uniform.")) << '\n';
    return uniform ? Done : NotConverged;
  }

  const Request& request_;
  QTextStream& out_;
  QTextStream& errors_;
  bool showProgress_;
  std::mutex terminal_;
  Scene scene_;
  std::vector<ModelSpec> specs_;
  QDir folder_;
  bool converged_ = true;
};

}  // namespace

bool isHeadless(const QStringList& arguments) {
  // Qt's own options, such as -platform, have one dash.
  return Request::commands().contains(arguments.value(1)) ||
         std::ranges::any_of(arguments, [](const QString& argument) {
           return argument.startsWith(u"--") || argument == u"-h";
         });
}

bool drawsCharts(const QStringList& arguments) {
  return arguments.contains(u"--charts") || arguments.contains(u"charts");
}

int runCommand(const QStringList& arguments, QTextStream& out, QTextStream& errors, bool showProgress) {
  const auto complain = [&](const QString& message, ExitStatus status) {
    errors << "rinkside: " << message << Qt::endl;
    return status;
  };
  try {
    const Request request(arguments);
    if (request.has("help") || request.has("version")) {
      out << (request.has("help") ? request.help() : QStringLiteral("Rinkside " RINKSIDE_VERSION "\n"));
      return Done;
    }
    if (request.command().isEmpty())
      throw UsageError(Tr::tr("Name a command: %1.").arg(Request::commands().join(u", ")));
    return Command(request, out, errors, showProgress).run();
  } catch (const UsageError& error) {
    return complain(error.message() + u' ' + Tr::tr("See rinkside --help."), BadUsage);
  } catch (const ImportQuestion& question) {
    return complain(
        question.message() +
            (question.option.isEmpty() ? QString() : u' ' + Tr::tr("Settle it with %1").arg(question.option)),
        BadInput);
  } catch (const StrayYearQuestion& question) {
    return complain(
        question.message() + u' ' + Tr::tr("Mend the file, or settle it with --stray-years correct|keep"),
        BadInput);
  } catch (const ScheduleQuestion& question) {
    return complain(question.message() + u' ' + Tr::tr("Settle it with %1").arg(u"--season-length GAMES"),
                    BadInput);
  } catch (const std::exception&) {
    return complain(messageOf(std::current_exception()), BadInput);
  }
}

}  // namespace rinkside
