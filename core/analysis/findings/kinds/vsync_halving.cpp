#include "base/median.h"
#include "grid.h"
#include "kinds.h"

namespace stepscope {
namespace {

constexpr double leastShareOfLevel = 0.025;
/// One brief spell in a long capture has few of its frames.
constexpr double leastShareOfMisses = 0.004;
constexpr double exactShareOfFewMisses = 0.7;
constexpr double leastShareOnGrid = 0.85;
/// Shares of a refresh: how far a frame may lie from its multiple, and how far a multiple's mean may.
constexpr double refreshSlack = 0.15;
constexpr double mostGridError = 0.008;
/// Displays run from 24 to about 500 Hz.
constexpr double shortestRefreshMs = 1.9;
constexpr double longestRefreshMs = 43;
// Now and then a lone missed refresh is a hitch, and not a budget that the game cannot keep.
constexpr std::size_t fewestMisses = 12;
constexpr double oftenMissedPercent = 4;
constexpr std::size_t runOfMisses = 3;
/// The misses are placed by this share of them, if it lies in under half of the play.
constexpr double bulkOfMisses = 0.95;
constexpr std::size_t framesToBlameHalving = 100;

/// The share of frames on the multiple after the quickest level's, but no more than makes a level.
double shareOfMisses(const Grid& grid)
{
    const std::vector<int> multiples = grid.multiplesWith(leastShareOfLevel);
    const std::size_t next =
        multiples.empty() ? Grid::mostMultiples : static_cast<std::size_t>(multiples.front());
    return next < Grid::mostMultiples ? std::min(grid.shares.at(next), leastShareOfLevel) : 0;
}

/// A refresh on whose multiples nearly all frames sit, on at least two that are next to each other.
std::optional<Grid> refreshGrid(std::vector<float> sample)
{
    if (sample.empty())
        return std::nullopt;
    std::ranges::sort(sample);
    const double quickest = sample[sample.size() / 12];
    const auto level = std::ranges::upper_bound(sample, 1.2 * quickest);
    const double lowestLevel = sample[static_cast<std::size_t>(level - sample.begin()) / 2];
    for (const double refreshes : {1, 2, 3}) {
        const Grid rough = Grid::of(sample, lowestLevel / refreshes, refreshSlack * lowestLevel / refreshes);
        const auto commonest =
            static_cast<std::size_t>(std::ranges::max_element(rough.shares) - rough.shares.begin());
        const double refreshMs = rough.meansMs.at(commonest) / static_cast<double>(commonest + 1);
        if (refreshMs < shortestRefreshMs || refreshMs > longestRefreshMs)
            continue;
        const Grid grid = Grid::of(sample, refreshMs, refreshSlack * refreshMs);
        if (grid.share() >= leastShareOnGrid && shareOfMisses(grid) >= leastShareOfMisses)
            return grid;
    }
    return std::nullopt;
}

/// The presents may stray from the refreshes if the display keeps to them. Under vsync, no frame reaches the
/// display sooner than the quickest are presented.
bool fitsRefreshes(const Play& play, const Grid& grid, double bestMs)
{
    if (play.pacing.display != DisplayRole::BesidePresents)
        return grid.error(shareOfMisses(grid)) < mostGridError;
    const std::vector<float> shown =
        eachOf(valuesAt(play.capture, series::displayed, spreadOver(play.ranges, mostGridSamples)),
               [](double ms) { return static_cast<float>(ms); });
    const auto sooner =
        std::ranges::count_if(shown, [bestMs](float ms) { return ms < (1 - refreshSlack) * bestMs; });
    const Grid onDisplay = Grid::of(shown, grid.intervalMs, refreshSlack * grid.intervalMs);
    return sooner * 10 <= std::ssize(shown) && onDisplay.share() >= leastShareOnGrid
        && shareOfMisses(onDisplay) >= leastShareOfMisses
        && onDisplay.error(shareOfMisses(onDisplay)) < mostGridError;
}

bool missesOftenOrForLong(const Play& play, std::span<const std::size_t> misses, std::size_t fewestRuns)
{
    std::size_t inRuns = 0;
    std::size_t runs = 0;
    for (std::size_t i = 0, run = 0; i < misses.size(); ++i) {
        run = i > 0 && misses[i] == misses[i - 1] + 1 ? run + 1 : 1;
        runs += run == 1 ? 1U : 0U;
        inRuns += run >= runOfMisses ? 1U : 0U;
    }
    return misses.size() >= fewestMisses && runs >= fewestRuns
        && (play.percentOfFrames(static_cast<double>(misses.size())) >= oftenMissedPercent
            || inRuns * 2 >= misses.size());
}

} // namespace

void findVsyncHalving(Play& play, Findings& findings)
{
    if (hasKind(findings, FindingKind::UnevenCadence) || hasKind(findings, FindingKind::CoarseTimer)
        || hasKind(findings, FindingKind::RateMismatch))
        return;
    const auto grid = refreshGrid(sampleOfTimes(play));
    if (!grid)
        return;
    const int refreshes = grid->multiplesWith(leastShareOfLevel).front();
    const double bestMs = refreshes * grid->intervalMs;
    std::vector<std::size_t> misses;
    for (const Play::PlayBlock& block : play.blocks) {
        for (std::size_t i = block.frames.begin; i < block.frames.end && !block.isHeldLower; ++i) {
            if (play.pacing.time(i) > bestMs + grid->intervalMs / 2)
                misses.push_back(i);
        }
    }
    // Any two rates are near some multiples of a short interval, so one step between them proves little.
    const bool isHeldFlat = std::ranges::any_of(
        play.segments, [](const Segment& segment) { return segment.limit.capFps.has_value(); });
    if (!missesOftenOrForLong(play, misses, refreshes == 1 && isHeldFlat ? 1 : runOfMisses + 1)
        || !fitsRefreshes(play, *grid, bestMs))
        return;

    // Among any long frames, a few lie on the next multiple by chance.
    const double percent = play.percentOfFrames(static_cast<double>(misses.size()));
    if (const double onNext = shareOfMisses(*grid);
        onNext < leastShareOfLevel && 100 * onNext < exactShareOfFewMisses * percent)
        return;

    Finding finding{.kind = FindingKind::VsyncHalving};
    takeLongMultiples(play, *grid, bestMs, finding);
    finding.place = play.span();
    finding.set(Figure::RefreshMs, grid->intervalMs);
    finding.set(Figure::ShortMs, bestMs);
    finding.set(Figure::LongMs, bestMs + grid->intervalMs);
    finding.set(Figure::Frames, misses.size());
    finding.set(Figure::SharePct, percent);
    const auto bulk = static_cast<std::size_t>(std::ceil(bulkOfMisses * static_cast<double>(misses.size())));
    TimeSpan densest = play.span();
    for (std::size_t i = 0; i + bulk <= misses.size(); ++i) {
        const TimeSpan span = play.pacing.span({misses[i], misses[i + bulk - 1] + 1});
        densest = span.length() < densest.length() ? span : densest;
    }
    if (2 * densest.length() < play.span().length())
        finding.setSpan(densest);

    std::vector<std::size_t> made = spreadOver(play.ranges, 4 * framesToBlameHalving);
    std::erase_if(made, [&](std::size_t frame) { return std::ranges::binary_search(misses, frame); });
    const std::vector<std::size_t> missed =
        eachOf(spreadOver(std::array{FrameRange{0, misses.size()}}, framesToBlameHalving),
               [&](std::size_t i) { return misses[i]; });
    finding.blame.clues = play.blamer.blame(missed, made).clues;
    std::erase_if(finding.blame.clues, [](const Clue& clue) {
        return (clue.kind != Clue::Kind::GpuBusy && clue.kind != Clue::Kind::GpuSteady
                && clue.kind != Clue::Kind::Running);
    });
    findings.push_back(std::move(finding));
}

} // namespace stepscope
