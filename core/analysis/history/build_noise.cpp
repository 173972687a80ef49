#include "build_noise.h"

#include "base/median.h"

#include <cmath>

namespace stepscope {
namespace {

/// The median of a variance from this many degrees of freedom, over the true one (Wilson and Hilferty).
double medianShare(double freedom)
{
    return std::pow(1 - 2 / (9 * freedom), 3);
}

/// From neighbours' differences, of which a step spoils only one.
double varianceBetween(const Spread& one, const Spread& other)
{
    return std::pow(other.mean - one.mean, 2) / 2 / medianShare(1);
}

} // namespace

BuildNoise::BuildNoise(std::vector<Spread> builds, double leastVariance)
    : m_builds(std::move(builds)),
      m_scales(m_builds.size(), 1),
      m_runVariance(leastVariance),
      m_sharedFreedom(static_cast<double>(m_builds.size()) - 2)
{
    std::vector<double> gaps;
    gaps.reserve(m_builds.size());
    for (std::size_t i = 1; i < m_builds.size(); ++i)
        gaps.push_back(varianceBetween(m_builds[i - 1], m_builds[i]));

    const bool haveRuns = medianOf(m_builds, &Spread::count) > 1;
    std::vector<double> variances;
    variances.reserve(m_builds.size());
    for (const Spread& build : m_builds) {
        const bool tellsItsOwn = haveRuns && build.count > 1;
        variances.push_back(std::max(leastVariance,
                                     tellsItsOwn ? build.variance / medianShare(build.count - 1)
                                                 : gaps[std::min(variances.size(), gaps.size() - 1)]));
    }
    findNoisyBuilds(variances);

    double squares = 0;
    for (std::size_t i = 0; i < m_builds.size(); ++i) {
        if (m_scales[i] == 1) {
            squares += m_builds[i].variance * (m_builds[i].count - 1);
            m_runFreedom += m_builds[i].count - 1;
        }
    }
    if (m_runFreedom > 0)
        m_runVariance = std::max(leastVariance, squares / m_runFreedom);

    // A first guess, on the low side: a step that it hid would stay hidden in the residuals.
    constexpr std::size_t fewestGaps = 4;
    constexpr double lowSide = 0.6;
    if (gaps.size() >= fewestGaps || m_runFreedom == 0)
        m_sharedVariance = sharedBeyondRuns(quantileOf(gaps, 0.5) * lowSide);
}

/// A game that sat at its cap was far quieter then, and one disturbed run spoils its build's mean.
void BuildNoise::findNoisyBuilds(const std::vector<double>& variances)
{
    constexpr std::ptrdiff_t neighbours = 9;
    constexpr double clearlyNoisier = 4;
    constexpr double disturbed = 7;
    constexpr double safety = 2; // so few neighbours tell their noise only roughly
    const double usual = medianOf(variances);
    const std::ptrdiff_t count = std::ssize(variances);
    const auto medianFrom = [&](std::ptrdiff_t first) {
        const auto begin = variances.begin()
            + std::clamp<std::ptrdiff_t>(first, 0, std::max<std::ptrdiff_t>(count - neighbours, 0));
        return medianOf(std::vector(begin, begin + std::min(neighbours, count)));
    };
    for (std::size_t i = 0; i < variances.size(); ++i) {
        const auto at = static_cast<std::ptrdiff_t>(i);
        const double nearby = std::max(medianFrom(at + 1 - neighbours), medianFrom(at)) / usual;
        m_scales[i] = nearby > clearlyNoisier ? safety * nearby : 1;
        if (const double own = m_builds[i].variance / usual; own > disturbed * m_scales[i])
            m_scales[i] = own;
    }
}

double BuildNoise::sharedBeyondRuns(double meanSquare) const
{
    const double runsShare =
        Spread::of(eachOf(m_builds, [](const Spread& build) { return 1 / build.count; })).mean;
    return std::max(meanSquare - m_runVariance * runsShare, 0.0);
}

std::vector<Observation> BuildNoise::observations() const
{
    std::vector<Observation> list;
    list.reserve(m_builds.size());
    for (const Spread& build : m_builds) {
        list.push_back(
            {.value = build.mean,
             .variance = m_scales[list.size()] * (m_runVariance / build.count + m_sharedVariance)});
    }
    return list;
}

double BuildNoise::freedom() const
{
    // Runs tell nothing of what they share, so beyond a few they add no certainty.
    constexpr double mostFromRuns = 8;
    return m_sharedFreedom + std::min(m_runFreedom, mostFromRuns);
}

void BuildNoise::learnFrom(const PieceFitter& fitter, std::span<const Piece> pieces)
{
    double squares = 0;
    auto freedom = static_cast<double>(m_builds.size());
    for (const Piece& piece : pieces) {
        const PieceFit fit = fitter.fit(piece);
        freedom -= piece.isSloped ? 2 : 1;
        for (std::size_t i = piece.begin; i < piece.end; ++i)
            squares += std::pow(m_builds[i].mean - fit.at(static_cast<double>(i)).value, 2) / m_scales[i];
    }
    if (freedom > 0) {
        m_sharedVariance = sharedBeyondRuns(squares / freedom);
        m_sharedFreedom = freedom;
    }
}

} // namespace stepscope
