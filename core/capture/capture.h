#pragma once

#include "errors.h"
#include "frame_chunk.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace stepscope {

namespace limits {
inline constexpr std::size_t maxFrames = 50'000'000;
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

struct CaptureInfo {
    /// Such as "stepscope" or "presentmon".
    std::string format = "stepscope";
    /// The process that the frames belong to, where the source names one.
    std::string stream{};
    /// The rows are samples, not every frame.
    bool sampled = false;
    /// The source numbered its own frames, so a gap means that frames were lost.
    bool countsLostFrames = true;
    /// Lost frames that no gap shows, such as those after the newest frame.
    std::int64_t lostElsewhere = 0;
    /// Older frames that a history limit removed.
    std::int64_t evicted = 0;
    std::vector<std::string> warnings{};
};

/// The frame store. A copy is cheap and shares the older frames, which never change, so a copy is
/// also a snapshot that another thread may read.
class Capture {
public:
    CaptureInfo info;

    /// Numbers must rise, and times must not fall.
    void append(const Frame& frame);
    void setLastWait(std::optional<Duration> wait) { m_newest.setLastWait(wait); }
    /// Removes the oldest frames beyond `count`, which is at least 1.
    void keepNewest(std::size_t count);

    [[nodiscard]] std::size_t size() const
    {
        return m_full.size() * FrameChunk::capacity + m_newest.size() - m_skipped;
    }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] FrameRange all() const { return {0, size()}; }

    [[nodiscard]] Frame frame(std::size_t index) const;
    [[nodiscard]] Duration delta(std::size_t index) const
    {
        return Duration(value(FrameChunk::Field::Delta, index));
    }
    [[nodiscard]] Duration time(std::size_t index) const
    {
        return Duration(value(FrameChunk::Field::Time, index));
    }
    [[nodiscard]] std::int64_t number(std::size_t index) const;
    /// What filled this frame's delta: the costs in the row before. Unknown if that frame was not kept.
    [[nodiscard]] Costs costsExplaining(std::size_t index) const;
    [[nodiscard]] const FrameSettings& settings(std::size_t index) const;
    /// When the first frame's delta began and the last one's ended. Zero if there are no frames.
    [[nodiscard]] Duration startTime() const { return empty() ? Duration::zero() : time(0) - delta(0); }
    [[nodiscard]] Duration endTime() const { return empty() ? Duration::zero() : time(size() - 1); }

    /// Whether any frame has a value in this column.
    [[nodiscard]] bool knows(FrameChunk::Field field) const;
    /// The sum of a column's known values. Times are in nanoseconds.
    [[nodiscard]] double total(FrameChunk::Field field, FrameRange range) const;
    /// How many frames have this event or tag.
    [[nodiscard]] std::int64_t count(FrameEvent event, FrameRange range) const;
    [[nodiscard]] std::int64_t count(FrameTag tag, FrameRange range) const;
    /// The index of the first frame whose time is after `moment`, or `size()`.
    [[nodiscard]] std::size_t firstAfter(Duration moment) const;
    /// The frames whose time is after `from`, and not after `to`.
    [[nodiscard]] FrameRange between(Duration from, Duration to) const;
    /// Takes time that grows with the logarithm of the range, up to a chunk's size.
    [[nodiscard]] Extremes extremes(FrameRange range) const;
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

    /// Calls `visit(std::int64_t)` for each known value of one column: far quicker than `forEach`.
    template <typename Visitor>
    void forEachValue(FrameChunk::Field field, FrameRange range, Visitor visit,
                      const std::stop_token& stop = {}) const
    {
        forEachPart(range,
                    [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                        throwIfStopped(stop);
                        chunk.column(field).forEachKnown(begin, end, visit);
                    });
    }

private:
    void sealNewest();
    [[nodiscard]] std::int64_t countBit(FrameChunk::Field field, unsigned bit, FrameRange range) const;

    [[nodiscard]] const FrameChunk& chunkAt(std::size_t position) const
    {
        const std::size_t chunk = position / FrameChunk::capacity;
        return chunk < m_full.size() ? *m_full[chunk] : m_newest;
    }

    [[nodiscard]] std::int64_t value(FrameChunk::Field field, std::size_t index) const
    {
        const std::size_t position = index + m_skipped;
        return chunkAt(position).column(field)[position % FrameChunk::capacity];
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
