#pragma once

#include <span>
#include <vector>

#include "engine/math/sparse_rows.h"

namespace rinkside {

// Sums of chosen values. Lists of about one length are added up side by side, so that no sum waits for the
// one before it and no loop's length is a surprise (the SELL format of Kreutzer and others, 2014).
class IndexedSums {
 public:
  IndexedSums() = default;
  // Each pair says that a sum takes a value. The values must be followed by a zero, for padding.
  IndexedSums(std::span<const std::pair<int, int>> sumsAndValues, int sums, int values);

  void operator()(std::span<const double> values, std::span<double> sums) const;

 private:
  static constexpr int abreast = 4;

  std::vector<int> order_;    // the sums, longest first, padded with the last
  std::vector<int> lengths_;  // by group of sums abreast
  std::vector<int> indices_;
};

// A sparse matrix and its transpose, for multiplying many times. The few distinct products of a weight and
// a column are worked out once, which leaves only sums.
class SparseProduct {
 public:
  // For one thread.
  struct Scratch {
    explicit Scratch(const SparseProduct& matrix) : products(matrix.products_.size() + 1) {}
    std::vector<double> products;
  };

  SparseProduct() = default;
  SparseProduct(const SparseRows& rows, int columns);

  void multiply(std::span<const double> byColumn, std::span<double> byRow, Scratch& scratch) const;
  // The values by row must be followed by a zero.
  void multiplyTransposed(std::span<const double> byRow, std::span<double> byColumn, Scratch& scratch) const;

 private:
  Terms products_;
  IndexedSums rows_;
  IndexedSums uses_;  // by product
};

}  // namespace rinkside
