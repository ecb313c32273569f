#pragma once

#include "app/charts/views/catalogue.h"
#include "app/text/model_words.h"
#include "app/text/words.h"

// What several views are made from.
namespace rinkside {

Ink inkOf(int series);
Ink inkOf(Outcome outcome);
QString outcomeTitle(DataKind kind, Outcome outcome);

// "0.31 (95%: 0.25 to 0.36)"
QString estimateText(const Estimate& estimate, Format format = Format::Number, int decimals = 2);
QString rangeText(Interval interval, Format format, int decimals);
// With ± two standard errors.
QString marginText(const WithError& figure, Format format, int decimals);

Dot intervalDot(const Estimate& estimate, double position, bool upright, const QString& tip,
                Ink ink = Ink::Blue);
Box bar(double from, double to, double height, const QString& tip, Ink ink = Ink::Blue);
Axis seasonAxis();

// Ticks 0, 1, 2… of which the last means "or more".
Axis openEndedAxis(const QString& title, int count);

// Choices of teams and people go by name, so that they outlast a change of seasons.
Control nameControl(const char* id, const QString& label, const std::vector<std::string>& names,
                    int standard = 0);
int indexOfName(const QString& name, const std::vector<std::string>& names);

// Latest first, after any other choices. The value of a season is its starting year.
Control seasonControl(const Scene& scene, std::vector<Choice> first = {});
// For skills: a career, or one season. Empty if the model has one value for all seasons.
Controls periodControls(const Scene& scene);
int chosenPeriod(const Scene& scene);  // a season's index, wholeCareer or pooledSeasons
QString periodText(const Scene& scene);

// By the data set's teams: their own colours, or blue.
std::vector<Ink> teamInks(const Scene& scene);

// A diamond at a raw rate, and an arrow along its row to the estimate.
void addPull(QPointF raw, double estimate, const QString& tip, Panel& panel);

// A diamond at a true value, with its entry in the legend.
void markTruth(QPointF at, Panel& panel, Chart& chart);

// Highest first or, while draws arrive, in the order that the rows had. Only held rows are kept.
std::vector<int> orderedBy(const Scene& scene, std::span<const double> values, const QStringList& labels);

struct Forest {
  struct Measure {
    const char* key = "";  // of its column in the table
    QString title;
    Axis axis{};
    std::optional<double> reference = 0;
    std::vector<Estimate> estimates{};
    std::vector<double> truths{};  // where they are known
  };

  QString rowTitle;
  QStringList labels{};
  std::vector<Measure> measures{};  // a panel each
};

// Adds rows, panels and a table, in the given order.
void addForest(const Forest& forest, const std::vector<int>& order, Chart& chart);

// Options and filtering for a list too long to read.
Controls longListControls(bool withFewest);
// `order` is best first; returns the rows to show, and how many come before the gap, if any.
std::pair<std::vector<int>, int> shortened(const Scene& scene, std::vector<int> order,
                                           const QStringList& labels);

}  // namespace rinkside
