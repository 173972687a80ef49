#include "theme.h"

#include "flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>
#include <cmath>

namespace stepscope {
namespace {

struct Shades {
    QRgb window, base, text, quiet, button, highlight, link;
};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette{QColor(shades.button), QColor(shades.window)};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, faded(shades.quiet, 0.7F));
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.quiet);
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::Mid, tinted(palette, shades.text, 0.24F));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool isSystemDark = isDark(QApplication::palette());
    constexpr Shades light{0xf4f5f7, 0xffffff, 0x1b1e23, 0x59606b, 0xfdfdfe, 0x0072b2, 0x0063a0};
    constexpr Shades dark{0x25282d, 0x1b1d21, 0xe6e8eb, 0xa3aab4, 0x32363d, 0x1f7db8, 0x56b4e9};
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    const QPalette palette =
        paletteOf(theme == Theme::Dark || (theme == Theme::System && isSystemDark) ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor tinted(const QPalette& palette, const QColor& colour, float strength)
{
    const QColor base = palette.color(QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), strength),
                            std::lerp(base.greenF(), colour.greenF(), strength),
                            std::lerp(base.blueF(), colour.blueF(), strength));
}

QColor gridColour(const QPalette& palette)
{
    return tinted(palette, palette.color(QPalette::Text), 0.1F);
}

QColor colourOf(Hue hue, const QPalette& palette)
{
    constexpr std::array<QRgb, 6> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0xc4c9d0};
    constexpr std::array<QRgb, 6> onDark{0x56b4e9, 0xe69f00, 0x00b585, 0xcc79a7, 0xf07a2a, 0x4d535c};
    return (isDark(palette) ? onDark : onLight)[static_cast<std::size_t>(hue)];
}

Hue nthHue(std::size_t index)
{
    return static_cast<Hue>(index % static_cast<std::size_t>(Hue::Grey));
}

Qt::PenStyle nthDashes(std::size_t index)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return dashes[index % dashes.size()];
}

QFont boldOf(QFont font)
{
    font.setBold(true);
    return font;
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace stepscope
