#include "engine/model/families/readings.h"

#include <cmath>
#include <numbers>

#include "engine/math/random.h"
#include "engine/math/special.h"
#include "engine/math/vector_kernels.h"

namespace rinkside {
namespace {

constexpr int freedom = 7;

// Figures are rounded, so none is exact. Without this, a file whose figures the teams could match exactly
// would have no most likely noise.
constexpr double leastNoise = 0.02;

double scaleOf(double noise) {
  return std::hypot(noise, leastNoise);
}

double pullOf(const ReadingFamily::Form& form, double offset, double lever) {
  return offset + (form.leverIsLog ? -std::exp(lever) : lever);
}

// What is not given of the coefficient.
Terms unknownPart(const ReadingFamily::Form& form, const Model& model) {
  const int column = model.column(form.coefficient);
  return column == noColumn ? Terms() : Terms{{column, 1}};
}

// The predictors are every level, then every lever, then the coefficient's unknown part.
class ReadingLikelihood : public Factor {
 public:
  ReadingLikelihood(const ReadingFamily::Form& form, double given, int noise)
      : form_(form), given_(given), noise_(noise) {}

  void add(const ReadingFamily::Reading& reading) {
    values_.push_back(reading.value);
    offsets_.push_back(reading.offset);
  }

  double logDensity(const Point& at, const Gradient& gradient) const override {
    const size_t count = values_.size();
    const double coefficient = given_ + at.predictors.back();
    const double scale = scaleOf(at.hypers[noise_]);
    const double spread = freedom * square(scale);
    // Until their turn comes, the two lists of slopes hold the squared residuals and the levers.
    const std::span<double> byLevel = gradient.predictors.first(count);
    const std::span<double> byLever = gradient.predictors.subspan(count, count);
    std::ranges::copy(at.predictors.subspan(count, count), byLever.begin());
    if (form_.leverIsLog) exponentiate(byLever);
    const double sign = form_.leverIsLog ? -1 : 1;
    const auto residualAt = [&](size_t row) {
      return values_[row] - at.predictors[row] - coefficient * (offsets_[row] + sign * byLever[row]);
    };
    double total = 0;
    if (at.wanted == Wanted::Both) {
      for (size_t row = 0; row < count; ++row) byLevel[row] = square(residualAt(row));
      total = -(freedom + 1) / 2.0 * sumOfLogs(byLevel, 1 / spread) - sizeOf(values_) * std::log(scale);
    }

    double byCoefficient = 0;
    double byLogScale = -sizeOf(values_);
    for (size_t row = 0; row < count; ++row) {
      const double residual = residualAt(row);
      const double slope = byLevel[row] = (freedom + 1) * residual / (spread + square(residual));
      byCoefficient += slope * (offsets_[row] + sign * byLever[row]);
      byLogScale += slope * residual;
      byLever[row] = slope * coefficient * (form_.leverIsLog ? -byLever[row] : 1);
    }
    gradient.predictors.back() = byCoefficient;
    gradient.hypers[noise_] += byLogScale * at.hypers[noise_] / square(scale);
    return total;
  }

  // The weights of iterated least squares, scaled so that they average to the Fisher information.
  std::vector<CurvatureEntry> curvature(const Point& at) const override {
    const int count = sizeOf(values_);
    const double coefficient = given_ + at.predictors.back();
    const double spread = freedom * square(scaleOf(at.hypers[noise_]));
    std::vector<CurvatureEntry> entries;
    double ofCoefficient = 0;
    for (int level = 0, lever = count; level < count; ++level, ++lever) {
      const double pull = pullOf(form_, offsets_[level], at.predictors[lever]);
      const double byLever = coefficient * (form_.leverIsLog ? pull - offsets_[level] : 1);
      const double residual = values_[level] - at.predictors[level] - coefficient * pull;
      const double weight = square(freedom + 1) / (freedom + 3) / (spread + square(residual));
      entries.insert(entries.end(), {{level, level, weight},
                                     {level, lever, weight * byLever},
                                     {lever, lever, weight * square(byLever)},
                                     {level, 2 * count, weight * pull},
                                     {lever, 2 * count, weight * byLever * pull}});
      ofCoefficient += weight * square(pull);
    }
    entries.push_back({2 * count, 2 * count, ofCoefficient});
    return entries;
  }

 private:
  ReadingFamily::Form form_;
  double given_;
  int noise_;
  std::vector<double> values_;
  std::vector<double> offsets_;
};

class ReadingScorer : public RowScorer {
 public:
  ReadingScorer(const ReadingFamily& family, const ReadingFamily::Form& form, const Posterior& posterior)
      : family_(family), form_(form), posterior_(posterior) {}

  void addLogLikelihoods(const DataSet& results, int row, bool forecast, std::span<double> totals) override {
    if (forecast) return;
    static const double constant =
        logGamma((freedom + 1) / 2.0) - logGamma(freedom / 2.0) - std::log(freedom * std::numbers::pi) / 2;
    if (scales_.empty()) {
      coefficients_ = posterior_.of(unknownPart(form_, *posterior_.model));
      const double given = family_.givenCoefficient(posterior_.data());
      for (double& coefficient : coefficients_) coefficient += given;
      for (const double noise : posterior_.of(form_.noise))
        logScales_.push_back(std::log(scales_.emplace_back(scaleOf(noise))));
    }
    for (const ReadingFamily::Reading& reading : family_.readingsOf(*posterior_.model, results, row)) {
      const std::vector<double> levels = posterior_.of(reading.level);
      const std::vector<double> levers = posterior_.of(reading.lever);
      for (size_t draw = 0; draw < totals.size(); ++draw) {
        const double residual =
            reading.value - levels[draw] - coefficients_[draw] * pullOf(form_, reading.offset, levers[draw]);
        totals[draw] += constant - logScales_[draw] -
                        (freedom + 1) / 2.0 * std::log(1 + square(residual / scales_[draw]) / freedom);
      }
    }
  }

 private:
  const ReadingFamily& family_;
  ReadingFamily::Form form_;
  const Posterior& posterior_;
  std::vector<double> coefficients_;
  std::vector<double> scales_;
  std::vector<double> logScales_;
};

}  // namespace

void ReadingFamily::addLikelihood(Model& model) const {
  auto likelihood = std::make_shared<ReadingLikelihood>(form_, givenCoefficient(*model.data),
                                                        model.placement(form_.noise)->hypers[0]);
  std::vector<Terms> predictors;
  std::vector<Terms> levers;
  for (const int row : model.data->rowsWithResults()) {
    for (Reading& reading : readingsOf(model, *model.data, row)) {
      likelihood->add(reading);
      predictors.push_back(std::move(reading.level));
      levers.push_back(std::move(reading.lever));
    }
  }
  std::ranges::move(levers, std::back_inserter(predictors));
  predictors.push_back(unknownPart(form_, model));
  model.latent.addFactor(std::move(likelihood), predictors);
}

std::unique_ptr<RowScorer> ReadingFamily::scorerFor(const Posterior& posterior) const {
  return std::make_unique<ReadingScorer>(*this, form_, posterior);
}

void ReadingFamily::simulate(const Model& model, std::span<const double> draw, Random& random,
                             DataSet& results) const {
  const double coefficient = givenCoefficient(results) + sumOf(unknownPart(form_, model), draw);
  const double scale = scaleOf(draw[model.column(form_.noise)]);
  std::array<double, freedom> normals{};
  for (const int row : results.rowsWithResults()) {
    for (Reading& reading : readingsOf(model, results, row)) {
      random.fillNormal(normals);
      reading.value = sumOf(reading.level, draw) +
                      coefficient * pullOf(form_, reading.offset, sumOf(reading.lever, draw)) +
                      scale * random.normal() / std::sqrt(dot(normals, normals) / freedom);
      record(reading, row, results);
    }
  }
}

void ReadingFamily::writeReadings(const Model& model, Outcome side, const std::string& name,
                                  const std::string& mean, StanProgram& stan) const {
  std::vector<double> values;
  std::vector<int> places;
  int place = 0;
  for (const int row : model.data->rowsWithResults()) {
    ++place;
    for (const Reading& reading : readingsOf(model, *model.data, row)) {
      if (reading.side != side) continue;
      values.push_back(reading.value);
      places.push_back(place);
    }
  }
  const std::string variable = stan.addVector(name, values);
  stan.model << variable << " ~ student_t(" << freedom << ",\n    (" << mean << ")["
             << stan.addIntegers(name + "_game", places, "the rows that have one") << "],\n    hypot("
             << form_.noise << ", " << leastNoise << "));\n";
}

}  // namespace rinkside
