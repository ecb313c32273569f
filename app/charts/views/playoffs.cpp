
#include "app/charts/views/outlook.h"

namespace rinkside {
namespace {

// A series as one of its teams sees it.
struct SeriesSide {
  SeriesSide(const Outlook& outlook, const Pairing& pairing, int team) {
    const bool hosts = team == pairing.host;
    opponent = hosts ? pairing.visitor : pairing.host;
    wins = hosts ? pairing.state.wins : pairing.state.losses;
    losses = hosts ? pairing.state.losses : pairing.state.wins;
    chance = hosts ? outlook.hostChance(pairing) : 1 - outlook.hostChance(pairing);
    const SeriesChances chances = outlook.chancesOf(pairing);
    byGames = hosts ? chances.host : chances.visitor;
  }

  QString score() const { return QStringLiteral("%1–%2").arg(wins).arg(losses); }
  int likeliestGames() const { return static_cast<int>(std::ranges::max_element(byGames) - byGames.begin()); }

  int opponent;
  int wins;
  int losses;
  double chance;
  SeriesChances::ByGames byGames;
};

const Pairing* pairingOf(const Outlook& outlook, int team, int round) {
  const auto found = std::ranges::find_if(outlook.forecast->pairings, [&](const Pairing& own) {
    return own.round == round && (own.host == team || own.visitor == team);
  });
  return found == outlook.forecast->pairings.end() ? nullptr : &*found;
}

const Pairing* latestPairingOf(const Outlook& outlook, int team) {
  for (int round = outlook.rounds() - 1; round >= 0; --round) {
    if (const Pairing* pairing = pairingOf(outlook, team, round)) return pairing;
  }
  return nullptr;
}

// Teams that have met end up next to each other, as in a drawn bracket. Before that, the likeliest come
// first.
std::vector<int> bracketOrder(const Scene& scene, const Outlook& outlook) {
  std::vector<double> cups;
  for (const SeasonForecast::Team& team : outlook.forecast->teams) cups.push_back(team.cup());
  std::vector<int> order = orderedBy(scene, cups, outlook.names);
  std::erase_if(order, [&](int team) { return outlook.forecast->teams[team].playoffs == 0; });
  if (outlook.forecast->pairings.empty()) return order;

  // The rules' own order of entrants keeps conferences and pods together.
  Bracket byRules(outlook.season);
  seedAsTheyStand(outlook.season, *scene.prepared->forTable, byRules);
  const auto seedOf = [&](int team) {
    return std::ranges::find(byRules.entrants(), team) - byRules.entrants().begin();
  };
  std::ranges::stable_sort(order, {}, seedOf);
  std::vector<std::vector<int>> branches;
  for (const int team : order) branches.push_back({team});
  for (const Pairing& pairing : outlook.forecast->pairings) {
    const auto branchOf = [&](int team) {
      return std::ranges::find_if(
          branches, [&](const std::vector<int>& own) { return std::ranges::contains(own, team); });
    };
    const auto [upper, lower] = std::minmax({branchOf(pairing.host), branchOf(pairing.visitor)});
    if (upper == lower || lower == branches.end()) continue;
    upper->insert(upper->end(), lower->begin(), lower->end());
    branches.erase(lower);
  }
  order.clear();
  for (const std::vector<int>& branch : branches) order.insert(order.end(), branch.begin(), branch.end());
  return order;
}

// Nothing once the team is out.
std::optional<Box> roundCell(const Outlook& outlook, int team, int round, int row) {
  const double chance = outlook.forecast->teams[team].rounds[round];
  Box box{{0, row - 0.46, 1, 0.92}, Ink::Blue, 0.08 + 0.5 * chance, oddsText(chance, 0)};
  box.brief = box.text;
  if (const Pairing* pairing = pairingOf(outlook, team, round)) {
    const SeriesSide side(outlook, *pairing, team);
    const QString& opponent = outlook.names[side.opponent];
    if (pairing->state.decided()) {
      box.ink = Ink::Faint;
      box.strength = side.chance == 1 ? 0.7 : 0.2;
      box.text =
          (side.chance == 1 ? Tr::tr("Beat %1 %2") : Tr::tr("Lost to %1 %2")).arg(opponent, side.score());
      box.brief = side.score();
    } else {
      box.text = Tr::tr("%1 v. %2: %3").arg(side.score(), opponent, oddsText(side.chance, 0));
      box.brief = Tr::tr("%1: %2").arg(side.score(), oddsText(side.chance, 0));
    }
  } else if (chance == 0) {
    return std::nullopt;
  } else if (chance == 1) {
    box = {box.area, Ink::Faint, 0.7, Tr::tr("Bye"), {}, Tr::tr("Bye")};
  }
  box.tip = outlook.names[team] + u'\n' + box.text;
  return box;
}

Chart bracket(const Scene& scene) {
  const Outlook outlook(scene);
  if (outlook.rounds() == 0)
    throw InputError(Tr::tr("These rules have no playoffs. League Rules, in the Edit menu, can add them."));
  const bool paired = !outlook.forecast->pairings.empty();
  const bool live = std::ranges::any_of(outlook.forecast->pairings,
                                        [](const Pairing& own) { return !own.state.decided(); });
  Chart chart{
      .title = Tr::tr("Who will win the cup?"),
      .subtitle = (paired ? Tr::tr("Each series' score, and each team's chance of coming through each round.")
                          : Tr::tr("Each team's chance of coming through each round.")) +
                  u' ' + outlook.basis,
      .table = paired ? outlook.seriesTable() : outlook.table(),
      .whatIf = outlook.whatIf};
  if (live)
    chart.columns = {{"games", Tr::tr("Wins in"), Format::Text, 0,
                      Tr::tr("The likeliest number of games in which the team wins its present series, and "
                             "the chance of just that")}};
  for (int round = 0; round < outlook.rounds(); ++round)
    chart.panels.push_back(
        {roundTitle(round, outlook.rounds()), {.scale = Scale::Unmarked, .range = Interval{0, 1}}});

  const std::vector<int> order = bracketOrder(scene, outlook);
  for (int row = 0; row < sizeOf(order); ++row) {
    const int team = order[row];
    Row& own = chart.rows.emplace_back(Row{outlook.names[team]});
    for (int round = 0; round < outlook.rounds(); ++round) {
      if (const std::optional<Box> cell = roundCell(outlook, team, round, row))
        chart.panels[round].boxes.push_back(*cell);
    }
    const Pairing* first = pairingOf(outlook, team, 0);
    own.ruledBelow = paired && row + 1 < sizeOf(order) &&
                     (first == nullptr || first != pairingOf(outlook, order[row + 1], 0));
    const Pairing* latest = latestPairingOf(outlook, team);
    if (latest == nullptr || latest->state.decided()) continue;
    if (const SeriesSide side(outlook, *latest, team); side.chance > 0)
      own.cells << QStringLiteral("%1 (%2)").arg(countText(side.likeliestGames()),
                                                 oddsText(side.byGames[side.likeliestGames()], 0));
  }
  const int favourite =
      std::ranges::max(order, {}, [&](int team) { return outlook.forecast->teams[team].cup(); });
  const double cup = outlook.forecast->teams[favourite].cup();
  chart.caption =
      Tr::tr("The likeliest to win the cup: %1, at %2.").arg(outlook.names[favourite], oddsText(cup));
  if (cup == 1 && !live) {
    chart.title = Tr::tr("How %1 won the cup").arg(outlook.names[favourite]);
    chart.subtitle = Tr::tr("Each series' score");
    chart.caption.clear();
  }
  return chart;
}

Chart oneSeries(const Scene& scene) {
  const Outlook outlook(scene);
  const int team = outlook.teamNamed(scene.text("team"));
  if (outlook.forecast->pairings.empty()) throw InputError(Tr::tr("No playoff series is known yet."));
  const Pairing* pairing = latestPairingOf(outlook, team);
  if (pairing == nullptr) throw InputError(Tr::tr("%1 have no playoff series.").arg(outlook.names[team]));
  const SeriesSide own(outlook, *pairing, team);
  const SeriesSide other(outlook, *pairing, own.opponent);
  const bool leads = own.wins >= own.losses;
  QString title = own.wins == own.losses ? Tr::tr("%1 and %2 are level at %3") : Tr::tr("%1 lead %2 %3");
  if (pairing->state.decided()) title = Tr::tr("%1 beat %2 %3");
  Chart chart{
      .title = title.arg(outlook.names[leads ? team : own.opponent],
                         outlook.names[leads ? own.opponent : team], (leads ? own : other).score()),
      .subtitle = Tr::tr("%1, best of %2. Chance of winning the series: %3 %4, %5 %6.")
                      .arg(roundTitle(pairing->round, outlook.rounds()), countText(pairing->state.length),
                           outlook.names[team], oddsText(own.chance, 0), outlook.names[own.opponent],
                           oddsText(other.chance, 0)),
      .columns = {{"chance", Tr::tr("Chance"), Format::Odds}},
      .panels = {{.x = {Tr::tr("Chance that the series ends this way"), Scale::Percent, 0}}},
      .whatIf = outlook.whatIf};
  std::vector<Table::Row> rows;
  const auto addEnd = [&](int winner, int games, double chance) {
    if (chance == 0) return;
    const QString label = Tr::tr("%1 in %2").arg(outlook.names[winner], countText(games));
    const Ink ink = winner != team && outlook.inks[winner] == Ink::Blue ? Ink::Orange : outlook.inks[winner];
    chart.panels[0].boxes.push_back(
        {{0, sizeOf(rows) - 0.36, chance, 0.72}, ink, 1, {}, Tr::tr("%1: %2").arg(label, oddsText(chance))});
    chart.rows.push_back({label, Row::Plain, {oddsText(chance)}});
    rows.push_back({outlook.names[winner], games, chance});
  };
  for (int games = 1; games <= pairing->state.length; ++games) addEnd(team, games, own.byGames[games]);
  if (!chart.rows.empty() && other.chance > 0) chart.rows.back().ruledBelow = true;
  for (int games = pairing->state.length; games > 0; --games)
    addEnd(own.opponent, games, other.byGames[games]);
  if (!pairing->state.decided()) {
    const double next =
        team == pairing->host ? outlook.nextGameChance(*pairing) : 1 - outlook.nextGameChance(*pairing);
    chart.caption = Tr::tr("The chance that %1 win game %2 is %3.")
                        .arg(outlook.names[team], countText(own.wins + own.losses + 1), oddsText(next));
  }
  chart.table = Table::of({{"team", Tr::tr("Team")},
                           {"games", Tr::tr("Games"), Format::Count},
                           {"probability", Tr::tr("Chance"), Format::Odds}},
                          std::move(rows));
  return chart;
}

}  // namespace

Views playoffViews() {
  return {{"bracket", Page::Standings, Tr::tr("Playoff bracket"), bracket},
          {"series", Page::Standings, Tr::tr("One series"), oneSeries, seasonTeamControls}};
}

}  // namespace rinkside
