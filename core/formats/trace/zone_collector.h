#pragma once

#include "ingest/capture_builder.h"

#include <unordered_map>

namespace stepscope {

/// One thread's zones, which have no depth yet.
struct LooseZones {
    std::vector<Zone> zones{};
    ZoneOrder order = ZoneOrder::OuterFirst;
};

/// Gathers the zones of a trace, which come in any order, for its builder. Throws Error past a limit.
class ZoneCollector {
public:
    /// It adds names at once, and the zones at the end.
    explicit ZoneCollector(CaptureBuilder& builder) : m_builder(builder) {}

    [[nodiscard]] ZoneNameId nameOf(std::string_view name);
    void add(ZoneTrackId thread, Zone zone);
    /// For a zone whose depth is known.
    void append(ZoneTrackId thread, std::size_t depth, Zone zone);
    void noteInnerFirst(ZoneTrackId thread) { looseOn(thread).order = ZoneOrder::InnerFirst; }

    /// By thread: in order of beginning, with a zone before those inside it. It undoes the overlaps that
    /// rounding has made.
    std::span<const LooseZones> sort();
    /// Moves the zones to a clock that starts at `origin`.
    void finish(Duration origin);

private:
    struct Hash {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    LooseZones& looseOn(ZoneTrackId thread);
    void count();

    CaptureBuilder& m_builder;
    std::unordered_map<std::string, ZoneNameId, Hash, std::equal_to<>> m_names;
    std::vector<LooseZones> m_threads;
    std::size_t m_count = 0;
};

/// Rounding lets a zone end just after its caller, or begin just before its neighbour ends. It belongs where
/// most of it lies.
[[nodiscard]] inline bool liesMostlyBefore(const Zone& zone, Duration end)
{
    return zone.begin() < end && zone.end() - end <= end - zone.begin();
}

} // namespace stepscope
