#include "sample_parts.h"

#include "base/median.h"
#include "parts.h"

#include <numeric>

namespace stepscope {

ZoneCategory SampleParts::categoryOf(FunctionId id) const
{
    const auto [known, isNew] = m_categories.try_emplace(id);
    if (isNew)
        known->second = categoryOfName(m_samples.tables[id].name);
    return known->second;
}

const SampleParts::Roles& SampleParts::roles() const
{
    if (m_roles)
        return *m_roles;
    Roles& found = m_roles.emplace();
    std::unordered_map<FunctionId, FunctionId> callers;
    for (auto stack = m_samples.tables.stacks.first(); !stack.atEnd(); ++stack) {
        if (stack->caller == noStack
            || m_samples.tables[m_samples.tables[stack->caller].function].library.empty())
            continue;
        const FunctionId caller = m_samples.tables[stack->caller].function;
        if (caller != stack->function && callers.try_emplace(stack->function, caller).first->second != caller)
            found.shared.insert(stack->function);
    }

    constexpr std::size_t framesRead = 100;
    constexpr double outerShare = 0.9;
    std::unordered_map<StackId, Duration> times;
    Duration all{};
    for (const std::size_t index : spreadOver(std::array{m_capture.all()}, framesRead)) {
        m_samples[m_samples.frameThread].forEach(
            m_capture.span(index), [&](const ThreadSlice& slice, TimeSpan part) {
                if (m_walker.stacks()[slice.stack].calls.empty())
                    return;
                const Duration time = slice.isSample() ? m_samples.period : part.length();
                times[slice.stack] += time;
                all += time;
            });
    }
    for (std::size_t depth = 0; found.outer.size() == depth; ++depth) {
        std::unordered_map<FunctionId, Duration> held;
        for (const auto& [stack, time] : times) {
            const std::vector<OwnStack::Call>& calls = m_walker.stacks()[stack].calls;
            if (depth >= calls.size())
                continue;
            held[calls[depth].function] += time;
            if (held[calls[depth].function] >= partOf(all, outerShare))
                found.outer.insert(calls[depth].function);
        }
    }
    return found;
}

std::optional<FunctionId> SampleParts::presentCallIn(StackId stack) const
{
    const OwnStack& own = m_walker.stacks()[stack];
    if (own.calls.empty())
        return std::nullopt;
    const FunctionId call = own.entry.value_or(own.calls.back().function);
    const bool isPresent =
        m_samples.tables[call].origin != CodeOrigin::Game && categoryOf(call) == ZoneCategory::Present;
    return isPresent ? std::optional(call) : std::nullopt;
}

SampleParts::Place SampleParts::placeOf(const FrameWalker::Share& share) const
{
    Place place{share.thread, share.stack, share.state != ThreadState::Running};
    // What a driver's thread does for the game belongs to the call that waited for it.
    std::span waits = share.waits;
    for (; !waits.empty()
         && (m_walker.stacks()[place.stack].calls.empty() || presentCallIn(waits.front().stack));
         waits = waits.first(waits.size() - 1))
        place = {waits.back().waiter, waits.back().stack, true};
    if (place.thread != share.thread && share.state == ThreadState::Running
        && m_walker.stacks()[share.stack].calls.empty())
        place.driver = share.thread;
    if (!waits.empty()) {
        place.waitedIn = waits.front().stack;
        place.isWaitInferred =
            std::ranges::any_of(waits, [](const auto& wait) { return wait.waker.isInferred; });
    }
    return place;
}

Part SampleParts::describe(const Place& place, FunctionId id, ZoneCategory category) const
{
    const SampledFunction& function = m_samples.tables[id];
    return {.kind = Part::Kind::Function,
            .name = function.name,
            .category = category,
            .thread = m_samples[place.thread].name,
            .file = function.file,
            .line = function.line,
            .waitedIn = place.waitedIn ? m_walker.stacks().nameOfWait(*place.waitedIn) : std::string(),
            .isWaitInferred = place.isWaitInferred,
            .waiter = place.waitedIn ? m_samples[m_samples.frameThread].name : std::string(),
            .library = function.library,
            .hasSymbol = function.hasSymbol};
}

void SampleParts::add(const Place& place, Duration time, FunctionTimes& times) const
{
    const OwnStack& own = m_walker.stacks()[place.stack];
    const auto present = presentCallIn(place.stack);
    // A limiter may spin.
    const bool isWait = place.isAsleep || (own.entry && categoryOf(*own.entry) == ZoneCategory::Wait);
    const ZoneCategory otherwise = isWait ? ZoneCategory::Wait : ZoneCategory::Work;
    const ZoneCategory category = present ? ZoneCategory::Present : otherwise;
    const std::vector<OwnStack::Call> presentCall{{present.value_or(FunctionId())}};
    const std::vector<OwnStack::Call>& calls = present ? presentCall : own.calls;
    for (auto call = calls.begin(); call != calls.end(); ++call) {
        const bool isLast = call + 1 == calls.end();
        // A function that is on the stack again further in is counted there.
        if (std::ranges::count(call + 1, calls.end(), call->function, &OwnStack::Call::function) > 0
            || (!isLast && roles().outer.contains(call->function)))
            continue;
        const auto [found, isNew] = times.entries.try_emplace(
            {m_samples.tables[call->function].name, category != ZoneCategory::Work});
        FunctionTimes::Entry& entry = found->second;
        if (isNew) {
            entry.part = describe(place, call->function, category);
            entry.isShared = roles().shared.contains(call->function) && !present;
        }
        entry.part.total += time;
        entry.lines[call->line] += time;
        if (const auto outermost = std::ranges::find(calls, call->function, &OwnStack::Call::function);
            outermost != calls.begin() && !roles().outer.contains(outermost[-1].function))
            entry.callers[m_samples.tables[outermost[-1].function].name] += time;
        if (!isLast)
            continue;
        entry.part.time += time;
        entry.ownLines[call->line] += time;
        if (place.driver != noThread)
            entry.driverThreads[m_samples[place.driver].name] += time;
        if (own.entry && !present)
            entry.calls[m_samples.tables[*own.entry].name] += time;
    }
}

FunctionTimes SampleParts::of(std::span<const std::size_t> frames) const
{
    FunctionTimes times{.period = m_samples.period};
    if (m_samples.empty())
        return times;
    const std::vector<double> weights = eachOf(frames, [this](std::size_t index) {
        return static_cast<double>(m_walker.weightOf(m_capture.span(index)));
    });
    const double allWeights = std::reduce(weights.begin(), weights.end());
    std::map<Place, Duration> places;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (weights[i] == 0)
            continue;
        ++times.frames;
        m_walker.walk(m_capture.span(frames[i]), [&](const FrameWalker::Share& share) {
            const Duration time = partOf(share.time, weights[i] / allWeights);
            if (share.state == ThreadState::Ready)
                times.coreWait += time;
            else if (share.state == ThreadState::Running && share.stack == noStack)
                times.unsampled += time;
            else if (share.stack == noStack)
                times.unreadSleep += time;
            else
                places[placeOf(share)] += time;
            if (share.state == ThreadState::AwaitingThread && share.waits.empty() && share.stack != noStack)
                times.unexplainedWaits[m_walker.stacks().nameOfWait(share.stack)] += time;
        });
    }
    // The dearest place of a function says on which thread it was.
    std::vector<std::pair<Place, Duration>> dearestFirst(places.begin(), places.end());
    std::ranges::stable_sort(dearestFirst, std::greater(), [](const auto& place) { return place.second; });
    for (const auto& [place, time] : dearestFirst)
        add(place, time, times);
    return times;
}

} // namespace stepscope
