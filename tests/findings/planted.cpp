#include "planted.h"

#include <numbers>

namespace stepscope::test {

using enum FindingKind;

PlantedCapture::PlantedCapture(unsigned seed, std::vector<FindingKind> kinds, Strength strength)
    : m_random(seed), m_kinds(std::move(kinds)), m_strength(strength), m_seconds(between(25, 70))
{
    chooseNoise();
    planStalls();
    planLevels();
    record();
    if (has(Freeze))
        keepOnlySamples();
}

double PlantedCapture::between(double least, double most)
{
    return least + (most - least) * static_cast<double>(m_random()) / std::mt19937::max();
}

double PlantedCapture::normal()
{
    const double radius = std::sqrt(-2 * std::log(between(1e-9, 1)));
    return radius * std::cos(between(0, 2 * std::numbers::pi));
}

double PlantedCapture::size(double least, double most)
{
    return between(least, m_strength == Strength::Any ? most : least + (most - least) / 10);
}

bool PlantedCapture::hasAny(std::initializer_list<FindingKind> kinds) const
{
    return std::ranges::find_first_of(m_kinds, kinds) != m_kinds.end();
}

bool PlantedCapture::has(FindingKind kind) const
{
    return std::ranges::count(m_kinds, kind) > 0;
}

std::vector<PlantedCapture::Span> PlantedCapture::someSpans(double leastSeconds, double mostSeconds)
{
    std::vector<Span> spans;
    const int count = static_cast<int>(between(1, 3.99));
    for (int i = 0; i < count; ++i) {
        const double from = m_seconds * (i + between(0.2, 0.45)) / count;
        spans.push_back({from, from + std::min(size(leastSeconds, mostSeconds), 0.45 * m_seconds / count)});
    }
    return spans;
}

double PlantedCapture::stallMs()
{
    // A hitch is half a frame over, and 4 ms.
    const double least = std::max(m_frameMs, 8.0);
    return size(least, std::max(std::min(12 * least, 160.0), 2 * least));
}

void PlantedCapture::chooseNoise()
{
    const bool isPaced = hasAny({VsyncHalving, CoarseTimer, DisplayStutter, FrameGeneration, AnimationError,
                                 RepaidFrames, CapChange});
    m_isCapped = isPaced || (!hasAny({GpuBound, CpuBound, LowRate, MemoryFull}) && between(0, 1) < 0.5);
    std::vector<const RealFrames*> fitting;
    for (const RealFrames& real : realFrames()) {
        if (real.isCapped == m_isCapped && !real.noise.empty())
            fitting.push_back(&real);
    }
    m_noise = between(0.002, 0.05);
    m_frameMs = 1000 / (30 * std::pow(12, between(0, 1)));
    if (!fitting.empty()) {
        m_real = fitting[m_random() % fitting.size()];
        m_noiseIndex = m_random();
        m_frameMs = m_real->usualMs;
    }
    if (has(CapChange))
        m_frameMs = 1000.0 / std::array{60, 120, 144}.at(m_random() % 3);
    if (has(RepaidFrames) || has(AnimationError))
        m_frameMs = std::max(m_frameMs, 1000.0 / 90);
    if (has(LowRate))
        m_frameMs = size(44, 120);
    if (has(RecordingStart))
        m_capture.info.format = "presentmon";
}

void PlantedCapture::planStalls()
{
    const auto scatter = [this](double count, double from, double to, auto ms) {
        for (int i = static_cast<int>(count); i > 0; --i)
            m_stalls.push_back({between(from, to), ms()});
    };
    const auto anyStall = [this] { return stallMs(); };
    for (const FindingKind kind : m_kinds) {
        if (kind == PeriodicHitch) {
            // A second period is clearly another, and its stalls may be of the same size.
            const double period =
                m_periods.empty() ? m_seconds / size(12, 30) : m_periods.front() * between(1.35, 1.8);
            const double wander = between(0, 1) < 0.4 && m_periods.empty() ? between(0.05, 0.25) : 0;
            const double ms = stallMs();
            m_periods.push_back(period);
            for (double at = period * between(0.2, 1); at < m_seconds;) {
                m_stalls.push_back({at, ms * between(0.92, 1.08)});
                at += period * between(1 - wander, 1 + wander);
            }
        } else if (kind == WarmUp) {
            const double fading = m_seconds * between(0.04, 0.11);
            for (int i = static_cast<int>(size(9, 20)); i > 0; --i)
                m_stalls.push_back({0.2 - fading * std::log(between(0.01, 1)), stallMs()});
        } else if (kind == Onset) {
            scatter(size(20, 60), m_seconds * between(0.45, 0.6), m_seconds, anyStall);
        } else if (kind == StrayHitches) {
            scatter(size(2, 10), 1, m_seconds - 1, anyStall);
        } else if (kind == RepaidFrames) {
            scatter(size(6, 30), 1, m_seconds - 1, [this] { return m_frameMs * between(0.65, 0.9); });
        } else if (kind == RecordingStart) {
            scatter(between(1, 4), 0.1, 3, [this] { return 40 + 3 * stallMs(); });
        } else if (kind == Freeze) {
            scatter(1, 0.3 * m_seconds, 0.6 * m_seconds, [this] { return size(3100, 9000); });
        }
    }
    std::ranges::sort(m_stalls, std::greater(), &Stall::second);
}

void PlantedCapture::planLevels()
{
    m_bursts = has(Bursts) ? someSpans(1.5, 3.5) : std::vector<Span>();
    m_slow = hasAny({SlowStretch, CapChange}) ? someSpans(3.5, 10) : std::vector<Span>();
    m_halved = has(VsyncHalving) ? someSpans(2, 10) : std::vector<Span>();
    m_loads = has(Loading) ? someSpans(3.6, 10) : std::vector<Span>();
    m_slowFactor = has(CapChange) ? 50 / m_frameMs : size(1.42, 4.5);
    if (has(MemoryFull)) {
        m_slow = {{m_seconds * between(0.5, 0.7), m_seconds + 1}};
        m_slowFactor = size(2, 8);
    }
    m_growth = has(Drift) ? size(0.3, 2) : 0;
    m_cadenceFrames = static_cast<std::int64_t>(between(2, 7.99));
    m_cadenceFactor = size(1.45, 3);
    m_shareOfDoubleTicks = between(0.1, 0.95);
    m_oddFrameEvery = static_cast<std::int64_t>(has(AnimationError) ? 25 / size(1, 6) : between(25, 100));
    if (hasAny({GpuBound, CpuBound}) || (m_isCapped && between(0, 1) < 0.5))
        m_gpuShare = has(GpuBound) ? size(0.92, 0.995) : 0.95 - size(0.2, 0.7);
}

double PlantedCapture::levelMs(std::int64_t frame, double second)
{
    const auto isIn = [second](const std::vector<Span>& spans) {
        return std::ranges::any_of(spans, [=](Span span) { return second >= span.from && second < span.to; });
    };
    if (isIn(m_loads))
        return 120 * std::exp(between(0, 1.8));
    double ms = m_frameMs;
    if (has(CoarseTimer))
        ms = between(0, 1) < m_shareOfDoubleTicks ? 31.25 : 15.625;
    ms *= (1 + m_growth * second / m_seconds) * (isIn(m_halved) ? 2 : 1);
    // A heavy scene is never as flat as a cap.
    if (isIn(m_slow))
        ms *= m_slowFactor * (has(CapChange) ? 1 : 1 + 0.04 * std::sin(3 * second));
    ms *= has(UnevenCadence) && frame % m_cadenceFrames == 0 ? m_cadenceFactor : 1;
    return isIn(m_bursts) ? ms * std::exp(std::min(std::abs(normal()) * 0.9, 2.0)) : ms;
}

double PlantedCapture::nextNoise()
{
    if (m_real != nullptr)
        return m_real->noise[m_noiseIndex++ % m_real->noise.size()];
    // A limiter repays a late frame with the next one.
    const double noise = m_noise * normal();
    return m_isCapped ? (noise - std::exchange(m_lateness, noise)) / 1.4 : noise;
}

void PlantedCapture::addSeries(Frame& frame, double workMs, double stallMs)
{
    const bool isOdd = frame.number % m_oddFrameEvery == 0;
    if (hasAny({FrameGeneration, DisplayStutter}))
        frame.set(series::displayed, fromMs(workMs * (has(DisplayStutter) && isOdd ? 2 : 1) + stallMs));
    if (has(AnimationError))
        frame.set(series::animationError, fromMs(m_frameMs * (isOdd ? size(0.3, 0.6) : 0.02 * normal())));
    if (has(MemoryFull))
        frame.set(series::videoMemory,
                  2000 + 2000 * std::min(toSeconds(frame.time) / m_slow.front().from, 1.0));
    if (m_gpuShare > 0)
        frame.set(series::gpuBusy, fromMs(m_gpuShare * (has(CapChange) ? m_frameMs : workMs)));
}

void PlantedCapture::record()
{
    const auto bunch = static_cast<std::int64_t>(between(2, 4.99));
    const double wander = m_isCapped ? 0 : between(0.015, 0.05);
    const double memory = std::exp(-m_frameMs / between(200, 1500));

    std::vector<Stall> stalls = m_stalls;
    double load = 0;
    double debtMs = 0;
    for (Frame frame; toSeconds(frame.time) < m_seconds;) {
        const double second = toSeconds(frame.time);
        ++frame.number;
        load = memory * load + std::sqrt(1 - memory * memory) * normal();
        const double work = levelMs(frame.number, second) * (1 + wander * load);
        double ms = work + nextNoise() * (has(CoarseTimer) ? 8 : std::min(work, 2 * m_frameMs));
        double stall = 0;
        for (; !stalls.empty() && stalls.back().second <= second; stalls.pop_back())
            stall += stalls.back().ms;
        addSeries(frame, work, stall);
        if (has(FrameGeneration))
            ms = frame.number % bunch == 0 ? ms * (static_cast<double>(bunch) * 0.96 + 0.04) : 0.04 * ms;
        ms = std::max(ms - std::exchange(debtMs, has(RepaidFrames) ? stall : 0), 0.01 * ms);
        frame.time += frame.delta = fromMs(ms + stall);
        m_capture.append(frame);
    }
}

void PlantedCapture::keepOnlySamples()
{
    using namespace std::chrono_literals;
    const Capture frames = std::exchange(m_capture, {});
    m_capture.info.sampled = true;
    for (Frame row; row.time + 1s < frames.endTime();) {
        const auto count = static_cast<std::int64_t>(frames.between(row.time, row.time + 1s).size());
        ++row.number;
        row.time += 1s;
        row.delta = count > 0 ? Duration(1s) / count : 0s;
        row.set(series::frameRate, static_cast<double>(count));
        m_capture.append(row);
    }
}

bool PlantedCapture::isFound(FindingKind kind, const Advice& advice) const
{
    const auto hasPeriod = [&](double period) {
        return std::ranges::any_of(advice.findings, [&](const Finding& finding) {
            return finding.kind == PeriodicHitch && std::abs(finding[Figure::PeriodS] / period - 1) <= 0.15;
        });
    };
    return kind == PeriodicHitch ? std::ranges::all_of(m_periods, hasPeriod)
                                 : std::ranges::count(advice.findings, kind, &Finding::kind) > 0;
}

std::string PlantedCapture::description() const
{
    std::string text = fmt::format("{:.0f} FPS for {:.0f} s in the noise of {}", 1000 / m_frameMs, m_seconds,
                                   m_real != nullptr ? m_real->name : fmt::format("{:.1f} %", 100 * m_noise));
    for (const double period : m_periods)
        text += fmt::format(", a period of {:.2f} s", period);
    return text;
}

} // namespace stepscope::test
