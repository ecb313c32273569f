#pragma once

#include <stop_token>
#include "engine/sampling/chains.h"
#include "engine/sampling/whitening/conditionals.h"

namespace rinkside {

struct MatrixEntry {
  int column = 0;
  double value = 0;
};
using MatrixRows = std::vector<std::vector<MatrixEntry>>;

// A sparse Cholesky elimination of prior precision plus likelihood curvature, last unit first. Fill
// between different cells of one unit (different seasons) is left out, as is weak fill in large blocks. The
// result is centred on zero, and is meaningless if stopped. Throws TooEntangled if the factor would be too
// large.
Conditionals eliminate(const Layout& layout, const MatrixRows& curvature,
                       std::span<const Precision> precisions, const std::stop_token& stop);

}  // namespace rinkside
