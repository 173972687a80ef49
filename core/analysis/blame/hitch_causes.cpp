#include "hitch_causes.h"

#include "analysis/hitches/usual_frame.h"
#include "base/numbers.h"
#include "zone_blame.h"

namespace stepscope {
namespace {

/// Finds one hitch's cause. Each source of evidence returns whether it settled the matter.
class CauseFinder {
public:
    CauseFinder(const Capture& capture, Hitch& hitch)
        : m_capture(capture), m_hitch(hitch), m_usual(capture, hitch.index)
    {}

    void run()
    {
        m_hitch.cause = HitchCause::Unknown;
        m_hitch.contributors.clear();
        if (m_hitch.isOnDisplay) {
            m_hitch.evidence =
                Core::tr("Frame {} reached the display after {}, where {} is usual.", m_hitch.frame,
                         formatDuration(m_hitch.delta), formatDuration(m_hitch.usual));
            if (!byGpu())
                byDisplay();
            return;
        }
        m_hitch.evidence = Core::tr("Frame {} took {}, where {} is usual.", m_hitch.frame,
                                    formatDuration(m_hitch.delta), formatDuration(m_hitch.usual));
        const bool isNamed = byZones() || byPhases();
        if (byDriverWork() || byThreadState() || byGpu() || isNamed || byCpuAndGpuTime()
            || byWhenTheGpuFinished())
            return;
        const bool hasClue = mentionOddSeries();
        say(whatToRecord(hasClue));
    }

private:
    /// A cost that goes with the hitch.
    struct Part {
        Duration time{};
        Duration usual{};
        /// Of the hitch's excess. Zero if the cost is not known.
        double share = 0;
        bool isKnown = false;
    };

    [[nodiscard]] Part part(SeriesId id, std::size_t framesBack = 0) const
    {
        const SeriesComparison cost = m_usual.compare(id, framesBack);
        const auto time = Frame::valueAs<Duration>(cost.value);
        const auto usual = Frame::valueAs<Duration>(cost.usual);
        if (!time || !usual)
            return {};
        return {
            .time = *time, .usual = *usual, .share = cost.excess() / toMs(m_hitch.excess()), .isKnown = true};
    }

    void say(const std::string& sentence) { m_hitch.evidence += ' ' + sentence; }

    void blame(std::vector<Contributor> contributors)
    {
        for (const Contributor& contributor : contributors)
            say(describe(contributor));
        m_hitch.contributors = std::move(contributors);
        m_hitch.cause = HitchCause::Cpu;
    }

    bool byZones()
    {
        std::vector<Contributor> zones = zonesToBlame(m_capture, m_hitch, m_usual);
        if (zones.empty())
            return false;
        blame(std::move(zones));
        mentionCatchingUp();
        return true;
    }

    bool byPhases()
    {
        std::vector<Contributor> phases;
        double explained = 0;
        for (const SeriesId id : series::phases) {
            if (const Part phase = part(id); phase.share >= 0.2) {
                phases.push_back({m_capture.series[id].label(), phase.time, phase.usual});
                explained += phase.share;
            }
        }
        if (explained < 0.4)
            return false;
        std::ranges::sort(phases, std::greater(),
                          [](const Contributor& phase) { return phase.time - phase.usual; });
        phases.resize(std::min<std::size_t>(phases.size(), 3));
        blame(std::move(phases));
        mentionCatchingUp();
        return true;
    }

    void mentionCatchingUp()
    {
        const SeriesComparison steps = m_usual.compare(series::fixedSteps);
        if (steps.value >= 2 * steps.usualRange.max + 1 && !steps.usualRange.empty()
            && part(series::fixedCost).share >= 0.2)
            say(Core::tr("It ran {} steps to catch up with the slow frame before it.",
                         formatNumber(steps.value, 0)));
    }

    [[nodiscard]] Duration excessInZones(ZoneCategory category, std::size_t framesBack = 0) const
    {
        Duration excess{};
        for (const ZoneComparison& zone : m_usual.compareZones(framesBack)) {
            if (m_capture.zones.about(zone.time.name).category == category)
                excess += zone.time.self - zone.usual.self;
        }
        return excess;
    }

    /// A driver often leaves most of a shader's build to the first draw call that needs it, which may come
    /// in the next frame.
    bool byDriverWork()
    {
        constexpr std::chrono::milliseconds realBuild{1};
        const Part draws = part(series::drawTime);
        const Duration uploads = excessInZones(ZoneCategory::Upload);
        const Duration shaders = excessInZones(ZoneCategory::Shader);
        const Duration justBefore =
            m_hitch.index > 0 ? excessInZones(ZoneCategory::Shader, 1) : Duration::zero();
        const Duration inDraws = shaders + justBefore >= realBuild
            ? std::max(draws.time - draws.usual, Duration::zero())
            : Duration::zero();
        if (2 * std::max(uploads, shaders + inDraws) < m_hitch.excess())
            return false;
        if (uploads > shaders + inDraws) {
            m_hitch.cause = HitchCause::Upload;
            say(Core::tr("Uploads took {} more than usual.", formatDuration(uploads)));
            return true;
        }
        m_hitch.cause = HitchCause::Shader;
        say(shaders >= justBefore
                ? Core::tr("Building shaders took {} more than usual.", formatDuration(shaders))
                : Core::tr("The frame before it built shaders, for {}.", formatDuration(justBefore)));
        if (10 * inDraws >= m_hitch.excess())
            say(Core::tr("Draw calls, in which the driver finishes new shaders, took {} more.",
                         formatDuration(inDraws)));
        return true;
    }

    bool byThreadState()
    {
        const Part running = part(series::running);
        if (!running.isKnown)
            return false;
        const Part coreWait = part(series::coreWait);
        const Part blocked = part(series::blocked);
        const Part present = part(series::present);
        const double largest = std::max({running.share, coreWait.share, blocked.share, present.share});
        const SeriesComparison read = m_usual.compare(series::diskRead);
        constexpr double manyKb = 1024;
        const bool hasRead = read.excess() > 0 || m_usual.compare(series::pageFaults).excess() > 0;
        const auto settle = [&](HitchCause cause, const std::string& what, const Part& cost) {
            m_hitch.cause = cause;
            say(Core::tr("{} for {}, where {} is usual.", what, formatDuration(cost.time),
                         formatDuration(cost.usual)));
            return true;
        };
        // Reading from a quick disk keeps the thread running for much of the time.
        if (hasRead && (blocked.share == largest || (blocked.share >= 0.15 && read.excess() >= manyKb))) {
            settle(HitchCause::Disk, Core::tr("The thread was blocked"), blocked);
            say(Core::tr("It read {} from the disk.",
                         formatValue(m_capture.series[series::diskRead], read.value)));
            return true;
        }
        if (largest < 0.3)
            return false;
        // With one rival on its core, a thread waits for as long as it runs. Its own work has not grown then.
        if (coreWait.share == largest && running.share < 0.35)
            return settle(HitchCause::Preempted, Core::tr("The thread was ready, but waited for a core"),
                          coreWait);
        if (blocked.share == largest)
            return settle(HitchCause::Blocked,
                          Core::tr("The thread slept, or waited for a lock or another thread,"), blocked);
        if (present.share < largest)
            return settle(HitchCause::Cpu, Core::tr("The thread ran"), running);
        settle(HitchCause::Unknown, Core::tr("The present call lasted"), present);
        m_hitch.isInPresent = true;
        say(Core::tr(
            "That call waits for the GPU and for the display, and the capture cannot tell which was late."));
        return true;
    }

    /// The GPU works behind the CPU, so a slow frame on it may hold up one of the next two presents.
    bool byGpu()
    {
        for (std::size_t back = 0; back <= std::min<std::size_t>(m_hitch.index, 2); ++back) {
            const Part gpu = part(series::gpuBusy, back);
            double share = gpu.share;
            for (std::size_t earlier = m_hitch.index - back; earlier < m_hitch.index && !m_hitch.isOnDisplay;
                 ++earlier)
                share -=
                    std::max(fractionOf(m_capture.delta(earlier) - m_hitch.usual, m_hitch.excess()), 0.0);
            // Just missing a refresh costs a whole one.
            const bool missedRefresh =
                m_hitch.isOnDisplay && gpu.time > m_hitch.usual && 4 * gpu.time > 5 * gpu.usual;
            if ((share >= 0.5 && gpu.time >= partOf(m_hitch.delta, 0.6)) || missedRefresh) {
                m_hitch.cause = HitchCause::Gpu;
                say(Core::tr("The GPU was busy for {}, where {} is usual.", formatDuration(gpu.time),
                             formatDuration(gpu.usual)));
                return true;
            }
        }
        return false;
    }

    /// PresentMon's CPU time is whatever is not inside the present call, so it proves nothing by itself.
    bool byCpuAndGpuTime()
    {
        const Part gpu = part(series::gpuBusy);
        const Part cpu = part(series::cpuBusy);
        if (!gpu.isKnown || gpu.usual == Duration::zero())
            return false;
        if ((gpu.share >= 0.3 && gpu.time >= partOf(m_hitch.delta, 0.6))
            || (cpu.share > 0.25 && cpu.share < 0.5)) {
            say(Core::tr("The GPU was busy for {}, where {} is usual, which explains only a part of it.",
                         formatDuration(gpu.time), formatDuration(gpu.usual)));
            return true;
        }
        const bool isInPresent = cpu.isKnown && cpu.share < 0.5;
        m_hitch.cause = isInPresent ? HitchCause::Display : HitchCause::Cpu;
        say(Core::tr("The GPU was busy for only {} of it.", formatDuration(gpu.time)));
        if (isInPresent)
            say(Core::tr("CPU time did not grow either, so the frame waited in the present call."));
        else if (cpu.isKnown)
            say(Core::tr("The CPU took {}, where {} is usual.", formatDuration(cpu.time),
                         formatDuration(cpu.usual)));
        return true;
    }

    [[nodiscard]] Part part(Measures what, std::size_t framesBack) const
    {
        const auto id = m_capture.series.find(what);
        return id && framesBack <= m_hitch.index ? part(*id, framesBack) : Part();
    }

    /// Some tools have no GPU time, but say how long after each present the GPU finished that frame.
    bool byWhenTheGpuFinished()
    {
        const Part own = part(Measures::UntilGpuFinished, 0);
        const Part last = part(Measures::UntilGpuFinished, 1);
        const Part presenting = part(Measures::PresentCall, 1);
        if (own.time <= Duration::zero() || last.time <= Duration::zero() || !presenting.isKnown)
            return false;
        if (last.share >= 0.5 && last.time >= partOf(m_hitch.delta, 0.6)) {
            m_hitch.cause = HitchCause::Gpu;
            say(Core::tr("The GPU finished the frame before it {} after its present, where {} is usual.",
                         formatDuration(last.time), formatDuration(last.usual)));
        } else if (presenting.share >= 0.5) {
            m_hitch.cause = HitchCause::Display;
            say(Core::tr(
                "The present call before it lasted {}, where {} is usual, though the GPU was not late.",
                formatDuration(presenting.time), formatDuration(presenting.usual)));
        } else if (m_hitch.delta - last.time >= m_hitch.excess() / 2 && own.share < 0.25
                   && presenting.share < 0.25) {
            m_hitch.cause = HitchCause::Cpu;
            say(Core::tr(
                "The GPU had finished the frame before it {} earlier, so the game's own code was late.",
                formatDuration(m_hitch.delta - last.time)));
        }
        return m_hitch.cause != HitchCause::Unknown;
    }

    void byDisplay()
    {
        const std::size_t end = std::min(m_hitch.index + 2, m_capture.size());
        const Duration longest(std::max<std::int64_t>(
            m_capture.extremes({end - std::min<std::size_t>(end, 5), end}).delta.max, 0));
        // Under frame generation, a slow frame of the game's own is seen only here. A dozen presents are a
        // whole number of its bunches.
        constexpr std::int64_t dozen = 12;
        const Duration lateness = end > dozen
            ? m_capture.time(end - 1) - m_capture.time(end - 1 - dozen) - dozen * m_hitch.usual
            : longest - 4 * m_hitch.usual;
        if (m_hitch.isAmongBunches && lateness >= m_hitch.excess() / 2) {
            say(Core::tr("The presents before it came late too, by {}.", formatDuration(lateness)));
            say(whatToRecord(mentionOddSeries()));
            return;
        }
        m_hitch.cause = HitchCause::Display;
        say(Core::tr("The presents around it were at most {} apart, so the time was lost after the game had "
                     "handed the frame over.",
                     formatDuration(longest)));
    }

    bool mentionOddSeries()
    {
        std::vector<SeriesComparison> odd = m_usual.compareSeries();
        std::erase_if(odd, [&](const SeriesComparison& one) {
            const Series& series = m_capture.series[one.id];
            const bool isSlightCost = series.role == SeriesRole::Cost && series.unit == "ms"
                && one.excess() < 0.2 * toMs(m_hitch.excess());
            return one.oddness() < 2 || isSlightCost || one.id == series::cpuBusy
                || !mayCauseSlowness(m_capture, one.id);
        });
        for (const SeriesComparison& one : std::span(odd).first(std::min<std::size_t>(odd.size(), 2))) {
            const Series& series = m_capture.series[one.id];
            say(Core::tr("{} was {}, where {} is usual.", series.label(), formatValue(series, one.value),
                         formatValue(series, one.usual)));
        }
        return !odd.empty();
    }

    [[nodiscard]] std::string whatToRecord(bool hasClue) const
    {
        if (const Part wait = part(series::wait); wait.share >= 0.5)
            return Core::tr("The loop's own phases did not grow: {} passed between frames, where {} is "
                            "usual. The system woke the game late, or work outside the loop held it up.",
                            formatDuration(wait.time), formatDuration(wait.usual));
        if (!m_capture.zones.empty())
            return Core::tr("No zone grew by enough to explain it, so add zones to the code that has none.");
        if (m_capture.knows(series::fixedSteps))
            return Core::tr("No phase that the game timed grew by enough to explain it. Zones in the game's "
                            "code would name the cause.");
        if (part(series::gpuBusy).isKnown || hasClue)
            return Core::tr("That does not prove a cause. Zones in the game's code would name one.");
        return Core::tr("The capture has no CPU or GPU times to say why. PresentMon 2 records them, and on "
                        "Linux so does Stepscope's hook.");
    }

    const Capture& m_capture;
    Hitch& m_hitch;
    UsualFrame m_usual;
};

} // namespace

void explain(const Capture& capture, Hitch& hitch)
{
    CauseFinder(capture, hitch).run();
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
    for (Hitch& hitch : worst.listed) {
        throwIfStopped(stop);
        explain(capture, hitch);
    }
    return worst;
}

} // namespace stepscope
