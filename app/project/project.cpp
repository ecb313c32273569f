#include "app/project/project.h"

#include "app/import/headers.h"
#include "app/import/leagues.h"
#include "app/import/spellings.h"
#include "app/text/league_words.h"
#include "app/text/words.h"
#include "engine/model/components.h"

namespace rinkside {
namespace {

constexpr int leastAutomaticDraws = 1500;  // per chain; large models rarely converge in fewer

// Looking back from a date, the seasons after the one in progress have not been scheduled yet. A season is in
// progress until its playoffs are over.
Selection asOf(Selection selection, const DataSet& data) {
  for (const Game& game : data.games()) {
    const int year = data.seasons[game.season];
    if (selection.until && game.day > *selection.until &&
        (game.stage == Stage::Regular || game.stage == Stage::Playoff) && year >= selection.firstSeason) {
      selection.lastSeason = std::min(selection.lastSeason, year);
    }
  }
  return selection;
}

// A fixture left over from a postponement would give its teams one game too many.
int dropPostponed(const League& league, DataSet& data) {
  std::map<std::pair<int, int>, int> scheduled;  // by season and team
  std::vector<Day> lastResult(data.seasons.size(), noDay);
  for (const Game& game : data.games()) {
    if (game.stage != Stage::Regular) continue;
    ++scheduled[{game.season, game.awayTeam}];
    ++scheduled[{game.season, game.homeTeam}];
    if (game.played()) lastResult[game.season] = std::max(lastResult[game.season], game.day);
  }
  const auto isLeftOver = [&](const Game& game) {
    if (game.played() || game.stage != Stage::Regular || game.day >= lastResult[game.season]) return false;
    const int full = league.eraOf(data.seasons[game.season]).gamesPerTeam;
    int& away = scheduled[{game.season, game.awayTeam}];
    int& home = scheduled[{game.season, game.homeTeam}];
    if (full == 0 || std::min(away, home) <= full) return false;
    --away;
    --home;
    return true;
  };
  std::vector<int> kept;
  for (const Game& game : data.games()) {
    if (!isLeftOver(game)) kept.push_back(game.row);
  }
  const int dropped = sizeOf(data.games()) - sizeOf(kept);
  if (dropped > 0) data.keepRows(kept);
  return dropped;
}

void noteDoubts(const DataChoices& choices, const DataSet& data, PreparedData& prepared) {
  constexpr int mostOddities = 8;
  std::vector<Oddity> oddities = odditiesIn(prepared.competition, data);
  std::ranges::stable_sort(oddities, std::greater(), &Oddity::season);
  for (const Oddity& oddity : std::span(oddities).first(std::min(sizeOf(oddities), mostOddities)))
    prepared.doubts << oddityText(oddity, data);
  if (sizeOf(oddities) > mostOddities)
    prepared.doubts << Tr::tr("Earlier seasons have more such doubts: %1.")
                           .arg(countText(sizeOf(oddities) - mostOddities));
  prepared.notes += prepared.doubts;
  if (!choices.rulesConfirmed)
    prepared.notes << Tr::tr("The league is not known, so its table assumes %1.")
                          .arg(pointsText(choices.league.eras.back().points, data.overtimeKnown));

  QStringList like;
  for (const auto& [first, second] : likePeople(data))
    like << toText(data.people[first] + " / " + data.people[second]);
  QStringList taken;
  for (const auto& [own, listed] : prepared.players.suggested)
    (prepared.players.unmatched.contains(toText(own)) ? like : taken) << toText(own) + " / " + toText(listed);
  if (!taken.isEmpty())
    prepared.notes << Tr::tr("Found in the players file under another first name: %1.")
                          .arg(taken.join(u"; ").left(2000));
  if (!like.isEmpty())
    prepared.notes << Tr::tr("Each of these may be one person, whom Merge or Split Names can join: %1.")
                          .arg(like.join(u"; ").left(2000));
}

// Checks the schedule of the last season that has regular games, and fills it in if its length is stated.
void completeSchedule(const DataChoices& choices, const DataSet& everything, DataSet& data,
                      PreparedData& prepared) {
  constexpr double mostPairsTried = 1e8;
  int last = nobody;
  for (const Game& game : data.games())
    last = game.stage == Stage::Regular ? std::max(last, game.season) : last;
  if (last == nobody) return;
  const Season season(prepared.competition, data, last);
  const auto stated = choices.seasonLengths.find(data.seasons[last]);
  const bool fills =
      stated != choices.seasonLengths.end() && stated->second * square(season.teamCount()) < mostPairsTried;
  const int length = fills ? stated->second : 0;
  prepared.schedule =
      checkSchedule(competitionFor(choices.league, everything), everything, data.seasons[last], length);
  if (prepared.schedule.verdict != ScheduleCheck::Whole) return;

  const std::vector<Game> added = evenFixtures(season, data, length);
  for (const Game& game : added) data.add(game);
  prepared.filledFixtures = sizeOf(added);
  if (!added.empty()) {
    prepared.notes << Tr::tr(
                          "Fixtures made up to give each of %1 teams %2 games, with opponents and home ice "
                          "shared evenly: %3.")
                          .arg(countText(season.teamCount()), countText(length), countText(sizeOf(added)));
  }
}

std::vector<PlayoffGame> playoffsOf(const DataSet& everything, const DataSet& chosen) {
  const auto teamOf = [&](int team) {
    const auto found = std::ranges::lower_bound(chosen.teams, everything.teams[team]);
    return found != chosen.teams.end() && *found == everything.teams[team]
               ? static_cast<int>(found - chosen.teams.begin())
               : nobody;
  };
  std::vector<PlayoffGame> games;
  for (const Game& game : everything.games()) {
    if (game.stage != Stage::Playoff || chosen.seasons.empty() ||
        everything.seasons[game.season] != chosen.seasons.back())
      continue;
    PlayoffGame& own =
        games.emplace_back(PlayoffGame{game.day, teamOf(game.awayTeam), teamOf(game.homeTeam)});
    if (game.played() && game.awayGoals != game.homeGoals)
      own.winner = game.homeGoals > game.awayGoals ? own.home : own.away;
  }
  std::ranges::stable_sort(games, {}, &PlayoffGame::day);
  return games;
}

}  // namespace

Project Project::from(Import import, QString title) {
  Project project{.title = std::move(title), .data = {std::make_shared<const Import>(std::move(import))}};
  project.data.league = guessLeague(project.data.import->data, project.data.import->report.usesNhlCodes);
  project.data.rulesConfirmed = project.kind() == DataKind::Fights || !project.data.league.clubs.empty();
  project.spec.components = defaultPreset(project.kind()).components;
  const Rows<Fight> fights = project.data.import->data.fights();
  if (!fights.empty() && std::ranges::all_of(fights, [](const Fight& fight) {
        return fight.totalVotes() <= 1 && fight.homeTeam == nobody;
      }))
    project.nouns = Nouns::ofHeadToHead();
  return project;
}

PreparedData prepare(const DataChoices& choices) {
  PreparedData prepared;
  DataSet data = choices.import->data;
  for (const NameEdit& edit : choices.nameEdits) apply(edit, data);
  for (DataColumn& column : data.ownColumns()) {
    if (const auto stated = choices.known.find(column.name); stated != choices.known.end())
      column.known = stated->second;
  }
  prepared.doubts = apply(choices.results, data) + choices.import->report.doubts;
  markPlayoffs(competitionFor(choices.league, data), data);
  if (const int postponed = dropPostponed(choices.league, data); postponed > 0) {
    prepared.notes
        << Tr::tr("Postponed fixtures left out, since their teams have full schedules without them: %1.")
               .arg(countText(postponed));
  }
  const auto outside =
      std::ranges::count_if(data.games(), [](const Game& game) { return game.stage != Stage::Regular; });
  if (outside > 0 && choices.selection.regularOnly) {
    prepared.notes << Tr::tr("Playoff and pre-season games, left out of the table and the fit: %1.")
                          .arg(countText(outside));
  }
  prepared.everything = std::make_shared<const DataSet>(std::move(data));
  const DataSet& everything = *prepared.everything;
  data = select(everything, asOf(choices.selection, everything));
  prepared.competition = competitionFor(choices.league, data);
  completeSchedule(choices, everything, data, prepared);

  prepared.playoffs = playoffsOf(everything, data);
  if (data.kind == DataKind::Games) linkFranchises(prepared.competition, data);
  data.chanceColumn = likelyChanceColumn(data);
  for (const int column : chanceCandidates(data)) {
    if (sameColumnName(data.columns[column].name, choices.chanceColumn)) data.chanceColumn = column;
  }
  if (data.kind == DataKind::Fights && choices.players) {
    prepared.players = matchPlayers(*choices.players, data.people);
    data.facts = prepared.players.facts;
    const auto note = [&](const QString& text, const QStringList& names) {
      if (!names.isEmpty()) prepared.notes << text.arg(countText(names.size()), names.join(u", "));
    };
    note(Tr::tr("Players who are not in the players file (%1): %2."), prepared.players.unmatched);
    note(Tr::tr("Players whose name belongs to two people in the players file, so that neither is used (%1): "
                "%2."),
         prepared.players.ambiguous);
  }
  noteDoubts(choices, data, prepared);
  prepared.forTable = prepared.forModel = std::make_shared<const DataSet>(std::move(data));
  if (choices.points.empty()) return prepared;

  DataSet overridden = *prepared.forModel;
  for (const auto& [key, points] : choices.points) {
    const std::optional<int> row = rowOf(overridden, key);
    if (!row || !overridden.hasResult(*row)) continue;
    Game game = overridden.games()[*row];
    std::tie(game.awayPoints, game.homePoints) = points;
    overridden.set(*row, game);
  }
  prepared.forTable = std::make_shared<const DataSet>(std::move(overridden));
  return prepared;
}

std::shared_ptr<const Model> modelToFit(const DataPointer& data, const ModelSpec& spec,
                                        const FitSettings& settings) {
  if (data->rows() == 0) throw InputError(Tr::tr("The chosen seasons have no rows."));
  if (data->playedRows() == 0) {
    throw InputError(
        Tr::tr("No game has been played yet, so there is nothing to fit. Open this schedule together with an "
               "earlier season."));
  }
  auto model = std::make_shared<const Model>(buildModel(data, spec));
  if (drawLimit(*model, settings.chains.chains) <
      (settings.draws > 0 ? settings.draws : leastAutomaticDraws)) {
    throw InputError(Tr::tr("The draws of this model's %1 parameters would not fit in memory. Choose fewer "
                            "seasons, chains or draws, "
                            "or turn off a component that varies by season.")
                         .arg(countText(sizeOf(model->parameters))));
  }
  return model;
}

Interval centresOf(const Prior& prior) {
  const Interval own = prior.shape == Prior::LogNormal ? Prior().limits() : prior.limits();
  return {std::max(own.low, -limits::largestCentre), std::min(own.high, limits::largestCentre)};
}

bool isFitOf(const Fit& fit, const DataSet& data, const ModelSpec& spec, const FitSettings& settings) {
  FitSettings same = settings;
  same.chains.threads = fit.settings.chains.threads;
  return fit.settings == same && sameInputs(*fit.model->data, data, fit.model->spec) &&
         fit.model->spec == applicable(spec, data);
}

FitPointer finishedFitOf(const std::vector<ScoredFit>& fits, const DataSet& data, const ModelSpec& spec,
                         const FitSettings& settings) {
  const auto found = std::ranges::find_if(
      fits, [&](const ScoredFit& entry) { return isFitOf(*entry.fit, data, spec, settings); });
  return found == fits.end() ? nullptr : found->fit;
}

}  // namespace rinkside
