#pragma once

#include "ingest/live_builder.h"

#include <set>
#include <unordered_map>

namespace stepscope {

/// Reads one game's zones, counters and markers into its builder, which the caller has locked.
class GameZones {
public:
    explicit GameZones(LiveBuilder& builder) : m_builder(builder), m_zones(builder.settled().zones()) {}

    [[nodiscard]] static bool reads(std::string_view verb);
    /// Throws wire::BadLine, and then takes nothing of the line.
    void read(std::string_view verb, std::string_view body);
    /// The track of the thread that has this id in the system, if the game has said so.
    [[nodiscard]] std::optional<ZoneTrackId> trackOfThread(std::int64_t systemId) const;
    /// Whether the game has given that thread a name of its own.
    [[nodiscard]] bool isNamed(ZoneTrackId track) const { return m_namedThreads.contains(track); }

private:
    /// Its ids are made when it is first used, and are empty past the capture's limits.
    struct Name {
        std::string text;
        std::string file{};
        std::int64_t line = 0;
        std::optional<std::optional<ZoneNameId>> zone = std::nullopt;
        std::optional<std::optional<SeriesId>> series = std::nullopt;
    };

    void readName(std::string_view body);
    void readPlace(std::string_view body);
    void readCategory(std::string_view body);
    void readKind(std::string_view body);
    void readThread(std::string_view body);
    void readThreadId(std::string_view body);
    void readMainThread(std::string_view body);
    void readZones(std::string_view body);
    void readCounter(std::string_view body);
    void readMarker(std::string_view body);
    void readLost(std::string_view body);

    using Reader = void (GameZones::*)(std::string_view);
    [[nodiscard]] static Reader readerOf(std::string_view verb);

    [[nodiscard]] ZoneNameId addZoneName(const Name& name);
    [[nodiscard]] Name& takeName(std::string_view& body);
    [[nodiscard]] std::optional<ZoneTrackId> takeThread(std::string_view& body);
    /// Empty, with a warning, if `add` throws at a limit.
    template <typename Add>
    auto withinLimit(Add add) -> std::optional<decltype(add())>;

    LiveBuilder& m_builder;
    Zones& m_zones;
    std::unordered_map<std::int64_t, Name> m_names;
    std::map<std::int64_t, std::optional<ZoneTrackId>> m_threads;
    std::map<ZoneTrackId, std::int64_t> m_systemIds;
    std::set<ZoneTrackId> m_namedThreads;
    /// Of the names that no zone has had yet.
    std::unordered_map<std::string, ZoneCategory> m_categories;
    std::vector<Zone> m_line;
};

} // namespace stepscope
