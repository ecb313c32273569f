#pragma once

#include <QWidget>

#include "app/document/document.h"

class QDoubleSpinBox;
class QFormLayout;

namespace rinkside {

// The scale of each prior that the model has.
class PriorsEditor : public QWidget {
  Q_OBJECT

 public:
  explicit PriorsEditor(Document& document);

 private:
  void display();

  Document& document_;
  QFormLayout* form_;
  std::vector<std::pair<std::string, QDoubleSpinBox*>> boxes_;
};

class SamplerEditor : public QWidget {
  Q_OBJECT

 public:
  explicit SamplerEditor(Document& document);
};

}  // namespace rinkside
