#pragma once

#include <QColor>

#include <cstdint>

class QFont;
class QPalette;

namespace stepscope {

enum class Theme : std::uint8_t { System, Light, Dark };

/// `System` is the light or the dark one, whichever the desktop is nearer to.
void applyTheme(Theme theme);
[[nodiscard]] bool isDark(const QPalette& palette);

/// Okabe and Ito's colours, which colour-blind people can tell apart.
enum class Hue : std::uint8_t { Blue, Orange, Green, Purple, Red, Grey };

/// In the shade that stands out on this palette.
[[nodiscard]] QColor colourOf(Hue hue, const QPalette& palette);

/// For the nth of several lines. The dashes tell them apart without colour.
[[nodiscard]] Hue nthHue(std::size_t index);
[[nodiscard]] Qt::PenStyle nthDashes(std::size_t index);

/// An opaque mix with the charts' background, which is quicker to draw than a faded colour.
[[nodiscard]] QColor tinted(const QPalette& palette, const QColor& colour, float strength);
[[nodiscard]] QColor gridColour(const QPalette& palette);
[[nodiscard]] QColor faded(QColor colour, float opacity);
[[nodiscard]] QFont boldOf(QFont font);

} // namespace stepscope
