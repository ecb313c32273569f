#include "app/ui/appearance.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyle>
#include <QStyleOption>
#include <QToolTip>

#include "app/charts/theme.h"

namespace rinkside {
namespace {

// Fusion is the one style that honours a palette everywhere, but its check boxes vanish in the dark.
class Style : public QProxyStyle {
 public:
  Style() : QProxyStyle(QStringLiteral("Fusion")) {}

  // A list that scrolls, not one as tall as the screen. A style sheet could say so, but would keep its
  // colours
  // when the theme changes.
  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element != PE_IndicatorCheckBox || option->palette.window().color().lightness() >= 128) return;
    painter->save();
    painter->setPen(option->palette.placeholderText().color());
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
  }
};

QPalette paletteFor(const Theme& theme) {
  const QColor window = theme.dark ? QColor(0x2a2f36) : QColor(0xf1f3f5);
  QPalette palette(theme.dark ? QColor(0x373d46) : QColor(0xf7f8fa), window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, theme.text());
    palette.setColor(QPalette::Disabled, role, theme.blend(theme.text(), 0.45));
  }
  palette.setColor(QPalette::Base, theme.background());
  palette.setColor(QPalette::ToolTipBase, theme.background());
  palette.setColor(QPalette::AlternateBase, theme.blend(theme.colour(Ink::Blue), 0.07));
  palette.setColor(QPalette::PlaceholderText, theme.muted());
  palette.setColor(QPalette::Link, theme.colour(Ink::Blue));
  palette.setColor(QPalette::Highlight, Theme().colour(Ink::Blue));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  return palette;
}

}  // namespace

Appearance::Appearance() {
  QApplication::setStyle(new Style);
  QFont font = QApplication::font();
  font.setFamilies(Theme::font(1).families());
  // Qt lays a wrapped label out again for each width that it tries, and with Inter nearly all of that time is
  // shaping. Scripts that need it are still shaped.
  font.setStyleStrategy(QFont::PreferNoShaping);
  QApplication::setFont(font);
  applyTheme();
  applyLanguage();
  connect(&desktop_, &DesktopTheme::changed, this, &Appearance::applyTheme);
}

QString Appearance::theme() {
  return QSettings().value("theme").toString();
}

QString Appearance::language() {
  return QSettings().value("language").toString();
}

void Appearance::setTheme(const QString& theme) {
  QSettings().setValue("theme", theme);
  applyTheme();
}

void Appearance::setLanguage(const QString& language) {
  QSettings().setValue("language", language);
  applyLanguage();
  emit languageChanged();
}

void Appearance::applyTheme() {
  const QPalette palette = paletteFor({theme().isEmpty() ? desktop_.isDark() : theme() == u"dark"});
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

void Appearance::applyLanguage() {
  const bool french =
      language().isEmpty() ? QLocale::system().language() == QLocale::French : language() == u"fr";
  QLocale::setDefault(french ? QLocale(QLocale::French, QLocale::Canada)
                             : QLocale(QLocale::English, QLocale::UnitedStates));
  for (QTranslator* translator : {&own_, &qt_}) QCoreApplication::removeTranslator(translator);
  if (french && own_.load(QStringLiteral(":/translations/rinkside_fr.qm")))
    QCoreApplication::installTranslator(&own_);
  if (french && qt_.load(QStringLiteral("qtbase_fr"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(&qt_);
}

}  // namespace rinkside
