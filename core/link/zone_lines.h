#pragma once

#include "loop/zone_reader.h"

#include <map>
#include <string>
#include <unordered_map>

namespace stepscope {

/// Writes zones, counters and markers as the lines of one connection.
class ZoneLines final : public ZoneReader::Listener {
public:
    /// Zones that would take `text` past `mostBytes` are dropped and counted.
    ZoneLines(std::string& text, std::size_t mostBytes) : m_text(text), m_mostBytes(mostBytes) {}

    /// Ends the last line, and reports these losses with its own.
    void finish(std::uint64_t lostElsewhere);

    /// Says that this thread runs the frames that follow.
    void frameThread(std::size_t number, ZoneThread about);

    /// A zone on the GPU's track.
    void gpuWork(TimePoint begin, Duration length);

    void thread(std::size_t number, const ZoneThread& about) override;
    void literalZone(const char* name, const char* place, TimePoint begin, Duration length) override;
    void zone(std::string_view name, const char* place, TimePoint begin, Duration length) override;
    void counter(std::string_view name, TimePoint at, double value) override;
    void marker(std::string_view text, TimePoint at) override;

private:
    /// Sends the name if it is new, with its place. Empty once there are too many.
    std::optional<std::size_t> numberOf(std::string_view name, const char* place = nullptr);
    void appendZone(std::optional<std::size_t> name, TimePoint begin, Duration length);
    /// Counts a loss if not.
    bool admits(bool isValid, TimePoint time, std::size_t mostBytes);
    void endZones();

    std::string& m_text;
    std::size_t m_mostBytes;
    std::map<std::string, std::size_t, std::less<>> m_names;
    std::unordered_map<const char*, std::optional<std::size_t>> m_literals;
    std::map<std::size_t, ZoneThread> m_threads;
    std::optional<std::size_t> m_mainThread;
    std::size_t m_thread = 0;
    std::size_t m_zonesInLine = 0;
    TimePoint m_lastBegin;
    std::uint64_t m_lost = 0;
};

} // namespace stepscope
