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
    m_newest.seal();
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
    zones.dropBefore(startTime());
    markers.dropBefore(startTime());
    samples.dropBefore(startTime());
}

void Capture::dropFrames()
{
    m_full.clear();
    m_fullEndTimes.clear();
    m_newest = {};
    m_skipped = 0;
    m_lastEvents = {};
}

Frame Capture::frame(std::size_t index) const
{
    Frame result;
    chunkAt(index + m_skipped).read((index + m_skipped) % FrameChunk::capacity, result);
    return result;
}

std::int64_t Capture::number(std::size_t index) const
{
    return field(FrameChunk::Field::NumberLessIndex, index)
        + static_cast<std::int64_t>((index + m_skipped) % FrameChunk::capacity);
}

std::optional<std::size_t> Capture::indexOf(std::int64_t frameNumber) const
{
    std::size_t index = 0;
    for (std::size_t end = size(); index < end;) {
        if (const std::size_t middle = (index + end) / 2; number(middle) < frameNumber)
            index = middle + 1;
        else
            end = middle;
    }
    return index < size() && number(index) == frameNumber ? std::optional(index) : std::nullopt;
}

EnumSet<FrameTag> Capture::tags(std::size_t index) const
{
    return {static_cast<std::uint32_t>(field(FrameChunk::Field::Tags, index))};
}

double Capture::valueExplaining(SeriesId id, std::size_t index) const
{
    if (series[id].explains == Explains::ThisDelta)
        return value(id, index);
    return index > 0 && number(index - 1) == number(index) - 1 ? value(id, index - 1) : missingValue;
}

const FrameSettings& Capture::settings(std::size_t index) const
{
    return chunkAt(index + m_skipped).settings((index + m_skipped) % FrameChunk::capacity);
}

Series Capture::described(SeriesId id) const
{
    Series about = series[id];
    about.isModelled =
        std::ranges::count(series::modelled, id, &SeriesOf<Duration>::id) > 0 && knows(series::modelledSync);
    return about;
}

bool Capture::knows(SeriesId id) const
{
    const auto hasValue = [&](const FrameChunk& chunk) {
        const SeriesColumn& column = chunk.column(id);
        const bool holdsEvicted = m_skipped > 0 && &chunk == &chunkAt(0);
        return !column.isAllMissing() && (!holdsEvicted || !column.range(m_skipped, chunk.size()).empty());
    };
    return hasValue(m_newest)
        || std::ranges::any_of(m_full, [&](const auto& chunk) { return hasValue(*chunk); });
}

std::vector<SeriesId> Capture::seriesWithValues() const
{
    std::vector<SeriesId> ids;
    for (std::size_t i = 0; i < series.size(); ++i) {
        if (const auto id = static_cast<SeriesId>(i); knows(id))
            ids.push_back(id);
    }
    return ids;
}

bool Capture::tellsFrameRate() const
{
    return !info.holdsLongestFrames() || knows(series::frameRate);
}

bool Capture::hasStateHashes() const
{
    return countBit(FrameChunk::Field::HasHash, 0, all()) > 0;
}

double Capture::total(SeriesId id, FrameRange range) const
{
    double sum = 0;
    forEachPart(range,
                [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                    sum += chunk.column(id).total(begin, end);
                });
    return sum;
}

double Capture::seconds(FrameRange range) const
{
    double nanoseconds = 0;
    forEachPart(range, [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t offset) {
        if (end - begin == chunk.size())
            nanoseconds += chunk.deltaTotal();
        else
            forEachDelta({begin + offset, end + offset},
                         [&](Duration delta) { nanoseconds += static_cast<double>(delta.count()); });
    });
    return nanoseconds / 1e9;
}

std::int64_t Capture::count(FrameEvent event, FrameRange range) const
{
    return countBit(FrameChunk::Field::Events, static_cast<unsigned>(event), range);
}

std::int64_t Capture::count(FrameTag tag, FrameRange range) const
{
    return countBit(FrameChunk::Field::Tags, static_cast<unsigned>(tag), range);
}

std::int64_t Capture::countBit(FrameChunk::Field which, unsigned bit, FrameRange range) const
{
    std::int64_t found = 0;
    const auto add = [&](std::int64_t bits) { found += (bits >> bit) & 1; };
    forEachPart(range,
                [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                    if (!chunk.column(which).isAllZero())
                        chunk.column(which).forEachKnown(begin, end, add);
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

ValueRange Capture::range(SeriesId id, FrameRange frames) const
{
    ValueRange result;
    forEachPart(frames,
                [&](const FrameChunk& chunk, std::size_t begin, std::size_t end, std::size_t /*offset*/) {
                    result.add(chunk.column(id).range(begin, end));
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
