#pragma once

#include "model/capture.h"

namespace stepscope {

/// One series in a frame, beside its usual value.
struct SeriesComparison {
    SeriesId id{};
    /// The value that goes with the frame's delta. Either may be missing.
    double value = missingValue;
    double usual = missingValue;
    /// The least and most around it, without the highest and the lowest.
    ValueRange usualRange{};

    [[nodiscard]] double excess() const { return value - usual; }
    /// How many times the usual spread the value lies outside it. Zero inside it.
    [[nodiscard]] double oddness() const;
};

/// The neighbours that the hitch rule judges a frame by. Their medians are what is usual at that frame, for
/// every sentence and table.
[[nodiscard]] std::vector<std::size_t> usualFramesAt(const Capture& capture, std::size_t index);
/// Those of them that are no hitches themselves, for figures that are means.
[[nodiscard]] std::vector<std::size_t> calmFramesAt(const Capture& capture, std::size_t index);

[[nodiscard]] SeriesComparison compareAt(const Capture& capture, SeriesId id, std::size_t index,
                                         std::span<const std::size_t> usual);

/// A series's value with its unit, such as "98 °C".
[[nodiscard]] std::string formatValue(const Series& series, double value);

} // namespace stepscope
