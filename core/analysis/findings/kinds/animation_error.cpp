#include "base/median.h"
#include "kinds.h"

namespace stepscope {
namespace {

/// An error can be seen from this size, and from this share of a frame.
constexpr double leastErrorMs = 2;
constexpr double leastErrorShare = 0.25;
/// A frame is even while it lies within this share of its block's level.
constexpr double evenSlack = 0.15;
constexpr double leastPercentInError = 3;
constexpr std::int64_t fewestErrors = 10;

} // namespace

void findAnimationError(Play& play, Findings& findings)
{
    const Capture& capture = play.capture;
    if (!capture.knows(series::animationError))
        return;
    Finding finding{.kind = FindingKind::AnimationError,
                    .series = capture.series[series::animationError].key};
    const bool knowsDisplay = capture.knows(series::displayed);
    std::vector<float> errors;
    for (const Block& block : play.blocks) {
        const double leastMs = std::max(leastErrorMs, leastErrorShare * block.level);
        if (const ValueRange all = capture.range(series::animationError, block.frames);
            all.empty() || std::max(all.max, -all.min) < leastMs)
            continue;
        const auto isEven = [&](double ms) { return std::abs(ms / block.level - 1) < evenSlack; };
        for (std::size_t i = std::max<std::size_t>(block.frames.begin, play.range.begin + 1);
             i < block.frames.end; ++i) {
            const double error = std::abs(capture.value(series::animationError, i));
            const bool isShownEvenly = !knowsDisplay || isEven(capture.value(series::displayed, i));
            if (error >= leastMs && error < toMs(limits::maxDuration) && isShownEvenly
                && isEven(play.pacing.time(i)) && isEven(play.pacing.time(i - 1))) {
                errors.push_back(static_cast<float>(error));
                finding.feltMs += error * weightOfJolt(error);
                finding.concerns(capture.number(i), capture.span(i));
            }
        }
    }
    const double percent = play.percentOfFrames(static_cast<double>(finding.frameCount));
    if (percent < leastPercentInError || finding.frameCount < fewestErrors)
        return;
    finding.set(Figure::Frames, finding.frameCount);
    finding.set(Figure::SharePct, percent);
    finding.set(Figure::TypicalMs, medianOf(std::move(errors)));
    findings.push_back(std::move(finding));
}

} // namespace stepscope
