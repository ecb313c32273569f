#include "engine/sampling/approximate.h"

#include <algorithm>
#include <cmath>

#include "engine/math/random.h"
#include "engine/math/vector_kernels.h"
#include "engine/sampling/whitening/local_gaussian.h"
#include "engine/sampling/whitening/whitened_density.h"

namespace rinkside {

std::optional<Draws> approximateUpdate(const LatentModel& model, const Draws& earlier, Random& random) {
  const Layout layout(model);
  constexpr int mostDraws = 100;  // in opposite pairs, these go a long way
  const int count = std::min(earlier.total(), mostDraws);
  const auto meanOfColumn = [&](int column) { return sum(earlier.column(column)) / earlier.total(); };
  ModelPoint point;
  std::vector<std::vector<double>> hyperDraws;
  for (const int column : layout.columns) point.effects.push_back(meanOfColumn(column));
  for (const Hyper& hyper : model.hypers) {
    point.hypers.push_back(meanOfColumn(hyper.column));
    hyperDraws.push_back(earlier.column(hyper.column));
  }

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
  ChunkWriter writer(model.columns, count);
  for (int index = 0; index < count; ++index) {
    if (index % 2 == 0) random.fillNormal(noise);
    for (double& value : noise) value = -value;
    for (size_t hyper = 0; index % 2 == 0 && hyper < hyperDraws.size(); ++hyper)
      point.hypers[hyper] = hyperDraws[hyper][index * earlier.total() / count];
    density.writeDraw(noise, point.hypers, draw);
    for (const auto& derive : model.derivations) derive(draw, random);
    if (!std::isfinite(sum(draw))) return std::nullopt;
    writer.add(draw, {});
  }
  Draws result;
  result.append({writer.finish()});
  return result;
}

}  // namespace rinkside
