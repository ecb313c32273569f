#include "app/import/report.h"

#include "app/text/words.h"

namespace rinkside {

QString LeftOut::why() const {
  switch (reason) {
    case Repeat:
      return Tr::tr("Repeats line %1").arg(otherLine);
    case Header:
      return Tr::tr("Repeats the header");
    case Text:
      return Tr::tr("A title, total or remark, not data");
    case Bad:
      return problem;
    case Cancelled:
      return Tr::tr("Cancelled, or forfeited with no score");
    case Undecided:
      return Tr::tr("A bye, or its teams are not yet known");
    case Superseded:
      return Tr::tr("Line %1 is the same game").arg(otherLine);
  }
  return {};
}

int ImportReport::repeats() const {
  return static_cast<int>(std::ranges::count(leftOut, LeftOut::Repeat, &LeftOut::reason));
}

QStringList ImportReport::summary() const {
  QStringList lines;
  if (repeats() > 0)
    lines << Tr::tr("Rows left out because they repeat an earlier row: %1.").arg(countText(repeats()));
  const auto add = [&](std::initializer_list<LeftOut::Reason> reasons, const QString& sentence,
                       bool withLines) {
    QStringList found;
    for (const LeftOut& row : leftOut) {
      if (std::ranges::contains(reasons, row.reason)) found << QString::number(row.line);
    }
    if (!found.isEmpty()) lines << sentence.arg(withLines ? shortList(found) : countText(found.size()));
  };
  add({LeftOut::Header, LeftOut::Text},
      Tr::tr("Lines left out because they are titles, remarks or repeated headers: %1."), false);
  add({LeftOut::Bad}, Tr::tr("Left out because they cannot be read: lines %1."), true);
  add({LeftOut::Cancelled}, Tr::tr("Cancelled games, left out: %1."), false);
  add({LeftOut::Undecided}, Tr::tr("Byes, and fixtures whose teams are not yet known, left out: %1."), false);
  return lines + notes;
}

}  // namespace rinkside
