#include "engine/sampling/whitening/whitening.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "engine/math/random.h"
#include "engine/sampling/whitening/local_gaussian.h"

namespace rinkside {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

// Estimates the log hyperparameters' marginal density from the density at a fixed pair of
// opposite noise vectors, and climbs it.
class HyperSearch {
 public:
  HyperSearch(const Layout& layout, const Whitening& whitening, Random& random)
      : density_(layout, whitening), noise_(layout.size()), unused_(layout.size()) {
    random.fillNormal(noise_);
  }

  // One damped Newton step; returns its length in posterior sds.
  double climb(std::vector<double>& hypers) {
    const int size = sizeOf(hypers);
    if (size == 0) return 0;
    const VectorXd logs = Eigen::Map<VectorXd>(hypers.data(), size).array().log();
    VectorXd slope(size);
    VectorXd shifted(size);
    const double start = height(logs, slope);
    MatrixXd curvature(size, size);
    for (int axis = 0; axis < size; ++axis) {
      constexpr double shift = 0.01;
      height(logs + shift * VectorXd::Unit(size, axis), shifted);
      curvature.col(axis) = (slope - shifted) / shift;
    }
    if (!curvature.allFinite()) curvature.setIdentity();
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver((curvature + curvature.transpose()) / 2);
    covariance_ = solver.eigenvectors() *
                  solver.eigenvalues().cwiseAbs().cwiseMax(1).cwiseInverse().asDiagonal() *
                  solver.eigenvectors().transpose();

    VectorXd step = (covariance_ * slope).cwiseMax(-1).cwiseMin(1);
    for (int halvings = 0; halvings < 8; ++halvings, step /= 2) {
      if (!(height(logs + step, shifted) >= start)) continue;
      Eigen::Map<VectorXd>(hypers.data(), size) = (logs + step).array().exp();
      return std::sqrt(std::abs(step.dot(slope)));
    }
    return 0;
  }

  std::span<const double> logCovariance() const {
    return {covariance_.data(), static_cast<size_t>(covariance_.size())};
  }

 private:
  double height(const VectorXd& logs, VectorXd& slope) {
    const VectorXd hypers = logs.array().exp();
    const auto size = static_cast<size_t>(hypers.size());
    VectorXd part(hypers.size());
    double total = logs.sum();
    slope.setOnes();
    for (int side = 0; side < 2; ++side) {
      for (double& value : noise_) value = -value;
      total += density_.givenHypers(noise_, {hypers.data(), size}, unused_, {part.data(), size}) / 2;
      slope += part.cwiseProduct(hypers) / 2;
    }
    return total;
  }

  WhitenedDensity density_;
  std::vector<double> noise_;
  std::vector<double> unused_;
  MatrixXd covariance_;
};

void moveMeanTo(std::span<const double> centre, const Layout& layout, std::span<ModelPoint> points) {
  for (const Unit& unit : layout.units) {
    const bool positive = layout.blockOf(unit).positive;
    for (int cell = unit.first; cell < unit.end(); ++cell) {
      double mean = 0;
      for (const ModelPoint& point : points) mean += point.effects[cell] / sizeOf(points);
      for (ModelPoint& point : points) {
        double& value = point.effects[cell];
        value = positive ? value * centre[cell] / mean : value + centre[cell] - mean;
      }
    }
  }
}

}  // namespace

std::optional<Whitening> initialWhitening(const Layout& layout, Random& random, const std::stop_token& stop,
                                          const std::function<void(const Whitening&)>& glimpse) {
  ModelPoint point;
  for (const Unit& unit : layout.units) point.effects.resize(unit.end(), layout.blockOf(unit).start);
  for (const Hyper& hyper : layout.model->hypers) point.hypers.push_back(hyper.start);

  Whitening whitening;
  HyperSearch search(layout, whitening, random);
  // Warm-up does the rest, so this only has to land within reach of the posterior.
  const double closeEnough = 1 + std::sqrt(layout.size()) / 4;
  for (int round = 0; round < 15; ++round) {
    std::optional<LocalGaussian> local = approximateAt(layout, {&point, 1}, point.hypers, stop);
    if (!local) return std::nullopt;
    point.effects = std::move(local->centre);
    whitening.conditionals = std::move(local->conditionals);
    const double moved = search.climb(point.hypers) + search.climb(point.hypers);
    whitening.hypers = HyperMap::around(point.hypers, search.logCovariance());
    if (local->distance < closeEnough && moved < 8) break;
    if (round == 0 && glimpse) glimpse(whitening);
  }
  return whitening;
}

std::optional<Whitening> whiteningFrom(const Layout& layout, const Draws& draws,
                                       const std::stop_token& stop) {
  std::vector<std::vector<double>> hyperDraws;
  std::vector<double> medians;
  for (const Hyper& hyper : layout.model->hypers) {
    std::vector<double> values = hyperDraws.emplace_back(draws.column(hyper.column));
    std::ranges::nth_element(values, values.begin() + sizeOf(values) / 2);
    medians.push_back(values[values.size() / 2]);
  }

  std::vector<ModelPoint> points(std::min(draws.total(), 24));
  for (int index = 0; index < sizeOf(points); ++index) {
    const std::vector<double> draw = draws.row((index + 1) * draws.total() / sizeOf(points) - 1);
    for (const int column : layout.columns) points[index].effects.push_back(draw[column]);
    for (const Hyper& hyper : layout.model->hypers) points[index].hypers.push_back(draw[hyper.column]);
  }
  std::optional<LocalGaussian> local = approximateAt(layout, points, medians, stop);
  // Draws of another posterior can be more than one Newton step from this one. Steps from one point are
  // damped, so they find the way.
  const double tooFar = 3 + std::sqrt(layout.size()) / 2;
  if (local && local->distance > tooFar) {
    ModelPoint point{points.back().effects, medians};
    for (int round = 0; round < 10 && local->distance > tooFar / 2; ++round) {
      local = approximateAt(layout, {&point, 1}, medians, stop);
      if (!local) return std::nullopt;
      point.effects = local->centre;
    }
    moveMeanTo(point.effects, layout, points);
    local = approximateAt(layout, points, medians, stop);
  }
  if (!local) return std::nullopt;
  return Whitening{std::move(local->conditionals), HyperMap::fittedTo(hyperDraws)};
}

}  // namespace rinkside
