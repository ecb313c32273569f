#include "app/text/equations.h"

#include "app/text/model_words.h"
#include "app/text/words.h"
#include "engine/model/column_terms.h"
#include "engine/model/structures/intercept.h"

namespace rinkside {
namespace {

const QString prime = QStringLiteral("′");

QString sub(const QString& text) {
  return "<sub>" + text + "</sub>";
}

QString columnOf(const Unknown& unknown) {
  const std::optional<ColumnTerm> term = ColumnTerm::withId(unknown.name);
  return term ? breakable(toText(term->column)).toHtmlEscaped() : QString();
}

QString symbolOf(const Unknown& unknown, const Description& description) {
  const std::optional<ColumnTerm> term = ColumnTerm::withId(unknown.name);
  if (!term) return unknownWording(unknown.name, description).title;
  return (term->use == ColumnTerm::Edge ? QStringLiteral("e") : QStringLiteral("p")) +
         sub(columnOf(unknown).replace(u' ', u'\u00a0'));
}

QString inTime(const Unknown& unknown) {
  return unknown.seasons > 1 || unknown.structure == Structure::Walk ? sub(QStringLiteral("t")) : QString();
}

// With its sign.
QString termText(const ModelTerm& term, const Description& description) {
  const Unknown& unknown = description.unknowns[term.unknown];
  const QString symbol = symbolOf(unknown, description) + inTime(unknown);
  const auto ofSides = [&](const auto& of) -> QString {
    if (term.whose == ModelTerm::HomeLessAway) return u'(' + of(QString()) + " − " + of(prime) + u')';
    if (term.whose == ModelTerm::BothSides) return u'(' + of(QString()) + " + " + of(prime) + u')';
    return of(term.whose == ModelTerm::AwaySide ? prime : QString());
  };
  const QString covariate =
      columnOf(unknown).isEmpty() ? covariateSymbol(term.covariate) : QStringLiteral("x");
  QString text;
  if (term.covariate.empty()) {
    text = ofSides([&](const QString& mark) { return symbol + mark; });
  } else if (unknown.isPooled()) {
    text = ofSides([&](const QString& mark) { return symbol + u'(' + covariate + mark + u')'; });
  } else {
    text = symbol + u'·' + ofSides([&](const QString& mark) { return covariate + mark; });
  }
  const float size = std::abs(term.sign);
  if (size != 1) text.prepend(size == 0.5F ? QStringLiteral("½") : numberText(size, 2) + u'·');
  return (term.sign < 0 ? " − " : " + ") + text;
}

// Empty if it has no terms. Cutpoints are written with the likelihood.
QString sumText(Predictor predictor, const Description& description) {
  QString text;
  for (const ModelTerm& term : description.terms) {
    const Unknown& unknown = description.unknowns[term.unknown];
    if (term.predictor != predictor || unknown.structure == Structure::Cutpoints) continue;
    text.insert(unknown.structure == Structure::Intercept ? 0 : text.size(), termText(term, description));
  }
  return text.mid(text.startsWith(u" + ") ? 3 : 1);
}

void writeVotes(const Description& description, Equations& equations) {
  const Unknown& cuts = *std::ranges::find(description.unknowns, Structure::Cutpoints, &Unknown::structure);
  const bool free = cuts.prior.shape == Prior::Normal;
  const QString edge = sumText(Predictor::Edge, description);
  const QString pace = sumText(Predictor::Pace, description);
  const QString time = cuts.seasons > 1 ? QStringLiteral("t") : QString();
  QString low = free ? 'c' + sub('1' + time) : "−c" + sub(time);
  QString high = free ? 'c' + sub('2' + time) : 'c' + sub(time);
  equations.predictors << "η = " + (edge.isEmpty() ? QStringLiteral("0") : edge);
  equations.symbols.emplace_back("η", Tr::tr("the home side's edge in a fight, in log odds"));
  if (!pace.isEmpty()) {
    equations.predictors << "log κ = " + pace
                         << QStringLiteral("k<sub>1</sub>, k<sub>2</sub> = ½(%2 + %1) ∓ ½κ(%2 − %1)")
                                .arg(low, high)
                                .replace("+ −", "− ")
                                .replace("− −", "+ ");
    equations.symbols.emplace_back("κ", Tr::tr("how much wider than usual the zone of a draw is"));
    low = 'k' + sub("1");
    high = 'k' + sub("2");
  }
  if (description.unknown("luck_edge") != nullptr) {
    const QString centre = free ? QStringLiteral(" − ½(%1 + %2)").arg(low, high) : QString();
    const QString halfGap = free || !pace.isEmpty() ? QStringLiteral("½(%2 − %1)").arg(low, high) : high;
    equations.likelihood << QStringLiteral("e ~ Normal(η%1, τ₁)").arg(centre)
                         << QStringLiteral("log w ~ Normal(log %1 − b·L(e), τ₂)").arg(halfGap);
    equations.symbols.emplace_back("e, w",
                                   Tr::tr("one fight's own edge, and half the width of its zone of a draw"));
    equations.symbols.emplace_back("L(e)", Tr::tr("how one-sided it is: 2√(9 + e²) − 6"));
    equations.symbols.emplace_back(
        "V(e)", Tr::tr("the edge as voters see it, steepest in a close fight: e/3 + 2.7e/√(9 + e²)"));
    low = QStringLiteral("−w");
    high = QStringLiteral("w");
  }
  const QString own =
      description.unknown("luck_edge") != nullptr ? QStringLiteral("V(e)") : QStringLiteral("η");
  equations.likelihood << Tr::tr("P(away) = logistic(%1 − %2)").arg(low, own)
                       << Tr::tr("P(home) = logistic(%2 − %1)").arg(high, own)
                       << (description.unknown("concentration") != nullptr
                               ? Tr::tr("votes ~ Dirichlet-multinomial(φP)")
                               : Tr::tr("votes ~ Multinomial(P)"));
  equations.symbols.emplace_back("P",
                                 Tr::tr("the chances of an away win, a draw and a home win, which add to 1"));
}

void writeGoals(const Description& description, Equations& equations) {
  equations.predictors << "log λ = " + sumText(Predictor::HomeRate, description)
                       << "log λ′ = " + sumText(Predictor::AwayRate, description);
  QString score = Tr::tr("score ~ Poisson(λ, λ′)");
  if (description.unknown("margin_weight") != nullptr) score += " × " + Tr::tr("w(margin)");
  if (description.unknown("lead_evidence") != nullptr) {
    score += QStringLiteral(" × (λ/λ′)<sup>κℓ/2</sup>");
    equations.symbols.emplace_back(
        "ℓ",
        Tr::tr(
            "1, ¾, ½ and ¼ for a home win by 1, 2, 3 and 4 goals, minus those for a loss, and otherwise 0"));
  }
  equations.likelihood << score;
  equations.symbols.emplace_back("λ, λ′",
                                 Tr::tr("the home and the away team's rates of scoring in regulation"));
}

void writeOvertime(const Description& description, Equations& equations) {
  if (description.unknown("overtime_edge") == nullptr) return;
  equations.likelihood << Tr::tr("P(home in OT) = logistic(o + b log λ/λ′)")
                       << Tr::tr("P(OT decides) = logistic(q)") << Tr::tr("P(home in SO) = logistic(s)");
}

void writeChances(const Description& description, Equations& equations) {
  equations.evidence
      << "log χ = " + sumText(Predictor::HomeChances, description)
      << "log χ′ = " + sumText(Predictor::AwayChances, description)
      << Tr::tr("log chances ~ Student-t₇(log χ + u + β·(goals − λ), τ₁), and the same for the visitors");
  equations.symbols.emplace_back(
      "χ, χ′", Tr::tr("the home and the away team's usual shots or expected goals in this game"));
}

void writeMarket(const Description& description, Equations& equations) {
  equations.evidence << Tr::tr("quoted log odds of a home win ~ Student-t₇(%1 + m·log λ/λ′, τ₂)")
                            .arg(sumText(Predictor::Quote, description));
  equations.symbols.emplace_back(
      "m",
      Tr::tr("the mean margin after regulation, which turns a gap in log rates into log odds of winning"));
}

QStringList hierarchyOf(const Unknown& unknown, const Description& description) {
  const QString symbol = symbolOf(unknown, description);
  const QString now = symbol + inTime(unknown);
  const QString sigma = symbolOf(unknown.prior, description);
  const QString normal = QStringLiteral("%1 ~ Normal(%2, %3)");
  const QString zero = QStringLiteral("0");
  switch (unknown.structure) {
    case Structure::Fixed:
    case Structure::Positive:
      return {};
    case Structure::Independent:
      return {normal.arg(unknown.together ? Tr::tr("each wave of %1").arg(symbol) : symbol, zero, sigma)};
    case Structure::Exchangeable:
      return {normal.arg(now, zero, sigma) + ", " +
              Tr::tr("with a correlation of %1 between any two seasons")
                  .arg(symbolOf(unknown.second, description))};
    case Structure::Walk:
      return {normal.arg(now, "k·" + symbol + sub("t−1"), sigma + "√(1 − k²)"),
              Tr::tr("k = exp(−Σ δ² × the time that has passed), for each rate of drift δ")};
    case Structure::Cutpoints:
      return unknown.seasons == 1
                 ? QStringList()
                 : QStringList{normal.arg(now, symbol, symbolOf(unknown.second, description)) + ", " +
                               Tr::tr("kept in order")};
    case Structure::Intercept:
      return unknown.seasons == 1 ? QStringList()
                                  : QStringList{normal.arg(now, symbol, numberText(seasonToSeasonSd, 2))};
  }
  return {};
}

QString meaningOf(const Unknown& unknown, const Description& description) {
  const std::optional<ColumnTerm> term = ColumnTerm::withId(unknown.name);
  if (!term) return unknownWording(unknown.name, description).tip;
  const bool edge = term->use == ColumnTerm::Edge;
  if (unknown.isPooled())
    return (edge ? Tr::tr("how much each value of “%1” favours the home side")
                 : Tr::tr("how much each value of “%1” adds to the pace"))
        .arg(columnOf(unknown));
  const QString text =
      (edge ? Tr::tr("how much “%1” favours the home side") : Tr::tr("how much “%1” adds to the pace"))
          .arg(columnOf(unknown));
  return unknown.unit == 1 ? text
                           : Tr::tr("%1, where x counts standard deviations of %2 from its average")
                                 .arg(text, significantText(unknown.unit));
}

}  // namespace

Equations::Equations(const Description& description) {
  for (const FamilyId family : description.families)
    std::array{writeVotes, writeGoals, writeOvertime, writeChances, writeMarket}[static_cast<int>(family)](
        description, *this);
  for (const Unknown& unknown : description.unknowns) {
    hierarchy << hierarchyOf(unknown, description);
    symbols.emplace_back(symbolOf(unknown, description), meaningOf(unknown, description));
  }
  hierarchy.removeDuplicates();
  if (!hierarchy.isEmpty())
    symbols.emplace_back("σ", Tr::tr("a spread: how much those that share it differ from each other"));
  if (std::ranges::contains(description.unknowns, Structure::Exchangeable, &Unknown::structure))
    symbols.emplace_back("ρ",
                         Tr::tr("how alike any two seasons are: 1 if nothing changes, 0 if nothing lasts"));
  symbols.emplace_back("′, t",
                       Tr::tr("A prime (′) marks the away side, and t a value that changes with time."));
}

QString Equations::sheet() const {
  const auto section = [](const QString& title, const QStringList& lines) -> QString {
    return lines.isEmpty() ? QString() : "<p><b>" + title + "</b><br>" + lines.join(u"<br>") + "</p>";
  };
  return section(Tr::tr("Likelihood"), likelihood) + section(Tr::tr("Predictors"), predictors) +
         section(Tr::tr("Other evidence, from played games"), evidence) +
         section(Tr::tr("Hierarchy"), hierarchy);
}

QString Equations::symbolTable() const {
  QString rows;
  for (const auto& [symbol, meaning] : symbols)
    rows += "<tr><td>" + symbol + "&nbsp;&nbsp;</td><td>" + meaning + "</td></tr>";
  return "<b>" + Tr::tr("Symbols") + "</b><table>" + rows + "</table>";
}

QString symbolOf(const Prior& prior, const Description& description) {
  for (const Unknown& unknown : description.unknowns) {
    const QString symbol = symbolOf(unknown, description);
    if (unknown.name == prior.id) return unknown.name == "margin_weight" ? "log " + symbol : symbol;
    if (unknown.prior.id == prior.id || unknown.second.id == prior.id)
      return (prior.shape == Prior::Correlation ? "ρ[" : "σ[") + symbol + u']';
  }
  return {};
}

}  // namespace rinkside
