#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QSpinBox>

// Small widgets as this program likes them.
namespace rinkside {

// Shows text as it is, never as markup.
QLabel* plainLabel(const QString& text = {}, bool muted = false);
QString plainTip(const QString& text);
QMessageBox* questionBox(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons);
void showProblem(QWidget* parent, const QString& message);

// `name` is for tests and scripts; `title` is for screen readers.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& title = {}) {
  widget->setObjectName(name);
  widget->setAccessibleName(title);
  return widget;
}

// These report a change only when it is finished, and ignore a wheel that is scrolling past them.
QComboBox* comboBox(const QString& name, const QString& title);
QSpinBox* spinBox(const QString& name, const QString& title, int least, int most, int value = 0);
QDoubleSpinBox* decimalBox(const QString& name, const QString& title, double least, double most, int decimals,
                           double value = 0);

// Sets a spin box from the document, without that counting as an edit.
template <class Box, class Value>
void showValue(Box* box, Value value) {
  const QSignalBlocker blocker(box);
  if (box->value() != value) box->setValue(value);  // which would undo any typing
}

// A heading that shows or hides its contents.
QWidget* foldingSection(const QString& name, const QString& title, QWidget* contents);

// A form above OK and Cancel. It opens without blocking, and deletes itself when closed.
class FormDialog : public QDialog {
  Q_OBJECT

 public:
  FormDialog(const QString& title, QWidget* parent, bool withCancel = true);

 protected:
  void addBeside(QWidget* widget);  // to the right of the form

  QFormLayout* form;
  QPushButton* okButton;
};

}  // namespace rinkside
