#include "app/charts/theme.h"

#include <QGuiApplication>
#include <array>
#include <cmath>

namespace rinkside {

// Okabe and Ito's palette, which people with any common colour blindness can tell apart.
QColor Theme::colour(Ink ink) const {
  constexpr std::array<QRgb, Ink::Own> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0x56b4e9,
                                               0xe69f00, 0x1c2530, 0xb4bcc5, 0x8d96a0};
  constexpr std::array<QRgb, Ink::Own> onDark{0x56b4e9, 0xf08a3c, 0x2fc79c, 0xdc93bd, 0x2a82bb,
                                              0xf0e442, 0xe6e9ec, 0x5c6670, 0x8d96a0};
  if (ink.name != Ink::Own) return {(dark ? onDark : onLight)[ink.name]};
  // A team's colour must not vanish into the background.
  const QColor own(ink.rgb);
  return QColor::fromHslF(own.hslHueF(), own.hslSaturationF(),
                          dark ? std::max(own.lightnessF(), 0.58F) : std::min(own.lightnessF(), 0.55F));
}

QColor Theme::blend(const QColor& colour, double strength) const {
  const QColor base = background();
  const auto mix = [&](int from, int to) {
    return static_cast<int>(std::lerp(from, to, std::clamp(strength, 0.0, 1.0)));
  };
  return {mix(base.red(), colour.red()), mix(base.green(), colour.green()), mix(base.blue(), colour.blue())};
}

QFont Theme::font(int pixels, bool bold) {
  QFont font({QStringLiteral("Inter"), QGuiApplication::font().family()});
  font.setPixelSize(pixels);
  font.setStyleStrategy(QFont::PreferDefault);  // kerned, unlike the window's labels
  font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
  font.setHintingPreference(QFont::PreferVerticalHinting);  // widths must not depend on the scale
  return font;
}

}  // namespace rinkside
