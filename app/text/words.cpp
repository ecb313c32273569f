#include "app/text/words.h"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace rinkside {
namespace {

constexpr qint64 julianDayOfEpoch = 2440588;

}  // namespace

QString toText(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString breakable(QString text) {
  static const QRegularExpression longWord(QStringLiteral(R"(\S{40,})"));
  static const QRegularExpression eightLetters(QStringLiteral(R"((\X{8}))"));
  for (const QRegularExpressionMatch& word : longWord.globalMatch(QString(text)))
    text.replace(word.captured(), word.captured().replace(eightLetters, QStringLiteral("\\1\u200b")));
  return text;
}

std::string folded(std::string_view text) {
  // Plain letters need no tables, and are nearly all that a file holds.
  if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 128; })) {
    std::string key;
    for (const char byte : text) {
      if (QChar::isLetterOrNumber(byte)) key += static_cast<char>(QChar::toLower(byte));
    }
    return key;
  }
  QString key;
  for (const QChar letter : toText(text).normalized(QString::NormalizationForm_KD).toCaseFolded()) {
    if (letter.isLetterOrNumber() || letter.isSurrogate()) key += letter;
  }
  return key.toStdString();
}

QString shortList(const QStringList& items) {
  constexpr int most = 6;
  QStringList shown = items.mid(0, most);
  if (items.size() > most) shown << Tr::tr("and %1 more").arg(countText(items.size() - most));
  return shown.join(u", ");
}

QDate dateOf(Day day) {
  return day == noDay ? QDate() : QDate::fromJulianDay(day + julianDayOfEpoch);
}

Day dayOf(QDate date) {
  return date.isValid() ? static_cast<Day>(date.toJulianDay() - julianDayOfEpoch) : noDay;
}

QString isoDate(Day day) {
  return dateOf(day).toString(Qt::ISODate);
}

QString seasonName(int startYear) {
  if (startYear == 0) return Tr::tr("Undated");
  return QStringLiteral("%1-%2").arg(startYear).arg((startYear + 1) % 100, 2, 10, QLatin1Char('0'));
}

QString seasonsText(const DataSet& data) {
  const QString first = seasonName(data.seasons.front());
  return data.seasons.size() == 1 ? first : Tr::tr("%1 to %2").arg(first, seasonName(data.seasons.back()));
}

QString dayText(Day day) {
  return QLocale().toString(dateOf(day), u"d MMM");
}

QString dateText(Day day) {
  return QLocale().toString(dateOf(day), u"d MMM yyyy");
}

QString countText(qint64 count) {
  return QLocale().toString(count);
}

QString numberText(double value, int decimals) {
  if (std::abs(value) * std::pow(10, decimals) < 0.5) value = 0;  // no "−0.0"
  return QLocale().toString(value, 'f', decimals).replace(u'-', u'−');
}

QString significantText(double value) {
  return numberText(
      value,
      value == 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 15));
}

QString percentText(double share, int decimals) {
  return Tr::tr("%1%", "a percentage").arg(numberText(100 * share, decimals));
}

QString chanceText(double chance) {
  return oddsText(std::clamp(chance, 1e-9, 1 - 1e-9));
}

QString oddsText(double chance, int decimals) {
  const double least = std::pow(10, -2 - decimals);
  if (chance == 0 || chance == 1) return percentText(chance);
  if (chance < least) return u'<' + percentText(least, decimals);
  if (chance > 1 - least) return u'>' + percentText(1 - least, decimals);
  return percentText(chance, decimals);
}

}  // namespace rinkside
