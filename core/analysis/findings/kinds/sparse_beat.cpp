#include "sparse_beat.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace stepscope {
namespace {

constexpr std::size_t fewestOnTicks = 12;
constexpr double leastShareOnBeat = 0.6;
constexpr double framesSearched = 6000;
constexpr std::size_t mostMomentsSearched = 100;
constexpr double fewestFramesInTick = 10;
constexpr double fewestTicks = 20;
/// So many frequencies are tried for each that can be told from the next.
constexpr double oversampling = 16;
/// A timer's harmonics fit about as well as it does, so a higher frequency must fit this much better.
constexpr double betterFit = 1.1;
/// The logarithm of how unlikely the fit must be by chance, after all the frequencies that were tried.
constexpr double leastBeatSurprise = 8;

std::complex<double> turnedBy(double turns)
{
    return std::polar(1.0, 2 * std::numbers::pi * turns);
}

} // namespace

std::optional<SparseBeat> findSparseBeat(std::span<const double> moments, double frame)
{
    if (moments.size() < fewestOnTicks)
        return std::nullopt;
    const auto near =
        std::ranges::upper_bound(moments, moments.front() + framesSearched * frame) - moments.begin();
    moments = moments.first(std::min(static_cast<std::size_t>(near), mostMomentsSearched));
    const double length = moments.back() - moments.front();
    if (moments.size() < fewestOnTicks || length < fewestTicks * fewestFramesInTick * frame)
        return std::nullopt;

    // At the timer's frequency, the moments' phases point the same way.
    const double step = 1 / (oversampling * length);
    const auto tries =
        static_cast<std::size_t>((1 / (fewestFramesInTick * frame) - fewestTicks / length) / step) + 1;
    std::vector<std::complex<double>> sums(tries);
    for (const double moment : moments) {
        const std::complex<double> turn = turnedBy(moment * step);
        std::complex<double> phase = turnedBy(moment * fewestTicks / length);
        for (std::complex<double>& sum : sums) {
            sum += phase;
            phase *= turn;
        }
    }
    const double strongest =
        std::abs(std::ranges::max(sums, {}, [](std::complex<double> sum) { return std::norm(sum); }));
    auto best = std::ranges::find_if(
        sums, [&](std::complex<double> sum) { return betterFit * std::abs(sum) >= strongest; });
    while (best + 1 != sums.end() && std::abs(best[1]) > std::abs(*best))
        ++best;

    SparseBeat beat{.period = 1 / (fewestTicks / length + step * static_cast<double>(best - sums.begin())),
                    .members = {}};
    const double firstTick = beat.period * std::arg(*best) / (2 * std::numbers::pi);
    for (std::size_t i = 0; i < moments.size(); ++i) {
        if (std::abs(std::remainder(moments[i] - firstTick, beat.period)) <= frame)
            beat.members.push_back(i);
    }
    const auto count = static_cast<double>(moments.size());
    const double share = static_cast<double>(beat.members.size()) / count;
    const double chance = 2 * frame / beat.period;
    const double surprise = count
        * (share * std::log(share / chance)
           + (share < 1 ? (1 - share) * std::log((1 - share) / (1 - chance)) : 0));
    const bool isBeat = beat.members.size() >= fewestOnTicks && share >= leastShareOnBeat
        && surprise >= leastBeatSurprise + std::log(static_cast<double>(tries));
    return isBeat ? std::optional(beat) : std::nullopt;
}

} // namespace stepscope
