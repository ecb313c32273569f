#include "app/files/table.h"

#include <QIODevice>
#include <cmath>
#include <memory>

#include "app/files/files.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

bool isText(const QVariant& value) {
  return value.typeId() == QMetaType::QString;
}

QString inert(QString text, QChar separator) {
  if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front())) text.prepend(u'\'');
  const bool plain = std::ranges::none_of(text, [&](QChar letter) {
    return letter == separator || letter == u'"' || letter == u'\n' || letter == u'\r' || letter == u';' ||
           letter == u'\t';
  });
  return plain ? text : u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

QByteArray csvField(const QVariant& value) {
  if (isText(value)) return inert(value.toString(), u',').toUtf8();
  return value.isValid() && !std::isnan(value.toDouble()) ? QByteArray::number(value.toDouble(), 'g', 8)
                                                          : QByteArray();
}

}  // namespace

QString formatted(const QVariant& value, Format format, int decimals) {
  if (!value.isValid() || isText(value) || format == Format::Text) return value.toString();
  const double number = value.toDouble();
  if (std::isnan(number)) return {};
  const auto withSign = [&](double shown) {
    return (shown * std::pow(10, decimals) >= 0.5 ? QStringLiteral("+") : QString()) +
           numberText(shown, decimals);
  };
  switch (format) {
    case Format::Year:
      return seasonName(value.toInt());
    case Format::Parameter:
      return number != 0 && std::abs(number) < std::pow(10, -decimals) ? significantText(number)
                                                                       : numberText(number, decimals);
    case Format::Signed:
      return withSign(number);
    case Format::Percent:
      return percentText(number, decimals);
    case Format::SignedPoints:
      return withSign(100 * number);
    case Format::Chance:
      return chanceText(number);
    case Format::Odds:
      return oddsText(number);
    default:
      return numberText(number, decimals);
  }
}

Table Table::of(std::vector<Column> columns, std::vector<Row> rows) {
  const auto shared = std::make_shared<const std::vector<Row>>(std::move(rows));
  return {std::move(columns), sizeOf(*shared),
          [shared](int row, int column) { return (*shared)[row].value(column); }};
}

void writeCsv(const Table& table, QIODevice& device) {
  QByteArrayList fields;
  for (const Column& column : table.columns) fields << csvField(QString::fromUtf8(column.key));
  device.write(fields.join(',') + '\n');
  for (int row = 0; row < table.rows; ++row) {
    for (int column = 0; column < fields.size(); ++column) fields[column] = csvField(table.cell(row, column));
    device.write(fields.join(',') + '\n');
  }
}

void writeCsv(const Table& table, const QString& path) {
  writeFile(path, [&](QIODevice& file) { writeCsv(table, file); });
}

QString tabSeparated(const Table& table, const std::vector<int>& rows) {
  QStringList fields;
  for (const Column& column : table.columns) fields << inert(column.title, u'\t');
  QString text = fields.join(u'\t') + u'\n';
  for (const int row : rows) {
    for (int column = 0; column < fields.size(); ++column) {
      fields[column] = isText(table.cell(row, column)) ? inert(table.text(row, column), u'\t')
                                                       : table.text(row, column).replace(u'−', u'-');
    }
    text += fields.join(u'\t') + u'\n';
  }
  return text;
}

}  // namespace rinkside
