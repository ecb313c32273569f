#include "engine/sampling/draws.h"

#include <Eigen/Core>
#include <algorithm>
#include <utility>

#include "engine/math/vector_kernels.h"

namespace rinkside {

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
