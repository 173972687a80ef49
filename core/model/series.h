#pragma once

#include <stepscope/settings.h>

#include <limits>
#include <string>
#include <string_view>

namespace stepscope {

/// A series's place in its capture. A known series has the same one in every capture.
enum class SeriesId : std::uint16_t {};

[[nodiscard]] constexpr std::size_t indexOf(SeriesId id)
{
    return static_cast<std::size_t>(id);
}

/// Stands for a frame that has no value in a series.
inline constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

enum class SeriesRole : std::uint8_t {
    /// Time that was spent on a frame.
    Cost,
    /// Time between two moments, such as a latency. It follows from a slow frame, and causes none.
    Interval,
    /// How busy something is.
    Load,
    /// A temperature, a clock, a power or an amount of memory. It is polled less often than frames come.
    Sensor,
    Setting,
    Counter,
};

enum class Better : std::uint8_t { Neither, Lower, Higher };

/// Our loop measures a frame's delta before it does that frame's work, so the work shows in the next delta.
enum class Explains : std::uint8_t { ThisDelta, NextDelta };

/// What a series measures, where it keeps another tool's name for that.
enum class Measures : std::uint8_t {
    Other,
    /// From a frame's present until the GPU had finished that frame.
    UntilGpuFinished,
    /// The length of a frame's present call, which falls in the next delta.
    PresentCall,
    /// The frame's own length, rate or place in time, once more.
    FrameTiming,
    /// How busy the GPU is, in percent.
    GpuLoad,
    /// The tool's own 1 % low, as a frame rate.
    OnePercentLow,
};

/// Describes a number that each frame may have.
struct Series {
    /// Its name in CSV, JSON and gates. For a series that Stepscope does not know, this is users' text.
    std::string key;
    std::string unit{};
    SeriesRole role = SeriesRole::Counter;
    Better better = Better::Neither;
    Explains explains = Explains::ThisDelta;
    Measures measures = Measures::Other;
    /// Its values are the display model's. Only `Capture::described()` tells.
    bool isModelled = false;

    /// For people: a known series's name in their language, or else the key.
    [[nodiscard]] std::string label() const;

    friend bool operator==(const Series&, const Series&) = default;
};

} // namespace stepscope
