#include "cap_edges.h"

namespace stepscope {
namespace {

using namespace std::chrono_literals;

constexpr Duration shortestDip = 2s;
/// Frames whose median is this near to a cap's run at its rate.
constexpr double atCapSlack = 0.025;
/// How far a cut may move.
constexpr Duration cutReach = 1s;
/// A frame that is further than this ratio's logarithm from both levels tells nothing of the cut.
constexpr double farFromLevel = 0.4;
/// A cut is drawn to a stop of this length, as if by this many frames that fit.
constexpr double stopMs = 100;
constexpr double stopBonus = 15 * farFromLevel;

double levelOf(const Pacing& pacing, const Segment& segment)
{
    return segment.limit.capFps ? 1000 / *segment.limit.capFps : pacing.medianMs({&segment.frames, 1});
}

bool takesIn(const Pacing& pacing, const Segment& cap, const Segment& other)
{
    if (!cap.limit.capFps)
        return false;
    const double slower = levelOf(pacing, other) / levelOf(pacing, cap) - 1;
    return std::abs(slower) < atCapSlack
        || (!other.limit.capFps && slower > -2 * atCapSlack
            && pacing.span(other.frames).length() < shortestDip);
}

void moveCut(const Pacing& pacing, Segment& before, Segment& after)
{
    const Duration cut = pacing.capture.time(before.frames.end - 1);
    const FrameRange near = pacing.capture.between(cut - cutReach, cut + cutReach);
    const double beforeMs = levelOf(pacing, before);
    const double afterMs = levelOf(pacing, after);
    const auto distance = [&](std::size_t index, double levelMs) {
        return std::min(std::abs(std::log(pacing.time(index) / levelMs)), farFromLevel);
    };
    std::size_t best = std::clamp(near.begin, before.frames.begin + 1, before.frames.end);
    double cost = 0;
    double leastCost = 0;
    for (std::size_t index = best; index + 1 < std::min(near.end, after.frames.end); ++index) {
        cost += distance(index, beforeMs) - distance(index, afterMs);
        const double bonus = pacing.time(index) >= stopMs + std::max(beforeMs, afterMs) ? stopBonus : 0;
        if (cost - bonus < leastCost) {
            leastCost = cost - bonus;
            best = index + 1;
        }
    }
    before.frames.end = after.frames.begin = best;
}

} // namespace

std::vector<Segment> tidiedAroundCaps(const Pacing& pacing, std::span<const Segment> segments)
{
    std::vector<Segment> tidied;
    for (Segment segment : segments) {
        // The longer cap's rate stands.
        while (!tidied.empty()) {
            const Segment& last = tidied.back();
            const bool keepsLast = takesIn(pacing, last, segment)
                && (!segment.limit.capFps || last.frames.size() >= segment.frames.size());
            if (!keepsLast && !takesIn(pacing, segment, last))
                break;
            segment = {.frames = {last.frames.begin, segment.frames.end},
                       .limit = keepsLast ? last.limit : segment.limit};
            tidied.pop_back();
        }
        tidied.push_back(segment);
    }
    for (std::size_t i = 1; i < tidied.size(); ++i)
        moveCut(pacing, tidied[i - 1], tidied[i]);
    return tidied;
}

} // namespace stepscope
