#include "../platform/thread.h"
#include "cycle_counter.h"
#include "utf8.h"
#include "zone_buffer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace stepscope {
namespace {

/// It has no destructor, so it stays usable while its thread ends.
struct ThisThread {
    ZoneBuffer* buffer = nullptr;
    ZoneThreads::Thread* entry = nullptr;
    /// It has ended, or there was no buffer left for it.
    bool isShutOut = false;
    bool runsFrames = false;
    std::size_t nameSize = 0;
    std::array<char, detail::longestZoneText> nameBytes{};

    [[nodiscard]] std::string_view name() const { return {nameBytes.data(), nameSize}; }

    /// With the mutex held.
    void giveBack()
    {
        if (entry != nullptr)
            entry->isTaken = false;
        entry = nullptr;
        buffer = nullptr;
    }
};

constinit thread_local ThisThread thisThread;

struct ThreadEnd {
    ~ThreadEnd()
    {
        thisThread.isShutOut = true;
        ZoneThreads& all = ZoneThreads::ofProgram();
        const std::scoped_lock lock(all.mutex);
        // MinGW has reset the thread's variables by now, so its entry is found by its owner.
        for (ZoneThreads::Thread& thread : std::span(all.threads.data(), all.count.load())) {
            if (thread.isTaken && thread.owner == platform::ownThreadKey())
                thisThread.entry = &thread;
        }
        thisThread.giveBack();
    }
};

void nameZoneThread(std::string_view name) noexcept
{
    name = cutUtf8(name, detail::longestZoneText);
    if (name == thisThread.name())
        return;
    const bool hadName = thisThread.nameSize > 0;
    thisThread.nameSize = name.copy(thisThread.nameBytes.data(), name.size());
    if (thisThread.entry == nullptr)
        return;
    const std::scoped_lock lock(ZoneThreads::ofProgram().mutex);
    try {
        // Zones that were made under another name, or by another thread, keep theirs.
        if (hadName || thisThread.entry->wasPassedOn)
            thisThread.giveBack();
        else
            thisThread.entry->name = name;
    } catch (const std::bad_alloc&) {
        thisThread.giveBack();
    }
}

ZoneThreads::Thread* findOrAddThread(ZoneThreads& all, std::string_view name)
{
    // Short-lived threads that each have a new name must not use up every buffer.
    constexpr std::size_t mostWithNames = ZoneThreads::most * 3 / 4;
    const std::span known(all.threads.data(), all.count.load());
    const std::string_view kept = known.size() < mostWithNames ? name : "";
    for (const std::string_view wanted : {name, kept}) {
        const auto free = std::ranges::find_if(known, [&](const ZoneThreads::Thread& thread) {
            return !thread.isTaken && thread.name == wanted;
        });
        if (free != known.end()) {
            free->wasPassedOn = true;
            return &*free;
        }
    }
    if (known.size() == ZoneThreads::most)
        return nullptr;
    ZoneThreads::Thread& added = all.threads[known.size()];
    added.name = kept;
    added.buffer.reset(new ZoneBuffer); // NOLINT(modernize-make-unique): that would touch every page
    ++all.count;
    return &added;
}

bool takeBuffer() noexcept
{
    ZoneThreads& all = ZoneThreads::ofProgram();
    try {
        if (!thisThread.isShutOut) {
            static thread_local const ThreadEnd atEnd;
            const std::scoped_lock lock(all.mutex);
            thisThread.entry = findOrAddThread(all, thisThread.name());
            if (thisThread.entry != nullptr) {
                thisThread.entry->isTaken = true;
                thisThread.entry->owner = platform::ownThreadKey();
                thisThread.entry->runsFrames = thisThread.runsFrames;
                thisThread.entry->systemId = platform::ownThreadId();
                thisThread.buffer = thisThread.entry->buffer.get();
                return true;
            }
        }
    } catch (const std::bad_alloc&) {
        thisThread.entry = nullptr;
    }
    thisThread.isShutOut = true;
    ++all.lost;
    return false;
}

inline void pushWords(std::span<const std::uint64_t> words)
{
    if (thisThread.buffer != nullptr || takeBuffer())
        thisThread.buffer->push(words);
}

std::uint64_t wordOf(const char* literal)
{
    return reinterpret_cast<std::uintptr_t>(literal);
}

void pushText(ZoneBuffer::Entry entry, std::uint64_t first, std::uint64_t second, std::string_view text,
              const char* place = nullptr)
{
    text = cutUtf8(text, detail::longestZoneText);
    std::array<std::uint64_t, ZoneBuffer::textHeaderWords + ZoneBuffer::mostTextWords> words{
        static_cast<std::uint64_t>(entry), wordOf(place), first, second, text.size()};
    if (!text.empty())
        std::memcpy(&words[ZoneBuffer::textHeaderWords], text.data(), text.size());
    pushWords({words.data(), ZoneBuffer::textHeaderWords + (text.size() + 7) / 8});
}

std::uint64_t wordOf(Duration time)
{
    return static_cast<std::uint64_t>(time.count());
}

} // namespace

ZoneThreads& ZoneThreads::ofProgram()
{
    // Never destroyed, because other threads may still end zones while the program exits.
    static auto* const threads = new ZoneThreads;
    return *threads;
}

void nameFrameThread() noexcept
{
    if (thisThread.nameSize == 0)
        nameZoneThread("Main");
    thisThread.runsFrames = true;
    if (thisThread.entry != nullptr) {
        const std::scoped_lock lock(ZoneThreads::ofProgram().mutex);
        thisThread.entry->runsFrames = true;
    }
}

std::optional<std::size_t> zoneThreadNumber() noexcept
{
    if (thisThread.buffer == nullptr && !takeBuffer())
        return std::nullopt;
    return static_cast<std::size_t>(thisThread.entry - ZoneThreads::ofProgram().threads.data());
}

ZoneThread aboutZoneThread(std::size_t number)
{
    ZoneThreads& all = ZoneThreads::ofProgram();
    const std::scoped_lock lock(all.mutex);
    return static_cast<const ZoneThread&>(all.threads.at(number));
}

constinit std::atomic<bool> detail::zonesWanted = false;

std::uint64_t detail::readCycles() noexcept
{
    return readCycleCounter();
}

void detail::endLiteralZone(const char* name, const char* place, std::uint64_t began) noexcept
{
    pushWords(std::array{wordOf(name), wordOf(place), began, readCycleCounter()});
}

void detail::endCopiedZone(std::string_view name, const char* place, std::uint64_t began) noexcept
{
    pushText(ZoneBuffer::Entry::CopiedZone, began, readCycleCounter(), name, place);
}

void detail::addZone(std::string_view name, TimePoint begin, Duration length) noexcept
{
    pushText(ZoneBuffer::Entry::ReportedZone, wordOf(begin.time_since_epoch()), wordOf(length), name);
}

void detail::addCounter(std::string_view name, double value, TimePoint at) noexcept
{
    if (std::isfinite(value))
        pushText(ZoneBuffer::Entry::Counter, wordOf(at.time_since_epoch()),
                 std::bit_cast<std::uint64_t>(value), name);
}

void detail::addMarker(std::string_view text) noexcept
{
    pushText(ZoneBuffer::Entry::Marker, wordOf(Clock::now().time_since_epoch()), 0, text);
}

void detail::setThreadName(std::string_view name) noexcept
{
    // A sampler knows a thread by the system's name for it, which holds 15 bytes.
    if (thisThread.nameSize == 0 && !name.empty() && !platform::isFirstThread()) {
        std::array<char, 16> systemName{};
        cutUtf8(name, systemName.size() - 1).copy(systemName.data(), systemName.size() - 1);
        platform::nameOwnThread(systemName.data());
    }
    nameZoneThread(name);
}

} // namespace stepscope
