#include "engine/math/sparse_product.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <unordered_map>

namespace rinkside {

IndexedSums::IndexedSums(std::span<const std::pair<int, int>> sumsAndValues, int sums, int values)
    : order_(sums) {
  std::vector<int> counts(sums);
  for (const auto& [sum, value] : sumsAndValues) ++counts[sum];
  std::ranges::iota(order_, 0);
  std::ranges::stable_sort(order_, std::greater(), [&](int sum) { return counts[sum]; });

  std::vector<int> nextPlace(sums);
  for (int first = 0; first < sums; first += abreast) {
    for (int lane = 0; lane < std::min(abreast, sums - first); ++lane)
      nextPlace[order_[first + lane]] = sizeOf(indices_) + lane;
    indices_.resize(
        indices_.size() + static_cast<size_t>(abreast) * lengths_.emplace_back(counts[order_[first]]),
        values);
  }
  for (const auto& [sum, value] : sumsAndValues) {
    indices_[nextPlace[sum]] = value;
    nextPlace[sum] += abreast;
  }
  while (order_.size() % abreast != 0) order_.push_back(order_.back());
}

void IndexedSums::operator()(std::span<const double> values, std::span<double> sums) const {
  const int* index = indices_.data();
  const int* order = order_.data();
  for (const int length : lengths_) {
    std::array<double, abreast> totals{};
    for (int taken = 0; taken < length; ++taken, index += abreast) {
      for (int lane = 0; lane < abreast; ++lane) totals[lane] += values[index[lane]];
    }
    // Backward, so that a true sum overwrites the padding that repeats its place.
    for (int lane = abreast - 1; lane >= 0; --lane) sums[order[lane]] = totals[lane];
    order += abreast;
  }
}

SparseProduct::SparseProduct(const SparseRows& rows, int columns) {
  // Most columns have a weight or two, which spares them the search.
  std::vector<int> firstProduct(columns, -1);
  std::unordered_map<std::uint64_t, int> laterProducts;
  const auto productOf = [&](const Term& term) {
    int& first = firstProduct[term.column];
    if (first >= 0 && products_[first] == term) return first;
    const int found =
        first < 0
            ? first = sizeOf(products_)
            : laterProducts.try_emplace(std::bit_cast<std::uint64_t>(term), sizeOf(products_)).first->second;
    if (found == sizeOf(products_)) products_.push_back(term);
    return found;
  };
  std::vector<std::pair<int, int>> pairs;
  pairs.reserve(rows.nonZeros());
  for (int row = 0; row < rows.rows(); ++row) {
    for (const Term& term : rows[row]) pairs.emplace_back(row, productOf(term));
  }
  rows_ = {pairs, rows.rows(), sizeOf(products_)};
  for (auto& [row, product] : pairs) std::swap(row, product);
  uses_ = {pairs, sizeOf(products_), rows.rows()};
}

void SparseProduct::multiply(std::span<const double> byColumn, std::span<double> byRow,
                             Scratch& scratch) const {
  std::ranges::transform(products_, scratch.products.begin(),
                         [&](const Term& term) { return term.weight * byColumn[term.column]; });
  rows_(scratch.products, byRow);
}

void SparseProduct::multiplyTransposed(std::span<const double> byRow, std::span<double> byColumn,
                                       Scratch& scratch) const {
  uses_(byRow, scratch.products);
  std::ranges::fill(byColumn, 0.0);
  for (size_t index = 0; index < products_.size(); ++index)
    byColumn[products_[index].column] += products_[index].weight * scratch.products[index];
}

}  // namespace rinkside
