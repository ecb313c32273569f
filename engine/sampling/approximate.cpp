#include "engine/sampling/approximate.h"

#include <cmath>

#include "engine/math/latent_model.h"
#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/sampling/whitening/local_gaussian.h"
#include "engine/sampling/whitening/whitened_density.h"

namespace rinkside {
namespace {

// Holds its predictor at a value.
class Pin : public Factor {
 public:
  explicit Pin(double value) : value_(value) {}

  double logDensity(const Point& at, const Gradient& gradient) const override {
    gradient.predictors[0] = precision * (value_ - at.predictors[0]);
    return -precision * square(at.predictors[0] - value_) / 2;
  }
  std::vector<CurvatureEntry> curvature(const Point& /*at*/) const override { return {{0, 0, precision}}; }

 private:
  static constexpr double precision = 1e6;
  double value_;
};

}  // namespace

std::optional<Draws> approximateUpdate(LatentModel model, const Draws& earlier, std::vector<int> held,
                                       int count, Random& random) {
  const auto meanOfColumn = [&](int column) { return sum(earlier.column(column)) / earlier.total(); };
  for (const int column : held)
    model.addFactor(std::make_shared<Pin>(meanOfColumn(column)), std::array{Terms{{column, 1}}});
  const Layout layout(model);
  ModelPoint point;
  for (const int column : layout.columns) point.effects.push_back(meanOfColumn(column));
  for (const Hyper& hyper : model.hypers)
    point.hypers.push_back(meanOfColumn(held.emplace_back(hyper.column)));

  Whitening whitening;
  for (int round = 0;; ++round) {
    if (round == 10) return std::nullopt;
    LocalGaussian local = approximateAt(layout, {&point, 1}, point.hypers, {}).value();
    point.effects = std::move(local.centre);
    whitening.conditionals = std::move(local.conditionals);
    if (local.distance < 6) break;  // Newton's error after a step this short is a small part of one sd
  }

  // Opposite pairs cancel the noise in anything that is nearly linear in the effects.
  WhitenedDensity density(layout, whitening);
  std::vector<double> noise(layout.size());
  std::vector<double> draw(model.columns);
  std::vector<std::vector<double>> heldDraws;
  for (const int column : held) heldDraws.push_back(earlier.column(column));
  ChunkWriter writer(model.columns, count);
  for (int index = 0; index < count; ++index) {
    if (index % 2 == 0) random.fillNormal(noise);
    for (double& value : noise) value = -value;
    density.moveTo(noise, point.hypers);
    density.writeDraw(draw);
    for (size_t own = 0; own < held.size(); ++own)
      draw[held[own]] = heldDraws[own][index * earlier.total() / count];
    for (const auto& derive : model.derivations) derive(draw, random);
    if (!std::isfinite(sum(draw))) return std::nullopt;
    writer.add(draw, {});
  }
  Draws result;
  result.append({writer.finish()});
  return result;
}

}  // namespace rinkside
