#include "app/ui/desktop_theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef RINKSIDE_SETTINGS_PORTAL
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace rinkside {

DesktopTheme::DesktopTheme() : isDark_(QGuiApplication::palette().color(QPalette::Window).lightness() < 128) {
  watch();
}

void DesktopTheme::setDark(bool dark) {
  isDark_ = dark;
  emit changed();
}

#ifdef RINKSIDE_SETTINGS_PORTAL

void DesktopTheme::watch() {
  if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) return;
  QDBusMessage ask =
      QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                     "org.freedesktop.portal.Settings", "Read");
  ask.setArguments({"org.freedesktop.appearance", "color-scheme"});
  QDBusConnection bus = QDBusConnection::sessionBus();
  bus.connect({}, ask.path(), ask.interface(), "SettingChanged", this,
              SLOT(settingChanged(QString, QString, QDBusVariant)));
  auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(ask), this);
  connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
    const QDBusPendingReply<QDBusVariant> reply = *watcher;
    // Read wraps its answer twice.
    if (reply.isValid())
      settingChanged("org.freedesktop.appearance", "color-scheme",
                     reply.value().variant().value<QDBusVariant>());
  });
}

void DesktopTheme::settingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
  constexpr uint prefersDark = 1;
  if (group == u"org.freedesktop.appearance" && key == u"color-scheme")
    setDark(value.variant().toUInt() == prefersDark);
}

#else

void DesktopTheme::watch() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
  connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
          [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); });
#endif
}

#endif

}  // namespace rinkside
