#include "app/charts/views/scene.h"

namespace rinkside {

std::shared_ptr<const void> Memo::find(const QString& key, const Sources& sources) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries_, [](const Entry& entry) {
    return std::ranges::any_of(entry.sources, [](const auto& source) { return source.expired(); });
  });
  for (const Entry& entry : entries_) {
    const auto same = [](const auto& weak, const auto& strong) { return weak.lock() == strong; };
    if (entry.key == key && std::ranges::equal(entry.sources, sources, same)) return entry.value;
  }
  return nullptr;
}

void Memo::keep(const QString& key, const Sources& sources, std::shared_ptr<const void> value) {
  constexpr size_t capacity = 16;
  const std::scoped_lock lock(mutex_);
  entries_.push_front({key, {sources.begin(), sources.end()}, std::move(value)});
  if (entries_.size() > capacity) entries_.pop_back();
}

}  // namespace rinkside
