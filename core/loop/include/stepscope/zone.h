#pragma once

#include <stepscope/settings.h>

#include <array>
#include <atomic>
#include <string_view>
#include <type_traits>

// Zones, counters and markers tell the inspector what a frame was doing. A `Link` sends them. Any thread
// may make these calls. They take no lock and allocate nothing after a thread's first, and with no
// inspector they only test a flag. Texts are UTF-8, and are cut to 255 bytes.
//
// Define STEPSCOPE_NO_ZONES to compile them all out.

namespace stepscope {

/// What the time in a zone is. `Link::describeZone()` gives a name its category.
enum class ZoneCategory : std::uint8_t { Work, Wait, Shader, Upload, Draw, Present };

namespace detail {

inline constexpr std::size_t longestZoneText = 255;

extern std::atomic<bool> zonesWanted;

[[nodiscard]] std::uint64_t readCycles() noexcept;
// A place is a literal, "FILE:LINE", or null.
void endLiteralZone(const char* name, const char* place, std::uint64_t began) noexcept;
void endCopiedZone(std::string_view name, const char* place, std::uint64_t began) noexcept;
void addZone(std::string_view name, TimePoint begin, Duration length) noexcept;
void addCounter(std::string_view name, double value, TimePoint at) noexcept;
void addMarker(std::string_view text) noexcept;
void setThreadName(std::string_view name) noexcept;

/// The name must last until the program ends.
class LiteralZone {
public:
    explicit LiteralZone(const char* name, const char* place = nullptr, bool isEnabled = true) noexcept
        : m_name(name),
          m_place(place),
          m_began(isEnabled && zonesWanted.load(std::memory_order_relaxed) ? readCycles() : 0)
    {}
    ~LiteralZone()
    {
        if (m_began != 0)
            endLiteralZone(m_name, m_place, m_began);
    }
    LiteralZone(const LiteralZone&) = delete;
    LiteralZone& operator=(const LiteralZone&) = delete;

private:
    const char* m_name;
    const char* m_place;
    std::uint64_t m_began;
};

class CopiedZone {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing the name would cost every zone
    CopiedZone(std::string_view name, const char* place) noexcept : m_place(place)
    {
        if (!zonesWanted.load(std::memory_order_relaxed))
            return;
        m_size = name.copy(m_name.data(), m_name.size());
        m_began = readCycles();
    }
    ~CopiedZone()
    {
        if (m_began != 0)
            endCopiedZone({m_name.data(), m_size}, m_place, m_began);
    }
    CopiedZone(const CopiedZone&) = delete;
    CopiedZone& operator=(const CopiedZone&) = delete;

private:
    const char* m_place;
    std::uint64_t m_began = 0;
    std::size_t m_size = 0;
    std::array<char, longestZoneText + 1> m_name; // the byte after the cut tells if it splits a character
};

/// Only a literal is both an array and spelled with a leading quote.
template <typename Name, char firstCharacter>
using ZoneFor = std::conditional_t<std::is_array_v<std::remove_reference_t<Name>> && firstCharacter == '"',
                                   LiteralZone, CopiedZone>;

} // namespace detail

// Two namespaces, so that one program may hold files of both kinds.
#ifdef STEPSCOPE_NO_ZONES
inline namespace without_zones {
inline constexpr bool zonesAreCompiled = false;
#else
inline namespace with_zones {
inline constexpr bool zonesAreCompiled = true;
#endif

/// Whether an inspector is listening. Ask before you work out a value that only a counter needs.
[[nodiscard]] inline bool zonesAreWanted() noexcept
{
    return zonesAreCompiled && detail::zonesWanted.load(std::memory_order_relaxed);
}

/// A zone of the calling thread that has ended already. It nests by its times.
inline void reportZone(std::string_view name, TimePoint begin, Duration length) noexcept
{
    if (zonesAreWanted())
        detail::addZone(name, begin, length);
}

/// A value for the frame whose delta holds the moment `at`, its end included. It may be given up to a
/// second later. The last value in a frame stands, and one that is not finite is left out.
inline void counter(std::string_view name, double value, TimePoint at) noexcept
{
    if (zonesAreWanted())
        detail::addCounter(name, value, at);
}

inline void counter(std::string_view name, double value) noexcept
{
    if (zonesAreWanted())
        detail::addCounter(name, value, Clock::now());
}

/// Names this moment on the timeline.
inline void marker(std::string_view text) noexcept
{
    if (zonesAreWanted())
        detail::addMarker(text);
}

/// Call it before the thread's first zone, whether or not an inspector is listening yet. On Linux, a worker's
/// first name is also given to the system, where samplers find it.
inline void nameThread(std::string_view name) noexcept
{
    if (zonesAreCompiled)
        detail::setThreadName(name);
}

} // inline namespace
} // namespace stepscope

#define STEPSCOPE_DETAIL_PASTE(a, b) a##b
#define STEPSCOPE_DETAIL_JOIN(a, b) STEPSCOPE_DETAIL_PASTE(a, b)
#define STEPSCOPE_DETAIL_QUOTE(a) #a
#define STEPSCOPE_DETAIL_TEXT(a) STEPSCOPE_DETAIL_QUOTE(a)

/// Times the rest of the enclosing scope. A string literal is quickest; any other string is copied.
#ifdef STEPSCOPE_NO_ZONES
#define STEPSCOPE_ZONE(name) static_cast<void>(sizeof(name))
#else
#define STEPSCOPE_ZONE(name)                                                                                 \
    const ::stepscope::detail::ZoneFor<decltype(name), (#name)[0]> STEPSCOPE_DETAIL_JOIN(stepscopeZone,      \
                                                                                         __COUNTER__)        \
    {                                                                                                        \
        name, __FILE__ ":" STEPSCOPE_DETAIL_TEXT(__LINE__)                                                   \
    }
#endif
