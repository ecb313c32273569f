#pragma once

#include "engine/diagnostics/intervals.h"
#include "engine/model/posterior.h"

namespace rinkside {

// One player's fights, by date. Shares are in the order lost, drawn, won.
struct Career {
  struct Bout {
    int row = 0;
    int opponent = 0;
    Outcome side = Home;
    Votes votes{};
    Shares expected{};
    bool heldOut = false;  // whether `expected` is as if the fit had not seen this fight's votes
    Estimate skill{};      // going into it, against the average player
  };

  std::vector<Bout> bouts;
  Votes record{};  // by who took the most votes
  // Means over the fights with votes.
  double share = 0;
  double expectedShare = 0;
};

Career careerOf(const Posterior& posterior, int player);

}  // namespace rinkside
