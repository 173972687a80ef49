#include "function_times.h"

#include "base/median.h"
#include "model/stack_samples.h"

#include <cmath>

namespace stepscope {
namespace {

using namespace std::chrono_literals;

/// In standard deviations. It takes four samples at least.
constexpr double leastSignificance = 3.5;
/// How exactly a sleep is timed without the kernel's records.
constexpr Duration polledDoubt = 4ms;

// Shares of a part's excess.
constexpr double mostOfIt = 0.5;
constexpr double nearlyAllOfIt = 0.8;

template <typename Key>
Duration timeOf(const std::map<Key, Duration>& times, const Key& key)
{
    const auto found = times.find(key);
    return found == times.end() ? Duration::zero() : found->second;
}

/// The key whose time grew most, if that is by `least` or more.
template <typename Key>
Key mostGrown(const std::map<Key, Duration>& times, const std::map<Key, Duration>& usual, Duration least)
{
    Key best{};
    for (const auto& [key, time] : times) {
        if (const Duration growth = time - timeOf(usual, key); growth >= least) {
            least = growth;
            best = key;
        }
    }
    return best;
}

const FunctionTimes::Entry& entryIn(const FunctionTimes& times, const std::string& name, bool isWait)
{
    static const FunctionTimes::Entry none{};
    const auto found = times.entries.find({name, isWait});
    return found == times.entries.end() ? none : found->second;
}

/// What set the part off, such as the start of a level.
std::string newCallerOf(const Part& part, const FunctionTimes& slow, const FunctionTimes& usual)
{
    std::string name = part.name;
    for (std::size_t step = 0; step < limits::maxStackDepth; ++step) {
        const std::string caller =
            mostGrown(entryIn(slow, name, part.isWait()).callers, {}, partOf(part.time, nearlyAllOfIt));
        if (caller.empty() || usual.entries.contains({caller, true})
            || usual.entries.contains({caller, false}))
            break;
        name = caller;
    }
    return name == part.name ? "" : name;
}

} // namespace

std::vector<Part> FunctionTimes::parts() const
{
    return eachOf(entries, [](const auto& entry) {
        Part part = entry.second.part;
        part.calledIn = mostGrown(entry.second.calls, {}, partOf(part.time, nearlyAllOfIt));
        return part;
    });
}

void FunctionTimes::add(const FunctionTimes& run, std::int64_t count)
{
    const auto addEach = [count](auto& sums, const auto& times) {
        for (const auto& [key, time] : times)
            sums[key] += time / count;
    };
    for (const auto& [key, entry] : run.entries) {
        const auto [found, isNew] = entries.try_emplace(key, Entry{entry.part, entry.isShared});
        Entry& sum = found->second;
        sum.part.time = (isNew ? Duration::zero() : sum.part.time) + entry.part.time / count;
        sum.part.total = (isNew ? Duration::zero() : sum.part.total) + entry.part.total / count;
        addEach(sum.calls, entry.calls);
        addEach(sum.driverThreads, entry.driverThreads);
        addEach(sum.ownLines, entry.ownLines);
        addEach(sum.callers, entry.callers);
        addEach(sum.lines, entry.lines);
    }
    addEach(unexplainedWaits, run.unexplainedWaits);
    unreadSleep += run.unreadSleep / count;
    frames += run.frames;
    period = run.period;
}

bool FunctionTimes::isBeyondChance(const Part& part, const FunctionTimes& usual) const
{
    Duration doubt = period > Duration::zero() ? period : polledDoubt;
    if (!part.isWait() && period > Duration::zero()) {
        // Of a usual frame's samples, those that fall in one function vary as the throws of a coin do.
        Duration all = part.usual + Duration(1);
        for (const auto& [key, entry] : usual.entries)
            all += key.first == part.name ? Duration::zero() : entry.part.time;
        const double variance = fractionOf(part.usual, period) * (1 - fractionOf(part.usual, all));
        doubt = partOf(period, leastSignificance * std::sqrt(std::max(variance, 1.0)));
    }
    doubt = partOf(doubt, 1 / std::sqrt(static_cast<double>(std::max<std::size_t>(frames, 1))));
    // What is not known of the usual frames' waits may have been the same.
    doubt += timeOf(usual.unexplainedWaits, part.waitedIn);
    doubt += part.isWait() || !part.waitedIn.empty() ? usual.unreadSleep : Duration::zero();
    return part.excess() >= doubt;
}

Part FunctionTimes::narrowed(Part part, const FunctionTimes& usual) const
{
    const bool isWait = part.isWait();
    const Entry* now = &entryIn(*this, part.name, isWait);
    const Entry* before = &entryIn(usual, part.name, isWait);
    bool isOwnTime = part.time == now->part.time;
    std::string call = isOwnTime ? mostGrown(now->calls, before->calls, partOf(part.excess(), mostOfIt)) : "";
    std::pair inCall(timeOf(now->calls, call), timeOf(before->calls, call));
    constexpr int mostSteps = 8;
    const Duration least = partOf(part.excess(), mostOfIt);
    const Entry* helper = now;
    const Entry* usualHelper = before;
    for (int step = 0; step < mostSteps && usual.frames > 0; ++step) {
        const std::string caller = mostGrown(helper->callers, usualHelper->callers, least);
        const Entry& outer = entryIn(*this, caller, isWait);
        const Entry& usualOuter = entryIn(usual, caller, isWait);
        if (outer.part.total - usualOuter.part.total < least
            || (helper->part.hasSymbol && !outer.part.hasSymbol))
            break;
        const Duration usualTime = usualHelper->part.total;
        if (helper->isShared && timeOf(usualHelper->callers, caller) <= partOf(usualTime, nearlyAllOfIt)) {
            call = helper->part.name;
            inCall = {timeOf(helper->callers, caller), timeOf(usualHelper->callers, caller)};
            now = &outer;
            before = &usualOuter;
            isOwnTime = false;
            part = outer.part;
            part.time = part.total;
            part.usual = usualOuter.part.total;
        } else if (usualTime <= partOf(usualOuter.part.total, nearlyAllOfIt)) {
            break; // the caller tells nothing new, and is more than a wrapper whose own callers might
        }
        helper = &outer;
        usualHelper = &usualOuter;
    }
    // A function's waits in different calls have nothing to do with each other.
    if (isWait && !call.empty())
        std::tie(part.time, part.usual) = inCall;
    part.calledIn = inCall.first > partOf(part.time, mostOfIt) ? call : "";
    part.driverThread = mostGrown(now->driverThreads, before->driverThreads, partOf(part.excess(), mostOfIt));
    part.under = usual.frames > 0 ? newCallerOf(part, *this, usual) : "";
    const Duration leastOfLine = partOf(part.excess(), mostOfIt / 2);
    if (const std::int64_t line = isOwnTime ? mostGrown(now->ownLines, before->ownLines, leastOfLine)
                                            : mostGrown(now->lines, before->lines, leastOfLine))
        part.line = line;
    return part;
}

} // namespace stepscope
