#pragma once

#include "app/charts/views/view.h"

// The groups of views, each defined beside its charts in this folder.
namespace rinkside {

Views fightOverviewViews();
Views gameOverviewViews();
Views playerViews();
Views careerViews();
Views fightTeamViews();
Views cutpointViews();
Views strengthViews();
Views chanceViews();
Views parameterViews(DataKind kind);
Views truthViews();
Views termViews();
Views residualViews();
Views predictiveViews(DataKind kind);
Views checkViews();
Views fightStandingsViews();
Views forecastViews();
Views raceViews();
Views oddsOverTimeViews();
Views playoffViews();
Views leagueTableViews();
Views replayViews();
Views matchupViews(DataKind kind);
Views comparisonViews();
Views backtestViews();
Views samplerViews();

}  // namespace rinkside
