#include "engine/inference/fit.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <optional>
#include <utility>

#include "engine/math/parallel.h"

namespace rinkside {
namespace {

constexpr int drawsPerRound = 50;
constexpr int drawsBeforeFirstCheck = 2000;  // over all chains
constexpr int mostAutomaticDraws = 40000;    // over all chains
constexpr double bytesForDraws = 2e9;
constexpr double warmupShare = 0.2;

int wholeRounds(double draws) {
  return std::max(1, static_cast<int>(std::ceil(draws / drawsPerRound))) * drawsPerRound;
}

// Both are per chain.
struct Schedule {
  int firstCheck = 0;
  int most = 0;
};

Convergence convergenceOf(const std::vector<Summary>& summaries, const Draws& draws,
                          const Standard& standard) {
  const auto smallerEss = [](const Summary& summary) { return std::min(summary.essBulk, summary.essTail); };
  Convergence result{.standard = standard};
  result.worstRhat =
      static_cast<int>(std::ranges::max_element(summaries, {}, &Summary::rhat) - summaries.begin());
  result.worstEss = static_cast<int>(std::ranges::min_element(summaries, {}, smallerEss) - summaries.begin());
  result.maxRhat = summaries[result.worstRhat].rhat;
  result.minEssBulk = std::ranges::min(summaries, {}, &Summary::essBulk).essBulk;
  result.minEssTail = std::ranges::min(summaries, {}, &Summary::essTail).essTail;
  const std::vector<Transition> transitions = draws.transitions();
  const auto endedBy = [&](TrajectoryEnd end) {
    return static_cast<int>(std::ranges::count(transitions, end, &Transition::end));
  };
  result.divergences = endedBy(TrajectoryEnd::Divergent);
  result.irreversible = endedBy(TrajectoryEnd::Irreversible);

  result.endsKnown = endedBy(TrajectoryEnd::Unrecorded) == 0;
  return result;
}

// Summarises the parameters until one fails the test, and returns one that does.
std::optional<int> summariseWhile(const std::function<bool(const Summary&)>& passes, Fit& fit,
                                  const std::stop_token& stop) {
  const std::vector<Parameter>& parameters = fit.model->parameters;
  const Summariser prototype(fit.draws.chains(), fit.draws.perChain());
  fit.summaries.resize(parameters.size());
  std::atomic<int> failed = -1;
  parallelRanges(sizeOf(parameters), 64, fit.settings.chains.threads, [&](int first, int last) {
    Summariser summariser = prototype;
    for (int index = first; index < last && failed < 0 && !stop.stop_requested(); ++index) {
      fit.summaries[index] = summariser(fit.draws.column(parameters[index].column));
      if (!passes(fit.summaries[index])) failed = index;
    }
  });
  if (failed >= 0) return failed;
  diagnose(fit);
  return std::nullopt;
}

class FitRun {
 public:
  FitRun(Fit fit, Schedule schedule, std::stop_token stop, FitObserver observe)
      : fit_(std::move(fit)),
        schedule_(schedule),
        chains_(fit_.model->latent, fit_.settings.chains),
        stop_(std::move(stop)),
        observe_(std::move(observe)) {}

  FitPointer run(const Draws& similar = {}) {
    Chains::WarmupObserver watch;
    if (observe_) watch = [&](const Draws& latest, double share) { report(latest, warmupShare * share); };
    const bool warm = chains_.warmUp(stop_, watch, similar);
    if (warm) sample();
    fit_.stage = stop_.stop_requested() ? FitStage::Stopped : FitStage::Finished;
    if (fit_.provisional()) fit_.summaries.clear();
    fit_.shareDone = 1;
    fit_.gradients = chains_.gradients();
    fit_.seconds = seconds();
    return std::make_shared<const Fit>(std::move(fit_));
  }

 private:
  void sample() {
    fit_.stage = FitStage::Sampling;
    const bool fixed = fit_.settings.draws > 0;
    auto [nextCheck, most] = schedule_;
    while (extendTo(std::min(nextCheck, most), fixed)) {
      if (fit_.draws.perChain() >= most) return summarise(fit_, stop_);
      if (allPass()) return;
      nextCheck = wholeRounds(1.05 * nextCheck);
    }
  }

  // Those that have failed before are tried first, which is cheap and changes no verdict.
  bool allPass() {
    const auto passes = [&](const Summary& summary) { return fit_.convergence.standard.isMetBy(summary); };
    Summariser summariser(fit_.draws.chains(), fit_.draws.perChain());
    for (const int index : stragglers_) {
      if (!passes(summariser(fit_.draws.column(fit_.model->parameters[index].column)))) return false;
    }
    const std::optional<int> failed = summariseWhile(passes, fit_, stop_);
    if (failed) stragglers_.push_back(*failed);
    return !failed;
  }

  bool extendTo(int perChain, bool fixed) {
    while (fit_.draws.perChain() < perChain) {
      std::optional<Draws::Round> round =
          chains_.sample(std::min(drawsPerRound, perChain - fit_.draws.perChain()), stop_);
      if (!round) return false;
      fit_.draws.append(std::move(*round));
      // With no fixed end, progress approaches 1 at the pace of a typical fit.
      const double drawn = fit_.draws.perChain();
      report(fit_.draws, std::lerp(warmupShare, 1, fixed ? drawn / perChain : -std::expm1(-drawn / 400)));
    }
    return true;
  }

  void report(const Draws& draws, double shareDone) const {
    if (!observe_) return;
    observe_(std::make_shared<const Fit>(Fit{.model = fit_.model,
                                             .settings = fit_.settings,
                                             .stage = fit_.stage,
                                             .shareDone = shareDone,
                                             .draws = draws,
                                             .seconds = seconds()}));
  }

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Fit fit_;
  Schedule schedule_;
  Chains chains_;
  std::stop_token stop_;
  FitObserver observe_;
  std::vector<int> stragglers_;
};

}  // namespace

void summarise(Fit& fit, const std::stop_token& stop) {
  summariseWhile([](const Summary&) { return true; }, fit, stop);
}

void diagnose(Fit& fit) {
  fit.convergence = convergenceOf(fit.summaries, fit.draws, fit.convergence.standard);
}

Posterior posteriorOf(const Fit& fit, int mostDraws, std::stop_token stop) {
  constexpr int mostLiveDraws = 400;
  return {fit.model, fit.draws.thinned(fit.running() ? std::min(mostDraws, mostLiveDraws) : mostDraws),
          fit.settings.chains.seed, fit.running() ? 1 : fit.settings.chains.threads, std::move(stop)};
}

int drawLimit(const Model& model, int chains) {
  return static_cast<int>(bytesForDraws / (sizeof(float) * model.latent.columns + sizeof(Transition)) /
                          chains);
}

FitPointer fitModel(std::shared_ptr<const Model> model, const FitSettings& settings,
                    const std::stop_token& stop, const FitObserver& observe) {
  const int chains = settings.chains.chains;
  Schedule schedule{settings.draws, settings.draws};
  // R-hat needs long chains however many there are.
  if (settings.draws == 0) {
    schedule = {wholeRounds(std::max(500.0, 1.0 * drawsBeforeFirstCheck / chains)),
                std::min(drawLimit(*model, chains), wholeRounds(1.0 * mostAutomaticDraws / chains))};
  }
  return FitRun({.model = std::move(model), .settings = settings}, schedule, stop, observe).run();
}

FitPointer refit(std::shared_ptr<const Model> model, std::uint64_t seed, int leastDraws,
                 const std::stop_token& stop, const Draws& similar) {
  constexpr int chains = 2;
  constexpr int mostPerChain = 2000;
  const Schedule schedule{wholeRounds(1.0 * leastDraws / chains),
                          std::min(mostPerChain, drawLimit(*model, chains))};
  ChainSettings settings{.seed = seed, .chains = chains, .threads = 1};
  if (similar.total() > 0) settings.warmup = Chains::minimumWarmup;
  const Fit start{
      .model = std::move(model), .settings = {settings}, .convergence = {.standard = refitStandard}};
  const FitPointer fit = FitRun(start, schedule, stop, {}).run(similar);
  return fit->provisional() ? nullptr : fit;
}

}  // namespace rinkside
