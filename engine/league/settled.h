#pragma once

#include "engine/league/playoffs.h"
#include "engine/league/simulation.h"

// What is certain, as against what merely happened in every simulated season.
namespace rinkside {

// What the games show on the evening of a day. With games of the regular season still to come and none of
// the playoffs played, that is nothing.
PlayoffsSoFar playoffsOn(Day day, std::span<const PlayoffGame> games, const Season& season,
                         const DataSet& data);

// Makes a chance exactly 0 or 1 if it is settled, and a little inside them if it is not. Also fills in the
// forecast's rounds that are known. Two rivals who meet are both allowed to win, so a team may clinch a day
// or two before this says so, but never after.
void markSettled(const Season& season, const DataSet& data, const SeasonOdds& odds,
                 const SimulationSettings& settings, SeasonForecast& forecast);

// The series that will be played whatever happens, by round. The table must be final.
std::vector<Pairing> certainPairings(const Season& season, const DataSet& data, const PlayoffsSoFar& soFar,
                                     const std::vector<SeriesPin>& pins);

// Of finishing from one place to another in the league's table, which count from 0.
double chanceOfPlaces(const SeasonForecast::Team& team, int first, int last);

}  // namespace rinkside
