#pragma once

#include "copy_on_write.h"
#include "loop/enum_words.h"
#include "shared_blocks.h"
#include "time_span.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stepscope {

namespace limits {
inline constexpr std::size_t maxZones = 50'000'000; // in a file
inline constexpr std::size_t maxZoneNames = 65'536;
inline constexpr std::size_t maxZoneDepth = 256;
inline constexpr std::size_t maxZoneTracks = 1'024;
} // namespace limits

enum class ZoneNameId : std::uint16_t {};
enum class ZoneTrackId : std::uint16_t {};

/// A named span of one track's time, on the capture's clock, in 16 bytes.
class Zone {
public:
    /// About 78 hours.
    static constexpr Duration longest{(std::int64_t(1) << 48U) - 1};

    Zone(ZoneNameId name, Duration begin, Duration length)
        : m_begin(begin),
          m_lengthAndName(static_cast<std::uint64_t>(std::clamp(length, Duration::zero(), longest).count())
                              << 16U
                          | static_cast<std::uint64_t>(name))
    {}

    [[nodiscard]] ZoneNameId name() const { return static_cast<ZoneNameId>(m_lengthAndName & 0xffffU); }
    [[nodiscard]] Duration begin() const { return m_begin; }
    [[nodiscard]] Duration length() const { return Duration(m_lengthAndName >> 16U); }
    [[nodiscard]] Duration end() const { return m_begin + length(); }
    /// Whether it lies wholly before a span that starts at `time`.
    [[nodiscard]] bool isBefore(Duration time) const { return end() <= time && m_begin < time; }

    friend bool operator==(const Zone&, const Zone&) = default;

private:
    Duration m_begin;
    std::uint64_t m_lengthAndName;
};

/// Some of a track's zones. They do not overlap, and are in order of time.
using ZoneLane = SharedBlocks<Zone, 1024>;

/// The first zone of the lane that is not over by `time`. The search takes logarithmic time.
[[nodiscard]] inline ZoneLane::Cursor firstZoneFrom(const ZoneLane& lane, Duration time)
{
    return lane.firstNot([time](const Zone& zone) { return zone.isBefore(time); });
}

enum class ZoneTrackKind : std::uint8_t {
    Thread,
    Gpu,
    Display,
    /// Its zones are independent, as requests or jobs in flight are. One that lies within another is not its
    /// child.
    Overlapping,
    /// The functions that a late frame was found in, as traces of release 0ff1ca2 hold them.
    Stacks,
};
template <>
inline constexpr auto enumWords<ZoneTrackKind> =
    std::array{"thread", "gpu", "display", "overlapping", "stacks"};

struct ZoneTrack {
    /// Users' text.
    std::string name;
    ZoneTrackKind kind = ZoneTrackKind::Thread;
    /// A zone is in a deeper lane than any that it lies within. Its caller is the last of those to begin.
    std::vector<ZoneLane> lanes{};
};

/// What the zones of one name have in common. The texts are users' text.
struct ZoneName {
    std::string text;
    ZoneCategory category = ZoneCategory::Work;
    /// Empty if the place in the source is not known.
    std::string file{};
    std::int64_t line = 0;

    friend bool operator==(const ZoneName&, const ZoneName&) = default;
};

/// What one name's zones took of one frame, on all tracks.
struct ZoneTotal {
    ZoneNameId name{};
    /// Those that began in the frame.
    std::int64_t calls = 0;
    /// A zone inside another of the same name counts once.
    Duration total{};
    /// Less the zones inside.
    Duration self{};

    friend bool operator==(const ZoneTotal&, const ZoneTotal&) = default;
};

/// A capture's zones. A copy is cheap, and is a snapshot that another thread may read.
class Zones {
public:
    /// The thread that runs the frames, if that is known.
    std::optional<ZoneTrackId> mainThread;

    // These four throw Error past their limits.
    ZoneNameId addName(std::string_view text);
    /// Adds the name, or replaces what is known of it.
    ZoneNameId describeName(ZoneName name);
    ZoneTrackId addTrack(std::string name, ZoneTrackKind kind = ZoneTrackKind::Thread);
    /// A lane's zones must come in order. One that begins before the last has ended loses the overlap.
    void append(ZoneTrackId track, std::size_t depth, Zone zone);
    /// Removes the zones of one track that begin at `time` or later, and adds them to `taken`, lane by lane.
    void takeFrom(ZoneTrackId track, Duration time, std::vector<Zone>& taken);
    void renameTrack(ZoneTrackId id, std::string name) { editTrack(id).name = std::move(name); }
    void setKind(ZoneTrackId id, ZoneTrackKind kind) { editTrack(id).kind = kind; }
    /// Keeps the names and the tracks.
    void clear();

    [[nodiscard]] bool empty() const { return m_size == 0 && m_totals.empty(); }
    /// How many zones are kept whole.
    [[nodiscard]] std::size_t size() const { return m_size; }
    /// By id.
    [[nodiscard]] std::span<const ZoneName> names() const { return m_names->list; }
    [[nodiscard]] const ZoneName& about(ZoneNameId id) const { return names()[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const std::string& name(ZoneNameId id) const { return about(id).text; }
    [[nodiscard]] std::optional<ZoneNameId> findName(std::string_view name) const;
    /// By id.
    [[nodiscard]] std::span<const ZoneTrack> tracks() const { return m_tracks; }
    [[nodiscard]] const ZoneTrack& track(ZoneTrackId id) const
    {
        return m_tracks[static_cast<std::size_t>(id)];
    }

    // A live capture's old frames keep only their totals. Such a frame is named by its end time.

    /// Frames must come in order of time.
    void keepTotals(Duration frameEnd, std::span<const ZoneTotal> totals);
    /// Returns whether that frame has only its totals, and then puts them in `totals`.
    bool keptTotals(Duration frameEnd, std::vector<ZoneTotal>& totals) const;
    /// Removes the zones that lie within `span` and touch none of `kept`, which are in order of time.
    void remove(TimeSpan span, std::span<const TimeSpan> kept);
    /// A few older ones may stay.
    void dropBefore(Duration time);

private:
    struct Names {
        std::vector<ZoneName> list;
        std::map<std::string, ZoneNameId, std::less<>> ids;
    };
    /// The name and the total ride in a zone that begins at the frame's end.
    struct KeptTotal {
        Zone frameEndNameAndTotal;
        std::uint64_t selfAndCalls;
    };

    [[nodiscard]] ZoneTrack& editTrack(ZoneTrackId id) { return m_tracks[static_cast<std::size_t>(id)]; }

    CopyOnWrite<Names> m_names;
    std::vector<ZoneTrack> m_tracks;
    std::size_t m_size = 0;
    SharedBlocks<KeptTotal, 1024> m_totals;
};

/// "ImGuiLayer::End" for "void __cdecl Hazel::ImGuiLayer::End(void)". A name that is no C++ signature
/// stays as it is.
[[nodiscard]] std::string shortZoneName(std::string_view name);

} // namespace stepscope
