#pragma once

namespace rinkside {

// Most steps of a trajectory need no log density, whose logarithms can be half the work. Where only the
// gradient is wanted, any value may be returned.
enum class Wanted { Both, Gradient };

}  // namespace rinkside
