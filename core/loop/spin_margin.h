#pragma once

#include <stepscope/settings.h>

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <utility>

namespace stepscope {

/// Learns how long before a deadline a sleep must end, from the oversleep that it sees.
///
/// A stall is a wake-up several times as late as usual. It is mostly another program holding the core,
/// and a scheduler makes a thread wait longer after it has spun, so spinning through stalls breeds more.
class SpinMargin {
public:
    explicit SpinMargin(Duration ceiling) : m_ceiling(ceiling) {}

    void observe(Duration oversleep)
    {
        const auto count = static_cast<std::size_t>(m_count++);
        m_recent.replace(count, oversleep);
        m_latest.replace(count, oversleep);
    }

    /// The margin left no room to sleep, so nothing was learned. It then forgets slowly, or it would
    /// never find out that the machine has calmed down.
    void observeNoSleep()
    {
        constexpr int skipsPerForgottenSleep = 8;
        if (++m_skips % skipsPerForgottenSleep == 0)
            observe(Duration::zero());
    }

    /// Covers all but the worst of the recent sleeps, stalls aside.
    [[nodiscard]] Duration value() const { return toCover(withoutStalls()[1], spare()); }

    /// Covers all but the worst of the recent sleeps.
    [[nodiscard]] Duration valueWithStalls() const { return toCover(m_recent.worstFirst[1], spare()); }

    /// As `value()`, but lets two more sleeps in 64 end just late if the usual spin would pass `spin`.
    [[nodiscard]] Duration valueToSpin(Duration spin) const
    {
        if (m_count < std::ssize(m_recent.worstFirst))
            return value();
        const Duration least = toCover(withoutStalls()[3], std::chrono::microseconds(1));
        return std::min(std::max(m_recent.median() + spin, least), value());
    }

private:
    /// The last few values, kept in order so that a wake-up has no sorting to do.
    template <std::size_t Size>
    struct Window {
        void replace(std::size_t count, Duration value)
        {
            const auto stale = std::ranges::find(worstFirst, std::exchange(byAge[count % Size], value));
            std::shift_left(stale, worstFirst.end(), 1);
            const auto place =
                std::lower_bound(worstFirst.begin(), worstFirst.end() - 1, value, std::greater());
            std::shift_right(place, worstFirst.end(), 1);
            *place = value;
        }
        [[nodiscard]] Duration median() const { return worstFirst[Size / 2]; }

        std::array<Duration, Size> byAge{};
        std::array<Duration, Size> worstFirst{};
    };

    static constexpr Duration firstGuess = std::chrono::microseconds(300);

    /// Half of the window at least.
    [[nodiscard]] std::span<const Duration> withoutStalls() const
    {
        // The latest few show at once that every sleep has become late.
        const Duration usual = std::max(m_recent.median(), m_latest.worstFirst.back());
        const Duration stall = std::max<Duration>(3 * usual, std::chrono::microseconds(150));
        return {std::ranges::lower_bound(m_recent.worstFirst, stall, std::greater()),
                m_recent.worstFirst.end()};
    }

    /// More while few sleeps have been seen.
    [[nodiscard]] Duration spare() const
    {
        return m_count == 0 ? firstGuess : std::chrono::microseconds(4) + 2 * firstGuess / m_count;
    }

    [[nodiscard]] Duration toCover(Duration oversleep, Duration extra) const
    {
        // Late wake-ups scatter widely, so the next one often passes those that were seen.
        return std::min(oversleep + extra + std::max(oversleep - firstGuess, Duration::zero()) / 4,
                        m_ceiling);
    }

    Duration m_ceiling;
    Window<64> m_recent;
    Window<3> m_latest;
    std::int64_t m_count = 0;
    std::int64_t m_skips = 0;
};

} // namespace stepscope
