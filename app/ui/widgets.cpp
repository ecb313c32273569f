#include "app/ui/widgets.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QToolButton>
#include <QWheelEvent>

namespace rinkside {
namespace {

template <class Widget>
class WheelShy : public Widget {
 public:
  WheelShy() { this->setFocusPolicy(Qt::StrongFocus); }

 protected:
  void wheelEvent(QWheelEvent* event) override {
    if (this->hasFocus()) {
      Widget::wheelEvent(event);
    } else {
      event->ignore();
    }
  }
};

// A long name is cut short or wrapped, and never widens the window.
template <class Widget, int mostLetters>
class Narrow : public Widget {
 public:
  QSize minimumSizeHint() const override {
    return bounded(Widget::minimumSizeHint(), std::min(mostLetters, 20));
  }
  QSize sizeHint() const override { return bounded(Widget::sizeHint(), mostLetters); }

 private:
  QSize bounded(QSize size, int letters) const {
    return size.boundedTo({letters * this->fontMetrics().horizontalAdvance(u'n'), size.height()});
  }
};

}  // namespace

QLabel* plainLabel(const QString& text, bool muted) {
  auto* label = new Narrow<QLabel, 80>;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setWordWrap(true);
  if (muted) label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

QString plainTip(const QString& text) {
  if (text.isEmpty()) return {};
  return QStringLiteral("<p style='white-space:%1'>%2</p>")
      .arg(text.contains(u'\n') || text.size() < 60 ? u"pre" : u"pre-wrap", text.toHtmlEscaped());
}

QMessageBox* questionBox(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
  auto* box = new QMessageBox(QMessageBox::Question, QStringLiteral("Rinkside"), text, buttons, parent);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  return box;
}

void showProblem(QWidget* parent, const QString& message) {
  QMessageBox* box = questionBox(parent, message, QMessageBox::Ok);
  box->setIcon(QMessageBox::Warning);
  box->open();
}

QComboBox* comboBox(const QString& name, const QString& title) {
  QComboBox* box = named(new Narrow<WheelShy<QComboBox>, 56>, name, title);
  box->setMaxVisibleItems(20);

  return box;
}

QSpinBox* spinBox(const QString& name, const QString& title, int least, int most, int value) {
  QSpinBox* box = named(new WheelShy<QSpinBox>, name, title);
  box->setRange(least, most);
  box->setValue(value);
  box->setKeyboardTracking(false);
  return box;
}

QDoubleSpinBox* decimalBox(const QString& name, const QString& title, double least, double most, int decimals,
                           double value) {
  QDoubleSpinBox* box = named(new WheelShy<QDoubleSpinBox>, name, title);
  box->setDecimals(decimals);
  box->setRange(least, most);
  box->setValue(value);
  box->setSingleStep(0.1);
  box->setKeyboardTracking(false);
  return box;
}

QWidget* foldingSection(const QString& name, const QString& title, QWidget* contents) {
  auto* button = named(new QToolButton, name, title);
  button->setText(title);
  button->setCheckable(true);
  button->setAutoRaise(true);
  button->setFocusPolicy(Qt::StrongFocus);
  button->setArrowType(Qt::RightArrow);
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  QObject::connect(button, &QToolButton::toggled, contents, [=](bool open) {
    button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    contents->setVisible(open);
  });
  auto* section = new QWidget;
  auto* layout = new QVBoxLayout(section);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(button);
  layout->addWidget(contents);
  contents->hide();
  return section;
}

FormDialog::FormDialog(const QString& title, QWidget* parent, bool withCancel)
    : QDialog(parent), form(new QFormLayout) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  auto* buttons = new QDialogButtonBox(withCancel ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel
                                                  : QDialogButtonBox::Close);
  okButton = buttons->button(withCancel ? QDialogButtonBox::Ok : QDialogButtonBox::Close);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  auto* row = new QHBoxLayout;
  row->addLayout(form, 1);
  layout->addLayout(row, 1);
  layout->addWidget(buttons);
}

void FormDialog::addBeside(QWidget* widget) {
  layout()->itemAt(0)->layout()->addWidget(widget);
}

}  // namespace rinkside
