#pragma once

#include <QString>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/files/files.h"
#include "app/import/options.h"

namespace rinkside {

// Cells as UTF-8 text, trimmed, with no meaning yet. Empty rows are not kept.
class RawTable {
 public:
  explicit RawTable(QString name) : name_(std::move(name)) {}

  // For about this much text, which spares copying it as it grows.
  void reserve(size_t bytes) {
    text_.reserve(bytes);
    cellStarts_.reserve(bytes / 4);
  }

  // These two throw InputError past the limits.
  void addCell(std::string_view text);
  void endRow(int line);

  const QString& name() const { return name_; }
  int rows() const { return static_cast<int>(lines_.size()); }
  int line(int row) const { return lines_[row]; }
  int width(int row) const { return static_cast<int>(rowStarts_[row + 1] - rowStarts_[row]); }
  int filled(int row) const;
  std::vector<std::string_view> cells(int row) const;
  void addRow(std::span<const std::string_view> cells, int line);
  // With no rows, for another shape of this one.
  RawTable emptyCopy() const;

  // Empty outside the row.
  std::string_view cell(int row, int column) const {
    if (column < 0 || column >= width(row)) return {};
    const size_t index = rowStarts_[row] + column;
    return std::string_view(text_).substr(cellStarts_[index], cellStarts_[index + 1] - cellStarts_[index]);
  }

  QString title;           // of a workbook's sheet
  bool reshaped = false;   // so that its columns are not the file's
  int serialDayShift = 0;  // for workbooks that count days from 1904

 private:
  QString name_;
  std::string text_;
  std::vector<std::uint32_t> cellStarts_{0};
  std::vector<std::uint32_t> rowStarts_{0};
  std::vector<int> lines_;
};

struct RawTables {
  std::vector<RawTable> tables;
  QStringList skipped;  // entries of an archive that are not tables
};

// The tables in a text file, a workbook, or an archive of either. Throws InputError.
RawTables readTables(const NamedBytes& file, const QString& encoding = {});

[[noreturn]] void refuseRows(const QString& name);

}  // namespace rinkside
