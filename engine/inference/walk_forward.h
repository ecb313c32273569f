#pragma once

#include "engine/inference/held_out.h"

namespace rinkside {

struct WalkSettings {
  std::uint64_t seed = 1;
  int threads = 0;
  // The sampler runs for each season, and whenever there are a quarter more results. Other days update
  // its draws by a Laplace approximation, unless they are to be exact too.
  bool refitsDaily = false;
  int draws = 100;            // of an update; a run of the sampler keeps at least 300
  bool knowsStarters = true;  // the goalies of the day's own games

  bool operator==(const WalkSettings&) const = default;
};

// What was known on the morning of one day.
struct Morning {
  Day day = noDay;
  int index = 0;  // among the days
  const Posterior& posterior;
  bool converged = true;  // whether the fit behind it passed its checks
  // The posterior's table leaves out later seasons, and for a model that drifts those of long ago.
  std::span<const int> rowInPosterior;  // by row of the whole table
};

// Calls `visit` for each of the days, which must be in order, from any thread. Every row
// needs a date. Throws Stopped.
void walkForward(const DataSet& data, const ModelSpec& spec, std::span<const Day> days,
                 const WalkSettings& settings, const std::function<void(const Morning&)>& visit,
                 const std::stop_token& stop, const Progress& progress);

}  // namespace rinkside
