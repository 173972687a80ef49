#include "precise_wait.h"

namespace stepscope {

TimePoint PreciseWait::until(TimePoint deadline, WaitMode mode, const std::atomic<bool>& keepWaiting,
                             const std::function<void()>& beforeSpin)
{
    TimePoint now = Clock::now();
    const auto sleepUntil = [&](TimePoint wakeTime) {
        while (now < wakeTime && keepWaiting) {
            m_sleeper.sleepUntil(wakeTime);
            now = Clock::now();
        }
    };
    if (mode == WaitMode::SleepOnly) {
        sleepUntil(deadline);
        return now;
    }

    // A core wakes from a long sleep later, and less evenly, than from a short one.
    constexpr Duration longSleep = std::chrono::milliseconds(3);
    constexpr Duration shortSleep = std::chrono::microseconds(200);
    const TimePoint spinStart = deadline - m_margin.value();
    if (spinStart - now > longSleep)
        sleepUntil(spinStart - shortSleep);
    if (now < spinStart) {
        sleepUntil(spinStart);
        m_margin.observe(now - spinStart);
        if (beforeSpin && deadline - now > std::chrono::microseconds(3))
            beforeSpin();
    }
    while (now < deadline && keepWaiting)
        now = Clock::now();
    return now;
}

} // namespace stepscope
