#include "app/charts/views/view.h"

#include "app/charts/views/catalogue.h"
#include "app/charts/views/held.h"
#include "app/charts/views/outlook.h"
#include "app/text/model_words.h"
#include "app/text/words.h"
#include "engine/model/column_terms.h"

namespace rinkside {
namespace {

QString sourceOf(const View& view, const Scene& scene) {
  constexpr int longestTitle = 60;
  const QString& title = scene.project.title;
  QStringList parts{title.size() > longestTitle ? title.left(longestTitle) + u'…' : title};
  if (scene.data().seasons.front() != 0) parts << seasonsText(scene.data());
  // Only the standings use playoff games that the model is not fitted to.
  if (const Day last = view.page == Page::Standings ? playoffScheduleOf(scene).lastResult(scene.data())
                                                    : lastResultIn(scene.data());
      last != noDay)
    parts << Tr::tr("Results to %1").arg(dateText(last));
  if (view.usesFit) parts << Tr::tr("Model: %1").arg(modelName(scene.model()));
  return (parts << QStringLiteral("Rinkside")).join(u" · ");
}

// Short names for the teams and for the people in the rows, and the rows' divisions.
void addNames(const Scene& scene, Chart& chart) {
  const DataSet& data = scene.data();
  const std::vector<TeamStyle> styles =
      stylesOf(data.teams, scene.project.data.league, scene.project.teamStyles);
  for (size_t team = 0; team < styles.size(); ++team)
    chart.shortNames.push_back({toText(data.teams[team]), {styles[team].shortName, styles[team].code}});
  std::ranges::stable_sort(chart.shortNames, std::greater(),
                           [](const ShortName& name) { return name.full.size(); });
  if (data.kind != DataKind::Games || chart.rows.empty()) return;

  const Season season(scene.prepared->competition, data, seasonFor(data, SimulatedGames::Remaining));
  QHash<QString, QStringList> groups;
  for (int team = 0; team < season.teamCount() && season.divisions.size() > 1; ++team) {
    const Season::Group& division = season.divisions[season.divisionOf[team]];
    QStringList& own =
        groups[toText(data.teams[season.teams[team]])] = {toText(division.name), toText(division.conference)};
    own.removeAll(QString());
  }
  for (Row& row : chart.rows) {
    if (row.groups.isEmpty()) row.groups = groups.value(row.key());
  }
}

}  // namespace

QVariantMap optionsOf(const View& view, const Scene& scene) {
  QVariantMap options;
  for (const Control& control : view.controls == nullptr ? Controls() : view.controls(scene))
    options[QLatin1String(control.id)] = control.valueIn(scene.options);
  return options;
}

QVariant Control::valueIn(const QVariantMap& options) const {
  const QVariant chosen = options.value(QLatin1String(id));
  if (kind != List) return chosen.isValid() ? chosen : standard;
  for (const QVariant& wanted : {chosen, standard}) {
    if (wanted.isValid() && std::ranges::contains(choices, wanted.toString(), &Choice::value))
      return wanted.toString();
  }
  return choices.empty() ? QString() : choices.front().value;
}

Views viewsFor(const Project& project) {
  const DataKind kind = project.kind();
  std::vector<Views> groups = kind == DataKind::Fights
                                  ? std::vector{fightOverviewViews(), playerViews(),   careerViews(),
                                                fightTeamViews(),     cutpointViews(), fightStandingsViews()}
                                  : std::vector{gameOverviewViews(), strengthViews(),    chanceViews(),
                                                forecastViews(),     raceViews(),        oddsOverTimeViews(),
                                                playoffViews(),      leagueTableViews(), replayViews()};
  groups.insert(groups.end(),
                {parameterViews(kind), residualViews(), predictiveViews(kind), matchupViews(kind),
                 checkViews(), comparisonViews(), backtestViews(), samplerViews()});
  if (!project.terms.empty() || std::ranges::any_of(project.spec.components, [](const std::string& id) {
        return ColumnTerm::withId(id).has_value();
      }))
    groups.push_back(termViews());
  if (project.truth) groups.push_back(truthViews());
  Views views;
  for (const Views& group : groups) views.insert(views.end(), group.begin(), group.end());
  std::ranges::stable_sort(views, {}, &View::page);
  return views;
}

View viewWithId(const Project& project, const QString& id) {
  for (const View& view : viewsFor(project)) {
    if (id == QLatin1String(view.id)) return view;
  }
  throw InputError(project.kind() == DataKind::Fights ? Tr::tr("That needs games, and these are fights.")
                                                      : Tr::tr("That needs fights, and these are games."));
}

QString pageTitle(Page page) {
  return std::array{
      Tr::tr("Overview"), Tr::tr("Skills"),  Tr::tr("Residuals"), Tr::tr("Standings"),
      Tr::tr("Match-up"), Tr::tr("Compare"), Tr::tr("Sampler"),   Tr::tr("Model sheet")}[static_cast<int>(
      page)];
}

std::optional<std::string> missingComponent(const View& view, const ModelSpec& spec) {
  const auto missing =
      std::ranges::find_if_not(view.needs, [&](const std::string& id) { return spec.has(id); });
  return missing == view.needs.end() ? std::nullopt : std::optional(*missing);
}

Chart buildChart(const View& view, Scene scene, const Chart* earlier) {
  if (scene.data().rows() == 0) throw InputError(Tr::tr("The chosen seasons have no rows."));
  scene.options.insert(optionsOf(view, scene));
  const bool provisional = view.usesFit && scene.fit->provisional();
  if (!provisional || !scene.fit->running()) earlier = nullptr;
  for (const Row& row : earlier == nullptr ? std::vector<Row>() : earlier->rows) scene.heldRows << row.label;
  const auto finished = [&](Chart chart) {
    chart.provisional = chart.provisional || provisional || scene.rough;
    chart.source = sourceOf(view, scene);
    addNames(scene, chart);
    fitAxes(chart, earlier);
    return chart;
  };
  if (scene.preview) {
    scene.preview = [&, show = scene.preview](Chart soFar) {
      soFar.provisional = true;
      show(finished(std::move(soFar)));
    };
  }
  Chart chart = view.build(scene);
  addHeldFit(view, scene, chart);
  return finished(std::move(chart));
}

std::optional<Chart> chartIfAny(const View& view, const Scene& scene) {
  if (view.usesFit &&
      (!scene.fit || scene.fit->draws.total() == 0 || missingComponent(view, scene.model().spec)))
    return std::nullopt;
  try {
    return buildChart(view, scene);
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const TooLargeToSimulate&) {
    return std::nullopt;
  }
}

}  // namespace rinkside
