#include "app/cli/request.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include "app/files/limits.h"
#include "app/import/cells.h"
#include "app/import/headers.h"
#include "app/import/leagues.h"
#include "app/project/samples.h"
#include "app/text/words.h"
#include "engine/model/column_terms.h"
#include "engine/model/components.h"

namespace rinkside {
namespace {

template <class Items>
QString idsOf(const Items& items) {
  QStringList ids;
  for (const auto& item : items) ids << toText(item.id);
  return ids.join(u", ");
}

}  // namespace

Request::Request(const QStringList& arguments) {
  const auto option = [&](const char* name, const QString& description, const char* value = "") {
    parser_.addOption({QLatin1String(name), description, QLatin1String(value)});
  };
  parser_.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Tr::tr("Show this help.")});
  option("version", Tr::tr("Show the version."));
  option("out", Tr::tr("The folder for the results."), "DIR");
  option("model", Tr::tr("A preset. compare takes several."), "NAME");
  option("with", Tr::tr("Turn a component on; may be repeated."), "COMPONENT");
  option("without", Tr::tr("Turn a component off; may be repeated."), "COMPONENT");
  option("add", Tr::tr("Add a column as a term: edge=COLUMN or pace=COLUMN; may be repeated."), "USE=COLUMN");
  option("known", Tr::tr("Say whether a column is known before or after the game; may be repeated."),
         "COLUMN=WHEN");
  option("prior", Tr::tr("Set a prior's scale, or its centre and scale; may be repeated."),
         "NAME=[CENTRE:]SCALE");
  option("seasons", Tr::tr("Seasons by starting year, such as 2013-2024 or 2022."), "YEARS");
  option("until", Tr::tr("Later games count as not yet played."), "DATE");
  option("from", Tr::tr("backtest: the first day to predict."), "DATE");
  option("beside", Tr::tr("backtest: a second model, as a preset or as without:COMPONENT."), "MODEL");
  option("chances", Tr::tr("The pair of columns that measures chances, such as shots."), "COLUMN");
  option("league", Tr::tr("The rules: nhl, 2-1-0, 3-2-1-0, 3-1-0 or a JSON file."), "NAME");
  option("playoffs", Tr::tr("Fit playoff and pre-season games too."));
  option("keep-repeats", Tr::tr("Keep rows that repeat an earlier row."));
  option("column", Tr::tr("Name a column that was not recognised; may be repeated."), "ROLE=HEADER");
  option("dates", Tr::tr("How to read 01/02/2024: day-first or month-first."), "ORDER");
  option("means", Tr::tr("Say what a mark in a cell means; may be repeated."), "MARK=MEANING");
  option("encoding", Tr::tr("The encoding of text files that are not UTF-8, such as windows-1251."), "NAME");
  option("first-season", Tr::tr("For dates with no year: the year in which the season starts."), "YEAR");
  option("rows", Tr::tr("What a row stands for, if that is not recognised: game or team."), "SHAPE");
  option("skip-bad-rows", Tr::tr("Leave out, and list, rows that cannot be read."));
  option("stray-years", Tr::tr("What to do with a year that looks mistyped: keep or correct."), "ACTION");
  option("season-length", Tr::tr("Games per team in the last season. Missing fixtures are made up evenly."),
         "N");
  option("players", Tr::tr("A file of birth dates, heights and weights."), "FILE");
  option("sample", Tr::tr("Use a built-in simulated league in place of files: fights or games."), "KIND");
  option("seed", Tr::tr("The same seed gives the same draws."), "N");
  option("chains", Tr::tr("The number of chains."), "N");
  option("warmup", Tr::tr("Warm-up iterations per chain."), "N");
  option("draws", Tr::tr("Draws per chain. Without it, sampling runs until converged."), "N");
  option("threads", Tr::tr("The most threads to use."), "N");
  option("replay", Tr::tr("simulate: replay the games already played."));
  option("timeline", Tr::tr("simulate: also write the odds as they stood each week."));
  option("overtime", Tr::tr("simulate: settle ties by the fitted or the published rule."), "RULE");
  option("leagues", Tr::tr("calibrate: simulated leagues for each likelihood."), "N");
  option("charts", Tr::tr("Also write the command's charts, as PNG."));
  option("save-draws", Tr::tr("fit: also write the draws in CmdStan's layout."));
  option("log-lik", Tr::tr("fit: write the draws with each row's log likelihood."));
  option("save-project", Tr::tr("fit: also save the data, model and fit as a project."), "FILE");
  if (!parser_.parse(arguments)) throw UsageError(parser_.errorText());
  files_ = parser_.positionalArguments();
  if (!files_.isEmpty() && commands().contains(files_.front())) command_ = files_.takeFirst();
}

QStringList Request::commands() {
  return QStringLiteral("inspect fit export compare standings simulate backtest charts calibrate")
      .split(u' ');
}

QString Request::help() const {
  const QString all = parser_.helpText();
  return Tr::tr(
             "Usage: rinkside [FILE...]                      open the window\n"
             "       rinkside inspect FILE...                say what the files hold, as JSON\n"
             "       rinkside fit FILE... --out DIR          fit a model\n"
             "       rinkside export FILE... --out DIR       write the model and its data for Stan\n"
             "       rinkside compare FILE... --out DIR      rank models by held-out score\n"
             "       rinkside standings FILE... --out DIR    the league table\n"
             "       rinkside simulate FILE... --out DIR     forecast or replay the season\n"
             "       rinkside backtest FILE... --from DATE --out DIR\n"
             "                                               predict the past, day by day\n"
             "       rinkside charts PROJECT --out DIR       reload its files and export its kept charts\n"
             "       rinkside calibrate                      check the sampler on simulated leagues\n") +
         all.mid(all.indexOf(u'\n'));
}

void Request::refuse(const char* option, const QString& value, const QString& expected) {
  throw UsageError(Tr::tr("--%1 cannot be “%2”. Expected: %3.").arg(QLatin1String(option), value, expected));
}

QString Request::required(const char* option) const {
  if (text(option).isEmpty()) throw UsageError(Tr::tr("%1 needs --%2.").arg(command_, QLatin1String(option)));
  return text(option);
}

qint64 Request::number(const char* option, qint64 least, qint64 most, qint64 standard) const {
  if (!has(option)) return standard;
  bool isNumber = false;
  const qint64 value = text(option).toLongLong(&isNumber);
  if (!isNumber || value < least || value > most)
    refuse(option, text(option), Tr::tr("%1 to %2").arg(least).arg(most));
  return value;
}

Day Request::day(const char* option) const {
  const Day result = dayOf(QDate::fromString(required(option), Qt::ISODate));
  if (result == noDay) refuse(option, text(option), Tr::tr("a date such as 2022-11-27"));
  return result;
}

ImportOptions Request::importOptions() const {
  LayoutAnswer answer;
  for (const QString& pair : all("column")) {
    const std::optional<Role> role = roleWithId(pair.section(u'=', 0, 0));
    if (!role || !pair.contains(u'='))
      refuse("column", pair, Tr::tr("ROLE=HEADER, with a role among %1").arg(idsOf(allRoles())));
    answer.columns[*role] = pair.section(u'=', 1);
  }
  if (has("dates")) {
    if (text("dates") != u"day-first" && text("dates") != u"month-first")
      refuse("dates", text("dates"), QStringLiteral("day-first, month-first"));
    answer.dateOrder = text("dates") == u"day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
  }
  for (const QString& pair : all("means")) {
    const QStringList names(meaningNames.names.begin(), meaningNames.names.end());
    if (!pair.contains(u'=') || !names.contains(pair.section(u'=', -1)))
      refuse("means", pair, names.join(u", "));
    answer.means[pair.section(u'=', 0, -2).trimmed().toLower()] =
        meaningNames.valueOf(pair.section(u'=', -1));
  }
  const auto shape = static_cast<RowShape>(QStringList{"game", "team"}.indexOf(text("rows")) + 1);
  if (has("rows") && shape == RowShape::Unknown) refuse("rows", text("rows"), QStringLiteral("game, team"));
  StrayYears strayYears = StrayYears::Ask;
  if (has("stray-years")) {
    if (text("stray-years") != u"keep" && text("stray-years") != u"correct")
      refuse("stray-years", text("stray-years"), QStringLiteral("keep, correct"));
    strayYears = text("stray-years") == u"keep" ? StrayYears::Keep : StrayYears::Correct;
  }
  return {{{QString(), answer}},
          has("keep-repeats"),
          strayYears,
          text("encoding"),
          static_cast<int>(number("first-season", limits::firstYear, limits::lastYear, 0)),
          shape,
          has("skip-bad-rows")};
}

QStringList Request::inputs() const {
  return files_ + all("players") + all("league");
}

void Request::applySelection(Project& project) const {
  Selection& selection = project.data.selection;
  if (has("seasons")) {
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral(R"(^(\d{4})(?:-(\d{4}))?$)")).match(text("seasons"));
    selection.firstSeason = match.captured(1).toInt();
    selection.lastSeason = match.captured(match.lastCapturedIndex()).toInt();
    if (!match.hasMatch() || selection.firstSeason > selection.lastSeason)
      refuse("seasons", text("seasons"), Tr::tr("starting years, such as 2013-2024 or 2022"));
  }
  if (has("until")) selection.until = day("until");
  if (has("playoffs")) selection.regularOnly = false;
  if (has("league")) {
    project.data.rulesConfirmed = true;
    const League* known = builtInLeague(text("league").toStdString());
    if (known == nullptr && !QFileInfo::exists(text("league")))
      refuse("league", text("league"), idsOf(builtInLeagues()));
    project.data.league =
        known != nullptr ? *known
                         : leagueFromJson(QJsonDocument::fromJson(readFile(text("league")).bytes).object());
  }
}

void Request::applyKnown(Project& project) const {
  for (const QString& pair : all("known")) {
    const std::span<const DataColumn> columns = project.data.import->data.ownColumns();
    const auto column = std::ranges::find_if(columns, [&](const DataColumn& own) {
      return sameColumnName(own.name, pair.section(u'=', 0, -2).toStdString());
    });
    const QString when = pair.section(u'=', -1);
    if (column == columns.end() || (when != u"before" && when != u"after"))
      refuse("known", pair, Tr::tr("COLUMN=before or COLUMN=after, with a column of the file"));
    project.data.known[column->name] = when == u"after" ? DataColumn::After : DataColumn::Before;
  }
}

void Request::applyChances(Project& project) const {
  if (!has("chances")) return;
  project.data.chanceColumn = text("chances").toStdString();
  const DataPointer data = prepare(project.data).forModel;
  if (data->chanceColumn != noChances &&
      sameColumnName(data->columns[data->chanceColumn].name, project.data.chanceColumn))
    return;
  QStringList names;
  for (const int column : chanceCandidates(*data)) names << toText(data->columns[column].name);
  refuse("chances", text("chances"),
         names.isEmpty() ? Tr::tr("a number for each side that is known only after the game")
                         : names.join(u", ").left(600));
}

SavedProject Request::open() const {
  const ImportOptions options = importOptions();
  SavedProject saved;
  if (has("sample") == !files_.isEmpty())
    throw UsageError(Tr::tr("%1 needs files, or --sample.").arg(command_));
  if (has("sample")) {
    if (text("sample") != u"fights" && text("sample") != u"games")
      refuse("sample", text("sample"), QStringLiteral("fights, games"));
    saved.project = sampleProject(text("sample") == u"fights" ? DataKind::Fights : DataKind::Games);
  } else {
    saved = openFiles(files_, options);
  }
  Project& project = saved.project;
  applySelection(project);
  applyKnown(project);
  applyChances(project);
  if (has("season-length")) {
    const DataPointer data = prepare(project.data).forModel;
    const auto length = static_cast<int>(number("season-length", 1, limits::gamesPerTeam, 0));
    if (!data->seasons.empty()) project.data.seasonLengths[data->seasons.back()] = length;
  }
  if (has("players")) {
    project.data.players = std::make_shared<const std::vector<PlayerEntry>>(
        readPlayers(readFile(text("players")), options.answers));
    project.playersSource = QFileInfo(text("players")).absoluteFilePath();
  }
  if (has("overtime")) {
    if (text("overtime") != u"published" && text("overtime") != u"fitted")
      refuse("overtime", text("overtime"), QStringLiteral("fitted, published"));
    project.publishedOvertime = text("overtime") == u"published";
  }
  ChainSettings& chains = project.settings.chains;
  chains.seed = number("seed", 0, limits::seed, static_cast<qint64>(chains.seed));
  chains.chains = static_cast<int>(number("chains", 1, limits::chains, chains.chains));
  chains.warmup = static_cast<int>(number("warmup", Chains::minimumWarmup, limits::draws, chains.warmup));
  chains.threads = static_cast<int>(number("threads", 1, 1024, 0));
  project.settings.draws =
      static_cast<int>(number("draws", Summariser::minimumDraws, limits::draws, project.settings.draws));
  return saved;
}

std::vector<std::string> Request::addedTerms() const {
  std::vector<std::string> ids;
  for (const QString& pair : all("add")) {
    const QString id = pair.section(u'=', 0, 0) + u':' + pair.section(u'=', 1);
    if (!ColumnTerm::withId(ids.emplace_back(id.toStdString())))
      refuse("add", pair, QStringLiteral("edge=COLUMN, pace=COLUMN"));
  }
  return ids;
}

void Request::applyPriors(DataKind kind, ModelSpec& spec) const {
  ModelSpec withTerms = spec;
  for (const std::string& id : addedTerms()) withTerms.components.insert(id);
  const std::vector<Prior> priors = everyPrior(kind, withTerms);
  for (const QString& pair : all("prior")) {
    const std::string id = pair.section(u'=', 0, -2).toStdString();
    const QStringList values = pair.section(u'=', -1).split(u':');
    const auto prior = std::ranges::find(priors, id, &Prior::id);
    if (prior == priors.end())
      refuse("prior", pair, Tr::tr("NAME=SCALE, with a name among %1").arg(idsOf(priors)));
    const double scale = decimalIn(values.back().toStdString()).value_or(0);
    const double centre =
        values.size() == 1 ? prior->centre : decimalIn(values.front().toStdString()).value_or(noValue);
    const Interval centres = centresOf(*prior);
    if (values.size() > 2 || scale < prior->narrowest || scale > prior->widest ||
        !(centre >= centres.low && centre <= centres.high)) {
      refuse("prior", pair,
             Tr::tr("NAME=SCALE or NAME=CENTRE:SCALE, with a scale from %1 to %2 and a centre from %3 to %4")
                 .arg(prior->narrowest)
                 .arg(prior->widest)
                 .arg(centres.low)
                 .arg(centres.high));
    }
    spec.priors[id] = scale;
    if (values.size() == 2) spec.centres[id] = centre;
  }
}

std::vector<ModelSpec> Request::specs(const Project& project) const {
  const DataKind kind = project.kind();
  std::vector<ModelSpec> result;
  for (const QString& id : all("model")) {
    const Preset* preset = findPreset(kind, id.toStdString());
    if (preset == nullptr) refuse("model", id, idsOf(presetsFor(kind)));
    result.push_back({preset->components});
  }
  if (result.size() > 1 && command_ != u"compare")
    throw UsageError(Tr::tr("Only compare takes more than one --model."));
  if (result.empty() && command_ == u"compare" && !has("add")) {
    for (const Preset& preset : presetsFor(kind)) result.push_back({preset.components});
  }
  if (result.empty()) result.push_back(project.spec);

  for (ModelSpec& spec : result) {
    for (const char* option : {"with", "without"}) {
      for (const QString& id : all(option)) {
        if (!isComponent(kind, id.toStdString())) refuse(option, id, idsOf(componentsFor(kind, spec)));
        setComponent(kind, spec, id.toStdString(), option == std::string_view("with"));
      }
    }
    applyPriors(kind, spec);
  }

  const std::vector<ModelSpec> without = result;
  for (ModelSpec& spec : result) {
    for (const std::string& id : addedTerms()) spec.components.insert(id);
  }
  if (command_ == u"compare" && has("add")) result.insert(result.begin(), without.begin(), without.end());
  return result;
}

}  // namespace rinkside
