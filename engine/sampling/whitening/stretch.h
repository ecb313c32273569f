#pragma once

#include <span>
#include <vector>

namespace rinkside {

// A last correction of a whitening, coordinate by coordinate: z = centre + scale × y. A curvature says little
// of a posterior that is far from normal, such as that of a draw's width after one drawn vote.
class Stretch {
 public:
  // Sums over draws of their whitened positions and gradients.
  class Evidence {
   public:
    void add(std::span<const double> position, std::span<const double> gradient);
    void add(const Evidence& other);

   private:
    friend Stretch;
    struct Sums {
      double position = 0;
      double gradient = 0;
      double squaredPosition = 0;
      double squaredGradient = 0;
    };

    std::vector<Sums> sums_;
    int draws_ = 0;
  };

  Stretch() = default;  // changes nothing
  // The hyperparameters are the coordinates from `firstHyper` to before `endHyper`.
  Stretch(const Evidence& evidence, int firstHyper, int endHyper);
  // Only the large shifts of the first coordinates, which are the effects. These come from a bias in the
  // approximation that grows with the data, so they still hold under the next whitening.
  static Stretch shifting(const Evidence& evidence, int effects);

  // The result is `position` itself or is in `scratch`.
  std::span<const double> apply(std::span<const double> position, std::vector<double>& scratch) const;
  void undo(std::span<double> position) const;
  void applyToGradient(std::span<double> gradient) const;

 private:
  std::vector<double> centres_;
  std::vector<double> scales_;
};

}  // namespace rinkside
