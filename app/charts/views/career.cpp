#include "engine/results/career.h"

#include "app/charts/views/catalogue.h"
#include "app/charts/views/parts.h"
#include "engine/results/raw_rates.h"

namespace rinkside {
namespace {

QString resultText(const Votes& votes) {
  if (votes == Votes{}) return Tr::tr("No votes");
  return std::array{Tr::tr("Lost"), Tr::tr("Drew"), Tr::tr("Won")}[resultOf(votes)];
}

// Won at the left, so that the mark of what was expected can be read against the bar's end.
void addVotes(const Career::Bout& bout, double row, const QString& tip, Panel& panel) {
  double left = 0;
  for (const Outcome outcome : {Home, Draw, Away}) {
    if (bout.votes[outcome] == 0) continue;
    const double share = sharesOf(bout.votes)[outcome];
    panel.boxes.push_back({{left, row - 0.35, share, 0.7}, inkOf(outcome), 0.55, {}, tip});
    left += share;
  }
  panel.dots.push_back({.at = {bout.expected[Home], row},
                        .ink = Ink::Strong,
                        .shape = bout.heldOut ? Shape::Diamond : Shape::Ring,
                        .tip = tip});
}

Chart playerPage(const Scene& scene) {
  const DataSet& data = scene.data();
  const QString name = scene.text("player");
  const Career career = careerOf(scene.posterior(), indexOfName(name, data.people));
  Chart chart{.title = Tr::tr("%1: won %2, drew %3, lost %4")
                           .arg(name, countText(career.record[Home]), countText(career.record[Draw]),
                                countText(career.record[Away])),
              .subtitle = Tr::tr("Fight by fight, earliest first. Skill has its 50% and 95% intervals. What "
                                 "was expected comes from all the other fights, earlier and later."),
              .legend = {{Tr::tr("Votes for"), inkOf(Home), Key::Patch},
                         {Tr::tr("Draw"), inkOf(Draw), Key::Patch},
                         {Tr::tr("Votes against"), inkOf(Away), Key::Patch},
                         {Tr::tr("Expected share"), Ink::Strong, Key::Diamond}},
              .columns = {{"result", Tr::tr("Result")},
                          {"votes", Tr::tr("For–draw–against"), Format::Count},
                          {"share", Tr::tr("Share"), Format::Percent},
                          {"expected", Tr::tr("Expected"), Format::Percent}}};
  Panel skill{.title = Tr::tr("Skill over time"),
              .x = {Tr::tr("Log odds; 0 is average")},
              .rules = {{Qt::Vertical, 0}}};
  Panel votes{.title = Tr::tr("Votes"),
              .x = {.title = Tr::tr("Share of the votes"), .scale = Scale::Percent, .range = Interval{0, 1}}};
  std::vector<Table::Row> rows;
  for (const Career::Bout& bout : career.bouts) {
    const Meeting& fight = data.meetings[bout.row];
    const QString when = fight.day == noDay ? seasonName(data.seasons[fight.season]) : isoDate(fight.day);
    const QString opponent = toText(data.people[bout.opponent]);
    const QString label = when + "  " + opponent;
    const QString counts =
        QStringList{countText(bout.votes[Home]), countText(bout.votes[Draw]), countText(bout.votes[Away])}
            .join(u'–');
    const QVariant share = bout.votes == Votes{} ? QVariant() : sharesOf(bout.votes)[Home];
    const bool endsSeason =
        &bout != &career.bouts.back() && data.meetings[(&bout + 1)->row].season != fight.season;
    chart.rows.push_back({.label = label,
                          .cells = {resultText(bout.votes), counts, formatted(share, Format::Percent, 0),
                                    percentText(bout.expected[Home])},
                          .ruledBelow = endsSeason});
    skill.dots.push_back(
        intervalDot(bout.skill, sizeOf(rows), false, Tr::tr("%1: %2").arg(when, estimateText(bout.skill))));
    addVotes(bout, sizeOf(rows),
             Tr::tr("%1\nPredicted: %2\nObserved: %3")
                 .arg(label, percentText(bout.expected[Home], 1), formatted(share, Format::Percent, 1)),
             votes);
    rows.push_back({when, opponent, resultText(bout.votes), bout.votes[Home], bout.votes[Draw],
                    bout.votes[Away], bout.expected[Home], bout.expected[Draw], bout.expected[Away],
                    bout.skill.mean, bout.skill.outer.low, bout.skill.outer.high});
  }
  chart.caption =
      Tr::tr("Skill going into the last of these fights: %1.").arg(estimateText(career.bouts.back().skill));
  if (career.record != Votes{})
    chart.caption.prepend(Tr::tr("%1 took %2 of the votes in an average fight, where %3 was expected.")
                              .arg(name, percentText(career.share), percentText(career.expectedShare)) +
                          u' ');
  if (!std::ranges::all_of(career.bouts, &Career::Bout::heldOut))
    chart.legend.push_back(
        {Tr::tr("The same, where the fight could not be left out"), Ink::Strong, Key::Hollow});
  chart.panels = {skill, votes};
  chart.table = Table::of({{"date", Tr::tr("Date")},
                           {"opponent", Tr::tr("Opponent")},
                           {"result", Tr::tr("Result")},
                           {"votes_for", Tr::tr("Votes for"), Format::Count},
                           {"votes_draw", Tr::tr("Draw votes"), Format::Count},
                           {"votes_against", Tr::tr("Votes against"), Format::Count},
                           {"expected_for", Tr::tr("Expected for"), Format::Percent, 1},
                           {"expected_draw", Tr::tr("Expected draw"), Format::Percent, 1},
                           {"expected_against", Tr::tr("Expected against"), Format::Percent, 1},
                           {"skill", Tr::tr("Skill"), Format::Number, 2},
                           {"skill_low", Tr::tr("95% from"), Format::Number, 2},
                           {"skill_high", Tr::tr("95% to"), Format::Number, 2}},
                          std::move(rows));
  return chart;
}

Controls playerControls(const Scene& scene) {
  return {nameControl("player", Tr::tr("Player"), scene.data().people, activeFighters(scene.data()).front())};
}

}  // namespace

Views careerViews() {
  return {{"career", Page::Skills, Tr::tr("A player's page"), playerPage, playerControls, {"player"}}};
}

}  // namespace rinkside
