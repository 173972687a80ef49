#pragma once

#include "model/zone_totals.h"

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

/// One name's zones in a frame, beside their usual totals.
struct ZoneComparison {
    ZoneTotal time;
    ZoneTotal usual;
};

/// What is usual at one frame, for every sentence and table: the medians of the neighbours that the hitch
/// rule judges it by. It borrows the capture.
class UsualFrame {
public:
    UsualFrame(const Capture& capture, std::size_t index);

    /// The indices of those neighbours.
    [[nodiscard]] std::span<const std::size_t> frames() const { return m_frames; }
    /// The frame's own, if it has no neighbours.
    [[nodiscard]] Duration delta() const { return m_delta; }

    // These set the frame beside the usual one, or with `framesBack` an earlier frame, which must exist.
    [[nodiscard]] SeriesComparison compare(SeriesId id, std::size_t framesBack = 0) const;
    /// Every series that the frame has a value in: the costs by their excess, then the rest by their oddness.
    [[nodiscard]] std::vector<SeriesComparison> compareSeries() const;
    /// For each name that the frame has.
    [[nodiscard]] std::vector<ZoneComparison> compareZones(std::size_t framesBack = 0) const;

private:
    const Capture& m_capture;
    std::size_t m_index;
    std::vector<std::size_t> m_frames;
    Duration m_delta{};
    /// Of each of those frames that has the name.
    std::map<ZoneNameId, std::vector<ZoneTotal>> m_zones;
};

/// Whether a series could be the reason for a slow frame. A latency, a frame rate or a clock only follows
/// from one.
[[nodiscard]] bool mayCauseSlowness(const Capture& capture, SeriesId id);

/// A series's value with its unit, such as "98 °C".
[[nodiscard]] std::string formatValue(const Series& series, double value);

} // namespace stepscope
