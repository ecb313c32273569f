#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "engine/diagnostics/summary.h"
#include "engine/model/model.h"
#include "engine/model/posterior.h"
#include "engine/sampling/chains.h"

namespace rinkside {

struct FitSettings {
  ChainSettings chains{};
  int draws = 0;  // per chain; 0 samples until converged

  bool operator==(const FitSettings&) const = default;
};

// What every parameter must reach.
struct Standard {
  bool isMetBy(const Summary& summary) const {
    return summary.rhat <= rhat && summary.essBulk >= essBulk && summary.essTail >= essTail;
  }

  double rhat = 1.01;
  double essBulk = 400;
  double essTail = 400;
};

// For a refit, whose draws are only averaged: no interval of it is reported.
constexpr Standard refitStandard{.rhat = 1.05, .essBulk = 100, .essTail = 0};

// The worst of each diagnostic, and which of the model's parameters has it.
struct Convergence {
  double maxRhat = 0;
  double minEssBulk = 0;
  double minEssTail = 0;
  int worstRhat = 0;
  int worstEss = 0;
  // Trajectories, by how they ended. The second count is not known for every saved fit.
  int divergences = 0;
  int irreversible = 0;

  bool endsKnown = true;
  Standard standard{};

  double minEss() const { return std::min(minEssBulk, minEssTail); }
  bool mixed() const {
    return standard.isMetBy({.hdi = {}, .essBulk = minEssBulk, .essTail = minEssTail, .rhat = maxRhat});
  }
  bool converged() const { return mixed() && divergences == 0; }
};

enum class FitStage { WarmingUp, Sampling, Stopped, Finished };

// A model with its draws so far. Only a finished fit has summaries and diagnostics.
struct Fit {
  bool provisional() const { return stage != FitStage::Finished; }
  bool running() const { return stage == FitStage::WarmingUp || stage == FitStage::Sampling; }

  std::shared_ptr<const Model> model;
  FitSettings settings;
  FitStage stage = FitStage::WarmingUp;
  double shareDone = 0;
  Draws draws{};                     // during warm-up, its latest
  std::vector<Summary> summaries{};  // by parameter
  Convergence convergence{};
  double seconds = 0;
  std::int64_t gradients = 0;
};

using FitPointer = std::shared_ptr<const Fit>;
using FitObserver = std::function<void(const FitPointer& soFar)>;

// A fit that is still running is thinned harder, since it will be drawn again in a moment.
Posterior posteriorOf(const Fit& fit, int mostDraws, std::stop_token stop = {});

// The most draws per chain that fit in the memory set aside for them.
int drawLimit(const Model& model, int chains);

// Fills in the summaries and diagnostics from the draws.
void summarise(Fit& fit, const std::stop_token& stop = {});
// The diagnostics alone, from the summaries.
void diagnose(Fit& fit);

// The observer is called on this thread, and cannot change the draws. A stopped fit keeps the
// draws made since warm-up, which may be none.
FitPointer fitModel(std::shared_ptr<const Model> model, const FitSettings& settings,
                    const std::stop_token& stop = {}, const FitObserver& observe = {});

// A smaller fit on this thread, for analyses that need many: two chains, which make at least
// `leastDraws` between them and go on until they meet the refit standard or give up. The caller
// must look at its convergence. Null if stopped. With `similar` draws (see Chains), its warm-up is short.
FitPointer refit(std::shared_ptr<const Model> model, std::uint64_t seed, int leastDraws,
                 const std::stop_token& stop, const Draws& similar = {});

}  // namespace rinkside
