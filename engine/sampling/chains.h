#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <vector>

#include "engine/sampling/draws.h"

namespace rinkside {

struct LatentModel;

struct ChainSettings {
  std::uint64_t seed = 1;
  int chains = 4;
  int warmup = 150;  // iterations of each chain
  int threads = 0;   // 0 for one per core; it never changes the draws

  bool operator==(const ChainSettings&) const = default;
};

// Thrown when no point can be found at which the density and its gradient are finite.
struct NoStart : std::runtime_error {
  NoStart() : std::runtime_error("the density is not finite at any starting point") {}
};

// Thrown when thousands of effects are all tied so tightly to one another that no sparse whitening exists.
struct TooEntangled : std::runtime_error {
  TooEntangled() : std::runtime_error("the whitening would be too dense") {}
};

// Chains that share one whitening and one step size. They advance in rounds, each on its own
// random streams, so the draws do not depend on how threads are scheduled.
class Chains {
 public:
  static constexpr int minimumWarmup = 50;
  using WarmupObserver = std::function<void(const Draws& latest, double shareDone)>;

  // The model must outlive the chains.
  Chains(const LatentModel& model, const ChainSettings& settings);
  ~Chains();
  Chains(const Chains&) = delete;
  Chains& operator=(const Chains&) = delete;

  // False if stopped, after which the chains cannot be used. Throws NoStart or TooEntangled. Draws of a
  // posterior much like this one, with the same columns, spare it the search for its coordinates.
  bool warmUp(const std::stop_token& stop, const WarmupObserver& observe = {}, const Draws& similar = {});

  // The next `count` draws of each chain; nothing if stopped.
  std::optional<Draws::Round> sample(int count, const std::stop_token& stop);

  std::int64_t gradients() const;

 private:
  struct Shared;
  class Chain;

  std::optional<Draws::Round> advance(int count, bool adapt, const std::stop_token& stop);

  ChainSettings settings_;
  std::unique_ptr<Shared> shared_;
  std::vector<std::unique_ptr<Chain>> chains_;
};

}  // namespace rinkside
