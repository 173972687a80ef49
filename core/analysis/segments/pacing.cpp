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
/// A limiter repays a hitch in the frames after it, so they are left out with it.
constexpr std::size_t repayingFrames = 2;
constexpr std::chrono::milliseconds settlingAfterStop{150};
/// Frames are locked to a display if this share of them lie this near to one time, and their mean this near.
constexpr double lockedShare = 0.6;
constexpr double lockedSlack = 0.007;
constexpr double lockedMeanSlack = 0.05;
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
        capture.forEachDelta(
            range, [this](Duration delta) { m_times.push_back(static_cast<float>(toMs(delta))); }, stop);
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
    const Duration end = capture.time(frames.end - 1);
    if (!capture.info.sampled)
        return {capture.span(frames.begin).from, end};
    return {capture.time(frames.begin - std::min<std::size_t>(frames.begin, 1)), end};
}

double Pacing::medianMs(std::span<const FrameRange> ranges) const
{
    return medianOf(spreadOver(ranges, mostFramesForMedian),
                    [this](std::size_t index) { return time(index); });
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
    const double sum = std::reduce(all.begin(), all.end(), 0.0, [](double a, double b) { return a + b; });
    const auto size = static_cast<double>(all.size());
    double hitchCount = 0;
    double leftOutMs = 0;
    double leftOut = 0;
    std::size_t next = frames.begin;
    for (const Hitch& hitch :
         hitchesIn(std::span(hitches), {frames.begin - std::min(frames.begin, repayingFrames), frames.end})) {
        if (hitch.isOnDisplay != (display == DisplayRole::InsteadOfPresents))
            continue;
        ++hitchCount;
        const std::size_t settled =
            hitch.excess() >= blockEndingStop ? capture.firstAfter(hitch.time + settlingAfterStop) : 0;
        for (next = std::max(next, hitch.index);
             next < std::min(std::max(hitch.index + 1 + repayingFrames, settled), frames.end); ++next) {
            leftOutMs += time(next);
            ++leftOut;
        }
    }
    const bool areFew = hitchCount < rareHitchShare * size && leftOut < size;
    const double mean = std::max(areFew ? (sum - leftOutMs) / (size - leftOut) : sum / size, 1e-6);

    // The median of a few is enough to find a time that most frames share.
    std::array few{all[0], all[all.size() / 4], all[all.size() / 2], all[3 * all.size() / 4], all.back()};
    std::ranges::sort(few);
    const double common = few[few.size() / 2];
    if (const double off = std::abs(mean / common - 1); off < lockedSlack || off > lockedMeanSlack)
        return mean;
    const auto locked = std::ranges::count_if(
        all, [common](double ms) { return std::abs(ms - common) < lockedSlack * common; });
    return static_cast<double>(locked) >= lockedShare * size ? common : mean;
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
        blocks.push_back(
            {.frames = {begin, end}, .time = span({begin, end}), .level = levelOf({begin, end})});
        begin = end;
    }
    return blocks;
}

} // namespace stepscope
