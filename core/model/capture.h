#pragma once

#include "base/errors.h"
#include "capture_info.h"
#include "frame_chunk.h"
#include "markers.h"
#include "series_list.h"
#include "stack_samples.h"
#include "zones.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace stepscope {

namespace limits {
inline constexpr std::size_t maxFrames = 50'000'000;
inline constexpr std::size_t maxMarkers = 1'000'000;
inline constexpr std::size_t defaultHistory = 5'000'000;
/// A little under what 64-bit nanoseconds hold.
inline constexpr Duration maxCaptureLength = std::chrono::years(250);
} // namespace limits

/// The frames at indices `begin` up to, but not including, `end`.
struct FrameRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
    [[nodiscard]] bool empty() const { return begin == end; }
    friend bool operator==(FrameRange, FrameRange) = default;
};

/// The frame store. A copy is cheap and shares the older frames, which never change, so a copy is
/// also a snapshot that another thread may read.
class Capture {
public:
    CaptureInfo info;
    /// What the ids in the frames' values mean.
    SeriesList series;
    Zones zones;
    StackSamples samples;
    /// From the game or the file.
    Markers markers;
    /// The user's own, in order of time.
    std::vector<Marker> notes;

    /// Numbers must rise, and times must not fall.
    void append(const Frame& frame);
    /// Removes the oldest frames beyond `count`, which is at least 1.
    void keepNewest(std::size_t count);
    /// Removes every frame, and nothing else.
    void dropFrames();

    [[nodiscard]] std::size_t size() const
    {
        return m_full.size() * FrameChunk::capacity + m_newest.size() - m_skipped;
    }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] FrameRange all() const { return {0, size()}; }

    [[nodiscard]] Frame frame(std::size_t index) const;
    [[nodiscard]] Duration delta(std::size_t index) const
    {
        return Duration(field(FrameChunk::Field::Delta, index));
    }
    [[nodiscard]] Duration time(std::size_t index) const
    {
        return Duration(field(FrameChunk::Field::Time, index));
    }
    /// From the start of a frame's delta to its end.
    [[nodiscard]] TimeSpan span(std::size_t index) const { return {time(index) - delta(index), time(index)}; }
    [[nodiscard]] std::int64_t number(std::size_t index) const;
    /// Empty if no frame has that number.
    [[nodiscard]] std::optional<std::size_t> indexOf(std::int64_t frameNumber) const;
    [[nodiscard]] EnumSet<FrameTag> tags(std::size_t index) const;
    /// `missingValue` if the frame has none.
    [[nodiscard]] double value(SeriesId id, std::size_t index) const
    {
        const std::size_t position = index + m_skipped;
        return chunkAt(position).column(id)[position % FrameChunk::capacity];
    }
    /// The value that goes with this frame's delta, which for our loop's costs is in the row before.
    [[nodiscard]] double valueExplaining(SeriesId id, std::size_t index) const;
    [[nodiscard]] const FrameSettings& settings(std::size_t index) const;
    /// When the first frame's delta began and the last one's ended. Zero if there are no frames.
    [[nodiscard]] Duration startTime() const { return empty() ? Duration::zero() : time(0) - delta(0); }
    [[nodiscard]] Duration endTime() const { return empty() ? Duration::zero() : time(size() - 1); }

    /// Whether any frame has a value in this series.
    [[nodiscard]] bool knows(SeriesId id) const;
    /// A series's description, for people.
    [[nodiscard]] Series described(SeriesId id) const;
    /// The series that it knows, in order of id.
    [[nodiscard]] std::vector<SeriesId> seriesWithValues() const;
    /// False for a log that holds only each period's longest frame.
    [[nodiscard]] bool tellsFrameRate() const;
    [[nodiscard]] bool hasStateHashes() const;
    /// The sum of a series's values, in its unit.
    [[nodiscard]] double total(SeriesId id, FrameRange range) const;
    /// The sum of the deltas.
    [[nodiscard]] double seconds(FrameRange range) const;
    /// How many frames have this event or tag.
    [[nodiscard]] std::int64_t count(FrameEvent event, FrameRange range) const;
    [[nodiscard]] std::int64_t count(FrameTag tag, FrameRange range) const;
    /// The index of the first frame whose time is after `moment`, or `size()`.
    [[nodiscard]] std::size_t firstAfter(Duration moment) const;
    /// The frames whose time is after `from`, and not after `to`.
    [[nodiscard]] FrameRange between(Duration from, Duration to) const;
    /// Takes time that grows with the logarithm of the range, up to a chunk's size.
    [[nodiscard]] Extremes extremes(FrameRange range) const;
    /// As quick as `extremes()`.
    [[nodiscard]] ValueRange range(SeriesId id, FrameRange frames) const;
    /// The index at or after this one where a block of the index begins, for blocks of at most
    /// `mostFrames`. `extremes()` is quickest between such indices.
    [[nodiscard]] std::size_t nextBlock(std::size_t index, std::size_t mostFrames) const;
    /// The first frame in `range` that has a new setting or begins an event, or `range.end`.
    [[nodiscard]] std::size_t nextChange(FrameRange range) const;
    [[nodiscard]] std::int64_t lostFrames(FrameRange range) const;

    /// Calls `visit(const Frame&)` for each frame in order. Throws Cancelled soon after a stop.
    template <typename Visitor>
    void forEach(FrameRange range, Visitor visit, const std::stop_token& stop = {}) const
    {
        Frame current;
        forEachPart(range,
                    [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                        throwIfStopped(stop);
                        for (std::size_t i = begin; i < end; ++i) {
                            chunk.read(i, current);
                            visit(std::as_const(current));
                        }
                    });
    }

    /// Calls `visit(Duration)` for each frame's delta: far quicker than `forEach`.
    template <typename Visitor>
    void forEachDelta(FrameRange range, Visitor visit, const std::stop_token& stop = {}) const
    {
        const auto convert = [&](std::int64_t delta) { visit(Duration(delta)); };
        forEachPart(range,
                    [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                        throwIfStopped(stop);
                        chunk.column(FrameChunk::Field::Delta).forEachKnown(begin, end, convert);
                    });
    }

    /// Calls `visit(double)` for each value of a series that is not missing.
    template <typename Visitor>
    void forEachValue(SeriesId id, FrameRange range, Visitor visit, const std::stop_token& stop = {}) const
    {
        forEachPart(range,
                    [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                        throwIfStopped(stop);
                        chunk.column(id).forEachKnown(begin, end, visit);
                    });
    }

private:
    void sealNewest();
    [[nodiscard]] std::int64_t countBit(FrameChunk::Field which, unsigned bit, FrameRange range) const;

    [[nodiscard]] const FrameChunk& chunkAt(std::size_t position) const
    {
        const std::size_t chunk = position / FrameChunk::capacity;
        return chunk < m_full.size() ? *m_full[chunk] : m_newest;
    }

    [[nodiscard]] std::int64_t field(FrameChunk::Field which, std::size_t index) const
    {
        const std::size_t position = index + m_skipped;
        return chunkAt(position).column(which)[position % FrameChunk::capacity];
    }

    /// `offset`, in modular arithmetic, turns a chunk's index into ours.
    template <typename Visitor>
    void forEachPart(FrameRange range, Visitor visit) const
    {
        for (std::size_t index = range.begin; index < range.end;) {
            const std::size_t begin = (index + m_skipped) % FrameChunk::capacity;
            const std::size_t count = std::min(FrameChunk::capacity - begin, range.end - index);
            visit(chunkAt(index + m_skipped), begin, begin + count, index - begin);
            index += count;
        }
    }

    std::vector<std::shared_ptr<const FrameChunk>> m_full;
    std::vector<Duration> m_fullEndTimes; // beside each other, for a quick search
    FrameChunk m_newest;
    std::size_t m_skipped = 0; // evicted frames that are still in the first chunk
    FrameEvents m_lastEvents;
};

} // namespace stepscope
