#include "function_figures.h"

#include "base/translate.h"
#include "named_metrics.h"
#include "zone_figures.h"

#include <unordered_map>

namespace stepscope {

std::vector<Metric> FunctionFigures::metrics() const
{
    using enum Metric::Kind;
    const std::string shown = zoneLabel(name);
    const NamedMetrics metric{.group = Metric::Group::Functions, .section = "functions", .name = name};
    return {metric("self_ms", Core::tr("{}, self time", shown), Milliseconds, selfMs,
                   Core::tr("How long the function runs in an average frame, less what it calls")),
            metric("total_ms", Core::tr("{}, total time", shown), Milliseconds, totalMs,
                   Core::tr("How long the function runs in an average frame, with what it calls")),
            metric("asleep_ms", Core::tr("{}, asleep", shown), Milliseconds, asleepMs,
                   Core::tr("How long threads sleep within the function in an average frame")),
            metric("samples", Core::tr("{}, samples", shown), Count, static_cast<double>(samples),
                   Core::tr("How many samples of running threads have the function on their stack"))};
}

std::vector<FunctionFigures> measureFunctions(const Capture& capture, FrameRange range,
                                              const std::stop_token& stop)
{
    struct StackTime {
        double runningMs = 0;
        double asleepMs = 0;
        std::int64_t samples = 0;
    };
    const StackSamples& samples = capture.samples;
    std::unordered_map<StackId, StackTime> stacks;
    double frames = 0;
    for (std::size_t index = range.begin; index < range.end && !samples.empty(); ++index) {
        throwIfStopped(stop);
        const auto weight = static_cast<double>(samples.weightOf(capture.span(index)));
        frames += weight;
        for (const SampledThread& thread :
             std::span(samples.threads).first(weight > 0 ? samples.threads.size() : 0)) {
            thread.forEach(capture.span(index), [&](const ThreadSlice& slice, TimeSpan part) {
                if (slice.isSample()) {
                    stacks[slice.stack].runningMs += weight * toMs(samples.period);
                    ++stacks[slice.stack].samples;
                } else if (slice.isSleep() && slice.stack != noStack) {
                    stacks[slice.stack].asleepMs += weight * toMs(part.length());
                }
            });
        }
    }

    std::vector<FunctionFigures> list;
    std::unordered_map<std::string_view, std::size_t> rows;
    // By row: the stack that it was last counted for.
    std::vector<StackId> countedFor;
    for (const auto& [innermost, time] : std::map(stacks.begin(), stacks.end())) {
        for (StackId stack = innermost; stack != noStack; stack = samples.tables[stack].caller) {
            const SampledFunction& function = samples.tables[samples.tables[stack].function];
            const auto [row, isNew] = rows.try_emplace(function.name, list.size());
            if (isNew) {
                list.push_back({function.name, function.library, function.file, function.line});
                countedFor.push_back(noStack);
            }
            if (std::exchange(countedFor[row->second], innermost) == innermost)
                continue;
            FunctionFigures& figures = list[row->second];
            figures.selfMs += stack == innermost ? time.runningMs / frames : 0;
            figures.totalMs += time.runningMs / frames;
            figures.asleepMs += time.asleepMs / frames;
            figures.samples += time.samples;
        }
    }
    std::ranges::stable_sort(list, std::greater(),
                             [](const FunctionFigures& one) { return std::pair(one.selfMs, one.totalMs); });
    return list;
}

} // namespace stepscope
