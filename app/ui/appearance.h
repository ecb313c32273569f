#pragma once

#include <QObject>
#include <QPalette>
#include <QTranslator>

class QDBusVariant;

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

 private slots:
  void desktopSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

 private:
  void watchDesktop();
  void applyTheme();
  void applyLanguage();

  bool desktopIsDark_;
  QTranslator own_;
  QTranslator qt_;
};

}  // namespace rinkside
