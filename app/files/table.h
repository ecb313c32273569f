#pragma once

#include <QVariant>
#include <functional>
#include <vector>

class QIODevice;

namespace rinkside {

// A Parameter may be per unit of anything, so it gets more decimals when it is small.
enum class Format { Text, Count, Year, Number, Parameter, Signed, Percent, SignedPoints, Chance, Odds };

// In the program's language. An invalid value is blank.
QString formatted(const QVariant& value, Format format, int decimals);

struct Column {
  QByteArray key;  // the header in a file, which is never translated
  QString title{};
  Format format = Format::Text;
  int decimals = 0;
  QString tip{};
};

// Cells are text or numbers, and are worked out when asked for.
struct Table {
  using Row = QVariantList;
  static Table of(std::vector<Column> columns, std::vector<Row> rows);

  QString text(int row, int column) const {
    return formatted(cell(row, column), columns[column].format, columns[column].decimals);
  }

  std::vector<Column> columns;
  int rows = 0;
  std::function<QVariant(int row, int column)> cell;
  std::function<int(int row)> editableRow{};  // in the project's rows, if these are they
};

// UTF-8 with commas and decimal points. Text that a spreadsheet would run as a formula gets a leading
// apostrophe.
void writeCsv(const Table& table, QIODevice& device);
void writeCsv(const Table& table, const QString& path);  // throws InputError

// For the clipboard: tabs, and numbers as they are shown.
QString tabSeparated(const Table& table, const std::vector<int>& rows);

}  // namespace rinkside
