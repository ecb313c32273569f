#pragma once

namespace rinkside {

// How the sampler reached one draw.
struct Transition {
  double logDensity = 0;
  double energy = 0;
  double acceptance = 0;  // mean along the trajectory; a step that had to be refined counts as 0
  double stepSize = 0;
  int depth = 0;
  int gradients = 0;
  bool divergent = false;
};

}  // namespace rinkside
