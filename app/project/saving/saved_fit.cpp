#include "app/project/saving/saved_fit.h"

#include <QCryptographicHash>
#include <QtEndian>
#include <cmath>

#include "app/files/json.h"
#include "app/project/saving/saved_choices.h"
#include "engine/math/parallel.h"
#include "engine/model/components.h"
#include "engine/model/fingerprint.h"

namespace rinkside {
namespace {

constexpr int valuesPerTransition = 7;

// Draws can be read only by a model whose columns mean the same. Format 1 kept nothing more.
QString columnsHashOf(const Model& model) {
  QCryptographicHash hash(QCryptographicHash::Sha1);
  hash.addData(QByteArray::number(model.latent.columns));
  for (const Parameter& parameter : model.parameters) {
    hash.addData('\n' + QByteArray::fromStdString(parameter.name + ',' + parameter.label + ',') +
                 QByteArray::number(parameter.column));
  }
  return QString::fromLatin1(hash.result().toHex());
}

QString fingerprintOf(const Model& model) {
  QCryptographicHash hash(QCryptographicHash::Sha1);
  hash.addData(columnsHashOf(model).toLatin1());
  listDefinition(model, [&](double value) { hash.addData(QByteArray::number(value, 'g', 6) + ','); });
  return QString::fromLatin1(hash.result().toHex());
}

// Format 1 put the prior of a drifting model's single intercept elsewhere. Only a changed prior is tight
// enough for that to show. Its fight count included later fights.
bool changedSinceFormatOne(const Model& model) {
  if (model.spec.has("fight-count")) return true;
  return model.spec.has("drift") && model.data->seasons.size() == 1 &&
         model.spec.priors.contains("intercept");
}

QJsonArray numbersToJson(const std::vector<double>& values) {
  return jsonArray(values,
                   [](double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); });
}

std::vector<double> numbersIn(const QJsonValue& json) {
  return listIn(
      json, [](const QJsonValue& value) { return value.toDouble(std::numeric_limits<double>::infinity()); });
}

QJsonObject toJson(const RowScores& scores) {
  const auto shares = [](const Shares& own) { return QJsonArray{own[Away], own[Draw], own[Home]}; };
  return {{"elpd", numbersToJson(scores.elpd)},
          {"chances", jsonArray(scores.chances, shares)},
          {"refits", scores.refits},
          {"failedRefits", scores.failedRefits}};
}

std::optional<RowScores> rowScoresIn(const QJsonValue& json, size_t rows) {
  const auto shares = [](const QJsonValue& own) {
    return Shares{own[0].toDouble(), own[1].toDouble(), own[2].toDouble()};
  };
  const RowScores scores{numbersIn(json[u"elpd"]), listIn(json[u"chances"], shares), json[u"refits"].toInt(),
                         json[u"failedRefits"].toInt()};
  const bool whole = json.isObject() && scores.elpd.size() == rows && scores.chances.size() == rows;
  return whole ? std::optional(scores) : std::nullopt;
}

QJsonObject scoresToJson(const HeldOutScores& scores) {
  QJsonObject json{{"psis", toJson(scores.psis)},
                   {"paretoK", numbersToJson(scores.paretoK)},
                   {"psisEffectiveParameters", scores.psisEffectiveParameters},
                   {"kLimit", scores.kLimit},
                   {"badRows", scores.badRows}};
  if (scores.repaired) json[u"repaired"] = toJson(*scores.repaired);
  if (scores.tenFolds) json[u"tenFolds"] = toJson(*scores.tenFolds);
  return json;
}

// Format 1's scores came from unchecked refits and have no `psis`, so they are worked out again.
std::shared_ptr<const HeldOutScores> scoresIn(const QJsonValue& json, const DataSet& data) {
  const std::vector<int> rows = data.rowsWithResults();
  const std::optional<RowScores> psis = rowScoresIn(json[u"psis"], rows.size());
  const std::vector<double> paretoK = numbersIn(json[u"paretoK"]);
  if (!psis || paretoK.size() != rows.size()) return nullptr;
  return std::make_shared<const HeldOutScores>(HeldOutScores{
      rows, *psis, paretoK, json[u"psisEffectiveParameters"].toDouble(), json[u"kLimit"].toDouble(),
      json[u"badRows"].toInt(), rowScoresIn(json[u"repaired"], rows.size()),
      rowScoresIn(json[u"tenFolds"], rows.size())});
}

void put(std::span<const float> values, QByteArray& bytes) {
  bytes.resize(bytes.size() + static_cast<qsizetype>(values.size_bytes()));
  qToLittleEndian<float>(values.data(), std::ssize(values), bytes.end() - values.size_bytes());
}

std::optional<std::vector<float>> take(qsizetype count, QByteArrayView& bytes) {
  if (bytes.size() / 4 < count) return std::nullopt;
  std::vector<float> values(count);
  qFromLittleEndian<float>(bytes.data(), count, values.data());
  bytes = bytes.sliced(4 * count);
  if (!std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e30F; })) return std::nullopt;
  return values;
}

// Of a chunk with all the model's columns or, if the fit is lean, the essential ones.
std::shared_ptr<const Chunk> chunkIn(QByteArrayView bytes, qsizetype columns, const LatentModel& model,
                                     int format) {
  const qsizetype size = bytes.size() / 4 / (columns + valuesPerTransition);
  std::optional<std::vector<float>> values = take(columns * size, bytes);
  const std::optional<std::vector<float>> steps = take(valuesPerTransition * size, bytes);
  if (!values || !steps) return nullptr;
  std::vector<Transition> transitions;
  const auto whole = [](float value) { return static_cast<int>(std::clamp(value, 0.0F, 1e9F)); };
  for (auto at = steps->begin(); at != steps->end(); at += valuesPerTransition) {
    const int end = format == 1 && at[6] == 0 ? INT_MAX : whole(at[6]);
    transitions.push_back(
        {at[0], at[1], at[2], at[3], whole(at[4]), whole(at[5]),
         static_cast<TrajectoryEnd>(std::min(end, static_cast<int>(TrajectoryEnd::Unrecorded)))});
  }
  return columns == model.columns ? Chunk::holding(std::move(*values), std::move(transitions))
                                  : wholeChunk(*values, std::move(transitions), model);
}

// False if the bytes are not those of these rounds.
bool readDraws(const QJsonObject& json, QByteArrayView bytes, int format, Fit& fit) {
  const LatentModel& model = fit.model->latent;
  const int chains = fit.settings.chains.chains;
  const qsizetype columns = model.columns - (json[u"lean"].toBool() ? sizeOf(model.redundant) : 0);
  std::vector<QByteArrayView> parts;
  for (const QJsonValue size : json[u"rounds"].toArray()) {
    const qsizetype length = 4 * (columns + valuesPerTransition) * size.toInt();
    if (length <= 0 || length > bytes.size() / chains) return false;
    for (int chain = 0; chain < chains; ++chain, bytes = bytes.sliced(length))
      parts.push_back(bytes.first(length));
  }
  Draws::Round chunks(parts.size());
  parallelFor(sizeOf(parts), 0,
              [&](int index) { chunks[index] = chunkIn(parts[index], columns, model, format); });
  if (!bytes.isEmpty() || std::ranges::contains(chunks, nullptr)) return false;
  for (auto first = chunks.begin(); first != chunks.end(); first += chains)
    fit.draws.append({first, first + chains});
  return fit.draws.perChain() >= Summariser::minimumDraws;
}

QJsonArray summaryToJson(const Summary& summary) {
  const auto& [mean, sd, hdi, mcse, essBulk, essTail, rhat] = summary;
  return numbersToJson({mean, sd, hdi.low, hdi.high, mcse, essBulk, essTail, rhat});
}

// Empty unless all are sound.
std::vector<Summary> summariesIn(const QJsonValue& json) {
  std::vector<Summary> summaries;
  for (const QJsonValue entry : json.toArray()) {
    const std::vector<double> own = numbersIn(entry);
    if (own.size() != 8 || std::ranges::any_of(own, [](double value) { return std::abs(value) > 1e30; }))
      return {};
    summaries.push_back({own[0], own[1], {own[2], own[3]}, own[4], own[5], own[6], own[7]});
  }
  return summaries;
}

}  // namespace

QJsonObject fitToJson(const ScoredFit& scored) {
  const Fit& fit = *scored.fit;
  QJsonObject json{{"model", toJson(fit.model->spec, fit.settings)},
                   {"fingerprint", fingerprintOf(*fit.model)},
                   {"rounds", jsonArray(fit.draws.rounds(),
                                        [](const Draws::Round& round) { return round.front()->size(); })},
                   {"lean", true},
                   {"summaries", jsonArray(fit.summaries, summaryToJson)},
                   {"seconds", fit.seconds},
                   {"gradients", static_cast<qint64>(fit.gradients)}};
  if (scored.scores) json[u"scores"] = scoresToJson(*scored.scores);
  return json;
}

QByteArray drawsToBytes(const Fit& fit) {
  QByteArray bytes;
  for (const Draws::Round& round : fit.draws.rounds()) {
    for (const auto& chunk : round) {
      put(essentialValues(*chunk, fit.model->latent), bytes);
      for (const auto& [logDensity, energy, acceptance, stepSize, halvings, gradients, end] :
           chunk->transitions) {
        const std::array<double, valuesPerTransition> values{logDensity,
                                                             energy,
                                                             acceptance,
                                                             stepSize,
                                                             1.0 * halvings,
                                                             1.0 * gradients,
                                                             static_cast<double>(end)};
        put(std::vector<float>(values.begin(), values.end()), bytes);
      }
    }
  }
  return bytes;
}

std::optional<ScoredFit> restoreFit(const QJsonObject& json, const QByteArray& draws, const DataPointer& data,
                                    int format) {
  Fit fit{.model = {},
          .settings = {},
          .stage = FitStage::Finished,
          .shareDone = 1,
          .seconds = json[u"seconds"].toDouble(),
          .gradients = json[u"gradients"].toInteger()};
  try {
    const auto [spec, settings] = modelFromJson(json[u"model"], data->kind);
    fit.model = modelToFit(data, spec, fit.settings = settings);
  } catch (const InputError&) {
    return std::nullopt;
  }
  if (format == 1 ? json[u"columns"] != columnsHashOf(*fit.model) || changedSinceFormatOne(*fit.model)
                  : json[u"fingerprint"] != fingerprintOf(*fit.model))
    return std::nullopt;

  if (!readDraws(json, draws, format, fit)) return std::nullopt;
  fit.summaries = summariesIn(json[u"summaries"]);
  if (fit.summaries.size() == fit.model->parameters.size()) {
    diagnose(fit);
  } else {
    summarise(fit);
  }
  return ScoredFit{std::make_shared<const Fit>(std::move(fit)), scoresIn(json[u"scores"], *data)};
}

}  // namespace rinkside
