#include "finding.h"

namespace stepscope {

void Finding::setSpan(TimeSpan span)
{
    set(Figure::FromS, toSeconds(span.from));
    set(Figure::ToS, toSeconds(span.to));
}

void Finding::concerns(std::int64_t frame, TimeSpan span)
{
    constexpr std::int64_t mostInPlace = 12;
    if (frameCount++ == 0)
        place.from = span.from;
    if (frameCount <= mostInPlace)
        place.to = span.to;
    if (frames.size() < mostFramesListed)
        frames.push_back(frame);
}

void Finding::concerns(const Capture& capture, FrameRange range)
{
    const std::size_t listed = std::min(range.size(), mostFramesListed - frames.size());
    for (std::size_t i = range.begin; i < range.begin + listed; ++i)
        concerns(capture.number(i), capture.span(i));
    frameCount += static_cast<std::int64_t>(range.size() - listed);
}

ProfileFrames framesToProfile(const Capture& capture, const Finding& finding)
{
    if (!finding.worstHitch)
        return {{capture.between(finding.place.from, finding.place.to)}};
    std::vector<std::size_t> indices;
    for (const std::int64_t number : finding.frames) {
        if (const auto index = capture.indexOf(number))
            indices.push_back(*index);
    }
    return ProfileFrames::besideUsual(capture, indices);
}

double weightOfJolt(double excessMs)
{
    constexpr double heaviest = 1.5;
    return std::min(excessMs / toMs(alwaysFeltExcess), heaviest);
}

double weightOfSlowness(double frameMs)
{
    constexpr double heaviest = 2;
    return std::min(std::pow(frameMs / toMs(alwaysFeltExcess), 2), heaviest);
}

} // namespace stepscope
