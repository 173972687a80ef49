#include "statistics.h"

#include "analysis/hitches/average_rate.h"
#include "analysis/hitches/display.h"
#include "analysis/hitches/hitches.h"
#include "base/strings.h"
#include "base/translate.h"
#include "judder.h"
#include "loop/durations.h"
#include "lows.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

namespace stepscope {
namespace {

using Kind = Metric::Kind;
using Group = Metric::Group;
using Value = std::optional<double>;

Value when(bool known, double value)
{
    return known ? Value(value) : std::nullopt;
}

Value percentileOf(const Distribution& values, double fraction)
{
    return values.count() > 0 ? Value(values.percentile(fraction)) : std::nullopt;
}

Value rateOf(const Distribution& values)
{
    return values.count() > 0 ? Value(1000 * static_cast<double>(values.count()) / values.totalMs())
                              : std::nullopt;
}

Value sumOf(const Capture& capture, FrameRange range, SeriesId id)
{
    return when(capture.knows(id), capture.total(id, range));
}

/// On a thread of its own, where there are enough frames to pay for one.
std::launch launchFor(std::size_t frames)
{
    constexpr std::size_t manyFrames = 200'000;
    return frames >= manyFrames ? std::launch::async | std::launch::deferred : std::launch::deferred;
}

/// What the rows of a sampled log are. Empty for any other capture.
std::string sampleName(const CaptureInfo& info)
{
    if (!info.sampled)
        return {};
    switch (info.sampleKind) {
    case SampleKind::LongestFrame: return Core::tr("longest frames per period");
    case SampleKind::MeanFrame: return Core::tr("mean frames per period");
    case SampleKind::OneFrame: break;
    }
    return Core::tr("sampled frames");
}

std::future<Distribution> displayedIntervals(const Capture& capture, FrameRange range,
                                             const std::stop_token& stop)
{
    return std::async(
        launchFor(capture.knows(series::displayed) ? range.size() : 0),
        [&capture, range, stop] { return Distribution(capture, range, series::displayed, stop); });
}

class MetricList {
public:
    MetricList(const Capture& capture, FrameRange range, const std::stop_token& stop)
        : m_capture(capture),
          m_range(range),
          m_shown(displayedIntervals(capture, range, stop)),
          m_frames(capture, range, stop),
          m_isJudgedOnDisplay(displayRoleOf(capture, capture.all()) == DisplayRole::InsteadOfPresents)
    {
        addTotals();
        addFrameTimes();
        addLows();
        addHitches(stop);
        addSteps(measureJudder(capture, range, {}, stop));
        addDisplay();
    }

    [[nodiscard]] Statistics take() &&
    {
        return {.info = m_capture.info,
                .metrics = std::move(m_metrics),
                .frameTimes = std::move(m_frames),
                .isJudgedOnDisplay = m_isJudgedOnDisplay};
    }

private:
    /// The figure joins `m_group`.
    Metric& add(std::string key, std::string label, Kind kind, Better better, Value value,
                std::string definition)
    {
        m_metrics.push_back(
            {std::move(key), std::move(label), kind, better, std::move(definition), value, m_group});
        return m_metrics.back();
    }

    [[nodiscard]] bool hasEveryFrame() const { return !m_capture.info.sampled && m_frames.count() > 0; }

    void addTotals()
    {
        const bool sampled = m_capture.info.sampled;
        const auto count = static_cast<double>(m_frames.count() + m_frames.idleCount());
        const double sum = (m_frames.totalMs() + m_frames.idleMs()) / 1000;
        double rates = 0;
        if (sampled)
            m_capture.forEachValue(series::frameRate, m_range, [&](double) { ++rates; });

        m_group = Group::Recording;
        add("frames", Core::tr("Frames"), Kind::Count, Better::Neither, when(!sampled, count),
            Core::tr("Frames with a time above zero"));
        add("samples", Core::tr("Samples"), Kind::Count, Better::Neither,
            when(sampled, std::max(count, rates)),
            Core::tr("Rows of a log that holds only some of the frames"));
        add("seconds", Core::tr("Length"), Kind::Seconds, Better::Neither,
            sampled && !m_range.empty()
                ? toSeconds(m_capture.time(m_range.end - 1) - m_capture.time(m_range.begin))
                : sum,
            Core::tr("The sum of the frame times; in a sampled log, the time that it spans"));

        m_group = Group::Main;
        add("avg_fps", Core::tr("Average frame rate"), Kind::Fps, Better::Higher,
            sampled ? averageRateOfSamples(m_capture, m_range) : when(count > 0, count / sum),
            sampled ? Core::tr("The mean of the samples' frame rates, over time")
                    : Core::tr("Frames over time, not the mean of each frame's FPS"));
    }

    void addFrameTimes()
    {
        const auto addPercentile = [this](const char* key, const std::string& label, double fraction,
                                          const std::string& definition) {
            m_group = fraction == 0.99 || fraction == 1 ? Group::Main : Group::FrameTimes;
            const std::string samples = sampleName(m_capture.info);
            add(key, samples.empty() ? label : Core::tr("{} (of {})", label, samples), Kind::Milliseconds,
                fraction > 0 ? Better::Lower : Better::Neither, percentileOf(m_frames, fraction),
                samples.empty() ? definition : Core::tr("Of the log's {}, and not of every frame", samples));
        };
        const bool sampled = m_capture.info.sampled;
        addPercentile("min_ms", sampled ? Core::tr("Shortest") : Core::tr("Shortest frame"), 0,
                      Core::tr("The shortest frame time"));
        addPercentile("p50_ms", sampled ? Core::tr("Median") : Core::tr("Median frame"), 0.5,
                      Core::tr("Half of the frames took this long or less"));
        addPercentile("p95_ms", Core::tr("95th percentile"), 0.95,
                      Core::tr("95 % of the frames took this long or less"));
        addPercentile("p99_ms", Core::tr("99th percentile"), 0.99,
                      Core::tr("99 % of the frames took this long or less"));
        addPercentile("p999_ms", Core::tr("99.9th percentile"), 0.999,
                      Core::tr("99.9 % of the frames took this long or less"));
        addPercentile("max_ms", sampled ? Core::tr("Longest") : Core::tr("Longest frame"), 1,
                      Core::tr("The longest frame time"));
        m_group = Group::FrameTimes;
        add("stutter_time_pct", Core::tr("Stutter time"), Kind::Percent, Better::Lower,
            hasEveryFrame() ? Value(stutterTimePercent(m_capture, m_range, m_frames)) : std::nullopt,
            Core::tr(
                "The share of time in frames over 2.5 times the recent average, as CapFrameX counts it"));
    }

    void addLows()
    {
        m_group = Group::Main;
        for (const std::int64_t oneIn : {100, 1000}) {
            const double percent = 100.0 / static_cast<double>(oneIn);
            for (const LowDefinition& low : lowDefinitions()) {
                add(fmt::format("{}.{}", oneIn == 100 ? "low_1pct" : "low_01pct", low.key),
                    m_isJudgedOnDisplay ? Core::tr("{} % low of presents ({})", percent, low.tool)
                                        : Core::tr("{} % low ({})", percent, low.tool),
                    Kind::Fps, Better::Higher,
                    hasEveryFrame() ? Value(low.compute(m_frames, oneIn)) : std::nullopt, low.definition)
                    .lowDefinition = low.key;
            }
        }
    }

    void addHitches(const std::stop_token& stop)
    {
        Value count;
        Value msPerSecond;
        if (hasEveryFrame()) {
            const std::vector<Hitch> hitches = findHitches(m_capture, m_range, stop);
            double excessMs = 0;
            for (const Hitch& hitch : hitches)
                excessMs += toMs(hitch.excess());
            count = static_cast<double>(hitches.size());
            msPerSecond = 1000 * excessMs / m_frames.totalMs();
        }
        m_group = Group::Main;
        add("hitches", Core::tr("Hitches"), Kind::Count, Better::Lower, count,
            Core::tr("Frames that took much longer than those around them"));
        add("hitch_ms_per_s", Core::tr("Hitch time"), Kind::Other, Better::Lower, msPerSecond,
            Core::tr("The time that hitches took beyond a usual frame, in each second"))
            .unit = "ms/s";
    }

    void addSteps(const Judder& judder)
    {
        m_group = Group::Loop;
        add("fixed_steps", Core::tr("Fixed steps"), Kind::Count, Better::Neither,
            sumOf(m_capture, m_range, series::fixedSteps), Core::tr("FixedUpdate calls"));
        add("dropped_ms", Core::tr("Dropped time"), Kind::Milliseconds, Better::Lower,
            sumOf(m_capture, m_range, series::dropped),
            Core::tr("Game time that was thrown away instead of simulated"));

        const auto addJudder = [this](const char* key, std::string label, Value value,
                                      const std::string& against) {
            add(key, std::move(label), Kind::Milliseconds, Better::Lower, value,
                Core::tr("The RMS of how far the drawn time advanced in a frame, less {}", against));
        };
        addJudder("judder_ms", Core::tr("Uneven motion, interpolated"), judder.againstDelta.interpolatedMs,
                  Core::tr("that frame's deltaTime"));
        addJudder("judder_uninterpolated_ms", Core::tr("Uneven motion, not interpolated"),
                  judder.againstDelta.uninterpolatedMs, Core::tr("that frame's deltaTime"));
        addJudder("judder_displayed_ms", Core::tr("Uneven motion on the display, interpolated"),
                  judder.againstDisplay.interpolatedMs, Core::tr("its interval on the display"));
        addJudder("judder_displayed_uninterpolated_ms",
                  Core::tr("Uneven motion on the display, not interpolated"),
                  judder.againstDisplay.uninterpolatedMs, Core::tr("its interval on the display"));
        m_group = Group::Recording;
        add("lost_frames", Core::tr("Lost frames"), Kind::Count, Better::Lower,
            when(m_capture.info.countsLostFrames, static_cast<double>(m_capture.lostFrames(m_range))),
            Core::tr("Frames that ran, but could not be kept because a reader or the disk fell behind"));
    }

    void addDisplay()
    {
        const Distribution shown = m_shown.get();
        const auto undisplayed = static_cast<double>(m_capture.count(FrameTag::Undisplayed, m_range));
        const auto generated = static_cast<double>(m_capture.count(FrameTag::Generated, m_range));
        const bool knowsDisplay = shown.count() > 0 || undisplayed > 0;
        m_group = Group::Display;
        add("displayed.avg_fps", Core::tr("Displayed, average"), Kind::Fps, Better::Higher, rateOf(shown),
            Core::tr("The rate at which new frames reached the display"));
        add("displayed.p50_ms", Core::tr("Displayed, median"), Kind::Milliseconds, Better::Lower,
            percentileOf(shown, 0.5), Core::tr("The median interval between displayed frames"));
        add("displayed.p99_ms", Core::tr("Displayed, 99th percentile"), Kind::Milliseconds, Better::Lower,
            percentileOf(shown, 0.99),
            Core::tr("99 % of the intervals between displayed frames were this long or less"));
        add("displayed.max_ms", Core::tr("Displayed, longest"), Kind::Milliseconds, Better::Lower,
            percentileOf(shown, 1), Core::tr("The longest interval between displayed frames"));
        m_group = m_isJudgedOnDisplay ? Group::Main : Group::Display;
        for (const LowDefinition& low : lowDefinitions()) {
            add(fmt::format("displayed_low_1pct.{}", low.key),
                Core::tr("1 % low on the display ({})", low.tool), Kind::Fps, Better::Higher,
                hasEveryFrame() && shown.count() > 0 ? Value(low.compute(shown, 100)) : std::nullopt,
                low.definition)
                .lowDefinition = low.key;
        }
        m_group = Group::Display;
        add("undisplayed_frames", Core::tr("Never displayed"), Kind::Count, Better::Lower,
            when(knowsDisplay, undisplayed),
            Core::tr("Frames that were presented, but never shown. PresentMon calls them dropped"));
        add("generated_frames", Core::tr("Generated frames"), Kind::Count, Better::Neither,
            when(generated > 0, generated),
            Core::tr("Frames made by frame generation. They count here, and a replay leaves them out"));
    }

    const Capture& m_capture;
    FrameRange m_range;
    std::future<Distribution> m_shown;
    Distribution m_frames;
    bool m_isJudgedOnDisplay;
    Group m_group = Group::Main;
    std::vector<Metric> m_metrics;
};

} // namespace

std::optional<Metric> Statistics::find(std::string_view key) const
{
    const KeyPath path = pathOfKey(key);
    const auto among = [wanted = keyOf(path)](const std::vector<Metric>& list) {
        const auto found = std::ranges::find(list, wanted, &Metric::key);
        return found == list.end() ? std::nullopt : std::optional(*found);
    };
    if (path.size() == 3 && path[0] == "series") {
        const auto found = std::ranges::find_if(
            series, [&](const SeriesFigures& figures) { return figures.series.key == path[1]; });
        return found == series.end() ? std::nullopt : among(found->metrics());
    }
    if (path.size() == 3 && path[0] == "zones") {
        const auto found = std::ranges::find(zones, path[1], &ZoneFigures::name);
        return found == zones.end() ? std::nullopt : among(found->metrics());
    }
    if (path.size() == 3 && path[0] == "functions") {
        const auto found = std::ranges::find(functions, path[1], &FunctionFigures::name);
        return found == functions.end() ? std::nullopt : among(found->metrics());
    }
    return among(metrics);
}

bool Statistics::countsAsZero(std::string_view key) const
{
    return (key.starts_with("zones") && !zones.empty())
        || (key.starts_with("functions") && !functions.empty());
}

std::optional<double> Statistics::value(std::string_view key) const
{
    const auto metric = find(key);
    return metric ? metric->value : std::nullopt;
}

Metric metricNamed(const KeyPath& path)
{
    const std::string name = path.size() > 1 ? path[1] : "NAME";
    Statistics blank = computeFrameStatistics({}, {});
    blank.series.push_back({.series = {.key = name}});
    blank.zones.push_back({.name = name});
    blank.functions.push_back({.name = name});
    if (auto metric = blank.find(keyOf(path))) {
        metric->value.reset();
        return *metric;
    }

    const std::map<std::string, std::vector<Metric>> named{{"series", blank.series[0].metrics()},
                                                           {"zones", blank.zones[0].metrics()},
                                                           {"functions", blank.functions[0].metrics()}};
    const auto group = named.find(path.empty() ? "" : path[0]);
    std::vector<std::string> keys;
    std::ranges::transform(group != named.end() ? group->second : blank.metrics, std::back_inserter(keys),
                           &Metric::key);
    if (group == named.end())
        keys.insert(keys.end(), {"series.NAME.mean", "zones[\"NAME\"].mean_ms", "functions.NAME.total_ms"});
    throw Error(Core::tr("\"{}\" is not a numeric key. The keys are {}", printable(keyOf(path)),
                         printable(joined(keys, ", "), 2000)));
}

Statistics computeStatistics(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    auto series = std::async(launchFor(range.size()), [&] { return measureSeries(capture, range, stop); });
    Statistics statistics = computeFrameStatistics(capture, range, stop);
    statistics.zones = measureZones(capture, range, stop);
    statistics.functions = measureFunctions(capture, range, stop);
    statistics.series = series.get();
    if (capture.info.mayLackZones())
        statistics.info.warn(Core::tr("The zones' figures may be too low, because of what was lost."));
    return statistics;
}

Statistics computeFrameStatistics(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    Statistics statistics = MetricList(capture, range, stop).take();
    std::vector<std::string>& warnings = statistics.info.warnings = capture.info.allWarnings();
    const Distribution& frames = statistics.frameTimes;
    if (capture.info.sampled)
        warnings.push_back(
            Core::tr("This log is sampled: it holds only some of the frames. Its percentiles are "
                     "of its {}, and it has no frame count, lows or hitches.",
                     sampleName(capture.info)));
    if (const std::int64_t zeroLength =
            static_cast<std::int64_t>(range.size()) - frames.count() - frames.idleCount();
        zeroLength > 0)
        warnings.push_back(
            capture.info.sampled && capture.knows(series::frameRate)
                ? Core::tr(
                      "In {} the game drew no frame. That counts in the average, but not in the percentiles.",
                      Core::counted(zeroLength, Noun::Row))
                : Core::tr("The frame-time figures leave out {}.",
                           Core::counted(zeroLength, Noun::ZeroLengthFrame)));
    if (statistics.isJudgedOnDisplay)
        warnings.push_back(
            Core::tr("Frame generation makes the presents bunch, so their lows and percentiles do not "
                     "tell how smooth it looks. Judge by the figures on the display."));
    if (frames.idleCount() > 0)
        warnings.push_back(
            Core::tr("The program sat idle for {:.3f} s, before {}. That counts in the length and the "
                     "average, but not in the percentiles, lows or hitches.",
                     frames.idleMs() / 1000, Core::counted(frames.idleCount(), Noun::Frame)));
    if (capture.info.evicted > 0 && range.begin == 0)
        warnings.push_back(Core::tr("The history is full, so the figures leave out the oldest {}.",
                                    Core::counted(capture.info.evicted, Noun::Frame)));

    if (const std::int64_t cutShort = capture.count(FrameEvent::CutShort, range); cutShort > 0)
        warnings.push_back(Core::tr("A stop cut {} short. The steps that did not run count as dropped time.",
                                    Core::counted(cutShort, Noun::Frame)));
    return statistics;
}

std::map<std::int64_t, std::int64_t> stepSpread(const Capture& capture, FrameRange range)
{
    std::map<std::int64_t, std::int64_t> spread;
    capture.forEachValue(series::fixedSteps, range, [&](double steps) {
        ++spread[std::llround(std::min<double>(steps, mostStepsApart))];
    });
    return spread;
}

} // namespace stepscope
