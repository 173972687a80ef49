#pragma once

#include "cycle_clock.h"

#include <memory>
#include <string>

namespace stepscope {

class ZoneBuffer;

struct ZoneThread {
    /// Empty if it has none.
    std::string name;
    /// As a profiler knows it. Zero if the system has no such number.
    long systemId = 0;
    bool runsFrames = false;
};

/// Takes what the program's threads have recorded through <stepscope/zone.h>. They record only while a
/// reader exists, and there is one at a time.
class ZoneReader {
public:
    /// A text lasts until the call returns.
    class Listener {
    public:
        virtual ~Listener() = default;

        /// What follows is from this thread.
        virtual void thread(std::size_t number, const ZoneThread& about) = 0;
        /// The same literal has the same address each time. A place is "FILE:LINE", or null.
        virtual void literalZone(const char* name, const char* place, TimePoint begin, Duration length) = 0;
        virtual void zone(std::string_view name, const char* place, TimePoint begin, Duration length) = 0;
        virtual void counter(std::string_view name, TimePoint at, double value) = 0;
        virtual void marker(std::string_view text, TimePoint at) = 0;
    };

    /// Null if there is a reader already.
    [[nodiscard]] static std::unique_ptr<ZoneReader> claim();
    ~ZoneReader();
    ZoneReader(const ZoneReader&) = delete;
    ZoneReader& operator=(const ZoneReader&) = delete;

    /// Hands over all that has been recorded, each thread's in the order of ending. Returns how many
    /// entries were dropped since the last call, because a buffer was full.
    std::uint64_t drain(Listener& listener);

private:
    ZoneReader();
    void read(const ZoneBuffer& buffer, std::size_t end, Listener& listener) const;

    CycleClock m_clock{CycleClock::now()};
};

} // namespace stepscope
