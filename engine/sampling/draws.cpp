#include "engine/sampling/draws.h"

#include <Eigen/Core>
#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/math/latent_model.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

std::vector<int> essentialColumns(const LatentModel& model) {
  std::vector<int> all(model.columns);
  std::ranges::iota(all, 0);
  std::vector<int> essential;
  std::ranges::set_difference(all, model.redundant, std::back_inserter(essential));
  return essential;
}

}  // namespace

std::vector<float> essentialValues(const Chunk& chunk, const LatentModel& model) {
  std::vector<float> values;
  for (const int column : essentialColumns(model))
    values.insert(values.end(), chunk.column(column).begin(), chunk.column(column).end());
  return values;
}

std::shared_ptr<const Chunk> wholeChunk(std::span<const float> essential, std::vector<Transition> transitions,
                                        const LatentModel& model) {
  const size_t size = transitions.size();
  const std::vector<int> columns = essentialColumns(model);
  std::vector<float> values(size * model.columns);
  for (size_t index = 0; index < columns.size(); ++index)
    std::ranges::copy(essential.subspan(index * size, size), &values[columns[index] * size]);
  Random unused(0);
  std::vector<double> draw(model.columns);
  for (size_t place = 0; place < size && !model.redundant.empty(); ++place) {
    for (const int column : columns) draw[column] = values[column * size + place];
    for (const auto& derive : model.derivations) derive(draw, unused);
    for (const int column : model.redundant) values[column * size + place] = static_cast<float>(draw[column]);
  }
  return Chunk::holding(std::move(values), std::move(transitions));
}

std::shared_ptr<const Chunk> Chunk::holding(std::vector<float> values, std::vector<Transition> transitions) {
  const auto storage = std::make_shared<const std::vector<float>>(std::move(values));
  return std::make_shared<const Chunk>(Chunk{*storage, storage, std::move(transitions)});
}

ChunkWriter::ChunkWriter(int columns, int draws) {
  byDraw_.reserve(static_cast<size_t>(columns) * draws);
}

void ChunkWriter::add(std::span<const double> draw, const Transition& transition) {
  byDraw_.insert(byDraw_.end(), draw.begin(), draw.end());
  transitions_.push_back(transition);
}

std::shared_ptr<const Chunk> ChunkWriter::finish() {
  const int draws = sizeOf(transitions_);
  const int columns = sizeOf(byDraw_) / draws;
  std::vector<float> byColumn(byDraw_.size());
  Eigen::Map<Eigen::MatrixXf>(byColumn.data(), draws, columns) =
      Eigen::Map<Eigen::MatrixXf>(byDraw_.data(), columns, draws).transpose();
  return Chunk::holding(std::move(byColumn), std::move(transitions_));
}

void Draws::append(Round round) {
  perChain_ += round.front()->size();
  rounds_.push_back(std::move(round));
}

std::vector<double> Draws::column(int index) const {
  const Term whole{index, 1};
  std::vector<double> values;
  combine({&whole, 1}, values);
  return values;
}

std::vector<double> Draws::row(int draw) const {
  int index = draw % perChain_;
  auto round = rounds_.begin();
  for (; index >= round->front()->size(); ++round) index -= round->front()->size();
  const Chunk& chunk = *(*round)[draw / perChain_];
  std::vector<double> values(chunk.values.size() / chunk.size());
  for (int column = 0; column < sizeOf(values); ++column) values[column] = chunk.column(column)[index];
  return values;
}

void Draws::combine(std::span<const Term> terms, std::vector<double>& result) const {
  result.assign(total(), 0);
  std::span<double> rest = result;
  for (int chain = 0; chain < chains(); ++chain) {
    for (const Round& round : rounds_) {
      const Chunk& chunk = *round[chain];
      for (const Term& term : terms) addScaled(term.weight, chunk.column(term.column), rest);
      rest = rest.subspan(chunk.size());
    }
  }
}

std::vector<Transition> Draws::transitions() const {
  std::vector<Transition> all;
  for (int chain = 0; chain < chains(); ++chain) {
    for (const Round& round : rounds_) {
      all.insert(all.end(), round[chain]->transitions.begin(), round[chain]->transitions.end());
    }
  }
  return all;
}

Draws Draws::picked(std::span<const int> draws) const {
  ChunkWriter writer(sizeOf(row(0)), sizeOf(draws));
  for (const int draw : draws) writer.add(row(draw), {});
  Draws result;
  result.append({writer.finish()});
  return result;
}

Draws Draws::thinned(int wanted) const {
  if (total() <= wanted) return *this;
  const int kept = std::max(1, static_cast<int>(static_cast<double>(wanted) / total() * sizeOf(rounds_)));
  Draws result;
  for (int index = 0; index < kept; ++index) result.append(rounds_[index * rounds_.size() / kept]);
  return result;
}

}  // namespace rinkside
