#pragma once

#include <QObject>
#include <QPalette>
#include <QTranslator>

#include "app/ui/desktop_theme.h"

namespace rinkside {

// The language and the colours. Each follows the desktop unless the user has chosen.
class Appearance : public QObject {
  Q_OBJECT

 public:
  Appearance();

  // Empty follows the desktop; otherwise "light" or "dark", and "en" or "fr".
  static QString theme();
  static QString language();
  void setTheme(const QString& theme);
  void setLanguage(const QString& language);

 signals:
  void languageChanged();

 private:
  void applyTheme();
  void applyLanguage();

  DesktopTheme desktop_;
  QTranslator own_;
  QTranslator qt_;
};

}  // namespace rinkside
