#include "app/charts/views/odds_over_time.h"

#include "engine/results/odds_over_time.h"

namespace rinkside {
namespace {

using History = std::vector<OddsThen>;

struct HistoryKey {
  bool operator==(const HistoryKey&) const = default;

  std::vector<Day> days;
  bool publishedOvertime = false;
};

struct Measure {
  Choice choice;
  double OddsThen::Team::* value;
  Scale scale = Scale::Percent;

  QString text(double number) const {
    return scale == Scale::Percent ? oddsText(number, 0) : numberText(number, 0);
  }
};

std::vector<Measure> measuresOf(const Scene& scene) {
  std::vector<Measure> all{
      {{QStringLiteral("playoffs"), Tr::tr("Chance of the playoffs")}, &OddsThen::Team::playoffs},
      {{QStringLiteral("cup"), Tr::tr("Chance of the cup")}, &OddsThen::Team::cup},
      {{QStringLiteral("first"), Tr::tr("Chance of finishing first")}, &OddsThen::Team::division},
      {{QStringLiteral("points"), Tr::tr("Projected points")}, &OddsThen::Team::points, Scale::Count}};
  if (scene.project.data.league.eraOf(scene.data().seasons.back()).playoffs == PlayoffFormat::None)
    all.erase(all.begin(), all.begin() + 2);
  return all;
}

Measure chosenMeasure(const Scene& scene) {
  const std::vector<Measure> all = measuresOf(scene);
  return *std::ranges::find(all, scene.text("odds"), [](const Measure& own) { return own.choice.value; });
}

Control measureControl(const Scene& scene) {
  Control control{"odds", {}};
  for (const Measure& measure : measuresOf(scene)) control.choices.push_back(measure.choice);
  return control;
}

// The past had no what-ifs, so the present has none either.
Scene withoutWhatIf(Scene scene) {
  scene.project.whatIf = {};
  return scene;
}

class Past {
 public:
  explicit Past(const Scene& scene)
      : outlook(withoutWhatIf(scene)),
        scene_(scene),
        request_(outlookRequestOf(scene, SimulatedGames::Remaining)) {
    if (!scene_.data().allDated()) throw InputError(Tr::tr("This needs a date for every game."));
  }

  Day today() const { return request_.playoffs.lastResult(scene_.data()); }
  std::vector<Day> weeks() const { return weeksOf(outlook.season, request_); }

  // The days, and then today. `onEach` gets as much as is known so far.
  History on(const std::vector<Day>& days, const std::function<void(const History&)>& onEach = {}) const {
    const auto withToday = [&](History history) {
      history.push_back(OddsThen::of(today(), *outlook.forecast));
      return history;
    };
    return withToday(
        *scene_.memo->get(HistoryKey{days, request_.publishedOvertime}, {scene_.fit, scene_.prepared}, [&] {
          return oddsOverTime(scene_.prepared->competition, request_, days, [&](const History& soFar) {
            if (scene_.progress) scene_.progress(1.0 * sizeOf(soFar) / sizeOf(days));
            if (onEach) onEach(withToday(soFar));
          });
        }));
  }

  Outlook outlook;

 private:
  const Scene& scene_;
  OutlookRequest request_;
};

QString doubtAbout(const History& history) {
  return std::ranges::all_of(history, &OddsThen::converged)
             ? QString()
             : u' ' + Tr::tr("Some of the earlier fits did not converge.");
}

Table tableOf(const Outlook& outlook, const History& history) {
  std::vector<Table::Row> rows;
  for (const OddsThen& then : history) {
    for (int team = 0; team < sizeOf(then.teams); ++team) {
      const OddsThen::Team& own = then.teams[team];
      rows.push_back(
          {isoDate(then.day), outlook.names[team], own.points, own.playoffs, own.cup, own.division});
    }
  }
  return Table::of({{"date", Tr::tr("Date")},
                    {"team", Tr::tr("Team")},
                    {"mean_points", Tr::tr("Points"), Format::Number, 1},
                    {"p_playoffs", Tr::tr("Playoffs"), Format::Odds},
                    {"p_cup", Tr::tr("Cup"), Format::Odds},
                    {"p_division", Tr::tr("Division"), Format::Odds}},
                   std::move(rows));
}

// A panel for each team, over its rivals in grey. Many lines of like colours in one panel could not be
// followed.
Chart timelineOf(const Scene& scene, const Outlook& outlook, const History& history, Day first) {
  const Measure measure = chosenMeasure(scene);
  const int chosen = outlook.teamNamed(scene.text("team"));
  const Season& season = outlook.season;
  const QString scope = scene.text("scope");
  std::vector<int> teams =
      scope == u"all" ? season.allTeams() : season.divisions[season.divisionOf[chosen]].teams;
  std::ranges::stable_sort(teams, std::greater(), [&, merit = outlook.merit()](int team) {
    return std::pair(history.back().teams[team].*measure.value, merit[team]);
  });
  constexpr int mostPanels = 48;
  if (scope != u"team" && sizeOf(teams) > mostPanels)
    throw InputError(Tr::tr("There are too many teams to show them all. Choose one, or use the table."));
  const auto lineOf = [&](int team, Ink ink, Stroke stroke) {
    Line line{{}, ink, stroke, outlook.names[team]};
    for (const OddsThen& then : history)
      line.points.append({1.0 * then.day, then.teams[team].*measure.value});
    return line;
  };

  const QString subject = scope == u"team"
                              ? outlook.names[chosen]
                              : (scope == u"all" || season.divisions.size() == 1
                                     ? Tr::tr("Every team")
                                     : divisionTitle(season.divisions[season.divisionOf[chosen]]));
  Chart chart{.title = Tr::tr("%1: %2 through the season").arg(subject, measure.choice.text.toLower()),
              .subtitle = Tr::tr("Week by week, each from the results known that day.") + doubtAbout(history),
              .sharedY = true,
              .panelsAcross = teams.size() > 12 ? 8 : 4,
              .table = tableOf(outlook, history),
              .sharedX = true};
  Axis value{measure.choice.text, measure.scale,
             measure.scale == Scale::Percent ? std::optional(0.0) : std::nullopt};
  if (measure.value == &OddsThen::Team::playoffs) value.range = {-0.02, 1.03};
  const double margin = 0.015 * (history.back().day - first) + 1;
  for (const int team : scope == u"team" ? std::vector{chosen} : teams) {
    const QString now = measure.text(history.back().teams[team].*measure.value);
    Panel& panel = chart.panels.emplace_back(
        Panel{scope == u"team" ? QString() : outlook.names[team] + u' ' + now,
              {.scale = Scale::Date, .range = Interval{first - margin, history.back().day + margin}},
              value});
    for (const int rival : season.divisions[season.divisionOf[team]].teams) {
      if (rival != team && scope != u"all") panel.lines.push_back(lineOf(rival, Ink::Faint, Stroke::Hair));
    }
    const Line& line = panel.lines.emplace_back(lineOf(team, outlook.inks[team], Stroke::Normal));
    for (const QPointF point : line.points) {
      panel.dots.push_back(
          {.at = point,
           .ink = line.ink,
           .shape = scope == u"team" ? Shape::Circle : Shape::Speck,
           .tip = outlook.names[team] + u'\n' +
                  Tr::tr("%1: %2").arg(dateText(static_cast<Day>(point.x())), measure.text(point.y()))});
    }
    if (scope == u"team")
      chart.legend = {{Tr::tr("%1, now %2").arg(outlook.names[team], now), line.ink, Key::Stripe}};
  }
  if (scope != u"all")
    chart.subtitle += u' ' + (season.divisions.size() > 1 ? Tr::tr("Grey lines are the rest of the division.")
                                                          : Tr::tr("Grey lines are the other teams."));
  const auto valueOf = [&](const OddsThen& then) { return then.teams[chosen].*measure.value; };
  const auto [low, high] = std::ranges::minmax_element(history, {}, valueOf);
  chart.caption =
      Tr::tr("%1: lowest at %2 on %3, highest at %4 on %5, and now %6.")
          .arg(outlook.names[chosen], measure.text(valueOf(*low)), dayText(low->day),
               measure.text(valueOf(*high)), dayText(high->day), measure.text(valueOf(history.back())));
  return chart;
}

Chart timeline(const Scene& scene) {
  const Past past(scene);
  const std::vector<Day> weeks = past.weeks();
  if (weeks.empty()) throw InputError(Tr::tr("The season has no earlier day to look back to."));
  const auto chartOf = [&](const History& history) {
    return timelineOf(scene, past.outlook, history, weeks.front());
  };
  return chartOf(past.on(weeks, [&](const History& soFar) {
    if (scene.preview) scene.preview(chartOf(soFar));
  }));
}

Controls timelineControls(const Scene& scene) {
  return {seasonTeamControl(scene),
          {"scope",
           {},
           Control::List,
           {{QStringLiteral("team"), Tr::tr("This team")},
            {QStringLiteral("division"), Tr::tr("Its division")},
            {QStringLiteral("all"), Tr::tr("Every team")}}},
          measureControl(scene)};
}

Day chosenStart(const Scene& scene, Day today) {
  const QString since = scene.text("since");
  if (since == u"reload") return scene.project.resultsBeforeReload;
  return since == u"date" ? dayOf(QDate::fromString(scene.text("since-date"), Qt::ISODate))
                          : today - since.toInt();
}

Chart movers(const Scene& scene) {
  const Past past(scene);
  const std::vector<Day> weeks = past.weeks();
  const Day start = weeks.empty() ? past.today() : std::max(weeks.front(), chosenStart(scene, past.today()));
  if (start >= past.today()) throw InputError(Tr::tr("There have been no results since then."));
  const History history = past.on({start});
  const Measure measure = chosenMeasure(scene);
  const Outlook& outlook = past.outlook;
  const auto valueOf = [&](const OddsThen& then, int team) { return then.teams[team].*measure.value; };
  std::vector<double> changes;
  for (const int team : outlook.season.allTeams())
    changes.push_back(valueOf(history.back(), team) - valueOf(history.front(), team));
  const bool chance = measure.scale == Scale::Percent;
  const Format format = chance ? Format::Odds : Format::Number;
  Chart chart{.title = Tr::tr("Who has moved most since %1?").arg(dayText(start)),
              .subtitle = Tr::tr("%1, then and now.").arg(measure.choice.text) + doubtAbout(history),
              .legend = {{dateText(start), Ink::Held, Key::Hollow}, {dateText(past.today()), Ink::Strong}},
              .columns = {{"then", Tr::tr("Then"), format},
                          {"now", Tr::tr("Now"), format},
                          {"change", Tr::tr("Change"), chance ? Format::SignedPoints : Format::Signed, 1,
                           chance ? Tr::tr("In percentage points, of which about one is simulation noise")
                                  : QString()}},
              .panels = {{.x = {measure.choice.text, measure.scale}}}};
  Panel& panel = chart.panels.front();
  std::vector<Table::Row> rows;
  const std::vector<int> order = orderedBy(scene, changes, outlook.names);
  for (const int team : order) {
    const QPointF then(valueOf(history.front(), team), sizeOf(rows));
    const QPointF now(valueOf(history.back(), team), sizeOf(rows));
    const Row& row = chart.rows.emplace_back(Row{outlook.names[team],
                                                 Row::Plain,
                                                 {measure.text(then.x()), measure.text(now.x()),
                                                  formatted(changes[team], chart.columns.back().format, 1)}});
    panel.lines.push_back({{then, now}, outlook.inks[team], Stroke::Arrow});
    panel.dots.push_back({.at = then,
                          .ink = Ink::Held,
                          .shape = Shape::Ring,
                          .tip = Tr::tr("%1: %2").arg(dateText(start), row.cells[0])});
    panel.dots.push_back(
        {.at = now, .ink = outlook.inks[team], .tip = Tr::tr("%1: %2").arg(row.label, row.cells[1])});
    rows.push_back({row.label, then.x(), now.x(), changes[team]});
  }
  chart.caption = Tr::tr("The largest rise is for %1 (%2), and the largest fall for %3 (%4).")
                      .arg(chart.rows.front().label, chart.rows.front().cells[2], chart.rows.back().label,
                           chart.rows.back().cells[2]);
  std::vector<Column> columns = chart.columns;
  columns.insert(columns.begin(), {"team", Tr::tr("Team")});
  chart.table = Table::of(std::move(columns), std::move(rows));
  return chart;
}

Controls moversControls(const Scene& scene) {
  Control since{"since",
                Tr::tr("Since"),
                Control::List,
                {{QStringLiteral("7"), Tr::tr("A week ago")},
                 {QStringLiteral("30"), Tr::tr("A month ago")},
                 {QStringLiteral("date"), Tr::tr("A date")}}};
  if (scene.project.resultsBeforeReload != noDay)
    since.choices.insert(since.choices.begin(), {QStringLiteral("reload"), Tr::tr("The last reload")});
  Controls controls{measureControl(scene), since};
  if (since.valueIn(scene.options) == QStringLiteral("date"))
    controls.push_back({"since-date",
                        {},
                        Control::Date,
                        {},
                        isoDate(std::max(noDay + 14, lastResultIn(scene.data())) - 14)});
  return controls;
}

}  // namespace

Table timelineTable(const Scene& scene) {
  const Past past(scene);
  return tableOf(past.outlook, past.on(past.weeks()));
}

Views oddsOverTimeViews() {
  return {{.id = "timeline",
           .page = Page::Standings,
           .title = Tr::tr("Odds through the season"),
           .build = timeline,
           .controls = timelineControls,
           .slow = true},
          {.id = "movers",
           .page = Page::Standings,
           .title = Tr::tr("Who has moved"),
           .build = movers,
           .controls = moversControls,
           .slow = true}};
}

}  // namespace rinkside
