#include "engine/sampling/chains.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/math/parallel.h"
#include "engine/math/random.h"
#include "engine/sampling/hmc/hmc.h"
#include "engine/sampling/whitening/whitening.h"

namespace rinkside {
namespace {

constexpr double firstStepSize = 0.35;
constexpr double largestStepSize = 0.8;     // so that a trajectory has three steps or more
constexpr double smallestStepSize = 0.007;  // some 250 steps to a trajectory
constexpr double targetAcceptance = 0.88;   // high, since one more step cuts the loss of energy so much

// A part of the warm-up, and how it renews the coordinates when it begins. A new whitening is shifted too.
struct Window {
  enum Renewal { Whiten, Shift, Scale };

  Renewal renewal;
  double end;  // as a share of the warm-up
};

constexpr std::array<Window, 6> windowsFromScratch{{{Window::Whiten, 0.03},
                                                    {Window::Shift, 0.12},
                                                    {Window::Whiten, 0.28},
                                                    {Window::Whiten, 0.6},
                                                    {Window::Whiten, 0.82},
                                                    {Window::Scale, 1}}};
constexpr std::array<Window, 3> windowsFromSimilar{
    {{Window::Whiten, 0.14}, {Window::Shift, 0.6}, {Window::Scale, 1}}};

// Fills a draw from where the density last was.
void keep(const WhitenedDensity& density, const LatentModel& model, Random& random, std::span<double> draw) {
  density.writeDraw(draw);
  // Rounded as it will be kept, so that a saved fit can work out the same columns again.
  for (double& value : draw) value = static_cast<float>(value);
  for (const auto& derive : model.derivations) derive(draw, random);
}

// A few draws of the approximation itself, to be shown until the chains have any. It touches no chain's
// stream.
Draws previewOf(const Layout& layout, const Whitening& whitening, const ChainSettings& settings) {
  constexpr int perChain = 4;
  const LatentModel& model = *layout.model;
  WhitenedDensity density(layout, whitening);
  Random random(settings.seed, Stream::Start, 1);
  std::vector<double> position(density.dimension());
  std::vector<double> gradient(position.size());
  std::vector<double> draw(model.columns);
  Draws::Round round;
  for (int chain = 0; chain < settings.chains; ++chain) {
    ChunkWriter chunk(model.columns, perChain);
    for (int index = 0; index < perChain; ++index) {
      random.fillManyNormals(position);
      const double logDensity = density(position, gradient);
      if (!std::isfinite(logDensity)) return {};
      keep(density, model, random, draw);
      chunk.add(draw, {.logDensity = logDensity, .energy = -logDensity});
    }
    round.push_back(chunk.finish());
  }
  Draws draws;
  draws.append(std::move(round));
  return draws;
}

}  // namespace

struct Chains::Shared {
  Layout layout;
  Whitening whitening{};
  double stepSize = firstStepSize;
};

class Chains::Chain {
 public:
  Chain(const Shared& shared, std::uint64_t seed, int index)
      : shared_(shared),
        density_(shared.layout, shared.whitening),
        random_(seed, Stream::Chain, index),
        forDerived_(seed, Stream::Derived, index) {}

  // A position means about the same under any whitening, so the chain keeps its own.
  void restart() {
    std::vector<double> start(density_.dimension());
    if (sampler_) {
      start = unstretched_;
      // Not so a scale far out in its tail, which a wider map would send so near zero that it stuck.
      for (double& value :
           std::span(start).subspan(shared_.layout.size(), shared_.layout.model->hypers.size()))
        value = std::abs(value) > 3.5 ? 0 : value;
      shared_.whitening.stretch.undo(start);
    } else {
      random_.fillNormal(start);
    }
    // The origin is the approximation's mode, so each new try is nearer to it.
    constexpr int tries = 20;
    for (int tried = 0; tried < tries; ++tried) {
      if (sampler_.emplace(std::ref(density_), start).canMove()) return;
      random_.fillNormal(start);
      for (double& value : start) value = std::ldexp(value, -tried);
    }
    throw NoStart();
  }

  std::shared_ptr<const Chunk> advance(int count, bool adapt, const std::stop_token& stop) {
    const LatentModel& model = *shared_.layout.model;
    ChunkWriter chunk(model.columns, count);
    std::vector<double> draw(model.columns);
    std::vector<double> scratch;
    double stepSize = shared_.stepSize;
    evidence_ = {};
    for (int index = 0; index < count; ++index) {
      const Transition transition = sampler_->transition(stepSize, random_, stop);
      if (stop.stop_requested()) return nullptr;
      gradients_ += transition.gradients;
      if (adapt) {
        const std::span<const double> position =
            shared_.whitening.stretch.apply(sampler_->position(), scratch);
        unstretched_.assign(position.begin(), position.end());
        // Only the last window has scales, and its evidence is not used, so the gradient can stand.
        evidence_.add(unstretched_, sampler_->gradient());
        const double gain = 1 / std::sqrt(index + 4.0);
        stepSize = std::clamp(stepSize * std::exp(gain * (transition.acceptance - targetAcceptance)),
                              smallestStepSize, largestStepSize);
      }
      if (!sampler_->evaluatedLast()) density_.moveTo(sampler_->position());
      keep(density_, model, forDerived_, draw);
      chunk.add(draw, transition);
    }
    return chunk.finish();
  }

  std::int64_t gradients() const { return gradients_; }
  const Stretch::Evidence& evidence() const { return evidence_; }  // of the last window

 private:
  const Shared& shared_;
  WhitenedDensity density_;
  Random random_;
  Random forDerived_;
  std::optional<Hmc> sampler_;
  std::vector<double> unstretched_;  // the last position of warm-up
  Stretch::Evidence evidence_;
  std::int64_t gradients_ = 0;
};

namespace {

// The geometric mean over all chains, once each has had time to settle. A step grows slowly, so it is then
// corrected by how often trajectories failed, which goes about as its cube.
double pooledStepSize(const Draws::Round& round) {
  double logs = 0;
  double failures = 0;
  int count = 0;
  for (const auto& chunk : round) {
    for (int index = chunk->size() / 3; index < chunk->size(); ++index, ++count) {
      logs += std::log(chunk->transitions[index].stepSize);
      failures += 1 - chunk->transitions[index].acceptance;
    }
  }
  const double correction = std::cbrt(((1 - targetAcceptance) * count + 0.3) / (failures + 0.3));
  return std::clamp(correction * std::exp(logs / count), smallestStepSize, largestStepSize);
}

}  // namespace

Chains::Chains(const LatentModel& model, const ChainSettings& settings)
    : settings_(settings), shared_(std::make_unique<Shared>(Shared{Layout(model)})) {
  for (int index = 0; index < settings.chains; ++index) {
    chains_.push_back(std::make_unique<Chain>(*shared_, settings.seed, index));
  }
}

Chains::~Chains() = default;

bool Chains::warmUp(const std::stop_token& stop, const WarmupObserver& observe, const Draws& similar) {
  Random random(settings_.seed, Stream::Start);
  const auto windows = similar.total() > 0 ? std::span<const Window>(windowsFromSimilar) : windowsFromScratch;
  const int effects = shared_->layout.size();
  const auto glimpse = [&](const Whitening& rough) {
    constexpr int fewestToWaitFor = 1000;  // effects
    if (!observe || effects < fewestToWaitFor) return;
    if (const Draws preview = previewOf(shared_->layout, rough, settings_); preview.total() > 0)
      observe(preview, 0);
  };
  Draws window = similar;
  int done = 0;
  for (const auto [renewal, share] : windows) {
    Stretch::Evidence evidence;
    for (const auto& chain : chains_) evidence.add(chain->evidence());
    if (renewal == Window::Whiten) {
      std::optional<Whitening> whitening = window.total() == 0
                                               ? initialWhitening(shared_->layout, random, stop, glimpse)
                                               : whiteningFrom(shared_->layout, window, stop);
      if (!whitening) return false;
      shared_->whitening = std::move(*whitening);
    }
    shared_->whitening.stretch =
        renewal == Window::Scale ? Stretch(evidence, effects, effects + sizeOf(shared_->layout.model->hypers))
                                 : Stretch::shifting(evidence, effects);
    for (const auto& chain : chains_) chain->restart();
    const int end = static_cast<int>(share * std::max(settings_.warmup, minimumWarmup));
    const std::optional<Draws::Round> round = advance(end - done, true, stop);
    done = end;
    if (!round) return false;
    // The first window's steps were cut short by the shift that the next one makes.
    shared_->stepSize = std::max(pooledStepSize(*round), share == windows.front().end ? firstStepSize : 0);
    window = {};
    window.append(*round);
    if (observe) observe(window, share);
  }

  return true;
}

std::optional<Draws::Round> Chains::sample(int count, const std::stop_token& stop) {
  return advance(count, false, stop);
}

std::optional<Draws::Round> Chains::advance(int count, bool adapt, const std::stop_token& stop) {
  Draws::Round round(chains_.size());
  parallelFor(sizeOf(chains_), settings_.threads,
              [&](int index) { round[index] = chains_[index]->advance(count, adapt, stop); });
  if (stop.stop_requested()) return std::nullopt;
  return round;
}

std::int64_t Chains::gradients() const {
  std::int64_t total = 0;
  for (const auto& chain : chains_) total += chain->gradients();
  return total;
}

}  // namespace rinkside
