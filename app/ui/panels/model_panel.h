#pragma once

#include <QGroupBox>

#include "app/document/document.h"
#include "engine/model/components.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QVBoxLayout;

namespace rinkside {

// The edits that the panel and the Model menu share.
void choosePreset(Document& document, const std::string& id);
void holdFit(Document& document, bool on);
void chooseComponent(Document& document, const std::string& id, bool on);

// The standard components, and then the project's terms.
std::vector<Component> componentsOffered(const Project& project);
// A component with an obstacle is shown unticked, and comes back when the obstacle goes.
Obstacle obstacleToTicking(const Document& document, const std::string& id);

// Presets, a checkbox for each component, and the equation that they make.
class ModelPanel : public QGroupBox {
  Q_OBJECT

 public:
  explicit ModelPanel(Document& document);

  // Leaves only the ticks that can be used, and the equation.
  void setPresenting(bool on);

 signals:
  void sheetRequested();

 private:
  struct Entry {
    std::string id;
    QWidget* row;
    QCheckBox* box;
    QLabel* reason;
  };

  void listComponents();
  void display();
  void displayChanceColumns(const DataSet& data);

  Document& document_;
  std::optional<DataKind> listed_;
  QComboBox* presets_;
  QVBoxLayout* list_;
  std::vector<Entry> entries_;
  QComboBox* chanceColumn_ = nullptr;  // under its checkbox, in a model of games
  QLabel* equation_;
  QWidget* tools_;
  QWidget* sampler_ = nullptr;
  QCheckBox* hold_;
  bool presenting_ = false;
};

}  // namespace rinkside
