#include "wakers.h"

namespace stepscope {
namespace {

using namespace std::chrono_literals;

constexpr Duration shortestWait = 1ms;
/// Where it is not known when a thread was woken, it may have waited this long for a core.
constexpr Duration longestLag = 5ms;
/// Waking a thread and going to sleep take about this long, so no fit is closer.
constexpr Duration leastLag = 40us;
constexpr Duration usualLag = 200us;
/// A waker may lose its core to the thread that it wakes, this long before that one is seen to run.
constexpr Duration switchTime = 10us;

// How likely it may be that a thread fits so well by chance.
constexpr double likeliestChance = 0.1;
/// A thread that slept through the wait did little that a frame could need, and there are many such threads.
constexpr double likeliestChanceOfSleeper = 0.01;
/// The best fit must be this many times less likely than that of a thread in other code.
constexpr double leastLead = 3;

// Shares of the wait.
constexpr double busyShare = 0.1;
constexpr double onlyThreadShare = 0.5;

/// A habit is learnt afresh for each stretch of this length, because a game's code changes from scene to
/// scene.
constexpr Duration habitStretch = 20s;
constexpr std::size_t mostWaitsForHabit = 200;
constexpr std::size_t fewestWaitsForHabit = 10;

/// How many outer calls two stacks have in common.
std::size_t sharedCalls(const OwnStack& one, const OwnStack& other)
{
    constexpr auto function = &OwnStack::Call::function;
    return static_cast<std::size_t>(std::ranges::mismatch(one.calls, other.calls, {}, function, function).in1
                                    - one.calls.begin());
}

/// Its innermost calls say little: two jobs may be in one helper, and one job in two.
bool isSameJob(const OwnStack& one, const OwnStack& other)
{
    const std::size_t shorter = std::min(one.calls.size(), other.calls.size());
    return one.calls.empty() == other.calls.empty() && 3 * sharedCalls(one, other) >= 2 * shorter;
}

} // namespace

/// What one thread did while another waited.
struct Wakers::Activity {
    ThreadId thread{};
    /// Running, or ready to.
    Duration busy{};
    Duration lastRan = allTime.from;
    /// That it would go to sleep, or leave a function, so near to the wake-up.
    double chance = 1;
    /// That rests on a sleep which is further from the wake-up than a waker's usually is.
    bool isLoose = false;
    /// Its newest stack before the wake-up.
    StackId work = noStack;
};

bool Wakers::mayWake(ThreadId thread, ThreadId waiter) const
{
    return thread != waiter && m_samples[thread].name != StackSamples::ownThreadName;
}

Wakers::Activity Wakers::activityOf(ThreadId thread, TimeSpan wait) const
{
    Activity activity{thread};
    std::vector<std::pair<TimeSpan, StackId>> seen;
    std::int64_t sleeps = 0;
    // From the wake-up back to its last sleep, or on to its next in its own running time.
    Duration lag = longestLag;
    Duration ranAfter{};
    bool wasAwake = false;
    Duration begin = wait.from;
    for (auto slice = m_samples[thread].at(wait.from); !slice.atEnd(); begin = slice->end, ++slice) {
        const bool isAfter = begin >= wait.to;
        const bool isRunning = slice->state == ThreadState::Running;
        if (isAfter && (activity.lastRan < wait.to - longestLag || ranAfter > 2 * m_samples.period))
            break;
        const bool isAwake = isRunning || slice->state == ThreadState::Ready;
        if (std::exchange(wasAwake, isAwake) && !isAwake) {
            lag = std::min(lag, isAfter ? ranAfter : wait.to - begin);
            ++sleeps;
        }
        if (slice->stack != noStack)
            seen.emplace_back(TimeSpan{isRunning ? slice->end : begin, slice->end}, slice->stack);
        if (isAfter && !isAwake)
            break;
        if (isRunning)
            ranAfter += std::max(slice->end - std::max(begin, wait.to), Duration::zero());
        if (isAfter)
            continue;
        activity.busy += isAwake ? std::min(slice->end, wait.to) - begin : Duration::zero();
        activity.lastRan = isRunning ? std::min(slice->end, wait.to) : activity.lastRan;
        activity.work = slice->isSample() && slice->end <= wait.to ? slice->stack : activity.work;
    }
    if (activity.lastRan < wait.to - longestLag)
        return activity;
    if (lag < longestLag)
        activity.chance =
            static_cast<double>(sleeps) * fractionOf(2 * std::max(lag, leastLag), wait.length());
    const double leaving = chanceOfLeaving(seen, wait);
    activity.isLoose = lag > usualLag && leaving > likeliestChance;
    activity.chance = std::min(activity.chance, leaving);
    return activity;
}

/// A thread that goes on to other work is seen to leave a function that it was long in, and to stay out.
double Wakers::chanceOfLeaving(std::span<const std::pair<TimeSpan, StackId>> seen, TimeSpan wait) const
{
    double chance = 1;
    for (std::size_t next = 1; next < seen.size(); ++next) {
        const TimeSpan between{seen[next - 1].first.to, seen[next].first.from};
        if (between.from > wait.to || between.to < wait.to - longestLag)
            continue;
        const OwnStack& left = m_stacks[seen[next - 1].second];
        const std::size_t kept = sharedCalls(left, m_stacks[seen[next].second]);
        const auto isBack = [&](const auto& later) {
            return sharedCalls(left, m_stacks[later.second]) > kept;
        };
        if (kept == left.calls.size() || std::ranges::any_of(seen.subspan(next), isBack))
            continue;
        std::size_t first = next - 1;
        while (first > 0 && sharedCalls(left, m_stacks[seen[first - 1].second]) > kept)
            --first;
        const Duration doubt =
            std::min(between.length(), m_samples.period) + 2 * std::max(wait.to - between.to, leastLag);
        chance = std::min(chance, fractionOf(doubt, between.from - seen[first].first.from + doubt));
    }
    return chance;
}

std::optional<Wakers::Step> Wakers::stepAt(ThreadId thread, Duration time) const
{
    StackId before = noStack;
    const Duration from = time - 2 * m_samples.period;
    for (auto slice = m_samples[thread].at(from); !slice.atEnd() && slice->end < time + longestLag; ++slice) {
        if (!slice->isSample())
            continue;
        if (slice->end <= time) {
            before = slice->stack;
            continue;
        }
        const OwnStack& left = m_stacks[before];
        const OwnStack& entered = m_stacks[slice->stack];
        const std::size_t kept = sharedCalls(left, entered);
        if (kept < left.calls.size() && kept < entered.calls.size())
            return Step(left.calls[kept].function, entered.calls[kept].function);
        break;
    }
    return std::nullopt;
}

/// A game's thread that feeds a presenting one may never sleep. It hands each frame over at the same place.
std::optional<Wakers::Habit> Wakers::habitIn(ThreadId waiter, std::span<const TimeSpan> waits) const
{
    std::optional<Habit> habit;
    std::size_t habits = 0;
    for (std::size_t id = 0; id < m_samples.threads.size() && waits.size() >= fewestWaitsForHabit; ++id) {
        const auto thread = static_cast<ThreadId>(id);
        // At the wake-ups, and at moments that mean nothing.
        std::map<Step, std::pair<std::size_t, std::size_t>> counts;
        for (const TimeSpan wait : waits.first(mayWake(thread, waiter) ? waits.size() : 0)) {
            if (const auto step = stepAt(thread, wait.to))
                ++counts[*step].first;
            if (const auto step = stepAt(thread, wait.to - std::max(wait.length() / 2, 2 * m_samples.period)))
                ++counts[*step].second;
        }
        for (const auto& [step, count] : counts) {
            if (2 * count.first > waits.size() && count.first > 4 * count.second)
                habit = ++habits == 1 ? std::optional(Habit{thread, step}) : std::nullopt;
        }
    }
    return habit;
}

std::optional<Wakers::Habit> Wakers::habitAt(ThreadId waiter, const ThreadSlice& sleep) const
{
    const std::int64_t stretch = sleep.end / habitStretch;
    const auto [places, isNew] = m_waits.try_emplace({waiter, stretch});
    if (isNew) {
        // With some of the stretch before, because the newest of a live game may have only just begun.
        const TimeSpan read{stretch * habitStretch - habitStretch / 10, (stretch + 1) * habitStretch};
        m_samples[waiter].forEach(read, [&known = places->second](const ThreadSlice& slice, TimeSpan part) {
            if (slice.state == ThreadState::AwaitingThread
                && known[slice.stack].spans.size() < mostWaitsForHabit)
                known[slice.stack].spans.push_back(part);
        });
    }
    Waits& waits = places->second[sleep.stack];
    if (!waits.spans.empty())
        waits.habit = habitIn(waiter, std::exchange(waits.spans, {}));
    return waits.habit;
}

std::optional<Waker> Wakers::of(ThreadId waiter, const ThreadSlice& sleep, Duration from) const
{
    const TimeSpan wait{from, sleep.end};
    if (sleep.state != ThreadState::AwaitingThread)
        return std::nullopt;
    if (sleep.awaited != noThread)
        return Waker{sleep.awaited, false};
    if (m_samples.period == Duration::zero() || wait.length() < shortestWait)
        return std::nullopt;
    const std::optional<Habit> habit = habitAt(waiter, sleep);
    if (habit && stepAt(habit->thread, wait.to) == habit->step)
        return Waker{habit->thread};

    const auto isBusy = [&](const Activity& one) { return one.busy >= partOf(wait.length(), busyShare); };
    std::vector<Activity> active;
    for (std::size_t id = 0; id < m_samples.threads.size(); ++id) {
        const auto thread = static_cast<ThreadId>(id);
        if (const Activity one = mayWake(thread, waiter) ? activityOf(thread, wait) : Activity();
            isBusy(one) || one.lastRan >= wait.to - 2 * longestLag)
            active.push_back(one);
    }
    const auto fits = [&](const Activity& one) {
        return one.chance <= (isBusy(one) ? likeliestChance : likeliestChanceOfSleeper);
    };
    std::ranges::sort(active, {}, [&](const Activity& one) {
        return std::tuple(!fits(one), !isBusy(one), one.isLoose, one.chance);
    });
    if (active.empty())
        return std::nullopt;
    const Activity& best = active.front();
    if (fits(best)) {
        const auto ranAtWakeUp = [&](const Activity& one) { return one.lastRan >= wait.to - switchTime; };
        const auto isRival = [&](const Activity& other) {
            // A thread that sleeps just before the wake-up may only have freed the core that the other
            // needed.
            const bool isClose = other.chance < leastLead * best.chance
                || (fits(other) && !ranAtWakeUp(best) && ranAtWakeUp(other));
            // Workers that share a job end it together, and any of them tells what it was.
            return &other != &best && isBusy(other) == isBusy(best) && isClose
                && (best.isLoose || !other.isLoose)
                && (!isBusy(best) || !isSameJob(m_stacks[other.work], m_stacks[best.work]));
        };
        return std::ranges::any_of(active, isRival) ? std::nullopt : std::optional(Waker{best.thread});
    }
    // One of the game's threads must have woken it, and was running then.
    for (const Activity& one : active) {
        const bool isOnlyChoice = active.size() == 1 || (habit && habit->thread == one.thread);
        if (isOnlyChoice && one.lastRan >= wait.to - longestLag
            && one.busy >= partOf(wait.length(), onlyThreadShare))
            return Waker{one.thread};
    }
    return std::nullopt;
}

} // namespace stepscope
