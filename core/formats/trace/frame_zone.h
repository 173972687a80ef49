#pragma once

#include "zone_collector.h"

namespace stepscope {

/// The zone that begins each frame of a trace that marks none.
struct FrameZone {
    ZoneTrackId thread{};
    ZoneNameId name{};
};

/// `threads` are sorted. Takes a zone's whole or short name, and gives the thread that has most of them.
[[nodiscard]] std::optional<FrameZone> findZoneCalled(std::string_view name, const Zones& names,
                                                      std::span<const LooseZones> threads);

/// The zone that is named as a frame, or else the outermost that repeats. Throws AmbiguousInput if several
/// could be it, and Error if none could.
[[nodiscard]] FrameZone guessFrameZone(const Zones& names, std::span<const LooseZones> threads);

/// Throws AmbiguousInput with the zones that repeat, or Error if none does.
[[noreturn]] void askForFrameZone(const std::string& cause, const Zones& names,
                                  std::span<const LooseZones> threads);

/// When it begins, but for calls inside itself.
[[nodiscard]] std::vector<Duration> startsOf(FrameZone zone, std::span<const LooseZones> threads);

} // namespace stepscope
