#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/math/sparse_rows.h"
#include "engine/sampling/hmc/transition.h"

namespace rinkside {

struct LatentModel;

// Consecutive draws of one chain.
struct Chunk {
  static std::shared_ptr<const Chunk> holding(std::vector<float> values, std::vector<Transition> transitions);

  int size() const { return sizeOf(transitions); }
  std::span<const float> column(int index) const {
    return {&values[index * transitions.size()], transitions.size()};
  }

  std::span<const float> values;        // column by column
  std::shared_ptr<const void> storage;  // owns the values, in memory or in a mapped file
  std::vector<Transition> transitions;
};

// A chunk's values less the model's redundant columns, and a chunk made whole from those.
std::vector<float> essentialValues(const Chunk& chunk, const LatentModel& model);
std::shared_ptr<const Chunk> wholeChunk(std::span<const float> essential, std::vector<Transition> transitions,
                                        const LatentModel& model);

// Collects a chunk draw by draw.
class ChunkWriter {
 public:
  ChunkWriter(int columns, int draws);

  void add(std::span<const double> draw, const Transition& transition);
  std::shared_ptr<const Chunk> finish();

 private:
  std::vector<float> byDraw_;
  std::vector<Transition> transitions_;
};

// Draws from chains of equal length, numbered chain by chain. Copies share their immutable chunks,
// so another thread can read a snapshot while sampling goes on.
class Draws {
 public:
  using Round = std::vector<std::shared_ptr<const Chunk>>;  // a chunk from each chain

  void append(Round round);

  const std::vector<Round>& rounds() const { return rounds_; }
  int chains() const { return rounds_.empty() ? 0 : sizeOf(rounds_.front()); }
  int perChain() const { return perChain_; }
  int total() const { return chains() * perChain_; }

  std::vector<double> column(int index) const;
  std::vector<double> row(int draw) const;
  // A weighted sum of columns, for every draw.
  void combine(std::span<const Term> terms, std::vector<double>& result) const;
  std::vector<Transition> transitions() const;

  // Evenly spaced rounds that hold about this many draws, or all there are.
  Draws thinned(int wanted) const;
  // A copy of these draws, as one chain.
  Draws picked(std::span<const int> draws) const;

 private:
  std::vector<Round> rounds_;
  int perChain_ = 0;
};

}  // namespace rinkside
