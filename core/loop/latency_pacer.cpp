#include "latency_pacer.h"

#include "durations.h"

#include <algorithm>
#include <span>
#include <utility>

namespace stepscope {
namespace {

using namespace std::chrono_literals;

/// No frame is held for longer after the one before, and a report of a frame that took longer is not
/// believed.
constexpr Duration longestHold = 1s;
constexpr Duration longestFlight = 10s;
constexpr Duration memory = 1s;
constexpr std::size_t fewestRemembered = 8;
/// A target FPS this near to the refresh rate over a whole number is that, as it is for `Loop::tick()`.
constexpr double lockTolerance = 0.005;

constexpr double doubtFactor = 1.25;
constexpr std::int64_t retreatFrames = 16;
constexpr std::int64_t mostRefreshesOfMargin = 3;
/// The margin gives up its first millisecond in this many frames, and then goes ever quicker.
constexpr double creepFrames = 1200;

} // namespace

const LatencyPacer::Flight& LatencyPacer::flight(std::int64_t frame) const
{
    return m_flights[static_cast<std::size_t>(frame) % m_flights.size()];
}

TimePoint LatencyPacer::refreshFrom(TimePoint earliest) const
{
    if (m_isVariable)
        return earliest;
    // A little over, so that a time on the grid stays there though the grid was rounded.
    const double refreshes = std::ceil(fractionOf(earliest - *m_lastShown, m_refresh) - 0.02);
    return *m_lastShown + partOf(m_refresh, refreshes);
}

LatencyPacer::Plan LatencyPacer::plan(TimePoint capped, double capFps) const
{
    if (m_reported == 0 || m_newest - m_reported >= std::ssize(m_flights))
        return {capped};

    // Play out the frames that are still in flight, as usual ones.
    TimePoint gpuFree = m_lastFinished;
    std::optional<TimePoint> shown = m_lastShown;
    for (std::int64_t frame = m_reported + 1; frame <= m_newest; ++frame) {
        const Flight& pending = flight(frame);
        gpuFree = std::max(gpuFree, pending.began + m_load.cpu) + m_load.gpu;
        if (shown)
            shown = refreshFrom(std::max(*shown + m_refresh,
                                         pending.aimed ? *pending.aimed->target - m_refresh / 2 : gpuFree));
    }
    // Coming early by the doubt in that leaves a short queue, and seldom an idle GPU.
    const Duration doubt =
        fromMs(doubtFactor
               * std::hypot(toMs(m_load.cpuSpread),
                            std::sqrt(static_cast<double>(m_newest - m_reported)) * toMs(m_load.gpuSpread)));
    const TimePoint latest = flight(m_newest).began + longestHold;
    const TimePoint feedsGpu = std::min(gpuFree - m_load.cpu - doubt, latest);
    // Behind a slower GPU or CPU, a wait for a refresh would cost frames.
    const Duration capPeriod = capFps > 0 ? periodOf(capFps) : Duration::zero();
    if (!shown || std::max(m_load.cpu, m_load.gpu) > std::max(m_refresh, capPeriod))
        return {std::max(capped, feedsGpu)};

    const Duration lead = m_load.safeCost + m_margin + m_retreat;
    const TimePoint nextFree = *shown + m_refresh;
    if (m_isVariable)
        return {std::max({capped, feedsGpu, std::min(nextFree - lead, latest)})};

    TimePoint wanted = capped + lead;
    const double refreshes = fractionOf(capPeriod, m_refresh);
    if (const double whole = std::round(refreshes);
        std::abs(whole - refreshes) <= lockTolerance * refreshes) {
        const std::optional<Plan>& before = flight(m_newest).aimed;
        wanted = (before ? *before->target : *shown) + partOf(m_refresh, whole);
    }
    const TimePoint target = refreshFrom(std::max(nextFree, wanted - m_refresh / 2));
    return {std::min(std::max(target - lead, feedsGpu), std::max(latest, capped)), target};
}

void LatencyPacer::frameBegan(std::int64_t frame, TimePoint now, const std::optional<Plan>& followed)
{
    const bool isAimed =
        followed && followed->target && std::chrono::abs(now - followed->start) < m_refresh / 2;
    m_newest = frame;
    m_flights[static_cast<std::size_t>(frame) % m_flights.size()] = {
        .began = now, .aimed = isAimed ? followed : std::nullopt};
}

void LatencyPacer::frameTook(Duration work)
{
    m_flights[static_cast<std::size_t>(m_newest) % m_flights.size()].work = work;
}

std::optional<TimePoint> LatencyPacer::observe(const Presentation& report)
{
    if (report.frame <= m_reported || report.frame > m_newest
        || m_newest - report.frame >= std::ssize(m_flights))
        return std::nullopt;
    const Flight& reported = flight(report.frame);
    for (const std::optional<TimePoint>& time : {report.submitted, report.finished, report.shown}) {
        if (time && (*time < reported.began || *time > reported.began + longestFlight))
            return std::nullopt;
    }
    const TimePoint measuredEnd = reported.began + reported.work;
    const TimePoint submitted =
        std::min(report.submitted.value_or(measuredEnd), report.finished.value_or(TimePoint::max()));
    const TimePoint finished = report.finished.value_or(submitted);
    // The GPU took the frame up once it had done the one before.
    const bool knowsQueue = report.frame == m_reported + 1 && m_reported > 0;
    const TimePoint takenUp = knowsQueue ? std::clamp(m_lastFinished, submitted, finished) : submitted;
    const Duration cpu = submitted - reported.began;
    const Duration gpu = finished - takenUp;
    m_reported = report.frame;
    m_lastFinished = finished;

    const bool hasDisplay = report.refresh >= periodOf(limits::maxTargetFps) && report.refresh <= longestHold;
    const Duration refresh = hasDisplay ? report.refresh : Duration::zero();
    if (std::chrono::abs(refresh - m_refresh) > m_refresh / 20 || report.isVariableRefresh != m_isVariable) {
        m_lastShown.reset();
        m_margin = leastMargin;
    }
    m_refresh = refresh;
    m_isVariable = report.isVariableRefresh;

    // A frame that was aimed must also allow for a late wake-up, and for a wait behind the frame before.
    addSample(
        {.began = reported.began,
         .cpu = cpu,
         .gpu = gpu,
         .cost = reported.aimed ? finished - std::min(reported.aimed->start, reported.began) : cpu + gpu});
    if (report.shown && hasDisplay) {
        const std::optional<TimePoint> before = m_lastShown;
        followDisplay(*report.shown);
        // One that waited behind a frame that missed has not missed itself.
        if (before && reported.aimed && *before < *reported.aimed->target - m_refresh / 2)
            judgeAim(*reported.aimed->target, finished);
    }
    return reported.began;
}

void LatencyPacer::addSample(Sample sample)
{
    // No lead would have saved a lone hitch, so one is no reason to start early.
    const Duration costBefore = std::exchange(m_lastCost, sample.cost);
    if (m_sampleCount > 0 && sample.cost > m_load.safeCost + m_refresh)
        sample.cost = std::min(sample.cost, costBefore);
    std::ranges::rotate(m_samples, std::prev(m_samples.end()));
    m_samples.front() = sample;
    m_sampleCount = std::min(m_sampleCount + 1, m_samples.size());
    while (m_sampleCount > fewestRemembered && m_samples[m_sampleCount - 1].began < sample.began - memory)
        --m_sampleCount;

    std::array<Duration, std::tuple_size_v<decltype(m_samples)>> buffer{};
    const auto sorted = [&](Duration Sample::* part) {
        const std::span values(buffer.data(), m_sampleCount);
        std::ranges::transform(std::span(m_samples).first(m_sampleCount), values.begin(), part);
        std::ranges::sort(values);
        return values;
    };
    const std::size_t low = m_sampleCount / 8;
    const std::size_t middle = m_sampleCount / 2;
    const auto cpu = sorted(&Sample::cpu);
    m_load = {.cpu = cpu[middle], .cpuSpread = cpu[m_sampleCount - 1 - low] - cpu[middle]};
    const auto gpu = sorted(&Sample::gpu);
    m_load.gpu = gpu[middle];
    m_load.gpuSpread = gpu[middle] - gpu[low];
    const auto cost = sorted(&Sample::cost);
    m_load.safeCost = cost.back() + (cost.back() - cost[middle]) / 2;
}

/// A report can only come late, so an early one is believed at once and a late one by degrees.
void LatencyPacer::followDisplay(TimePoint shown)
{
    if (m_lastShown && !m_isVariable) {
        constexpr double mostDrift = 0.01;
        const double refreshes = std::floor(fractionOf(shown - *m_lastShown, m_refresh) + 0.25);
        shown = std::min(shown, *m_lastShown + partOf(m_refresh, std::max(refreshes, 0.0) * (1 + mostDrift)));
    }
    m_lastShown = shown;
}

void LatencyPacer::judgeAim(TimePoint target, TimePoint finished)
{
    if (*m_lastShown < target + m_refresh / 2) {
        const auto frames = static_cast<double>(++m_framesSinceMiss);
        m_retreat -= std::min(m_retreat, m_refresh / (2 * retreatFrames));
        m_margin = std::max(m_margin - partOf(1ms, 2 * frames / (creepFrames * creepFrames)), leastMargin);
        return;
    }
    // It was ready, yet it missed. Twice running, that shows how much time the reports leave out.
    if (const Duration spare = target - finished; spare > Duration::zero()) {
        const Duration needed = m_retreat > Duration::zero() ? spare : std::min(spare, m_margin);
        m_margin = std::clamp(needed + leastMargin, m_margin, m_margin + m_refresh);
        m_margin = std::min(m_margin, mostRefreshesOfMargin * m_refresh + leastMargin);
    }
    m_retreat = m_refresh / 2;
    m_framesSinceMiss = 0;
}

} // namespace stepscope
