#include "zone_reader.h"

#include "cycle_counter.h"
#include "zone_buffer.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace stepscope {
namespace {

std::atomic<bool> hasReader = false;

Duration durationIn(std::uint64_t word)
{
    return Duration(static_cast<std::int64_t>(word));
}

const char* literalAt(std::uint64_t word)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the word was made from this pointer
    return reinterpret_cast<const char*>(static_cast<std::uintptr_t>(word));
}

} // namespace

std::unique_ptr<ZoneReader> ZoneReader::claim()
{
    chooseCycleCounter();
    return hasReader.exchange(true) ? nullptr : std::unique_ptr<ZoneReader>(new ZoneReader);
}

ZoneReader::ZoneReader()
{
    // What an earlier reader left behind is not for this one.
    ZoneThreads& all = ZoneThreads::ofProgram();
    for (const ZoneThreads::Thread& thread : std::span(all.threads.data(), all.count.load())) {
        thread.buffer->release(thread.buffer->end());
        static_cast<void>(thread.buffer->takeLost());
    }
    all.lost = 0;
    detail::zonesWanted = true;
}

ZoneReader::~ZoneReader()
{
    detail::zonesWanted = false;
    hasReader = false;
}

std::uint64_t ZoneReader::drain(Listener& listener)
{
    ZoneThreads& all = ZoneThreads::ofProgram();
    std::vector<std::size_t> ends(all.count);
    for (std::size_t i = 0; i < ends.size(); ++i)
        ends[i] = all.threads[i].buffer->end();
    m_clock.add(CycleClock::now());

    std::uint64_t lost = all.lost.exchange(0);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        ZoneBuffer& buffer = *all.threads[i].buffer;
        lost += buffer.takeLost();
        if (buffer.begin() == ends[i])
            continue;
        listener.thread(i, aboutZoneThread(i));
        read(buffer, ends[i], listener);
        buffer.release(ends[i]);
    }
    return lost;
}

void ZoneReader::read(const ZoneBuffer& buffer, std::size_t end, Listener& listener) const
{
    using Entry = ZoneBuffer::Entry;
    std::array<std::uint64_t, ZoneBuffer::mostTextWords> textWords{};
    for (std::size_t at = buffer.begin(); at != end;) {
        const std::uint64_t head = buffer[at++];
        const char* place = literalAt(buffer[at++]);
        const std::uint64_t first = buffer[at++];
        const std::uint64_t second = buffer[at++];
        // A thread may move to a core whose counter is a little behind.
        const auto lengthFrom = [&](TimePoint begin) {
            return std::max(m_clock.timeOf(second) - begin, Duration::zero());
        };
        if (head > static_cast<std::uint64_t>(Entry::Marker)) {
            const TimePoint begin = m_clock.timeOf(first);
            listener.literalZone(literalAt(head), place, begin, lengthFrom(begin));
            continue;
        }
        const std::string_view text(reinterpret_cast<const char*>(textWords.data()),
                                    static_cast<std::size_t>(buffer[at++]));
        for (std::size_t word = 0; word * sizeof(std::uint64_t) < text.size(); ++word)
            textWords[word] = buffer[at++];
        switch (static_cast<Entry>(head)) {
        case Entry::CopiedZone: {
            const TimePoint begin = m_clock.timeOf(first);
            listener.zone(text, place, begin, lengthFrom(begin));
            break;
        }
        case Entry::ReportedZone:
            listener.zone(text, place, TimePoint(durationIn(first)), durationIn(second));
            break;
        case Entry::Counter:
            listener.counter(text, TimePoint(durationIn(first)), std::bit_cast<double>(second));
            break;
        case Entry::Marker: listener.marker(text, TimePoint(durationIn(first))); break;
        }
    }
}

} // namespace stepscope
