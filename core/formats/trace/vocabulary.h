#pragma once

#include <cstdint>
#include <string_view>

namespace stepscope {

namespace limits {
/// Unpacked.
inline constexpr std::uint64_t maxTraceBytes = std::uint64_t(8) << 30U;
} // namespace limits

/// What the writer and the reader of our own traces agree on. docs/formats.md describes it.
namespace trace {

inline constexpr std::int64_t formatVersion = 1;

// The names of metadata events.
inline constexpr std::string_view formatEvent = "stepscope_format";
inline constexpr std::string_view captureEvent = "stepscope_capture";
inline constexpr std::string_view zonesEvent = "stepscope_zones";
inline constexpr std::string_view zoneNameEvent = "stepscope_zone_name";

inline constexpr std::string_view noteCategory = "note";

/// Frames have a track of their own, and the capture's own tracks follow it.
inline constexpr std::int64_t framesTrack = 1;
inline constexpr std::int64_t firstThreadTrack = 2;

} // namespace trace
} // namespace stepscope
