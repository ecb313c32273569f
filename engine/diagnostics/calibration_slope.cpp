#include "engine/diagnostics/calibration_slope.h"

#include <array>
#include <cmath>

#include "engine/math/scalar.h"

namespace rinkside {

std::optional<CalibrationSlope> calibrationSlope(std::span<const Wager> wagers) {
  constexpr int mostSteps = 30;
  double level = 0;
  double slope = 0;
  for (int step = 0; step < mostSteps; ++step) {
    // Sums of each term times 1, x and x².
    std::array<double, 3> score{};
    std::array<double, 3> information{};
    std::array<double, 3> squaredScore{};
    for (const auto& [x, won, lost] : wagers) {
      const double chance = logistic(level + slope * x);
      const double residual = won - (won + lost) * chance;
      const std::array powers{1.0, x, x * x};
      for (size_t power = 0; power < powers.size(); ++power) {
        score[power] += residual * powers[power];
        information[power] += (won + lost) * chance * (1 - chance) * powers[power];
        squaredScore[power] += square(residual) * powers[power];
      }
    }
    const double centre = information[1] / information[0];
    const double spread = information[2] - centre * information[1];
    if (!(spread > 1e-4 * information[0])) return std::nullopt;
    const double change = (score[1] - centre * score[0]) / spread;
    slope += change;
    level += score[0] / information[0] - centre * change;
    // The sandwich error, since shares of a vote vary less than wins do.
    if (std::abs(change) < 1e-8)
      return CalibrationSlope{slope, std::sqrt(squaredScore[2] - 2 * centre * squaredScore[1] +
                                               square(centre) * squaredScore[0]) /
                                         spread};
  }
  return std::nullopt;
}

}  // namespace rinkside
