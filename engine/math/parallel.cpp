#include "engine/math/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace rinkside {

int usableThreads(int requested) {
  return requested > 0 ? requested : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallelFor(int count, int threads, const std::function<void(int)>& task) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int index = next++; index < count; index = next++) task(index);
  };
  std::vector<std::future<void>> helpers;
  for (int started = 1; started < std::min(count, usableThreads(threads)); ++started) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (auto& helper : helpers) helper.get();
}

void parallelRanges(int count, int rangeSize, int threads, const std::function<void(int, int)>& task) {
  parallelFor((count + rangeSize - 1) / rangeSize, threads,
              [&](int range) { task(range * rangeSize, std::min(count, (range + 1) * rangeSize)); });
}

}  // namespace rinkside
