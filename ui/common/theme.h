#pragma once

#include <QColor>

#include <cstdint>

class QPalette;

namespace stepscope {

enum class Theme : std::uint8_t { System, Light, Dark };

void applyTheme(Theme theme);

/// Okabe and Ito's colours, which colour-blind people can tell apart.
enum class Ink : std::uint8_t { Blue, Orange, Green, Purple, Red, Grey };

/// In the shade that stands out on this palette.
[[nodiscard]] QColor colourOf(Ink ink, const QPalette& palette);

/// For the nth of several lines. The dashes tell them apart without colour.
[[nodiscard]] Ink nthInk(std::size_t index);
[[nodiscard]] Qt::PenStyle nthDashes(std::size_t index);

[[nodiscard]] QColor faded(QColor colour, float opacity);

} // namespace stepscope
