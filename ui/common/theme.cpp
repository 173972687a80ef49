#include "theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

#include <array>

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
    return palette;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

/// Fusion is the one style that follows a palette on every platform. But it marks a checked button and
/// a check box's edge by darkening, which a dark palette hides.
class ThemedStyle final : public QProxyStyle {
public:
    ThemedStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isChecked = element == PE_PanelButtonTool && option->state.testFlag(State_On);
        if (!isDark(option->palette) || (!isChecked && element != PE_IndicatorCheckBox))
            return;
        painter->save();
        painter->setPen(option->palette.color(isChecked ? QPalette::Link : QPalette::PlaceholderText));
        painter->setBrush(isChecked ? faded(option->palette.color(QPalette::Highlight), 0.5F) : QBrush());
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

void applyTheme(Theme theme)
{
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemPalette = QApplication::palette();
    constexpr Shades light{0xf2f3f5, 0xffffff, 0x1b1e23, 0x59606b, 0xf6f7f9, 0x0072b2, 0x0063a0};
    constexpr Shades dark{0x2a2d33, 0x1b1d21, 0xe6e8eb, 0xa3aab4, 0x3a3e46, 0x1f7db8, 0x56b4e9};

    const bool isThemed = dynamic_cast<ThemedStyle*>(QApplication::style()) != nullptr;
    if (theme == Theme::System && isThemed)
        QApplication::setStyle(systemStyle);
    else if (theme != Theme::System && !isThemed)
        QApplication::setStyle(new ThemedStyle);
    QPalette palette =
        theme == Theme::System ? systemPalette : paletteOf(theme == Theme::Dark ? dark : light);
    if (theme == Theme::System) // hints must be easier to read than a placeholder is
        palette.setColor(QPalette::PlaceholderText, faded(palette.color(QPalette::WindowText), 0.66F));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor colourOf(Ink ink, const QPalette& palette)
{
    constexpr std::array<QRgb, 6> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0xc4c9d0};
    constexpr std::array<QRgb, 6> onDark{0x56b4e9, 0xe69f00, 0x00b585, 0xcc79a7, 0xf07a2a, 0x4d535c};
    return (isDark(palette) ? onDark : onLight)[static_cast<std::size_t>(ink)];
}

Ink nthInk(std::size_t index)
{
    return static_cast<Ink>(index % static_cast<std::size_t>(Ink::Grey));
}

Qt::PenStyle nthDashes(std::size_t index)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return dashes[index % dashes.size()];
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace stepscope
