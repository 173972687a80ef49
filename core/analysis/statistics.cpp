#include "statistics.h"

#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "judder.h"
#include "loop/durations.h"
#include "lows.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

namespace stepscope {
namespace {

using Field = FrameChunk::Field;
using Kind = Metric::Kind;
using Better = Metric::Better;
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

Value sumOf(const Capture& capture, FrameRange range, Field field, double divisor)
{
    return when(capture.knows(field), capture.total(field, range) / divisor);
}

/// On a thread of its own, where there are enough of them to pay for one.
std::future<Distribution> displayedIntervals(const Capture& capture, FrameRange range,
                                             const std::stop_token& stop)
{
    constexpr std::size_t manyFrames = 200'000;
    const bool areMany = range.size() >= manyFrames && capture.knows(Field::Displayed);
    return std::async(
        areMany ? std::launch::async | std::launch::deferred : std::launch::deferred,
        [&capture, range, stop] { return Distribution(capture, range, Field::Displayed, stop); });
}

class MetricList {
public:
    MetricList(const Capture& capture, FrameRange range, const std::stop_token& stop)
        : m_capture(capture),
          m_range(range),
          m_shown(displayedIntervals(capture, range, stop)),
          m_frames(capture, range, Field::Delta, stop)
    {
        addFrameTimes();
        addLows();
        addSteps(measureJudder(capture, range, {}, stop));
        addDisplay();
    }

    [[nodiscard]] Statistics take() &&
    {
        return {.info = m_capture.info, .metrics = std::move(m_metrics), .frameTimes = std::move(m_frames)};
    }

private:
    void add(std::string key, std::string label, Kind kind, Better better, Value value,
             std::string definition)
    {
        m_metrics.push_back({std::move(key), std::move(label), kind, better, std::move(definition), value});
    }

    [[nodiscard]] bool hasEveryFrame() const { return !m_capture.info.sampled && m_frames.count() > 0; }

    void addFrameTimes()
    {
        const bool sampled = m_capture.info.sampled;
        const auto count = static_cast<double>(m_frames.count());
        const double seconds = sampled && !m_range.empty()
            ? toSeconds(m_capture.time(m_range.end - 1) - m_capture.time(m_range.begin))
            : m_frames.totalMs() / 1000;
        add("frames", Prose::tr("Frames"), Kind::Count, Better::Neither, when(!sampled, count),
            Prose::tr("Frames with a time above zero"));
        add("samples", Prose::tr("Samples"), Kind::Count, Better::Neither, when(sampled, count),
            Prose::tr("Rows of a log that holds only some of the frames"));
        add("seconds", Prose::tr("Length"), Kind::Seconds, Better::Neither, seconds,
            Prose::tr("The sum of the frame times; in a sampled log, the time that it spans"));
        add("avg_fps", Prose::tr("Average"), Kind::Fps, Better::Higher, rateOf(m_frames),
            Prose::tr("Frames over time, not the mean of each frame's FPS"));

        const auto addPercentile = [this](const char* key, std::string label, double fraction,
                                          std::string definition) {
            add(key, std::move(label), Kind::Milliseconds, Better::Lower, percentileOf(m_frames, fraction),
                std::move(definition));
        };
        add("min_ms", Prose::tr("Shortest frame"), Kind::Milliseconds, Better::Neither,
            percentileOf(m_frames, 0), Prose::tr("The shortest frame time"));
        addPercentile("p50_ms", Prose::tr("Median frame"), 0.5,
                      Prose::tr("Half of the frames took this long or less"));
        addPercentile("p95_ms", Prose::tr("95th percentile"), 0.95,
                      Prose::tr("95 % of the frames took this long or less"));
        addPercentile("p99_ms", Prose::tr("99th percentile"), 0.99,
                      Prose::tr("99 % of the frames took this long or less"));
        addPercentile("p999_ms", Prose::tr("99.9th percentile"), 0.999,
                      Prose::tr("99.9 % of the frames took this long or less"));
        addPercentile("max_ms", Prose::tr("Longest frame"), 1, Prose::tr("The longest frame time"));
        add("stutter_time_pct", Prose::tr("Stutter time"), Kind::Percent, Better::Lower,
            hasEveryFrame() ? Value(stutterTimePercent(m_capture, m_range, m_frames)) : std::nullopt,
            Prose::tr(
                "The share of time in frames over 2.5 times the recent average, as CapFrameX counts it"));
    }

    void addLows()
    {
        for (const std::int64_t oneIn : {100, 1000}) {
            for (const LowDefinition& low : lowDefinitions()) {
                add(fmt::format("{}.{}", oneIn == 100 ? "low_1pct" : "low_01pct", low.key),
                    Prose::tr("{} % low, {}", 100.0 / static_cast<double>(oneIn), low.tool), Kind::Fps,
                    Better::Higher, hasEveryFrame() ? Value(low.compute(m_frames, oneIn)) : std::nullopt,
                    low.definition);
            }
        }
    }

    void addSteps(const Judder& judder)
    {
        add("fixed_steps", Prose::tr("Fixed steps"), Kind::Count, Better::Neither,
            sumOf(m_capture, m_range, Field::FixedSteps, 1), Prose::tr("FixedUpdate calls"));
        add("dropped_ms", Prose::tr("Dropped time"), Kind::Milliseconds, Better::Lower,
            sumOf(m_capture, m_range, Field::Dropped, 1e6),
            Prose::tr("Game time that was thrown away instead of simulated"));

        const auto addJudder = [this](const char* key, std::string label, Value value,
                                      const std::string& against) {
            add(key, std::move(label), Kind::Milliseconds, Better::Lower, value,
                Prose::tr("The RMS of how far the drawn time advanced in a frame, less {}", against));
        };
        addJudder("judder_ms", Prose::tr("Judder, interpolated"), judder.againstDelta.interpolatedMs,
                  Prose::tr("that frame's deltaTime"));
        addJudder("judder_uninterpolated_ms", Prose::tr("Judder, not interpolated"),
                  judder.againstDelta.uninterpolatedMs, Prose::tr("that frame's deltaTime"));
        addJudder("judder_displayed_ms", Prose::tr("On display, interpolated"),
                  judder.againstDisplay.interpolatedMs, Prose::tr("its interval on the display"));
        addJudder("judder_displayed_uninterpolated_ms", Prose::tr("On display, not interpolated"),
                  judder.againstDisplay.uninterpolatedMs, Prose::tr("its interval on the display"));
        add("lost_frames", Prose::tr("Lost frames"), Kind::Count, Better::Lower,
            when(m_capture.info.countsLostFrames, static_cast<double>(m_capture.lostFrames(m_range))),
            Prose::tr("Frames that ran, but could not be kept because a reader or the disk fell behind"));
    }

    void addDisplay()
    {
        const Distribution shown = m_shown.get();
        const auto undisplayed = static_cast<double>(m_capture.count(FrameTag::Undisplayed, m_range));
        const auto generated = static_cast<double>(m_capture.count(FrameTag::Generated, m_range));
        const bool knowsDisplay = shown.count() > 0 || undisplayed > 0;
        add("displayed.avg_fps", Prose::tr("Displayed, average"), Kind::Fps, Better::Higher, rateOf(shown),
            Prose::tr("The rate at which new frames reached the display"));
        add("displayed.p50_ms", Prose::tr("Displayed, median"), Kind::Milliseconds, Better::Lower,
            percentileOf(shown, 0.5), Prose::tr("The median interval between displayed frames"));
        add("displayed.p99_ms", Prose::tr("Displayed, 99th percentile"), Kind::Milliseconds, Better::Lower,
            percentileOf(shown, 0.99),
            Prose::tr("99 % of the intervals between displayed frames were this long or less"));
        add("displayed.max_ms", Prose::tr("Displayed, longest"), Kind::Milliseconds, Better::Lower,
            percentileOf(shown, 1), Prose::tr("The longest interval between displayed frames"));
        add("undisplayed_frames", Prose::tr("Never displayed"), Kind::Count, Better::Lower,
            when(knowsDisplay, undisplayed),
            Prose::tr("Frames that were presented, but never shown. PresentMon calls them dropped"));
        add("generated_frames", Prose::tr("Generated frames"), Kind::Count, Better::Neither,
            when(generated > 0, generated),
            Prose::tr("Frames made by frame generation. They count here, and a replay leaves them out"));
    }

    const Capture& m_capture;
    FrameRange m_range;
    std::future<Distribution> m_shown;
    Distribution m_frames;
    std::vector<Metric> m_metrics;
};

} // namespace

std::string Metric::text() const
{
    if (!value)
        return "-";
    switch (kind) {
    case Kind::Seconds: return fmt::format("{:.3f} s", *value);
    case Kind::Milliseconds: return fmt::format("{:.3f} ms", *value);
    case Kind::Fps: return fmt::format("{:.2f} FPS", *value);
    case Kind::Percent: return fmt::format("{:.2f} %", *value);
    case Kind::Count: break;
    }
    return formatNumber(*value, 0);
}

const Metric* Statistics::find(std::string_view key) const
{
    const auto found = std::ranges::find(metrics, key, &Metric::key);
    return found == metrics.end() ? nullptr : &*found;
}

std::optional<double> Statistics::value(std::string_view key) const
{
    const Metric* metric = find(key);
    return metric != nullptr ? metric->value : std::nullopt;
}

Statistics computeStatistics(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    Statistics statistics = MetricList(capture, range, stop).take();
    std::vector<std::string>& warnings = statistics.info.warnings;
    if (capture.info.sampled)
        warnings.emplace_back(
            Prose::tr("This log is sampled: it holds only some of the frames. Its figures describe "
                      "the samples, and it has no frame count or lows."));
    if (const std::int64_t zeroLength =
            static_cast<std::int64_t>(range.size()) - statistics.frameTimes.count();
        zeroLength > 0)
        warnings.push_back(Prose::tr("The frame-time figures leave out {}.",
                                     Prose::counted(zeroLength, Noun::ZeroLengthFrame)));
    if (capture.info.evicted > 0 && range.begin == 0)
        warnings.push_back(Prose::tr("The history is full, so the figures leave out the oldest {}.",
                                     Prose::counted(capture.info.evicted, Noun::Frame)));

    if (const std::int64_t cutShort = capture.count(FrameEvent::CutShort, range); cutShort > 0)
        warnings.push_back(Prose::tr("A stop cut {} short. The steps that did not run count as dropped time.",
                                     Prose::counted(cutShort, Noun::Frame)));
    return statistics;
}

std::map<std::int64_t, std::int64_t> stepSpread(const Capture& capture, FrameRange range)
{
    std::map<std::int64_t, std::int64_t> spread;
    capture.forEachValue(Field::FixedSteps, range,
                         [&](std::int64_t steps) { ++spread[std::min(steps, mostStepsApart)]; });
    return spread;
}

} // namespace stepscope
