#include "base/median.h"
#include "kinds.h"
#include "slow_blame.h"
#include "trend.h"

namespace stepscope {
namespace {

constexpr std::size_t fewestCalmBlocks = 8;
/// The quick level is that of the blocks near this quantile.
constexpr double quickQuantile = 0.15;
constexpr double quickSpread = 1.25;
/// A slow run goes on while blocks are this much slower than that, and counts if its median is.
constexpr double slowingFactor = 1.2;
constexpr double slowFactor = 1.3;
constexpr std::size_t fewestSlowBlocks = 3;
constexpr std::chrono::milliseconds shortestSlowRun{1900};
// An uncapped game's rate follows its scene, which is a fault only if it falls low, or far.
constexpr double usualTargetFps = 60;
constexpr double budgetSlack = 1.05;
constexpr double collapseFactor = 1.7;
constexpr double stillFluidFps = 90;

Severity severityOfSlowing(const Play& play, double slowMs, double quickMs)
{
    double budgetFps = play.cap.value_or(usualTargetFps);
    for (const Segment& segment : play.segments)
        budgetFps = play.cap ? budgetFps
                             : std::max(budgetFps, std::min(segment.limit.capFps.value_or(0), stillFluidFps));
    const bool isFault = slowMs > budgetSlack * 1000 / budgetFps
        || (slowMs >= collapseFactor * quickMs && 1000 / slowMs < stillFluidFps);
    return isFault ? Severity::Fault : Severity::Note;
}

Finding driftFinding(const Play& play, std::span<const Block> calm, const Trend& trend)
{
    const TimeSpan whole = play.span();
    const double startMs = trend.at(whole.from);
    const double endMs = trend.at(whole.to);
    Finding finding{.kind = FindingKind::Drift, .severity = severityOfSlowing(play, endMs, startMs)};
    for (const Block& block : calm) {
        const double lineMs = trend.at(middleOf(block));
        const Duration lost = partOf(block.time.length(), std::max(1 - startMs / lineMs, 0.0));
        finding.concerns(play.capture, block.frames);
        finding.cost += lost;
        finding.feltMs += toMs(lost) * weightOfSlowness(lineMs);
    }
    finding.place = whole;
    finding.set(Figure::LengthS, toSeconds(whole.length()));
    finding.set(Figure::ShortMs, startMs);
    finding.set(Figure::LongMs, endMs);
    const std::size_t end = calm.size() / 5;
    blameSlowFrames(play, eachOf(calm.last(end), &Block::frames), eachOf(calm.first(end), &Block::frames),
                    finding);
    return finding;
}

/// Each block's level over the quick level at its time.
std::vector<double> slownessOf(std::span<const Block> calm, const std::optional<Trend>& trend)
{
    std::vector<double> ratios = eachOf(
        calm, [&](const Block& block) { return block.level / (trend ? trend->at(middleOf(block)) : 1); });
    std::vector<double> quick = ratios;
    std::erase_if(quick, [most = quickSpread * quantileOf(ratios, quickQuantile)](double ratio) {
        return ratio > most;
    });
    for (const double base = medianOf(std::move(quick)); double& ratio : ratios)
        ratio /= base;
    return ratios;
}

/// By the indices of the blocks.
std::vector<FrameRange> slowRuns(std::span<const Block> calm, std::span<const double> ratios)
{
    std::vector<FrameRange> runs;
    for (std::size_t begin = 0; begin < calm.size();) {
        std::size_t end = begin;
        Duration length{};
        // What lies between two blocks is erratic, held by a cap, or no play.
        for (; end < calm.size() && ratios[end] >= slowingFactor
             && (end == begin || calm[end].time.from - calm[end - 1].time.to < 2 * shortestSlowRun);
             ++end)
            length += calm[end].time.length();
        const std::span<const double> inside = ratios.subspan(begin, end - begin);
        if (inside.size() >= fewestSlowBlocks && length >= shortestSlowRun
            && medianOf(std::vector(inside.begin(), inside.end())) >= slowFactor)
            runs.push_back({begin, end});
        begin = std::max(begin + 1, end);
    }
    return runs;
}

bool isWholeRecording(const Play& play, FrameRange frames)
{
    const Capture& capture = play.capture;
    const TimeSpan span = play.pacing.span(frames);
    const auto isAtJoin = [&](Duration time) {
        const FrameRange near = capture.between(time - 2 * shortestSlowRun, time + 2 * shortestSlowRun);
        return near.begin == 0 || near.end == capture.size()
            || (!near.empty() && std::ranges::any_of(capture.info.runStarts, [&](std::int64_t start) {
                   return start >= capture.number(near.begin) && start <= capture.number(near.end - 1);
               }));
    };
    return capture.info.runStarts.size() > 1 && isAtJoin(span.from) && isAtJoin(span.to);
}

/// The rate of the play outside these stretches, which are in order.
double fpsBeside(const Play& play, std::span<const FrameRange> stretches)
{
    std::vector<FrameRange> rest;
    auto next = stretches.begin();
    for (const Play::PlayBlock& block : play.blocks) {
        next += next != stretches.end() && next->end <= block.frames.begin ? 1 : 0;
        if (!block.isHeldLower && (next == stretches.end() || block.frames.begin < next->begin))
            rest.push_back(block.frames);
    }
    return play.pacing.averageFps(rest);
}

Finding slowFinding(const Play& play, std::span<const Block> calm, std::span<const double> ratios,
                    std::span<const FrameRange> runs)
{
    Finding finding{.kind = FindingKind::SlowStretch};
    std::vector<Block> slow;
    std::vector<Block> rest;
    std::vector<FrameRange> stretches;
    Duration length{};
    for (std::size_t from = 0; const FrameRange run : runs) {
        std::ranges::copy(calm.subspan(from, run.begin - from), std::back_inserter(rest));
        from = run.end;
        for (std::size_t i = run.begin; i < run.end; ++i) {
            const Duration lost = partOf(calm[i].time.length(), 1 - 1 / ratios[i]);
            finding.feltMs += toMs(lost) * weightOfSlowness(calm[i].level);
            finding.concerns(play.capture, calm[i].frames);
            slow.push_back(calm[i]);
        }
        stretches.push_back({calm[run.begin].frames.begin, calm[run.end - 1].frames.end});
        length += play.pacing.span(stretches.back()).length();
    }
    std::ranges::copy(calm.subspan(runs.back().end), std::back_inserter(rest));
    // The rates that are quoted have the hitches in them, as a player's counter does.
    const double slowMs = 1000 / play.pacing.averageFps(stretches);
    const double restMs = 1000 / fpsBeside(play, stretches);
    finding.cost = slowMs > restMs ? partOf(length, 1 - restMs / slowMs) : Duration::zero();
    const FrameRange longest =
        std::ranges::max(stretches, {}, [&](FrameRange frames) { return play.pacing.seconds(frames); });
    const TimeSpan span = play.pacing.span(longest);
    finding.severity = severityOfSlowing(play, medianOf(slow, &Block::level), medianOf(rest, &Block::level));
    if (runs.size() == 1 && isWholeRecording(play, longest)) {
        finding.traits.insert(Trait::WholeRecording);
        finding.severity = Severity::Note;
    }
    finding.place = {span.from - span.length() / 2, span.to + span.length() / 2};
    finding.setSpan(span);
    finding.set(Figure::Count, runs.size());
    finding.set(Figure::LengthS, toSeconds(length));
    finding.set(Figure::Fps, 1000 / slowMs);
    finding.set(Figure::OtherFps, 1000 / restMs);
    if (longest.begin == 0)
        finding.traits.insert(Trait::FromTheStart);
    if (longest.end == play.capture.size())
        finding.traits.insert(Trait::ToTheEnd);
    if (const auto memory =
            slowMs >= collapseFactor * restMs ? memoryFilledAt(play, longest) : std::nullopt) {
        finding.kind = FindingKind::MemoryFull;
        finding.series = play.capture.series[series::videoMemory].key;
        finding.set(Figure::MemoryMb, *memory);
    } else {
        blameSlowFrames(play, eachOf(slow, &Block::frames), eachOf(rest, &Block::frames), finding);
    }
    return finding;
}

} // namespace

void findSlowdowns(Play& play, Findings& findings)
{
    // Many hitches raise a block's level, and are a fault of their own.
    const bool hasCadence = hasKind(findings, FindingKind::UnevenCadence);
    std::vector<Block> calm;
    std::ranges::copy_if(play.blocks, std::back_inserter(calm), [&](const Play::PlayBlock& block) {
        const auto hitches = static_cast<double>(
            std::ranges::count(hitchesIn(play.hitches, block.frames), false, &Hitch::isOnDisplay));
        return !block.isErratic && !block.isHeldLower
            && (hasCadence || hitches < rareHitchShare * static_cast<double>(block.frames.size()));
    });
    if (calm.size() < fewestCalmBlocks)
        return;
    const auto trend = risingTrend(play.span(), calm);
    if (trend)
        findings.push_back(driftFinding(play, calm, *trend));
    const std::vector<double> ratios = slownessOf(calm, trend);
    if (const std::vector<FrameRange> runs = slowRuns(calm, ratios); !runs.empty()) {
        // Above a drift, an early stretch may be no slower than the rest.
        if (Finding slow = slowFinding(play, calm, ratios, runs);
            slow[Figure::Fps] > 0 && slowingFactor * slow[Figure::Fps] < slow[Figure::OtherFps])
            findings.push_back(std::move(slow));
    }
}

} // namespace stepscope
