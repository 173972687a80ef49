#pragma once

#include "formats/table/table.h"

namespace stepscope {

/// How surely a name means frame times. The best wins.
enum class NameRank : std::uint8_t { Unknown, Time, Timestamp, BareUnit, Total, Interval, Delta, FrameTime };

struct NameMeaning {
    NameRank rank = NameRank::Unknown;
    std::optional<TimeUnit> unit = std::nullopt;
};

[[nodiscard]] NameMeaning meaningOfName(std::string_view name);

[[nodiscard]] constexpr bool namesClock(NameRank rank)
{
    return rank == NameRank::Time || rank == NameRank::Timestamp;
}

/// Such as "frame", "index" or none at all.
[[nodiscard]] bool namesRowNumber(std::string_view name);

/// How surely a name means the game's own frame rate. The best wins.
enum class RateRank : std::uint8_t { None, Qualified, Plain };

/// "Target FPS" and "Framerate Max" are none, and "vrshell_frame_rate" is a qualified one.
[[nodiscard]] RateRank rateRankOf(std::string_view name);

/// The unit that the column's first cell states, after a number or alone, or else its name.
[[nodiscard]] std::optional<TimeUnit> statedUnit(const TableHead& head, std::size_t index);

} // namespace stepscope
