#include "app/project/fit_tables.h"

#include <QDir>
#include <charconv>

#include "app/text/words.h"
#include "engine/inference/residuals.h"
#include "engine/math/random.h"
#include "engine/model/families/family.h"
#include "engine/model/stan_export.h"
#include "engine/model/stan_program.h"
#include "engine/sampling/hmc/hmc.h"

namespace rinkside {
namespace {

QVariant nameOf(int index, const std::vector<std::string>& names) {
  return index == nobody ? QVariant() : toText(names[index]);
}

std::vector<Column> dataColumns(const DataSet& data) {
  std::vector<Column> columns{{"date", Tr::tr("Date")},
                              {"season_start", Tr::tr("Season"), Format::Year},
                              {"away_team", Tr::tr("Away team")},
                              {"home_team", Tr::tr("Home team")}};
  if (data.kind == DataKind::Fights) {
    columns.insert(columns.end(), {{"away_player", Tr::tr("Away player")},
                                   {"home_player", Tr::tr("Home player")},
                                   {"away_votes", Tr::tr("Away votes"), Format::Count},
                                   {"draw_votes", Tr::tr("Draw votes"), Format::Count},
                                   {"home_votes", Tr::tr("Home votes"), Format::Count}});
    return columns;
  }
  columns.insert(columns.end(), {{"away_goals", Tr::tr("Away goals"), Format::Count},
                                 {"home_goals", Tr::tr("Home goals"), Format::Count},
                                 {"overtime", Tr::tr("Overtime")}});
  if (!data.people.empty())
    columns.insert(columns.end(),
                   {{"away_goalie", Tr::tr("Away goalie")}, {"home_goalie", Tr::tr("Home goalie")}});
  return columns;
}

QVariant dataCell(const DataSet& data, int row, int column) {
  const bool fights = data.kind == DataKind::Fights;
  const Meeting& meeting = data.meetings[row];
  if (column == 0) return isoDate(meeting.day);
  if (column == 1) return data.seasons[meeting.season];
  if (column < 4) return nameOf(column == 2 ? meeting.awayTeam : meeting.homeTeam, data.teams);
  if (const int side = column - (fights ? 4 : 7); side == 0 || side == 1)
    return nameOf(side == 0 ? meeting.awayPerson : meeting.homePerson, data.people);
  if (fights) return data.fights()[row].votes[column - 6];
  const Game& game = data.games()[row];
  if (column < 6) return game.played() ? (column == 4 ? game.awayGoals : game.homeGoals) : QVariant();
  return game.pastRegulation() ? QString::fromLatin1(game.ending == Ending::Overtime ? "OT" : "SO")
                               : QString();
}

void appendNumber(double value, QByteArray& line) {
  std::array<char, 32> digits{};
  line.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<float>(value)).ptr -
                  digits.data());
  line += ',';
}

// The rows are those whose log likelihoods are wanted.
void writeChain(const Fit& fit, int chain, const std::vector<Parameter>& parameters,
                std::span<const int> rows, const QByteArrayList& names, QIODevice& file) {
  // cmdstanpy insists on every one of these settings, and on the adaptation and timing blocks.
  const QString settings = QStringLiteral(
      "# stan_version_major = 2\n# stan_version_minor = 39\n# stan_version_patch = 0\n"
      "# model = rinkside\n# method = sample (Default)\n#   sample\n"
      "#     num_samples = %1\n#     num_warmup = %2\n#     save_warmup = false (Default)\n"
      "#     thin = 1 (Default)\n#     algorithm = hmc (Default)\n#       hmc\n"
      "#         engine = nuts (Default)\n#           nuts\n#             max_depth = %3\n"
      "#         metric = unit_e\n# id = %4\n# random\n#   seed = %5\n");
  const ChainSettings& chains = fit.settings.chains;
  file.write(settings.arg(fit.draws.perChain())
                 .arg(chains.warmup)
                 .arg(Hmc::mostHalvings)
                 .arg(chain + 1)
                 .arg(chains.seed)
                 .toLatin1());
  file.write("lp__,accept_stat__,stepsize__,treedepth__,n_leapfrog__,divergent__,energy__," +
             names.join(',') + '\n');
  const double stepSize = fit.draws.rounds().front()[chain]->transitions.front().stepSize;
  file.write("# Adaptation terminated\n# Step size = " + QByteArray::number(stepSize) +
             "\n# No free parameters for unit metric\n");
  QByteArray line;
  for (const Draws::Round& round : fit.draws.rounds()) {
    const Chunk& chunk = *round[chain];
    Posterior part{
        fit.model,
        {},
        randomBitsAt(chains.seed, (&round - fit.draws.rounds().data()) * fit.draws.chains() + chain),
        chains.threads};
    part.draws.append({round[chain]});
    const std::vector<std::vector<double>> logLikelihoods = logLikelihoodsOf(part, rows);
    for (int draw = 0; draw < chunk.size(); ++draw) {
      const Transition& step = chunk.transitions[draw];
      line.resize(0);
      for (const double value : {step.logDensity, step.acceptance, step.stepSize, 1.0 * step.halvings,
                                 1.0 * step.gradients, step.divergent() ? 1.0 : 0.0, step.energy}) {
        appendNumber(value, line);
      }
      for (const Parameter& parameter : parameters) appendNumber(chunk.column(parameter.column)[draw], line);
      for (const std::vector<double>& ofRow : logLikelihoods) appendNumber(ofRow[draw], line);
      line.back() = '\n';
      file.write(line);
    }
  }
  // Warm-up is not timed apart.
  const QByteArray seconds = QByteArray::number(fit.seconds);
  file.write("# \n#  Elapsed Time: 0 seconds (Warm-up)\n#                " + seconds +
             " seconds (Sampling)\n#                " + seconds + " seconds (Total)\n# \n");
}

}  // namespace

Table dataTable(const DataPointer& data) {
  // Fixtures that were made up come last.
  const auto real = data->rows() - static_cast<int>(std::ranges::count_if(data->games(), &Game::imagined));
  std::vector<Column> columns = dataColumns(*data);
  const int standard = sizeOf(columns);
  std::vector<std::pair<const DataColumn*, Outcome>> own;
  for (const DataColumn& column : data->ownColumns()) {
    const bool whole =
        std::ranges::none_of(column.values[0], [](double value) { return value > std::floor(value); });
    for (const Outcome side : column.ownSides()) {
      const QString name =
          toText(!column.sided ? column.name : (side == Home ? "home_" : "away_") + column.name);
      columns.push_back({name.toUtf8(), name, column.type == DataColumn::Text ? Format::Text : Format::Number,
                         whole ? 0 : 3});
      own.emplace_back(&column, side);
    }
  }
  return {columns, real, [=](int row, int index) -> QVariant {
            if (index < standard) return dataCell(*data, row, index);
            const auto [column, side] = own[index - standard];
            const double value = column->at(row, side);
            if (std::isnan(value)) return {};
            return column->type == DataColumn::Text
                       ? QVariant(toText(column->levels[static_cast<size_t>(value)]))
                       : value;
          }};
}

Table summaryTable(const FitPointer& fit) {
  const auto number = [](const char* key, const QString& title, int decimals, const QString& tip) {
    return Column{key, title, Format::Parameter, decimals, tip};
  };
  const QString interval = Tr::tr("The shortest interval that holds 95% of the draws.");
  return {
      {{"parameter", Tr::tr("Parameter")},
       {"label", Tr::tr("Label")},
       number("mean", Tr::tr("Mean"), 3, Tr::tr("The average of the draws.")),
       number("sd", Tr::tr("SD"), 3,
              Tr::tr("The standard deviation of the draws: how uncertain the parameter is.")),
       number("hdi_low", Tr::tr("95% from"), 3, interval),
       number("hdi_high", Tr::tr("95% to"), 3, interval),
       number("mcse", Tr::tr("MCSE"), 4, Tr::tr("How far the mean would move with another seed.")),
       number("ess_bulk", Tr::tr("Bulk ESS"), 0,
              Tr::tr("How many independent draws these are worth, for the centre. 400 is enough.")),
       number("ess_tail", Tr::tr("Tail ESS"), 0,
              Tr::tr("How many independent draws these are worth, for the interval's ends. 400 is enough.")),
       number("rhat", Tr::tr("R-hat"), 3,
              Tr::tr("How much the chains disagree. 1 is perfect, and 1.01 is enough."))},
      sizeOf(fit->summaries),
      [fit](int row, int column) -> QVariant {
        const Parameter& parameter = fit->model->parameters[row];
        if (column < 2) return toText(column == 0 ? parameter.name : parameter.label);
        const Summary& s = fit->summaries[row];
        return std::array{
            s.mean, s.sd, s.hdi.low, s.hdi.high, s.mcse, s.essBulk, s.essTail, s.rhat}[column - 2];
      }};
}

Table predictionTable(const Posterior& posterior) {
  const DataPointer data = posterior.model->data;
  const bool fights = data->kind == DataKind::Fights;
  auto predictions = std::make_shared<std::vector<Prediction>>();
  if (fights) {
    for (const Shares& chances : predictFights(posterior))
      predictions->push_back({.row = sizeOf(*predictions), .predicted = chances});
  } else {
    *predictions = predictionsOf(posterior);
  }
  Table table{dataColumns(*data), sizeOf(*predictions), {}};
  const int own = sizeOf(table.columns);
  for (const char* key : {"p_away", fights ? "p_draw" : "p_overtime", "p_home"})
    table.columns.push_back({key, {}, Format::Percent});
  table.cell = [=](int row, int column) {
    const Prediction& prediction = (*predictions)[row];
    return column < own ? dataCell(*data, prediction.row, column) : prediction.predicted[column - own];
  };
  return table;
}

void writeDraws(const Fit& fit, const QString& directory, bool withLogLikelihoods) {
  const QDir folder(directory);
  makeFolder(directory);
  std::vector<Parameter> parameters = fit.model->parameters;
  std::ranges::stable_sort(parameters, {}, [](const Parameter& parameter) {
    return std::pair(!parameter.label.empty(), parameter.name);
  });
  QByteArrayList names;
  std::vector<Table::Row> key;
  std::map<std::string, int> counts;
  StanProgram stan;
  for (const Parameter& parameter : fit.model->parameters)
    stan.nameOf(parameter.name);  // in the export's order
  for (const Parameter& parameter : parameters) {
    names << QByteArray::fromStdString(stan.nameOf(parameter.name));
    if (!parameter.label.empty()) names.back() += '.' + QByteArray::number(++counts[parameter.name]);
    key.push_back({QString::fromLatin1(names.back()), toText(parameter.name), toText(parameter.label)});
  }
  const std::vector<int> rows = withLogLikelihoods ? fit.model->data->rowsWithResults() : std::vector<int>();
  for (size_t index = 1; index <= rows.size(); ++index) names << "log_lik." + QByteArray::number(index);
  writeCsv(Table::of({{"column"}, {"parameter"}, {"label"}}, std::move(key)),
           folder.filePath(QStringLiteral("columns.txt")));
  const auto pathOf = [&](int chain) {
    return folder.filePath(QStringLiteral("chain-%1.csv").arg(chain + 1));
  };
  for (int chain = 0; chain < fit.draws.chains(); ++chain) {
    writeFile(pathOf(chain), [&](QIODevice& file) { writeChain(fit, chain, parameters, rows, names, file); });
  }
  // Chains left from an earlier fit with more of them would be read as part of this one.
  for (int chain = fit.draws.chains(); QFile::remove(pathOf(chain));) ++chain;
}

void writeStanExport(const Model& model, const QString& directory) {
  const auto [program, data] = exportToStan(model);
  makeFolder(directory);
  writeFile(QDir(directory).filePath(QStringLiteral("model.stan")), QByteArray::fromStdString(program));
  writeFile(QDir(directory).filePath(QStringLiteral("data.json")), QByteArray::fromStdString(data));
}

}  // namespace rinkside
