#pragma once

#include "engine/model/families/luck.h"
#include "engine/model/families/vote_kernels.h"

// The arithmetic of fights with luck, in vector form. It is derived in docs/whitening.md.
namespace rinkside {

enum GuessPart {
  EdgePrecision,
  MixedPrecision,
  WidthPrecision,
  EdgePull,
  WidthPull,
  Lopsided,
  EdgeBend,
  WidthBend,
  GuessParts
};

inline std::array<double, GuessParts> partsOf(const LuckGuess& guess) {
  return {guess.edgePrecision, guess.mixedPrecision, guess.widthPrecision, guess.edgePull,
          guess.widthPull,     guess.lopsided,       guess.edgeBend,       guess.widthBend};
}

// Each array is by fight.
struct LuckBatch {
  std::array<const float*, 3> votes{};  // by Outcome
  std::array<const float*, GuessParts> guess{};
  std::span<const double> edges{};
  std::span<const double> paces{};  // may be empty
  double halfGap = 0;
  Luck luck{};
  double guessedNarrowing = 0;  // that the guesses were made with
  // Every fight's first standard normal, and its second. Without them, the guesses stand for the votes.
  std::array<const double*, 2> noise{};
  Wanted wanted = Wanted::Both;
};

struct LuckSlopes {
  double* byEdge = nullptr;
  double* byPace = nullptr;  // null with no paces
  std::array<double*, 2> byNoise{};
};

struct LuckTotals {
  double logDensity = 0;
  double byHalfGap = 0;
  Luck byLuck{};
};

// The joint density of the votes and the noise.
LuckTotals sumOverLuckyFights(const LuckBatch& batch, const LuckSlopes& slopes);

// These integrate over the luck, draw by draw.
void luckyLogLikelihoods(const Votes& votes, const LuckGuess& guess, const FightDraws& draws,
                         std::span<double> result);
void luckyChancesOf(Outcome outcome, const FightDraws& draws, std::span<double> result);

}  // namespace rinkside
