#pragma once

#include <QObject>

class QDBusVariant;

namespace rinkside {

// Whether the desktop prefers dark colours. Qt knows from 6.5; before that, Linux's settings portal is asked.
class DesktopTheme : public QObject {
  Q_OBJECT

 public:
  DesktopTheme();

  bool isDark() const { return isDark_; }

 signals:
  void changed();

#ifdef RINKSIDE_SETTINGS_PORTAL
 private slots:
  void settingChanged(const QString& group, const QString& key, const QDBusVariant& value);
#endif

 private:
  void watch();
  void setDark(bool dark);

  bool isDark_;
};

}  // namespace rinkside
