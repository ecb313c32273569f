// A sheet's dates, which can only be read as a whole column.

#include <QRegularExpression>

#include "app/import/cells.h"
#include "app/import/sheet.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {

// The rows are in order, so the year turns when the months start again.
std::optional<std::vector<Day>> Sheet::daysWithoutYears() const {
  const auto lacksYear = [&](int row) { return monthAndDayIn(cell(row, Role::Date)).has_value(); };
  if (rows_.empty() || !lacksYear(rows_.front()) ||
      2 * std::ranges::count_if(rows_, lacksYear) <= sizeOf(rows_))
    return std::nullopt;
  static const QRegularExpression yearInName(
      QStringLiteral(R"((?<!\d)(19|20)\d\d([-–_]?(\d{4}|\d\d))?(?!\d))"));
  const std::optional<SeasonLabel> named =
      seasonIn(yearInName.match(table_.title + u' ' + table_.name()).captured().toStdString());
  if (options_.firstSeason == 0 && !named) {
    throw question(Tr::tr("%1: its dates, such as “%2”, have no year. In which year did the season start?")
                       .arg(table_.name(), toText(cell(rows_.front(), Role::Date))),
                   QStringLiteral("--first-season YEAR"));
  }
  const SeasonLabel start =
      options_.firstSeason != 0 ? SeasonLabel{options_.firstSeason, true} : named.value_or(SeasonLabel());
  constexpr int firstMonthOfSeason = 8;
  int year = start.year;
  int lastMonth = start.isStart ? firstMonthOfSeason + 5 : 0;
  std::vector<Day> result;
  forEachRow([&](int /*index*/, int row) {
    const MonthAndDay own = monthAndDayIn(cell(row, Role::Date)).value_or(MonthAndDay());
    if (own.month > 0 && own.month < lastMonth - 5) ++year;
    if (!QDate::isValid(year, own.month, own.day))
      fail(row, Role::Date, Tr::tr("is not a month and a day, as the other dates are"));
    lastMonth = own.month;
    result.push_back(dayOf({year, own.month, own.day}));
  });
  return result;
}

// A game that starts in the small hours of UTC is on the evening before, in the Americas.
void Sheet::moveToLocalDays(std::vector<Day>& days, ImportReport& report) const {
  constexpr double earliestStart = 8;
  const std::string name = has(Role::Date) ? folded(header(column(Role::Date)).toStdString()) : std::string();
  const bool allUtc = name.contains("utc") || name.contains("gmt");
  Remembered timeOf(timeIn);
  std::vector<int> early;
  bool anyHour = false;  // midnight throughout is only a way to write a date
  for (int index = 0; index < sizeOf(rows_); ++index) {
    const std::string_view text = cell(rows_[index], Role::Date);
    const std::optional<TimeOfDay> time = text.size() > 10 ? timeOf(text) : std::nullopt;
    if (!time || !(time->utc || allUtc) || days[index] == noDay) continue;
    anyHour = anyHour || time->hour > 0;
    if (time->hour < earliestStart) early.push_back(index);
  }
  if (!anyHour || early.empty()) return;
  for (const int index : early) --days[index];
  report.notes << Tr::tr("%1: its times are in UTC. Games before 08:00, dated the evening before: %2.")
                      .arg(table_.name(), countText(sizeOf(early)));
}

std::vector<Day> Sheet::days(Role role) const {
  Remembered read([&](std::string_view text) { return dateIn(text, table_.serialDayShift); });
  DateOrder order = answer_.dateOrder;
  std::vector<DateReadings> all;
  for (const int row : rows_) {
    if (order == DateOrder::Unknown && role == Role::Date && !isMissing(cell(row, role)))
      all.push_back(read(cell(row, role)));
    if (!all.empty() && !all.back().yearFirst.isValid()) break;
  }
  std::vector<Day> result;
  if (haveYearFirst(all)) {
    for (const int row : rows_) result.push_back(dayOf(read(cell(row, role)).yearFirst));
    return result;
  }
  std::optional<int> unclear;
  for (const int row : rows_) {
    if (order != DateOrder::Unknown || !has(role)) break;
    const auto& [dayFirst, monthFirst, dotted, yearFirst] = read(cell(row, role));
    if (dayFirst.isValid() != monthFirst.isValid()) {
      order = dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
    } else if (dayFirst != monthFirst && !dotted && !unclear) {
      unclear = row;
    }
  }
  if (order == DateOrder::Unknown && unclear) {
    throw question(Tr::tr("%1, line %2, column “%3”: the date “%4” could have its day or its month first.")
                       .arg(table_.name(), QString::number(table_.line(*unclear)), header(column(role)),
                            toText(cell(*unclear, role))),
                   QStringLiteral("--dates day-first|month-first"));
  }
  forEachRow([&](int /*index*/, int row) {
    const DateReadings& readings = read(cell(row, role));
    const QDate date = order == DateOrder::MonthFirst ? readings.monthFirst : readings.dayFirst;
    if (!date.isValid() && !isMissing(cell(row, role))) {
      fail(row, role,
           readings.dayFirst.isValid() || readings.monthFirst.isValid()
               ? Tr::tr("has its day and month the other way round from the other dates")
               : Tr::tr("is not a date with a day, a month and a year, such as 2024-10-21"));
    }
    result.push_back(dayOf(date));
  });
  return result;
}

std::vector<Day> Sheet::meetingDays(ImportReport& report) const {
  constexpr int mostListed = 5;
  const std::optional<std::vector<Day>> yearless = daysWithoutYears();
  std::vector<Day> result = yearless ? *yearless : days(Role::Date);
  moveToLocalDays(result, report);
  const std::vector<StrayDate> strays = strayDatesIn(result);
  if (strays.empty()) return result;
  QStringList listed;
  for (const auto& [index, likely] : strays) {
    if (listed.size() < mostListed) {
      listed << Tr::tr("line %1 has %2, where %3 would fit")
                    .arg(QString::number(table_.line(rows_[index])), isoDate(result[index]), isoDate(likely));
    }
    if (options_.strayYears == StrayYears::Correct) result[index] = likely;
  }
  if (sizeOf(strays) > mostListed)
    listed << Tr::tr("and %1 more").arg(countText(sizeOf(strays) - mostListed));
  const QString text = Tr::tr("%1: a year looks mistyped: %2.").arg(table_.name(), listed.join(u"; "));
  if (options_.strayYears == StrayYears::Ask) throw StrayYearQuestion(text);
  report.notes << text + u' ' +
                      (options_.strayYears == StrayYears::Correct ? Tr::tr("The year that fits is used.")
                                                                  : Tr::tr("It is kept as written."));
  return result;
}

}  // namespace rinkside
