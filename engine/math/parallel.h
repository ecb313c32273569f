#pragma once

#include <functional>

namespace rinkside {

// Zero or less asks for one thread per core.
int usableThreads(int requested);

// Calls task(0) … task(count − 1) on up to `threads` threads, this one included, and passes on
// any exception.
void parallelFor(int count, int threads, const std::function<void(int)>& task);

// The same for consecutive ranges [first, last) that cover 0 … count − 1, for tasks that share scratch space.
void parallelRanges(int count, int rangeSize, int threads, const std::function<void(int, int)>& task);

}  // namespace rinkside
