#include "finding_list.h"

namespace stepscope {
namespace {

using enum FindingKind;

/// Two periods within this share of each other are one.
constexpr double samePeriod = 0.125;

/// The second follows from the first, and is cured with it.
constexpr auto consequences = std::to_array<std::pair<FindingKind, FindingKind>>({
    {Spiral, DroppedTime},       {Spiral, CpuBound},           {Spiral, MissedCap},
    {Spiral, LowRate},           {Beat, IdleFrames},           {RateMismatch, UnevenCadence},
    {CoarseTimer, MissedCap},    {VsyncHalving, MissedCap},    {LowRate, GpuBound},
    {LowRate, CpuBound},         {LowRate, MissedCap},         {GpuBound, MissedCap},
    {CpuBound, MissedCap},       {SlowStretch, MissedCap},     {Drift, MissedCap},
    {MemoryFull, MissedCap},     {PeriodicHitch, DroppedTime}, {WarmUp, DroppedTime},
    {StrayHitches, DroppedTime},
});

bool hasSameCure(const Finding& leader, const Finding& other)
{
    if (std::ranges::count(consequences, std::pair(leader.kind, other.kind)) > 0)
        return !other.has(Trait::Constant) || leader.kind == Spiral;
    // One part's hitches that keep no pattern, beside those that do.
    return other.kind == StrayHitches && leader.has(Figure::CauseHitches) && leader.kind != StrayHitches
        && !leader.name.empty() && leader.name == other.name;
}

} // namespace

void mergeFinding(Finding finding, Findings& findings)
{
    const auto same = std::ranges::find_if(findings, [&](const Finding& other) {
        if (other.kind != finding.kind || other.name != finding.name
            || other.has(Trait::Absorbed) != finding.has(Trait::Absorbed))
            return false;
        return finding.kind != PeriodicHitch
            || std::abs(finding[Figure::PeriodS] / other[Figure::PeriodS] - 1) < samePeriod;
    });
    if (same == findings.end()) {
        findings.push_back(std::move(finding));
        return;
    }
    if (finding.cost > same->cost)
        std::swap(finding, *same);
    same->traits.insert(Trait::Recurs);
    same->cost += finding.cost;
    same->feltMs += finding.feltMs;
    same->severity = std::min(same->severity, finding.severity);
    same->frameCount += finding.frameCount;
    same->frames.insert(same->frames.end(), finding.frames.begin(), finding.frames.end());
    std::ranges::sort(same->frames);
    same->frames.resize(std::min(same->frames.size(), Finding::mostFramesListed));
}

void rankFindings(Findings& findings)
{
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tuple(finding.severity, -finding.feltMs, finding.kind);
    });
    const auto leaderOf = [&](const Finding& finding) {
        return std::ranges::find_if(findings, [&](const Finding& leader) {
            return leader.severity <= finding.severity && hasSameCure(leader, finding);
        });
    };
    // A card stands where the most felt of its findings would.
    std::vector<std::size_t> cards(findings.size());
    std::vector<std::size_t> leaders;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        auto leader = findings.begin() + static_cast<std::ptrdiff_t>(i);
        for (auto next = leaderOf(*leader); next != findings.end(); next = leaderOf(*leader))
            leader = next;
        cards[i] = static_cast<std::size_t>(leader - findings.begin());
        if (std::ranges::count(leaders, cards[i]) == 0)
            leaders.push_back(cards[i]);
    }
    Findings ranked;
    ranked.reserve(findings.size());
    for (const std::size_t leader : leaders) {
        const std::size_t card = ranked.size();
        ranked.push_back(findings[leader]);
        for (std::size_t i = 0; i < findings.size(); ++i) {
            if (cards[i] != leader || i == leader)
                continue;
            // No time is counted twice.
            Finding& follower = ranked.emplace_back(findings[i]);
            follower.sharesCardOf = card;
            if (follower.kind != StrayHitches)
                follower.cost -= std::min(follower.cost, ranked[card].cost);
        }
    }
    findings = std::move(ranked);
}

} // namespace stepscope
