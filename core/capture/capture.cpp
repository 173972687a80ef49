#include "capture.h"

#include <algorithm>
#include <bit>

namespace stepscope {

void Capture::append(const Frame& frame)
{
    // A pause or a hidden window is an event of every frame in it, and a change only at its ends.
    FrameEvents lasting;
    lasting.add(FrameEvent::Pause);
    lasting.add(FrameEvent::Hidden);
    const bool isChange = m_newest.size() > 0
        && ((frame.events.bits & ~lasting.bits) != 0
            || ((frame.events.bits ^ m_lastEvents.bits) & lasting.bits) != 0
            || frame.tags.has(FrameTag::Change) || frame.tags.has(FrameTag::Hitch)
            || frame.settings != m_newest.newestSettings());
    m_lastEvents = frame.events;

    if (m_newest.size() == FrameChunk::capacity)
        sealNewest();
    m_newest.append(frame, isChange);
}

void Capture::sealNewest()
{
    m_fullEndTimes.push_back(endTime());
    m_full.push_back(std::make_shared<const FrameChunk>(std::exchange(m_newest, {})));
}

void Capture::keepNewest(std::size_t count)
{
    if (size() <= count)
        return;
    const std::size_t surplus = size() - count;
    info.evicted += static_cast<std::int64_t>(surplus);
    m_skipped += surplus;
    const auto wholeChunks = static_cast<std::ptrdiff_t>(m_skipped / FrameChunk::capacity);
    m_full.erase(m_full.begin(), m_full.begin() + wholeChunks);
    m_fullEndTimes.erase(m_fullEndTimes.begin(), m_fullEndTimes.begin() + wholeChunks);
    m_skipped %= FrameChunk::capacity;
}

Frame Capture::frame(std::size_t index) const
{
    Frame result;
    chunkAt(index + m_skipped).read((index + m_skipped) % FrameChunk::capacity, result);
    return result;
}

std::int64_t Capture::number(std::size_t index) const
{
    return value(FrameChunk::Field::NumberLessIndex, index)
        + static_cast<std::int64_t>((index + m_skipped) % FrameChunk::capacity);
}

Costs Capture::costsExplaining(std::size_t index) const
{
    if (index == 0 || number(index - 1) != number(index) - 1)
        return {};
    const std::size_t before = index - 1 + m_skipped;
    return chunkAt(before).costs(before % FrameChunk::capacity);
}

const FrameSettings& Capture::settings(std::size_t index) const
{
    return chunkAt(index + m_skipped).settings((index + m_skipped) % FrameChunk::capacity);
}

bool Capture::knows(FrameChunk::Field field) const
{
    return !m_newest.column(field).isAllUnknown() || std::ranges::any_of(m_full, [field](const auto& chunk) {
        return !chunk->column(field).isAllUnknown();
    });
}

double Capture::total(FrameChunk::Field field, FrameRange range) const
{
    double sum = 0;
    forEachPart(range, [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t offset) {
        if (const auto kept = chunk.keptTotal(field); kept && end - begin == chunk.size())
            sum += *kept;
        else
            forEachValue(field, {begin + offset, end + offset},
                         [&](std::int64_t known) { sum += static_cast<double>(known); });
    });
    return sum;
}

std::int64_t Capture::count(FrameEvent event, FrameRange range) const
{
    return countBit(FrameChunk::Field::Events, static_cast<unsigned>(event), range);
}

std::int64_t Capture::count(FrameTag tag, FrameRange range) const
{
    return countBit(FrameChunk::Field::Tags, static_cast<unsigned>(tag), range);
}

std::int64_t Capture::countBit(FrameChunk::Field field, unsigned bit, FrameRange range) const
{
    std::int64_t found = 0;
    const auto add = [&](std::int64_t bits) { found += (bits >> bit) & 1; };
    forEachPart(range,
                [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                    if (!chunk.column(field).isAllZero())
                        chunk.column(field).forEachKnown(begin, end, add);
                });
    return found;
}

std::size_t Capture::firstAfter(Duration moment) const
{
    const auto chunksBefore =
        static_cast<std::size_t>(std::ranges::upper_bound(m_fullEndTimes, moment) - m_fullEndTimes.begin());
    const std::size_t start = chunksBefore * FrameChunk::capacity;
    return std::max(start + chunkAt(start).firstAfter(moment), m_skipped) - m_skipped;
}

FrameRange Capture::between(Duration from, Duration to) const
{
    const std::size_t begin = firstAfter(from);
    return {begin, std::max(begin, firstAfter(to))};
}

Extremes Capture::extremes(FrameRange range) const
{
    Extremes result;
    forEachPart(range, [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t offset) {
        result.add(chunk.extremes(begin, end), offset);
    });
    return result;
}

std::size_t Capture::nextBlock(std::size_t index, std::size_t mostFrames) const
{
    const std::size_t block = std::bit_floor(std::clamp<std::size_t>(mostFrames, 1, FrameChunk::capacity));
    return index + (block - (index + m_skipped) % block) % block;
}

std::size_t Capture::nextChange(FrameRange range) const
{
    for (std::size_t index = range.begin; index < range.end;) {
        const std::size_t begin = (index + m_skipped) % FrameChunk::capacity;
        const auto changes = chunkAt(index + m_skipped).changes();
        if (const auto found = std::ranges::lower_bound(changes, begin); found != changes.end())
            return std::min(index + *found - begin, range.end);
        index += FrameChunk::capacity - begin;
    }
    return range.end;
}

std::int64_t Capture::lostFrames(FrameRange range) const
{
    const std::int64_t elsewhere = range == all() ? info.lostElsewhere : 0;
    if (range.empty())
        return elsewhere;
    return number(range.end - 1) - number(range.begin) + 1 - static_cast<std::int64_t>(range.size())
        + elsewhere;
}

} // namespace stepscope
