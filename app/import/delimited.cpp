#include "app/import/delimited.h"

#include <csv.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>

#include "app/files/limits.h"
#include "app/text/input_error.h"
#include "app/text/words.h"

namespace rinkside {
namespace {

QByteArray asUtf8(const NamedBytes& file, const QString& stated) {
  const QByteArray& bytes = file.bytes;
  // The detector would take seconds over a large file that needs nothing.
  if (bytes.isValidUtf8() && !bytes.contains('\0')) return bytes;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(),
                 static_cast<int>(std::min<qsizetype>(bytes.size(), 1 << 22)), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  QByteArray encoding = stated.toLatin1();
  if (encoding.isEmpty() && match != nullptr) encoding = ucsdet_getName(match, &status);
  if (encoding.isEmpty() || encoding == "ISO-8859-1")
    encoding = "windows-1252";  // which holds all its letters, and more
  status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.data(), &status));
  const QString option = QStringLiteral("--encoding NAME");
  if (U_FAILURE(status) != 0)
    throw ImportQuestion(Tr::tr("“%1” is not a known encoding, such as windows-1250.").arg(stated), option);
  std::string text;
  icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status)
      .toUTF8String(text);

  // No language has a word of nothing but accented letters.
  static const QRegularExpression nonsense(
      QStringLiteral(R"([\x{a1}-\x{17f}]{4,}|\w*[\x{80}-\x{9f}\x{fffd}]\w*)"));
  if (const QString word = nonsense.match(toText(text)).captured();
      stated.isEmpty() && !word.isEmpty() && !text.contains('\0')) {
    throw ImportQuestion(Tr::tr("%1: its encoding is in doubt. As %2, it has the word “%3”.")
                             .arg(file.name, QString::fromLatin1(encoding), word.left(30)),
                         option);
  }
  return QByteArray::fromStdString(text);
}

class Splitter {
 public:
  Splitter(const QString& name, char separator) : table_(name), separator_(separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, 1 << 16);
  }
  ~Splitter() { csv_free(&parser_); }
  Splitter(const Splitter&) = delete;
  Splitter& operator=(const Splitter&) = delete;

  RawTable split(std::string_view text) {
    constexpr size_t pieceSize = 1 << 20;
    table_.reserve(text.size());
    for (size_t first = 0; first < text.size() && !error_; first += pieceSize) {
      const std::string_view piece = text.substr(first, pieceSize);
      csv_parse(&parser_, piece.data(), piece.size(), onCell, onRowEnd, this);
    }
    // Strict only now: a quote inside a cell, as in 6' 3", is fine, but one left open is not.
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    if (!error_ && csv_fini(&parser_, onCell, onRowEnd, this) != 0) error_ = openQuote();
    if (error_) throw InputError(*error_);
    return std::move(table_);
  }

 private:
  InputError openQuote() const {
    return InputError(Tr::tr("%1, line %2, column %3: a quotation mark is opened and never closed.")
                          .arg(table_.name(), QString::number(rowLine_), QString::number(column_ + 1)));
  }

  // An exception must not pass through the C parser.
  template <class Action>
  static void guarded(void* self, const Action& action) {
    auto& splitter = *static_cast<Splitter*>(self);
    try {
      if (!splitter.error_) action(splitter);
    } catch (const InputError& error) {
      splitter.error_ = error;
    }
  }

  static void onCell(void* data, size_t size, void* self) {
    guarded(self, [&](Splitter& splitter) { splitter.addCell({static_cast<const char*>(data), size}); });
  }

  static void onRowEnd(int terminator, void* self) {
    guarded(self, [&](Splitter& splitter) { splitter.endRow(terminator); });
  }

  void addCell(std::string_view text) {
    if (const auto breaks = static_cast<int>(std::ranges::count(text, '\n')); breaks > 0) {
      // A cell that holds whole rows began with a stray quote, and would swallow them.
      if (lastWidth_ > 2 && std::ranges::count(text, separator_) >= lastWidth_ - 1) throw openQuote();
      line_ += breaks;
    }
    table_.addCell(text);
    ++column_;
  }

  void endRow(int terminator) {
    table_.endRow(rowLine_);
    const bool secondHalfOfCrLf = terminator == '\n' && lastTerminator_ == '\r' && column_ == 0;
    rowLine_ = line_ += secondHalfOfCrLf ? 0 : 1;
    if (column_ > 0) lastWidth_ = column_;
    lastTerminator_ = terminator;
    column_ = 0;
  }

  csv_parser parser_{};
  RawTable table_;
  char separator_;
  std::optional<InputError> error_;
  int line_ = 1;
  int rowLine_ = 1;
  int column_ = 0;
  int lastWidth_ = 0;
  int lastTerminator_ = 0;
};

// The separator that, outside quotes, gives the most lines the same number of cells, and the most cells.
char separatorOf(std::string_view text) {
  char best = ',';
  double bestScore = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    std::map<int, int> linesByCount;
    int count = 0;
    bool quoted = false;
    for (const char byte : text.substr(0, 1 << 14)) {
      if (byte == '\n' || byte == '\r') {
        ++linesByCount[std::exchange(count, 0)];
        quoted = false;
      }
      quoted = quoted != (byte == '"');
      count += byte == separator && !quoted ? 1 : 0;
    }
    ++linesByCount[count];
    for (const auto& [separators, lines] : linesByCount) {
      const double score = separators == 0 ? 0 : lines * (std::min(separators, 3) + 1e-4 * separators);
      if (score > bestScore) std::tie(best, bestScore) = std::pair(separator, score);
    }
  }
  return best;
}

}  // namespace

RawTable readDelimited(const NamedBytes& file, const QString& encoding) {
  const QByteArray utf8 = asUtf8(file, encoding);
  std::string_view text(utf8.data(), utf8.size());
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  while (text.ends_with('\x1a') || text.ends_with('\0')) text.remove_suffix(1);  // old end-of-file marks
  if (text.contains('\0')) {
    throw InputError(Tr::tr("%1 is not a table. Rinkside reads CSV, TSV, JSON and xlsx files, plain or "
                            "packed as gzip or zip.")
                         .arg(file.name));
  }
  if (utf8.count('\n') > 2 * limits::rows) refuseRows(file.name);
  return Splitter(file.name, separatorOf(text)).split(text);
}

}  // namespace rinkside
