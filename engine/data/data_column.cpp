#include "engine/data/data_column.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <tuple>

#include "engine/math/scalar.h"

namespace rinkside {

void DataColumn::resize(int rows) {
  values[0].resize(rows, noValue);
  values[1].resize(sided ? rows : 0, noValue);
}

void DataColumn::makeText() {
  if (type == Text) return;
  type = Text;
  std::map<double, int> levelOf;
  for (std::vector<double>& side : values) {
    for (double& value : side) {
      if (std::isnan(value)) continue;
      const auto [entry, isNew] = levelOf.try_emplace(value, sizeOf(levels));
      std::array<char, 32> digits{};
      if (isNew)
        levels.emplace_back(digits.data(),
                            std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
      value = entry->second;
    }
  }
}

void DataColumn::dropUnusedLevels() {
  if (type != Text) return;
  std::vector<bool> used(levels.size());
  for (const std::vector<double>& side : values) {
    for (const double value : side) {
      if (!std::isnan(value)) used[static_cast<size_t>(value)] = true;
    }
  }
  std::vector<int> order;
  for (int level = 0; level < sizeOf(levels); ++level) {
    if (used[level]) order.push_back(level);
  }
  if (order.size() == levels.size() &&
      std::ranges::adjacent_find(levels, std::greater_equal()) == levels.end())
    return;
  std::ranges::sort(order, [&](int a, int b) { return levels[a] < levels[b]; });
  std::vector<std::string> kept;
  kept.reserve(order.size());
  std::vector<int> newLevel(levels.size());
  for (const int level : order) {
    if (kept.empty() || kept.back() != levels[level]) kept.push_back(std::move(levels[level]));
    newLevel[level] = sizeOf(kept) - 1;
  }
  levels = std::move(kept);
  for (std::vector<double>& side : values) {
    for (double& value : side) value = std::isnan(value) ? value : newLevel[static_cast<size_t>(value)];
  }
}

bool DataColumn::operator==(const DataColumn& other) const {
  const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  return std::tie(name, type, sided, known, levels) ==
             std::tie(other.name, other.type, other.sided, other.known, other.levels) &&
         std::ranges::equal(values[0], other.values[0], same) &&
         std::ranges::equal(values[1], other.values[1], same);
}

}  // namespace rinkside
