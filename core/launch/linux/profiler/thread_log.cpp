#include "thread_log.h"

namespace stepscope::profiler {
namespace {

using namespace std::chrono_literals;

/// A sleep that is shorter than this is looked at only by chance.
constexpr Duration shortSleep = 2500us;
constexpr Duration longestRunOfShortSleeps = 10ms;

} // namespace

void ThreadLog::add(TimePoint end, ThreadState state, StackId stack, pid_t awaited)
{
    m_since = std::max(end, m_since + Duration(1));
    m_entries.push_back({{.end = m_since.time_since_epoch(), .stack = stack, .state = state}, awaited});
}

Duration ThreadLog::lengthOf(std::size_t entry) const
{
    return m_entries[entry].slice.end
        - (entry > 0 ? m_entries[entry - 1].slice.end : m_from.time_since_epoch());
}

void ThreadLog::addSample(TimePoint time, StackId stack)
{
    if (std::exchange(m_state, ThreadState::Running) != ThreadState::Running)
        add(time - Duration(1), ThreadState::Unknown);
    m_sleep.reset();
    add(time, ThreadState::Running, stack);
}

void ThreadLog::addSwitch(TimePoint time, Switch change)
{
    if ((change == Switch::In) == (m_state == ThreadState::Running))
        loseTrack();
    endSlice(time);
    m_state = change == Switch::Preempted ? ThreadState::Ready : ThreadState::Running;
    m_state = change == Switch::ToSleep ? ThreadState::Asleep : m_state;
}

void ThreadLog::endSlice(TimePoint time)
{
    if (m_state == ThreadState::Asleep && m_sleep)
        endSleep(time);
    else
        add(time, m_state);
}

void ThreadLog::addLook(const SleepLook& look, TimePoint time, std::optional<StackId> stack)
{
    if (stack) {
        m_sleep = {.seen = time,
                   .stack = *stack,
                   .awaited = look.awaited,
                   .awaitsThread = look.awaitsThread,
                   .deadline = look.timeout ? m_since + *look.timeout : look.deadline,
                   .coreWait = look.coreWait};
    }
    if (!m_sleep)
        return;
    m_sleep->seen = time;
    if (look.awaited != 0 && look.awaited != m_sleep->awaited)
        m_sleep->awaited = 0;
}

void ThreadLog::endSleep(TimePoint time)
{
    settleWakeUp(Duration::zero());
    const SeenSleep sleep = *std::exchange(m_sleep, std::nullopt);
    add(time, ThreadState::Asleep, sleep.stack, sleep.awaited);
    m_woken = {m_entries.size() - 1, sleep};
    fillShortSleeps();
}

/// A thread that polls sleeps many times in one place, and only a few of those sleeps are seen. The ones
/// between two that were are taken to be the same.
void ThreadLog::fillShortSleeps()
{
    const std::size_t newest = m_entries.size() - 1;
    const ThreadSlice seen = m_entries[newest].slice;
    for (std::size_t entry = newest + 1; entry-- > 0;) {
        const ThreadSlice& slice = m_entries[entry].slice;
        if (seen.end - slice.end > longestRunOfShortSleeps
            || (slice.isSleep() && lengthOf(entry) > shortSleep))
            return;
        if (entry == newest || !slice.isSleep() || slice.stack == noStack)
            continue;
        for (std::size_t between = entry + 1; slice.stack == seen.stack && between < newest; ++between) {
            if (m_entries[between].slice.isSleep())
                m_entries[between].slice.stack = seen.stack;
        }
        return;
    }
}

void ThreadLog::addCoreWait(Duration coreWait)
{
    if (!m_woken || !m_woken->sleep.coreWait)
        return;
    // Any time off the core since then may be in the figure too.
    Duration waited = coreWait - *m_woken->sleep.coreWait;
    for (std::size_t entry = m_woken->entry + 1; entry < m_entries.size(); ++entry)
        waited -= m_entries[entry].slice.state == ThreadState::Running ? Duration::zero() : lengthOf(entry);
    settleWakeUp(waited);
}

void ThreadLog::settleWakeUp(Duration coreWait)
{
    if (!m_woken)
        return;
    const auto [index, sleep] = *std::exchange(m_woken, std::nullopt);
    Entry& entry = m_entries[index];
    const TimePoint ran(entry.slice.end);
    const TimePoint woke = std::min(std::max(ran - coreWait, sleep.seen), ran);
    entry.slice.end = woke.time_since_epoch();
    if (sleep.deadline && woke >= *sleep.deadline)
        entry.awaited = 0;
    else if (sleep.awaitsThread)
        entry.slice.state = ThreadState::AwaitingThread;
    if (woke < ran)
        m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(index + 1),
                         {{.end = ran.time_since_epoch(), .state = ThreadState::Ready}});
}

void ThreadLog::loseTrack()
{
    settleWakeUp(Duration::zero());
    m_state = ThreadState::Unknown;
    m_sleep.reset();
}

void ThreadLog::end(TimePoint time)
{
    if (std::exchange(m_hasEnded, true))
        return;
    // Nothing woke it.
    if (m_sleep)
        m_sleep->awaitsThread = false;
    endSlice(time);
    loseTrack();
}

std::pair<TimePoint, std::vector<ThreadLog::Entry>> ThreadLog::take()
{
    constexpr Duration longestDoubt = 20ms;
    if (m_woken && m_since.time_since_epoch() - m_entries[m_woken->entry].slice.end > longestDoubt)
        settleWakeUp(Duration::zero());
    const auto open =
        m_entries.begin() + static_cast<std::ptrdiff_t>(m_woken ? m_woken->entry : m_entries.size());
    std::vector<Entry> taken(m_entries.begin(), open);
    m_entries.erase(m_entries.begin(), open);
    if (m_woken)
        m_woken->entry = 0;
    const TimePoint from = std::exchange(m_from, taken.empty() ? m_from : TimePoint(taken.back().slice.end));
    return {from, std::move(taken)};
}

} // namespace stepscope::profiler
