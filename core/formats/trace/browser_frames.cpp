#include "browser_frames.h"

#include "base/median.h"
#include "base/translate.h"
#include "model/hitch_rule.h"

#include <algorithm>
#include <unordered_map>

namespace stepscope {
namespace {

using namespace std::chrono_literals;
using Step = BrowserFrames::Surface::Step;
using Events = std::span<const BrowserFrames::Surface::Event>;

/// The web's own mark of a task that blocks the page.
constexpr Duration longTask = 50ms;

std::optional<Step> stepOf(const TraceEvent& event)
{
    if (event.name == "BeginFrame")
        return Step::Begin;
    if (event.name == "DroppedFrame")
        return Step::Drop;
    if (event.name == "DrawFrame")
        return Step::Draw;
    return event.name == "Commit" || event.name == "CompositeLayers" ? std::optional(Step::Commit)
                                                                     : std::nullopt;
}

std::vector<Duration> timesOf(Step step, Events events)
{
    std::vector<Duration> times;
    for (const auto& event : events) {
        if (event.step == step)
            times.push_back(event.time);
    }
    return times;
}

std::vector<TimeSpan> outermostOf(std::span<const Zone> sorted)
{
    std::vector<TimeSpan> tasks;
    for (const Zone& zone : sorted) {
        if (tasks.empty() || zone.begin() >= tasks.back().to)
            tasks.push_back({zone.begin(), zone.end()});
    }
    return tasks;
}

Duration usualStepOf(std::span<const Duration> times)
{
    std::vector<Duration> steps;
    for (std::size_t i = 1; i < times.size(); ++i)
        steps.push_back(times[i] - times[i - 1]);
    return std::min(medianOf(std::move(steps)), longTask);
}

/// From the start of each long task that held up a page which was updating, to the page's next update. What
/// the compositor draws meanwhile, such as a CSS animation, is no frame of the page, though none counts as
/// dropped unless the page had asked for it.
std::vector<TimeSpan> freezesIn(std::span<const TimeSpan> tasks, std::span<const Duration> commits)
{
    std::vector<TimeSpan> freezes;
    for (const TimeSpan task : tasks) {
        const auto next = std::ranges::upper_bound(commits, task.from);
        if (task.length() >= longTask && next != commits.begin() && next != commits.end()
            && task.from - *(next - 1) < 2 * longTask && *next - task.to < 2 * longTask)
            freezes.push_back({task.from, std::min(*next, task.to)});
    }
    return freezes;
}

/// When each frame that was shown whole began.
std::vector<Duration> shownFrames(Events events, std::span<const TimeSpan> freezes)
{
    const bool hasBegins = std::ranges::any_of(
        events, [](const auto& event) { return event.step == Step::Begin && event.sequence >= 0; });
    std::unordered_map<std::int64_t, Duration> begun;
    std::vector<Duration> starts;
    for (const auto& [time, sequence, step] : events) {
        if (step == Step::Begin)
            begun.try_emplace(sequence, time);
        if (step == Step::Drop)
            begun.erase(sequence);
        if (step != Step::Draw)
            continue;
        const auto begin = begun.extract(sequence);
        if (hasBegins && !begin)
            continue;
        const Duration start = hasBegins ? begin.mapped() : time;
        const auto freeze = std::ranges::upper_bound(freezes, time, {}, &TimeSpan::to);
        if ((freeze == freezes.end() || start <= freeze->from) && (starts.empty() || start > starts.back()))
            starts.push_back(start);
    }
    return starts;
}

/// A time in which the page could not show a frame.
struct HoldUp {
    TimeSpan span;
    /// If not, only a task was running, and it held up no frame unless one follows at once.
    bool hasDrop = false;
};

/// Splits the long interval between two frames into what was held up, and what was idle. `holdUps` overlap
/// it.
void addInterval(TimeSpan interval, std::span<const HoldUp> holdUps, Duration usual,
                 std::vector<FrameStart>& starts)
{
    const auto isNear = [&](Duration from, Duration to) { return !standsOut(to - from, usual); };
    Duration reached = interval.from;
    for (std::size_t i = 0; i < holdUps.size();) {
        HoldUp run = holdUps[i];
        for (++i; i < holdUps.size() && isNear(run.span.to, holdUps[i].span.from); ++i)
            run = {{run.span.from, std::max(run.span.to, holdUps[i].span.to)},
                   run.hasDrop || holdUps[i].hasDrop};
        const Duration from = isNear(reached, run.span.from) ? reached : run.span.from;
        const Duration to = isNear(run.span.to, interval.to) ? interval.to : run.span.to;
        if ((!run.hasDrop && to < interval.to) || isNear(from, to))
            continue;
        if (from > reached)
            starts.push_back({.time = reached, .isIdle = true});
        starts.push_back({.time = from});
        reached = to;
    }
    if (reached < interval.to)
        starts.push_back({.time = reached, .isIdle = true});
}

} // namespace

std::vector<FrameStart> BrowserFrames::Surface::frameStarts(std::span<const Zone> mainZones)
{
    std::ranges::stable_sort(events, {},
                             [](const Event& event) { return std::pair(event.time, event.step); });
    const std::vector<TimeSpan> tasks = outermostOf(mainZones);
    const std::vector<Duration> shown = shownFrames(events, freezesIn(tasks, timesOf(Step::Commit, events)));
    const Duration usual = usualStepOf(shown);

    std::vector<HoldUp> holdUps;
    for (const Duration drop : timesOf(Step::Drop, events))
        holdUps.push_back({.span = {drop, drop + usual}, .hasDrop = true});
    for (const TimeSpan task : tasks) {
        if (task.length() >= usual / 2)
            holdUps.push_back({.span = task});
    }
    std::ranges::sort(holdUps, {}, [](const HoldUp& holdUp) { return holdUp.span.from; });

    std::vector<FrameStart> starts;
    auto first = holdUps.begin();
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (i + 1 == shown.size() || !standsOut(shown[i + 1] - shown[i], usual)) {
            starts.push_back({.time = shown[i]});
            continue;
        }
        first = std::find_if(first, holdUps.end(), [&](const HoldUp& one) { return one.span.to > shown[i]; });
        const auto last = std::ranges::lower_bound(first, holdUps.end(), shown[i + 1], {},
                                                   [](const HoldUp& one) { return one.span.from; });
        addInterval({shown[i], shown[i + 1]}, {first, last}, usual, starts);
    }
    return starts;
}

void BrowserFrames::read(const TraceEvent& event)
{
    constexpr std::size_t mostSurfaces = 10'000;
    const auto step = event.phase == 'e' || event.phase == 'E' ? std::nullopt : stepOf(event);
    const auto tree = step ? jsonWhole(event.args["layerTreeId"]) : std::nullopt;
    if (!tree)
        return;
    if (++m_eventCount > limits::maxFrames || m_surfaces.size() > mostSurfaces)
        throw Error(
            Core::tr("more than the limit of 50 million events of a browser's frames, or of 10,000 pages"));
    Surface& surface = m_surfaces[{event.process.number, *tree}];
    surface.process = event.process.number;
    surface.events.push_back(
        {.time = *event.time, .sequence = jsonWhole(event.args["frameSeqId"]).value_or(-1), .step = *step});
    surface.draws += step == Step::Draw ? 1U : 0U;
    if (step == Step::Commit)
        surface.mainThread = event.thread.number;
}

BrowserFrames::Surface* BrowserFrames::busiest(const std::map<std::int64_t, std::string>& processNames)
{
    const auto best = std::ranges::max_element(m_surfaces, {}, [&](const auto& entry) {
        const Surface& surface = entry.second;
        const auto name = processNames.find(surface.process);
        const bool isPage = name == processNames.end() || name->second != "Browser";
        return std::pair(isPage && surface.draws > 1, surface.draws);
    });
    return best != m_surfaces.end() && best->second.draws > 1 ? &best->second : nullptr;
}

} // namespace stepscope
