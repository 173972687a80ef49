#pragma once

#include "analysis/hitches/hitches.h"
#include "column_parts.h"
#include "sample_parts.h"
#include "zone_parts.h"

namespace stepscope {

/// Says why some frames of a capture are slower than others, from whatever the capture has. It borrows the
/// capture, and belongs to one thread.
class Blamer {
public:
    explicit Blamer(const Capture& capture);

    [[nodiscard]] FrameParts partsOf(std::span<const std::size_t> frames, Average how = Average::Mean) const;
    /// For a stretch, or any frames beside any others.
    [[nodiscard]] Blame blame(std::span<const std::size_t> slow, std::span<const std::size_t> usual) const;
    /// Sets its blame, against the frames that the hitch rule judged it by.
    void explain(Hitch& hitch) const;

    /// The game's own counters and settings, any of which could be the reason for a slow frame.
    [[nodiscard]] std::span<const SeriesId> suspects() const { return m_suspects; }
    /// The GPU's load in percent, under whichever name the capture has it.
    [[nodiscard]] std::optional<SeriesId> gpuLoad() const { return m_gpuLoad; }
    /// How many frames' zones and samples can be read quickly, within these bounds.
    [[nodiscard]] std::size_t affordableFrames(std::size_t least, std::size_t most) const;
    [[nodiscard]] const Capture& capture() const { return m_capture; }

private:
    const Capture& m_capture;
    SampleParts m_samples;
    ZoneParts m_zones;
    ColumnParts m_columns;
    bool m_hasDisplay;
    std::optional<SeriesId> m_gpuLoad;
    std::vector<SeriesId> m_suspects;
};

struct WorstHitches {
    std::vector<Hitch> listed;
    std::size_t total = 0;
};

/// The longest first, with their causes.
[[nodiscard]] WorstHitches worstHitches(const Capture& capture, FrameRange range, std::size_t mostListed,
                                        const std::stop_token& stop = {});

} // namespace stepscope
