#include "app/text/model_words.h"

#include <cmath>
#include <iterator>

#include "app/text/words.h"
#include "engine/model/column_terms.h"

namespace rinkside {
namespace {

template <class Value>
Value lookUp(const std::string& id, std::initializer_list<std::pair<const char*, Value>> entries) {
  for (const auto& [key, value] : entries) {
    if (id == key) return value;
  }
  return {toText(id)};
}

QString termTitle(const ColumnTerm& term) {
  return (term.use == ColumnTerm::Edge ? Tr::tr("Edge: %1") : Tr::tr("Pace: %1")).arg(toText(term.column));
}

// These do not bias the draws, as divergences may, but they make them mix more slowly.
}  // namespace

Wording componentWording(DataKind kind, const std::string& id) {
  const bool fights = kind == DataKind::Fights;
  if (const std::optional<ColumnTerm> term = ColumnTerm::withId(id)) {
    const QString pace = fights ? Tr::tr("Lets this column make draws more or less likely.")
                                : Tr::tr("Lets this column make both teams score more, or less.");
    return {termTitle(*term), term->use == ColumnTerm::Edge
                                  ? Tr::tr("Lets this column favour the home side, or the visitors.")
                                  : pace};
  }
  return lookUp<Wording>(
      id,
      {
          {"home-ice",
           {Tr::tr("Home ice"), fights ? Tr::tr("Lets voters favour the home player, or the visitor.")
                                       : Tr::tr("Lets the home team score more. Neutral sites get none.")}},
          {"season-cutpoints",
           {Tr::tr("Season cutpoints"),
            Tr::tr("Lets home ice and the share of draws change from season to season.")}},
          {"team",
           {Tr::tr("Team"),
            fights ? Tr::tr("Gives each team a fighting skill and, with home ice, its own edge at home.")
                   : Tr::tr("Gives each team its own goal creation and goal suppression.")}},
          {"player", {Tr::tr("Player"), Tr::tr("Gives each player a fighting skill.")}},
          {"exchangeable",
           {Tr::tr("Exchangeable correlation"),
            Tr::tr("Lets skill differ by season, and estimates how alike any two seasons are (ρ).")}},
          {"luck",
           {Tr::tr("Luck"), Tr::tr("Voters watch the same fight, so their votes are not independent. This "
                                   "gives each fight its own edge and its own width of a draw.")}},
          {"overdispersion",
           {Tr::tr("Overdispersion"), Tr::tr("In place of Luck, lets each fight's shares scatter around the "
                                             "model's. It is simpler, and makes too few one-sided fights.")}},
          {"fight-count",
           {Tr::tr("Fight count"),
            Tr::tr("Lets experience count: a player's earlier fights in the chosen seasons.")}},
          {"age",
           {Tr::tr("Age"), Tr::tr("Adds a smooth ageing curve, from the birth dates in a players file.")}},
          {"height",
           {Tr::tr("Height"), Tr::tr("Lets taller players do better or worse, from a players file.")}},
          {"weight",
           {Tr::tr("Weight"), Tr::tr("Lets heavier players do better or worse, from a players file.")}},
          {"drift",
           {Tr::tr("Drift"), Tr::tr("Lets team strength wander month by month, and fade over the summer.")}},
          {"late-game",
           {Tr::tr("Late game"),
            Tr::tr(
                "Teams play for overtime and pull their goalies. This weights each score by its margin.")}},
          {"score-effects",
           {Tr::tr("Score effects"),
            Tr::tr(
                "A team in the lead eases off, so better teams win more often than their goals suggest.")}},
          {"chances",
           {Tr::tr("Chances"), Tr::tr("Learns from shots or expected goals too, and tells creating and "
                                      "suppressing chances from finishing and goaltending.")}},
          {"market",
           {Tr::tr("Betting market"),
            Tr::tr("Learns from the odds of games already played. No game's forecast sees its own odds.")}},
          {"overtime",
           {Tr::tr("Overtime and shoot-out"),
            Tr::tr("Estimates how often overtime settles a game, and how much strength counts in it.")}},
          {"rest", {Tr::tr("Rest"), Tr::tr("Lets a team that played yesterday score less and allow more.")}},
          {"goalie", {Tr::tr("Goalie"), Tr::tr("Gives each starting goalie an effect on goals allowed.")}},
      });
}

Wording presetWording(const std::string& id) {
  return lookUp<Wording>(
      id,
      {
          {"no-home",
           {Tr::tr("No home ice"), Tr::tr("Every fight has the same chances, equal for both sides.")}},
          {"home",
           {Tr::tr("Home ice"), Tr::tr("Every fight has the same chances, with an edge for one side.")}},
          {"season-home",
           {Tr::tr("Home ice by season"), Tr::tr("The chances change from season to season.")}},
          {"team", {Tr::tr("Team"), Tr::tr("Adds each team's skill.")}},
          {"player", {Tr::tr("Player"), Tr::tr("Adds each player's skill.")}},
          {"full", {Tr::tr("Full"), Tr::tr("The fights study's largest model: skills by season.")}},
          {"calibrated",
           {Tr::tr("Calibrated"), Tr::tr("The full model, repaired so that it predicts new fights well.")}},
          {"goals", {Tr::tr("Goals"), Tr::tr("The goals study's model.")}},
          {"forecast", {Tr::tr("Forecast"), Tr::tr("Everything that helps to predict the next game.")}},
      });
}

QString parameterTitle(const std::string& name) {
  const bool spread = name.starts_with("sigma_");
  if (const std::optional<ColumnTerm> term = ColumnTerm::withId(name.substr(spread ? 6 : 0)))
    return spread ? Tr::tr("Spread of “%1” (σ)").arg(termTitle(*term)) : termTitle(*term);
  return lookUp<QString>(name, {
                                   {"half_width", Tr::tr("Cutpoint (c)")},
                                   {"mu_cut", Tr::tr("Cutpoint")},
                                   {"season_cut", Tr::tr("Season cutpoint")},
                                   {"sigma_cut", Tr::tr("Spread of cutpoints (σ)")},
                                   {"team_skill", Tr::tr("Team skill (β)")},
                                   {"team_home", Tr::tr("Team home edge (βʰ)")},
                                   {"player_skill", Tr::tr("Player skill (θ)")},
                                   {"sigma_team", Tr::tr("Spread of team skill (σ)")},
                                   {"sigma_team_home", Tr::tr("Spread of home edge (σ)")},
                                   {"sigma_player", Tr::tr("Spread of player skill (σ)")},
                                   {"rho_team", Tr::tr("Team skill carry-over (ρ)")},
                                   {"rho_team_home", Tr::tr("Home edge carry-over (ρ)")},
                                   {"rho_player", Tr::tr("Player skill carry-over (ρ)")},
                                   {"concentration", Tr::tr("Concentration (φ)")},
                                   {"luck_edge", Tr::tr("Luck in the edge (τ₁)")},
                                   {"luck_width", Tr::tr("Luck in the width of a draw (τ₂)")},
                                   {"luck_narrowing", Tr::tr("Narrowing of draws (b)")},
                                   {"fight_count", Tr::tr("Twice the experience (γ)")},
                                   {"height", Tr::tr("10 cm taller (γ)")},
                                   {"weight", Tr::tr("10 kg heavier (γ)")},
                                   {"sigma_age", Tr::tr("Size of ageing curve (σ)")},
                                   {"age_wave", Tr::tr("Ageing curve term")},
                                   {"intercept", Tr::tr("League scoring (μ)")},
                                   {"home_ice", Tr::tr("Home ice (h)")},
                                   {"attack", Tr::tr("Creation (a)")},
                                   {"defence", Tr::tr("Suppression (d)")},
                                   {"finishing", Tr::tr("Finishing (f)")},
                                   {"goaltending", Tr::tr("Goaltending (v)")},
                                   {"sigma_finishing", Tr::tr("Spread of finishing (σ)")},
                                   {"sigma_goaltending", Tr::tr("Spread of goaltending (σ)")},
                                   {"rho_finishing", Tr::tr("Finishing carry-over (ρ)")},
                                   {"rho_goaltending", Tr::tr("Goaltending carry-over (ρ)")},
                                   {"lead_evidence", Tr::tr("Score effects (κ)")},
                                   {"chance_level", Tr::tr("League chances (ν)")},
                                   {"chance_home", Tr::tr("Home ice in chances (hᶜ)")},
                                   {"chance_extra", Tr::tr("Chances past regulation (u)")},
                                   {"chance_per_goal", Tr::tr("Chances per surprise goal (β)")},
                                   {"chance_noise", Tr::tr("Noise in chances (τ₁)")},
                                   {"market_home", Tr::tr("Home ice in the odds (hᵐ)")},

                                   {"market_noise", Tr::tr("Noise in the odds (τ₂)")},
                                   {"goalie", Tr::tr("Goalie (g)")},
                                   {"sigma_attack", Tr::tr("Spread of creation (σ)")},
                                   {"sigma_defence", Tr::tr("Spread of suppression (σ)")},
                                   {"sigma_goalie", Tr::tr("Spread of goalies (σ)")},
                                   {"rho_attack", Tr::tr("Creation carry-over (ρ)")},
                                   {"rho_defence", Tr::tr("Suppression carry-over (ρ)")},
                                   {"rho_goalie", Tr::tr("Goalie carry-over (ρ)")},
                                   {"drift_season", Tr::tr("Drift within a season")},
                                   {"drift_summer", Tr::tr("Drift over a summer")},
                                   {"margin_weight", Tr::tr("Log weight of margin")},
                                   {"overtime_decided", Tr::tr("Decided in overtime, log odds")},
                                   {"overtime_edge", Tr::tr("Strength in overtime (b)")},
                                   {"overtime_home", Tr::tr("Home ice in overtime (o)")},
                                   {"shootout_home", Tr::tr("Home ice in shoot-outs")},
                                   {"tired_attack", Tr::tr("Creation when tired (r)")},
                                   {"tired_defence", Tr::tr("Suppression when tired (r)")},
                               });
}

QString parameterTitle(const Parameter& parameter) {
  QString label = toText(parameter.label);
  if (parameter.name.ends_with("_cut")) {
    label.replace(QStringLiteral("away_draw"), Tr::tr("away or draw (c₁)"))
        .replace(QStringLiteral("draw_home"), Tr::tr("draw or home (c₂)"));
  }
  if (parameter.name == "chance_extra") label = parameter.label == "overtime" ? Tr::tr("OT") : Tr::tr("SO");
  return parameterTitle(parameter.name) +
         (label.isEmpty() ? QString() : ", " + label.replace(u'|', QStringLiteral(", ")));
}

Wording unknownWording(const std::string& name, const Description& description) {
  const bool split = description.unknown("finishing") != nullptr;
  return lookUp<Wording>(
      name,
      {
          {"half_width", {"c", Tr::tr("the edge that it takes to win more votes than not")}},
          {"mu_cut",
           {"c",
            Tr::tr("the cutpoints between an away win and a draw (c₁), and a draw and a home win (c₂)")}},
          {"team_skill", {"β", Tr::tr("a team's skill")}},
          {"team_home", {"βʰ", Tr::tr("a team's own edge at home")}},
          {"player_skill", {"θ", Tr::tr("a player's skill")}},
          {"concentration", {"φ", Tr::tr("how many independent votes a fight's votes are worth, at most")}},
          {"luck_edge", {"τ₁", Tr::tr("how much a fight's own edge differs from what the skills say")}},
          {"luck_width",
           {"τ₂", Tr::tr("how much a fight's own zone of a draw differs from the usual, on the log scale")}},
          {"luck_narrowing", {"b", Tr::tr("how fast that zone narrows as a fight gets one-sided")}},
          {"fight_count",
           {"γ₁",
            Tr::tr(
                "the skill that goes with twice the experience, where n is log₂(1 + his earlier fights)")}},
          {"height", {"γ₂", Tr::tr("the skill that goes with being 10 cm taller")}},
          {"weight", {"γ₃", Tr::tr("the skill that goes with being 10 kg heavier")}},
          {"age_wave", {"f", Tr::tr("the ageing curve, a sum of six smooth waves")}},
          {"intercept", {"μ", Tr::tr("the log of an average visitor's goals")}},
          {"home_ice", {"h", Tr::tr("home ice, which is nothing at a neutral site")}},
          {"attack",
           {"a", split ? Tr::tr("a team's creation of chances") : Tr::tr("a team's goal creation")}},
          {"defence",
           {"d", split ? Tr::tr("a team's suppression of chances") : Tr::tr("a team's goal suppression")}},
          {"finishing", {"f", Tr::tr("how well it turns its chances into goals")}},
          {"goaltending", {"v", Tr::tr("how well it keeps its opponents' chances out of the net")}},
          {"lead_evidence",
           {"κ", Tr::tr("how many goals more a one-goal win counts for, as a sign of strength")}},
          {"chance_level", {"ν", Tr::tr("the log of an average visitor's chances, in each season")}},
          {"chance_home", {"hᶜ", Tr::tr("home ice in chances")}},
          {"chance_extra",
           {"u", Tr::tr("what overtime, or overtime and a shoot-out, adds to the chances counted")}},
          {"chance_per_goal",
           {"β", Tr::tr("the extra chances that go with each goal beyond those expected")}},
          {"chance_noise", {"τ₁", Tr::tr("how much one game's chances vary, on the log scale")}},
          {"market_home", {"hᵐ", Tr::tr("what the odds give the home team beyond its edge in goals")}},

          {"market_noise",
           {"τ₂", Tr::tr("how much one game's odds differ from what the teams' strength says")}},
          {"goalie", {"g", Tr::tr("the goals that a starting goalie prevents")}},
          {"drift_season", {"δ₁", Tr::tr("how fast strength drifts within a season")}},
          {"drift_summer", {"δ₂", Tr::tr("how much it drifts over a summer")}},
          {"margin_weight",
           {"w", Tr::tr("how much more often each margin up to 4 comes than two Poissons would say")}},
          {"overtime_decided", {"q", Tr::tr("the log odds that overtime settles a level game")}},
          {"overtime_edge", {"b", Tr::tr("how much strength counts in overtime")}},
          {"overtime_home", {"o", Tr::tr("home ice in overtime")}},
          {"shootout_home", {"s", Tr::tr("home ice in a shoot-out")}},
          {"tired_attack", {"r₁", Tr::tr("the change in creation of a team that played yesterday (y is 1)")}},
          {"tired_defence", {"r₂", Tr::tr("the change in its suppression")}},
      });
}

QString covariateSymbol(const std::string& name) {
  return lookUp<QString>(name, {{"fight_count", "n"},
                                {"tired", "y"},
                                {"height", Tr::tr("height")},
                                {"weight", Tr::tr("weight")},
                                {"age", Tr::tr("age")}});
}

QString shapeText(const Prior& prior) {
  if (prior.isUniform()) return Tr::tr("uniform");
  return std::array{Tr::tr("normal"), Tr::tr("half-normal"), Tr::tr("half-Cauchy"), Tr::tr("log-normal"),
                    Tr::tr("cut-off normal")}[prior.shape];
}

QString priorText(const Prior& prior) {
  if (prior.isUniform()) return shapeText(prior);
  return Tr::tr("%1, centre %2, scale %3")
      .arg(shapeText(prior), significantText(prior.centre),
           significantText(prior.scale * prior.quotedPerScale()));
}

QString obstacleText(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::None:
      break;
    case Obstacle::OneSeason:
      return Tr::tr("needs two seasons or more");
    case Obstacle::NoTeams:
      return Tr::tr("the file names no teams");
    case Obstacle::NeedsSkill:
      return Tr::tr("needs a team or player skill");
    case Obstacle::NeedsTeam:
      return Tr::tr("needs the Team component");
    case Obstacle::NeedsPlayer:
      return Tr::tr("needs the Player component");
    case Obstacle::AllEqual:
      return Tr::tr("everyone has fought equally often");
    case Obstacle::NoBirthDates:
      return Tr::tr("needs a players file");
    case Obstacle::NoHeights:
      return Tr::tr("needs players' heights");
    case Obstacle::NoWeights:
      return Tr::tr("needs players' weights");
    case Obstacle::NoDates:
      return Tr::tr("needs a date for every row");
    case Obstacle::NoOvertime:
      return Tr::tr("no game is marked as overtime");
    case Obstacle::NoGoalies:
      return Tr::tr("the file names no goalies");
    case Obstacle::Drifting:
      return Tr::tr("Drift takes its place");
    case Obstacle::Lucky:
      return Tr::tr("Luck takes its place");
    case Obstacle::NoChances:
      return Tr::tr("needs shots or expected goals");
    case Obstacle::NoOdds:
      return Tr::tr("needs the odds of past games");
    case Obstacle::OneVoteEach:
      return Tr::tr("no row has more than one vote");
    case Obstacle::NoSuchColumn:
      return Tr::tr("the file has no such column");
    case Obstacle::IsTheResult:
      return Tr::tr("it is the result itself");
    case Obstacle::NoValues:
      return Tr::tr("no row with a result has a value");
    case Obstacle::Constant:
      return Tr::tr("it is the same in every row");
    case Obstacle::LevelForEveryRow:
      return Tr::tr("nearly every row has a value of its own");
    case Obstacle::RepeatsAnother:
      return Tr::tr("it repeats another term");
  }
  return {};
}

QString termProblem(const std::string& id, const ModelSpec& spec, const DataSet& data) {
  const Obstacle obstacle = obstacleTo(id, spec, data);
  const ColumnTerm term = ColumnTerm::withId(id).value();
  // Of two terms that repeat each other, the one that is asked about is the second.
  ModelSpec others = spec;
  others.components.erase(id);
  const bool usable = obstacle == Obstacle::None || obstacle == Obstacle::RepeatsAnother;
  const std::string repeated = usable ? repeatedBy(term, data, applicable(others, data)) : std::string();
  if (usable && repeated.empty()) return {};
  const QString reason =
      usable ? Tr::tr("it says the same as “%1”").arg(componentWording(data.kind, repeated).title)
             : obstacleText(obstacle);
  QString text = Tr::tr("“%1” cannot be a term: %2.").arg(toText(term.column), reason);
  if (obstacle != Obstacle::NoSuchColumn) return text;
  QStringList names;
  for (const std::string& name : termColumns(data)) names << toText(name);
  return names.isEmpty() ? text
                         : text + u' ' + Tr::tr("These can be named: %1.").arg(names.join(u", ").left(600));
}

QStringList termNotes(const ColumnTerm& term, const TermValues& values) {
  QStringList notes;
  if (values.column.sided)
    notes << (term.use == ColumnTerm::Edge ? Tr::tr("It counts as the home side's value less the visitors'.")
                                           : Tr::tr("It counts as the sum of the two sides' values."));
  const QString typical = values.isText() ? Tr::tr("the average effect")
                                          : Tr::tr("the typical value, %1")
                                                .arg(values.isFlag ? numberText(values.typical, 0)
                                                                   : significantText(values.typical));
  if (values.missingResults > 0)
    notes << Tr::tr("Results with no value: %1. They get %2.").arg(countText(values.missingResults), typical);
  if (values.column.known == DataColumn::After) {
    notes << Tr::tr("It is known only afterwards, so forecasts and held-out scores use %1.").arg(typical);
  } else if (values.missingFixtures > 0) {
    notes
        << Tr::tr("Fixtures with no value: %1. They get %2.").arg(countText(values.missingFixtures), typical);
  }
  return notes;
}

QString criterionText(Criterion criterion) {
  return std::array{Tr::tr("points"),
                    Tr::tr("points percentage"),
                    Tr::tr("fewer games played"),
                    Tr::tr("wins"),
                    Tr::tr("regulation wins"),
                    Tr::tr("regulation and overtime wins"),
                    Tr::tr("head-to-head points"),
                    Tr::tr("goal difference"),
                    Tr::tr("goals for"),
                    Tr::tr("head-to-head points")}[static_cast<int>(criterion)];
}

QString leagueTitle(const League& league) {
  if (league.id == "nhl") return Tr::tr("NHL");
  return league.id == "custom" ? Tr::tr("your own") : Tr::tr("%1 points").arg(toText(league.name));
}

QString modelName(const ModelSpec& spec, const DataSet& data) {
  const DataKind kind = data.kind;
  const Preset* nearest = nullptr;
  std::vector<std::string> fewest;
  for (const Preset& preset : presetsFor(kind)) {
    std::vector<std::string> changes;
    std::ranges::set_symmetric_difference(applicable({preset.components}, data).components, spec.components,
                                          std::back_inserter(changes));
    if (nearest != nullptr && changes.size() >= fewest.size()) continue;
    nearest = &preset;
    fewest = changes;
  }
  QString name = nearest == nullptr ? QString() : presetWording(nearest->id).title;
  for (const std::string& id : fewest) {
    const QString title = componentWording(kind, id).title;
    name += (spec.has(id) ? " + " : " − ") + title.left(1).toLower() + title.mid(1);
  }
  return !spec.hasOwnPriors() ? name : Tr::tr("%1, own priors").arg(name);
}

}  // namespace rinkside
