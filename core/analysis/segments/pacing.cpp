#include "pacing.h"

#include "analysis/blame/parts.h"
#include "analysis/hitches/average_rate.h"
#include "base/median.h"
#include "model/hitch_rule.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr std::chrono::milliseconds blockLength{500};
constexpr std::size_t fewestFramesInBlock = 12;
constexpr std::size_t fewestSamplesInBlock = 3;
/// A block ends at a stop this long, because the level often changes there.
constexpr std::chrono::milliseconds blockEndingStop{100};
/// Past this share of a block's frames, hitches are part of its level.
constexpr double rareHitchShare = 0.2;
constexpr std::size_t mostFramesForMedian = 100'000;
/// Stands for a sample in which the game drew nothing.
constexpr double standstillMs = 10'000;

} // namespace

Pacing::Pacing(const Capture& of, FrameRange frames, const std::stop_token& stop)
    : capture(of), range(frames), display(displayRoleOf(of, of.all())), hitches(findHitches(of, frames, stop))
{
    m_times.reserve(range.size());
    const bool hasRates = capture.info.sampled && capture.knows(series::frameRate);
    if (display == DisplayRole::InsteadOfPresents || hasRates) {
        for (std::size_t i = range.begin; i < range.end; ++i) {
            const double ms = hasRates ? std::min(1000 / capture.value(series::frameRate, i), standstillMs)
                                       : capture.value(series::displayed, i);
            m_times.push_back(ms > 0 && ms < toMs(limits::maxDuration) ? static_cast<float>(ms) : 0);
        }
    } else {
        capture.forEachDelta(range, [this](Duration delta) { m_times.push_back(static_cast<float>(toMs(delta))); }, stop);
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
}

TimeSpan Pacing::span(FrameRange frames) const
{
    return {capture.info.sampled && frames.begin > 0 ? capture.time(frames.begin - 1) : capture.span(frames.begin).from,
            capture.time(frames.end - 1)};
}

double Pacing::medianMs(std::span<const FrameRange> ranges) const
{
    return medianOf(spreadOver(ranges, mostFramesForMedian), [this](std::size_t index) { return time(index); });
}

double Pacing::averageFps(std::span<const FrameRange> ranges) const
{
    double frames = 0;
    double length = 0;
    for (const FrameRange part : ranges) {
        if (capture.info.sampled) {
            const double weight = std::max(seconds(part), 1e-9);
            frames += averageRateOfSamples(capture, part).value_or(0) * weight;
            length += weight;
            continue;
        }
        const bool hasIdle = capture.count(FrameTag::Idle, part) > 0;
        std::size_t index = part.begin;
        capture.forEachDelta(part, [&](Duration delta) {
            if (delta > Duration::zero() && !(hasIdle && capture.tags(index).has(FrameTag::Idle))) {
                ++frames;
                length += toSeconds(delta);
            }
            ++index;
        });
    }
    return length > 0 ? frames / length : 0;
}

double Pacing::levelOf(FrameRange frames) const
{
    const std::span<const float> all = times(frames);
    if (capture.info.sampled)
        return medianOf(std::vector(all.begin(), all.end()));
    double excessMs = 0;
    double count = 0;
    for (const Hitch& hitch : hitchesIn(std::span(hitches), frames)) {
        if (hitch.isOnDisplay == (display == DisplayRole::InsteadOfPresents)) {
            excessMs += toMs(hitch.excess());
            ++count;
        }
    }
    const auto size = static_cast<double>(all.size());
    const double sum = std::reduce(all.begin(), all.end(), 0.0, [](double a, double b) { return a + b; });
    return std::max((count < rareHitchShare * size ? sum - excessMs : sum) / size, 1e-6);
}

std::vector<Block> Pacing::blocksOf(FrameRange frames) const
{
    const std::size_t fewest = capture.info.sampled ? fewestSamplesInBlock : fewestFramesInBlock;
    std::vector<Block> blocks;
    for (std::size_t begin = frames.begin; begin < frames.end;) {
        std::size_t end = std::max(capture.firstAfter(capture.time(begin) + blockLength), begin + fewest);
        for (const Hitch& hitch : hitchesIn(std::span(hitches), {begin + fewest, end + fewest})) {
            if (hitch.excess() >= blockEndingStop) {
                end = hitch.index + 1;
                break;
            }
        }
        end = end + fewest > frames.end ? frames.end : end;
        blocks.push_back({.frames = {begin, end}, .time = span({begin, end}), .level = levelOf({begin, end})});
        begin = end;
    }
    return blocks;
}

} // namespace stepscope
