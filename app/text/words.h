#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QString>
#include <string_view>

#include "app/text/nouns.h"
#include "engine/data/data_set.h"

namespace rinkside {

// For the strings of code that is not in a QObject, and any that should take the project's nouns.
struct Tr {
  static QString tr(const char* text, const char* meaning = nullptr) {
    return withNouns(QCoreApplication::translate("rinkside::Tr", text, meaning));
  }
};

QString toText(std::string_view utf8);

// Lets a word too long for any line be wrapped.
QString breakable(QString text);

// Lower case, with only letters and digits and without accents: a key under which spellings match.
std::string folded(std::string_view text);

// The first few, and how many more there are.
QString shortList(const QStringList& items);

QDate dateOf(Day day);
Day dayOf(QDate date);
QString isoDate(Day day);  // empty for no day

// These follow the program's language.
QString seasonName(int startYear);
QString seasonsText(const DataSet& data);  // the first to the last
QString dayText(Day day);                  // "15 Jan"
QString dateText(Day day);                 // with the year
QString countText(qint64 count);
QString numberText(double value, int decimals);
QString significantText(double value);  // to three digits, however small it is
QString percentText(double share, int decimals = 0);
// A simulated chance is never shown as certain or impossible.
QString chanceText(double chance);
// For a chance that is exactly 0 or 1 only if it is settled.
QString oddsText(double chance, int decimals = 1);

}  // namespace rinkside
