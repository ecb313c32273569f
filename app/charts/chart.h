#pragma once

#include <QPointF>
#include <QRectF>
#include <QStringList>
#include <array>
#include <optional>

#include "app/files/table.h"
#include "engine/diagnostics/intervals.h"

// Plain descriptions of charts. All their text is plain text, and all positions are in data units.
namespace rinkside {

// A colour by its purpose, which a theme looks up, or a team's own.
struct Ink {
  enum Name { Blue, Orange, Green, Purple, Sky, Gold, Strong, Faint, Held, Own };

  Ink(Name chosen, std::uint32_t own = 0) : name(chosen), rgb(own) {}
  bool operator==(const Ink&) const = default;

  Name name;
  std::uint32_t rgb;
};

enum class Scale { Number, Count, Percent, Points, Season, Date, Log10, Unmarked };

struct Tick {
  double at = 0;
  QString label;
};

struct Axis {
  QString title{};
  Scale scale = Scale::Number;
  std::optional<double> include{};  // a value that the range must reach, such as zero
  std::vector<Tick> ticks{};        // chosen from the scale if there are none
  std::optional<Interval> range{};  // fitted to the marks if not given
  bool fitted = false;
};

enum class Shape { Circle, Ring, Diamond, Speck };

// A point, with intervals along one axis if it has them.
struct Dot {
  QPointF at;
  Ink ink = Ink::Blue;
  Shape shape = Shape::Circle;
  std::optional<Interval> inner{};
  std::optional<Interval> outer{};
  bool upright = false;  // the intervals run along y
  QString label{};
  QString tip{};
};

enum class Stroke { Hair, Normal, Dashed, Arrow };

struct Line {
  QList<QPointF> points;
  Ink ink = Ink::Blue;
  Stroke stroke = Stroke::Normal;
  QString tip{};
};

struct Band {
  void add(double x, Interval y) {
    lower.append({x, y.low});
    upper.append({x, y.high});
  }

  Ink ink = Ink::Blue;
  QList<QPointF> lower{};
  QList<QPointF> upper{};
};

// A bar, or one cell of a heat map.
struct Box {
  QRectF area;
  Ink ink = Ink::Blue;
  double strength = 1;  // 0 is the background
  QString text{};       // shown if it fits
  QString tip{};
  QString brief{};  // in place of a text that does not fit, and must then be shown
};

struct Rule {
  Qt::Orientation direction = Qt::Vertical;
  double at = 0;
};

// In a chart with rows, y is the row's number and the y axis is not used.
struct Panel {
  QString title{};
  Axis x{};
  Axis y{};
  std::vector<Band> bands{};
  std::vector<Line> lines{};
  std::vector<Box> boxes{};
  std::vector<Dot> dots{};
  std::vector<Rule> rules{};
};

struct Row {
  enum Style { Plain, Heading, Marked };

  QString label;
  Style style = Plain;
  QStringList cells{};  // for the chart's columns
  QString tip{};
  bool ruledBelow = false;
  QString name{};        // of its team, say, if the label is more than that
  QStringList groups{};  // its division and conference

  const QString& key() const { return name.isEmpty() ? label : name; }
};

// A name, and what may stand for it where there is no room.
struct ShortName {
  QString full;
  std::array<QString, 2> shorter;
};

struct Key {
  enum Kind { Point, Hollow, Diamond, Stripe, Dashes, Patch };

  QString text;
  Ink ink = Ink::Blue;
  Kind kind = Point;
};

struct Chart {
  bool isTableOnly() const { return panels.empty() && rows.empty(); }

  QString title{};
  QString subtitle{};
  QString caption{};  // what it shows, in a sentence or two with its numbers
  QString source{};
  bool provisional = false;
  std::vector<Key> legend{};
  std::vector<Row> rows{};
  std::vector<Column> columns{};  // text to the right of the rows
  std::vector<Panel> panels{};
  bool sharedY = false;
  int panelsAcross = 3;  // at most
  Table table{};
  bool sharedX = false;
  QString whatIf{};  // what is supposed, in words that no headline replaces
  QString byline{};
  std::vector<ShortName> shortNames{};
};

// Moves each row's marks to a new row, or drops them if that is negative.
void moveRowMarks(const std::vector<int>& newRows, Panel& panel);

// Gives every axis a range. With an earlier chart of the same thing, a range changes only where it must grow.
void fitAxes(Chart& chart, const Chart* earlier = nullptr);

}  // namespace rinkside
