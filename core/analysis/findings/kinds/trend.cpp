#include "trend.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr std::size_t partCount = 16;
constexpr std::chrono::seconds shortestDrift{8};
constexpr double leastGrowth = 0.2;
// Shares of the growth.
constexpr double nearTheLine = 0.11;
constexpr double farBelowTheLine = 0.25;
/// Slow stretches lie above the line by this factor, and do not count against it.
constexpr double farAboveTheLine = 1.25;
constexpr std::size_t fewestNear = 9;
constexpr std::size_t fewestNearOrAbove = 13;

using Parts = std::array<Block, partCount>;

/// How many parts lie near the line, or 0 if it does not describe them.
std::size_t fitOf(const Trend& trend, const Parts& parts, double growth)
{
    std::array<std::size_t, 3> nearByThird{};
    std::size_t above = 0;
    for (std::size_t i = 0; const Block& part : parts) {
        const double line = trend.at(middleOf(part));
        if ((line - part.level) / growth > farBelowTheLine)
            return 0;
        nearByThird.at(3 * i++ / partCount) += std::abs(part.level - line) / growth < nearTheLine ? 1U : 0U;
        above += part.level > farAboveTheLine * line ? 1U : 0U;
    }
    const std::size_t near = std::reduce(nearByThird.begin(), nearByThird.end());
    return near >= fewestNear && near + above >= fewestNearOrAbove && std::ranges::min(nearByThird) >= 1
        ? near
        : 0;
}

} // namespace

std::optional<Trend> risingTrend(TimeSpan whole, std::span<const Block> blocks)
{
    if (blocks.size() < partCount || whole.length() < shortestDrift)
        return std::nullopt;
    Parts parts;
    for (std::size_t part = 0; part < partCount; ++part) {
        const std::size_t begin = blocks.size() * part / partCount;
        const std::span<const Block> own =
            blocks.subspan(begin, blocks.size() * (part + 1) / partCount - begin);
        std::vector<Block> sorted(own.begin(), own.end());
        const auto middle = sorted.begin() + (std::ssize(sorted) - 1) / 2;
        std::ranges::nth_element(sorted, middle, {}, &Block::level);
        parts.at(part) = *middle;
    }
    // The line through an early and a late part that has the most parts near it.
    std::optional<Trend> best;
    std::size_t bestFit = 0;
    for (const Block& first : std::span(parts).first(partCount / 3)) {
        for (const Block& last : std::span(parts).last(partCount / 3)) {
            const double slope =
                (last.level - first.level) / std::max(toSeconds(middleOf(last) - middleOf(first)), 1e-9);
            const Trend trend{.startMs = first.level - slope * toSeconds(middleOf(first)),
                              .msPerSecond = slope};
            const double start = trend.at(whole.from);
            const double growth = trend.at(whole.to) - start;
            if (const std::size_t fit =
                    start > 0 && growth >= leastGrowth * start ? fitOf(trend, parts, growth) : 0;
                fit > bestFit) {
                bestFit = fit;
                best = trend;
            }
        }
    }
    return best;
}

} // namespace stepscope
