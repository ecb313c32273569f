#pragma once

#include "engine/model/families/luck.h"
#include "engine/model/families/score_kernels.h"
#include "engine/model/invention.h"

#include "engine/data/data_set.h"
#include "engine/model/families/score_kernels.h"
#include "engine/model/invention.h"

namespace rinkside {

// Leagues with invented names. A recipe gives who meets whom, and true values for the model that
// then supplies the results.

struct Spread {
  double sigma = 0;
  double rho = 1;  // between seasons; at 1 there is one value for all
};

struct FightRecipe {
  int teams = 16;
  int players = 200;
  int seasons = 6;
  int fights = 1500;
  int typicalVotes = 60;
  double careerShare = 0.6;  // of the seasons, on average
  double awayCut = -0.7;
  double homeCut = 0.45;
  double sigmaCut = 0.08;
  Spread team{0.08, 0.2};
  Spread teamHome{0.1, 0.1};
  Spread player{0.85, 0.75};
  double concentration = 4;  // 0 for multinomial votes
  Luck luck{};               // in its place, if it has any spread
  double ageing = 0;         // skill lost at five years from the peak age of 27
};

// These have their meetings, with results that only stand in for those to be drawn.
DataSet inventSchedule(const FightRecipe& recipe, Random& random);
// Throws ImpossibleTruth.
InventedLeague inventFights(const FightRecipe& recipe, Random& random);

struct GameRecipe {
  int teams = 16;
  int seasons = 2;
  int meetings = 4;          // of each pair, each season
  double playedShare = 0.5;  // of the last season
  double intercept = 1.04;
  double homeIce = 0.08;
  double sigmaAttack = 0.12;
  double sigmaDefence = 0.12;
  double driftSeason = 0;
  double driftSummer = 0;
  MarginWeights marginWeights{};
  double leadEvidence = 0;
  double overtimeDecided = 0.7;
  double overtimeEdge = 1;
  double overtimeHome = 0;
  double shootoutHome = 0;
  double tiredAttack = 0;
  double tiredDefence = 0;
  // With a spread of finishing and of goaltending, the games have a column of shots.
  double sigmaConversion = 0;
  double oddsNoise = 0;  // if above 0, they have odds
};

DataSet inventSchedule(const GameRecipe& recipe, Random& random);
InventedLeague inventGames(const GameRecipe& recipe, Random& random);

}  // namespace rinkside
