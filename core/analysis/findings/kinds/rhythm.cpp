#include "rhythm.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace stepscope {
namespace {

// What a real timer is taken to do at each beat.
constexpr double chanceOfSkip = 0.06;
constexpr double chanceOfEnd = 0.02;
constexpr int mostSkips = 2;
constexpr double chanceOfLateStart = 0.2;
/// How far its gaps may wander, as shares of the period.
constexpr std::array tolerances{0.004, 0.03, 0.12, 0.3};
/// Past this share of the period, a moment would belong to the next beat.
constexpr double widestWindow = 0.45;
constexpr std::size_t shortestChain = 3;
constexpr double leastShareOfBeats = 0.6;
/// A wider pool, of a longer gap, fills more by chance, and a period's multiples fill as much as it does.
constexpr double longGapHandicap = 0.4;

/// The moment within `reach` of `wanted` that is nearest to it.
std::optional<std::size_t> nearestMoment(std::span<const double> moments, double wanted, double reach)
{
    std::optional<std::size_t> nearest;
    for (auto i =
             static_cast<std::size_t>(std::ranges::lower_bound(moments, wanted - reach) - moments.begin());
         i < moments.size() && moments[i] <= wanted + reach; ++i) {
        if (!nearest || std::abs(moments[i] - wanted) < std::abs(moments[*nearest] - wanted))
            nearest = i;
    }
    return nearest;
}

/// Moments that follow on from one another.
struct Chain {
    std::vector<std::size_t> members;
    /// Of its gaps.
    double logLikelihood = 0;
    double beats = 0;
    /// Its last moment, or a later one that may hide another.
    double until = 0;
};

Chain chainFrom(const RhythmSearch& search, std::size_t first, double period, double tolerance)
{
    const double reach = tolerance * period;
    Chain chain{.members = {first}};
    double at = search.moments[first];
    double lastSeen = at;
    int skips = 0;
    for (double beats = 1; skips <= mostSkips && at < search.to; ++beats) {
        const double window = std::min(reach * std::sqrt(skips + 1), widestWindow * period);
        if (const auto next = nearestMoment(search.moments, at + period, window)) {
            chain.logLikelihood +=
                std::log((1 - chanceOfSkip - chanceOfEnd) / (2 * window)) + skips * std::log(chanceOfSkip);
            chain.members.push_back(*next);
            chain.beats = beats;
            lastSeen = at = search.moments[*next];
            skips = 0;
        } else if (const auto cover = nearestMoment(search.covers, at + period, window);
                   cover && skips == 0) {
            // Only one that falls on the beat itself can hide it.
            chain.logLikelihood += std::log(std::min(search.resolution / window, 1.0));
            lastSeen = at = search.covers[*cover];
        } else {
            at += period;
            ++skips;
        }
    }
    chain.until = lastSeen;
    return chain;
}

/// The log-likelihood of so many moments at random in this many seconds.
double atRandom(double count, double seconds)
{
    return count > 0 ? count * std::log(count / seconds) - count : 0;
}

/// How much likelier the chain makes the `free` moments that no other chain has. Random moments may be
/// dense in one part and sparse in another, so the chain must also beat chance within its own part.
double gainOf(const RhythmSearch& search, const Chain& chain, double period, double tolerance, double free)
{
    const double first = search.moments[chain.members.front()];
    const double longestGap = period * (1 + tolerance);
    const auto members = static_cast<double>(chain.members.size());
    const auto gainAmong = [&](double count, double seconds) {
        return chain.logLikelihood - std::log(longestGap) + atRandom(count - members, seconds)
            - atRandom(count, seconds);
    };
    const double from = std::max(first - period / 2, search.from);
    const double to = std::min(chain.until + period / 2, search.to);
    const auto within =
        std::ranges::upper_bound(search.moments, to) - std::ranges::lower_bound(search.moments, from);
    const double length = search.to - search.from;
    const double lateStart =
        first - search.from > longestGap ? std::log(chanceOfLateStart * longestGap / length) : 0;
    const double earlyEnd = search.to - chain.until > longestGap ? std::log(chanceOfEnd) : 0;
    return std::min(gainAmong(free, length), gainAmong(static_cast<double>(within), to - from)) + lateStart
        + earlyEnd;
}

Rhythm rhythmAt(const RhythmSearch& search, double period, double tolerance)
{
    const auto count = static_cast<double>(search.moments.size());
    Rhythm rhythm{.period = period, .tolerance = tolerance};
    double chained = 0;
    double seconds = 0;
    double beats = 0;
    double freeFrom = search.from - period;
    for (std::size_t first = 0; first < search.moments.size(); ++first) {
        // One timer has one chain at a time.
        if (search.moments[first] < freeFrom)
            continue;
        const Chain chain = chainFrom(search, first, period, tolerance);
        const double gain = chain.members.size() < shortestChain
                || static_cast<double>(chain.members.size()) < leastShareOfBeats * chain.beats
            ? 0
            : gainOf(search, chain, period, tolerance, count - static_cast<double>(rhythm.members.size()));
        if (gain <= 0) {
            // A long chain that fails would fail again from each of its members.
            first += chain.members.size() > 8 ? (chain.members[chain.members.size() / 4] - first) : 0;
            continue;
        }
        rhythm.members.insert(rhythm.members.end(), chain.members.begin(), chain.members.end());
        chained += gain;
        freeFrom = search.moments[chain.members.back()] + period / 2;
        seconds += search.moments[chain.members.back()] - search.moments[first];
        beats += chain.beats;
    }
    // About this many periods can be told apart at this tolerance.
    rhythm.evidence = chained - std::log(2 / tolerance);
    rhythm.period = beats > 0 ? seconds / beats : period;
    return rhythm;
}

/// The gaps that most moments have to one of the next few, pooled to this tolerance.
std::vector<double> likelyPeriods(const RhythmSearch& search, double tolerance)
{
    constexpr std::size_t mostMoments = 300;
    constexpr std::size_t mostAhead = 6;
    constexpr std::size_t mostCandidates = 6;
    struct Pool {
        double sum = 0;
        double count = 0;
    };
    std::map<std::int64_t, Pool> pools;
    const std::span<const double> moments = search.moments;
    for (std::size_t i = 0; i < moments.size(); i += 1 + moments.size() / mostMoments) {
        for (std::size_t j = i + 1; j < std::min(i + 1 + mostAhead, moments.size()); ++j) {
            const double gap = moments[j] - moments[i];
            if (gap < search.shortestPeriod || gap > (search.to - search.from) / 2)
                continue;
            // Each pool overlaps the next, so that no period falls on an edge.
            const auto pool = static_cast<std::int64_t>(std::floor(std::log(gap) / tolerance));
            for (const std::int64_t key : {pool, pool + 1}) {
                pools[key].sum += gap;
                ++pools[key].count;
            }
        }
    }
    std::vector<Pool> ranked;
    std::ranges::transform(pools, std::back_inserter(ranked), [](const auto& entry) { return entry.second; });
    std::ranges::sort(ranked, std::greater(), [](const Pool& pool) {
        return (pool.count - 1) / std::pow(pool.sum / pool.count, longGapHandicap);
    });
    std::vector<double> periods;
    for (const Pool& pool : ranked) {
        const double period = pool.sum / pool.count;
        const auto isNear = [&](double other) { return std::abs(other - period) < tolerance * period / 2; };
        if (periods.size() < mostCandidates && pool.count >= 2 && std::ranges::none_of(periods, isNear))
            periods.push_back(period);
    }
    return periods;
}

} // namespace

std::optional<Rhythm> findRhythm(const RhythmSearch& search)
{
    // The start of a long list tells which rhythm to follow through all of it.
    constexpr std::size_t mostSearched = 400;
    RhythmSearch start = search;
    if (search.moments.size() > mostSearched) {
        start.to = search.moments[mostSearched];
        start.moments = search.moments.first(mostSearched);
    }
    std::optional<Rhythm> best;
    for (const double least : std::span(tolerances).first(search.isExact ? 1 : tolerances.size())) {
        for (const double period : likelyPeriods(start, least)) {
            const double tolerance =
                std::clamp(search.resolution / period, search.isExact ? 0 : least, tolerances.back());
            const Rhythm first = rhythmAt(start, period, tolerance);
            if (first.members.empty())
                continue;
            for (const Rhythm& rhythm : {first, rhythmAt(start, first.period, tolerance)}) {
                if (!rhythm.members.empty() && (!best || rhythm.evidence > best->evidence))
                    best = rhythm;
            }
        }
    }
    return best && search.moments.size() > mostSearched ? rhythmAt(search, best->period, best->tolerance)
                                                        : best;
}

} // namespace stepscope
