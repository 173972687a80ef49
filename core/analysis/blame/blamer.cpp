#include "blamer.h"

#include "analysis/hitches/display.h"
#include "analysis/hitches/usual_frame.h"
#include "base/median.h"
#include "contrast.h"
#include "model/hitch_rule.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr std::size_t mostZonesToRead = 4'000'000;
/// A series is mentioned when it lies this many times its usual spread outside it.
constexpr double leastOddness = 2;
// Shares of the excess.
constexpr double catchUpShare = 0.2;
constexpr double betweenFramesShare = 0.5;

/// The cause that the first part stands for, where nothing else tells.
void blameParts(Blame& blame)
{
    const Part& part = blame.parts.front();
    if (part.kind == Part::Kind::Gpu)
        blame.cause = Cause::Gpu;
    else if (part.category == ZoneCategory::Wait || !part.waiter.empty())
        blame.cause = Cause::Blocked;
    else if (part.category != ZoneCategory::Present)
        blame.cause = Cause::Cpu;
    blame.isInferred = part.isWaitInferred && part.kind != Part::Kind::Function;
}

void findParts(Contrast& contrast)
{
    Blame& blame = contrast.blame;
    const Duration excess = fromMs(contrast.excessMs());
    if (contrast.usualParts.functions.frames == 0)
        contrast.slowParts.functions = {};
    blame.parts = partsBehind(contrast.slowParts, contrast.usualParts, excess);
    if (blame.parts.empty() || blame.parts.front().kind != Part::Kind::Function)
        return;
    // Each sample counts in full, though the last of a frame may stand for time before it.
    for (Part& part : blame.parts)
        part.time = part.total = std::min(part.time, fromMs(contrast.slowMs));
    // The loop's phases say little, and the hook's zones are calls that the stack has too.
    const std::vector<Part> zones = zonesBehind(contrast.slowParts, contrast.usualParts, excess);
    if (zones.size() == 1 && blame.parts.size() == 1
        && zones.front().waitedIn.empty() == blame.parts.front().waitedIn.empty()
        && contrast.capture.info.recordedBy() != RecordedBy::Hook && !isPhaseLabel(zones.front().name))
        blame.zone = zones.front().name;
}

/// Returns whether the matter is settled.
bool findCause(Contrast& contrast, double earlierShadersMs)
{
    Blame& blame = contrast.blame;
    findParts(contrast);
    if (blameDriverWork(contrast, earlierShadersMs) || blameThreadState(contrast) || blameGpuTime(contrast)
        || blameSampledState(contrast))
        return true;
    if (!blame.parts.empty())
        blameParts(blame);
    return !blame.parts.empty() || blameBesideGpuTime(contrast) || blameByGpuCompletions(contrast);
}

void noteCatchingUp(Contrast& contrast)
{
    const Contrast::Cost steps = contrast.cost(series::fixedSteps);
    if (steps.value > 2 * std::max(steps.usual, 1.0)
        && contrast.cost(series::fixedCost).share >= catchUpShare)
        contrast.note(Clue::Kind::CatchUpSteps, steps);
}

} // namespace

Blamer::Blamer(const Capture& capture)
    : m_capture(capture),
      m_samples(capture),
      m_zones(capture),
      m_columns(capture),
      m_hasDisplay(displayRoleOf(capture, capture.all()) != DisplayRole::Ignored),
      m_gpuLoad(capture.knows(series::gpuLoad) ? series::gpuLoad.id : capture.series.find(Measures::GpuLoad))
{
    // An overlay's own columns are sensors, or follow from the frame times.
    if (capture.info.recordedBy() == RecordedBy::Overlay)
        return;
    for (const SeriesId id : capture.seriesWithValues()) {
        const Series& about = capture.series[id];
        if ((about.role == SeriesRole::Counter || about.role == SeriesRole::Setting)
            && about.measures == Measures::Other && !isOwnSeries(id) && !m_columns.repeatsFrameTime(id))
            m_suspects.push_back(id);
    }
}

std::size_t Blamer::affordableFrames(std::size_t least, std::size_t most) const
{
    const std::size_t zonesInFrame =
        (m_capture.zones.size() + m_capture.samples.sliceCount()) / std::max<std::size_t>(m_capture.size(), 1)
        + 1;
    return std::clamp(mostZonesToRead / zonesInFrame, least, most);
}

FrameParts Blamer::partsOf(std::span<const std::size_t> frames, Average how) const
{
    return {.functions = m_samples.of(frames),
            .zones = m_zones.of(frames, how),
            .columns = m_columns.of(frames, how),
            .threadStates = threadStatesOf(m_capture, frames, how)};
}

Blame Blamer::blame(std::span<const std::size_t> slow, std::span<const std::size_t> usual) const
{
    if (slow.empty() || usual.empty())
        return {};
    const auto meanMs = [this](std::span<const std::size_t> frames) {
        return std::transform_reduce(frames.begin(), frames.end(), 0.0, std::plus(),
                                     [this](std::size_t frame) { return toMs(m_capture.delta(frame)); })
            / static_cast<double>(frames.size());
    };
    Contrast contrast{.capture = m_capture,
                      .slow = slow,
                      .usual = usual,
                      .slowMs = meanMs(slow),
                      .usualMs = meanMs(usual),
                      .slowParts = partsOf(slow),
                      .usualParts = partsOf(usual)};
    if (contrast.excessMs() > 0 && !findCause(contrast, 0) && m_gpuLoad)
        blameGpuLoad(contrast, *m_gpuLoad);
    return std::move(contrast.blame);
}

void Blamer::explain(Hitch& hitch) const
{
    const std::vector<std::size_t> usual = usualFramesAt(m_capture, hitch.index);
    Contrast contrast{.capture = m_capture,
                      .slow = {&hitch.index, 1},
                      .usual = usual,
                      .how = Average::Median,
                      .slowMs = toMs(hitch.delta),
                      .usualMs = toMs(hitch.usual),
                      .hitch = &hitch};
    hitch.isExplained = true;
    if (hitch.isOnDisplay) {
        if (!blameGpuTime(contrast))
            blameDisplay(contrast);
        hitch.blame = std::move(contrast.blame);
        return;
    }
    contrast.slowParts = partsOf(contrast.slow);
    contrast.usualParts = partsOf(usual, Average::Median);
    if (const std::vector<std::size_t> calm =
            m_capture.samples.empty() ? usual : calmFramesAt(m_capture, hitch.index);
        calm != usual)
        contrast.usualParts.functions = m_samples.of(calm);
    const double earlierShadersMs = hitch.index > 0 && m_capture.knows(series::drawTime)
        ? timeIn(ZoneCategory::Shader, partsOf(std::array{hitch.index - 1}))
            - timeIn(ZoneCategory::Shader, contrast.usualParts)
        : 0;
    if (findCause(contrast, earlierShadersMs)) {
        noteCatchingUp(contrast);
    } else if (const Contrast::Cost wait = contrast.cost(series::wait); wait.share >= betweenFramesShare) {
        contrast.note(Clue::Kind::BetweenFrames, wait);
    } else if (!m_suspects.empty()) {
        const auto odd = std::ranges::max(
            eachOf(m_suspects, [&](SeriesId id) { return compareAt(m_capture, id, hitch.index, usual); }), {},
            &SeriesComparison::oddness);
        if (odd.oddness() >= leastOddness)
            contrast.blame.clues.push_back(
                {Clue::Kind::OddSeries, odd.value, odd.usual, m_capture.series[odd.id]});
    }
    if (const auto shown = m_hasDisplay ? evenDisplayAround(m_capture, hitch.index) : std::nullopt)
        contrast.note(Clue::Kind::EvenDisplay, {.value = *shown});
    hitch.blame = std::move(contrast.blame);
}

WorstHitches worstHitches(const Capture& capture, FrameRange range, std::size_t mostListed,
                          const std::stop_token& stop)
{
    WorstHitches worst{.listed = findHitches(capture, range, stop)};
    worst.total = worst.listed.size();
    const auto last = worst.listed.begin() + static_cast<std::ptrdiff_t>(std::min(worst.total, mostListed));
    std::ranges::partial_sort(worst.listed, last, {},
                              [](const Hitch& hitch) { return std::pair(-hitch.delta, hitch.index); });
    worst.listed.erase(last, worst.listed.end());
    if (worst.listed.empty())
        return worst;
    const Blamer blamer(capture);
    for (Hitch& hitch : worst.listed) {
        throwIfStopped(stop);
        blamer.explain(hitch);
    }
    return worst;
}

} // namespace stepscope
