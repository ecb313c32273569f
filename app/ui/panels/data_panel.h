#pragma once

#include <QGroupBox>

#include "app/document/document.h"
#include "app/ui/date_field.h"

class QCheckBox;
class QComboBox;

class QLabel;
class QPushButton;
class QSlider;

namespace rinkside {

// What is open, and which of its rows count.
class DataPanel : public QGroupBox {
  Q_OBJECT

 public:
  explicit DataPanel(Document& document);

  // Leaves only the date.
  void setPresenting(bool on);

 signals:
  void reportRequested();

 private:
  void display();
  void displayImport();
  void chooseSeasons(const QComboBox* changed);
  void chooseDay(std::optional<Day> day);

  Document& document_;
  std::shared_ptr<const Import> listed_;
  std::pair<int, int> listedYears_;
  QLabel* title_;
  QLabel* counts_;
  QPushButton* notes_;
  QComboBox* first_;
  QComboBox* last_;
  QCheckBox* rewind_;
  DateField* date_;
  QSlider* slider_;
  QLabel* seasons_;
  bool presenting_ = false;
  std::vector<Day> days_;  // that have results
};

}  // namespace rinkside
