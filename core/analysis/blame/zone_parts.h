#pragma once

#include "parts.h"

namespace stepscope {

/// Reads the zones that frames ran on their own thread, and the jobs on other threads that they waited for.
/// Any other zone is a bystander, which grows with whatever frame it overlaps. It borrows the capture.
class ZoneParts {
public:
    explicit ZoneParts(const Capture& capture);

    /// The frame's own outer zone is left out, because it is no cause.
    [[nodiscard]] std::vector<Part> of(std::span<const std::size_t> frames, Average how) const;

private:
    struct Share {
        ZoneTotal time;
        ZoneTrackId track{};
        std::optional<ZoneNameId> waitedIn = std::nullopt;
    };
    /// Time that the frame's thread spent in one zone and in none inside it, until a job ended.
    struct Wait {
        ZoneNameId zone{};
        TimeSpan span;
        ZoneTrackId jobTrack{};
    };

    [[nodiscard]] std::vector<Share> sharesOf(TimeSpan frame) const;
    [[nodiscard]] std::vector<Wait> waitsIn(TimeSpan frame) const;
    [[nodiscard]] std::optional<Wait> waitEndedBy(const Zone& job, ZoneTrackId track, TimeSpan frame) const;
    [[nodiscard]] std::optional<ZoneNameId> outerZoneIn(const ZoneLane& lane) const;
    [[nodiscard]] ZoneCategory categoryOf(ZoneNameId name) const;
    [[nodiscard]] Part describe(const Share& share) const;

    const Capture& m_capture;
    const Zones& m_zones;
    std::optional<ZoneTrackId> m_thread;
    std::vector<ZoneTrackId> m_workers;
    /// Further tracks that tell what the frame's thread ran.
    std::vector<ZoneTrackId> m_alsoOwn;
    /// By name, once asked for.
    mutable std::vector<std::optional<ZoneCategory>> m_categories;
    std::vector<ZoneNameId> m_outerZones;
};

} // namespace stepscope
