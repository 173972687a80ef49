#include "swap_schedule.h"

#include <algorithm>
#include <utility>

namespace stepscope {
namespace {

// With no swap for this long, or for four refreshes, the window counts as hidden.
constexpr Duration swapPatience = std::chrono::milliseconds(100);

} // namespace

SwapSchedule::SwapSchedule(Loop& loop, FrameSink sink, std::function<void()> requestPresent)
    : m_loop(loop), m_sink(std::move(sink)), m_requestPresent(std::move(requestPresent))
{}

void SwapSchedule::begin(TimePoint now)
{
    deliver();
    m_loop.start(now);
    m_pacing = SwapPacing::Unknown;
    m_swapsSeen = 0;
    m_lastFrameAt = m_cycleStart = now;
    present(now);
}

void SwapSchedule::end()
{
    m_stage = Stage::Idle;
    deliver();
}

void SwapSchedule::painted(Duration cost)
{
    if (m_stage != Stage::Requested)
        return;
    m_stage = Stage::Painted;
    if (m_held) {
        m_held->renderCost += cost;
        m_unreported = {.frame = m_held->frame, .submitted = m_requestedAt + cost};
    }
    deliver();
}

void SwapSchedule::swapped(TimePoint now)
{
    if (m_stage != Stage::Painted)
        return;
    judgePacing(now);
    m_lastSwapAt = now;
    if (auto report = std::exchange(m_unreported, std::nullopt)) {
        if (m_pacing == SwapPacing::Waits) {
            report->shown = now;
            report->refresh = m_refreshPeriod;
        }
        m_loop.presented(*report);
    }
    if (timerHoldsTarget())
        m_stage = Stage::AwaitingDeadline;
    else
        hold(m_loop.tick(now), now);
}

std::optional<TimePoint> SwapSchedule::wakeTime() const
{
    if (m_stage == Stage::Idle)
        return std::nullopt;
    if (m_stage == Stage::AwaitingDeadline)
        return m_loop.deadline();
    if (m_pacing != SwapPacing::Hidden)
        return m_requestedAt + std::max(swapPatience, 4 * m_refreshPeriod);
    // Nobody sees a hidden window, so it has no reason to outrun the display.
    const double target = m_loop.settings().targetFps;
    return target > 0 && periodOf(target) >= m_refreshPeriod ? m_loop.deadline()
                                                             : m_lastFrameAt + m_refreshPeriod;
}

void SwapSchedule::wake(TimePoint now)
{
    const auto due = wakeTime();
    if (!due || now < *due)
        return;
    if (m_stage == Stage::AwaitingDeadline) {
        hold(m_loop.frame(now), now);
    } else if (m_pacing != SwapPacing::Hidden) {
        m_pacing = SwapPacing::Hidden;
        deliver();
    } else {
        FrameRecord record = m_loop.frame(now);
        record.events.add(FrameEvent::Hidden);
        hold(record, now);
        deliver();
    }
}

bool SwapSchedule::timerHoldsTarget() const
{
    return m_pacing == SwapPacing::Waits
        ? m_loop.settings().lowLatency
        : m_pacing == SwapPacing::DoesNotWait && m_loop.settings().targetFps > 0;
}

void SwapSchedule::present(TimePoint now)
{
    m_stage = Stage::Requested;
    m_requestedAt = now;
    m_requestPresent();
}

void SwapSchedule::hold(const std::optional<FrameRecord>& record, TimePoint now)
{
    m_cycleStart = now;
    if (record && record->frame > 0) {
        m_held = record;
        m_lastFrameAt = now;
        // A long frame is no sign of a hidden window, so patience counts from its end.
        now += record->fixedCost + record->updateCost + record->lateCost + record->renderCost;
    }
    if (m_stage == Stage::Idle || !m_loop.isRunning())
        end();
    else
        present(now);
}

void SwapSchedule::deliver()
{
    if (const auto record = std::exchange(m_held, std::nullopt))
        m_sink(*record);
}

/// A frame that starts late comes round quickly anyway. Its swap has not waited if it is ahead of the
/// display.
Duration SwapSchedule::turnaround(TimePoint now) const
{
    if (m_pacing != SwapPacing::Waits || !m_loop.settings().lowLatency)
        return now - m_cycleStart;
    constexpr Duration noise = std::chrono::microseconds(500);
    const bool isAhead = (now - m_lastSwapAt + noise) % m_refreshPeriod > m_refreshPeriod * 3 / 4;
    return isAhead ? Duration::zero() : m_refreshPeriod;
}

void SwapSchedule::judgePacing(TimePoint now)
{
    if (m_pacing == SwapPacing::Hidden) {
        m_pacing = SwapPacing::Unknown;
        m_swapsSeen = 0;
        return;
    }
    m_turnarounds[m_swapsSeen++ % m_turnarounds.size()] = turnaround(now);
    if (m_swapsSeen < m_turnarounds.size())
        return;
    // A swap that waits cannot come round much faster than the display, whatever the frame cost.
    const auto quick = std::ranges::count_if(
        m_turnarounds, [this](Duration each) { return each < m_refreshPeriod * 3 / 4; });
    if (quick > std::ssize(m_turnarounds) * 2 / 3)
        m_pacing = SwapPacing::DoesNotWait;
    else if (m_pacing == SwapPacing::Unknown || (quick == 0 && now - m_requestedAt > m_refreshPeriod / 2))
        m_pacing = SwapPacing::Waits;
}

} // namespace stepscope
