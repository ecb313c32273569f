#pragma once

#include "app/import/cells.h"
#include "app/import/sheet.h"

namespace rinkside {

// What the words in a table of games say of each: how it ended, its stage and its site.
class Marks {
 public:
  // Finds the columns that hold marks under any header, or none.
  explicit Marks(Sheet& sheet);

  const std::vector<int>& statusColumns() const { return statusColumns_; }
  // Adds all that the row says to what its score's own cell said.
  Status statusOf(int row, Status ofScore, bool close);
  Stage stageOf(int row);
  bool isNeutral(int row);
  // The same for any text, with the user's meanings.
  const Status& status(std::string_view text) { return status_(text); }

  // After every row: asks about any mark that could decide a result, or notes how it was taken.
  void settle(ImportReport& report) const;

 private:
  struct Unknown {
    int row = 0;
    int column = 0;
  };

  std::optional<Meaning> meaningOf(std::string_view text) const;
  Status readStatus(std::string_view text) const;
  std::optional<Stage> readStage(std::string_view text) const;
  void findSparseMarks();
  void findOtherColumns();
  void remember(std::string_view mark, int row, int column);

  Sheet& sheet_;
  std::vector<int> statusColumns_;
  std::set<int> answeredColumns_;   // that hold a mark whose meaning the user has given
  int siteColumn_ = Sheet::absent;  // of "@" and "vs."
  bool timesWholeGames_ = false;    // rather than a goalie's minutes, say
  bool namesStages_ = false;
  bool namesRegular_ = false;
  std::map<QString, Unknown> unknown_;
  Remembered<std::function<Status(std::string_view)>> status_;
  Remembered<std::function<std::optional<Stage>(std::string_view)>> stage_;
  Remembered<std::function<std::optional<Meaning>(std::string_view)>> meaning_;
  Remembered<decltype(&flagIn)> flag_{flagIn};
  Remembered<decltype(&scoreIn)> score_{scoreIn};
};

}  // namespace rinkside
