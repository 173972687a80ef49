#pragma once

#include "zone_reader.h"

#include <stepscope/zone.h>

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>

namespace stepscope {

/// One thread's zones, counters and markers on their way to the reader, as 64-bit words. Neither side waits.
///
/// A zone with a literal name is four words: the addresses of its name and its place, and its begin and end
/// in cycles. Any other entry is five words and a text: its `Entry`, a place, two values, and the text's
/// size.
class ZoneBuffer { // NOLINT(cppcoreguidelines-pro-type-member-init): clearing the words would touch every
                   // page
public:
    /// No address is this low.
    enum class Entry : std::uint8_t {
        /// Its begin and end, in cycles.
        CopiedZone,
        /// Its begin and length, in nanoseconds.
        ReportedZone,
        /// Its time in nanoseconds, and its value's bits.
        Counter,
        /// Its time in nanoseconds.
        Marker,
    };
    static constexpr std::size_t textHeaderWords = 5;
    static constexpr std::size_t mostTextWords = (detail::longestZoneText + 7) / 8;

    /// All of the words, or none of them and a counted loss.
    void push(std::span<const std::uint64_t> words)
    {
        const std::size_t at = m_pushed.load(std::memory_order_relaxed);
        if (at + words.size() - m_poppedAsSeen > capacity) {
            m_poppedAsSeen = m_popped.load(std::memory_order_acquire);
            if (at + words.size() - m_poppedAsSeen > capacity) {
                m_lost.store(m_lost.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
                return;
            }
        }
        for (std::size_t i = 0; i < words.size(); ++i)
            m_words[(at + i) % capacity] = words[i];
        m_pushed.store(at + words.size(), std::memory_order_release);
    }

    // For the reader: the words from `begin()` up to `end()` are its own until it calls `release()`.
    [[nodiscard]] std::size_t begin() const { return m_popped.load(std::memory_order_relaxed); }
    [[nodiscard]] std::size_t end() const { return m_pushed.load(std::memory_order_acquire); }
    [[nodiscard]] std::uint64_t operator[](std::size_t position) const
    {
        return m_words[position % capacity];
    }
    void release(std::size_t upTo) { m_popped.store(upTo, std::memory_order_release); }
    /// How many entries did not fit since the last call.
    [[nodiscard]] std::uint64_t takeLost()
    {
        const std::uint64_t before = m_lostAsTaken;
        m_lostAsTaken = m_lost.load(std::memory_order_relaxed);
        return m_lostAsTaken - before;
    }

private:
    /// 4 MiB: an eighth of a second at a million zones a second. Pages that are never reached cost nothing.
    static constexpr std::size_t capacity = std::size_t(1) << 19U;
    static constexpr std::size_t cacheLine = 64;

    alignas(cacheLine) std::atomic<std::size_t> m_pushed = 0;
    std::size_t m_poppedAsSeen = 0;
    std::atomic<std::uint64_t> m_lost = 0;
    alignas(cacheLine) std::atomic<std::size_t> m_popped = 0;
    std::uint64_t m_lostAsTaken = 0;
    alignas(cacheLine) std::array<std::uint64_t, capacity> m_words;
};

/// The program's buffers. None is ever freed: when its thread ends, a later one of the same name takes it.
struct ZoneThreads {
    static constexpr std::size_t most = 1024;

    struct Thread : ZoneThread {
        std::unique_ptr<ZoneBuffer> buffer;
        bool isTaken = false;
        std::size_t owner = 0;
        bool wasPassedOn = false;
    };

    [[nodiscard]] static ZoneThreads& ofProgram();

    /// Guards all of a `Thread` but the buffer, which is set before `count` takes it in.
    std::mutex mutex;
    std::array<Thread, most> threads;
    std::atomic<std::size_t> count = 0;
    /// Entries of threads that could get no buffer.
    std::atomic<std::uint64_t> lost = 0;
};

/// Says that this thread runs the frames, and calls it "Main" unless it has a name.
void nameFrameThread() noexcept;
/// The number that this thread's zones have. Empty if there is no buffer left for it.
[[nodiscard]] std::optional<std::size_t> zoneThreadNumber() noexcept;
[[nodiscard]] ZoneThread aboutZoneThread(std::size_t number);

} // namespace stepscope
