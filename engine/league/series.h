#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <vector>

#include "engine/data/meeting.h"

// Playoff series: those that a file shows, and how one may end. Teams are a season's numbers.
namespace rinkside {

constexpr int longestSeries = 21;

struct PlayoffGame {
  Day day = noDay;
  int away = 0;
  int home = 0;
  int winner = nobody;
};

struct KnownSeries {
  int winsOf(int team) const;
  int opponentOf(int team) const { return team == host ? visitor : host; }
  bool isBetween(int a, int b) const { return (a == host && b == visitor) || (a == visitor && b == host); }
  // The rules' length, or a longer one if the games went on past it.
  int lengthGiven(int byRules) const;

  bool operator==(const KnownSeries&) const = default;

  int host = 0;  // of its first game
  int visitor = 0;
  std::vector<int> winners{};  // of the games so far
  int wentOn = nobody;         // the first of them to have played another team since
};

// What the games, which are in order, showed on the evening of a day. Of later games it takes only a pairing
// that no result still to come could have decided.
std::vector<KnownSeries> seriesKnownOn(Day day, std::span<const PlayoffGame> games);

// Two at home, two away, and then in turn; or, of three games, in turn from the start. They count from 0.
bool hostIsAtHome(int game, int length);

// A series as its host sees it.
struct SeriesState {
  static SeriesState of(const KnownSeries& known, int lengthByRules);

  int needed() const { return length / 2 + 1; }
  bool decided() const { return std::max(wins, losses) >= needed(); }

  int length = 7;
  int wins = 0;
  int losses = 0;
  std::map<int, bool> pins{};  // whether the host wins a game, should it be played
};

// By the number of games that the series takes.
struct SeriesChances {
  using ByGames = std::array<double, longestSeries + 1>;

  ByGames host{};
  ByGames visitor{};
};

// Given the host's chances of winning a game at home and away.
SeriesChances seriesChances(const SeriesState& state, double atHome, double away);
double hostWinsSeries(const SeriesState& state, double atHome, double away);

}  // namespace rinkside
