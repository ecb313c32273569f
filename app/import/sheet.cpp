#include "app/import/sheet.h"

#include <QRegularExpression>
#include <unordered_set>

#include "app/import/cells.h"
#include "app/import/headers.h"
#include "app/text/words.h"
#include "engine/math/scalar.h"

namespace rinkside {
namespace {

constexpr int rowsSearchedForHeader = 50;

// A row typed with another separator than the rest, which must not pass for a title.
bool isUnsplitRow(std::string_view text, int columns) {
  return std::ranges::any_of(std::string_view(",;\t"),
                             [&](char separator) {
                               return std::ranges::count(text, separator) >= std::max(3, columns - 2);
                             }) &&
         text.find_first_of("0123456789") != std::string_view::npos;
}

int columnNamed(const QStringList& headers, const QString& name) {
  if (const int exact = static_cast<int>(headers.indexOf(name)); exact >= 0) return exact;
  if (name.startsWith(u'#')) {
    const int column = name.mid(1).toInt() - 1;
    return column >= 0 && column < headers.size() ? column : Sheet::absent;
  }
  return static_cast<int>(headers.indexOf(
      QRegularExpression(QRegularExpression::escape(name), QRegularExpression::CaseInsensitiveOption)));
}

}  // namespace

BadRows::BadRows(std::map<int, LeftOut> found)
    : ImportQuestion(
          found.begin()->second.problem +
              (found.size() == 1
                   ? QString()
                   : u' ' + Tr::tr("Other rows that cannot be read: %1.").arg(countText(sizeOf(found) - 1))),
          QStringLiteral("--skip-bad-rows")),
      rows(std::move(found)) {}

Sheet::Sheet(const RawTable& table, const ImportOptions& options, bool aboutPeople,
             const std::map<int, LeftOut>& badRows)
    : table_(table), aboutPeople_(aboutPeople), options_(options) {
  columns_.fill(absent);
  findHeader();
  applyAnswer(options.answers);
  sortRows(badRows);
  takeInOverhang();
  if (!aboutPeople && !has(Role::Date) && !wasAnswered(Role::Date)) findDateColumn();
}

// The row that names the most roles or, failing that, the first that is about as full as any.
void Sheet::findHeader() {
  const int searched = std::min(table_.rows(), rowsSearchedForHeader);
  std::map<Role, int> roles;
  int fullest = 0;
  for (int row = 0; row < searched; ++row) {
    fullest = std::max(fullest, table_.filled(row));
    std::map<Role, int> named = rolesNamedBy(table_.cells(row), aboutPeople_);
    if (named.size() <= roles.size()) continue;
    roles = std::move(named);
    headerRow_ = row;
  }
  if (roles.size() < 2) {
    for (headerRow_ = 0; 3 * table_.filled(headerRow_) < 2 * fullest;) ++headerRow_;
    roles = rolesNamedBy(table_.cells(headerRow_), aboutPeople_);
  }
  for (const std::string_view text : table_.cells(headerRow_)) headers_ << toText(text);
  for (const auto& [role, column] : roles) assign(role, column);

  // R's write.table numbers the rows and gives the numbers no header.
  bool numbered = headerRow_ + 1 < table_.rows() && !headers_.front().isEmpty();
  for (int row = headerRow_ + 1; numbered && row < searched; ++row) {
    numbered = table_.width(row) == columns() + 1 &&
               countIn(table_.cell(row, 0), false) == row - headerRow_ &&
               !(table_.cell(row, columns()).empty() && isFree(0));
  }
  shift_ = numbered ? 1 : 0;
}

void Sheet::applyAnswer(const LayoutAnswers& answers) {
  for (const QString& key : {QString(), signature()}) {
    const auto found = answers.find(key);
    if (found == answers.end()) continue;
    if (found->second.dateOrder != DateOrder::Unknown) answer_.dateOrder = found->second.dateOrder;
    for (const auto& [mark, meaning] : found->second.means) answer_.means[mark] = meaning;
    for (const auto& [role, name] : found->second.columns) {
      if (describesPeople(role) != aboutPeople_) continue;
      const int named = name.isEmpty() ? absent : columnNamed(headers_, name);
      if (named == absent && !name.isEmpty()) {
        if (has(role)) continue;  // meant for another of the files
        throw question(Tr::tr("%1 has no column called “%2”. Its columns are: %3.")
                           .arg(table_.name(), name, headers_.join(u", ")),
                       {});
      }
      if (named != absent) std::ranges::replace(columns_, named, absent);
      assign(role, named);
      answer_.columns[role] = name;
    }
  }
}

void Sheet::sortRows(const std::map<int, LeftOut>& badRows) {
  const int marker = std::max(0, *std::ranges::max_element(columns_));
  for (int row = 0; row < table_.rows(); ++row) {
    if (row == headerRow_ || badRows.contains(row)) continue;
    const bool likeHeader =
        !table_.cell(row, marker).empty() && table_.cell(row, marker) == table_.cell(headerRow_, marker);
    // A lone date is a row that was cut off, which must be reported as an error.
    const bool loneText =
        table_.filled(row) == 1 && columns() > 2 && !aboutPeople_ &&
        !isUnsplitRow(table_.cell(row, 0), columns()) &&
        (cell(row, Role::Date).empty() || !countIn(cell(row, Role::Date).substr(0, 1), false));
    if (likeHeader && table_.cells(row) == table_.cells(headerRow_)) {
      skipped_.emplace_back(row, LeftOut::Header);
    } else if (row < headerRow_ || loneText || table_.cell(row, 0).starts_with("# ") ||
               standsInForData(row)) {
      skipped_.emplace_back(row, LeftOut::Text);
    } else if (!has(Role::AwayPlayer) &&
               (isPlaceholder(cell(row, Role::AwayTeam)) || isPlaceholder(cell(row, Role::HomeTeam)))) {
      skipped_.emplace_back(row, LeftOut::Undecided);
    } else {
      rows_.push_back(row);
    }
  }
}

// A total, or a rule under the header.
bool Sheet::standsInForData(int row) const {
  const std::string_view first = table_.cell(row, table_.cell(row, 0).empty() ? 1 : 0);
  return first.starts_with("---") || isAmong(first, {"total", "totals", "grand total", "sum", "average"});
}

// Cells past the header's end are a column with no name, unless an unquoted separator pushed them there.
void Sheet::takeInOverhang() {
  const int last = columns() - 1;
  const bool endsInText = isFree(last) || column(Role::Notes) == last;
  const auto overhangs = [&](int row) { return !cell(row, last + 1).empty(); };
  const auto count = std::ranges::count_if(rows_, overhangs);
  if (count == 0) return;
  headers_ << QString();
  for (const int row : rows_) {
    if (overhangs(row) && !endsInText && count < sizeOf(rows_) && !statusIn(cell(row, last + 1)).understood)
      fail(row, last + 1,
           Tr::tr("is past the last header; a name with the separator in it needs quotation marks"));
  }
}

void Sheet::findDateColumn() {
  const std::span sample = std::span(rows_).first(std::min<size_t>(rows_.size(), 50));
  std::vector<int> dated;
  for (int index = 0; index < columns(); ++index) {
    const auto isDate = [&](int row) {
      const DateReadings readings = dateIn(cell(row, index), 0);
      return !decimalIn(cell(row, index)) &&
             toText(cell(row, index)).contains(QRegularExpression("\\d{4}")) &&
             (readings.dayFirst.isValid() || readings.monthFirst.isValid());
    };
    if (isFree(index) && !sample.empty() && std::ranges::all_of(sample, isDate)) dated.push_back(index);
  }
  if (dated.size() == 1) assign(Role::Date, dated.front());
}

std::string_view Sheet::headingAbove(int row) const {
  const auto next =
      std::ranges::lower_bound(skipped_, row, {}, [](const auto& entry) { return entry.first; });
  const int heading = next == skipped_.begin() ? 0 : std::prev(next)->first;
  return heading > headerRow_ && table_.filled(heading) == 1 ? table_.cell(heading, 0) : "";
}

bool Sheet::isFree(int column) const {
  return !std::ranges::contains(columns_, column);
}

void Sheet::reportSkippedRows(ImportReport& report) const {
  for (const auto& [row, reason] : skipped_)
    report.leftOut.push_back({table_.name(), table_.line(row), reason});
}

void Sheet::dropRepeats(ImportReport& report) {
  static const QRegularExpression numbering(
      QStringLiteral(R"(^(|x|rk|row|index|no\.?|#|unnamed: 0|\.\.\.1)$)"),
      QRegularExpression::CaseInsensitiveOption);
  const int first = shift_ == 0 && isFree(0) && headers_.front().contains(numbering) ? 1 : 0;
  const auto hash = [&](int row) {
    size_t value = 0;
    for (int column = first; column < columns(); ++column)
      value = value * 31 + std::hash<std::string_view>()(cell(row, column));
    return value;
  };
  const auto same = [&](int a, int b) {
    int column = first;
    while (column < columns() && cell(a, column) == cell(b, column)) ++column;
    return column == columns();
  };
  std::unordered_set<int, decltype(hash), decltype(same)> seen(rows_.size(), hash, same);
  std::erase_if(rows_, [&](int row) {
    if (isMissing(cell(row, Role::Date))) return false;
    const auto [earlier, isNew] = seen.insert(row);
    if (!isNew)
      report.leftOut.push_back({table_.name(), table_.line(row), LeftOut::Repeat, table_.line(*earlier)});
    return !isNew;
  });
}

void Sheet::keepRows(std::span<const int> indices) {
  std::vector<int> kept;
  for (const int index : indices) kept.push_back(rows_[index]);
  rows_ = std::move(kept);
}

void Sheet::forEachRow(const std::function<void(int, int)>& read) const {
  constexpr size_t mostBad = 2000;
  std::map<int, LeftOut> bad;
  for (int index = 0; index < sizeOf(rows_) && bad.size() < mostBad; ++index) {
    try {
      read(index, rows_[index]);
    } catch (BadRows& found) {
      bad.merge(found.rows);
    }
  }
  if (!bad.empty()) throw BadRows(std::move(bad));
}

QString Sheet::signature() const {
  return headers_.join(u'|').toLower().prepend(u'|');
}

LayoutQuestion Sheet::question(const QString& message, const QString& option) const {
  LayoutQuestion result(message, option);
  result.signature = signature();
  result.headers = headers_;
  result.aboutPeople = aboutPeople_;
  for (int row = headerRow_ + 1; row < std::min(table_.rows(), headerRow_ + 13); ++row) {
    QStringList& cells = result.firstRows.emplace_back();
    for (int column = 0; column < columns(); ++column) cells << toText(cell(row, column)).left(100);
  }
  for (const RoleInfo& info : allRoles()) {
    if (has(info.role)) result.guesses[info.role] = column(info.role);
  }
  return result;
}

void Sheet::require(std::initializer_list<Role> roles) const {
  QStringList titles;
  QStringList options;
  for (const RoleInfo& info : allRoles()) {
    if (has(info.role) || !std::ranges::contains(roles, info.role)) continue;
    titles << info.title.toLower();
    options << QStringLiteral("--column %1=HEADER").arg(QLatin1String(info.id));
  }
  if (titles.isEmpty()) return;
  throw question(Tr::tr("%1, line %2: no column was recognised as: %3. The columns are: %4.")
                     .arg(table_.name(), QString::number(table_.line(headerRow_)), titles.join(u", "),
                          headers_.join(u", ").left(300)),
                 options.join(u' '));
}

void Sheet::fail(int row, int column, const QString& problem) const {
  const QString text = toText(cell(row, column)).left(60);
  const QString name = header(column).isEmpty() ? QString() : QStringLiteral(" (%1)").arg(header(column));
  const QString place =
      table_.reshaped ? Tr::tr("“%1”").arg(header(column)) : QString::number(column + shift_ + 1) + name;
  QString fault = (text.isEmpty() ? Tr::tr("the empty cell") : Tr::tr("“%1”").arg(text)) + u' ' + problem;
  if (cell(row, column) == unsavedFormula)
    fault = Tr::tr("its formula has no saved value; open the workbook in a spreadsheet program, and save it");
  const QString message = Tr::tr("%1, line %2, column %3: %4.")
                              .arg(table_.name(), QString::number(table_.line(row)), place, fault);
  throw BadRows({{row, {table_.name(), table_.line(row), LeftOut::Bad, 0, message}}});
}

}  // namespace rinkside
