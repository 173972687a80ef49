#include "pacing.h"

#include "base/median.h"
#include "base/numbers.h"
#include "model/hitch_rule.h"

#include <numeric>

namespace stepscope {

void OwnedHitch::giveTo(Finding& finding)
{
    owner = finding.kind;
    finding.cost += hitch.excess();
    finding.concerns(hitch.frame, {hitch.time - hitch.delta, hitch.time});
}

Pacing::Pacing(const Capture& of, FrameRange frames, DisplayRole role, std::span<OwnedHitch> hitchesInRange)
    : capture(of), range(frames), display(role), hitches(hitchesInRange)
{
    m_times.reserve(range.size());
    const bool hasRates = capture.info.sampled && capture.knows(series::frameRate);
    if (display == DisplayRole::InsteadOfPresents || hasRates) {
        for (std::size_t i = range.begin; i < range.end; ++i) {
            const double ms =
                hasRates ? 1000 / capture.value(series::frameRate, i) : capture.value(series::displayed, i);
            m_times.push_back(ms > 0 && ms < toMs(limits::maxDuration) ? static_cast<float>(ms) : 0);
        }
    } else {
        capture.forEachDelta(range,
                             [this](Duration delta) { m_times.push_back(static_cast<float>(toMs(delta))); });
    }
    if (capture.count(FrameTag::Idle, range) + capture.count(FrameTag::Exempt, range) > 0) {
        for (std::size_t i = range.begin; i < range.end; ++i)
            m_times[i - range.begin] *= mayBeHitch(capture, i) ? 1.0F : 0.0F;
    }
    const auto first = std::ranges::find_if(m_times, [](float ms) { return ms > 0; });
    if (first == m_times.end())
        return;
    for (float last = *first; float& ms : m_times)
        last = ms = ms > 0 ? ms : last;

    const std::size_t fewest = capture.info.sampled ? 3 : 12;
    for (std::size_t begin = range.begin; begin < range.end;) {
        std::size_t end = std::max(capture.firstAfter(capture.time(begin) + std::chrono::milliseconds(500)),
                                   begin + fewest);
        end = end + fewest > range.end ? range.end : end;
        // A sample stands for the time since the one before.
        const Duration from =
            capture.info.sampled && begin > 0 ? capture.time(begin - 1) : capture.span(begin).from;
        blocks.push_back({.frames = {begin, end}, .time = {from, capture.time(end - 1)}});
        begin = end;
    }
    measureLevels();
}

void Pacing::measureLevels()
{
    for (Block& block : blocks) {
        const std::span<const float> all = times(block.frames);
        if (capture.info.sampled) {
            block.level = medianOf(std::vector(all.begin(), all.end()));
            continue;
        }
        double sum = std::reduce(all.begin(), all.end(), 0.0, [](double a, double b) { return a + b; });
        for (const OwnedHitch& owned : hitchesIn(block.frames)) {
            const bool isInTimes = owned.hitch.isOnDisplay == (display == DisplayRole::InsteadOfPresents);
            if (isInTimes && owned.owner != FindingKind::UnevenCadence)
                sum -= toMs(owned.hitch.excess());
        }
        block.level = std::max(sum / static_cast<double>(all.size()), 1e-6);
    }
}

double Pacing::usualMs() const
{
    std::vector<double> levels;
    std::ranges::transform(blocks, std::back_inserter(levels), &Block::level);
    return medianOf(std::move(levels));
}

std::span<OwnedHitch> Pacing::hitchesIn(FrameRange frames) const
{
    const auto from = [this](std::size_t index) {
        return std::ranges::lower_bound(hitches, index, {},
                                        [](const OwnedHitch& owned) { return owned.hitch.index; });
    };
    return {from(frames.begin), from(frames.end)};
}

void Pacing::list(FrameRange frames, Finding& finding) const
{
    const std::size_t listed = std::min(frames.size(), Finding::mostFramesListed - finding.frames.size());
    for (std::size_t i = frames.begin; i < frames.begin + listed; ++i)
        finding.concerns(capture.number(i), capture.span(i));
    finding.frameCount += static_cast<std::int64_t>(frames.size() - listed);
}

std::vector<Stall> freeStalls(const Pacing& pacing)
{
    constexpr std::size_t mostFramesApart = 3;
    const auto isFree = [](const OwnedHitch& owned) { return !owned.owner; };
    std::vector<Stall> stalls;
    for (std::size_t i = 0; i < pacing.hitches.size(); ++i) {
        const Hitch& hitch = pacing.hitches[i].hitch;
        if (!isFree(pacing.hitches[i]))
            continue;
        const bool followsOn = i > 0 && isFree(pacing.hitches[i - 1])
            && hitch.index - pacing.hitches[i - 1].hitch.index <= mostFramesApart;
        if (!followsOn)
            stalls.push_back({.hitches = pacing.hitches.subspan(i, 0),
                              .start = toSeconds(hitch.time - hitch.delta),
                              .worst = &hitch});
        Stall& stall = stalls.back();
        stall.hitches = {stall.hitches.data(), stall.hitches.size() + 1};
        stall.worst = hitch.excess() > stall.worst->excess() ? &hitch : stall.worst;
    }
    return stalls;
}

std::string formatRate(double perSecond)
{
    return formatNumber(perSecond, perSecond >= 100 ? 0 : 1 + (perSecond < 10 ? 1 : 0));
}

std::string formatMs(double milliseconds)
{
    return milliseconds >= 1 && milliseconds < 1000
        ? formatNumber(milliseconds, milliseconds < 100 ? 1 : 0) + " ms"
        : formatDuration(fromMs(std::min(milliseconds, 1e12)));
}

} // namespace stepscope
