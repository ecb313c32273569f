#include "app/import/dates.h"

#include <QLocale>
#include <QRegularExpression>
#include <set>

#include "app/files/limits.h"
#include "app/import/cells.h"
#include "app/text/words.h"

namespace rinkside {
namespace {

int monthNamed(const QString& word) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const auto language : {QLocale::English, QLocale::French, QLocale::German, QLocale::Swedish}) {
      for (int month = 1; month <= 12; ++month)
        all.push_back(folded(QLocale(language).monthName(month).toStdString()));
    }
    return all;
  }();
  const std::string key = folded(word.toStdString());
  const auto found =
      std::ranges::find_if(names, [&](const std::string& name) { return name.starts_with(key); });
  return key.size() < 3 || found == names.end() ? 0 : static_cast<int>(found - names.begin()) % 12 + 1;
}

QDate checked(const QString& yearText, int month, int day) {
  int year = yearText.toInt();
  if (yearText.size() == 2) year = withCentury(year);
  return year >= limits::firstYear && year <= limits::lastYear ? QDate(year, month, day) : QDate();
}

DateReadings either(QDate date) {
  return {date, date};
}

}  // namespace

DateReadings dateIn(std::string_view text, int serialDayShift) {
  // The commonest spelling is spared the patterns below.
  if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
    const QDate iso = QDate::fromString(toText(text), Qt::ISODate);
    if (iso.year() >= limits::firstYear && iso.year() <= limits::lastYear) return either(iso);
  }
  if (const auto serial = decimalIn(text); serial && *serial > limits::lastYear && *serial < 100000) {
    return either(QDate(1899, 12, 30).addDays(static_cast<int>(*serial) + serialDayShift));
  }
  // Seconds or milliseconds since 1970, as pandas writes them.
  if (const auto count = countIn(text, false);
      count && (text.size() == 10 || text.size() == 13) && text[0] == '1')
    return either(QDate(1970, 1, 1).addDays(*count / (text.size() == 10 ? 86'400 : 86'400'000)));
  static const QRegularExpression timeOfDay(QStringLiteral(
      R"((?<=\D)\d{1,2}[:h]\d{2}(:\d{2}([.,]\d+)?)?\s*(Z|[+-]\d{2}:?\d{2})?|(?<=\s)\d{1,2}(\.\d{2}$|\s*(?i)[ap]\.?m\b))"));
  static const QRegularExpression token(QStringLiteral(R"([0-9]+|\p{L}+)"));
  const QString date = toText(text).remove(timeOfDay);
  QStringList numbers;
  int month = 0;
  for (const QRegularExpressionMatch& match : token.globalMatch(date)) {
    if (match.capturedView().front().isDigit()) {
      numbers << match.captured();
    } else if (const int named = monthNamed(match.captured()); named > 0) {
      month = named;  // the last such word, since "mar." is also a French Tuesday
    }
  }
  if (numbers.size() == 1 && numbers[0].size() == 8) {
    return either(checked(numbers[0].left(4), numbers[0].mid(4, 2).toInt(), numbers[0].right(2).toInt()));
  }
  const bool yearFirst = !numbers.isEmpty() && numbers[0].size() == 4;
  if (numbers.size() == 2 && month > 0) {
    return either(checked(numbers[yearFirst ? 0 : 1], month, numbers[yearFirst ? 1 : 0].toInt()));
  }
  if (numbers.size() != 3) return {};
  if (yearFirst) return either(checked(numbers[0], numbers[1].toInt(), numbers[2].toInt()));
  return {checked(numbers[2], numbers[1].toInt(), numbers[0].toInt()),
          checked(numbers[2], numbers[0].toInt(), numbers[1].toInt()), date.count(u'.') >= 2,
          numbers[0].size() == 2 && numbers[2].size() == 2
              ? checked(numbers[0], numbers[1].toInt(), numbers[2].toInt())
              : QDate()};
}

std::optional<MonthAndDay> monthAndDayIn(std::string_view text) {
  static const QRegularExpression worded(
      QStringLiteral(R"(^(?:\p{L}+[.,]*\s+)?(?:(\p{L}+)\.?[\s-]*(\d\d?)|(\d\d?)\.?[\s-]*(\p{L}+)\.?)$)"));
  MonthAndDay found;
  if (const std::optional<long long> digits = countIn(text, false); digits && *digits < 1300) {
    found = {static_cast<int>(*digits / 100), static_cast<int>(*digits % 100)};
  } else if (const QRegularExpressionMatch match = worded.match(toText(text)); match.hasMatch()) {
    found = {monthNamed(match.captured(1) + match.captured(4)),
             (match.captured(2) + match.captured(3)).toInt()};
  }
  return QDate::isValid(2000, found.month, found.day) ? std::optional(found) : std::nullopt;
}

std::optional<TimeOfDay> timeIn(std::string_view text) {
  static const QRegularExpression time(
      QStringLiteral(R"([T ](\d\d?):(\d\d)(?::[\d.]+)?\s*(Z|UTC|GMT|\+00:?00)?$)"));
  if (!text.contains(':')) return std::nullopt;
  const QRegularExpressionMatch match = time.match(toText(text));
  if (!match.hasMatch()) return std::nullopt;
  return TimeOfDay{match.capturedView(1).toInt() + match.capturedView(2).toInt() / 60.0,
                   !match.capturedView(3).isEmpty()};
}

bool haveYearFirst(std::span<const DateReadings> dates) {
  std::set<int> first;
  std::set<int> last;
  for (const DateReadings& date : dates) {
    if (!date.yearFirst.isValid()) return false;
    first.insert(date.yearFirst.year());
    last.insert(withCentury(date.yearFirst.day()));
  }
  return !dates.empty() && *last.rbegin() - *last.begin() > 2 * (*first.rbegin() - *first.begin()) + 1;
}

std::vector<int> seasonsOf(std::span<const Day> days) {
  const auto anyBetween = [&](QDate first, QDate end) {
    return std::ranges::any_of(
        days, [from = dayOf(first), to = dayOf(end)](Day day) { return day >= from && day < to; });
  };
  // Seasons turn over on the first of August, but leagues that paused in 2020 finished in the summer.
  const bool lateFinish = anyBetween({2020, 8, 1}, {2020, 9, 1}) && !anyBetween({2020, 10, 1}, {2020, 12, 1});
  // A summer league's season is the calendar year.
  bool throughSummer = false;
  bool throughWinter = false;
  std::set<std::pair<int, int>> months;
  Day monthStart = noDay;
  Day monthEnd = noDay;
  for (const Day day : days) {
    if (day == noDay || (day >= monthStart && day < monthEnd)) continue;
    const QDate date = dateOf(day);
    months.emplace(date.year(), date.month());
    monthStart = day - date.day() + 1;
    monthEnd = monthStart + date.daysInMonth();
  }
  for (const auto& [year, month] : months) {
    throughSummer = throughSummer || (month == 7 && year != 2020 && months.contains({year, 8}));
    throughWinter = throughWinter || (month == 12 && months.contains({year + 1, 1}));
  }
  const int turnover = throughSummer && !throughWinter ? 1 : 8;
  std::vector<Day> starts;
  for (int year = limits::firstYear; year <= limits::lastYear; ++year) {
    starts.push_back(dayOf(QDate(year, year == 2020 && lateFinish && turnover == 8 ? 10 : turnover, 1)));
  }
  std::vector<int> seasons;
  for (const Day day : days) {
    const auto passed = static_cast<int>(std::ranges::upper_bound(starts, day) - starts.begin());
    seasons.push_back(day == noDay ? 0 : limits::firstYear + std::max(passed, 1) - 1);
  }
  return seasons;
}

}  // namespace rinkside
