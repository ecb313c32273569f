#pragma once

#include <span>
#include <vector>

#include "engine/math/sparse_rows.h"

namespace rinkside {

// A sparse matrix for vector kernels: the most crowded stretch of each row is stored densely.
class PackedRows {
 public:
  // Dense runs start and end on multiples of this, so a vector they multiply needs this much room after its
  // end.
  static constexpr int alignment = 8;

  // The other terms are padded with zeros to a multiple of this. Fewer lengths mean fewer branches guessed
  // wrong.
  static constexpr int termsAtOnce = 4;

  struct Run {
    int firstColumn = 0;
    int length = 0;
    int offset = 0;
  };

  // The terms must be in order of column.
  void append(std::span<const Term> row);

  PackedRows reversed() const;

  double dot(int row, std::span<const double> values) const;

  const SparseRows& scattered() const { return scattered_; }
  const Run& run(int row) const { return runs_[row]; }
  const float* runValues(const Run& run) const { return runValues_.data() + run.offset; }

 private:
  SparseRows scattered_;
  std::vector<Run> runs_;
  std::vector<float> runValues_;
};

}  // namespace rinkside
